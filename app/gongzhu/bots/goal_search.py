"""An exact search of a deal's last tricks, all hands seen, with seat 0 after a goal and the other three against it."""

from collections.abc import Iterable
from dataclasses import dataclass

from gongzhu.bots.normal import NormalPlayer
from gongzhu.rules import DECK, Board, Card, Deal, Suit


@dataclass(frozen=True)
class CardGoal:
    """That `seat` takes all of `takes` and none of `avoids`, or with `prevent`, that it fails to."""

    takes: frozenset[Card] = frozenset()
    avoids: frozenset[Card] = frozenset()
    seat: int = 0
    prevent: bool = False

    @property
    def cards(self) -> frozenset[Card]:
        return self.takes | self.avoids

    def outcome(self, board: Board) -> bool | None:
        """Whether the goal has been reached, or None until the tricks taken decide it."""
        own, gone = frozenset(board.piles[self.seat]), frozenset[Card]().union(*board.piles)
        if own & self.avoids or (gone - own) & self.takes:
            return self.prevent
        return not self.prevent if gone >= self.cards else None


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


_SUITS = tuple(_bits(card for card in DECK if card.suit is suit) for suit in Suit)


class GoalSearch:
    """For one deal in which nothing is exposed. Sets of cards are bits of an integer.

    A position's value is the chance that seat 0 reaches the goal by picking cards at random, against the defence that
    leaves it the least. That is above zero exactly when right play beats any defence, and the smaller it is, the
    more ways there are to go wrong.
    """

    def __init__(self, deal: Deal, goal: CardGoal) -> None:
        self._hands = [_bits(hand) for hand in deal.hands]
        self._goal = goal
        self._takes, self._avoids = _bits(goal.takes), _bits(goal.avoids)
        self._between_tricks: dict[tuple[int, int], float] = {}

    def chances(self, deal: Deal) -> dict[Card, float]:
        """The value of each legal card. The goal must still be undecided."""
        board = deal.board
        left, trick = _bits(DECK) - _bits(board.plays), board.trick
        return {card: self._value(left - (1 << card), trick.leader, (*trick.cards, card)) for card in deal.legal}

    def winning_cards(self, deal: Deal) -> list[Card]:
        return [card for card, chance in self.chances(deal).items() if chance]

    def first_slip(self, lost: Deal, start: int) -> int:
        """The ply, from `start` on, of the card with which seat 0 gave up a goal that was still in reach."""
        plays = lost.board.plays
        own = (ply for ply in range(start, len(plays)) if lost.holder(plays[ply]) == 0)
        return next(ply for ply in own if plays[ply] not in self.winning_cards(lost.rewound(ply)))

    def best_defence(self, deal: Deal) -> Card:
        """A card that defeats the goal if any does, and else one that leaves the most room for error."""
        chances = self.chances(deal)
        natural = NormalPlayer().play(deal.view(deal.board.turn))
        return min(chances, key=lambda card: (chances[card], card != natural))

    def _value(self, left: int, leader: int, trick: tuple[int, ...]) -> float:
        if len(trick) == 4:
            return self._value_once_taken(left, leader, trick)
        seat = (leader + len(trick)) % 4
        hand = self._hands[seat] & left
        legal = (hand & _SUITS[trick[0] // 13] if trick else 0) or hand
        in_play = left
        for card in trick:
            in_play |= 1 << card
        cards = _distinct(legal, in_play, self._takes | self._avoids)
        if seat == 0:
            return sum(self._value(left - (1 << card), leader, (*trick, card)) for card in cards) / len(cards)
        least = 1.0
        for card in cards:
            least = min(least, self._value(left - (1 << card), leader, (*trick, card)))
            if not least:
                break
        return least

    def _value_once_taken(self, left: int, leader: int, trick: tuple[int, ...]) -> float:
        taken = 1 << trick[0] | 1 << trick[1] | 1 << trick[2] | 1 << trick[3]
        winner = (leader + trick.index((taken & _SUITS[trick[0] // 13]).bit_length() - 1)) % 4
        if taken & (self._avoids if winner == self._goal.seat else self._takes):
            return float(self._goal.prevent)
        if not left & (self._takes | self._avoids):
            return float(not self._goal.prevent)
        if (left, winner) not in self._between_tricks:
            self._between_tricks[left, winner] = self._value(left, winner, ())
        return self._between_tricks[left, winner]


def _distinct(legal: int, in_play: int, wanted: int) -> list[int]:
    """One of each run of cards that neither a trick nor the goal can tell apart."""
    cards, rest = [], legal
    while rest:
        card = rest.bit_length() - 1
        rest -= 1 << card
        below = (in_play & _SUITS[card // 13] & (1 << card) - 1).bit_length() - 1
        if below < 0 or not legal >> below & 1 or wanted >> below & 1 != wanted >> card & 1:
            cards.append(card)
    return cards
