"""Waits for a window to reach the screen. Until then the desktop may still resize it, as by maximising it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QWidget


def when_exposed(widget: QWidget, then: Callable[[], object]) -> None:
    """For a widget that has been shown: at once if its window is on the screen, and else just before it is painted."""
    window = widget.window().windowHandle()
    if window.isExposed():
        then()
    else:
        window.installEventFilter(_Waiter(widget, then))


class _Waiter(QObject):
    def __init__(self, owner: QObject, then: Callable[[], object]) -> None:
        super().__init__(owner)
        self._then = then

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose and isinstance(window, QWindow) and window.isExposed():
            window.removeEventFilter(self)
            self.deleteLater()
            self._then()
        return False
