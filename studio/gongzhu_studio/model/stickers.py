"""What lies on a photo. It may be there to hide something, so it stays on the same part of the picture."""

from PIL import ImageChops

from gongzhu.qt.images import to_rect
from gongzhu.render.layers import unmirrored_copies
from gongzhu.render.visible.masks import alpha_of, both, solid, widened
from gongzhu.skins.parts.layers import FrameLayer, Layer, PictureLayer, SuitLayer
from gongzhu_studio.model.arranging import bounds
from gongzhu_studio.model.geometry import Placement

_RIM = 16
"""How far a border may reach over a photo's edge."""


def lies_on(layer: Layer, before: PictureLayer, after: PictureLayer) -> bool:
    """Whether it is over a part of the picture that either frame shows, and is no border."""
    is_over = any(_is_over(copy, before, after) for copy in unmirrored_copies(layer))
    return is_over and not _is_border(layer, before)


def following(layer: Layer, before: PictureLayer, after: PictureLayer) -> list[Layer]:
    """A layer in front of a photo that has a new frame. The two copies of a mirrored one may have to part."""
    is_still = (before.box, before.crop, before.mirror) == (after.box, after.crop, after.mirror)
    if is_still or not lies_on(layer, before, after):
        return [layer]
    copies = unmirrored_copies(layer)
    if layer.mirror and before.mirror:  # both halves of the card show the same, so one copy stands for the two
        copies = [next((copy for copy in copies if _overlap(copy, before)), copies[0])]
    is_doubled = after.mirror and (layer.mirror or not before.mirror)

    def carried(copy: Layer) -> Layer:
        moved = _moved(copy, before, after)
        return moved.but(mirror=is_doubled and _overlap(moved, after))

    return [carried(copy) if _is_over(copy, before, after) else copy for copy in copies]


def _is_over(layer: Layer, before: PictureLayer, after: PictureLayer) -> bool:
    return _overlap(layer, before) or _overlap(_moved(layer, before, after), after)


def _overlap(layer: Layer, photo: PictureLayer) -> bool:
    return to_rect(bounds([layer]).box).intersects(to_rect(bounds([photo]).box))


def _is_border(layer: Layer, photo: PictureLayer) -> bool:
    """A frame, or what goes round the photo and paints nothing within its rim."""
    if isinstance(layer, FrameLayer):
        return True
    inside = to_rect(bounds([photo]).box).adjusted(_RIM, _RIM, -_RIM, -_RIM)
    if isinstance(layer, SuitLayer) or not to_rect(bounds([layer]).box).contains(inside):
        return False
    outside = ImageChops.invert(alpha_of(photo.but(opacity=1), fetch=solid))
    return both(alpha_of(layer), ImageChops.invert(widened(outside, _RIM))).getbbox() is None


def _moved(layer: Layer, before: PictureLayer, after: PictureLayer) -> Layer:
    old, new, place = _uncropped(before), _uncropped(after), Placement.of(layer.box)
    zoom = abs(new.size) / abs(old.size)
    return layer.but(box=Placement(new.centre + (place.centre - old.centre) * zoom, place.size * zoom).box)


def _uncropped(photo: PictureLayer) -> Placement:
    """Where the whole picture would lie on the card."""
    left, top, right, bottom = photo.crop
    size = complex(photo.box.width / max(0.01, 1 - left - right), photo.box.height / max(0.01, 1 - top - bottom))
    shift = complex((right - left) * size.real * (-1 if photo.flipped else 1), (bottom - top) * size.imag) / 2
    frame = Placement.of(photo.box, photo.rotation)
    return Placement(frame.centre + shift * frame.turn, size, photo.rotation)
