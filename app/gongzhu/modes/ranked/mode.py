"""Ranked deals, which a server deals and scores."""

from gongzhu.base.messages import Message, tr
from gongzhu.client.connection import ServerError
from gongzhu.client.hosting import is_own_and_stopped
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Choice, Command, Failure, Mode, TableMessage
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.modes.ranked.deals import RankedDeals
from gongzhu.modes.ranked.game import RankedDeal, RankedGame, read_ranked_deal
from gongzhu.protocol.ranked import LEVELS, RULES
from gongzhu.qt.wording import rules_name
from gongzhu.rules import Board


class RankedMode(Mode):
    game: RankedGame

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__(active)
        self._account = Account(active)
        self._deals = RankedDeals(active, self._account)
        self._client = self._account.client(self)

    def start(self) -> None:
        self._client.abort()
        self._client.ask("POST /v1/deals", read_ranked_deal, self._dealt, self._not_dealt)
        self._set_status(tr("Asking the server for a deal…"))

    def stop(self) -> None:
        self._client.abort()

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return usual_occupants(self._active.settings, self._active.profile.name, RULES, LEVELS)

    def commands(self) -> dict[str, Command]:
        return super().commands() | ({"next": Command(self.start)} if self.game.view.board.is_over else {})

    def caption(self, gathered: Board) -> list[str]:
        return [tr("Ranked  ·  {rules}", rules=rules_name(RULES))]

    def message(self, gathered: Board) -> TableMessage | None:
        """None, because the status says why the game is retrying."""
        return None

    def result_choices(self) -> list[Choice]:
        return [
            Choice(tr("Leaderboard"), "world"),
            Choice(tr("Leave ranked play"), "leave"),
            Choice(tr("Next ranked deal"), "next"),
        ]

    def _dealt(self, deal: RankedDeal) -> None:
        self._account.begin(deal.id)
        self.game, self.reward = RankedGame(self._client, deal), None
        self.game.finished.connect(self._pay)
        self.game.retry_cause_changed.connect(self._tell_retry_cause)
        self.game.lost.connect(self._fail)
        self._set_status("")
        self.started.emit()
        self._deals.collect(self._client, but=deal.id)

    def _not_dealt(self, error: ServerError) -> None:
        if not error.status and is_own_and_stopped(self._account.endpoint):
            self._fail(Message("The leaderboard is on this computer, and hosting has stopped. Open it to host again."))
        else:
            self._fail(error.message)

    def _fail(self, cause: Message) -> None:
        remedy = Choice(tr("Open the leaderboard"), "world")
        self.failed.emit(Failure(tr("No ranked play just now"), cause.translated(), remedy))

    def _pay(self) -> None:
        self.reward = self._deals.pay(self.game.confirmed.id, self.game.confirmed.board)

    def _tell_retry_cause(self) -> None:
        cause = self.game.retry_cause
        self._set_status(tr("{cause} Your deal is safe; trying again…", cause=cause) if cause else "")
