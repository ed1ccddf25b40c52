"""What a player is after: the deal's margin or, when it is told the totals, the match."""

from functools import cached_property

import numpy as np

from gongzhu.bots.batch import Batch
from gongzhu.bots.match_odds import win_chances
from gongzhu.bots.tables import Array
from gongzhu.rules import SEATS, Length, View

_CHANCE_A_STAKE = 0.002
"""What a typical margin is worth beside the chance of winning, so that a decided match is still played well."""
_SCORES_OF_A_DEAL = -180
_CRITICS_DOUBT = 0.75
"""The share of a deal's variance that is left when the critic has seen all four hands."""


class Objective:
    """Worth is counted in points of margin, so the same settings serve a deal and a match."""

    def __init__(self, view: View, seen: Batch) -> None:
        self._rules, self._seat = view.rules, view.seat
        is_lone_deal = view.match is None or (view.rules.length is Length.ONE_DEAL and not any(view.match.totals))
        self._match = None if is_lone_deal else view.match
        self._stake = float(seen.stakes()[0])
        self._seen = seen

    @property
    def is_match(self) -> bool:
        return self._match is not None

    def worth(self, batch: Batch, margins: Array) -> Array:
        """What each deal is worth to each seat, given the margins that it has ended with or is forecast to."""
        if self._match is None:
            return margins
        chances = self._chances(batch, margins, _CRITICS_DOUBT)
        return (chances * self._stake + _CHANCE_A_STAKE * margins) / self._chance_a_stake

    @cached_property
    def _chance_a_stake(self) -> float:
        """What gaining a typical margin from here, at the others' equal cost, does for this seat."""
        is_ours = np.isin(SEATS, self._rules.side_of(self._seat))
        step = np.where(is_ours, 0.5, -0.5 / (len(self._rules.sides) - 1)) * self._stake
        better, worse = self._chances(self._seen, self._seen.margins() + np.stack([step, -step]), 1)[:, self._seat]
        return max(0, float(better - worse)) + _CHANCE_A_STAKE

    def _chances(self, batch: Batch, margins: Array, doubt: float) -> Array:
        assert self._match
        sides, still_to_play = len(self._rules.sides), 1 - batch.ply / 52
        all_scores = batch.scores().sum(1, keepdims=True) + _SCORES_OF_A_DEAL * still_to_play
        side_scores = (all_scores + (sides - 1) * margins) / sides
        return win_chances(self._rules, self._match, side_scores, doubt * still_to_play)
