"""A match in progress, with the deal on the table: all that is saved at every card."""

import secrets
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field, structs

from gongzhu.base.messages import Message, UserError
from gongzhu.profiles.coins import LEVEL_FACTORS, Level
from gongzhu.rules import (
    SEATS,
    Board,
    Deal,
    Length,
    Match,
    Rules,
    from_record,
    numbered_hands,
    random_deal_number,
    to_record,
)
from gongzhu.skins.parts.data import Data, DataError


def new_key() -> str:
    return secrets.token_hex(12)


class MatchState(Struct, frozen=True):
    """`match` holds the deals before this one."""

    match: Match
    deal: Deal
    number: int | None
    levels: tuple[str, ...]
    """For seats 1 to 3, the weakest level that each has had in this deal."""
    exposing_done: bool = False
    seen: bool = False
    """The player may have known the hands, so the deal earns nothing."""
    assisted: bool = False
    deal_key: str = field(default_factory=new_key)
    counted: Board | None = None
    """If this replays a finished deal of a match: how it first ended, which is what the match keeps."""
    match_has_practice: bool = False
    """A deal of `match`, or the `counted` one, was played with its hands known."""

    @staticmethod
    def begin(match: Match, levels: Sequence[str], number: int | None = None) -> "MatchState":
        """The match's next deal: a random one, or the one with a number."""
        dealt = random_deal_number() if number is None else number
        return MatchState(match, match.next_deal(numbered_hands(dealt)), dealt, tuple(levels), seen=number is not None)

    @staticmethod
    def practice(deal: Deal, levels: Sequence[str]) -> "MatchState":
        """Play on from a position in a past deal."""
        return MatchState(Match(deal.rules), deal, None, tuple(levels), exposing_done=True, seen=True)

    @property
    def standing(self) -> Match:
        """The match, with this deal too once it has been finished."""
        if self.counted is not None:
            return self.match.after(self.counted)
        return self.match.after(self.deal.board) if self.deal.board.is_over else self.match

    @property
    def is_under_way(self) -> bool:
        """Whether leaving now would abandon the deal."""
        return (self.assisted or bool(self.deal.board.played_by(0))) and not self.deal.board.is_over

    @property
    def known_number(self) -> int | None:
        """The number gives all four hands away, so it is kept back while the deal can still earn coins."""
        return self.number if self.seen or self.deal.board.is_over else None

    @property
    def has_progress(self) -> bool:
        """Whether a new match would throw anything away."""
        return self.is_under_way or (bool(self.standing.boards) and not self.standing.is_over)

    def following(self, rules: Rules, levels: Sequence[str]) -> "MatchState":
        """The next deal of this match, or the first of a new one under `rules`."""
        if self.standing.is_over:
            return MatchState.begin(Match(rules), levels)
        return structs.replace(MatchState.begin(self.standing, levels), match_has_practice=self._standing_has_practice)

    @property
    def _standing_has_practice(self) -> bool:
        return self.match_has_practice or (self.seen and self.counted is None and self.deal.board.is_over)

    def again(self, levels: Sequence[str]) -> "MatchState":
        """The same hands from the start. A match keeps the result with which they were first finished."""
        deal = Deal.start(self.deal.hands, self.deal.rules, self.deal.board.leader)
        is_counted = deal.rules.length is not Length.ONE_DEAL and self.standing != self.match
        counted = self.standing.boards[-1] if is_counted else None
        replay = MatchState(self.match, deal, self.number, tuple(levels), seen=True, counted=counted)
        return structs.replace(replay, match_has_practice=self._standing_has_practice)

    def facing(self, levels: Sequence[str]) -> "MatchState":
        weakest = (min(pair, key=LEVEL_FACTORS.__getitem__) for pair in zip(self.levels, levels, strict=True))
        return structs.replace(self, levels=tuple(weakest if self.is_under_way else levels))

    def to_json(self) -> str:
        records = {
            "match": [to_record(whole_deal(board)) for board in self.match.boards],
            "deal": to_record(self.deal),
            "counted": self.counted and to_record(whole_deal(self.counted)),
        }
        return _Saved.parse(structs.asdict(self) | records).to_json()

    @staticmethod
    def from_json(text: str) -> "MatchState":
        """Raises `UserError`."""
        try:
            saved = _Saved.from_json(text)
            deal = from_record(saved.deal, finished=False)
            match = Match(deal.rules, tuple(from_record(record).board for record in saved.match))
            counted = from_record(saved.counted).board if saved.counted else None
            if match.is_over:
                raise UserError(Message("its match is already over"))
        except (DataError, UserError) as error:
            raise UserError(Message("The saved game cannot be read: {cause}", cause=error.message)) from error
        fields = saved.fields()
        fields.update(match=match, deal=deal, counted=counted)
        return MatchState(**fields)


class _Saved(Data):
    """A `MatchState`, with records for its deals."""

    match: list[dict[str, Any]]
    deal: dict[str, Any]
    number: int | None
    levels: tuple[Level, Level, Level]
    exposing_done: bool
    seen: bool
    assisted: bool
    deal_key: str
    counted: dict[str, Any] | None = None
    match_has_practice: bool = False


def whole_deal(board: Board) -> Deal:
    """A finished board has shown every card, so it tells the hands."""
    return Deal(tuple(frozenset(board.played_by(seat)) for seat in SEATS), board)
