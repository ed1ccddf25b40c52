"""How the table looks."""

from msgspec import Struct

from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Background


class SeatAppearance(Struct, frozen=True):
    name: str
    caption: str
    portrait: Asset
    deck: Deck
    """For the cards that the seat holds and plays."""


class Appearance(Struct, frozen=True):
    deck: Deck
    background: Background
    seats: tuple[SeatAppearance, ...]
    show_points: bool = False

    @property
    def has_seat_designs(self) -> bool:
        return any(seat.deck is not self.deck for seat in self.seats)
