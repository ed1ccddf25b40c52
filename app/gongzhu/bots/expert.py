"""The policy network, corrected by search."""

import numpy as np

from gongzhu.bots.hard import candidates
from gongzhu.bots.search import Search
from gongzhu.bots.tables import Array
from gongzhu.rules import PIG, Card

MOST_CANDIDATES = 4
LEAST_CHANCE = 1e-4
PLAY_OUTS_A_ROUND, ROUNDS = 256, 4
# What the policy's opinion is worth, as shares of the stake: a card that it likes e times less is expected to be
# this much worse, give or take the doubt.
PRIOR_SLOPE, PRIOR_DOUBT = 0.007, 0.06
DROP_AT_ERRORS = 1.8
OWN_PIG_HANDICAP = 0.15
"""Overtaking with one's own Pig is often nearly as good as ducking, but looks foolish, so it must be clearly better."""


def best_card(search: Search) -> Card:
    """Race the policy's likeliest cards, dropping each once it is clearly behind. The work is bounded."""
    likeliest = candidates(search.position, search.policy.chances)[:MOST_CANDIDATES]
    liked = [candidate for candidate in likeliest if candidate.chance >= LEAST_CHANCE] or likeliest[:1]
    cards = [candidate.card for candidate in liked]
    priors = PRIOR_SLOPE * np.log([candidate.chance for candidate in liked])
    results = np.empty((len(cards), 0))
    for _ in range(ROUNDS):
        if len(cards) == 1:
            break
        results = np.hstack([results, _tried(search, cards)])
        gains, errors = _gains_over_first(results, priors)
        order = np.argsort(-gains, kind="stable")
        gains, errors = _gains_over_first(results[order], priors[order])
        kept = order[(order == order[0]) | (gains + DROP_AT_ERRORS * errors > 0)]
        cards, priors, results = [cards[row] for row in kept], priors[kept], results[kept]
    return cards[0]


def _tried(search: Search, cards: list[Card]) -> Array:
    """A round's results, as shares of the stake."""
    results = search.try_cards(cards, PLAY_OUTS_A_ROUND // len(cards)) / search.stake
    if PIG in cards and search.position.trick.cards and search.position.beats_trick(PIG):
        results[cards.index(PIG)] -= OWN_PIG_HANDICAP
    return results


def _gains_over_first(results: Array, priors: Array) -> tuple[Array, Array]:
    """What each card gains over the first, weighing the play-outs against the policy, and the standard errors."""
    differences = results - results[0]
    noise = differences.var(1) / differences.shape[1]
    trust = PRIOR_DOUBT**2 / (PRIOR_DOUBT**2 + noise)
    return trust * differences.mean(1) + (1 - trust) * (priors - priors[0]), np.sqrt(trust * noise)
