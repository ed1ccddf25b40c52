"""Photos on cards: a framed picture that keeps clear of the index, in place of the card's own art or pips."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from gongzhu.base.messages import tr
from gongzhu.qt.images import to_path, to_rect
from gongzhu.rules import DECK, parse_cards
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, Layer, OutlineLayer, PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio.model.captions import captions_of, is_placed, new_caption, placed
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.framing import Framing, framed, framing_of, with_picture
from gongzhu_studio.model.outlines import SHAPES, polygon
from gongzhu_studio.model.text import lettered

COURTS: tuple[Face, ...] = parse_cards("SK HK DK CK SQ HQ DQ CQ SJ HJ DJ CJ")
_MARGIN, _INDEX_GAP, _ROUNDING = 34, 16, 26
_FAR_CORNER = complex(CARD_WIDTH, CARD_HEIGHT)


def frame_names() -> dict[str, str]:
    return {"full": tr("Whole card"), "oval": tr("Oval"), "arch": tr("Arch"), "double": tr("Double-headed")}


def selector(face: Face) -> str:
    return "back" if face is BACK else str(face)


def photo_on(design: Design, face: Face) -> tuple[int, PictureLayer] | None:
    if _has_pips(face) and selector(face) not in design.no_pips:
        return None
    for index, layer in reversed(list(enumerate(design.layers))):
        if isinstance(layer, PictureLayer) and _is_photo(layer) and layer.on == (selector(face),):
            return index, layer
    return None


def faces_with_photos(design: Design) -> list[Face]:
    return [face for face in (*COURTS, BACK, *filter(_has_pips, reversed(DECK))) if photo_on(design, face)]


def caption_on(design: Design, face: Face) -> str:
    found = photo_on(design, face)
    return ["", *(each.text for each in (captions_of(found[1], design).values() if found else ()))][-1]


def with_caption(design: Design, face: Face, text: str) -> Design:
    """With no words there is no caption. Of several on the card, the one in front is changed."""
    if (found := photo_on(design, face)) is None:
        return design
    photo, layers = found[1], list(design.layers)
    at, caption = [(len(layers), None), *captions_of(photo, design).items()][-1]
    if not text.strip():
        del layers[at : at + 1]
    elif caption is None:
        layers.append(new_caption(text, photo, design))
    else:
        changed = lettered(caption, text=text)
        layers[at] = placed(changed, photo, design) if is_placed(caption, photo, design) else changed
    return design.but(layers=layers)


def frame_of(design: Design) -> str:
    """The frame that the faces' photos have."""
    photo = next((found[1] for face in faces_with_photos(design) if face and (found := photo_on(design, face))), None)
    if photo is None:
        return "full"
    return "double" if photo.mirror else next((name for name in ("oval", "arch") if SHAPES[name] == photo.mask), "full")


def with_photo(design: Design, face: Face, picture: Asset, frame: str = "") -> Design:
    if found := photo_on(design, face):
        return written(design, f"layers.{found[0]}", with_picture(found[1], picture))
    photo = PictureLayer(name=tr("Photo"), on=(selector(face),), picture=picture, stroke="ink", thickness=5)
    photo = framed(_in_frame(photo, design, face, frame or frame_of(design)), Framing())
    layers = _own_art_hidden(design, face, hidden=True)
    drawn = (index for index, layer in enumerate(layers) if isinstance(layer, OutlineLayer) and layer.on == photo.on)
    layers.insert(next(drawn, len(layers)), photo)
    return design.but(layers=layers, no_pips=design.no_pips + photo.on * _has_pips(face))


def with_photos(design: Design, pictures: Sequence[Asset], named: Sequence[Face] = ()) -> Design:
    """The first go on the `named` faces, and the rest on the other courts, of which those with no photo come first."""
    others = sorted((face for face in COURTS if face not in named), key=lambda face: bool(photo_on(design, face)))
    for face, picture in zip((*named, *others), pictures, strict=False):
        design = with_photo(design, face, picture)
    return design


def without_photo(design: Design, face: Face) -> Design:
    """Its captions go with it."""
    if (found := photo_on(design, face)) is None:
        return design
    gone, no_pips = {found[0], *captions_of(found[1], design)}, list(design.no_pips)
    if _has_pips(face):
        no_pips.remove(selector(face))
    layers = _own_art_hidden(design, face, hidden=False)
    return design.but(layers=[layer for at, layer in enumerate(layers) if at not in gone], no_pips=no_pips)


def swapped(design: Design, one: Face, other: Face) -> Design:
    source, frame = design, frame_of(design)
    for face, donor in (one, other), (other, one):
        design = _with_photo_from(source, donor, without_photo(design, face), face, frame)
    return design


def with_photos_of(source: Design, design: Design, frame: str = "") -> Design:
    """The design with the other's photos, each framed afresh, and with their captions."""
    frame = frame or frame_of(source)
    for face in faces_with_photos(source):
        design = _with_photo_from(source, face, without_photo(design, face), face, frame)
    return design


def _with_photo_from(source: Design, donor: Face, design: Design, face: Face, frame: str) -> Design:
    """A caption that the author moved or resized keeps its box, and any other finds its place in the new frame."""
    if (taken := photo_on(source, donor)) is None:
        return design
    model = taken[1]
    found = photo_on(design := with_photo(design, face, model.picture, frame), face)
    assert found is not None
    photo = framed(found[1].but(adjustments=model.adjustments), framing_of(model))
    captions = [
        (placed(caption, photo, design) if is_placed(caption, model, source) else caption).but(on=photo.on, not_on=())
        for caption in captions_of(model, source).values()
    ]
    design = written(design, f"layers.{found[0]}", photo)
    return design.but(layers=(*design.layers, *captions))


def _has_pips(face: Face) -> bool:
    return face is not BACK and face not in COURTS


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
