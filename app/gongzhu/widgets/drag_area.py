"""A widget whose content is moved by dragging, or by the arrow keys."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

_NUDGES = {Qt.Key.Key_Left: (-10, 0), Qt.Key.Key_Right: (10, 0), Qt.Key.Key_Up: (0, -10), Qt.Key.Key_Down: (0, 10)}


class DragArea(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus, accessibleName=name)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._grip = QPointF()

    def slide(self, offset: QPointF) -> None:
        """Move the content by so many of the widget's pixels."""
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.slide(event.position() - self._grip)
        self._grip = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if nudge := _NUDGES.get(Qt.Key(event.key())):
            self.slide(QPointF(*nudge))
        else:
            event.ignore()
