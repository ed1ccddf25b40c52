"""The one card renderer. It touches no widget, so it runs on any thread."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPainterPath, QPen

from gongzhu.qt.images import blank, painting, resized, saved, to_rect
from gongzhu.qt.style import signed
from gongzhu.render.layers import CARD_CENTRE, Palette, paint_layer, paint_mark, rotate_about
from gongzhu.rules import Card, Suit
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH
from gongzhu.skins.parts.placement import index_boxes, pips

CARD_ASPECT = CARD_HEIGHT / CARD_WIDTH
LOW_RESOLUTION_WIDTH = 200
GLYPH_SQUEEZE = 0.62
_SUPERSAMPLED_BELOW = 400  # fine hatching shows moiré when it is drawn straight to fewer pixels


def card_height(width: int) -> int:
    return round(width * CARD_ASPECT)


def render_card(deck: Deck, face: Face, width: int, *, points: int | None = None) -> QImage:
    """A card `width` pixels wide, with `points` printed under its index if given. Raises `PictureError`."""
    if deck.low_resolution:
        drawn_width = LOW_RESOLUTION_WIDTH
    else:
        drawn_width = 2 * width if width < _SUPERSAMPLED_BELOW else width
    sheet = blank(drawn_width, card_height(drawn_width), deck.design.paper)
    with painting(sheet) as painter:
        painter.scale(sheet.width() / CARD_WIDTH, sheet.height() / CARD_HEIGHT)
        paint_layers(painter, deck, face)
        if face is not BACK:
            paint_pips(painter, deck, face)
            paint_index(painter, deck, face)
            if points is not None:
                _paint_points(painter, deck, points)
    return cut_corners(resized(sheet, width, card_height(width)), deck.design.corner_radius * width / CARD_WIDTH)


def paint_layers(painter: QPainter, deck: Deck, face: Face) -> None:
    suit = Suit.SPADES if face is BACK else face.suit
    palette = Palette(deck.ink(suit), deck.design.paper, deck.suits.shapes[suit])
    for layer in deck.design.layers:
        if layer.applies_to(face) and not (layer.fine and deck.low_resolution):
            paint_layer(painter, layer, palette)


def paint_pips(painter: QPainter, deck: Deck, card: Card) -> None:
    for pip in pips(deck.design, card, low_resolution=deck.low_resolution):
        with saved(painter):
            area = to_rect(pip.box)
            rotate_about(painter, area.center(), 180 * pip.upside_down)
            paint_mark(painter, deck.suits.shapes[card.suit], area, deck.ink(card.suit))


def paint_index(painter: QPainter, deck: Deck, card: Card) -> None:
    if deck.design.finished_faces:
        return
    ink = deck.ink(card.suit)
    for half_turn in (0, 180) if deck.design.boxes.second_index else (0,):
        large = deck.low_resolution and not half_turn  # only the index that a fan shows is worth covering art for
        rank, suit = map(to_rect, index_boxes(deck.design, low_resolution=large))
        with saved(painter):
            rotate_about(painter, CARD_CENTRE, half_turn)
            if large:
                # The enlarged index spills out of the corner that the design kept clear.
                painter.setBrush(QColor(deck.design.paper))
                painter.drawRoundedRect(rank.united(suit).adjusted(-200, -200, 16, 18), 36, 36)
            paint_mark(painter, deck.numbers.glyph(card), rank, ink, squeeze=GLYPH_SQUEEZE)
            paint_mark(painter, deck.suits.index_shape(card.suit), suit, ink)


def _paint_points(painter: QPainter, deck: Deck, points: int) -> None:
    """A tag in the strip that a fanned hand leaves in view."""
    boxes = index_boxes(deck.design, low_resolution=deck.low_resolution)
    tag = QRectF(14, max(box.y + box.height for box in boxes) + 30, 232, 112)
    painter.setPen(QPen(QColor("white"), 7))
    painter.setBrush(QColor("#17663f" if points > 0 else "#241d2b"))
    painter.drawRoundedRect(tag, 40, 40)
    font = QFont()
    font.setPixelSize(88)
    font.setBold(True)
    text = QPainterPath()
    text.addText(0, 0, font, signed(points))
    bounds = text.boundingRect()
    with saved(painter):
        painter.translate(tag.center())
        painter.scale(min(1, (tag.width() - 36) / max(1, bounds.width())), 1)
        painter.fillPath(text.translated(-bounds.center()), QColor("white"))


def cut_corners(sheet: QImage, radius: float) -> QImage:
    """Round the corners, and darken the edge so that overlapping cards of one paper stay apart."""
    card = blank(sheet.width(), sheet.height())
    with painting(card) as painter:
        painter.setBrush(QBrush(sheet))
        painter.drawRoundedRect(QRectF(card.rect()), radius, radius)
        dark_paper = sheet.pixelColor(0, sheet.height() // 2).lightness() < 90
        thickness = max(1, sheet.width() / 250)
        painter.setPen(QPen(QColor(255, 255, 255, 70) if dark_paper else QColor(40, 25, 10, 80), thickness))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        edge = QRectF(card.rect()).adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2)
        painter.drawRoundedRect(edge, radius, radius)
    return card
