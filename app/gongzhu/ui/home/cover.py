"""What the home screen, the welcome and a lobby share: they lie over the whole table, and keep its keys from it."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QRadialGradient
from PySide6.QtWidgets import QFrame, QWidget

from gongzhu.qt import style
from gongzhu.table.layout import TableLayout
from gongzhu.widgets.controls import press_focused_button


class Cover(QFrame):
    escaped = Signal()

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._beneath = [each for each in host.children() if isinstance(each, QWidget) and not isinstance(each, Cover)]
        self._host = host
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        host.installEventFilter(self)

    def fit(self, unit: float) -> None:
        """Size the contents. `unit` is a pixel of the smallest window."""

    def cover(self) -> None:
        """What is beneath is disabled, so that neither Tab nor a deal that ends can take the focus there."""
        self._fill_host()
        self.show()
        for each in self._beneath:
            each.setEnabled(False)

    def uncover(self) -> None:
        others = [each for each in self._host.findChildren(Cover) if each is not self and not each.isHidden()]
        for each in self._beneath:
            each.setEnabled(not others)
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._fill_host()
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

    def _paint_lamplight(self) -> None:
        area = QRectF(self.rect())
        lamplight = QRadialGradient(area.center().x(), 0.2 * area.height(), 0.75 * area.width())
        lamplight.setStops([(0, QColor("#1f4636")), (1, QColor(style.NIGHT))])
        with QPainter(self) as painter:
            painter.fillRect(area, lamplight)

    def _fill_host(self) -> None:
        self.setGeometry(self._host.rect())
        self.fit(TableLayout(self.width(), self.height()).unit)
