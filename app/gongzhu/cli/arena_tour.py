"""`gongzhu arena A tour`: how often a player meets the goal of each table."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

from gongzhu.bots import make_player, play_deal
from gongzhu.bots.arena import Result, deal_numbers
from gongzhu.bots.workers import enter
from gongzhu.modes.tour.tables import TABLES
from gongzhu.rules import Match, margin, numbered_hands

_MOST_DEALS_A_TRY = 12
_TABLES_A_STAGE = 4


class Try(NamedTuple):
    number: int
    table: int
    is_met: bool
    margins: list[float]


@dataclass(frozen=True)
class TourContest:
    """Tries go round the `tables`, counted from 1. A table gets the same deals whichever others are played."""

    player: str
    tables: Sequence[int]
    seed: int
    patience: float

    def play(self, numbers: range, cleanup: ExitStack) -> Iterator[Try]:
        entrant = enter(self.player, self.patience, cleanup)
        for number in numbers:
            lap, place = divmod(number, len(self.tables))
            table = TABLES[self.tables[place] - 1]
            first = deal_numbers(1, self.seed)[0] + (lap * len(TABLES) + table.number) * _MOST_DEALS_A_TRY
            players, match = [entrant, *map(make_player, table.players)], Match(table.rules)
            while (is_met := table.goal.verdict(match)) is None:
                hands = numbered_hands(first + len(match.boards))
                match = match.after(play_deal(match.next_deal(hands), players, match.score).board)
            yield Try(number, table.number, is_met, [margin(board.totals, 0, table.rules) for board in match.boards])


def figures(tries: Sequence[Try]) -> dict[str, list[dict[str, Any]]]:
    """For each table, and for each stage of four."""
    tables: list[dict[str, Any]] = []
    for number in sorted({each.table for each in tries}):
        own = [each for each in tries if each.table == number]
        met = Result(tuple(float(each.is_met) for each in own))
        lead = statistics.fmean(points for each in own for points in each.margins)
        tables.append({"table": number, "tries": len(own), "met": met.margin, "error": met.error, "margin": lead})
    stages = []
    for first in range(1, len(TABLES) + 1, _TABLES_A_STAGE):
        stage = range(first, first + _TABLES_A_STAGE)
        if {each.table for each in tries}.issuperset(stage):
            pooled = Result(tuple(float(each.is_met) for each in tries if each.table in stage))
            stages.append({"first": first, "last": stage[-1], "met": pooled.margin, "error": pooled.error})
    return {"tables": tables, "stages": stages}


def report(found: dict[str, list[dict[str, Any]]]) -> Iterator[str]:
    def share(row: dict[str, Any]) -> str:
        return f"{row['met']:4.0%}" + ("" if row["error"] is None else f" ± {100 * row['error']:2.0f}")

    for row in found["tables"]:
        table = TABLES[row["table"] - 1]
        yield f"{table.number:2} {table.name!s:21} {table.goal.text!s:34} {share(row)}  margin {row['margin']:+4.0f}"
    for row in found["stages"]:
        yield f"tables {row['first']} to {row['last']}: {share(row).strip()}"
