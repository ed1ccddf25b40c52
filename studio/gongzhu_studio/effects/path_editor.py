"""Shows a motion path over the effect's preview, and lets its points be dragged, added and deleted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.skins.parts.effect import Effect
from gongzhu_studio.effects.effect_preview import EffectPreview
from gongzhu_studio.effects.elements import Element
from gongzhu_studio.effects.motion_path import MotionPath
from gongzhu_studio.model.outlines import as_point
from gongzhu_studio.widgets import ARROWS, painting

_STEPS, _GRIP, _NUDGE = 100, 11, 5
_SHADE = QColor(0, 0, 0, 150)


class PathEditor(EffectPreview):
    edited = Signal(object)
    """A function that gives the changed effect, and may raise `DataError`."""
    finished = Signal()
    key_chosen = Signal(object)
    """The selected point, as the timeline knows it."""

    def __init__(self) -> None:
        super().__init__()
        self.element: Element | None = None
        self.selected: float | None = None
        """The time of a point."""
        self._grip: tuple[MotionPath, complex] | None = None
        self._was_looping = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Motion path"))

    @property
    def path(self) -> MotionPath | None:
        if self.film is None or self.element is None or self.element.tracks is None:
            return None
        course = self.film.course_of(self.element.path)
        return course and MotionPath.of(self.film.effect, self.element, course)

    def show_path_of(self, element: Element) -> None:
        if self.element is None or element.path != self.element.path:
            self.selected = None
        self.element = element
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if (path := self.path) is None:
            return
        line = QPolygonF([as_point(path.course.point_at(step / _STEPS)) for step in range(_STEPS + 1)])
        for pen in (QPen(_SHADE, 4), QPen(QColor(style.GOLD), 2)):
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(line)
        painter.setPen(QPen(_SHADE, 1.5))
        for time in (*path.fixed, *self._handles(path)):
            radius = 3.5 if time in path.fixed else 8 if time == self.selected else 6.5
            painter.setBrush(QColor(style.GOLD if time in (*path.fixed, self.selected) else style.IVORY))
            painter.drawEllipse(as_point(path.course.point_at(time)), radius, radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        path = self.path
        self.selected = path and self._time_near(path, event.position())
        if path and self.selected is not None:
            self._grip, self._was_looping = (path, _complex(event.position())), self.is_looping
            self._show_selected(path)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip and self.selected is not None:
            path, start = self._grip
            self.edited.emit(partial(path.moved, self.selected, _complex(event.position()) - start))
        else:
            is_near = (shown := self.path) and self._time_near(shown, event.position()) is not None
            self.setCursor(Qt.CursorShape.SizeAllCursor if is_near else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip and (path := self.path):
            self._show_selected(path)
            self.loop(self._was_looping)
        self._grip = None
        self.finished.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, path = Qt.Key(event.key()), self.path
        if path and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (times := self._handles(path)):
            self.selected = next(
                (time for time in times if self.selected is not None and time > self.selected), times[0]
            )
            self._show_selected(path)
        elif path and self.selected is not None and key in ARROWS:
            self._edit_once(partial(path.moved, self.selected, _NUDGE * ARROWS[key]))
        elif path and self.selected is not None and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._edit_once(partial(path.without, self.selected))
            self.selected = None
        else:
            event.ignore()

    def _edit_once(self, change: Callable[[], Effect]) -> None:
        self.edited.emit(change)
        self.finished.emit()

    def _show_selected(self, path: MotionPath) -> None:
        if self.selected is not None:
            self.hold_at(path.course.start + self.selected * path.course.length)
            self.key_chosen.emit(path.key_at(self.selected))

    def _handles(self, path: MotionPath) -> list[float]:
        """A path with no point of its own offers one half way along."""
        middle = (path.course.point_at(0) + path.course.point_at(1)) / 2
        return path.times or [self._nearest(path, middle)]

    def _time_near(self, path: MotionPath, position: QPointF) -> float | None:
        """That of the point under the pointer or, elsewhere on the path, of a new one."""
        at = _complex(position)

        def distance(time: float) -> float:
            return abs(path.course.point_at(time) - at)

        candidates = (min(reversed(self._handles(path)), key=distance), self._nearest(path, at))
        return next((time for time in candidates if distance(time) <= _GRIP), None)

    def _nearest(self, path: MotionPath, at: complex) -> float:
        """Of a path that goes nowhere, the middle."""
        times = (step / _STEPS for step in range(4, _STEPS - 3))
        return min(times, key=lambda time: (round(abs(path.course.point_at(time) - at), 1), abs(time - 0.5)))


def _complex(point: QPointF) -> complex:
    return complex(point.x(), point.y())
