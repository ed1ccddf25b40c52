"""A profile's past deals, and the statistics drawn from them."""

import json
import time
from contextlib import suppress
from statistics import mode
from typing import Any

from msgspec import Struct, structs
from peewee import Case, Value, fn

from gongzhu.base.messages import UserError
from gongzhu.profiles.coins import opponents
from gongzhu.profiles.database import Database
from gongzhu.profiles.ledger import DEAL
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.models import DealRow, LedgerRow
from gongzhu.rules import PIG, SHEEP, Deal, Rules, from_record, places, record_line


class Filter(Struct, frozen=True):
    preset: str | None = None
    level: str | None = None


EVERYTHING = Filter()
_PRACTICE = "practice-"


class Statistics(Struct, frozen=True):
    """Practice counts only in `practice_deals`, and an unfinished deal only in `abandoned`.

    Streaks span presets and levels, so only hold unfiltered.
    """

    deals: int
    practice_deals: int
    abandoned: int
    wins: int
    total_score: int
    best_score: int
    pigs: int
    sheep: int
    best_win_streak: int
    best_pigless_streak: int

    @property
    def average_score(self) -> float:
        return self.total_score / self.deals if self.deals else 0


class PastDeal(Struct, frozen=True):
    id: int
    key: str
    ended_at: float
    preset: str
    level: str
    number: int | None
    finished: bool
    score: int
    place: int
    pig: bool
    sheep: bool
    win_streak: int
    pigless_streak: int
    record: str
    is_practice: bool

    @property
    def deal(self) -> Deal:
        """Raises `UserError` for a record that was damaged in an imported profile."""
        record = None
        with suppress(ValueError, RecursionError):
            record = json.loads(self.record)
        return from_record(record, finished=False)

    @property
    def rules(self) -> Rules | None:
        """None if the record was damaged. It is quicker than `deal`, which checks every play."""
        with suppress(ValueError, RecursionError, LookupError, TypeError, UserError):
            return Rules.from_json(json.loads(self.record)["rules"])
        return None


class History:
    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._profile = profile

    def has(self, deal_key: str) -> bool:
        with self._database.reading() as db:
            return bool(self._select(EVERYTHING).where(DealRow.key << (deal_key, _PRACTICE + deal_key)).exists(db))

    def add(self, match_state: MatchState) -> PastDeal:
        """Store the deal, as abandoned unless it is over. Practice neither makes a streak nor breaks one."""
        board = match_state.deal.board
        place, taken = places(board.totals, board.rules)[0], board.scores[0].cards
        with self._database.writing() as db:
            wins, pigless = self.streaks()
            if not match_state.seen:
                wins = wins + 1 if board.is_over and place == 1 else 0
                pigless = pigless + 1 if board.is_over and PIG not in taken else 0
            row: dict[str, Any] = {
                "key": (_PRACTICE if match_state.seen else "") + match_state.deal_key,
                "ended_at": time.time(),
                "preset": board.rules.preset,
                "level": mode(opponents(board, match_state.levels)),
                "number": match_state.number,
                "finished": board.is_over,
                "score": board.totals[0],
                "place": place,
                "pig": PIG in taken,
                "sheep": SHEEP in taken,
                "win_streak": wins,
                "pigless_streak": pigless,
                "record": record_line(match_state.deal),
            }
            return PastDeal(
                id=DealRow.insert(profile=self._profile, **row).execute(db), is_practice=match_state.seen, **row
            )

    def streaks(self) -> tuple[int, int]:
        """The present runs of wins, and of deals without the Pig."""
        return next(((last.win_streak, last.pigless_streak) for last in self.page(limit=1)), (0, 0))

    def statistics(self, only: Filter = EVERYTHING) -> Statistics:
        done = DealRow.finished == 1
        figures = (
            fn.COUNT(DealRow.id).filter(done),
            fn.COUNT(DealRow.id).filter(~done),
            fn.COUNT(DealRow.id).filter(done & (DealRow.place == 1)),
            fn.SUM(DealRow.score).filter(done),
            fn.MAX(DealRow.score).filter(done),
            fn.COUNT(DealRow.id).filter(done & (DealRow.pig == 1)),
            fn.COUNT(DealRow.id).filter(done & (DealRow.sheep == 1)),
            fn.MAX(DealRow.win_streak),
            fn.MAX(DealRow.pigless_streak),
        )
        with self._database.reading() as db, db.atomic():
            row = self._select(only, *figures).where(~_is_practice()).scalar(db, as_tuple=True)
            deals, *rest = (figure or 0 for figure in row)
            return Statistics(deals, self._select(only).where(done).count(db) - deals, *rest)

    def recent_scores(self, only: Filter, limit: int) -> list[int]:
        """Of finished deals that were not practice, oldest first."""
        query = self._select(only, DealRow.score).where(DealRow.finished == 1, ~_is_practice())
        with self._database.reading() as db:
            return [score for [score] in query.order_by(DealRow.id.desc()).limit(limit).tuples().execute(db)][::-1]

    def page(self, only: Filter = EVERYTHING, *, before: int | None = None, limit: int = 100) -> list[PastDeal]:
        """Newest first, starting after the deal whose id is `before`."""
        columns = (getattr(DealRow, name) for name in PastDeal.__struct_fields__ if name != "is_practice")
        query = self._select(only, *columns, _is_practice().alias("is_practice"))
        if before is not None:
            query = query.where(DealRow.id < before)
        with self._database.reading() as db:
            return [PastDeal(**row) for row in query.order_by(DealRow.id.desc()).limit(limit).dicts().execute(db)]

    def _select(self, only: Filter, *columns: Any) -> Any:
        wanted = {name: value for name, value in structs.asdict(only).items() if value}
        return DealRow.select(*columns or [DealRow.id]).filter(profile=self._profile, **wanted)


def _is_practice() -> Any:
    """The first release did not mark practice, so its traces count too: it is never paid for, and it ends no streak."""
    paid_as, other = Value(DEAL).concat(DealRow.key), DealRow.alias()
    is_paid = fn.EXISTS(LedgerRow.select().where(LedgerRow.profile == DealRow.profile, LedgerRow.key == paid_as))
    previous = other.select(other.number).where(other.profile == DealRow.profile, other.id < DealRow.id)
    is_replay = DealRow.number.is_null() | DealRow.number.in_(previous.order_by(other.id.desc()).limit(1))
    has_traces = DealRow.key.startswith(_PRACTICE) | is_replay | (DealRow.win_streak + DealRow.pigless_streak > 0)
    return Case(None, [(DealRow.finished == 1, ~is_paid), (has_traces, True)], False)
