"""A match: deals played one after another, with their scores added."""

from dataclasses import dataclass

from gongzhu.rules.board import Board
from gongzhu.rules.cards import PIG
from gongzhu.rules.deal import Deal
from gongzhu.rules.options import CLASSIC, LOSING_TOTAL, SEATS, FirstLead, Length, Rules
from gongzhu.rules.scoring import side_totals, winners
from gongzhu.rules.shuffle import Hands
from gongzhu.rules.view import MatchScore


@dataclass(frozen=True)
class Match:
    """`boards` are the finished deals, in order."""

    rules: Rules = CLASSIC
    boards: tuple[Board, ...] = ()

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(board.totals[seat] for board in self.boards) for seat in SEATS)

    @property
    def score(self) -> MatchScore:
        return MatchScore(self.totals, len(self.boards))

    @property
    def is_over(self) -> bool:
        if self.rules.length is Length.TO_MINUS_1000:
            return min(side_totals(self.totals, self.rules)) <= LOSING_TOTAL
        return len(self.boards) >= int(self.rules.length.value)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.totals, self.rules)

    def next_deal(self, hands: Hands) -> Deal:
        """The next deal, with the first lead where the rules put it."""
        leader = None
        if self.rules.first_lead is FirstLead.ROTATING:
            leader = len(self.boards) % 4
        elif self.rules.first_lead is FirstLead.PIG_TAKER and self.boards:
            leader = next(seat for seat in SEATS if PIG in self.boards[-1].piles[seat])
        return Deal.start(hands, self.rules, leader)

    def after(self, board: Board) -> "Match":
        """The match with one more finished deal."""
        if self.is_over or not board.is_over:
            raise ValueError("only a finished deal can join a match, and only while the match goes on")
        return Match(self.rules, (*self.boards, board))
