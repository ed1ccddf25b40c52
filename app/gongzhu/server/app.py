"""The routes."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.security import HTTPBearer
from pydantic import Field

from gongzhu.base.paths import resource
from gongzhu.protocol.ranked import BoardName, DealState, Naming, NewPlayer, Page, PlayedCard, Problem
from gongzhu.server import boards, deals, players
from gongzhu.server.database import database_at
from gongzhu.server.desk import Desk
from gongzhu.server.guards import guard
from gongzhu.server.players import Limits
from gongzhu.server.web import boards_page


class _BearerToken(HTTPBearer):
    """Gives the token itself. Each dependency adds to the time of every play, so this is the only one."""

    async def __call__(self, request: HTTPConnection) -> Any:
        bearer = await super().__call__(request)
        return bearer.credentials if bearer else None


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


Token = Annotated[str | None, Depends(_BearerToken(scheme_name="HTTPBearer", auto_error=False))]
Rank = Annotated[int, Field(ge=1, lt=2**31)]
routes = APIRouter(responses={"4XX": {"model": Problem}})


@routes.post("/v1/players")
async def sign_up(naming: Naming, request: Request) -> NewPlayer:
    """Join. The token is shown only this once."""
    desk = _desk(request)
    address = request.client.host if request.client else ""
    return await desk.run(lambda db: players.sign_up(db, naming.name, address, desk.limits, desk.clock()))


@routes.patch("/v1/players/me")
async def rename(naming: Naming, token: Token, request: Request) -> Naming:
    desk = _desk(request)
    await desk.run_for(token, lambda db, player: players.rename(db, player, naming.name))
    return naming


@routes.delete("/v1/players/me", status_code=HTTPStatus.NO_CONTENT)
async def leave(token: Token, request: Request) -> None:
    """Delete the player with all their deals and standings."""
    desk = _desk(request)
    await desk.run(lambda db: players.remove(db, players.identify(db, token)))


@routes.post("/v1/deals")
async def current_deal(token: Token, request: Request) -> DealState:
    """The player's unfinished deal, else a new one."""
    desk = _desk(request)
    return await desk.run_for(token, deals.current)


@routes.get("/v1/deals/{id}")
async def read_deal(id: str, token: Token, request: Request) -> DealState:
    """One of the player's own deals, finished or not."""
    desk = _desk(request)
    return await desk.run_for(token, lambda db, player: deals.look_up(db, player, id))


@routes.post("/v1/deals/{id}/plays")
async def play(id: str, move: PlayedCard, token: Token, request: Request) -> DealState:
    """Answers once the computer players have moved. A repeat changes nothing."""
    desk = _desk(request)
    return await desk.run_for(token, lambda db, player: deals.play(db, player, id, move, desk.clock()))


@routes.get("/v1/leaderboard")
async def leaderboard(
    token: Token,
    request: Request,
    board: BoardName = "all-time",
    first: Annotated[Rank | Literal["me"], Query(alias="from")] = 1,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Page:
    """Needs no token. With one, `me` is the caller's row, and `from=me` gives the rows around it."""
    desk = _desk(request)
    return await desk.run(
        lambda db: boards.page(db, board, first, limit, players.identify(db, token) if token else None, desk.clock())
    )


@routes.get("/health")
async def health(request: Request) -> dict[str, str]:
    """503 if the database does not answer."""
    desk = _desk(request)
    await desk.run(lambda db: db.execute_sql("SELECT 1 FROM player LIMIT 1").fetchall())
    return {"status": "ok"}


@routes.get("/", include_in_schema=False)
async def front_page(
    request: Request, board: BoardName = "all-time", first: Annotated[Rank, Query(alias="from")] = 1
) -> HTMLResponse:
    desk = _desk(request)
    page = await desk.run(lambda db: boards.page(db, board, first, boards_page.ROWS + 1, None, desk.clock()))
    return HTMLResponse(boards_page.render(board, first, page.rows), headers=boards_page.HEADERS)


@routes.get("/icon.svg", include_in_schema=False)
async def icon() -> FileResponse:
    return FileResponse(resource("icons", "gongzhu.svg"), headers={"Cache-Control": "max-age=86400"})


def create_app(database: str | None, limits: Limits, clock: Callable[[], float] = time.time) -> FastAPI:
    """The database must have been migrated."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        deals.warm_up()
        app.state.desk = Desk(database_at(database), limits, clock)
        yield
        await app.state.desk.close()

    # FastAPI's documentation pages would load scripts from other sites.
    app = FastAPI(title="Gong Zhu leaderboard", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.include_router(routes)
    guard(app)
    return app
