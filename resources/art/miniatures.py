"""Keeps `resources/miniatures/` in step with the designs."""

import io
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from gongzhu.base.files import write_whole
from gongzhu.render import miniatures
from gongzhu.render.legibility import pixels
from gongzhu.render.pictures import picture
from gongzhu.rules import DECK, Suit
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK, PictureLayer
from gongzhu.skins.parts.paint import CARD_WIDTH
from gongzhu.skins.parts.part import built_in_ids

_QUALITY, _ALPHA_QUALITY = 80, 80


class Subject(NamedTuple):
    layer: PictureLayer
    ink: str


def wanted() -> dict[str, Subject]:
    catalogue = Catalogue()
    designs = [catalogue.get(Design, design_id) for design_id in sorted(built_in_ids(Design.kind))]
    return {
        miniatures.file_name(each.layer.picture, each.ink): each for design in designs for each in _subjects(design)
    }


def update() -> None:
    subjects, folder = wanted(), miniatures.folder()
    for name, subject in subjects.items():
        if not (folder / name).exists():
            write_whole(folder / name, _drawn(subject), durable=False)
    for stale in folder.iterdir():
        if stale.name not in subjects:
            stale.unlink()


def _subjects(design: Design) -> Iterator[Subject]:
    for layer in design.layers:
        if isinstance(layer, PictureLayer) and layer.picture.is_vector:
            suits = {Suit.SPADES if face is BACK else face.suit for face in (*DECK, BACK) if layer.applies_to(face)}
            inks = {design.inks.of(suit, four_colour=four) for suit in suits for four in (False, True)}
            yield from (Subject(layer, ink) for ink in sorted(inks))


def _drawn(subject: Subject) -> bytes:
    box, zoom = subject.layer.box, miniatures.CARD_PIXELS / CARD_WIDTH
    large = picture(subject.layer.picture, 2 * round(box.width * zoom), 2 * round(box.height * zoom), subject.ink)
    stream = io.BytesIO()
    Image.fromarray(pixels(large)).reduce(2).save(stream, "webp", quality=_QUALITY, alpha_quality=_ALPHA_QUALITY)
    return stream.getvalue()
