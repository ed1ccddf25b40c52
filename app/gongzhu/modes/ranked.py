"""Ranked deals at the table."""

from PySide6.QtCore import Qt, Signal

from gongzhu.base.messages import Message, tr
from gongzhu.client.connection import ServerError
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Mode, Sequel
from gongzhu.modes.ranked_game import RankedDeal, RankedGame, read_ranked_deal
from gongzhu.profiles.settings import Settings
from gongzhu.protocol.ranked import LEVEL, RULES
from gongzhu.qt.wording import rules_name
from gongzhu.rules import Board, Match
from gongzhu.table.view import TableView


class RankedMode(Mode):
    """One deal, from asking for it to being paid for it. It takes the table only once the server has answered."""

    failed = Signal(Message)
    """There is no deal, or it cannot go on."""

    game: RankedGame

    def __init__(self, active: ActiveProfile, view: TableView, account: Account) -> None:
        super().__init__(active, view)
        self._account = account
        self._client = account.client(self)
        self._client.ask("POST /v1/deals", read_ranked_deal, self._dealt, self._not_dealt)
        view.prompt.remark(tr("Asking the server for a deal…"), lasting=True)

    @property
    def standing(self) -> Match:
        board = self.game.view.board
        return Match(RULES, (board,) if board.is_over else ())

    @property
    def settings(self) -> Settings:
        settings = self._active.settings
        for seat in (1, 2, 3):
            settings = settings.with_seat(seat, settings.seats[seat].but(level=LEVEL))
        return settings

    def caption(self, gathered: Board) -> list[str]:
        return [tr("Ranked  ·  {rules}", rules=rules_name(RULES))]

    def sequels(self) -> list[Sequel]:
        return [
            (tr("Leaderboard"), "leaderboard"),
            (tr("Leave ranked play"), "unranked"),
            (tr("Next ranked deal"), "ranked"),
        ]

    def step_aside(self) -> None:
        self._client.abort()

    def _dealt(self, position: RankedDeal) -> None:
        self._account.begin(position.id)
        self.game = RankedGame(self._client, position)
        self.game.finished.connect(self._pay)
        self.game.trouble_changed.connect(self._trouble_changed)
        self.game.lost.connect(self.failed)
        self._view.prompt.remark("")
        self._view.director.shown.connect(self._tell_trouble, Qt.ConnectionType.QueuedConnection)
        self._take_table()
        self._account.collect(self._client, but=position.id)

    def _not_dealt(self, error: ServerError) -> None:
        self._view.prompt.remark("")
        self.failed.emit(error.message)

    def _pay(self) -> None:
        self.reward = self._account.pay(self.game.position.id, self.game.position.board)

    def _trouble_changed(self) -> None:
        self._view.prompt.remark("")
        self._tell_trouble()

    def _tell_trouble(self) -> None:
        if self.game.trouble is not None and self._view.director.game is self.game:
            text = tr("{cause} Your deal is safe; trying again…", cause=self.game.trouble)
            self._view.prompt.remark(text, lasting=True)
