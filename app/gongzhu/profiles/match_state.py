"""A match in progress, with the deal on the table: all that is saved at every card."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gongzhu.base.messages import Message, UserError
from gongzhu.profiles.points import LEVEL_FACTORS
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


def new_key() -> str:
    return secrets.token_hex(12)


@dataclass(frozen=True)
class MatchState:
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
        """The number gives all four hands away, so it is kept back while the deal can still earn points."""
        return self.number if self.seen or self.deal.board.is_over else None

    @property
    def has_progress(self) -> bool:
        """Whether a new match would throw anything away."""
        return self.is_under_way or (bool(self.standing.boards) and not self.standing.is_over)

    def following(self, rules: Rules, levels: Sequence[str]) -> "MatchState":
        """The next deal of this match, or the first of a new one under `rules`."""
        return MatchState.begin(Match(rules) if self.standing.is_over else self.standing, levels)

    def again(self, levels: Sequence[str]) -> "MatchState":
        """The same hands from the start. A match keeps the result with which they were first finished."""
        deal = Deal.start(self.deal.hands, self.deal.rules, self.deal.board.leader)
        is_counted = deal.rules.length is not Length.ONE_DEAL and self.standing != self.match
        counted = self.standing.boards[-1] if is_counted else None
        return MatchState(self.match, deal, self.number, tuple(levels), seen=True, counted=counted)

    def facing(self, levels: Sequence[str]) -> "MatchState":
        weakest = (min(pair, key=LEVEL_FACTORS.__getitem__) for pair in zip(self.levels, levels, strict=True))
        return replace(self, levels=tuple(weakest if self.is_under_way else levels))

    def to_json(self) -> str:
        state = {
            "match": [to_record(whole_deal(board)) for board in self.match.boards],
            "deal": to_record(self.deal),
            "counted": None if self.counted is None else to_record(whole_deal(self.counted)),
            **{name: getattr(self, name) for name in _PLAIN_FIELDS},
        }
        return json.dumps(state, separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> "MatchState":
        """Raises `UserError`."""
        try:
            state: dict[str, Any] = json.loads(text)
            deal = from_record(state["deal"], finished=False)
            match = Match(deal.rules, tuple(from_record(record).board for record in state["match"]))
            counted = from_record(state["counted"]).board if state.get("counted") else None
            plain: dict[str, Any] = {name: state[name] for name in _PLAIN_FIELDS} | {"levels": tuple(state["levels"])}
            if len(plain["levels"]) != 3 or not set(plain["levels"]) <= set(LEVEL_FACTORS) or match.is_over:
                raise ValueError(plain["levels"])
            if not isinstance(plain["deal_key"], str):
                raise ValueError(plain["deal_key"])
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise UserError(Message("The saved game cannot be read: {cause}", cause=error)) from error
        return MatchState(match, deal, **plain, counted=counted)


_PLAIN_FIELDS = ("number", "levels", "exposing_done", "seen", "assisted", "deal_key")


def whole_deal(board: Board) -> Deal:
    """A finished board has shown every card, so it tells the hands."""
    return Deal(tuple(frozenset(board.played_by(seat)) for seat in SEATS), board)
