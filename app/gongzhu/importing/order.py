"""The order in which a deck's numbered pictures run, and how people write it."""

import re
from dataclasses import dataclass
from itertools import product

from gongzhu.importing.card_words import (
    ENGLISH_COURT_LETTERS,
    ENGLISH_SUIT_LETTERS,
    RANK_WORDS,
    SUIT_WORDS,
    any_of,
    plain,
)
from gongzhu.rules import Card, Suit
from gongzhu.rules.cards import ACE, KING

TWO_TO_ACE, ACE_TO_KING = tuple(range(2, ACE + 1)), (ACE, *range(2, ACE))
RANK_RUNS = (ACE_TO_KING, TWO_TO_ACE, TWO_TO_ACE[::-1], ACE_TO_KING[::-1])

_RUNS_BY_ENDS = {(run[0], run[-1]): run for run in RANK_RUNS} | {(ACE, ACE): ACE_TO_KING, (2, 2): TWO_TO_ACE}
_SUITS = SUIT_WORDS | ENGLISH_SUIT_LETTERS
_RANKS = RANK_WORDS | ENGLISH_COURT_LETTERS | {str(rank): rank for rank in range(2, KING + 2)} | {"1": ACE}
_FILLERS = ("to", "from", "the", "each", "and", "then", "up", "down", "first", "low", "by", "suit", "suits", "到", "至")
_WORD = re.compile(any_of([*_SUITS, *_RANKS, *_FILLERS, "rank", "ranks"]) + r"|[^\W_]")


@dataclass(frozen=True)
class Order:
    """`suits` or `ranks` is empty where it is not stated. `by_rank` keeps the four cards of each rank together."""

    suits: tuple[Suit, ...] = ()
    ranks: tuple[int, ...] = ()
    by_rank: bool = False

    @staticmethod
    def parse(text: str) -> "Order":
        """Such as `CDHS A-K`, `♠♥♣♦` or `clubs, diamonds, hearts, spades, from the ace`. Raises `ValueError`."""
        words = _WORD.findall(re.sub(r"aces?\W*(high|last)", "2 a", plain(text)))
        suits = tuple(_SUITS[word] for word in words if word in _SUITS)
        ranks = [_RANKS[word] for word in words if word in _RANKS]
        others = set(words).difference(_SUITS, _RANKS, _FILLERS)
        run = _RUNS_BY_ENDS.get((ranks[0], ranks[-1])) if ranks else ()
        if run is None or not (suits or run) or others - {"rank", "ranks"} or (suits and sorted(suits) != list(Suit)):
            raise ValueError(text)
        return Order(suits, run, by_rank=bool(others) and "by" in words)

    def cards(self) -> list[Card]:
        suits, ranks = self.suits or tuple(Suit), self.ranks or TWO_TO_ACE
        if self.by_rank:
            return [Card.of(suit, rank) for rank, suit in product(ranks, suits)]
        return [Card.of(suit, rank) for suit, rank in product(suits, ranks)]
