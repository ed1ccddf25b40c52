"""The first launch asks for a name, and whether to teach or to deal."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.rules import PIG, SHEEP, TRANSFORMER
from gongzhu.skins.library.deck import Deck
from gongzhu.ui.home.cover import Cover
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import STRETCH, button, column, frame, label, named, row


class Welcome(Cover):
    """An empty name leaves the profile the one that it has."""

    lessons_wanted = Signal()
    deal_wanted = Signal()

    def __init__(self, host: QWidget, active: ActiveProfile) -> None:
        super().__init__(host)
        self.setObjectName("scrim")
        self._active = active
        self.name = named(QLineEdit(placeholderText=active.profile.name), tr("What is your name?"))
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problem = label(role="error", wrap=True, centred=True)
        self.teach = button(tr("Teach me"), lambda: self._answer(self.lessons_wanted.emit), primary=True)
        self.deal = button(tr("Deal", sense="the cards, now"), lambda: self._answer(self.deal_wanted.emit))
        self.name.returnPressed.connect(self.teach.click)
        self.escaped.connect(self.deal.click)
        self.setFocusProxy(self.name)
        self.setLayout(column(STRETCH, row(STRETCH, self._sheet(), STRETCH), STRETCH))

    def _sheet(self) -> QWidget:
        active = self._active
        cards = CardStrip(Deck.of(active.settings.mix, active.catalogue, active.report), (SHEEP, PIG, TRANSFORMER), 104)
        layout = column(
            label(tr("Welcome to Gong Zhu"), "title", centred=True),
            label(tr("Dodge the Pig, catch the Sheep"), "muted", centred=True),
            row(STRETCH, cards, STRETCH),
            label(tr("What is your name?"), "strong", centred=True),
            self.name,
            self.problem,
            row(
                column(self.teach, label(tr("Eight short lessons"), "muted", centred=True), spacing=4),
                column(self.deal, label(tr("I know the game"), "muted", centred=True), spacing=4),
                spacing=14,
            ),
            spacing=8,
            margins=(40, 24, 40, 22),
        )
        sheet = frame("sheet", layout)
        sheet.setFixedWidth(460)
        sheet.setStyleSheet("QLineEdit, QPushButton { font-size: 17px } QPushButton { min-height: 28px }")
        return sheet

    def _answer(self, then: Callable[[], object]) -> None:
        active, name = self._active, self.name.text().strip()
        try:
            if name:
                active.attempt(lambda: active.store.rename(active.profile, name))
        except UserError as error:
            self.problem.setText(error.message.translated())
            self.name.setFocus()
            return
        active.change(welcomed=True)
        then()
