"""A small model of a match: each side's chance of winning it, from the totals and the deals to come."""

import numpy as np

from gongzhu.bots.tables import Array
from gongzhu.rules import LOSING_TOTAL, SEATS, Length, MatchScore, Rules, side_totals

# Fitted to matches made of self-play deals, and checked by `benchmarks/match_odds.py`. Exposing and partners each
# multiply a figure by its factor.
_SPREAD, _SPREAD_FACTOR = 112, 1.35
"""With one deal to play, a lead of this much makes a side e times likelier to win than its rival."""
_FALL, _FALL_FACTOR = 80, 1.75
"""Being this much further from the losing total makes a match a deal longer."""
_DEALS_FROM_THE_BRINK = 1.7


def win_chances(rules: Rules, before: MatchScore, scores: Array, doubt: float) -> Array:
    """For each row of `scores`, which gives every seat its side's score in this deal, each seat's chance of winning.

    `doubt` is the variance of those scores, as a share of that of a whole deal.
    """
    raisings = rules.exposing + rules.partners
    spread, totals = _SPREAD * _SPREAD_FACTOR**raisings, scores + side_totals(before.totals, rules)

    def chances_after(deals: Array) -> Array:
        strengths = np.exp((totals - totals.max(1, keepdims=True)) / (spread * np.sqrt(deals + doubt + 1e-4)))
        return strengths / strengths.sum(1, keepdims=True) * len(SEATS) / len(rules.sides)

    if rules.length is not Length.TO_MINUS_1000:
        return chances_after(max(0, int(rules.length.value) - before.deals_played - 1))
    room = totals.min(1, keepdims=True) - LOSING_TOTAL - 0.5
    goes_on = (1 + np.tanh(room / (1.4 * spread * doubt**0.5 + 1e-2))) / 2
    deals_to_come = _DEALS_FROM_THE_BRINK + room.clip(min=0) / (_FALL * _FALL_FACTOR**raisings)
    return goes_on * chances_after(deals_to_come) + (1 - goes_on) * chances_after(0)
