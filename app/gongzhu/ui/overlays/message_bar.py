"""A mode's message and its buttons. The table makes room for them, so they never cover a card."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from gongzhu.modes.mode import TableMessage
from gongzhu.qt import style
from gongzhu.table.layout import TableLayout
from gongzhu.table.narration import announce
from gongzhu.table.view import TableView
from gongzhu.ui.overlays.chrome import Notices
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, button, column, label, press_focused_button, row

_HEIGHT = 92
"""Room for a title and two lines, so that the table keeps its size from one message to the next."""
_TONES = {"plain": style.GOLD, "right": style.GAIN, "wrong": style.LOSS}


class MessageBar(QFrame):
    chosen = Signal(str)
    """The action of the button pressed."""

    def __init__(self, view: TableView) -> None:
        super().__init__()
        self.setObjectName("message")
        self.message: TableMessage | None = None
        self.title, self.text = label(role="heading"), label(wrap=True)
        self.buttons: list[QPushButton] = []
        self._picture: CardStrip | None = None
        self._view, self._unit = view, 1.0
        self._button_row = row(spacing=8)
        words = column(STRETCH, self.title, self.text, STRETCH, spacing=1)
        self._row = row(words, self._button_row, spacing=16, grows=words)
        self.setLayout(self._row)
        self.hide()
        view.touched.connect(self._focus_main_button)

    def present(self, message: TableMessage | None) -> None:
        if message == self.message:
            return
        self.message = message
        if self.window().focusWidget() in self.buttons:
            self._view.setFocus()
        self._replace_buttons(message)
        self._replace_picture()
        self.setVisible(message is not None)
        self._view.mark(message.cards if message else ())
        if message is not None:
            self.title.setText(message.title)
            self.title.setVisible(bool(message.title))
            self.text.setText(message.text)
            self._restyle()
            announce(self, f"{message.title}\n{message.text}".strip())
            if self.window().focusWidget() is self._view:
                self._focus_main_button()
        self._view.prompt.setVisible(not self._awaits_button)

    def fit(self, room: QSize) -> None:
        """`room` is what the bar and the table share."""
        self._unit = unit = TableLayout(room.width(), room.height()).unit
        side = max(round(20 * unit), round(room.width() / 2 - 460 * unit))
        self._row.setContentsMargins(side, round(4 * unit), side, round(5 * unit))
        self.setMinimumHeight(round(_HEIGHT * unit))
        self._replace_picture()
        self._restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            event.ignore()

    @property
    def _awaits_button(self) -> bool:
        game = self._view.director.game
        has_main_button = bool(self.message and self.message.choices and self.message.has_main_choice)
        return has_main_button and (game is None or game.request is None)

    def _focus_main_button(self) -> None:
        if self._awaits_button:
            self.buttons[-1].setFocus()

    def _replace_buttons(self, message: TableMessage | None) -> None:
        for old in self.buttons:
            self._button_row.removeWidget(old)
            old.hide()
            old.deleteLater()
        choices = message.choices if message else ()
        main = choices[-1:] if message and message.has_main_choice else ()
        self.buttons = [
            button(choice.text, partial(self.chosen.emit, choice.action), primary=choice in main) for choice in choices
        ]
        for new in self.buttons:
            self._button_row.addWidget(new, alignment=Qt.AlignmentFlag.AlignVCenter)
            new.show()

    def _replace_picture(self) -> None:
        if self._picture is not None:
            self._picture.hide()
            self._picture.deleteLater()
        self._picture = None
        if self.message is not None and self.message.picture is not None:
            deck = self._view.table_scene.appearance.deck
            self._picture = CardStrip(deck, [self.message.picture], int(52 * self._unit), mini=False)
            self._row.insertWidget(0, self._picture)

    def _restyle(self) -> None:
        unit, colour = self._unit, _TONES[self.message.tone if self.message else "plain"]
        self.setStyleSheet(
            f"#message {{ background: {style.PANEL}; border-top: 2px solid {colour} }}"
            f"QLabel, QPushButton {{ font-size: {round(15 * unit)}px }}"
            f"QPushButton {{ min-height: {round(20 * unit)}px }}"
            f"#heading {{ font-size: {round(17 * unit)}px; color: {colour} }}"
        )


class TableArea(QWidget):
    """The table between the notices and the message. Together they need no more room than the table alone."""

    def __init__(self, notices: Notices, view: TableView, bar: MessageBar) -> None:
        super().__init__()
        self._notices, self._bar = notices, bar
        self.setMinimumSize(view.minimumSize())
        view.setMinimumHeight(view.minimumHeight() // 2)
        self.setLayout(column(notices, view, bar, spacing=0, margins=NO_MARGINS, grows=view))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._notices.fit(event.size())
        self._bar.fit(event.size())
