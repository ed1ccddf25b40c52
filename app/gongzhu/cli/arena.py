"""`gongzhu arena`: one computer player against another on duplicate deals or matches, or against the tour."""

import argparse
import json
import multiprocessing
import os
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gongzhu.base.messages import Message, UserError
from gongzhu.bots.arena import Result, deal_numbers
from gongzhu.bots.characters import CHARACTERS
from gongzhu.bots.levels import PLAYER_NAMES
from gongzhu.bots.workers import Contest, RoundResult, outcomes
from gongzhu.cli import arena_tour
from gongzhu.cli.arguments import add_rules, whole_number
from gongzhu.modes.tour.tables import TABLES
from gongzhu.rules import PRESETS, Length

T = TypeVar("T")
_LENGTHS = {str(length.value): length for length in Length}


def configure(parser: argparse.ArgumentParser) -> None:
    player = f"a level or a character ({', '.join(PLAYER_NAMES)}), or a command line that speaks the bot protocol"
    parser.add_argument("a", metavar="A", help=player)
    parser.add_argument("b", metavar="B", help="its opponent, likewise, or `tour` to try each table of the tour")
    add_rules(parser)
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--deals", metavar="N", type=whole_number(1), default=100, help="A plays each from every seat")
    amount.add_argument("--matches", metavar="N", type=whole_number(1), help="whole matches instead, likewise")
    lengths = ", ".join(f"{name} {rules.length.value}" for name, rules in PRESETS.items())
    parser.add_argument("--length", choices=_LENGTHS, type=str.lower, help=f"of a match, in deals (default: {lengths})")
    parser.add_argument("--hide-totals", action="store_true", help="in matches, tell only A the totals")
    parser.add_argument("--tries", metavar="N", type=whole_number(1), default=20, help="at each table of the tour")
    parser.add_argument(
        "--table",
        metavar="N",
        type=whole_number(1, len(TABLES)),
        action="append",
        help="only this one; may be repeated",
    )
    parser.add_argument("--seed", metavar="S", type=whole_number(0), default=0, help="chooses the deals")
    parser.add_argument("--jobs", metavar="N", type=whole_number(1, 60), help="processes (default: one for each core)")
    parser.add_argument(
        "--timeout", metavar="SECONDS", type=whole_number(1, 86400), default=20, help="how long a command may think"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    is_tour = arguments.b.lower() == "tour"
    if is_tour and arguments.matches:
        raise UserError(Message("the tour takes --tries, not --matches"))
    if not arguments.matches and (arguments.length or arguments.hide_totals):
        raise UserError(Message("--length and --hide-totals need --matches"))
    (_tour if is_tour else _duel)(arguments)


def _tour(arguments: argparse.Namespace) -> None:
    tables = sorted(set(arguments.table or (table.number for table in TABLES)))
    contest = arena_tour.TourContest(arguments.a, tables, arguments.seed, arguments.timeout)
    numbers = range(arguments.tries * len(tables))
    tries = sorted(_with_progress(outcomes(contest, numbers, arguments.jobs or _cores()), len(numbers), "tries"))
    figures = arena_tour.figures(tries)
    print(json.dumps(figures) if arguments.json else "\n".join(arena_tour.report(figures)))


def _duel(arguments: argparse.Namespace) -> None:
    contest = _contest(arguments)
    numbers = deal_numbers(arguments.matches or arguments.deals, arguments.seed)
    unit = "matches" if contest.plays_matches else "deals"
    finished = sorted(_with_progress(outcomes(contest, numbers, arguments.jobs or _cores()), len(numbers), unit))
    result, wins = Result(tuple(each.margin for each in finished)), Result(tuple(each.wins for each in finished))
    seconds = [taken for outcome in finished for taken in outcome.seconds]
    habits = {player: _habits(finished, player) for player in ("a", "b")}
    figures = {
        "margin": round(result.margin, 2),
        "error": None if result.error is None else round(result.error, 2),
        "ms_per_move": round(1000 * statistics.fmean(seconds), 3),
        "slowest_ms": round(1000 * max(seconds), 3),
        "deals": sum(outcome.deals for outcome in finished),
    }
    if contest.plays_matches:
        wins_error = wins.error and round(wins.error, 4)
        figures |= {"wins": round(wins.margin, 4), "wins_error": wins_error, "matches": len(finished)}
    if arguments.json:
        print(json.dumps(figures | {"habits": habits}))
    else:
        error = "" if result.error is None else f" ± {result.error:.1f}"
        print(f"{contest.a} over {contest.b}: {result.margin:+.1f}{error} a deal in {arguments.rules}")
        if contest.plays_matches:
            error = "" if wins.error is None else f" ± {100 * wins.error:.1f}"
            length, par = contest.rules.length.value, 1 / len(contest.rules.sides)
            print(f"{contest.a} won {wins.margin:.1%}{error} of matches of length {length}; par is {par:.0%}")
        print(f"{contest.a} took {figures['ms_per_move']:.2f} ms a move, and {figures['slowest_ms']:.0f} at most")
        if not CHARACTERS.keys().isdisjoint((contest.a.lower(), contest.b.lower())):
            print(f"{'a seat, a deal':14}{contest.a[:14]:>15}{contest.b[:14]:>15}")
            for name in habits["a"]:
                print(f"{name:14}{_estimate(**habits['a'][name]):>15}{_estimate(**habits['b'][name]):>15}")


def _contest(arguments: argparse.Namespace) -> Contest:
    rules = PRESETS[arguments.rules]
    rules = replace(rules, length=_LENGTHS.get(arguments.length, rules.length))
    return Contest(
        arguments.a, arguments.b, rules, arguments.timeout, bool(arguments.matches), not arguments.hide_totals
    )


def _habits(finished: Sequence[RoundResult], player: str) -> dict[str, dict[str, Any]]:
    names = finished[0].habits[player]
    results = {name: Result(tuple(outcome.habits[player][name] for outcome in finished)) for name in names}
    return {
        name: {"mean": round(each.margin, 3), "error": each.error and round(each.error, 3)}
        for name, each in results.items()
    }


def _estimate(mean: float, error: float | None) -> str:
    return f"{mean:.2f}" + ("" if error is None else f" ± {error:.2f}")


def _cores() -> int:
    if sys.platform == "linux":
        usable = len(os.sched_getaffinity(0))
    else:
        usable = multiprocessing.cpu_count()
    return min(usable, 60)  # Windows can wait on no more pipes than that


def _with_progress(finished: Iterator[T], total: int, unit: str) -> Iterator[T]:
    """A terminal has one line rewritten; a log gets a new line now and then."""
    on_terminal, shown = sys.stderr.isatty(), time.monotonic()
    for done, outcome in enumerate(finished, 1):
        if done == total or time.monotonic() - shown > (0.2 if on_terminal else 10):
            print(f"{done} of {total} {unit}", end="\r" if on_terminal and done < total else "\n", file=sys.stderr)
            shown = time.monotonic()
        yield outcome
