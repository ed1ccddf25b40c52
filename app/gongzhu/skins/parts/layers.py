"""The layers that a design is painted from, back to front."""

import sys
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.rules import Card
from gongzhu.rules.cards import ACE, TEN
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.paint import WHOLE_CARD, Angle, Box, Paint
from gongzhu.skins.parts.part import Fraction

Face = Card | None
"""A side of a card to draw: a card's face, or `BACK`."""
BACK = None

Selector = Annotated[str, Meta(pattern=r"^(back|faces|numbers|courts|[SHDC]|[2-9TJQKA]|[SHDC][2-9TJQKA])\Z")]
"""`back`, `faces`, `numbers` (2 to 10), `courts`, a suit (`H`), a rank (`K`) or one card (`SQ`)."""

_POINT = r"(?: -?\d{1,5}(?:\.\d+)?){2}"
_STEP = rf" (?:[ML]{_POINT}|Q{_POINT}{_POINT}|C{_POINT}{_POINT}{_POINT}|Z)"
Outline = Annotated[str, Meta(pattern=rf"^M{_POINT}(?>{_STEP})+\Z", max_length=400_000)]
"""SVG path data, held to absolute M, L, Q, C and Z with one space between words."""
Thickness = Annotated[float, Meta(ge=0, le=400)]
Change = Annotated[float, Meta(ge=-1, le=1)]


def selects(selectors: Iterable[str], face: Face) -> bool:
    if face is BACK:
        return "back" in selectors
    group = "numbers" if face.rank <= TEN else "courts" if face.rank < ACE else "A"
    return not {"faces", group, face.suit.letter, face.rank_letter, str(face)}.isdisjoint(selectors)


class BaseLayer(Data):
    name: Annotated[str, Meta(max_length=64)] = ""
    on: tuple[Selector, ...] = ("faces",)
    not_on: tuple[Selector, ...] = ()
    box: Box = WHOLE_CARD
    rotation: Angle = 0
    flipped: bool = False
    """Left to right within its box, before it is rotated."""
    opacity: Fraction = 1
    mirror: bool = False
    """Drawn again after half a turn about the card's centre, as on a double-headed court."""
    fine: bool = False
    """Ornament that low resolution leaves out."""
    hidden: bool = False
    """Kept for the studio, and drawn nowhere."""
    locked: bool = False
    """The studio's canvas does not select or move it."""
    group: Annotated[int, Meta(ge=0)] = 0
    """In the studio, layers with the same number are selected together. 0 is no group."""

    @property
    def type(self) -> str:
        """The tag that tells the kinds of layer apart in JSON."""
        return str(self.__struct_config__.tag)

    def applies_to(self, face: Face) -> bool:
        return not self.hidden and self.belongs_to(face)

    def belongs_to(self, face: Face) -> bool:
        return selects(self.on, face) and not selects(self.not_on, face)


class FillLayer(BaseLayer, tag="fill"):
    paint: Paint
    radius: Thickness = 0


class FrameLayer(BaseLayer, tag="frame"):
    """A line centred on the box's edge."""

    paint: Paint
    thickness: Thickness = 4
    radius: Thickness = 0


class PatternLayer(BaseLayer, tag="pattern"):
    """A picture repeated over the box, each copy `tile` units in size."""

    picture: Asset
    tile: tuple[Annotated[float, Meta(ge=4, le=1050)], Annotated[float, Meta(ge=4, le=1050)]]
    radius: Thickness = 0


class OutlineLayer(BaseLayer):
    """An outline, stretched until its bounds are the box."""

    outline: Outline
    fill: Paint | None = None
    stroke: Paint | None = None
    thickness: Thickness = 2


class ShapeLayer(OutlineLayer, tag="shape"):
    pass


class TextLayer(OutlineLayer, tag="text"):
    """Lettering kept as outlines, so that it needs no font. `text` is what it says."""

    text: Annotated[str, Meta(max_length=200)]
    font: Annotated[str, Meta(max_length=200)] = ""
    bold: bool = False
    italic: bool = False
    align: Literal["left", "centre", "right"] = "centre"
    arc: Angle = 0
    """With the fields above, how the studio sets the text when it is changed. Above 0 it bends like a rainbow."""
    size_to_height: Annotated[float, Meta(ge=0, le=sys.float_info.max)] = 0
    """The size of the type over the height of the box, which scaling leaves true. 0 if it is not known."""


class Adjustments(Data):
    """What is done to a picture before it is cropped, in this order."""

    flipped: bool = False
    quarter_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    """Clockwise."""
    saturation: Change = 0
    contrast: Change = 0
    brightness: Change = 0


UNADJUSTED = Adjustments()


class PictureLayer(BaseLayer, tag="picture"):
    """A picture stretched over the box. In SVG, `currentColor` is the ink of the card's suit."""

    picture: Asset
    adjustments: Adjustments = UNADJUSTED
    crop: tuple[Fraction, Fraction, Fraction, Fraction] = (0, 0, 0, 0)
    """How much is cut from the left, top, right and bottom."""
    mask: Outline | None = None
    stroke: Paint | None = None
    """A line round the mask, or round the box."""
    thickness: Thickness = 6


class SuitLayer(BaseLayer, tag="suit"):
    """The card's suit, from whichever suit set is worn."""


Layer = FillLayer | FrameLayer | PatternLayer | ShapeLayer | TextLayer | PictureLayer | SuitLayer
