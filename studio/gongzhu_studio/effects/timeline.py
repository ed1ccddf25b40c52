"""A row for each track of one motion, with its curve and its keys, under a ruler that scrubs."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.skins.parts.effect_parts import Channels
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu_studio import widgets
from gongzhu_studio.effects.keys import Key, channels, keys_of, source_of, with_key, with_new_key
from gongzhu_studio.model.outlines import as_point

_NAMES, _RULER, _ROW, _PAD, _GRIP, _CROSS = 116, 22, 32, 7, 9, 24
_CURVE_POINTS = 120
_PIXELS_A_REACH = 50


class Timeline(QWidget):
    edited = Signal(str, object)
    """A channel, and its new track's source, or None to remove it."""
    finished = Signal()
    selected = Signal()
    scrubbed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.tracks: dict[str, Track] = {}
        self.length = 1.0
        """In milliseconds."""
        self._selection: tuple[str, int] | None = None
        self._playhead = 0.0
        self._can_have_tracks = False
        self._grip: tuple[QPointF, Key] | None = None
        self._is_scrubbing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Timeline"))

    @property
    def selection(self) -> tuple[str, int] | None:
        name, place = self._selection or ("", 0)
        return self._selection if name in self.tracks and place < len(self.tracks[name].values) else None

    @property
    def key(self) -> Key | None:
        return None if self.selection is None else keys_of(self.tracks[self.selection[0]])[self.selection[1]]

    def present(self, motion: Channels | None, length: float) -> None:
        self.tracks = {name: track for name in channels() if (track := getattr(motion, name, None)) is not None}
        self.length = length
        self._can_have_tracks = motion is not None
        self.setMinimumHeight(_RULER + _ROW * max(1, len(self.tracks)))
        self.update()

    def select(self, selection: tuple[str, int] | None) -> None:
        self._selection = selection
        self.finished.emit()
        self.selected.emit()
        self.update()

    def show_playhead(self, share: float) -> None:
        self._playhead = share
        self.update()

    def change_key(self, key: Key) -> None:
        if self.selection is not None:
            name, place = self.selection
            self.edited.emit(name, source_of(with_key(keys_of(self.tracks[name]), place, key)))

    def delete_key(self) -> None:
        """A track goes with its last key."""
        if self.selection is not None:
            name, place = self.selection
            keys = keys_of(self.tracks[name])
            del keys[place]
            self.select((name, max(0, place - 1)))
            self.edited.emit(name, source_of(keys) or None)
            self.finished.emit()

    def remove_track(self, name: str) -> None:
        self.select(None)
        self.edited.emit(name, None)
        self.finished.emit()

    def point_of(self, name: str, time: float, value: float) -> QPointF:
        values, top = self.tracks[name].values, _RULER + _ROW * list(self.tracks).index(name)
        spread = max(values) - min(values)
        share = min(1.2, max(-0.2, (value - min(values)) / spread)) if spread else 0.5
        return QPointF(self._x_of(time), top + _ROW - _PAD - share * (_ROW - 2 * _PAD))

    def paintEvent(self, event: QPaintEvent) -> None:
        with widgets.painting(self) as painter:
            painter.setFont(style.font(12))
            for place, name in enumerate(self.tracks):
                self._paint_track(painter, name, QRectF(0, _RULER + place * _ROW, self.width(), _ROW - 2))
            painter.setPen(QColor(style.MUTED))
            if not self.tracks:
                room = QRectF(self.rect()).adjusted(0, _RULER, 0, 0)
                text = tr("This has no tracks yet.") if self._can_have_tracks else tr("This row has no tracks.")
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)
            step = next(step for step in (10, 25, 50, 100, 250, 500, 1000) if self.length / step <= 10)
            for time in range(0, round(self.length) + 1, step):
                x = self._x_of(time / self.length)
                painter.drawLine(QLineF(x, _RULER - 5, x, _RULER))
                painter.drawText(QRectF(x - 30, 0, 60, _RULER - 5), Qt.AlignmentFlag.AlignCenter, str(time))
            painter.drawText(QRectF(10, 0, _NAMES, _RULER - 5), Qt.AlignmentFlag.AlignVCenter, tr("ms"))
            if 0 <= self._playhead <= 1:
                painter.setPen(QPen(QColor(style.LOSS), 1.5))
                painter.drawLine(QLineF(self._x_of(self._playhead), 4, self._x_of(self._playhead), self.height()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        name = self._track_at(event.position())
        if name and event.position().x() < _CROSS:
            self.remove_track(name)
            return
        times = self.tracks[name].times if name else []
        near = [place for place, time in enumerate(times) if abs(self._x_of(time) - event.position().x()) <= _GRIP]
        self.select((name, near[0]) if near else None)
        self._grip = None if self.key is None else (event.position(), self.key)
        self._is_scrubbing = not near
        if self._is_scrubbing:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_scrubbing:
            self.scrubbed.emit(self._time_at(event.position().x()))
        elif self._grip is not None and self.selection is not None:
            start, key = self._grip
            offset = event.position() - start
            rise = -offset.y() if abs(offset.y()) > 4 else 0
            value = key.value + rise / _PIXELS_A_REACH * channels()[self.selection[0]].reach
            self.change_key(key._replace(time=self._time_at(self._x_of(key.time) + offset.x()), value=value))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip, self._is_scrubbing = None, False
        self.finished.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (name := self._track_at(event.position())) and event.position().x() >= _NAMES - _GRIP:
            keys, place = with_new_key(self.tracks[name], self._time_at(event.position().x()))
            self.edited.emit(name, source_of(keys))
            self.select((name, place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        everything = [(name, place) for name, track in self.tracks.items() for place in range(len(track.values))]
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and everything:
            place = everything.index(self.selection) + step if self.selection else 0
            self.select(everything[place % len(everything)])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if self.selection and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.remove_track(self.selection[0])
            else:
                self.delete_key()
        else:
            event.ignore()

    def _x_of(self, time: float) -> float:
        return _NAMES + time * (self.width() - _NAMES - 22)

    def _time_at(self, x: float) -> float:
        return min(1, max(0, (x - _NAMES) / (self.width() - _NAMES - 22)))

    def _track_at(self, point: QPointF) -> str:
        place = int((point.y() - _RULER) // _ROW)
        return list(self.tracks)[place] if 0 <= place < len(self.tracks) else ""

    def _paint_track(self, painter: QPainter, name: str, area: QRectF) -> None:
        track = self.tracks[name]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(style.RAISED if self.selection and self.selection[0] == name else style.PANEL))
        painter.drawRoundedRect(area, 6, 6)
        painter.setPen(QColor(style.MUTED))
        painter.drawText(QRectF(4, area.top(), _CROSS - 4, area.height()), Qt.AlignmentFlag.AlignCenter, "×")
        painter.setPen(QColor(style.IVORY))
        painter.drawText(area.adjusted(_CROSS + 2, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, channels()[name].title)
        painter.setPen(QPen(QColor(style.GAIN), 1.5))
        times = (step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1))
        painter.drawPolyline(QPolygonF([self.point_of(name, time, track(time)) for time in times]))
        for place, key in enumerate(keys_of(track)):
            is_selected = self.selection == (name, place)
            middle, size = self.point_of(name, key.time, key.value), 8 if is_selected else 6
            painter.setPen(QColor(style.NIGHT))
            painter.setBrush(QColor(style.GOLD if is_selected else style.IVORY))
            painter.drawPolygon(QPolygonF([middle + as_point(size * corner) for corner in (-1j, 1, 1j, -1)]))
