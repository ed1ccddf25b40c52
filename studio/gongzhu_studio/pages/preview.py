"""The skin as players will meet it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.occupants import usual_occupants
from gongzhu.profiles.settings import Settings
from gongzhu.rules import CLASSIC, Deal, random_deal_number
from gongzhu.table.view import TableView
from gongzhu.widgets.appearance import appearance_of, set_motion
from gongzhu.widgets.controls import NO_MARGINS, column, row
from gongzhu_studio import widgets
from gongzhu_studio.card_views import CardGrid, Comparison, suits_across
from gongzhu_studio.model.document import Document
from gongzhu_studio.part_gallery import EditedCatalogue

_BETWEEN_DEALS_MS = 4000


class PreviewPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        hint = tr("Double-click a card to see it large. At the live table, you can play the cards yourself.")
        super().__init__(document, hint)
        self.all_cards = CardGrid(suits_across())
        self.card, self.hand = Comparison(hand=False), Comparison(hand=True)
        self.table = LiveTable(document)
        self.low = QCheckBox(tr("Low resolution"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.all_cards, tr("All 53"))
        self.tabs.addTab(self.card, tr("One card"))
        self.tabs.addTab(self.hand, tr("A hand, at real size"))
        self.tabs.addTab(self.table, tr("Live table"))
        self.tabs.setCornerWidget(widgets.panel("", row(self.low), 10, 2))
        self.fill(column(self.tabs))
        self.low.toggled.connect(self.refresh)
        self.tabs.currentChanged.connect(self.refresh)
        self.all_cards.activated.connect(lambda: self.tabs.setCurrentWidget(self.card))

    def refresh(self) -> None:
        self.all_cards.low_resolution = self.table.low_resolution = self.low.isChecked()
        self.low.setEnabled(self.tabs.currentWidget() in (self.all_cards, self.table))
        self.card.face = self.hand.face = self.all_cards.face
        for view in (self.all_cards, self.card, self.hand):
            view.present(self.document.resolved)
        if self.table.isVisible():
            self.table.refresh()


class LiveTable(QWidget):
    """The game's own table, which deals whenever it comes into view."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.low_resolution = False
        self.view: TableView | None = None
        self._document = document
        self._next_deal = QTimer(self, singleShot=True, interval=_BETWEEN_DEALS_MS)
        self._next_deal.timeout.connect(self._deal)
        self._layout = column(margins=NO_MARGINS)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        resolved = self._document.resolved
        settings = Settings(mix=resolved.skin.mix, low_resolution=self.low_resolution)
        catalogue = EditedCatalogue(self._document.catalogue, resolved)
        occupants = usual_occupants(settings, tr("Player"), CLASSIC)
        appearance = appearance_of(settings, occupants, catalogue, self._document.report)
        if self.view is None:
            self.view = TableView(appearance)
            self.view.setMinimumSize(0, 0)
            self.view.director.deal_ended.connect(self._next_deal.start)
            self._layout.addWidget(self.view)
            self.view.show()
        self.view.wear(appearance)
        set_motion(self.view, settings, catalogue, self._document.report)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self._next_deal.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._next_deal.stop()
        if self.view is not None:
            self.view.stop()

    def _deal(self) -> None:
        self._next_deal.setInterval(_BETWEEN_DEALS_MS)
        if self.view is not None:
            levels = (None, *(seat.level for seat in Settings().seats[1:]))
            self.view.director.start(LocalGame(Deal.numbered(random_deal_number()), levels))
