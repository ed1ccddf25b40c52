"""Cards redrawn to be read at the size of a fingernail, as they lie among a seat's captures."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gongzhu.qt.images import blank, painting, resized
from gongzhu.render.cards import GLYPH_SQUEEZE, card_height, cut_corners, render_card
from gongzhu.render.layers import paint_mark
from gongzhu.rules import PIG, SHEEP, TRANSFORMER, Card
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.paint import CARD_WIDTH

_PICTURED = (PIG, SHEEP, TRANSFORMER)
_RANK, _SUIT = QRectF(40, 70, 430, 400), QRectF(50, 540, 410, 410)


def render_mini_card(deck: Deck, card: Card, width: int) -> QImage:
    """The three animals keep their pictures. Any other card is its index."""
    if card in _PICTURED:
        return resized(render_card(deck, card, 2 * width), width, card_height(width))
    return render_index_card(deck, card, width)


def render_index_card(deck: Deck, card: Card, width: int) -> QImage:
    """Only its rank and suit, filling the left of the paper."""
    sheet = blank(2 * width, card_height(2 * width), deck.design.paper)
    with painting(sheet) as painter:
        painter.scale(sheet.width() / CARD_WIDTH, sheet.width() / CARD_WIDTH)
        paint_mark(painter, deck.numbers.glyph(card), _RANK, deck.ink(card.suit), squeeze=GLYPH_SQUEEZE)
        paint_mark(painter, deck.suits.index_shape(card.suit), _SUIT, deck.ink(card.suit))
    return cut_corners(resized(sheet, width, card_height(width)), width / 10)
