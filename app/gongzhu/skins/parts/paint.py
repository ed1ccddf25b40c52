"""Colours, gradients and boxes. A card measures 750 × 1050 units, whatever its size on screen."""

from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.part import Fraction

CARD_WIDTH, CARD_HEIGHT = 750, 1050

Rgb = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Colour = Annotated[str, Meta(pattern=r"^(#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?|ink|paper)\Z")]
"""`#rrggbb`, `#rrggbbaa`, `ink` for the ink of the card's suit, or `paper`."""
Coordinate = Annotated[float, Meta(ge=-3000, le=3000)]
Extent = Annotated[float, Meta(gt=0, le=3000)]
Angle = Annotated[float, Meta(ge=-360, le=360)]


class Box(Data):
    x: Coordinate
    y: Coordinate
    width: Extent
    height: Extent

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x=x - width / 2, y=y - height / 2, width=width, height=height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


WHOLE_CARD = Box(x=0, y=0, width=CARD_WIDTH, height=CARD_HEIGHT)


class Gradient(Data):
    """`start` and `end` are fractions of the painted area. A radial gradient is centred on `start`."""

    type: Literal["linear", "radial"] = "linear"
    start: tuple[Coordinate, Coordinate] = (0.5, 0)
    end: tuple[Coordinate, Coordinate] = (0.5, 1)
    stops: Annotated[tuple[tuple[Fraction, Colour], ...], Meta(min_length=2, max_length=32)]


Paint = Colour | Gradient
