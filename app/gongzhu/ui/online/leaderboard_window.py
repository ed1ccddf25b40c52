"""The leaderboards."""

from PySide6.QtWidgets import QTabWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.client.hosting import Host
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.store import Standing
from gongzhu.qt.style import signed
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import number
from gongzhu.ui.online.standings import Standings
from gongzhu.ui.online.world import World
from gongzhu.widgets.controls import STRETCH, TAB_MARGINS, Dialog, button, column, label, row


class LocalBoard(QWidget):
    """The profiles on this computer."""

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        self._own_id = active.profile.id
        note = label(tr("Ranked by all coins ever earned, so spending them costs no place."), "muted", wrap=True)
        self._column = column(note, margins=TAB_MARGINS)
        self.setLayout(self._column)
        store = active.store
        Task(self, lambda _: store.standings(), self._show, active.report_storage)

    def _show(self, standings: list[Standing]) -> None:
        rows = [
            [
                str(each.rank),
                each.profile.name,
                number(each.coins.lifetime),
                number(each.statistics.deals),
                number(each.statistics.wins),
                signed(round(each.statistics.average_score)),
            ]
            for each in standings
        ]
        own = next((place for place, each in enumerate(standings) if each.profile.id == self._own_id), 0)
        headings = [tr("Rank"), tr("Name"), tr("Coins"), tr("Deals"), tr("Wins"), tr("Average")]
        self.standings = Standings(headings, rows, rows[own], own)
        self.table = self.standings.table
        self._column.addWidget(self.standings, 1)


class LeaderboardWindow(Dialog):
    def __init__(self, parent: QWidget, active: ActiveProfile, host: Host, *, world_first: bool = False) -> None:
        super().__init__(parent, tr("Leaderboard"))
        self.tabs = QTabWidget()
        self.local = LocalBoard(active)
        self.world = World(active, host)
        self.world.play_wanted.connect(self.accept)
        self.tabs.addTab(self.local, tr("This computer"))
        self.tabs.addTab(self.world, tr("World"))
        if world_first:
            self.tabs.setCurrentWidget(self.world)
        self.fill(row(label(tr("Leaderboard"), "title"), STRETCH, button(tr("Close"), self.accept)), self.tabs)
        if self.tabs.currentWidget() is self.local:
            self.tabs.setFocus()
        self.prefer_size(800, 660)
