"""The window of a profile's statistics, mistakes, history and collection."""

from typing import Literal, cast, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.history import Filter
from gongzhu.qt.wording import level_names, preset_names
from gongzhu.rules import Deal
from gongzhu.ui.statistics.collection_page import CollectionPage
from gongzhu.ui.statistics.history_page import HistoryPage
from gongzhu.ui.statistics.mistakes_page import MistakesPage
from gongzhu.ui.statistics.statistics_page import StatisticsPage
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, ElidedLabel, button, column, named, row
from gongzhu.widgets.inputs import choice, chosen

PageName = Literal["statistics", "mistakes", "history", "collection"]


class StatisticsWindow(Dialog):
    """A page is filled when it is turned to."""

    replay_wanted = Signal(Deal)

    def __init__(self, parent: QWidget, active: ActiveProfile, page: PageName) -> None:
        super().__init__(parent, tr("Statistics and history"))
        self._active = active
        self.preset = named(choice({None: tr("All rules"), **preset_names()}), tr("Rules"))
        self.level = named(choice({None: tr("All levels"), **level_names()}), tr("Level"))
        self.statistics, self.history = StatisticsPage(active), HistoryPage(active.profile.history)
        self.mistakes = MistakesPage(active)
        self._collection = QWidget()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.statistics, tr("Statistics"))
        self.tabs.addTab(self.mistakes, tr("Mistakes"))
        self.tabs.addTab(self.history, tr("History"))
        self.tabs.addTab(self._collection, tr("Collection"))
        self.tabs.setCurrentIndex(get_args(PageName).index(page))
        name = ElidedLabel(active.profile.name, "title")
        self.fill(
            row(name, STRETCH, self.preset, self.level), self.tabs, row(STRETCH, button(tr("Close"), self.accept))
        )
        self.history.replay_wanted.connect(self.replay_wanted)
        self.finished.connect(self.mistakes.stop)
        for changed in (self.tabs.currentChanged, self.preset.currentIndexChanged, self.level.currentIndexChanged):
            changed.connect(self._load)
        self._load()
        self.tabs.setFocus()
        self.prefer_size(900, 640)

    def _load(self) -> None:
        page = self.tabs.currentWidget()
        for box in (self.preset, self.level):
            box.setVisible(page is not self._collection)
        self.mistakes.stop()
        if isinstance(page, StatisticsPage | MistakesPage | HistoryPage):
            page.load(Filter(cast(str | None, chosen(self.preset)), cast(str | None, chosen(self.level))))
        elif self._collection.layout() is None:
            self._collection.setLayout(column(CollectionPage(self._active), margins=NO_MARGINS))
