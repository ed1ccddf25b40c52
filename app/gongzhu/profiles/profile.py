"""One person's profile: settings, the saved game, and what ending a deal does."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass

from gongzhu.profiles import points
from gongzhu.profiles.achievements import ACHIEVEMENTS, Achievement, Feat
from gongzhu.profiles.database import Database
from gongzhu.profiles.history import History, PastDeal
from gongzhu.profiles.ledger import ACHIEVEMENT, DEAL, Ledger
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.models import MatchStateRow, SettingRow
from gongzhu.profiles.points import Earning
from gongzhu.profiles.settings import Settings


@dataclass(frozen=True)
class Reward:
    earnings: tuple[Earning, ...] = ()
    achievements: tuple[Achievement, ...] = ()

    @property
    def points(self) -> int:
        return points.total(self.earnings) + sum(achievement.points for achievement in self.achievements)


class Profile:
    def __init__(self, database: Database, profile_id: int, name: str) -> None:
        self.database = database
        self.id = profile_id
        self.name = name
        self.ledger = Ledger(database, profile_id)
        self.history = History(database, profile_id)

    def settings(self) -> Settings:
        leaves = {}
        with self.database.reading() as db:
            for row in SettingRow.select().where(SettingRow.profile == self.id).execute(db):
                with suppress(ValueError):
                    leaves[row.name] = json.loads(row.value)
        return Settings.from_leaves(leaves)

    def change_settings(self, before: Settings, after: Settings) -> None:
        """Store only what differs, which leaves alone whatever another running game has changed."""
        old = before.leaves()
        rows = [
            {"profile": self.id, "name": name, "value": json.dumps(value)}
            for name, value in after.leaves().items()
            if value != old[name]
        ]
        with self.database.writing(flush=False) as db:
            if rows:
                SettingRow.insert_many(rows).on_conflict_replace().execute(db)

    def saved_matches(self) -> dict[str, str]:
        """The state of each saved match by its key, the latest first."""
        query = MatchStateRow.select().where(MatchStateRow.profile == self.id).order_by(MatchStateRow.saved_at.desc())
        with self.database.reading() as db:
            return {row.key: row.state for row in query.execute(db)}

    def save_match(self, key: str, match_state: MatchState) -> Reward | None:
        """Save the game. If its deal is over, the same transaction stores and rewards that, once."""
        is_over = match_state.deal.board.is_over
        with self.database.writing(flush=is_over) as db:
            if is_over and match_state.standing.is_over:
                MatchStateRow.delete().where(MatchStateRow.profile == self.id, MatchStateRow.key == key).execute(db)
            else:
                row = MatchStateRow.insert(profile=self.id, key=key, state=match_state.to_json(), saved_at=time.time())
                row.on_conflict_replace().execute(db)
            return self.end_deal(match_state) if is_over else None

    def end_deal(self, match_state: MatchState) -> Reward:
        """Put the deal in the history, finished or abandoned, and pay for it. A second time, this does nothing."""
        board = match_state.deal.board
        with self.database.writing():
            if self.history.has(match_state.deal_key):
                return Reward()
            stored = self.history.add(match_state)
            if not board.is_over:
                return Reward()
            earned = points.earnings(board, match_state.levels, seen=match_state.seen, assisted=match_state.assisted)
            if match_state.seen:
                return Reward(tuple(earned))
            self.ledger.enter(DEAL + match_state.deal_key, points.total(earned))
            return Reward(tuple(earned), self._award_achievements(match_state, stored))

    def _award_achievements(self, match_state: MatchState, stored: PastDeal) -> tuple[Achievement, ...]:
        board = match_state.deal.board
        levels = frozenset(points.opponents(board, match_state.levels))
        feat = Feat(
            board, match_state.standing, levels, self.ledger.count(DEAL), stored.win_streak, stored.pigless_streak
        )
        return tuple(a for a in ACHIEVEMENTS if a.is_met(feat) and self.ledger.enter(ACHIEVEMENT + a.id, a.points))
