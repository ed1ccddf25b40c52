"""The policy network, with a short search where it is blind: at the match, and at a chance to stop All Hearts."""

import threading

from gongzhu.bots.position import Position
from gongzhu.bots.search import Search
from gongzhu.bots.shortlist import ranked, shortlist
from gongzhu.rules import Card

MOST_CANDIDATES, LEAST_CHANCE = 3, 1e-3
MATCH_GUESSES, ALL_HEARTS_GUESSES = 16, 48
TOTALS_MATTER = 0.15
"""The share of the stake that the totals must add to a card before it replaces the policy's."""
OBVIOUS = 0.8
"""The small network is this sure of over half of all choices, and the policy then agrees 99 times in 100."""


def best_card(position: Position, stop: threading.Event | None) -> Card:
    if len(position.equals) == 1:
        return position.view.legal[-1]
    search = Search(position, stop)
    if any(map(position.stops_all_hearts, position.view.legal)):
        return _best_by_estimate(search, ALL_HEARTS_GUESSES)[0]
    if search.objective.is_match:
        card, added_by_totals = _best_by_estimate(search, MATCH_GUESSES)
        if added_by_totals > TOTALS_MATTER:
            return card
    if not position.all_hearts_threatens:
        card, chance = next(iter(ranked(position, search.policy.quick_chances).items()))
        if chance >= OBVIOUS:
            return card
    return next(iter(ranked(position, search.policy.chances)))


def _best_by_estimate(search: Search, guesses: int) -> tuple[Card, float]:
    """The card that looks best, and how much of its gain over the policy's it owes to the totals."""
    cards, leanings = shortlist(search, MOST_CANDIDATES, LEAST_CHANCE)
    if len(cards) == 1:
        return cards[0], 0
    worth, margins = (each / search.stake for each in search.estimate_quickly(cards, guesses))
    best, owed = int((worth + leanings).argmax()), worth - margins
    return cards[best], float(owed[best] - owed[0])
