"""Screens differ in scale, and a picture that was drawn for one is blurred on another."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget


def on_scale_change(widget: QWidget, redraw: Callable[[], object]) -> None:
    """Call `redraw` whenever the widget's `devicePixelRatioF` has become another."""
    _ScaleWatch(widget).changed.connect(redraw)


class _ScaleWatch(QObject):
    changed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._ratio = widget.devicePixelRatioF()
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Until it is first shown, a widget may give the scale of the primary screen and not of its own."""
        is_news = event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show)
        if is_news and isinstance(watched, QWidget) and watched.devicePixelRatioF() != self._ratio:
            self._ratio = watched.devicePixelRatioF()
            self.changed.emit()
        return False
