"""The arena on several cores, for levels, characters and outside programs."""

import multiprocessing
import signal
import statistics
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, Protocol, TypeVar

from gongzhu.base.messages import Message, UserError
from gongzhu.bots.arena import Entrant, duplicate_deal, duplicate_match, mean_margin, share_won
from gongzhu.bots.character_habits import habits
from gongzhu.bots.levels import PLAYER_NAMES, make_player
from gongzhu.bots.outside import OutsidePlayer
from gongzhu.rules import SEATS, Deal, Rules

T = TypeVar("T", covariant=True)


class Job(Protocol[T]):
    """Work that can be sent to other processes."""

    def play(self, numbers: range, cleanup: ExitStack) -> Iterator[T]:
        """One outcome for each number."""


class RoundResult(NamedTuple):
    number: int
    margin: float
    wins: float
    deals: int
    """In the longest of the seatings."""
    seconds: list[float]
    """How long each of A's plays took: processor time for a level, and time on the clock for a command."""
    habits: dict[str, dict[str, float]]
    """For "a" and "b", the mean over the seats that it had."""


@dataclass(frozen=True)
class Contest:
    """`a` and `b` are each a level, a character or a command line, which has `patience` seconds for each answer."""

    a: str
    b: str
    rules: Rules
    patience: float
    plays_matches: bool = False
    b_is_told_totals: bool = True

    def play(self, numbers: range, cleanup: ExitStack) -> Iterator[RoundResult]:
        a, b = (enter(name, self.patience, cleanup) for name in (self.a, self.b))
        b.is_told_totals = self.b_is_told_totals
        warm_up = Deal.numbered(0, self.rules)
        a.play(warm_up.view(warm_up.board.turn))  # starting up is no part of a move's time
        for number in numbers:
            a.seconds = []
            played = (duplicate_match if self.plays_matches else duplicate_deal)(a, b, self.rules, number)
            endings = [(side, deal) for side, deals in played.items() for deal in deals]
            of_a = _mean_habits((deal, seat) for side, deal in endings for seat in side)
            of_b = _mean_habits((deal, seat) for side, deal in endings for seat in SEATS if seat not in side)
            deals = max(map(len, played.values()))
            yield RoundResult(number, mean_margin(played), share_won(played), deals, a.seconds, {"a": of_a, "b": of_b})


def outcomes(contest: Job[T], numbers: range, jobs: int) -> Iterator[T]:
    """Each number's outcome, as it finishes. Raises `UserError`, and leaves no process behind."""
    context, jobs = multiprocessing.get_context("spawn"), min(jobs, len(numbers))
    with ExitStack() as cleanup:
        owed = {}
        for share in (numbers[job::jobs] for job in range(jobs)):
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(contest, share, sender))
            worker.start()
            sender.close()
            cleanup.callback(worker.join)
            cleanup.callback(worker.terminate)
            owed[cleanup.enter_context(receiver)] = len(share)
        while waiting := [receiver for receiver, count in owed.items() if count]:
            ready = wait(waiting)
            for receiver in filter(ready.__contains__, waiting):
                try:
                    report = receiver.recv()
                except EOFError:
                    report = Message("a worker process ended early")
                if isinstance(report, Message):
                    raise UserError(report)
                owed[receiver] -= 1
                yield report


def _work(contest: Job[T], numbers: range, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that outside programs are closed
    with suppress(BrokenPipeError), ExitStack() as cleanup:
        try:
            for outcome in contest.play(numbers, cleanup):
                sender.send(outcome)
        except UserError as error:
            sender.send(error.message)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)


def enter(name: str, patience: float, cleanup: ExitStack) -> Entrant:
    """A level, a character or a command line."""
    if name.lower() in PLAYER_NAMES:
        return Entrant(make_player(name.lower()), name)
    return Entrant(cleanup.enter_context(closing(OutsidePlayer(name, patience))), name, time.perf_counter)


def _mean_habits(seated: Iterable[tuple[Deal, int]]) -> dict[str, float]:
    counts = [habits(deal, seat) for deal, seat in seated]
    return {name: statistics.fmean(each[name] for each in counts) for name in counts[0]}
