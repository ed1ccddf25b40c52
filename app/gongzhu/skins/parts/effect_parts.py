"""What effects are made of. Times are milliseconds, lengths are card widths, and angles are clockwise degrees."""

from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.effect_sprites import check_sprite
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu.skins.parts.paint import Angle, Rgb
from gongzhu.skins.parts.part import LONGEST_NAME, Fraction

LONGEST_TIME = 6000
Time = Annotated[int, Meta(ge=0, le=LONGEST_TIME)]
Distance = Annotated[float, Meta(ge=-40, le=40)]
RowName = Annotated[str, Meta(max_length=LONGEST_NAME)]
"""What the studio lists it as."""
Anchor = Literal["card", "start", "end", "table"]
EffectLayer = Literal["floor", "under", "over", "top", "face", "erase"]
_LARGEST_SCALE = 4


class Factor(Track):
    """A track that multiplies something, and so stays small."""

    def __init__(self, source: str | float) -> None:
        super().__init__(source)
        if max(map(abs, self.values)) > _LARGEST_SCALE:
            raise ValueError(Message("must stay between -{limit} and {limit}", limit=_LARGEST_SCALE))


class Channels(Data):
    """A track for each thing that changes."""

    travel: Factor | None = None
    """The way from the start, at 0, to the end, at 1."""
    settle: Factor | None = None
    """How far a card has taken on the size and angle of its end. Without it, that follows `travel`."""
    turn: Factor | None = None
    """How far a card that must change its face has turned over."""
    x: Track | None = None
    y: Track | None = None
    ahead: Track | None = None
    side: Track | None = None
    """With `ahead`, an offset measured along the journey and to its right."""
    radius: Track | None = None
    angle: Track | None = None
    """With `radius`, an offset round a circle, starting to the east."""
    spin: Track | None = None
    aim: Factor | None = None
    """At 1 it points the way that it is going."""
    flip: Track | None = None
    tilt: Track | None = None
    """With `flip`, a turn in depth about the horizontal and the vertical axis."""
    scale: Factor | None = None
    wide: Factor | None = None
    tall: Factor | None = None
    skew: Factor | None = None
    height: Factor | None = None
    """Above the table: a card grows, and leaves its shadow below."""
    opacity: Factor | None = None


class Variation(Channels):
    """Tracks that are added to a motion's, times a weight from -1 to 1 that differs within the group."""

    by: Literal["order", "parity", "seat", "chance", "column", "row"]


class Motion(Channels):
    vary: Annotated[tuple[Variation, ...], Meta(max_length=4)] = ()


STILL = Motion()


class Emitter(Data):
    """Sprites that are born, move and die. With a count of 1 it is a prop, or an overlay on the card's face."""

    name: RowName = ""
    sprites: Annotated[tuple[Asset, ...], Meta(max_length=8)] = ()
    """Taken in turn. With none, the particles are pictures of cards."""
    frame_rate: Annotated[float, Meta(ge=0, le=24)] = 0
    """If set, each particle runs through the sprites, this many to a second."""
    inks: Annotated[tuple[Rgb, ...], Meta(min_length=1, max_length=8)] = ("#ffffff",)
    """The sprites' `currentColor`, taken in turn."""
    size: Annotated[float, Meta(gt=0, le=8)] = 0.3
    layer: EffectLayer = "top"

    count: Annotated[int, Meta(ge=1, le=400)] = 1
    burst: Annotated[int, Meta(ge=1, le=400)] = 1
    """This many are born together, in one place and one ink."""
    delay: Time = 0
    period: Time = 0
    """Births are spread over this time."""
    life: Annotated[int, Meta(ge=30, le=LONGEST_TIME)] = 500
    variety: Annotated[float, Meta(ge=0, le=0.9)] = 0
    """Chance takes up to this share from each particle's size and speed, and half as much from its life."""

    anchor: Anchor = "card"
    follow: bool = False
    """Particles stay with the anchor, instead of being left where they were born."""
    towards: Anchor = "end"
    """Where the motion's `travel` leads."""
    reach: Anchor | None = None
    """The sprite is stretched from the particle to here, as a rope is."""
    reach_at: tuple[Distance, Distance] = (0, 0)
    axes: Literal["screen", "journey", "card"] = "screen"
    at: tuple[Distance, Distance] = (0, 0)
    area: Literal["point", "box", "ring", "edge"] = "point"
    extent: tuple[Distance, Distance] = (1, 1.4)
    even: bool = False
    """Places and directions go in order, instead of by chance."""

    direction: Angle | None = None
    """With none, particles leave outwards."""
    spread: Annotated[float, Meta(ge=0, le=360)] = 0
    speed: Distance = 0
    drag: Annotated[float, Meta(ge=0, le=30)] = 0
    gravity: Distance = 0
    motion: Motion = STILL

    @property
    def end(self) -> int:
        return self.delay + self.period + self.life

    @property
    def peak_size(self) -> float:
        return self.size * (max(self.motion.scale.values) if self.motion.scale else 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        for sprite in self.sprites:
            check_sprite(sprite)
        if not self.sprites and self.size > 2:
            raise ValueError(Message("pictures of cards can have a size of 2 at most"))


class Trail(Data):
    """A band along the way that the card has come."""

    name: RowName = ""
    colours: Annotated[tuple[Rgb, ...], Meta(min_length=1, max_length=6)]
    """From head to tail."""
    length: Annotated[int, Meta(ge=30, le=600)] = 200
    width: Factor = Factor("0.5 0")
    """From head to tail. Where it passes through 0, the band twists."""
    side: Factor = Factor(0)
    opacity: Fraction = 1


class Pieces(Data):
    """The card is cut up, and each piece adds a motion of its own to the card's."""

    cut: Literal["grid", "shards", "pixels"] = "grid"
    columns: Annotated[int, Meta(ge=1, le=12)] = 1
    rows: Annotated[int, Meta(ge=1, le=16)] = 1
    during: tuple[Fraction, Fraction] = (0, 1)
    """The part of the card's time for which it is in pieces."""
    hinged: bool = False
    """Pieces turn about the card's centre, instead of their own."""
    lag: Annotated[float, Meta(ge=0, le=0.8)] = 0
    """The last piece runs behind the first by this share of the time."""
    order: Literal["journey", "chance"] = "journey"
    motion: Motion = STILL
