"""The routes, put together."""

import signal
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from types import FrameType

from fastapi import FastAPI
from fastapi.telemetry import TelemetryConfig

from gongzhu.protocol.ranked import Problem
from gongzhu.server import deals
from gongzhu.server.database import open_database
from gongzhu.server.guards import guard
from gongzhu.server.limits import Limits
from gongzhu.server.rooms.service import RoomService
from gongzhu.server.rooms.watcher import Watcher
from gongzhu.server.routes import guest_page, public, ranked, rooms
from gongzhu.server.routes.dependencies import Context

GUEST_ROUTERS = (rooms.router, guest_page.router)
ROUTERS = (*GUEST_ROUTERS, rooms.opening_router, ranked.plays_router, ranked.router, public.router)
_NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}


def create_app(
    database: str | None, limits: Limits, clock: Callable[[], float] = time.time, *, guests_only: bool = False
) -> FastAPI:
    """The database must have been migrated. An app for guests only can serve the same rooms on another port."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        deals.load_computer_player()
        with open_database(database) as db:
            app.state.context = context = Context(db, limits, clock)
            app.state.rooms = service = RoomService(db, limits, clock, context.writers, guests_only=guests_only)
            _wake_polls_on_signals(service.watcher)
            with closing(service.computers):
                yield

    # FastAPI's documentation pages would load scripts from other sites, and its telemetry would hold rooms' codes.
    app = FastAPI(
        title="Gong Zhu", version="1", lifespan=lifespan, docs_url=None, redoc_url=None, telemetry=_NO_TELEMETRY
    )
    for router in GUEST_ROUTERS if guests_only else ROUTERS:
        app.include_router(router, responses={"4XX": {"model": Problem}})
    guard(app)
    return app


def _wake_polls_on_signals(watcher: Watcher) -> None:
    """uvicorn tells an app that it is stopping only after every request has ended, which a poll would not."""
    if threading.current_thread() is not threading.main_thread():
        return
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        watcher.is_stopping = True
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number in handlers:
        signal.signal(number, stop)
