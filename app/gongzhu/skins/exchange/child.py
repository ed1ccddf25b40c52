"""Runs a drawing job in a child process, where one that never ends, or eats all memory, can be stopped."""

import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message, UserError
from gongzhu.base.progress import check_stop

T = TypeVar("T")
SECONDS_A_STEP = 8.0
"""Of processor time, so that a busy machine does not refuse a good deck."""
_SLOWDOWN_ALLOWED = 2 if sys.platform == "win32" else 6
_SECONDS_TO_START = 60
_MOST_MEMORY = 1_500_000_000


def in_child(
    job: Callable[[], Iterator[T]], name: object, stop: threading.Event | None, seconds: float | None = None
) -> Generator[T, None, None]:
    """What the job yields. Raises the job's `UserError`, or a `FileError` if it dies or a step takes too long."""
    seconds = seconds or SECONDS_A_STEP
    context = multiprocessing.get_context("spawn")
    answers, sender = context.Pipe(duplex=False)
    child = context.Process(target=_run_job, args=(job, sender, seconds), daemon=True)
    child.start()
    sender.close()
    too_slow = FileError(name, Message("its art takes too long to draw"))

    def receive(timeout: float) -> Any:
        deadline = time.monotonic() + timeout
        while not answers.poll(0.05):
            check_stop(stop)
            if time.monotonic() > deadline:
                raise too_slow
        check_stop(stop)
        return answers.recv()

    try:
        receive(_SECONDS_TO_START)
        while (answer := receive(seconds * _SLOWDOWN_ALLOWED)) is not None:
            if isinstance(answer, Message):
                raise UserError(answer)
            yield answer
    except (EOFError, OSError) as error:
        child.join(1)
        if sys.platform != "win32" and child.exitcode == -signal.SIGPROF:
            raise too_slow from error
        raise FileError(name, Message("its art cannot be drawn")) from error
    finally:
        child.kill()
        child.join()
        answers.close()


def _run_job(job: Callable[[], Iterator[object]], sender: "Connection[Any, Any]", seconds: float) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    with suppress(BaseException):  # a panic in resvg is no `Exception`; the parent reports a pipe that closes early
        try:
            sender.send(None)  # started
            _limit_cpu_time(seconds)
            for answer in job():
                sender.send(answer)
                _limit_cpu_time(seconds)
            sender.send(None)
        except UserError as error:
            sender.send(error.message)


def _limit_cpu_time(seconds: float) -> None:
    """The system ends this process when the time is used up, whatever it is doing."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
