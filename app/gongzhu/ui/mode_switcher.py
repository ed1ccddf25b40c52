"""Which play has the table. The local game waits, untouched, while ranked deals are played."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import Message, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local import LocalMode
from gongzhu.modes.mode import Mode
from gongzhu.table.view import TableView
from gongzhu.widgets.questions import Question

if TYPE_CHECKING:
    from gongzhu.ui.main_window import MainWindow


class ModeSwitcher(QObject):
    started = Signal()
    """Another deal is on the table."""

    def __init__(self, window: "MainWindow", active: ActiveProfile, view: TableView) -> None:
        super().__init__(window)
        self.local = LocalMode(active, view)
        self.current: Mode = self.local
        self._coming: Mode | None = None
        self._window, self._active, self._view = window, active, view
        self.local.started.connect(lambda: self._seat(self.local))

    @property
    def is_local(self) -> bool:
        return self.current is self.local

    def play_local(self) -> None:
        if not self.is_local:
            self.local.resume()
            self._active.points_changed.emit()  # a deal is paid for before its result shows

    def play_ranked(self) -> None:
        """Ask the server for a deal. A player who has not joined one is shown how."""
        from gongzhu.modes.account import Account
        from gongzhu.modes.ranked import RankedMode
        from gongzhu.ui.online.naming import NameQuestion

        account = Account(self._active)
        if not account.address:
            self.show_world()
        elif account.membership is None:
            question = NameQuestion(self._window, account, self._active.profile.name)
            question.accepted.connect(self.play_ranked)
            question.open()
        else:
            self._stop_asking()
            self._coming = ranked = RankedMode(self._active, self._view, account)
            ranked.started.connect(lambda: self._seat(ranked))
            ranked.failed.connect(lambda cause: self._ranked_failed(ranked, cause))

    def show_world(self) -> None:
        from gongzhu.ui.online.leaderboard_window import LeaderboardWindow

        LeaderboardWindow(self._window, self._active, world_first=True).open()

    def close(self) -> None:
        self._stop_asking()
        self.current.step_aside()
        self.local.close()

    def _seat(self, play: Mode) -> None:
        if play is self._coming:
            self._coming = None
        self._stop_asking()
        before, self.current = self.current, play
        if before is not play:
            self._retire(before)
        self.started.emit()

    def _ranked_failed(self, ranked: Mode, cause: Message) -> None:
        if ranked is self.current:
            self.play_local()
        self._stop_asking()
        title = tr("No ranked play just now")
        question = Question(self._window, title, cause.translated(), tr("Open the leaderboard"), tr("Close"))
        question.accepted.connect(self.show_world)
        question.open()

    def _stop_asking(self) -> None:
        if self._coming is not None:
            self._retire(self._coming)
            self._coming = None

    def _retire(self, play: Mode) -> None:
        play.step_aside()
        if play is not self.local:
            play.deleteLater()
