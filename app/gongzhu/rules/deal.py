"""A deal as an immutable value: the hands plus the cards played."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from gongzhu.base.messages import Message, UserError
from gongzhu.rules.board import Board
from gongzhu.rules.cards import EXPOSABLE, Card, NotationError, Suit
from gongzhu.rules.options import CLASSIC, SEATS, FirstLead, Rules
from gongzhu.rules.shuffle import Hands, numbered_hands
from gongzhu.rules.view import MatchScore, View

_LEADING_CARDS = {FirstLead.SPADE_SEVEN: Card.of(Suit.SPADES, 7), FirstLead.PIG_TAKER: Card.of(Suit.SPADES, 2)}


class IllegalPlayError(UserError, ValueError):
    """A well-formed play or exposure that the rules forbid."""


@dataclass(frozen=True)
class Deal:
    """`hands` are as dealt. Make one with `start` or `numbered`; every move returns a new deal."""

    hands: Hands
    board: Board

    @staticmethod
    def start(hands: Iterable[Iterable[Card]], rules: Rules = CLASSIC, leader: int | None = None) -> "Deal":
        """A deal before its first card. With no `leader`, the rules choose as for the first deal of a match."""
        dealt = _checked_hands([list(hand) for hand in hands])
        if leader is None:
            leading_card = _LEADING_CARDS.get(rules.first_lead)
            leader = next((seat for seat in SEATS if leading_card in dealt[seat]), 0)
        if type(leader) is not int or leader not in SEATS:
            raise NotationError(Message("the leader must be seat 0, 1, 2 or 3, not {leader}", leader=repr(leader)))
        return Deal(dealt, Board(rules, leader))

    @staticmethod
    def numbered(number: int, rules: Rules = CLASSIC, leader: int | None = None) -> "Deal":
        return Deal.start(numbered_hands(number), rules, leader)

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def legal(self) -> tuple[Card, ...]:
        """The cards open to the seat whose turn it is."""
        return self.view(self.board.turn).legal

    def view(self, seat: int, match: MatchScore | None = None) -> View:
        return View(self.board, seat, self.hands[seat].difference(self.board.plays), match=match)

    def holder(self, card: Card) -> int:
        """The seat that was dealt the card."""
        return next(seat for seat in SEATS if card in self.hands[seat])

    def expose(self, cards: Iterable[Card]) -> "Deal":
        """Show cards, from any hands, before the first lead. Raises `IllegalPlayError`."""
        shown = self.board.exposed.union(cards)
        for card in sorted(shown - self.board.exposed):
            if not self.rules.exposing:
                rule = Message("These rules have no exposing.")
            elif card not in EXPOSABLE:
                rule = Message("Only ♥A, the Pig, the Sheep and the Transformer can be exposed.")
            elif self.board.plays:
                rule = Message("Cards are exposed before the first lead.")
            else:
                continue
            text = Message("seat {seat} may not expose {card}. {rule}", seat=self.holder(card), card=card, rule=rule)
            raise IllegalPlayError(text)
        exposures = tuple((card, self.holder(card)) for card in sorted(shown))
        return Deal(self.hands, replace(self.board, exposures=exposures))

    def play(self, card: Card) -> "Deal":
        """The deal after the seat whose turn it is plays the card. Raises `IllegalPlayError`."""
        board = self.board
        rule = self.view(board.turn).objection(card)
        if rule is not None:
            raise IllegalPlayError(
                Message(
                    "trick {trick}: seat {seat} may not play {card}. {rule}",
                    trick=len(board.tricks) + 1,
                    seat=board.turn,
                    card=card,
                    rule=rule,
                )
            )
        return Deal(self.hands, replace(board, plays=(*board.plays, card)))

    def play_all(self, cards: Iterable[Card]) -> "Deal":
        deal = self
        for card in cards:
            deal = deal.play(card)
        return deal

    def rewound(self, ply: int) -> "Deal":
        """The deal as it stood after `ply` cards."""
        return Deal(self.hands, replace(self.board, plays=self.board.plays[:ply]))


def _checked_hands(hands: list[list[Card]]) -> Hands:
    if len(hands) != 4:
        raise NotationError(Message("a deal has 4 hands, not {count}", count=len(hands)))
    for seat, hand in enumerate(hands):
        if len(hand) != 13:
            raise NotationError(Message("seat {seat} has {count} cards, not 13", seat=seat, count=len(hand)))
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise NotationError(Message("{card} is dealt more than once", card=card))
    return tuple(frozenset(hand) for hand in hands)
