"""How quickly a learner and a middling player unlock things: `python -m benchmarks.economy`.

The learner takes the lessons, then comes last in every deal, against `easy` and with hints, which pays the least there
is. They buy the cheapest parts, or else only designs.

The middling player is the `normal` level against three more, in `classic`. They buy the cheapest locked part as soon
as they can, or else always save up for one picked at random.
"""

import random
import statistics
from contextlib import closing
from itertools import count, islice, pairwise

from gongzhu.bots import make_player, play_deal
from gongzhu.modes.lessons.progress import LESSONS, LessonProgress
from gongzhu.profiles.database import Database
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.prices import SOLD_KINDS, price
from gongzhu.profiles.store import ProfileStore
from gongzhu.rules import Deal, Match, places
from gongzhu.skins.library.catalogue import Catalogue

CAREERS = 10
LEARNERS, LOST_DEALS = 50, 12


def lost_deals(first_number):
    players = [make_player("easy")] * 4
    deals = ((number, play_deal(Deal.numbered(number), players)) for number in count(first_number))
    return ((number, deal) for number, deal in deals if places(deal.board.totals, deal.rules)[0] == 4)


def learner_coins(learner):
    """After each lesson, and then after each deal."""
    with closing(Database.in_memory()) as database:
        profile, totals = ProfileStore(database).current(), []
        for lesson in LESSONS:
            LessonProgress(profile).finish(lesson)
            totals.append(profile.ledger.coins().lifetime)
        for number, deal in islice(lost_deals(learner * 10_000), LOST_DEALS):
            profile.end_deal(MatchState(Match(), deal, number, ("easy",) * 3, assisted=True))
            totals.append(profile.ledger.coins().lifetime)
    return totals


def step_name(step):
    return f"lesson {step}" if step <= len(LESSONS) else f"deal {step - len(LESSONS)}"


def report_learners(prices):
    learners = [learner_coins(learner) for learner in range(LEARNERS)]
    for taste, wanted in {"the cheapest parts": prices[:2], "only designs": prices[-2:]}.items():
        for place, steps in enumerate(zip(*(purchases(totals, wanted) for totals in learners), strict=True), 1):
            first, last = step_name(min(steps)), step_name(max(steps))
            print(f"{LEARNERS} learners who buy {taste}, unlock {place}: after {first} at best, {last} at worst")


def lifetime_coins(career, enough):
    """After each deal, until they are enough."""
    players, totals = [make_player("normal")] * 4, []
    with closing(Database.in_memory()) as database:
        profile = ProfileStore(database).current()
        for number in count(career * 10_000):
            profile.end_deal(MatchState(Match(), play_deal(Deal.numbered(number), players), number, ("normal",) * 3))
            totals.append(profile.ledger.coins().lifetime)
            if totals[-1] >= enough:
                return totals
    return None


def purchases(totals, prices):
    """The deal after which each is bought."""
    return [
        next(deal for deal, total in enumerate(totals, 1) if total >= sum(prices[:bought]))
        for bought in range(1, len(prices) + 1)
    ]


def spread(values):
    return f"median {statistics.median(values):.1f}, from {min(values):.1f} to {max(values):.1f}"


def main():
    catalogue = Catalogue()
    prices = sorted(cost for kind in SOLD_KINDS for part in catalogue.all(kind, print) if (cost := price(part)))
    report_learners(prices)
    careers = [lifetime_coins(career, sum(prices)) for career in range(CAREERS)]
    print(f"{len(prices)} parts cost {sum(prices)} coins; {CAREERS} careers")
    print("deals to the first unlock:", spread([purchases(totals, prices)[0] for totals in careers]))
    shuffled = [
        purchases(totals, random.Random(seed).sample(prices, len(prices))) for seed, totals in enumerate(careers)
    ]
    print("deals between unlocks:", spread([statistics.fmean(b - a for a, b in pairwise(deals)) for deals in shuffled]))
    print("deals to own everything:", spread([len(totals) for totals in careers]))


if __name__ == "__main__":
    main()
