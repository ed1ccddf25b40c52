"""Paints what the table has to say about a card onto its picture. Each badge has a shape, not only a colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.table.arrangement import Badge

_BADGE = QRectF(4, 63, 24, 24)  # in hundredths of the card's width, within the strip that a fan leaves in view
_SHADE = QColor(46, 28, 8, 84)  # warm, as a cool one turns ivory to grey
_STAR = (
    (0, -9),
    (2.4, -3),
    (8.6, -2.8),
    (3.8, 1.3),
    (5.3, 7.3),
    (0, 4),
    (-5.3, 7.3),
    (-3.8, 1.3),
    (-8.6, -2.8),
    (-2.4, -3),
)


def with_badges(picture: QImage, badges: Badge, factor: int) -> QImage:
    """`factor` is what exposing multiplies this card by."""
    image = picture.copy()
    with painting(image) as painter:
        painter.scale(image.width() / 100, image.width() / 100)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        whole, badge = QRectF(0, 0, 100, 140), QRectF(_BADGE)
        if Badge.BARRED in badges:
            painter.fillRect(whole, _SHADE)
        for paint, applies in ((_bar, Badge.BARRED in badges), (_star, Badge.HINTED in badges)):
            if applies:
                paint(painter, badge)
                badge.translate(0, 27)
        if Badge.EXPOSED in badges:
            _factor(painter, badge.adjusted(-1, 0, 4, -3), factor)
        if badges & (Badge.FOCUSED | Badge.HINTED):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, thickness in ((style.NIGHT, 7), (style.GOLD, 5.6)):
                painter.setPen(QPen(QColor(colour), thickness))
                painter.drawRoundedRect(whole, 6, 6)
    return image


def _bar(painter: QPainter, badge: QRectF) -> None:
    painter.setPen(QPen(QColor(104, 88, 68), 1.4))
    painter.setBrush(QColor(184, 173, 154))  # shaded ivory, so that on most cards only the lines show
    sign = badge.adjusted(5, 6.5, -8, -6.5)
    painter.drawEllipse(sign)
    reach = QPointF(1, 1) * sign.width() * 0.34
    painter.drawLine(sign.center() - reach, sign.center() + reach)


def _star(painter: QPainter, badge: QRectF) -> None:
    painter.setPen(QPen(QColor(style.NIGHT), 1))
    painter.setBrush(QColor(style.GOLD))
    painter.drawPolygon(QPolygonF([badge.center() + QPointF(x, y) * 1.3 for x, y in _STAR]))


def _factor(painter: QPainter, badge: QRectF, factor: int) -> None:
    painter.setPen(QPen(QColor(style.NIGHT), 1))
    painter.setBrush(QColor(style.GOLD))
    painter.drawRoundedRect(badge, 6, 6)
    painter.setFont(style.font(17, bold=True))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, f"×{factor}")
