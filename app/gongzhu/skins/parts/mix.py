"""A skin as a choice of parts, by id."""

from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.rules import Card
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.part import Part, PartId

Moment = Literal["deal", "play", "land", "take", "hover", "win", "pig", "sheep"]
CAPTURES: tuple[Moment, ...] = ("pig", "sheep")
"""Taking these cards shows the game's own flourish, unless the skin has an effect for it."""
MOMENTS: tuple[Moment, ...] = ("deal", "play", "land", "take", "hover", "win", *CAPTURES)
NO_EFFECT = "none"
LONGEST_VERSION = 20
_FaceName = Annotated[str, Meta(pattern=r"^(back|[SHDC][2-9TJQKA])\Z")]


class Effects(Data):
    """The effect for each moment, or `none`."""

    deal: PartId = "round-robin"
    play: PartId = "glide"
    land: PartId = "dust"
    take: PartId = "sweep"
    hover: PartId = "lift"
    win: PartId = "fireworks"
    pig: PartId = NO_EFFECT
    sheep: PartId = NO_EFFECT

    def at(self, moment: Moment) -> str:
        chosen: str = getattr(self, moment)
        return chosen


class Mix(Data):
    design: PartId = "classic"
    suits: PartId = "classic"
    numbers: PartId = "serif"
    background: PartId = "green-felt"
    effects: Effects = Effects()


class SkinLabel(Part):
    """What a skin says of itself, in the library and in a bundle alike."""

    version: Annotated[str, Meta(max_length=LONGEST_VERSION)] = ""
    """The author's own, for people to read."""
    cover: tuple[_FaceName, _FaceName, _FaceName] = ("back", "HK", "SQ")
    """The cards that are fanned on its picture, from left to right."""

    @property
    def cover_faces(self) -> list[Face]:
        return [BACK if name == "back" else Card.parse(name) for name in self.cover]


class Skin(SkinLabel):
    """A mix with a name."""

    kind = "skins"
    fallback_id = "classic"

    mix: Mix
