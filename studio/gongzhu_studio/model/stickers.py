"""What lies on a photo. It may be there to hide something, so it stays on the same part of the picture."""

from gongzhu.qt.images import to_rect
from gongzhu.skins.parts.layers import FrameLayer, Layer, PictureLayer
from gongzhu_studio.model.arranging import bounds
from gongzhu_studio.model.geometry import Placement


def lies_on(layer: Layer, before: PictureLayer, after: PictureLayer) -> bool:
    """Whether it is over a part of the picture that either frame shows."""
    return _overlap(layer, before) or _overlap(_moved(layer, before, after), after)


def following(layer: Layer, before: PictureLayer, after: PictureLayer) -> Layer:
    """A layer in front of a photo that has a new frame. Frames, and what is beside the photo, stay put."""
    is_sticker = lies_on(layer, before, after) and not isinstance(layer, FrameLayer)
    return _moved(layer, before, after) if is_sticker else layer


def _overlap(layer: Layer, photo: PictureLayer) -> bool:
    return to_rect(bounds([layer]).box).intersects(to_rect(bounds([photo]).box))


def _moved(layer: Layer, before: PictureLayer, after: PictureLayer) -> Layer:
    if (before.box, before.crop, before.mirror) == (after.box, after.crop, after.mirror):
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
