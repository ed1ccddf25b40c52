"""Which part of a picture shows in its frame. The picture always fills the frame, and is never squashed."""

from typing import NamedTuple

from gongzhu.render.pictures import aspect
from gongzhu.skins.parts.layers import PictureLayer

MOST_ZOOM = 8


class Framing(NamedTuple):
    zoom: float = 1
    centre: complex = 0.5 + 0.42j
    """As a share of the picture. Faces are mostly above the middle."""


def framing_of(layer: PictureLayer) -> Framing:
    left, top, right, bottom = layer.crop
    return Framing(1 / max(0.01, 1 - left - right, 1 - top - bottom), complex(1 + left - right, 1 + top - bottom) / 2)


def framed(layer: PictureLayer, framing: Framing) -> PictureLayer:
    zoom = min(MOST_ZOOM, max(1, framing.zoom))
    shape = layer.box.width / layer.box.height / aspect(layer.picture)
    width, height = min(1, shape) / zoom, min(1, 1 / shape) / zoom
    left = min(max(0, framing.centre.real - width / 2), 1 - width)
    top = min(max(0, framing.centre.imag - height / 2), 1 - height)
    return layer.but(crop=tuple(max(0, round(cut, 5)) for cut in (left, top, 1 - left - width, 1 - top - height)))


def zoomed(layer: PictureLayer, zoom: float) -> PictureLayer:
    return framed(layer, framing_of(layer)._replace(zoom=zoom))


def slid(layer: PictureLayer, offset: complex) -> PictureLayer:
    """The picture moved within its frame, by an offset in the card's units."""
    left, top, right, bottom = layer.crop
    zoom, centre = framing_of(layer)
    shift = complex(
        offset.real * (1 - left - right) / layer.box.width, offset.imag * (1 - top - bottom) / layer.box.height
    )
    return framed(layer, Framing(zoom, centre - shift))
