"""A room's finished deals: fetching them, and paying for each once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gongzhu.base.messages import Message, UserError
from gongzhu.client.connection import Client, Failed, ServerError
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.game import board_seen_from, seen_from
from gongzhu.modes.room.seats import StoredSeat
from gongzhu.profiles.coins import Earning
from gongzhu.profiles.match_state import MatchState, whole_deal
from gongzhu.profiles.profile import Reward
from gongzhu.protocol.rooms import FinishedDeal
from gongzhu.rules import Board, Match, from_record

_LEVEL_OF_A_PERSON = "normal"
_LONGEST_MATCH = 1000


@dataclass(frozen=True)
class EndedDeal:
    """As the person saw it, from seat 0. `levels` are of seats 1 to 3."""

    id: str
    number: int
    first_of_match: int
    board: Board
    levels: tuple[str, ...]
    own_plays: int


def read_ended_deal(answer: bytes) -> EndedDeal:
    deal = FinishedDeal.model_validate_json(answer)
    if len(deal.levels) != 4 or not 0 <= deal.number - deal.first_of_match < _LONGEST_MATCH:
        raise ValueError("no match has such a deal")
    try:
        board = board_seen_from(deal.seat, from_record(deal.record).board)
    except UserError as error:
        raise ValueError("the record breaks the rules") from error
    levels = tuple(level or _LEVEL_OF_A_PERSON for level in seen_from(deal.seat, deal.levels)[1:])
    return EndedDeal(deal.id, deal.number, deal.first_of_match, board, levels, deal.own_plays[deal.seat])


class RoomDeals:
    def __init__(self, active: ActiveProfile, seat: StoredSeat, client: Client) -> None:
        self._active, self._seat, self._client = active, seat, client
        self._known: dict[int, EndedDeal] = {}

    def has(self, number: int) -> bool:
        """Whether the deal has been fetched, with those before it in its match."""
        return self._first_missing(number) is None

    def fetch(self, number: int, done: Callable[[], object], failed: Failed) -> None:
        if (missing := self._first_missing(number)) is None:
            done()
            return

        def keep(deal: EndedDeal) -> None:
            self._known[missing] = deal
            self.fetch(number, done, failed)

        self._client.ask(f"GET /v1/rooms/{self._seat.code}/deals/{missing}", read_ended_deal, keep, failed)

    def forget(self) -> None:
        """A deal that is played again from a backup may end differently."""
        self._known.clear()

    def boards(self, last: int) -> tuple[Board, ...]:
        """Of the match, up to the deal `last`, which must have been fetched."""
        return tuple(self._known[number].board for number in range(self._known[last].first_of_match, last + 1))

    def pay(self, number: int) -> Reward | None:
        """Store a fetched deal. It earns nothing a second time. None if it could not be stored."""
        deal, boards, profile = self._known[number], self.boards(number), self._active.profile
        key, match = f"room-{deal.id}", Match(deal.board.rules, boards[:-1])

        def store() -> Reward:
            if not deal.own_plays:
                return Reward((Earning(Message("A computer played this deal for you"), 0),))
            if profile.history.has(key):
                return Reward((Earning(Message("This deal’s coins are already yours"), 0),))
            return profile.end_deal(MatchState(match, whole_deal(deal.board), None, deal.levels, deal_key=key))

        if (reward := self._active.attempt(store)) is not None:
            self._seat.strike_off(number)
        return reward

    def collect(self, numbers: Iterable[int], done: Callable[[], object] = lambda: None) -> None:
        """Pay for those of the deals that ended without the game seeing it. `done` follows if none is left owing."""
        if not (numbers := list(numbers)):
            done()
            return
        number, *rest = numbers

        def pay_late() -> None:
            if (reward := self.pay(number)) is None:
                return
            if reward.coins:
                self._active.noticed.emit(Message("A deal with friends earned {coins} coins.", coins=reward.coins))
                self._active.coins_changed.emit()
            self.collect(rest, done)

        def not_told(error: ServerError) -> None:
            if error.is_final:
                self.collect(rest, done)

        self.fetch(number, pay_late, not_told)

    def _first_missing(self, number: int) -> int | None:
        first = self._known[number].first_of_match if number in self._known else number
        return next((each for each in range(first, number + 1) if each not in self._known), None)
