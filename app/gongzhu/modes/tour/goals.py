"""What a table of the tour asks of seat 0."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from gongzhu.base.messages import Message
from gongzhu.rules import PIG, SEATS, SHEEP, Board, Match, Rules, side_totals


class TourGoal(Protocol):
    @property
    def text(self) -> Message: ...

    @property
    def explanation(self) -> Message: ...

    def verdict(self, match: Match) -> bool | None:
        """Whether it is met, or None while the deals still to come can change that."""

    def standing(self, boards: Sequence[Board]) -> Message:
        """How it stands. The last of the boards may be unfinished."""


class AvoidPig(Struct, frozen=True):
    text: Message
    explanation = Message("The Pig is ♠Q. Do not win the trick that it falls in.")

    def verdict(self, match: Match) -> bool | None:
        return False if _has_pig(match.boards) else (match.is_over or None)

    def standing(self, boards: Sequence[Board]) -> Message:
        return Message("Pig taken") if _has_pig(boards) else Message("No Pig taken")


class Feat(NamedTuple):
    is_done_in: Callable[[Board], bool]
    explanation: Message


TAKING_SHEEP = Feat(lambda board: SHEEP in board.piles[0], Message("The Sheep is ♦J. Win the trick that it falls in."))
WINNING = Feat(lambda board: board.is_over and 0 in board.winners, Message("The highest score of a deal wins it."))


class Tally(Struct, frozen=True):
    """A feat to repeat in `needed` deals of a match of fixed length."""

    text: Message
    needed: int
    feat: Feat

    @property
    def explanation(self) -> Message:
        return self.feat.explanation

    def verdict(self, match: Match) -> bool | None:
        missing = self.needed - sum(map(self.feat.is_done_in, match.boards))
        deals_left = int(match.rules.length.value) - len(match.boards)
        return True if missing <= 0 else False if missing > deals_left else None

    def standing(self, boards: Sequence[Board]) -> Message:
        return Message("Done: {count} of {needed}", count=sum(map(self.feat.is_done_in, boards)), needed=self.needed)


class Outscore(Struct, frozen=True):
    """End the match with more than all of the `rivals` but `spared`."""

    text: Message
    rivals: tuple[int, ...] = (1, 2, 3)
    spared: int = 0
    explanation = Message("The scores of all the deals are added. A tie is not enough.")

    def verdict(self, match: Match) -> bool | None:
        return self._lead(match.boards, match.rules) > 0 if match.is_over else None

    def standing(self, boards: Sequence[Board]) -> Message:
        lead = self._lead(boards, boards[0].rules)
        if lead > 0:
            return Message("Ahead by {points}", points=lead)
        return Message("Behind by {points}", points=-lead) if lead else Message("All square")

    def _lead(self, boards: Sequence[Board], rules: Rules) -> int:
        totals = side_totals([sum(board.totals[seat] for board in boards) for seat in SEATS], rules)
        theirs = sorted((totals[seat] for seat in self.rivals if seat not in rules.side_of(0)), reverse=True)
        return totals[0] - theirs[self.spared]


def _has_pig(boards: Sequence[Board]) -> bool:
    return any(PIG in board.piles[0] for board in boards)
