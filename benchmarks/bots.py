"""What exposing is worth to `hard`, and how long the coach takes: `python benchmarks/bots.py [DEALS]`."""

import os
import sys
import time

from gongzhu.bots import duel, make_player, play_deal, review
from gongzhu.rules import MAINLAND, Deal

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


class NeverExposing:
    def __init__(self, player):
        self.play = player.play

    def expose(self, view):
        return ()


def main(deals=500):
    hard = make_player("hard")
    opening = Deal.numbered(1, leader=0).view(0)
    started = time.process_time()
    hard.play(opening)
    print(f"first move of hard, with loading: {1000 * (time.process_time() - started):.0f} ms")

    finished = [play_deal(Deal.numbered(number), [make_player("normal")] * 4) for number in range(1, 6)]
    started = time.process_time()
    for deal in finished:
        review(deal, 0)
    print(f"a review: {(time.process_time() - started) / len(finished):.1f} s")

    result = duel(hard, NeverExposing(hard), MAINLAND, deals)
    print(f"hard over hard that never exposes: {result.margin:+.1f} ± {result.error:.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
