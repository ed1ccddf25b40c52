"""On a person's picture at the table: the time that they have left, or that they are away."""

import math

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.room.mode import RoomMode
from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.table.view import TableView

_TICK_MS, _URGENT_SECONDS = 250, 10
_REACH = 5


class SeatBadge(QWidget):
    def __init__(self, view: TableView, room: RoomMode, seat: int) -> None:
        """`seat` is the table's."""
        super().__init__(view)
        self.seconds: int | None = None
        self.is_away = False
        self._view, self._room, self._seat = view, room, seat
        self._share = 0.0
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._refresh)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()
        view.viewport().lower()
        self.hide()
        view.laid_out.connect(self._fit)
        view.director.shown.connect(self._refresh)
        room.room_changed.connect(self._refresh)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = self._view.table_scene.layout
        disc, unit = layout.avatar(self._seat).translated(-self.pos()), layout.unit
        is_urgent = self.seconds is not None and self.seconds <= _URGENT_SECONDS
        colour = QColor(style.LOSS if is_urgent else style.GOLD if self.seconds is not None else style.MUTED)
        with painting(self) as painter:
            if self.is_away:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(14, 23, 21, 185))
                painter.drawEllipse(disc)
                painter.setPen(QColor(style.IVORY))
                painter.setFont(style.font(11.5 * unit, bold=True))
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, tr("Away"))
            if self.seconds is not None:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(style.LINE), 3.6 * unit))
                painter.drawEllipse(disc)
                painter.setPen(QPen(colour, 3.6 * unit, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(disc, 90 * 16, round(360 * 16 * self._share))
                _paint_count(painter, str(self.seconds), disc, colour, unit)

    def _fit(self) -> None:
        layout = self._view.table_scene.layout
        reach = _REACH * layout.unit
        self.setGeometry(layout.avatar(self._seat).adjusted(-reach, -reach, reach, reach).toAlignedRect())

    def _refresh(self) -> None:
        before = self.seconds, self.is_away
        state, left = self._room.state, self._room.connection.seconds_left
        self.seconds, self.is_away = None, False
        if state is not None and state.stage in ("exposing", "playing"):
            seat = (self._seat + (state.seat or 0)) % 4
            person, is_asked = state.seats[seat], seat in state.waiting_for and not self._view.director.is_behind
            self.is_away = person.away
            is_running = person.kind == "person" and not person.stand_in and not self._room.connection.retry_cause
            if is_asked and is_running and left is not None and state.turn_seconds:
                self.seconds, self._share = math.ceil(left), math.ceil(left) / state.turn_seconds
        (self._ticker.stop if self.seconds is None else self._ticker.start)()
        if before != (self.seconds, self.is_away):
            time_left = "" if self.seconds is None else tr("{seconds} seconds left", seconds=self.seconds)
            self.setAccessibleName(tr("Away") if self.is_away else time_left)
            self.setVisible(self.is_away or self.seconds is not None)
            self.update()


def _paint_count(painter: QPainter, text: str, disc: QRectF, colour: QColor, unit: float) -> None:
    font = style.font(11 * unit, bold=True)
    pill = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance("00") + 9 * unit, 15 * unit)
    pill.moveCenter(disc.center())
    pill.moveBottom(disc.bottom() + 4 * unit)
    painter.setFont(font)
    style.paint_pill(painter, pill, colour, QColor(style.NIGHT), text)
