"""Lets the studio tell whether a game is open."""

import os

from PySide6.QtCore import QLockFile

from gongzhu.base import paths
from gongzhu.qt.locks import try_lock

_GAME_LOCK = "running-game-"


def mark_game_running() -> QLockFile | None:
    """For as long as the lock is kept. Each game has its own, because several may be open."""
    return try_lock(paths.home() / "locks" / f"{_GAME_LOCK}{os.getpid()}")


def is_game_running() -> bool:
    return any(try_lock(file) is None for file in (paths.home() / "locks").glob(f"{_GAME_LOCK}*"))
