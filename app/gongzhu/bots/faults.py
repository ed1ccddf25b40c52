"""What is wrong with a card, for a review."""

from collections.abc import Iterator

from gongzhu.bots.candidate import Candidate
from gongzhu.bots.facts import Claim, Fact
from gongzhu.bots.position import Position
from gongzhu.bots.reasons import may_discard
from gongzhu.rules import TRANSFORMER, Card


def faults(position: Position, card: Card) -> Iterator[Fact]:
    """What can truly be said against playing the card, the most telling first. There may be nothing."""
    play = Candidate(position, card)
    yield from _in_taking(play, play.penalty)
    yield from _in_losing(play, play.bonus)
    if position.board.totals[position.seat] < 0:
        yield from _in_taking(play, TRANSFORMER)
    if not play.loses and (cost := play.hearts_cost(play.cards)) >= 10:
        yield play.fact(Claim.TAKES_HEARTS if play.takes else Claim.RISKS_HEARTS, number=cost)
    if play.is_lead and not position.out(card.suit):
        yield play.fact(Claim.NOBODY_HAS)


def _in_taking(play: Candidate, prize: Card) -> Iterator[Fact]:
    if play.takes and play.is_sure_to_hold(prize):
        yield play.fact(Claim.TAKES_PRIZE, prize)
    elif play.card == prize and play.goes_to_partner:
        yield play.fact(Claim.PUTS_ON_PARTNER, prize)
    elif not play.loses and prize in play.cards:
        yield play.fact(Claim.RISKS_TAKING, prize)
    elif not play.loses and ((play.card > prize and play.may_fall(prize)) or may_discard(play, prize)):
        yield play.fact(Claim.RISKS_CATCHING, prize)


def _in_losing(play: Candidate, prize: Card) -> Iterator[Fact]:
    if prize in play.cards and not play.position.is_ours(play.winner):
        yield play.fact(Claim.LEAVES_TO_OPPONENT, prize, seats=[play.winner])
    elif play.card == prize and play.is_ahead and not play.takes:
        yield play.fact(Claim.OFFERS, prize, others=play.position.above(prize))
