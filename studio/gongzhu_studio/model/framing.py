"""Which part of a picture shows in its frame. The picture always fills the frame, and is never squashed."""

from typing import NamedTuple

from gongzhu.render.pictures import aspect
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import UNADJUSTED, PictureLayer
from gongzhu_studio.model.geometry import Placement

MOST_ZOOM = 8
_MIDDLE = 0.5 + 0.5j


class Framing(NamedTuple):
    zoom: float = 1
    centre: complex = 0.5 + 0.42j
    """As a share of the picture. Faces are mostly above the middle."""


def framing_of(layer: PictureLayer) -> Framing:
    left, top, right, bottom = layer.crop
    return Framing(1 / max(0.01, 1 - left - right, 1 - top - bottom), complex(1 + left - right, 1 + top - bottom) / 2)


def framed(layer: PictureLayer, framing: Framing) -> PictureLayer:
    zoom = min(MOST_ZOOM, max(1, framing.zoom))
    shape = (
        layer.box.width / layer.box.height / aspect(layer.picture) ** (-1 if layer.adjustments.quarter_turns % 2 else 1)
    )
    width, height = min(1, shape) / zoom, min(1, 1 / shape) / zoom
    left = min(max(0, framing.centre.real - width / 2), 1 - width)
    top = min(max(0, framing.centre.imag - height / 2), 1 - height)
    return layer.but(crop=tuple(max(0, round(cut, 5)) for cut in (left, top, 1 - left - width, 1 - top - height)))


def zoomed(layer: PictureLayer, zoom: float) -> PictureLayer:
    return framed(layer, framing_of(layer)._replace(zoom=zoom))


def slid(layer: PictureLayer, offset: complex) -> PictureLayer:
    """The picture moved within its frame, by an offset on the card."""
    offset /= Placement.of(layer.box, layer.rotation).turn
    offset = -offset.conjugate() if layer.flipped else offset
    left, top, right, bottom = layer.crop
    zoom, centre = framing_of(layer)
    shift = complex(
        offset.real * (1 - left - right) / layer.box.width, offset.imag * (1 - top - bottom) / layer.box.height
    )
    return framed(layer, Framing(zoom, centre - shift))


def with_picture(layer: PictureLayer, picture: Asset) -> PictureLayer:
    return framed(layer.but(picture=picture, adjustments=UNADJUSTED), Framing())


def turned(layer: PictureLayer, quarters: int) -> PictureLayer:
    """The picture turned clockwise. A mask stays as it is, and a plain box turns with the picture."""
    zoom, centre = framing_of(layer)
    turns, box = (layer.adjustments.quarter_turns + quarters) % 4, layer.box
    if layer.mask is None and quarters % 2:
        box = Placement(complex(*box.centre), complex(box.height, box.width)).box
    layer = layer.but(adjustments=layer.adjustments.but(quarter_turns=turns), box=box)
    return framed(layer, Framing(zoom, _MIDDLE + (centre - _MIDDLE) * 1j**quarters))


def flipped_in_frame(layer: PictureLayer) -> PictureLayer:
    (left, top, right, bottom), before = layer.crop, layer.adjustments
    adjustments = before.but(flipped=not before.flipped, quarter_turns=-before.quarter_turns % 4)
    return layer.but(adjustments=adjustments, crop=(right, top, left, bottom))
