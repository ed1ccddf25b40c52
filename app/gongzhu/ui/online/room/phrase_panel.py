"""The phrases and emotes that a person can send, above the buttons beside the hand."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.protocol.room_wording import sayings
from gongzhu.protocol.rooms import EMOTES, PHRASES
from gongzhu.qt import style
from gongzhu.table.view import TableView
from gongzhu.widgets.controls import button, column, press_focused_button, row


class PhrasePanel(QFrame):
    """A popup, so a click elsewhere or Escape puts it away."""

    chosen = Signal(str)

    def __init__(self, view: TableView, active: ActiveProfile) -> None:
        super().__init__(view, Qt.WindowType.Popup)
        self.setObjectName("phrases")
        self.setAccessibleName(tr("Say"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._view = view
        self.buttons = {key: button(words, partial(self._choose, key)) for key, words in sayings().items()}
        emotes, grid = [self.buttons[key] for key in EMOTES], QGridLayout()
        grid.setSpacing(5)
        for place, key in enumerate(PHRASES):
            grid.addWidget(self.buttons[key], *divmod(place, 3))
        for each in emotes:
            each.setObjectName("emote")
        self.mute = QCheckBox(tr("Mute the others"))
        self.mute.setChecked(active.settings.mute_phrases)
        self.mute.toggled.connect(lambda is_muted: active.change(mute_phrases=is_muted))
        self.setLayout(column(row(*emotes, spacing=5), grid, self.mute, spacing=8, margins=(10, 10, 10, 10)))

    def open(self) -> None:
        layout = self._view.table_scene.layout
        unit = layout.unit
        self.setStyleSheet(
            f"#phrases {{ background: {style.PANEL}; border: 1px solid {style.GOLD} }}"
            f"QPushButton, QCheckBox {{ font-size: {round(12.5 * unit)}px }}"
            f"QPushButton {{ padding: {round(6 * unit)}px {round(9 * unit)}px }}"
            f"#emote {{ font-size: {round(22 * unit)}px; padding: {round(3 * unit)}px }}"
        )
        self.adjustSize()
        corner = self._view.mapToGlobal(layout.dock.topRight().toPoint())
        self.move(corner.x() - self.width(), corner.y() - self.height() - round(6 * unit))
        self.show()
        self.focusNextChild()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_focused_button(self, event):
            super().keyPressEvent(event)

    def _choose(self, phrase: str) -> None:
        self.hide()
        self._view.setFocus()
        self.chosen.emit(phrase)
