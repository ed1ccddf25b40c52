"""Where a request's work on the database is done."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from peewee import Database, PeeweeException, SqliteDatabase

from gongzhu.server import players
from gongzhu.server.players import Limits

T = TypeVar("T")
_POSTGRES_CONNECTIONS = 4


class Desk:
    """PostgreSQL is waited for on a few threads that each keep a connection.

    SQLite is worked on the event loop: there is no network to wait for, threads would only queue for its write lock,
    and handing the work to one and back is not free.
    """

    def __init__(self, db: Database, limits: Limits, clock: Callable[[], float]) -> None:
        self.limits, self.clock = limits, clock
        self._db = db
        self._threads = None if isinstance(db, SqliteDatabase) else ThreadPoolExecutor(_POSTGRES_CONNECTIONS)

    async def run(self, work: Callable[[Database], T]) -> T:
        if self._threads is None:
            return self._run(work)
        return await asyncio.wrap_future(self._threads.submit(self._run, work))

    async def run_for(self, token: str | None, work: Callable[[Database, int], T]) -> T:
        """`work` is given the token's player, if they are within their limit."""
        return await self.run(lambda db: work(db, players.admit(db, token, self.limits, self.clock())))

    async def close(self) -> None:
        await self.run(Database.close)
        if self._threads is not None:
            self._threads.shutdown()

    def _run(self, work: Callable[[Database], T]) -> T:
        try:
            return work(self._db)
        except PeeweeException:
            self._db.close()  # the next request connects afresh, in case the database has restarted
            raise
