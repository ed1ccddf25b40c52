"""The cards that are worth trying, by the policy's opinion."""

from typing import NamedTuple

import numpy as np

from gongzhu.bots.position import Position
from gongzhu.bots.search import Search
from gongzhu.bots.tables import Array
from gongzhu.rules import PIG, Card
from gongzhu.rules.cards import PRIZES

LIKING_SLOPE = 0.015
"""A card that the policy likes e times less does worse than search expects, by this share of the stake."""
OWN_PIG_HANDICAP = 0.3
"""Overtaking with one's own Pig is often nearly as good as ducking, but looks foolish, so it must be clearly better."""


class Shortlist(NamedTuple):
    cards: list[Card]
    leanings: Array
    """What to add to each card's result, as a share of the stake."""


def ranked(position: Position, move_chances: Array) -> dict[Card, float]:
    """One card from each run of equal cards, with the chance of the whole run. The likeliest is first."""
    chances = move_chances.tolist()
    runs = {max(run, key=chances.__getitem__): sum(chances[card] for card in run) for run in position.equals}
    return dict(sorted(runs.items(), key=lambda run: -run[1]))


def shortlist(search: Search, most: int, least_chance: float) -> Shortlist:
    """The likeliest cards, and those that the policy overlooks.

    It is slow to pay for stopping All Hearts, and does not know that in a match it matters who is handed a prize.
    """
    position = search.position
    chances = ranked(position, search.policy.chances)
    least_chance *= sum(chances.values())  # under 1 when a character's style has ruled cards out
    cards = [card for card in chances if chances[card] >= least_chance][:most]
    stoppers = [card for card in chances if position.stops_all_hearts(card)]
    gifts = [card for card in PRIZES if card in chances and not position.beats_trick(card)]
    cards += [card for card in stoppers[:1] + (gifts if search.objective.is_match else []) if card not in cards]
    leanings = LIKING_SLOPE * np.log([max(chances[card], least_chance) for card in cards])
    if PIG in cards and position.trick.cards and position.beats_trick(PIG):
        leanings[cards.index(PIG)] -= OWN_PIG_HANDICAP
    return Shortlist(cards, leanings)
