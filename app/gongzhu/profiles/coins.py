"""What a finished deal earns seat 0."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from gongzhu.base.messages import Message
from gongzhu.rules import Board, places, score_piles

Level = Literal["easy", "normal", "hard", "expert"]
LEVEL_FACTORS = {"easy": 0.7, "normal": 1.0, "hard": 1.25, "expert": 1.5}
PLACE_BONUSES = (60, 30, 15, 5)
PARTNERS_PLACE_BONUSES = (45, 10)
ASSISTED_SHARE = 0.5


class Earning(Struct, frozen=True):
    text: Message
    coins: int


def opponents(board: Board, levels: Sequence[str]) -> list[str]:
    """Of the levels at seats 1 to 3, those that play against seat 0."""
    return [level for seat, level in enumerate(levels, 1) if seat not in board.rules.side_of(0)]


def earnings(board: Board, levels: Sequence[str], *, seen: bool = False, assisted: bool = False) -> list[Earning]:
    """The lines of the reckoning. Their sum is never negative."""
    if seen:
        return [Earning(Message("Practice deal"), 0)]
    place = places(board.totals, board.rules)[0]
    titles = (Message("First place"), Message("Second place"), Message("Third place"), Message("Fourth place"))
    lines = [Earning(titles[place - 1], (PARTNERS_PLACE_BONUSES if board.rules.partners else PLACE_BONUSES)[place - 1])]
    # Counted as if nothing were exposed, or no other preset would be worth playing.
    plain_score = min(board.totals[0], score_piles(board.piles, board.rules)[0].total)
    if plain_score > 0:
        title = Message("Score") if plain_score == board.totals[0] else Message("Score, without exposing")
        lines.append(Earning(title, plain_score))
    factor = fmean(LEVEL_FACTORS[level] for level in opponents(board, levels))
    if for_level := round(total(lines) * (factor - 1)):
        lines.append(Earning(Message("Strong opponents") if for_level > 0 else Message("Easy opponents"), for_level))
    if assisted:
        lines.append(Earning(Message("Undo or hints"), -int(total(lines) * (1 - ASSISTED_SHARE))))
    return lines


def total(lines: Sequence[Earning]) -> int:
    return sum(line.coins for line in lines)
