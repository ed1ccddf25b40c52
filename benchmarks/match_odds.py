"""Whether the match model's chances come true, in matches made of self-play deals."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from gongzhu.bots.inference import quick_logits
from gongzhu.bots.match_odds import win_chances
from gongzhu.bots.tables import Tables, option_bits
from gongzhu.bots.training.dealing import random_deals
from gongzhu.rules import CLASSIC, LOSING_TOTAL, MAINLAND, PARTNERS, Length, MatchScore, side_totals

DEALS, MATCHES = 3000, 3000
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1.001)


def side_scores(rules, rng):
    batch = random_deals(Tables(), np.array([option_bits(rules)]), rng.random((DEALS, 55)))
    while batch.ply < 52:
        batch = batch.after(quick_logits(batch).argmax(1))
    return np.array([side_totals(scores, rules) for scores in batch.scores().tolist()])


def forecasts(rules, scores, rng):
    """Each seat's chance after each deal but the last, and whether it then won."""
    totals = scores[rng.integers(DEALS, size=(MATCHES, 200))].cumsum(1)
    if rules.length is Length.TO_MINUS_1000:
        lasts = (totals.min(2) <= LOSING_TOTAL).argmax(1)
    else:
        lasts = np.full(MATCHES, rules.length.value - 1)
    finals = totals[np.arange(MATCHES), lasts]
    won = finals == finals.max(1, keepdims=True)
    said = [win_chances(rules, MatchScore((0,) * 4, n), totals[lasts > n, n], 0) for n in range(lasts.max())]
    return np.concatenate(said), np.concatenate([won[lasts > n] for n in range(lasts.max())])


def main():
    rng = np.random.default_rng(19)
    for rules in (replace(CLASSIC, length=Length.TO_MINUS_1000), MAINLAND, PARTNERS):
        said, won = forecasts(rules, side_scores(rules, rng), rng)
        bands = [(low <= said) & (said < high) for low, high in pairwise(BANDS)]
        print(rules.preset, "(said, won):", *(f"({said[band].mean():.0%}, {won[band].mean():.0%})" for band in bands))


if __name__ == "__main__":
    main()
