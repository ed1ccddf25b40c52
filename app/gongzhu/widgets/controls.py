"""Small builders that keep dialogs short, and keep users' text from being read as markup."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QKeyCombination, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QCheckBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from gongzhu.qt.wording import without_mnemonic

STRETCH = None
Piece = QWidget | QLayout | None
Margins = tuple[int, int, int, int]
"""Left, top, right and bottom."""
NO_MARGINS, TAB_MARGINS = (0, 0, 0, 0), (0, 12, 0, 0)
B = TypeVar("B", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)
_HAS_SHEETS = sys.platform == "darwin"
_CLOSE_KEY = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_W)  # ⌘W on macOS


class Dialog(QDialog):
    """A dialog that is deleted when it closes."""

    may_be_sheet = False
    """On macOS a sheet has no title bar, so only a question with a button for every answer may be one."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def fill(self, *pieces: Piece, margins: Margins = (22, 18, 22, 18), grows: Piece = None) -> QVBoxLayout:
        self.setLayout(layout := column(*pieces, spacing=14, margins=margins, grows=grows))
        return layout

    def prefer_size(self, width: int, height: int) -> None:
        room = self.screen().availableSize()
        self.resize(min(width, room.width()), min(height, room.height() - 30))

    def open(self) -> None:
        """Qt's own makes the dialog modal to its parent alone, which macOS shows as a sheet."""
        if _HAS_SHEETS and not self.may_be_sheet:
            self.setWindowModality(Qt.WindowModality.ApplicationModal)
            self.show()
        else:
            super().open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would give Enter to the main button even while Cancel has the focus."""
        if event.keyCombination() == _CLOSE_KEY:
            self.close()
        elif not press_focused_button(self, event):
            super().keyPressEvent(event)


class Alternative(QPushButton):
    """Of those with one parent, one is down. Qt's own exclusive groups keep Tab from reaching the others."""

    def __init__(self, text: str, picked: Callable[[], object]) -> None:
        super().__init__(literal(text), autoDefault=False)
        self.setCheckable(True)
        self.clicked.connect(lambda: picked())

    def nextCheckState(self) -> None:
        for each in (self.parentWidget() or self).findChildren(Alternative):
            each.setChecked(each is self)


class ElidedLabel(QLabel):
    """One line that gives way to its neighbours, and is then cut at its end."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(role)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def press_focused_button(holder: QWidget, event: QKeyEvent) -> bool:
    """Whether the key was Enter, and meant for the button that has the focus."""
    focused = holder.focusWidget()
    if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or not isinstance(focused, QAbstractButton):
        return False
    if isinstance(focused, QCheckBox | QRadioButton) or (isinstance(focused, Alternative) and focused.isChecked()):
        return False
    if not event.isAutoRepeat():
        focused.click()
    return True


def label(text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """`role` is a name in `theme.qss`."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setObjectName(role)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(text: str, clicked: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(literal(text), autoDefault=False, default=primary)
    made.setObjectName("primary" if primary else "")
    made.clicked.connect(lambda: clicked())
    return made


def named(widget: W, name: str) -> W:
    """Give the widget the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


def frame(role: str, layout: QLayout) -> QFrame:
    """`role` is a name in a style sheet."""
    made = QFrame()
    made.setObjectName(role)
    made.setLayout(layout)
    return made


def container(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def meter(value: int, maximum: int) -> QProgressBar:
    return QProgressBar(maximum=maximum, value=min(value, maximum), textVisible=False)


def row(*pieces: Piece, spacing: int = 10, margins: Margins | None = None, grows: Piece = None) -> QHBoxLayout:
    """The piece that `grows` takes the spare room."""
    return _filled(QHBoxLayout(), pieces, spacing, margins, grows)


def column(*pieces: Piece, spacing: int = 10, margins: Margins | None = None, grows: Piece = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), pieces, spacing, margins, grows)


def action(owner: QWidget, text: str, run: Callable[[], object], keys: str = "") -> QAction:
    """Its tool tip names the first of its `keys`, which have semicolons between them."""
    made = QAction(text, owner, iconText=without_mnemonic(text), menuRole=QAction.MenuRole.NoRole)
    if keys:
        made.setShortcuts(QKeySequence.listFromString(keys))
        made.setToolTip(f"{made.iconText()} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    made.triggered.connect(lambda: run())
    return made


def literal(text: str) -> str:
    """For a button or a menu, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """A tool tip has no plain-text mode."""
    return QtGui.Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)


def _filled(layout: B, pieces: Iterable[Piece], spacing: int, margins: Margins | None, grows: Piece) -> B:
    layout.setSpacing(spacing)
    if margins is not None:
        layout.setContentsMargins(*margins)
    for piece in pieces:
        if piece is STRETCH:
            layout.addStretch()
        elif isinstance(piece, QLayout):
            layout.addLayout(piece, int(piece is grows))
        else:
            layout.addWidget(piece, int(piece is grows))
    return layout
