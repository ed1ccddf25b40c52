"""Pictures that show one part alone."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gongzhu.qt.images import blank, painting
from gongzhu.render.cards import render_card
from gongzhu.render.layers import paint_mark
from gongzhu.render.scenery import render_background
from gongzhu.rules import DECK, Suit, parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.scenery import Background

SAMPLE_FACES: tuple[Face, ...] = (*parse_cards("SA H7 CJ DQ HK SQ DJ CT"), BACK)
ALL_FACES: tuple[Face, ...] = (*DECK, BACK)
FACES_BY_RANK = tuple(sorted(ALL_FACES, key=lambda face: face.rank if face else 0))
"""The quickest order to draw in: cards of one rank share most of their layers, which are then still in the cache."""
PAPER = "#fbf6e9"
_BAIZE = "#27463c"
_TWO_INKS = ("#221a2b", "#b81f2b", "#b81f2b", "#221a2b")
_FOUR_INKS = ("#221a2b", "#b81f2b", "#1d4fa8", "#17663f")


def contact_sheet(images: Sequence[QImage], columns: int, gap: int = 12, ground: Background | None = None) -> QImage:
    step_x, step_y = max(i.width() for i in images) + gap, max(i.height() for i in images) + gap
    columns = min(columns, len(images))
    sheet = blank(columns * step_x + gap, -(-len(images) // columns) * step_y + gap, _BAIZE)
    if ground is not None:
        sheet = render_background(ground, sheet.width(), sheet.height())
    with painting(sheet) as painter:
        for place, image in enumerate(images):
            painter.drawImage(gap + place % columns * step_x, gap + place // columns * step_y, image)
    return sheet


def deck_preview(deck: Deck, ground: Background | None = None) -> QImage:
    return contact_sheet([render_card(deck, face, 300) for face in SAMPLE_FACES], 3, ground=ground)


def suits_preview(suits: SuitSet, width: int = 800, columns: int = 4) -> QImage:
    inks = _FOUR_INKS if suits.four_colour else _TWO_INKS
    return _marks([(suits.shapes[suit], inks[suit]) for suit in Suit], width, columns, 1)


def numbers_preview(numbers: NumberStyle, width: int = 840, columns: int = 7, ranks: str = "A23456789TJQK") -> QImage:
    return _marks([(numbers.glyphs[rank], _TWO_INKS[0]) for rank in ranks], width, columns, 0.62)


def _marks(marks: Sequence[tuple[Asset, str]], width: int, columns: int, squeeze: float) -> QImage:
    cell = width / (columns + 0.2)
    image = blank(width, round(cell * (-(-len(marks) // columns) + 0.2)), PAPER)
    with painting(image) as painter:
        for place, (mark, ink) in enumerate(marks):
            area = QRectF((place % columns + 0.2) * cell, (place // columns + 0.2) * cell, 0.8 * cell, 0.8 * cell)
            paint_mark(painter, mark, area, ink, squeeze=squeeze)
    return image
