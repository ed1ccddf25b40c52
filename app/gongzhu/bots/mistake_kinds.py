"""Mistakes, sorted by what was at stake."""

from enum import Enum, auto

from gongzhu.bots.coach import Mistake
from gongzhu.bots.facts import Claim
from gongzhu.rules import HEARTS, PIG, SHEEP, TRANSFORMER, Deal


class Kind(Enum):
    ALL_HEARTS = auto()
    PIG = auto()
    SHEEP = auto()
    TRANSFORMER = auto()
    HEARTS = auto()
    LEAD = auto()
    DISCARD = auto()
    FOLLOW = auto()


_ABOUT_ALL_HEARTS = {Claim.COLLECTOR, Claim.PLAYS_FOR_ALL_HEARTS, Claim.PLAYS_FOR_PARTNERS_HEARTS}
_ABOUT_HEARTS = {Claim.HEARTS_ON_TRICK, Claim.TAKES_HEARTS, Claim.RISKS_HEARTS, Claim.GIVES_HEART}
_PRIZES = {PIG: Kind.PIG, SHEEP: Kind.SHEEP, TRANSFORMER: Kind.TRANSFORMER}


def kind_of(deal: Deal, mistake: Mistake) -> Kind:
    """By what the review says of it, and failing that by the sort of choice that it was."""
    claims = {fact.claim for fact in mistake.facts}
    about = {mistake.played, mistake.better, *(fact.prize for fact in mistake.facts)}
    led = deal.rewound(mistake.ply).board.trick.suit
    if claims & _ABOUT_ALL_HEARTS:
        return Kind.ALL_HEARTS
    if kind := next((kind for prize, kind in _PRIZES.items() if prize in about), None):
        return kind
    if claims & _ABOUT_HEARTS or mistake.played in HEARTS:
        return Kind.HEARTS
    if led is None:
        return Kind.LEAD
    return Kind.FOLLOW if mistake.played.suit is led else Kind.DISCARD
