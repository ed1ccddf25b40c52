"""Hints to read, and how many have no concrete reason: `python benchmarks/hints.py [HINTS]`."""

import os
import sys
from itertools import count, cycle, islice

from gongzhu.bots import hint, make_player, play_deal
from gongzhu.bots.position import Position
from gongzhu.rules import PRESETS, Deal

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def real_choices():
    for number, rules in zip(count(1000), cycle(PRESETS.values())):
        deal = play_deal(Deal.numbered(number, rules), [make_player("normal")] * 4)
        views = (deal.rewound(ply).view(0) for ply in range(52))
        yield from (view for view in views if view.legal and len(Position(view).equals) > 1)


def labels(cards):
    return " ".join(card.label for card in cards)


def main(hints=300):
    vague = 0
    for view in islice(real_choices(), hints):
        advice = hint(view)
        vague += not advice.facts
        print(f"{labels(sorted(view.hand))}  [{labels(view.board.trick.cards)}]\n    {advice.reason}")
    print(f"no concrete reason: {vague} of {hints}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
