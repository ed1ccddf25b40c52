"""The parts around the cards: backgrounds and avatars."""

from typing import Annotated, Literal

from pydantic import Field

from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.paint import Paint
from gongzhu.skins.parts.part import Data, Fraction, Part

Fit = Literal["fill", "fit", "tile"]


class Backdrop(Data):
    """One layer of a background: a paint, a picture, or a picture over a paint."""

    paint: Paint | None = None
    picture: Asset | None = None
    fit: Fit = "fill"
    size: Annotated[float, Field(ge=0.01, le=2)] = 1
    """With `fit` and `tile`: the picture's size, where 1 just fits the window."""
    anchor: tuple[Fraction, Fraction] = (0.5, 0.5)
    """The point of the picture that is held to the same point of the window."""
    opacity: Fraction = 1


class Background(Part):
    kind = "backgrounds"
    fallback_id = "green-felt"

    layers: Annotated[tuple[Backdrop, ...], Field(min_length=1, max_length=16)]
    blur: Fraction = 0
    dim: Fraction = 0
    vignette: Fraction = 0


class Avatar(Part):
    """A square picture, which the table shows in a circle."""

    kind = "avatars"
    fallback_id = "pig"

    picture: Asset
