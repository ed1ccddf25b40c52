"""A seat's panel: its picture, name and running score, and the tray for its captures."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH, blank, painting
from gongzhu.table.layout import Z_PANELS, TableLayout

_GLOW = 9
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class SeatStatus(Struct, frozen=True):
    name: str = ""
    caption: str = ""
    score: int = 0
    has_turn: bool = False
    match_total: int | None = None


class SeatItem(QGraphicsObject):
    def __init__(self, seat: int, layout: TableLayout) -> None:
        super().__init__()
        self.status = SeatStatus()
        self._seat = seat
        self._layout = layout
        self._avatar: QImage | None = None
        self._bounds = QRectF()
        self._plates: dict[tuple[bool, float], QImage] = {}
        self.setZValue(Z_PANELS)
        self.setCacheMode(QGraphicsObject.CacheMode.DeviceCoordinateCache)

    def present(self, layout: TableLayout, status: SeatStatus, avatar: QImage | None) -> None:
        if layout is self._layout and status == self.status and avatar is self._avatar:
            return
        if layout is not self._layout:
            self._plates.clear()
        self.prepareGeometryChange()
        self._layout, self.status, self._avatar = layout, status, avatar
        reach = (_GLOW + 4) * layout.unit
        self._bounds = QRectF(layout.panel(self._seat).adjusted(-reach, -reach, reach, reach).toAlignedRect())
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        painter.setRenderHints(SMOOTH)
        painter.drawImage(self._bounds, self._plate(painter.deviceTransform().m11()))
        self._paint_avatar(painter)
        self._paint_text(painter)

    def _plate(self, pixel_ratio: float) -> QImage:
        """Two panels change at every play, and their glow takes most of a frame to paint."""
        key = self.status.has_turn, pixel_ratio
        if key not in self._plates:
            size = (self._bounds.size() * pixel_ratio).toSize()
            self._plates[key] = plate = blank(size.width(), size.height())
            with painting(plate) as painter:
                painter.scale(plate.width() / self._bounds.width(), plate.height() / self._bounds.height())
                painter.translate(-self._bounds.topLeft())
                self._paint_panel(painter)
        return self._plates[key]

    def _paint_panel(self, painter: QPainter) -> None:
        unit, panel, has_turn = self._layout.unit, self._layout.panel(self._seat), self.status.has_turn
        radius = 12 * unit
        halo = QColor(style.GOLD if has_turn else "black")
        halo.setAlpha(16 if has_turn else 11)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(halo)
        for step in range(1, _GLOW + 1):
            reach = step * unit * step / _GLOW
            around = panel.adjusted(-reach, -reach, reach, reach).translated(0, 0 if has_turn else 3 * unit)
            painter.drawRoundedRect(around, radius + reach, radius + reach)
        sheen = QLinearGradient(panel.topLeft(), panel.bottomLeft())
        sheen.setColorAt(0, QColor(style.RAISED))
        sheen.setColorAt(1, QColor(style.PANEL))
        painter.setBrush(sheen)
        painter.setPen(QPen(QColor(style.GOLD), 2.2 * unit) if has_turn else QPen(QColor(style.LINE), unit))
        painter.drawRoundedRect(panel, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 62))
        painter.drawRoundedRect(self._layout.tray(self._seat), radius - 3 * unit, radius - 3 * unit)

    def _paint_avatar(self, painter: QPainter) -> None:
        disc = self._layout.avatar(self._seat)
        if self._avatar is not None:
            painter.drawImage(QRectF(disc.toRect()), self._avatar)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(style.GOLD if self.status.has_turn else style.LINE), 1.6 * self._layout.unit))
        painter.drawEllipse(QRectF(disc.toRect()))

    def _paint_text(self, painter: QPainter) -> None:
        unit, header, status = self._layout.unit, self._layout.header(self._seat), self.status
        left = self._layout.avatar(self._seat).right() + 8 * unit
        upper = QRectF(QPointF(left, header.top() + 6 * unit), QPointF(header.right() - 10 * unit, header.center().y()))
        if status.match_total is not None:
            upper.adjust(0, -2 * unit, 0, -7 * unit)
        lower = upper.translated(0, upper.height() - unit)

        def write(area: QRectF, text: str, size: float, colour: str, *, bold: bool, align: Qt.AlignmentFlag) -> int:
            painter.setFont(style.font(size * unit, bold=bold))
            painter.setPen(QColor(colour))
            fitted = style.elided_for(painter, text, area.width())
            painter.drawText(area, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, fitted)
            return painter.fontMetrics().horizontalAdvance(fitted)

        write(upper, status.name, 13.5, style.GOLD if status.has_turn else style.IVORY, bold=True, align=_LEFT)
        taken = write(lower, style.signed(status.score), 18, style.score_colour(status.score), bold=True, align=_LEFT)
        write(
            lower.adjusted(taken + 6 * unit, unit, 0, unit), status.caption, 11, style.MUTED, bold=False, align=_RIGHT
        )
        if status.match_total is not None:
            total = tr("Match {points}", points=style.signed(status.match_total))
            write(lower.translated(0, lower.height() - unit), total, 11.5, style.IVORY, bold=False, align=_LEFT)
