"""A profile's daily deals: one line of play for each date, and the streaks that they make."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from typing import Literal

from gongzhu.base.messages import Message
from gongzhu.bots.daily import OPPONENTS, daily_deal
from gongzhu.profiles.coins import Earning
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.profile import Profile, Reward
from gongzhu.profiles.progress import ProgressEntry
from gongzhu.rules import Deal, Match, parse_cards, places
from gongzhu.skins.parts.data import Data

_DAY = timedelta(days=1)
_LAST_ZONE, _FIRST_ZONE = timezone(timedelta(hours=-12)), timezone(timedelta(hours=14))


class Attempt(Data):
    """The cards played from a day's hands. `score` and `place` are seat 0's, once there are 52."""

    plays: str = ""
    score: int = 0
    place: Literal[1, 2, 3, 4] | None = None

    @staticmethod
    def of(deal: Deal) -> "Attempt":
        board = deal.board
        result = {"score": board.totals[0], "place": places(board.totals, board.rules)[0]} if board.is_over else {}
        return Attempt.parse({"plays": " ".join(map(str, board.plays)), **result})

    def deal(self, day: date) -> Deal:
        """Raises `UserError` for plays that were damaged in an imported profile."""
        return daily_deal(day).play_all(parse_cards(self.plays))


class DailyEntry(ProgressEntry):
    kind = "daily"
    own: Attempt
    expert: Attempt | None = None

    @property
    def is_finished(self) -> bool:
        return self.own.place is not None


@dataclass(frozen=True)
class Streaks:
    current: int
    best: int


def open_days(now: datetime) -> list[date]:
    """Those whose deal may be begun: today, and any earlier date that it still is somewhere on Earth.

    So neither a flight across the date line nor a late evening costs a day.
    """
    first = min(now.date(), now.astimezone(_LAST_ZONE).date())
    return [first + days * _DAY for days in range((now.date() - first).days + 1)]


def run_lengths(finished: Iterable[date]) -> dict[date, int]:
    """For each finished day, how many in a row end with it."""
    runs: dict[date, int] = {}
    for day in sorted(finished):
        runs[day] = runs.get(day - _DAY, 0) + 1 if runs else 1
    return runs


def streaks(finished: Iterable[date], now: datetime) -> Streaks:
    """Dates that have not begun anywhere were played under a wrong clock, and count once they come."""
    runs = run_lengths(day for day in finished if day <= now.astimezone(_FIRST_ZONE).date())
    is_alive = bool(runs) and max(runs) >= open_days(now)[0] - _DAY
    return Streaks(runs[max(runs)] if is_alive else 0, max(runs.values(), default=0))


class DailyLog:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def entries(self) -> dict[date, DailyEntry]:
        entries = {}
        for key, entry in self._profile.progress.all(DailyEntry).items():
            with suppress(ValueError):
                entries[date.fromisoformat(key)] = entry
        return entries

    def entry(self, day: date) -> DailyEntry | None:
        return self._profile.progress.get(DailyEntry, day.isoformat())

    def streaks(self, now: datetime) -> Streaks:
        return streaks([day for day, entry in self.entries().items() if entry.is_finished], now)

    def keep(self, day: date, deal: Deal) -> tuple[Deal, Reward | None]:
        """Store the deal if it goes on from the stored one, and pay for it if it is over.

        Returns the deal that stands. A stored card is never taken back, so however many copies of the game have
        the deal open, they share one try.
        """
        attempt = Attempt.of(deal)
        with self._profile.database.writing(flush=deal.board.is_over):
            entry = self.entry(day) or DailyEntry(own=Attempt())
            if attempt.plays.startswith(entry.own.plays):
                self._profile.progress.put(day.isoformat(), entry.but(own=attempt))
            else:
                deal = entry.own.deal(day)
            if not deal.board.is_over:
                return deal, None
            reward = self._profile.end_deal(
                MatchState(Match(deal.rules), deal, None, OPPONENTS, deal_key=f"daily-{day}")
            )
        return deal, reward if reward.earnings else Reward((Earning(Message("Already counted"), 0),))

    def keep_expert(self, day: date, attempt: Attempt) -> None:
        with self._profile.database.writing():
            if (entry := self.entry(day)) is not None:
                self._profile.progress.put(day.isoformat(), entry.but(expert=attempt))
