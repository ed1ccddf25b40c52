"""A card that might be played, and what is known of the trick with that card on it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from gongzhu.bots.facts import Claim, Fact
from gongzhu.bots.odds import Odds
from gongzhu.bots.position import Position
from gongzhu.rules import HEARTS, PIG, SHEEP, Card, ColourChange


class Candidate:
    def __init__(self, position: Position, card: Card) -> None:
        self.position, self.card, self.odds = position, card, Odds(position)
        self.cards = (*position.trick.cards, card)
        self.led = self.cards[0].suit
        self.is_lead = not position.trick.cards
        self.is_discard = card.suit is not self.led
        self.is_ahead = position.beats_trick(card)
        self.top, self.winner = (card, position.seat) if self.is_ahead else (position.trick.top, position.trick.winner)
        self.goes_to_partner = self.winner == position.partner
        self.held = position.held(card.suit)
        self.is_high = len(position.below(card)) > len(position.above(card))
        self.colours_have_changed = _colours_have_changed(position)
        self.penalty, self.bonus = (SHEEP, PIG) if self.colours_have_changed else (PIG, SHEEP)

    def fact(
        self,
        claim: Claim,
        prize: Card | None = None,
        *,
        others: Iterable[Card] = (),
        seats: Iterable[int] = (),
        number: int = 0,
    ) -> Fact:
        """About this card and its suit."""
        return Fact(claim, self.card, prize, tuple(others), tuple(seats), self.card.suit, number)

    @cached_property
    def takes(self) -> bool:
        """Whatever the others hold and play."""
        return self.is_ahead and self.odds.hold_none(self.position.still_to_play, self.position.above(self.card)) == 1

    @cached_property
    def chance_overtaken(self) -> Fraction:
        """That a card which is ahead forces a later seat to beat it."""
        return self.odds.must_overtake(self.card) if self.is_ahead else Fraction(0)

    @property
    def loses(self) -> bool:
        """Whatever the others hold and play."""
        return not self.is_ahead or self.chance_overtaken == 1

    @cached_property
    def later_discarders(self) -> list[int]:
        """The seats still to play that are known to be out of the suit led."""
        out = self.position.out(self.led)
        return [seat for seat in self.position.still_to_play if self.odds.hold_none([seat], out) == 1]

    def hearts_cost(self, cards: Iterable[Card]) -> int:
        return -sum(self.position.value(card) for card in cards if card in HEARTS)

    def later_holders(self, card: Card) -> list[int]:
        return [seat for seat in self.odds.holders(card) if seat in self.position.still_to_play]

    def sits_out(self, card: Card) -> bool:
        """Whether the card is exposed, and this is the first trick of its suit."""
        board = self.position.board
        return card in board.exposed and card.suit is self.led and not board.was_led(card.suit)

    def may_fall(self, card: Card) -> bool:
        """Whether a later seat may follow suit with the card, by choice."""
        return card.suit is self.led and bool(self.later_holders(card)) and not self.sits_out(card)

    def is_sure_to_hold(self, card: Card) -> bool:
        """Whether the card is on the trick, or a later seat has no other with which to follow suit."""
        if self.position.out(self.led) == [card]:
            return self.odds.hold_none(self.position.still_to_play, [card]) == 0
        return card in self.cards

    def differs_from(self, other: Card) -> bool:
        """Whether a card that is still out lies between this one and another of its suit."""
        return self.position.above(self.card) != self.position.above(other)

    def whereabouts(self, prize: Card) -> list[Fact]:
        """Nothing for a card in the player's own hand."""
        if prize in self.position.trick.cards:
            return [Fact(Claim.ON_TRICK, prize=prize)]
        if prize != self.card and self.is_sure_to_hold(prize):
            return [Fact(Claim.MUST_FALL, self.card, prize, suit=prize.suit)]
        holders = self.odds.holders(prize)
        if not holders:
            return []
        claim = (Claim.HELD_BY, Claim.HELD_BY_EITHER, Claim.HELD_BY_ANYONE)[len(holders) - 1]
        return [Fact(Claim.EXPOSED_BY if prize in self.position.board.exposed else claim, prize=prize, seats=holders)]

    def threat(self, prize: Card) -> list[Fact]:
        """Who may yet put the prize on this trick."""
        later = self.later_holders(prize)
        if 0 < len(later) < len(self.odds.holders(prize)):
            return [Fact(Claim.HELD_LATER, prize=prize, seats=tuple(later))]
        return self.whereabouts(prize)

    def winning(self) -> Fact:
        """Who is ahead before the card is played."""
        trick = self.position.trick
        claim = Claim.PARTNER_WINNING if trick.winner == self.position.partner else Claim.WINNING
        return Fact(claim, others=(trick.top,), seats=(trick.winner,))


def _colours_have_changed(position: Position) -> bool:
    """For the seat on turn."""
    scores, change = position.board.scores, position.view.rules.colour_change
    if change is ColourChange.COLLECTOR:
        return scores[position.seat].all_hearts
    return change is ColourChange.EVERYONE and any(score.all_hearts for score in scores)
