"""The parts around the cards: backgrounds and avatars."""

from typing import Annotated, Literal

from msgspec import Meta

from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.data import Data
from gongzhu.skins.parts.paint import Paint
from gongzhu.skins.parts.part import Fraction, Part

Fit = Literal["fill", "fit", "tile"]
Crop = tuple[float, float, float, float]
"""The shares of a picture that are cut off at its left, top, right and bottom."""
UNCROPPED: Crop = (0, 0, 0, 0)
GREATEST_ZOOM = 4


class Backdrop(Data):
    """One layer of a background: a paint, a picture, or a picture over a paint."""

    paint: Paint | None = None
    picture: Asset | None = None
    fit: Fit = "fill"
    size: Annotated[float, Meta(ge=0.01, le=2)] = 1
    """With `fit` and `tile`: the picture's size, where 1 just fits the window."""
    anchor: tuple[Fraction, Fraction] = (0.5, 0.5)
    """The point of the picture that is held to the same point of the window."""
    zoom: Annotated[float, Meta(ge=1, le=GREATEST_ZOOM)] = 1
    """The picture is first cut down by this factor, towards its anchor."""
    opacity: Fraction = 1

    @property
    def crop(self) -> Crop:
        (x, y), hidden = self.anchor, 1 - 1 / self.zoom
        return x * hidden, y * hidden, (1 - x) * hidden, (1 - y) * hidden


class Background(Part):
    kind = "backgrounds"
    fallback_id = "green-felt"

    layers: Annotated[tuple[Backdrop, ...], Meta(min_length=1, max_length=16)]
    blur: Fraction = 0
    dim: Fraction = 0
    vignette: Fraction = 0


class Avatar(Part):
    """A square picture, which the table shows in a circle."""

    kind = "avatars"
    fallback_id = "pig"

    picture: Asset
