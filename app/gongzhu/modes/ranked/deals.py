"""Finished ranked deals: paying for each once."""

from functools import partial
from http import HTTPStatus

from gongzhu.base.messages import Message
from gongzhu.client.connection import Client, ServerError
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.ranked.game import RankedDeal, read_ranked_deal
from gongzhu.profiles.match_state import MatchState, whole_deal
from gongzhu.profiles.profile import Reward
from gongzhu.protocol.ranked import LEVELS, RULES
from gongzhu.rules import Board, Match


class RankedDeals:
    def __init__(self, active: ActiveProfile, account: Account) -> None:
        self._active, self._account = active, account

    def pay(self, deal_id: str, board: Board) -> Reward | None:
        """Store a finished deal. It earns nothing a second time. None if it could not be stored."""
        match_state = MatchState(Match(RULES), whole_deal(board), None, LEVELS, deal_key=f"ranked-{deal_id}")
        reward = self._active.attempt(lambda: self._active.profile.end_deal(match_state))
        if reward is not None:
            self._account.strike_off(deal_id)
        return reward

    def collect(self, client: Client, *, but: str = "") -> None:
        """Pay for deals that ended without the game seeing it. Call it once the server has accepted the token."""
        for deal_id in self._account.unpaid:
            if deal_id != but:
                client.ask(
                    f"GET /v1/deals/{deal_id}", read_ranked_deal, self._pay_late, partial(self._not_told, deal_id)
                )

    def _pay_late(self, position: RankedDeal) -> None:
        if position.board.is_over and (reward := self.pay(position.id, position.board)) and reward.earnings:
            self._active.noticed.emit(Message("Your last ranked deal earned {coins} coins.", coins=reward.coins))
            self._active.coins_changed.emit()

    def _not_told(self, deal_id: str, error: ServerError) -> None:
        if error.status == HTTPStatus.NOT_FOUND:
            self._account.strike_off(deal_id)
