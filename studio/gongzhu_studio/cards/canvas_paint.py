"""Paints the canvas: the card with the game's own layer painter, and the guides and handles over it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPolygonF, QTransform

from gongzhu.qt.images import blank, painting, saved
from gongzhu.render.cards import paint_index, paint_pips
from gongzhu.render.layers import Palette, paint_layer
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import BACK, Face, Layer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH
from gongzhu_studio.cards.geometry import CORNERS, SAFE_MARGIN, TURN_HANDLE, Placement
from gongzhu_studio.model.outlines import as_point

CARD = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
_SELECTION, _GUIDE, _SNAP_LINE = "#2f9bff", "#9039c5e0", "#ff3d9a"
_HIT_PIXELS = 9
_SOLID_ALPHA = 24


def paint_card(painter: QPainter, deck: Deck, face: Face, layers: Sequence[Layer], palette: Palette) -> None:
    """The painter's units are the card's. Only the part that is in view is drawn."""
    ratio = painter.device().devicePixelRatioF()
    room = QRectF(0, 0, painter.device().width() * ratio, painter.device().height() * ratio)
    to_pixels = painter.transform() * QTransform.fromScale(ratio, ratio)
    shown = (to_pixels.mapRect(CARD) & room).toAlignedRect()
    to_sheet = to_pixels * QTransform.fromTranslate(-shown.x(), -shown.y())
    sheet = blank(shown.width(), shown.height(), deck.design.paper)
    with painting(sheet) as inner:
        inner.setTransform(to_sheet)
        for layer in layers:
            paint_layer(inner, layer, palette)
        if face is not BACK:
            paint_pips(inner, deck, face)
            paint_index(inner, deck, face)
    brush = QBrush(sheet)
    brush.setTransform(to_sheet.inverted()[0])
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setPen(_hairline("#50ffffff"))
        painter.setBrush(brush)
        painter.drawRoundedRect(CARD, deck.design.corner_radius, deck.design.corner_radius)


def is_painted_at(layer: Layer, palette: Palette, point: complex, zoom: float) -> bool:
    """Most art is a clear sheet the size of the card, so its box says nothing of where it is."""
    probe = blank(_HIT_PIXELS, _HIT_PIXELS)
    with painting(probe) as painter:
        painter.translate(_HIT_PIXELS / 2, _HIT_PIXELS / 2)
        painter.scale(zoom, zoom)
        painter.translate(-as_point(point))
        paint_layer(painter, layer, palette)
    return any(probe.pixelColor(x, y).alpha() > _SOLID_ALPHA for x in range(_HIT_PIXELS) for y in range(_HIT_PIXELS))


def paint_guides(painter: QPainter) -> None:
    """The centre, the safe margin, and the strip that a fanned hand leaves in view."""
    painter.setPen(_hairline(_GUIDE, dashed=True))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(CARD.adjusted(SAFE_MARGIN, SAFE_MARGIN, -SAFE_MARGIN, -SAFE_MARGIN))
    _paint_cross(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2)
    painter.setPen(_hairline("#a0e8a030", dashed=True))
    _paint_cross(painter, CARD_WIDTH / 3, None)


def paint_snap_lines(painter: QPainter, x: float | None, y: float | None) -> None:
    painter.setPen(_hairline(_SNAP_LINE))
    _paint_cross(painter, x, y)


def paint_selection(painter: QPainter, placement: Placement, handles: Mapping[complex, complex], zoom: float) -> None:
    painter.setPen(_hairline(_SELECTION, width=1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([as_point(placement.point(corner)) for corner in CORNERS]))
    if TURN_HANDLE in handles:
        painter.drawLine(as_point(placement.point(-1j)), as_point(handles[TURN_HANDLE]))
    painter.setBrush(QColor("white"))
    for handle, place in handles.items():
        radius = (5 if handle in (*CORNERS, TURN_HANDLE) else 3.5) / zoom
        painter.drawEllipse(as_point(place), radius, radius)


def _paint_cross(painter: QPainter, x: float | None, y: float | None) -> None:
    if x is not None:
        painter.drawLine(QLineF(x, -30, x, CARD_HEIGHT + 30))
    if y is not None:
        painter.drawLine(QLineF(-30, y, CARD_WIDTH + 30, y))


def _hairline(colour: str, *, width: float = 1, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setCosmetic(True)
    return pen
