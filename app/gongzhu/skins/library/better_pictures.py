"""Finds, for each picture that arrives, a larger copy of it in the part that it would replace."""

import io
import math
from contextlib import suppress
from functools import cache
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageStat

from gongzhu.base.files import FileError
from gongzhu.skins.library.adjusting import adjusted
from gongzhu.skins.library.folders import P
from gongzhu.skins.library.resolved_skin import renamed_by_content, with_assets
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import UNADJUSTED, Adjustments, PictureLayer
from gongzhu.skins.parts.scenery import UNCROPPED, Backdrop, Background, Crop

LEFT_OUT_ALPHA = 1
"""Marks the pixels that an export blanked. At 0 they would pass for ones that the author erased."""
_COMPARED_AT = (80, 80)
_MOST_AT_ONE_PIXEL, _MOST_ON_AVERAGE = 28, 3


class _View(NamedTuple):
    """How a layer shows its picture."""

    crop: Crop = UNCROPPED
    adjustments: Adjustments = UNADJUSTED

    def width(self, size: tuple[int, int]) -> float:
        return size[self.adjustments.quarter_turns % 2] * (1 - sum(self.crop[::2]))


_WHOLE = _View()


def with_better_pictures(part: P, installed: P) -> P:
    olds, size, sample = installed.assets(), cache(pixel_size), cache(_sample)
    known = {asset.name for asset in olds}

    def is_better(old: Asset, new: Asset, old_view: _View = _WHOLE, new_view: _View = _WHOLE) -> bool:
        old_width, new_width = old_view.width(size(old)), new_view.width(size(new))
        if new.name in known or new_width > old_width + 1 or not 0 < math.prod(size(new)) < math.prod(size(old)):
            return False
        with suppress(OSError, SyntaxError, ValueError):  # a damaged picture is not a better one
            (ours, _), (theirs, left_out) = sample(old, old_view), sample(new, new_view)
            difference = ImageStat.Stat(ImageChops.difference(ours, theirs), ImageChops.invert(left_out))
            worst = max(most for _, most in difference.extrema)
            return difference.count[0] > 0 and worst <= _MOST_AT_ONE_PIXEL and max(difference.mean) <= _MOST_ON_AVERAGE
        return False

    def best_layer(new: PictureLayer) -> PictureLayer:
        """An export adjusts a picture and cuts it to its crop, so the two are compared as they are shown."""
        for old in cast(Design, installed).layers:
            if isinstance(old, PictureLayer):
                view = _View(old.crop, old.adjustments)
                if is_better(old.picture, new.picture, view, _View(new.crop, new.adjustments)):
                    return new.but(picture=renamed_by_content(old.picture), **view._asdict())
        return new

    def best_backdrop(new: Backdrop) -> Backdrop:
        for old in cast(Background, installed).layers:
            alike, views = old.zoom > 1 and old.anchor == new.anchor, (_View(old.crop), _View(new.crop))
            if alike and old.picture and new.picture and is_better(old.picture, new.picture, *views):
                return new.but(picture=renamed_by_content(old.picture), zoom=old.zoom)
        return new

    if isinstance(part, Background):
        part = part.but(layers=[best_backdrop(each) for each in part.layers])
    if isinstance(part, Design):
        part = part.but(layers=[best_layer(each) if isinstance(each, PictureLayer) else each for each in part.layers])
    return with_assets(part, lambda new: next((renamed_by_content(old) for old in olds if is_better(old, new)), new))


def pixel_size(asset: Asset) -> tuple[int, int]:
    """Zero for a drawing, and for a picture that cannot be read."""
    with suppress(FileError, OSError, SyntaxError, ValueError), Image.open(io.BytesIO(asset.read())) as image:
        return image.size
    return 0, 0


def pixels_a_unit(layer: PictureLayer) -> float:
    """How finely the picture covers the card, in its coarser direction. Zero for a drawing."""
    size = pixel_size(layer.picture)[:: -1 if layer.adjustments.quarter_turns % 2 else 1]
    left, top, right, bottom = crop_box((size[0], size[1]), layer.crop)
    return min((right - left) / layer.box.width, (bottom - top) / layer.box.height)


def crop_box(size: tuple[int, int], crop: Crop) -> Crop:
    """The left, top, right and bottom of what a picture layer shows, in pixels."""
    (width, height), (left, top, right, bottom) = size, crop
    right, bottom = min(1, max(left + 0.01, 1 - right)), min(1, max(top + 0.01, 1 - bottom))
    return min(left, 0.99) * width, min(top, 0.99) * height, right * width, bottom * height


def _sample(asset: Asset, view: _View) -> tuple[Image.Image, Image.Image]:
    """The picture, small, and a mask of what an export left out of it."""
    image = adjusted(Image.open(io.BytesIO(asset.read())).convert("RGBA"), view.adjustments)
    left_out = image.getchannel("A").point(lambda alpha: 255 * (alpha == LEFT_OUT_ALPHA))
    box = crop_box(image.size, view.crop)
    small, mask = (each.resize(_COMPARED_AT, Image.Resampling.BOX, box) for each in (image.convert("RGBa"), left_out))
    return small, mask.point(lambda share: 255 * (share > 0))
