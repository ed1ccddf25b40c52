"""A photo's caption: the lettering of that name on its card alone."""

from PySide6.QtGui import QFont, QFontInfo

from gongzhu.qt.images import to_rect
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import PictureLayer, TextLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.layer_roles import CAPTION, has_role
from gongzhu_studio.model.outlines import SHAPES
from gongzhu_studio.model.photo_frames import index_rect
from gongzhu_studio.model.text import lettered, type_size, with_type_size

_TYPE_SIZE, _HALO = 76, 18
_ABOVE_THE_EDGE, _SIDE_GAP, _NARROWEST = 78, 30, 200


def captions_of(photo: PictureLayer, design: Design) -> dict[int, TextLayer]:
    """By their places in the design."""
    return {
        at: each
        for at, each in enumerate(design.layers)
        if isinstance(each, TextLayer) and each.on == photo.on and has_role(each, CAPTION)
    }


def new_caption(text: str, photo: PictureLayer, design: Design) -> TextLayer:
    box = Box.around(0, 0, _TYPE_SIZE, _TYPE_SIZE)
    blank = TextLayer(
        name=CAPTION.translated(), on=photo.on, text="", outline=SHAPES["rectangle"], box=box, thickness=_HALO
    )
    caption = lettered(blank, text=text, font=QFontInfo(QFont()).family(), bold=True, fill="ink", stroke="paper")
    return placed(caption, photo, design)


def is_placed(caption: TextLayer, photo: PictureLayer, design: Design) -> bool:
    """Whether it is as `placed` left it. If not, the author has chosen its place or its size."""
    usual = placed(caption, photo, design).box
    return abs(complex(*usual.centre) - complex(*caption.box.centre)) + abs(usual.width - caption.box.width) < 1


def placed(caption: TextLayer, photo: PictureLayer, design: Design) -> TextLayer:
    """At the foot of the photo, and small enough to keep clear of either index."""
    area, index = to_rect(photo.box), index_rect(design)
    y, left, right = area.bottom() - _ABOVE_THE_EDGE, area.left(), area.right()
    if photo.on != ("back",) and y - _TYPE_SIZE / 2 < index.bottom():
        left = max(left, index.right() + _HALO)
    middle = (left + right) / 2
    if design.boxes.second_index and photo.on != ("back",) and y + _TYPE_SIZE / 2 > CARD_HEIGHT - index.bottom():
        right = min(right, CARD_WIDTH - index.right() - _HALO)
        if photo.mask in SHAPES.values():  # under an oval or an arch it must still be in the middle
            left = CARD_WIDTH - right
    room = max(_NARROWEST, right - left - 2 * _SIDE_GAP)
    box = with_type_size(caption, min(_TYPE_SIZE, type_size(caption) * room / caption.box.width)).box
    x = min(middle, max(right - _SIDE_GAP - box.width / 2, (left + right) / 2))
    return caption.but(box=Box.around(x, y, box.width, box.height), mirror=photo.mirror)
