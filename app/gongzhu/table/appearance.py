"""How the table looks."""

from dataclasses import dataclass

from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Background


@dataclass(frozen=True)
class SeatAppearance:
    name: str
    caption: str
    portrait: Asset
    deck: Deck
    """For the cards that the seat holds and plays."""


@dataclass(frozen=True)
class Appearance:
    deck: Deck
    background: Background
    seats: tuple[SeatAppearance, ...]
    show_points: bool = False

    @property
    def has_seat_designs(self) -> bool:
        return any(seat.deck is not self.deck for seat in self.seats)
