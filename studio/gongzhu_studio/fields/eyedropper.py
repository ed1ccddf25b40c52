"""Takes a colour from anywhere in a window."""

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu_studio.widgets import ARROWS

_PIXELS, _ZOOM, _LABEL, _AWAY = 11, 8, 22, 18


class Eyedropper(QWidget):
    """Covers its parent with a picture of it, and magnifies what is under the pointer, until a click or a key."""

    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        self._shot, self._focused_before = parent.grab().toImage(), parent.focusWidget()
        super().__init__(parent)
        self._at = self.mapFromGlobal(self.cursor().pos())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(tr("Eyedropper"))
        self.setGeometry(parent.rect())
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMouseTracking(True)
        self.show()
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        """No shortcut may change what lies beneath."""
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = _PIXELS * _ZOOM
        lens = QRect(self._at + QPoint(_AWAY, -_AWAY - side - _LABEL), self._at + QPoint(_AWAY + side - 1, -_AWAY - 1))
        lens.moveTo(min(lens.x(), self.width() - side), max(0, lens.y()))
        source = QRect(0, 0, _PIXELS, _PIXELS)
        source.moveCenter(self._pixel())
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._shot)
            painter.fillRect(lens, QColor(style.NIGHT))
            painter.drawImage(lens.adjusted(0, 0, 0, -_LABEL), self._shot, source)
            painter.setPen(QPen(QColor(style.GOLD), 2))
            painter.drawRect(lens)
            painter.drawRect(QRectF(lens.x() + (side - _ZOOM) / 2, lens.y() + (side - _ZOOM) / 2, _ZOOM, _ZOOM))
            painter.drawText(lens.adjusted(0, side, 0, 0), Qt.AlignmentFlag.AlignCenter, self._colour())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._at = event.position().toPoint()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._at = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._finish(pick=event.button() == Qt.MouseButton.LeftButton)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if step := ARROWS.get(key, 0) * (10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1):
            self._at += QPoint(int(step.real), int(step.imag))
            self.update()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self._finish(pick=key != Qt.Key.Key_Escape)

    def _finish(self, *, pick: bool) -> None:
        self.close()
        if self._focused_before is not None:
            self._focused_before.setFocus()
        if pick:
            self.picked.emit(self._colour())

    def _pixel(self) -> QPoint:
        pixel, shot = self._at * self._shot.devicePixelRatio(), self._shot
        return QPoint(min(shot.width() - 1, max(0, pixel.x())), min(shot.height() - 1, max(0, pixel.y())))

    def _colour(self) -> str:
        return self._shot.pixelColor(self._pixel()).name()
