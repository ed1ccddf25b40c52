"""What lies on a photo. It may be there to hide something, so it stays on the same part of the picture."""

from gongzhu.qt.images import to_rect
from gongzhu.skins.parts.layers import FrameLayer, Layer, PictureLayer, TextLayer
from gongzhu_studio.model.geometry import Placement


def following(layer: Layer, before: PictureLayer, after: PictureLayer) -> Layer:
    """A layer in front of a photo that has a new frame. Lettering, frames and what is beside it stay put."""
    area, photo = to_rect(layer.box), to_rect(before.box)
    is_sticker = area.intersects(photo) and not isinstance(layer, TextLayer | FrameLayer)
    if not is_sticker or (before.box, before.crop, before.mirror) == (after.box, after.crop, after.mirror):
        return layer
    old, new, place = _uncropped(before), _uncropped(after), Placement.of(layer.box)
    zoom = abs(new.size) / abs(old.size)
    box = Placement(new.centre + (place.centre - old.centre) * zoom, place.size * zoom).box
    return layer.but(box=box, mirror=layer.mirror if after.mirror == before.mirror else after.mirror)


def _uncropped(photo: PictureLayer) -> Placement:
    """Where the whole picture would lie on the card."""
    left, top, right, bottom = photo.crop
    size = complex(photo.box.width / max(0.01, 1 - left - right), photo.box.height / max(0.01, 1 - top - bottom))
    shift = complex((right - left) * size.real * (-1 if photo.flipped else 1), (bottom - top) * size.imag) / 2
    frame = Placement.of(photo.box, photo.rotation)
    return Placement(frame.centre + shift * frame.turn, size, photo.rotation)
