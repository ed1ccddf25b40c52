"""Where polls wait, without a thread each."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from peewee import Database

from gongzhu.server.rooms import store, timing
from gongzhu.server.rooms.room import Room

_LOOK_EVERY_SECONDS = 0.025
_BETWEEN_POLLS_SECONDS = 2


@dataclass
class _Watched:
    room: Room
    next_event: float
    polls: list[asyncio.Future[Room | None]] = field(default_factory=list)
    polled_at: float = 0

    def wake(self, news: Room | None) -> None:
        for poll in self.polls:
            if not poll.done():
                poll.set_result(news)


class Watcher:
    """This process's changes wake polls at once. One query, repeated while any poll waits, finds everyone else's."""

    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self.is_stopping = False
        """Any thread may set it, and every poll is then woken."""
        self._db, self._clock = db, clock
        self._watched: dict[str, _Watched] = {}
        self._looking: asyncio.Task[None] | None = None

    def last_seen(self, code: str) -> Room | None:
        """A room that is being polled. Another process may have changed it since."""
        watched = self._watched.get(code)
        return watched.room if watched and self._clock() < timing.expires_at(watched.room) else None

    async def wait(self, room: Room, seconds: float) -> Room | None:
        """The room at a later version. None if the time is up or the room has something due."""
        if room.code not in self._watched:
            self._watched[room.code] = _Watched(room, timing.next_event(room))
        self.announce(room)
        watched = self._watched[room.code]
        if watched.room.version > room.version:
            return watched.room
        poll: asyncio.Future[Room | None] = asyncio.get_running_loop().create_future()
        watched.polls.append(poll)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    return await poll
            return None
        finally:
            watched.polls.remove(poll)
            watched.polled_at = time.monotonic()

    def announce(self, room: Room) -> None:
        """The room as the database had it a moment ago."""
        watched = self._watched.get(room.code)
        if watched is None or (room.id == watched.room.id and room.revision <= watched.room.revision):
            return
        if room.version != watched.room.version:
            watched.wake(room)
        watched.room, watched.next_event = room, timing.next_event(room)

    async def _look(self) -> None:
        while self._watched:
            revisions = {code: watched.room.revision for code, watched in self._watched.items()}
            has_failed = False
            try:
                for room in await asyncio.to_thread(store.changed_since, self._db, revisions):
                    self.announce(room)
            except Exception:  # each poll then reads its own room, and answers for whatever is wrong with that
                has_failed = True
            now, long_ago = self._clock(), time.monotonic() - _BETWEEN_POLLS_SECONDS
            for code, watched in list(self._watched.items()):
                if has_failed or self.is_stopping or now >= watched.next_event:
                    watched.wake(None)
                if not watched.polls and watched.polled_at < long_ago:
                    del self._watched[code]
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
