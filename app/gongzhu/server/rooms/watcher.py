"""Where polls wait, without a thread each."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from peewee import Database
from starlette.concurrency import run_in_threadpool

from gongzhu.server.rooms import store, timing
from gongzhu.server.rooms.room import Room

_LOOK_EVERY_SECONDS = 0.025


class _Poll(NamedTuple):
    version: int
    next_event: float
    woken: asyncio.Future[Room | None]


class Watcher:
    """This process's changes wake polls at once. One query, repeated while any poll waits, finds everyone else's."""

    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self.is_stopping = False
        """Any thread may set it, and every poll is then woken."""
        self._db, self._clock = db, clock
        self._polls: dict[str, list[_Poll]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def wait(self, room: Room, seconds: float) -> Room | None:
        """The room at a later version. None if the time is up or the room has something due."""
        poll = _Poll(room.version, timing.next_event(room), asyncio.get_running_loop().create_future())
        self._polls.setdefault(room.code, []).append(poll)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    return await poll.woken
            return None
        finally:
            self._polls[room.code].remove(poll)
            if not self._polls[room.code]:
                del self._polls[room.code]

    def announce(self, room: Room) -> None:
        for poll in self._polls.get(room.code, ()):
            if room.version > poll.version and not poll.woken.done():
                poll.woken.set_result(room)

    async def _look(self) -> None:
        while self._polls:
            versions = {code: min(poll.version for poll in polls) for code, polls in self._polls.items()}
            has_failed = False
            try:
                for room in (await run_in_threadpool(store.changed_since, self._db, versions)).values():
                    self.announce(room)
            except Exception:  # each poll then reads its own room, and answers for whatever is wrong with that
                has_failed = True
            now = self._clock()
            for polls in self._polls.values():
                for poll in polls:
                    if (has_failed or self.is_stopping or now >= poll.next_event) and not poll.woken.done():
                        poll.woken.set_result(None)
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
