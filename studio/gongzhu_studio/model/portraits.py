"""Photos on cards: a framed picture that keeps clear of the index, in place of the card's own art or pips."""

from collections.abc import Sequence
from typing import NamedTuple

from gongzhu.profiles.copies import makers_of
from gongzhu.rules import DECK, parse_cards
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, Face, Layer, OutlineLayer, PictureLayer, selects
from gongzhu_studio.model.captions import captions_of, is_placed, new_caption, placed
from gongzhu_studio.model.dotted import written
from gongzhu_studio.model.framing import Framing, framed, with_picture
from gongzhu_studio.model.layer_roles import PHOTO, has_role
from gongzhu_studio.model.photo_frames import frame_around, in_frame
from gongzhu_studio.model.stickers import following, lies_on
from gongzhu_studio.model.text import lettered

COURTS: tuple[Face, ...] = parse_cards("SK HK DK CK SQ HQ DQ CQ SJ HJ DJ CJ")
_BACKDROPS = {"Arch": "clear", "Proscenium": "deco"}
"""Layers, with their designs, that fit the courts' figures and would peek out round a photo."""


def selector(face: Face) -> str:
    return "back" if face is BACK else str(face)


def photo_on(design: Design, face: Face) -> tuple[int, PictureLayer] | None:
    """The picture with a photo's name, or else with a mask. Of several it is the backmost, and the rest lie on it."""
    if _has_pips(face) and selector(face) not in design.no_pips:
        return None
    pictures = [(at, layer) for at, layer in _pictures_on(design, face).items() if not layer.picture.is_vector]
    named = [(at, layer) for at, layer in pictures if has_role(layer, PHOTO)]
    return next(iter(named or [(at, layer) for at, layer in pictures if layer.mask]), None)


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
    captions = captions_of(photo, design)
    at, caption = [(len(layers), None), *captions.items()][-1]
    if not text.strip():
        layers = [layer for place, layer in enumerate(layers) if place not in captions]
    elif caption is None:
        layers.append(new_caption(text, photo, design))
    else:
        changed = lettered(caption, text=text)
        layers[at] = placed(changed, photo, design) if is_placed(caption, photo, design) else changed
    return design.but(layers=layers)


def frame_of(design: Design) -> str:
    """The frame that the faces' photos have."""
    photos = (found[1] for face in faces_with_photos(design) if face and (found := photo_on(design, face)))
    return next(filter(None, map(frame_around, photos)), "full")


def with_photo(design: Design, face: Face, picture: Asset) -> Design:
    if found := photo_on(design, face):
        return written(design, f"layers.{found[0]}", with_picture(found[1], picture))
    photo = PictureLayer(name=PHOTO.translated(), on=(selector(face),), picture=picture, stroke="ink", thickness=5)
    photo = framed(in_frame(photo, design, face, frame_of(design)), Framing())
    layers = list((design := _cleared(design, face)).layers)
    drawn = (index for index, layer in enumerate(layers) if isinstance(layer, OutlineLayer) and layer.on == photo.on)
    layers.insert(max([next(drawn, len(layers)), *(at + 1 for at in _own_art(design, face))]), photo)
    return design.but(layers=layers)


def with_photos(design: Design, pictures: Sequence[Asset], named: Sequence[Face] = ()) -> Design:
    """The first go on the `named` faces, and the rest on the other courts, of which those with no photo come first."""
    others = sorted((face for face in COURTS if face not in named), key=lambda face: bool(photo_on(design, face)))
    for face, picture in zip((*named, *others), pictures, strict=False):
        design = with_photo(design, face, picture)
    return design


def without_photo(design: Design, face: Face) -> Design:
    """Its caption goes with it."""
    if (found := photo_on(design, face)) is None:
        return design
    gone = {found[0], *captions_of(found[1], design)}
    design = _restored(design, face)
    return design.but(layers=[layer for at, layer in enumerate(design.layers) if at not in gone])


def with_frame(design: Design, frame: str) -> Design:
    faces = filter(None, faces_with_photos(design))
    return _with_moves(design, [_move(design, face, design, face, frame) for face in faces])


def swapped(design: Design, one: Face, other: Face) -> Design:
    """The layers change cards, and keep their places in the design."""
    source, moves = design, []
    for donor, face in (one, other), (other, one):
        if found := photo_on(source, donor):
            needs_frame = BACK in (one, other) and frame_around(found[1])
            moves.append(_move(source, donor, source, face, frame_of(source) if needs_frame else None))
            design = design if photo_on(source, face) else _restored(_cleared(design, face), donor)
    return _with_moves(design, moves)


def with_photos_of(source: Design, design: Design) -> Design:
    """The design with the other's photos and all that lies on them, in frames that suit its own index."""
    moves = []
    for face in faces_with_photos(source):
        found = photo_on(source, face)
        assert found is not None
        design = _cleared(without_photo(design, face), face)
        moves.append(_move(source, face, design, face, frame_around(found[1])))
    carried = (layer for at in range(len(source.layers)) for layer in _arrivals(moves, at))
    return design.but(layers=(*design.layers, *carried))


