"""Photos on cards: a framed picture that keeps clear of the index, in place of the card's own art."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from gongzhu.base.messages import tr
from gongzhu.qt.images import to_path, to_rect
from gongzhu.rules import parse_cards
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, Layer, OutlineLayer, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.framing import Framing, framed, framing_of, with_picture
from gongzhu_studio.model.outlines import SHAPES, polygon

COURTS: tuple[Face, ...] = parse_cards("SK HK DK CK SQ HQ DQ CQ SJ HJ DJ CJ")
_MARGIN, _INDEX_GAP, _ROUNDING = 34, 16, 26
_FAR_CORNER = complex(CARD_WIDTH, CARD_HEIGHT)


def frame_names() -> dict[str, str]:
    return {"full": tr("Whole card"), "oval": tr("Oval"), "arch": tr("Arch"), "double": tr("Double-headed")}


def selector(face: Face) -> str:
    return "back" if face is BACK else str(face)


def photo_on(design: Design, face: Face) -> tuple[int, PictureLayer] | None:
    for index, layer in reversed(list(enumerate(design.layers))):
        if isinstance(layer, PictureLayer) and _is_photo(layer) and layer.on == (selector(face),):
            return index, layer
    return None


def frame_of(design: Design) -> str:
    """The frame that the courts' photos have."""
    photo = next((found[1] for face in COURTS if (found := photo_on(design, face))), None)
    if photo is None:
        return "full"
    return "double" if photo.mirror else next((name for name in ("oval", "arch") if SHAPES[name] == photo.mask), "full")


def with_photo(design: Design, face: Face, picture: Asset, frame: str = "") -> Design:
    if found := photo_on(design, face):
        return written(design, f"layers.{found[0]}", with_picture(found[1], picture))
    photo = PictureLayer(name=tr("Photo"), on=(selector(face),), picture=picture, stroke="ink", thickness=5)
    photo = framed(_in_frame(photo, design, face, frame or frame_of(design)), Framing())
    layers = _own_art_hidden(design, face, hidden=True)
    captions = (index for index, layer in enumerate(layers) if isinstance(layer, OutlineLayer) and layer.on == photo.on)
    layers.insert(next(captions, len(layers)), photo)
    return design.but(layers=layers)


def with_photos(design: Design, pictures: Sequence[Asset], frame: str = "") -> Design:
    """Courts that have no photo are filled first."""
    for face, picture in zip(sorted(COURTS, key=lambda face: bool(photo_on(design, face))), pictures, strict=False):
        design = with_photo(design, face, picture, frame)
    return design


def without_photo(design: Design, face: Face) -> Design:
    if (found := photo_on(design, face)) is None:
        return design
    layers = _own_art_hidden(design, face, hidden=False)
    return design.but(layers=(*layers[: found[0]], *layers[found[0] + 1 :]))


def swapped(design: Design, one: Face, other: Face) -> Design:
    frame, photos = frame_of(design), {one: photo_on(design, other), other: photo_on(design, one)}
    for face, found in photos.items():
        design = without_photo(design, face)
        if found:
            design = _with_framed_photo(design, face, found[1], frame)
    return design


def with_photos_of(source: Design, design: Design, frame: str = "") -> Design:
    """The design with the other's photos, each framed afresh."""
    frame = frame or frame_of(source)
    for face in (*COURTS, BACK):
        if found := photo_on(source, face):
            design = _with_framed_photo(without_photo(design, face), face, found[1], frame)
    return design


def _with_framed_photo(design: Design, face: Face, model: PictureLayer, frame: str) -> Design:
    design = with_photo(design, face, model.picture, frame)
    found = photo_on(design, face)
    assert found is not None
    return written(design, f"layers.{found[0]}", framed(found[1].but(adjustments=model.adjustments), framing_of(model)))


def _is_photo(layer: PictureLayer) -> bool:
    return layer.mask is not None and not layer.picture.is_vector


def _own_art_hidden(design: Design, face: Face, *, hidden: bool) -> list[Layer]:
    def is_own_art(layer: Layer) -> bool:
        return isinstance(layer, PictureLayer) and layer.on == (selector(face),) and layer.picture.is_vector

    return [layer.but(hidden=hidden) if face and is_own_art(layer) else layer for layer in design.layers]


def _in_frame(photo: PictureLayer, design: Design, face: Face, frame: str) -> PictureLayer:
    near, far = complex(_MARGIN, _MARGIN), _FAR_CORNER - complex(_MARGIN, _MARGIN)
    index = (to_rect(design.boxes.rank) | to_rect(design.boxes.suit)).adjusted(0, 0, _INDEX_GAP, _INDEX_GAP)
    notch = complex(min(max(index.right(), 80), 300), min(max(index.bottom(), 80), 480))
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
        return photo.but(mask=SHAPES[frame], box=_clear_of(index, SHAPES[frame]))
    box = Box(x=near.real, y=near.imag, width=(far - near).real, height=max(c.imag for c in corners) - near.imag)
    return photo.but(mask=polygon(corners, _ROUNDING), box=box, mirror=frame == "double" and face is not BACK)


def _clear_of(index: QRectF, outline: str) -> Box:
    """The largest box in which the outline touches neither index."""
    opposite = QRectF(CARD_WIDTH - index.right(), CARD_HEIGHT - index.bottom(), index.width(), index.height())
    for width in range(640, 280, -10):
        box = Box.around(CARD_WIDTH / 2, CARD_HEIGHT / 2, width, min(900, width * 1.8))
        path = to_path(outline, to_rect(box))
        if not path.intersects(index) and not path.intersects(opposite):
            break
    return box
