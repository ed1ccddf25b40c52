"""The Qt application that every window runs in."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

_THREAD_TURN_SECONDS = 0.0005


class Application(QApplication):
    """macOS names a file that was double-clicked in an event, never on the command line."""

    def __init__(self, arguments: list[str]) -> None:
        self._waiting: list[Path] = []
        self._opener: Callable[[Path], object] | None = None
        super().__init__(arguments)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # It repeats the command line too, where Python's own script is.
        if event.file() and event.file() not in sys.argv:
            self._waiting.append(Path(event.file()))
            QTimer.singleShot(0, self._open_waiting)
        return True

    def open_files_with(self, opener: Callable[[Path], object]) -> None:
        self._opener = opener
        QTimer.singleShot(0, self._open_waiting)

    def _open_waiting(self) -> None:
        while self._opener is not None and self._waiting:
            self._opener(self._waiting.pop(0))


def on_file_open(opener: Callable[[Path], object]) -> None:
    """From now on `opener` gets each file that the desktop asks to have opened, and any that have been waiting."""
    if isinstance(application := QApplication.instance(), Application):
        application.open_files_with(opener)


def application_instance() -> QApplication:
    """The first call makes it."""
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = Application(["gongzhu", "-style", "Fusion"])
        # The theme is dark, and on Windows and macOS the title bars follow this.
        application.styleHints().setColorScheme(Qt.ColorScheme.Dark)
        # Python's own handler would wait for the next event, and at rest there is none.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        # Each call from Qt into Python waits this long for a busy worker, and a frame makes dozens.
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
    return application
