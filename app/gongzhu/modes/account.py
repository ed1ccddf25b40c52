"""A profile's dealings with one server: who they are there, and the points that they are owed."""

from functools import partial
from http import HTTPStatus

from PySide6.QtCore import QObject

from gongzhu.base.messages import Message
from gongzhu.client.address import DEFAULT_ADDRESS
from gongzhu.client.connection import Client, ServerError
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.ranked_game import RankedDeal, read_ranked_deal
from gongzhu.profiles.match_state import MatchState, whole_deal
from gongzhu.profiles.profile import Reward
from gongzhu.profiles.settings import Membership
from gongzhu.protocol.invitations import Endpoint
from gongzhu.protocol.ranked import LEVELS, RULES
from gongzhu.rules import Board, Match


def endpoint_of(member: Membership) -> Endpoint:
    return Endpoint(member.server, member.pin, member.key)


class Account:
    """A token is only ever paired with its own server: the same pin or, where there is none, the same address.

    `server` is an endpoint, or the `id` of one that the profile has joined. Without it, it is the leaderboard's server.
    """

    def __init__(self, active: ActiveProfile, server: Endpoint | str | None = None) -> None:
        self._active = active
        if server is None:
            server = DEFAULT_ADDRESS if active.settings.server is None else active.settings.server
        if isinstance(server, str):
            joined = (each for each in map(endpoint_of, active.settings.memberships) if each.id == server)
            server = next(joined, Endpoint(server if "://" in server else ""))
        self.endpoint, self.address = server, server.address

    @property
    def membership(self) -> Membership | None:
        return next((each for each in self._active.settings.memberships if self._is_here(each)), None)

    def client(self, parent: QObject) -> Client:
        return Client(parent, self.endpoint, self.membership.token if self.membership else "")

    def join(self, name: str, token: str) -> None:
        self.adopt(Membership(server=self.address, name=name, token=token))

    def adopt(self, member: Membership) -> None:
        """Store the membership as being with this server, at its present address and with its present key."""
        moved = member.but(server=self.address, pin=self.endpoint.pin, key=self.endpoint.key)
        if moved != self.membership:
            others = (each for each in self._active.settings.memberships if each != member and not self._is_here(each))
            self._active.change(memberships=(*others, moved))

    def rename(self, name: str) -> None:
        if self.membership and self.membership.name != name:
            self._store(self.membership.but(name=name))

    def forget(self) -> None:
        self._store()

    def begin(self, deal_id: str) -> None:
        """Note the deal before it is played, so that its points are found even if the game dies as it ends."""
        if self.membership and deal_id not in self.membership.unpaid:
            self._store(self.membership.but(unpaid=(*self.membership.unpaid, deal_id)))

    def pay(self, deal_id: str, board: Board) -> Reward | None:
        """Store a finished deal. It earns nothing a second time. None if it could not be stored."""
        match_state = MatchState(Match(RULES), whole_deal(board), None, LEVELS, deal_key=f"ranked-{deal_id}")
        reward = self._active.attempt(lambda: self._active.profile.end_deal(match_state))
        if reward is not None:
            self._strike_off(deal_id)
        return reward

    def collect(self, client: Client, *, but: str = "") -> None:
        """Pay for deals that ended without the game seeing it. Call it once the server has accepted the token."""
        for deal_id in self.membership.unpaid if self.membership else ():
            if deal_id != but:
                client.ask(
                    f"GET /v1/deals/{deal_id}", read_ranked_deal, self._pay_late, partial(self._not_told, deal_id)
                )

    def _pay_late(self, position: RankedDeal) -> None:
        if position.board.is_over and (reward := self.pay(position.id, position.board)) and reward.earnings:
            self._active.noticed.emit(Message("Your last ranked deal earned {coins} coins.", coins=reward.points))
            self._active.points_changed.emit()

    def _not_told(self, deal_id: str, error: ServerError) -> None:
        if error.status == HTTPStatus.NOT_FOUND:
            self._strike_off(deal_id)

    def _strike_off(self, deal_id: str) -> None:
        if self.membership:
            self._store(self.membership.but(unpaid=tuple(each for each in self.membership.unpaid if each != deal_id)))

    def _is_here(self, member: Membership) -> bool:
        return endpoint_of(member).id == self.endpoint.id

    def _store(self, *membership: Membership) -> None:
        others = (each for each in self._active.settings.memberships if not self._is_here(each))
        self._active.change(memberships=(*others, *membership))
