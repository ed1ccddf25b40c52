"""The threads that draw, and the order in which they take up work."""

import itertools
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from enum import IntEnum, auto
from functools import partial
from queue import PriorityQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Priority(IntEnum):
    SKETCH = auto()
    IN_VIEW = auto()
    FOR_LATER = auto()


class Painters:
    def __init__(self, threads: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._waiting: PriorityQueue[tuple[Priority, int, Future[Any], Callable[[], Any]]] = PriorityQueue()
        self._tickets = itertools.count()

    def lane(self, priority: Priority) -> Executor:
        """Its work waits for all of a higher priority, whenever that comes. Equals are taken in turn."""
        return _Lane(partial(self._queue, priority))

    def _queue(self, priority: Priority, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._waiting.put((priority, next(self._tickets), future, work))
        self._threads.submit(self._do_most_pressing)
        return future

    def _do_most_pressing(self) -> None:
        *_, future, work = self._waiting.get_nowait()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)


class _Lane(Executor):
    def __init__(self, queue: Callable[[Callable[[], Any]], Future[Any]]) -> None:
        self._queue = queue

    def submit(self, work: Callable[P, T], /, *arguments: P.args, **keywords: P.kwargs) -> Future[T]:
        return self._queue(partial(work, *arguments, **keywords))
