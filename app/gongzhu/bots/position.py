"""Facts that a player can work out from a view, by counting cards."""

import math
from collections.abc import Iterable
from functools import cached_property

from gongzhu.rules import DECK, HEARTS, SEATS, Card, Suit, View, card_value

_HEARTS_THAT_THREATEN = 6


class Position:
    """A view on its seat's turn."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = view.board
        self.trick = view.board.trick
        self.seat = view.seat
        self.unseen = view.unseen
        self.partner = (view.seat + 2) % 4 if view.rules.partners else None
        self.others = tuple((view.seat + step) % 4 for step in (1, 2, 3))
        self.still_to_play = self.others[: 3 - len(self.trick.cards)]
        self._voids = [view.board.voids(seat) for seat in SEATS]
        self._shown_by = dict(view.board.exposures)
        for card, seat in view.board.exposures:
            first = next((trick for trick in (*view.board.tricks, self.trick) if trick.suit is card.suit), None)
            if first and card in first.cards:  # which is allowed only of a seat's last card in the suit
                self._voids[seat] |= {card.suit}

    def held(self, suit: Suit) -> list[Card]:
        """This seat's cards of the suit, lowest first."""
        return sorted(card for card in self.view.hand if card.suit is suit)

    def out(self, suit: Suit) -> list[Card]:
        """The other seats' cards of the suit, lowest first."""
        return self._out[suit]

    def above(self, card: Card) -> list[Card]:
        """The other seats' cards that beat this one."""
        return [other for other in self.out(card.suit) if other > card]

    def below(self, card: Card) -> list[Card]:
        return [other for other in self.out(card.suit) if other < card]

    def holders(self, card: Card) -> tuple[int, ...]:
        """The other seats that may hold the card."""
        if card not in self.unseen:
            return ()
        if card in self._shown_by:
            return (self._shown_by[card],)
        return tuple(seat for seat in self.others if card.suit not in self._voids[seat])

    def chance_holds(self, seat: int, card: Card) -> float:
        holders = self.holders(card)
        return 1 / len(holders) if seat in holders else 0.0

    def chance_holds_none(self, seat: int, cards: Iterable[Card]) -> float:
        """A rough chance, which takes the cards to lie independently."""
        return math.prod(1 - self.chance_holds(seat, card) for card in cards)

    def value(self, card: Card) -> int:
        return card_value(card, self.view.rules, self.board.exposed)

    def is_ours(self, seat: int) -> bool:
        return seat in (self.seat, self.partner)

    def beats_trick(self, card: Card) -> bool:
        """Whether the card would be winning once played."""
        return not self.trick.cards or (card.suit is self.trick.suit and card > self.trick.top)

    def stops_all_hearts(self, card: Card) -> bool:
        """Whether an opponent is well on the way to All Hearts, and the card makes sure that another takes a heart."""
        if not self.all_hearts_threatens or HEARTS.isdisjoint((*self.trick.cards, card)):
            return False
        top, winner = (card, self.seat) if self.beats_trick(card) else (self.trick.top, self.trick.winner)
        may_overtake = self.collector in self.still_to_play and any(
            self.collector in self.holders(higher) for higher in self.above(top)
        )
        return winner != self.collector and not may_overtake

    @property
    def all_hearts_threatens(self) -> bool:
        is_opponent = self.collector is not None and not self.is_ours(self.collector)
        return is_opponent and self.hearts_taken >= _HEARTS_THAT_THREATEN

    @cached_property
    def equals(self) -> list[list[Card]]:
        """The legal cards, in runs between which no play or score can tell. Each run is lowest first."""
        runs: list[list[Card]] = []
        for card in self.view.legal:
            if runs and self._are_equal(runs[-1][-1], card):
                runs[-1].append(card)
            else:
                runs.append([card])
        return runs

    def _are_equal(self, low: Card, high: Card) -> bool:
        if low.suit is not high.suit or self.value(low) != self.value(high):
            return False
        between = set(DECK[low + 1 : high]) - set(self.view.legal)
        return between.isdisjoint((*self.unseen, *self.view.hand, *self.trick.cards))

    @cached_property
    def collector(self) -> int | None:
        """The seat that has taken every heart so far, if there is one and hearts remain."""
        takers = [seat for seat in SEATS if not HEARTS.isdisjoint(self.board.piles[seat])]
        return takers[0] if len(takers) == 1 and self.hearts_taken < len(HEARTS) else None

    @cached_property
    def hearts_taken(self) -> int:
        return len(HEARTS - self.board.still_out)

    @cached_property
    def _out(self) -> list[list[Card]]:
        return [sorted(card for card in self.unseen if card.suit is suit) for suit in Suit]
