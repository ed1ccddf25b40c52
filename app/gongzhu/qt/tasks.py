"""Slow work off the interface thread, with its result handed back on it."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Generic, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from gongzhu.base.messages import UserError

T = TypeVar("T")
_general = ThreadPoolExecutor(4, "task")


class _Relay(QObject):
    """Runs, on the thread that made it, the calls that other threads post."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, call: Callable[[], None]) -> None:
        call()


_relay = cache(_Relay)


def _raise(error: BaseException) -> None:
    raise error


class Task(Generic[T]):
    """Runs `work(stop)` on another thread, then `done` or `failed` on this one.

    Neither is called after `cancel`, or once `owner` is gone. `failed` gets each `UserError`; any other exception is
    a bug, and is raised on this thread. `start` hands the work to a pool.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[[threading.Event], T],
        done: Callable[[T], object],
        failed: Callable[[UserError], object] = _raise,
        start: Callable[[Callable[[], None]], object] = _general.submit,
    ) -> None:
        self._owner = owner
        self._relay = _relay()
        self._stop = threading.Event()
        start(partial(self._run, work, done, failed))

    def cancel(self) -> None:
        self._stop.set()

    def post(self, call: Callable[[], object]) -> None:
        """From the work, run something on the interface thread, such as a report of progress."""
        if not self._stop.is_set() and shiboken6.isValid(self._relay):
            self._relay.posted.emit(partial(self._deliver, call))

    def _run(
        self, work: Callable[[threading.Event], T], done: Callable[[T], object], failed: Callable[[UserError], object]
    ) -> None:
        if self._stop.is_set() or not shiboken6.isValid(self._owner):
            return
        try:
            self.post(partial(done, work(self._stop)))
        except UserError as error:
            self.post(partial(failed, error))
        except Exception as error:
            self.post(partial(_raise, error))

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._stop.is_set() and shiboken6.isValid(self._owner):
            call()
