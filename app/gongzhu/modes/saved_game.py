"""Saves the game at every card, and finds it again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLockFile

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.match_state import MatchState, new_key
from gongzhu.profiles.profile import Reward
from gongzhu.qt.locks import try_lock


class SavedGame:
    """A saved match is locked while a window plays it, so a second copy of the game starts one of its own."""

    def __init__(self, active: ActiveProfile) -> None:
        self._active = active
        self._profile = active.profile
        self._key = ""
        self._lock: QLockFile | None = None
        self._unstored: list[tuple[str, MatchState]] = []
        """Deals that have ended but are not in the history, each with the key of its match."""
        self._latest: MatchState | None = None
        self._claim(new_key())

    def resume(self, wanted: Callable[[MatchState], bool] = lambda _: True) -> MatchState | None:
        """Take over the latest saved match that is wanted and free. One that cannot be read is left alone."""
        for key, state in (self._active.attempt(self._profile.saved_matches) or {}).items():
            try:
                match_state = MatchState.from_json(state)
            except UserError as error:
                self._active.report(error.message)
                continue
            if key != self._key and wanted(match_state) and self._claim(key):
                # The first release could put a deal in the history and then fail to save its match.
                has_ended = self._active.attempt(partial(self._profile.history.has, match_state.deal_key))
                is_stale = has_ended and not match_state.deal.board.is_over
                return match_state.following(match_state.deal.rules, match_state.levels) if is_stale else match_state
        return None

    def save(self, match_state: MatchState) -> Reward | None:
        """What the deal earned, if it is over and could be stored."""
        self._active.store_settings()
        reward = self._active.attempt(partial(self._write, match_state))
        self._latest = match_state
        if reward is None and match_state.deal.board.is_over:
            self._unstored.append((self._key, match_state))
        return reward

    def abandon(self, match_state: MatchState) -> None:
        """The history gets the deal with the next save."""
        self._unstored.append((self._key, match_state))

    def close(self) -> None:
        """The last save may have failed, so it is tried once more."""
        if self._latest is not None:
            self.save(self._latest)
        self._latest, self._unstored = None, []
        if self._lock is not None:
            self._lock.unlock()

    def _write(self, match_state: MatchState) -> Reward | None:
        """One transaction, so that the history never has a deal that its saved match lacks."""
        with self._profile.database.writing(flush=bool(self._unstored) or match_state.deal.board.is_over):
            for key, ended in self._unstored:
                self._profile.save_match(key, ended)
                self._profile.end_deal(ended)
            reward = self._profile.save_match(self._key, match_state)
        self._unstored.clear()
        return reward

    def _claim(self, key: str) -> bool:
        if (lock := try_lock(paths.home() / "locks" / f"{self._profile.id}-{key}")) is None:
            return False
        if self._lock is not None:
            self._lock.unlock()
        self._key, self._lock = key, lock
        return True
