"""One person's profile: settings, the saved game, and what ending a deal does."""

import json
import time
from contextlib import suppress
from typing import Any

from msgspec import Struct

from gongzhu.profiles import coins
from gongzhu.profiles.achievements import ACHIEVEMENTS, Achievement, AchievementFacts
from gongzhu.profiles.coins import Earning
from gongzhu.profiles.database import Database
from gongzhu.profiles.history import History, PastDeal
from gongzhu.profiles.ledger import ACHIEVEMENT, DEAL, Ledger
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.models import MatchStateRow, SettingRow
from gongzhu.profiles.progress import ProgressStore
from gongzhu.profiles.settings import Settings, is_valid


class Reward(Struct, frozen=True):
    earnings: tuple[Earning, ...] = ()
    achievements: tuple[Achievement, ...] = ()

    @property
    def coins(self) -> int:
        return coins.total(self.earnings) + sum(achievement.coins for achievement in self.achievements)


class Profile:
    def __init__(self, database: Database, profile_id: int, name: str) -> None:
        self.database = database
        self.id = profile_id
        self.name = name
        self.ledger = Ledger(database, profile_id)
        self.history = History(database, profile_id)
        self.progress = ProgressStore(database, profile_id)

    def settings(self) -> Settings:
        return Settings.from_flat(self._stored_settings())

    def change_settings(self, before: Settings, after: Settings) -> Settings:
        """Store only what differs, which leaves alone whatever another running game has changed.

        Returns `after`, with that game's favourites and sign-ins.
        """
        old = before.flattened()
        changed = {name for name, value in after.flattened().items() if value != old[name]}
        with self.database.writing(flush=not changed.isdisjoint(("favourites", "memberships", "room_seats"))) as db:
            stored = self._stored_settings()
            merged = after.with_lists_merged(before, Settings.from_flat(stored))
            for name, value in merged.flattened().items():
                if name in changed:
                    if isinstance(value, list) and isinstance(stored.get(name), list):
                        value += [unread for unread in stored[name] if not is_valid(name, [unread])]
                    SettingRow.insert(
                        profile=self.id, name=name, value=json.dumps(value)
                    ).on_conflict_replace().execute(db)
        return merged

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
            earned = coins.earnings(board, match_state.levels, seen=match_state.seen, assisted=match_state.assisted)
            if match_state.seen:
                return Reward(tuple(earned))
            self.ledger.enter(DEAL + match_state.deal_key, coins.total(earned))
            return Reward(tuple(earned), self._award_achievements(match_state, stored))

    def _award_achievements(self, match_state: MatchState, stored: PastDeal) -> tuple[Achievement, ...]:
        deal = AchievementFacts(match_state, self.ledger.count(DEAL), stored.win_streak, stored.pigless_streak)
        return tuple(a for a in ACHIEVEMENTS if a.is_met(deal) and self.ledger.enter(ACHIEVEMENT + a.id, a.coins))

    def _stored_settings(self) -> dict[str, Any]:
        stored = {}
        with self.database.reading() as db:
            for row in SettingRow.select().where(SettingRow.profile == self.id).execute(db):
                with suppress(ValueError, RecursionError):
                    stored[row.name] = json.loads(row.value)
        return stored
