"""How slow work reports its progress, and is stopped."""

import threading
from collections.abc import Callable

from gongzhu.base.messages import Message, UserError

Progress = Callable[[int, int], None]
"""Told how many steps are done, and out of how many."""


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


class CancelledError(UserError):
    def __init__(self) -> None:
        super().__init__(Message("Cancelled."))


def check_stop(stop: threading.Event | None) -> None:
    if stop is not None and stop.is_set():
        raise CancelledError
