"""The daily deal, which every copy of the game works out for itself from the date."""

import threading
from datetime import date

from gongzhu.base.progress import Progress, check_stop
from gongzhu.bots.levels import make_player
from gongzhu.rules import CLASSIC, Deal

OPPONENTS = ("normal", "normal", "normal")
"""The networks' arithmetic differs a little between processors, so `hard` might not play alike for everyone."""
_BEYOND_DEAL_NUMBERS = 1_000_000_000
"""So that no daily deal can be tried out first by its number."""


def daily_deal(day: date) -> Deal:
    return Deal.numbered(_BEYOND_DEAL_NUMBERS + 10_000 * day.year + 100 * day.month + day.day, CLASSIC)


def played_by_expert(day: date, stop: threading.Event, progress: Progress) -> Deal:
    """The day's deal with `expert` in the person's seat, seeing only what they saw."""
    deal, players = daily_deal(day), [make_player(level, stop) for level in ("expert", *OPPONENTS)]
    while not deal.board.is_over:
        check_stop(stop)
        seat = deal.board.turn
        deal = deal.play(players[seat].play(deal.view(seat)))
        progress(len(deal.board.plays), 52)
    return deal
