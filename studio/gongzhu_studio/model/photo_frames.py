"""The frames that a photo can have, each of which keeps clear of the index."""

from PySide6.QtCore import QRectF

from gongzhu.base.messages import tr
from gongzhu.qt.images import to_path, to_rect
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.framing import framed, framing_of
from gongzhu_studio.model.outlines import SHAPES, polygon

_MARGIN, _INDEX_GAP, _ROUNDING = 34, 16, 26
_FAR_CORNER = complex(CARD_WIDTH, CARD_HEIGHT)
_SHAPED = {SHAPES[name]: name for name in ("oval", "arch")}


def frame_names() -> dict[str, str]:
    return {"full": tr("Whole card"), "oval": tr("Oval"), "arch": tr("Arch"), "double": tr("Double-headed")}


def frame_around(photo: PictureLayer) -> str | None:
    """None if the author has given it another mask, or none."""
    if photo.mask is None or photo.mask in SHAPES.values():
        return _SHAPED.get(photo.mask or "")
    return "double" if photo.mirror else "full"


def in_frame(photo: PictureLayer, design: Design, face: Face, frame: str) -> PictureLayer:
    """It keeps its zoom and its centre. The back has one frame, whichever is asked for."""
    return framed(_masked(photo, design, face, frame), framing_of(photo))


def index_rect(design: Design) -> QRectF:
    """Round the number and the suit in the top corner."""
    return to_rect(design.boxes.rank) | to_rect(design.boxes.suit)


def _masked(photo: PictureLayer, design: Design, face: Face, frame: str) -> PictureLayer:
    near, far = complex(_MARGIN, _MARGIN), _FAR_CORNER - complex(_MARGIN, _MARGIN)
    index = index_rect(design).adjusted(0, 0, _INDEX_GAP, _INDEX_GAP)
    notch = complex(min(max(index.right(), 80), 300), min(max(index.bottom(), 80), CARD_HEIGHT / 2 - 8))
    top_left = [complex(near.real, notch.imag), notch, complex(notch.real, near.imag)]
    top_right, bottom_left = complex(far.real, near.imag), complex(near.real, far.imag)
    if face is BACK:
        corners = [near, top_right, far, bottom_left]
    elif frame == "double":
        corners = [*top_left, top_right, complex(far.real, CARD_HEIGHT / 2), complex(near.real, CARD_HEIGHT / 2)]
    elif frame == "full":
        bottom_right = [_FAR_CORNER - corner for corner in top_left] if design.boxes.second_index else [far]
        corners = [*top_left, top_right, *bottom_right, bottom_left]
    else:
        return photo.but(mask=SHAPES[frame], box=_clear_of(index, SHAPES[frame], design), mirror=False)
    box = Box(x=near.real, y=near.imag, width=(far - near).real, height=max(c.imag for c in corners) - near.imag)
    return photo.but(mask=polygon(corners, _ROUNDING), box=box, mirror=frame == "double" and face is not BACK)


def _clear_of(index: QRectF, outline: str, design: Design) -> Box:
    """The largest box in the middle in which the outline touches neither index, or the room beside one large index."""
    opposite = QRectF(CARD_WIDTH - index.right(), CARD_HEIGHT - index.bottom(), index.width(), index.height())
    for width in range(640, 280, -10):
        box = Box.around(CARD_WIDTH / 2, CARD_HEIGHT / 2, width, min(900, width * 1.8))
        path = to_path(outline, to_rect(box))
        if not path.intersects(index) and not path.intersects(opposite):
            return box
    if design.boxes.second_index:
        return box
    room = max(box.width, CARD_WIDTH - _MARGIN - index.right())
    return Box.around(CARD_WIDTH - _MARGIN - room / 2, CARD_HEIGHT / 2, room, min(900, room * 1.8))
