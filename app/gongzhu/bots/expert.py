"""The policy network, corrected by search."""

import numpy as np

from gongzhu.bots.search import Search
from gongzhu.bots.shortlist import shortlist
from gongzhu.bots.tables import Array
from gongzhu.rules import Card

MOST_CANDIDATES, LEAST_CHANCE = 4, 1e-4
GUESSES_A_ROUND, ROUNDS = 128, 4
# In stakes: how far from the policy's opinion a card may well be, a gain too small to search for, and the most that
# the difference between two cards usually varies from guess to guess.
POLICY_DOUBT, NEGLIGIBLE, USUAL_SWING = 0.12, 0.004, 2
DROP_AT_ERRORS = 2.2


def best_card(search: Search) -> Card:
    """Race the policy's likeliest cards, dropping each once it can hardly be the best. The work is bounded."""
    cards, leanings = shortlist(search, MOST_CANDIDATES, LEAST_CHANCE)
    results = np.empty((len(cards), 0))
    for _ in range(ROUNDS):
        if len(cards) == 1:
            break
        results = np.hstack([results, search.try_cards(cards, GUESSES_A_ROUND) / search.stake])
        gains, errors = _gains_over_first(results, leanings)
        order = np.argsort(-gains, kind="stable")
        gains, errors = _gains_over_first(results[order], leanings[order])
        kept = order[(order == order[0]) | (gains + DROP_AT_ERRORS * errors > NEGLIGIBLE)]
        cards, leanings, results = [cards[row] for row in kept], leanings[kept], results[kept]
    return cards[0]


def _gains_over_first(results: Array, leanings: Array) -> tuple[Array, Array]:
    """What each card gains over the first, trusting noisy play-outs less, and the standard errors."""
    differences = results - results[0]
    noise = differences.var(1) / differences.shape[1]
    # When a match hangs on one card, results swing by many stakes, and the policy's opinion is worth that much less.
    doubt = POLICY_DOUBT * np.maximum(1, differences.std(1) / USUAL_SWING)
    trust = doubt**2 / (doubt**2 + noise)
    return trust * differences.mean(1) + leanings - leanings[0], np.sqrt(trust * noise)
