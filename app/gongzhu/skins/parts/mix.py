"""A skin as a choice of parts, by id."""

from typing import Literal

from gongzhu.skins.parts.part import Data, Part, PartId

Moment = Literal["deal", "play", "land", "take", "hover", "win"]
MOMENTS: tuple[Moment, ...] = ("deal", "play", "land", "take", "hover", "win")
NO_EFFECT = "none"


class Effects(Data):
    """The effect for each moment, or `none`."""

    deal: PartId = "round-robin"
    play: PartId = "glide"
    land: PartId = "dust"
    take: PartId = "sweep"
    hover: PartId = "lift"
    win: PartId = "fireworks"

    def at(self, moment: Moment) -> str:
        chosen: str = getattr(self, moment)
        return chosen


class Mix(Data):
    design: PartId = "classic"
    suits: PartId = "classic"
    numbers: PartId = "serif"
    background: PartId = "green-felt"
    effects: Effects = Effects.model_construct()


class Skin(Part):
    """A mix with a name."""

    kind = "skins"
    fallback_id = "classic"

    mix: Mix