class _Move(NamedTuple):
    donor: Face
    face: Face
    layers: dict[int, list[Layer]]
    """The donor's photo and what goes with it, by their old places, each fitted to the face but not yet put on it."""


def _move(source: Design, donor: Face, design: Design, face: Face, frame: str | None) -> _Move:
    """To a face of `design`. With no `frame` the photo keeps its own."""
    found = photo_on(source, donor)
    assert found is not None
    place, before = found
    photo = before if frame is None else in_frame(before, design, face, frame)
    art, captions = _own_art(source, donor), captions_of(before, source)

    def goes_along(at: int, layer: Layer) -> bool:
        if layer.on == before.on:
            return at in captions or (at > place and not (at in art and layer.hidden))
        # Beside the photo, only a layer that names the card can be one that an earlier frame left there.
        frame_after = photo if selector(donor) in layer.on else before
        return at > place and layer.belongs_to(donor) and lies_on(layer, before, frame_after)

    def fitted(at: int, layer: Layer) -> list[Layer]:
        if at in captions and is_placed(captions[at], before, source):
            return [placed(captions[at], photo.but(on=(selector(face),)), design)]
        return following(layer, before, photo)

    layers = {at: fitted(at, layer) for at, layer in enumerate(source.layers) if goes_along(at, layer)}
    return _Move(donor, face, {place: [photo], **layers})


def _arrivals(moves: Sequence[_Move], at: int) -> list[Layer]:
    """What becomes of one layer. The cards on which it lands alike go on sharing it."""
    cards: dict[Layer, list[str]] = {}
    for donor, face, layers in moves:
        for layer in layers.get(at, ()):
            left_off = () if layer.belongs_to(donor) else (selector(face),)
            cards.setdefault(layer.but(not_on=left_off), []).append(selector(face))
    return [layer.but(on=on) for layer, on in cards.items()]


def _with_moves(design: Design, moves: Sequence[_Move]) -> Design:
    """A shared layer stays on its other cards, and stays whole if it is already wherever it is needed.

    One that is on a whole group of cards also stays on a card that is left with no photo.
    """
    layers, getting_photos = [], {selector(move.face) for move in moves}
    for at, layer in enumerate(design.layers):
        taking = [move for move in moves if at in move.layers]
        if all(move.layers[at] == [layer] and layer.belongs_to(move.face) for move in taking):
            layers.append(layer)
        else:
            left = {selector(move.donor) for move in taking} & {*layer.on, *getting_photos}
            rest = layer.but(not_on=sorted({*layer.not_on, *left}))
            layers += [*([rest] if any(map(rest.belongs_to, (BACK, *DECK))) else []), *_arrivals(taking, at)]
    return design.but(layers=layers)


def _has_pips(face: Face) -> bool:
    return face is not BACK and face not in COURTS


def _pictures_on(design: Design, face: Face) -> dict[int, PictureLayer]:
    on = (selector(face),)
    return {at: each for at, each in enumerate(design.layers) if isinstance(each, PictureLayer) and each.on == on}


def _own_art(design: Design, face: Face) -> list[int]:
    """The drawings that a photo takes the place of. Any other drawing over a picture may be there to cover it."""
    pictures = _pictures_on(design, face)
    drawings = {at: layer.picture for at, layer in pictures.items() if layer.picture.is_vector}
    return [at for at, drawing in drawings.items() if at == min(pictures) or makers_of(drawing)]


def _with_own_art(design: Design, face: Face, *, hidden: bool) -> Design:
    places = () if face is BACK else _own_art(design, face)
    layers = [each.but(hidden=hidden) if at in places else each for at, each in enumerate(design.layers)]
    for at, layer in enumerate(layers):
        if selects(layer.on, face) and _is_backdrop(layer):
            others = [each for each in layer.not_on if each != selector(face)]
            layers[at] = layer.but(not_on=others + [selector(face)] * hidden)
    return design.but(layers=layers)


def _is_backdrop(layer: Layer) -> bool:
    design = _BACKDROPS.get(layer.name)
    return design is not None and isinstance(layer, PictureLayer) and (Design, design) in makers_of(layer.picture)


def _cleared(design: Design, face: Face) -> Design:
    """With room on the card for a photo."""
    no_pips = design.no_pips + (selector(face),) * _has_pips(face)
    return _with_own_art(design, face, hidden=True).but(no_pips=no_pips)


def _restored(design: Design, face: Face) -> Design:
    """With the card's art or pips again. It must still have its photo, or a sticker could pass for its art."""
    no_pips = list(design.no_pips)
    if _has_pips(face):
        no_pips.remove(selector(face))
    return _with_own_art(design, face, hidden=False).but(no_pips=no_pips)
