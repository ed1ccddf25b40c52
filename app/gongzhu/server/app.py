"""The routes, put together."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI

from gongzhu.protocol.ranked import Problem
from gongzhu.server import deals
from gongzhu.server.database import open_database
from gongzhu.server.guards import guard
from gongzhu.server.players import Limits
from gongzhu.server.routes import public, ranked
from gongzhu.server.routes.dependencies import Context

ROUTERS = (ranked.router, public.router)


def create_app(database: str | None, limits: Limits, clock: Callable[[], float] = time.time) -> FastAPI:
    """The database must have been migrated."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        deals.warm_up()
        with open_database(database) as db:
            app.state.context = Context(db, limits, clock)
            yield

    # FastAPI's documentation pages would load scripts from other sites.
    app = FastAPI(title="Gong Zhu", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    for router in ROUTERS:
        app.include_router(router, responses={"4XX": {"model": Problem}})
    guard(app)
    return app
