"""What the home screen and the welcome share: they lie over the whole table, and keep its keys from it."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from gongzhu.table.layout import Layout
from gongzhu.widgets.controls import press_focused_button


class Cover(QFrame):
    escaped = Signal()

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        host.installEventFilter(self)

    def fit(self, unit: float) -> None:
        """Size the contents. `unit` is a pixel of the smallest window."""

    def cover(self) -> None:
        self.setGeometry(self._host.rect())
        self.fit(Layout(self.width(), self.height()).unit)
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.cover()
        return False

    def event(self, event: QEvent) -> bool:
        """A letter or Escape would otherwise be a shortcut, and act on a table that cannot be seen."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_plain = event.modifiers() == Qt.KeyboardModifier.NoModifier
            event.setAccepted(is_plain and (event.text().isalpha() or event.key() == Qt.Key.Key_Escape))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()
        else:
            press_focused_button(self, event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes round within the cover. Qt also calls this to take the focus out of one that it is hiding."""
        if not self.isVisible():
            return super().focusNextPrevChild(forwards)
        stops = [each for each in self.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        place = next((place for place, each in enumerate(stops) if each.hasFocus()), -1)
        stops[(place + (1 if forwards else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True
