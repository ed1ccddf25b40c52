"""Why a card is worth exposing, or better hidden."""

from gongzhu.bots.facts import Claim, Fact
from gongzhu.bots.position import Position
from gongzhu.rules import ACE_OF_HEARTS, PIG, SHEEP, Card

_GUARDED, _UNGUARDED = 4, 3
"""Cards in the suit: at least, and at most."""
_LOW_RANK, _HIGH_RANK = 7, 10


def for_exposing(position: Position, card: Card) -> Fact:
    held, above, doubled = position.held(card.suit), tuple(position.above(card)), 2 * abs(position.value(card))
    if card == ACE_OF_HEARTS:
        return _for_exposing_the_ace(held)
    if card == SHEEP and not above:
        return Fact(Claim.EXPOSE_UNBEATABLE, prize=card)
    if card == SHEEP:
        return Fact(Claim.EXPOSE_SHEEP, prize=card, others=above, number=len(held))
    if len(held) >= _GUARDED:
        return Fact(Claim.EXPOSE_GUARDED, prize=card, suit=card.suit, number=len(held))
    if card == PIG:
        return Fact(Claim.EXPOSE_PIG, prize=card, number=doubled)
    return Fact(Claim.EXPOSE_TRANSFORMER, prize=card, others=above)


def for_hiding(position: Position, card: Card) -> Fact:
    held, above, doubled = position.held(card.suit), tuple(position.above(card)), 2 * abs(position.value(card))
    if card == ACE_OF_HEARTS:
        return Fact(Claim.HIDE_ACE)
    if card == SHEEP:
        return Fact(Claim.HIDE_SHEEP if above else Claim.HIDE_TO_SURPRISE, prize=card, others=above, number=doubled)
    if len(held) <= _UNGUARDED:
        return Fact(Claim.HIDE_UNGUARDED, prize=card, suit=card.suit, number=len(held))
    return Fact(Claim.HIDE_PIG, prize=card, number=doubled) if card == PIG else Fact(Claim.HIDE_TRANSFORMER, prize=card)


def _for_exposing_the_ace(hearts: list[Card]) -> Fact:
    low, high = [c for c in hearts if c.rank <= _LOW_RANK], [c for c in hearts if c.rank >= _HIGH_RANK]
    if len(high) >= 4:
        return Fact(Claim.EXPOSE_FOR_ALL_HEARTS, number=len(high))
    if low:
        return Fact(Claim.EXPOSE_HEARTS, others=tuple(low[:3]))
    return Fact(Claim.EXPOSE_ACE, number=13 - len(hearts))
