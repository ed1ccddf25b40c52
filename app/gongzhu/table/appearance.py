"""How the table is dressed."""

from dataclasses import dataclass

from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Background


@dataclass(frozen=True)
class SeatAppearance:
    name: str
    caption: str
    portrait: Asset
    backs: Deck


@dataclass(frozen=True)
class Appearance:
    deck: Deck
    background: Background
    seats: tuple[SeatAppearance, ...]
    show_points: bool = False
