"""One seat's knowledge of a deal, and which of its cards may be played."""

from dataclasses import dataclass, field
from functools import cached_property

from gongzhu.base.messages import Message
from gongzhu.rules.board import Board
from gongzhu.rules.cards import DECK, EXPOSABLE, Card
from gongzhu.rules.options import Rules


@dataclass(frozen=True)
class MatchScore:
    """Where a match stood before the deal in hand."""

    totals: tuple[int, ...]
    deals_played: int


@dataclass(frozen=True)
class View:
    """The board and one hand. It holds no way to reach another hand."""

    board: Board
    seat: int
    hand: frozenset[Card]
    match: MatchScore | None = field(default=None, kw_only=True)
    """Without it, a computer player plays for the deal alone."""

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @cached_property
    def legal(self) -> tuple[Card, ...]:
        """The cards that may be played now, in order; none when it is another seat's turn."""
        hand, led = sorted(self.hand), self.board.trick.suit
        following = [card for card in hand if card.suit is led]
        return tuple(card for card in following or hand if self.objection(card) is None)

    @property
    def exposable(self) -> tuple[Card, ...]:
        """The cards that this seat may expose before the first lead."""
        return tuple(sorted(self.hand & EXPOSABLE)) if self.rules.exposing and not self.board.plays else ()

    @property
    def unseen(self) -> frozenset[Card]:
        """The cards in the other three hands, exposed ones included."""
        return frozenset(DECK).difference(self.hand, self.board.plays)

    def objection(self, card: Card) -> Message | None:
        """The rule that playing the card now would break, if any."""
        board = self.board
        if card not in self.hand:
            if card in board.plays:
                return Message("That card has already been played.")
            return Message("A player can only play a card from their own hand.")
        if board.turn != self.seat:
            return Message("It is another player's turn.")
        led = board.trick.suit
        if led is not None and card.suit is not led:
            if any(held.suit is led for held in self.hand):
                return Message("Follow suit: {suit} were led.", suit=led.title)
            return None
        if card in board.exposed and not board.was_led(card.suit) and sum(c.suit is card.suit for c in self.hand) > 1:
            return Message("An exposed card must sit out the first trick of {suit}.", suit=card.suit.title)
        return None
