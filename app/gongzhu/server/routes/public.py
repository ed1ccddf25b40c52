"""What anyone may read: the boards, and whether the server is well."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import FileResponse, HTMLResponse
from pydantic import Field

from gongzhu.base.paths import resource
from gongzhu.protocol.ranked import BoardName, Page
from gongzhu.server import boards, tokens
from gongzhu.server.routes.dependencies import Server, Token
from gongzhu.server.web import boards_page

Rank = Annotated[int, Field(ge=1, lt=2**31)]
router = APIRouter()


@router.get("/v1/leaderboard")
def leaderboard(
    token: Token,
    server: Server,
    board: BoardName = "all-time",
    first: Annotated[Rank | Literal["me"], Query(alias="from")] = 1,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> Page:
    """Needs no token. With one, `me` is the caller's row, and `from=me` gives the rows around it."""
    player = tokens.identify(server.db, token) if token else None
    return boards.page(server.db, board, first, limit, player, server.clock())


@router.get("/health")
def health(server: Server) -> dict[str, str]:
    """503 if the database does not answer."""
    boards.page(server.db, "all-time", 1, 1, 0, server.clock())
    return {"status": "ok"}


@router.get("/", include_in_schema=False)
def front_page(
    server: Server, board: BoardName = "all-time", first: Annotated[Rank, Query(alias="from")] = 1
) -> HTMLResponse:
    page = boards.page(server.db, board, first, boards_page.ROWS + 1, None, server.clock())
    return HTMLResponse(boards_page.render(board, first, page.rows), headers=boards_page.HEADERS)


@router.get("/icon.svg", include_in_schema=False)
def icon() -> FileResponse:
    return FileResponse(resource("icons", "gongzhu.svg"), headers={"Cache-Control": "max-age=86400"})
