"""Exact chances for where the hidden cards lie, when every way to deal them that fits the play is equally likely."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from itertools import product

from gongzhu.bots.position import Position
from gongzhu.rules import Card, Suit

_Term = tuple[int, Collection[Card]]
"""A sign, and cards of which a seat holds none. A few terms, added up, can describe any hand that matters here."""


class Odds:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._holders = {card: frozenset(position.holders(card)) for card in position.unseen}
        self._sizes = [13 - len(position.board.played_by(seat)) for seat in position.others]
        self._all_ways = self._ways({})

    def holders(self, card: Card) -> tuple[int, ...]:
        """Fewer than `Position.holders`, as a hand that is full of cards that only it can hold has room for no more."""
        return tuple(seat for seat in self._position.holders(card) if self._ways({seat: [card]}) < self._all_ways)

    def hold_none(self, seats: Collection[int], cards: Collection[Card]) -> Fraction:
        return Fraction(self._ways(dict.fromkeys(seats, cards)), self._all_ways)

    def all_follow(self, suit: Suit) -> Fraction:
        """That every seat still to play has a card of the suit."""
        return self._each_later_seat([(1, ()), (-1, self._position.out(suit))])

    def must_overtake(self, card: Card) -> Fraction:
        """That some seat still to play has a higher card of the suit, and no lower one."""
        lower, whole_suit = self._position.below(card), self._position.out(card.suit)
        return 1 - self._each_later_seat([(1, ()), (-1, lower), (1, whole_suit)])

    def _each_later_seat(self, terms: Sequence[_Term]) -> Fraction:
        """By inclusion and exclusion."""
        seats, ways = self._position.still_to_play, 0
        for chosen in product(terms, repeat=len(seats)):
            barred = {seat: cards for seat, (_, cards) in zip(seats, chosen, strict=True)}
            ways += math.prod(sign for sign, _ in chosen) * self._ways(barred)
        return Fraction(ways, self._all_ways)

    def _ways(self, barred: Mapping[int, Collection[Card]]) -> int:
        """The ways to deal the hidden cards that give no seat a card barred to it."""
        holders = dict(self._holders)
        for seat, cards in barred.items():
            for card in cards:
                holders[card] -= {seat}
        groups = Counter(holders.values())
        if frozenset() in groups:
            return 0
        a, b, c = seats = self._position.others
        room_a, room_b, room_c = (
            size - groups[frozenset({seat})] for seat, size in zip(seats, self._sizes, strict=True)
        )
        ab, ac, bc, free = (groups[frozenset(group)] for group in ((a, b), (a, c), (b, c), seats))
        ways = 0
        for ab_to_a, ac_to_a, bc_to_b in product(range(ab + 1), range(ac + 1), range(bc + 1)):
            free_to_a, free_to_b = room_a - ab_to_a - ac_to_a, room_b - (ab - ab_to_a) - bc_to_b
            if min(free_to_a, free_to_b, room_c - (ac - ac_to_a) - (bc - bc_to_b)) >= 0:
                shared = math.comb(ab, ab_to_a) * math.comb(ac, ac_to_a) * math.comb(bc, bc_to_b)
                ways += shared * math.comb(free, free_to_a) * math.comb(free - free_to_a, free_to_b)
        return ways
