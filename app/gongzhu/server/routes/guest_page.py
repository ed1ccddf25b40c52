"""A guest's seat in a browser. The page acts through the routes of rooms, and reads the room from here."""

from pathlib import PurePath
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.staticfiles import StaticFiles

from gongzhu.base.languages import ENGLISH, best_language, translator
from gongzhu.server.routes.rooms import RoomCaller, Rooms
from gongzhu.server.web import guest_wording
from gongzhu.server.web.guest_view import guest_view

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
}
# Python would ask Windows' registry, where a script may be plain text, which a browser refuses to run.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
_FILES = StaticFiles(directory=guest_wording.PAGE)
router = APIRouter(include_in_schema=False)


@router.get("/r/page/wording")
def wording(languages: str = "") -> dict[str, Any]:
    """In the first of the browser's languages that the game has."""
    return guest_wording.wording(best_language(languages.split(",")))


@router.get("/r/page/{name}")
async def page_file(name: str, request: Request) -> Response:
    response = await _FILES.get_response(name, request.scope)
    response.headers.update({**_HEADERS, "Content-Type": _TYPES.get(PurePath(name).suffix, "text/plain")})
    return response


@router.get("/r/{code}")
async def page(request: Request) -> Response:
    """The same for every code, so it tells nothing of one."""
    return await page_file("index.html", request)


@router.get("/r/{code}/view")
async def view(
    caller: RoomCaller, rooms: Rooms, after: Annotated[int, Query(ge=0)] = 0, language: str = ENGLISH
) -> dict[str, Any]:
    """Waits for news, as reading the room does."""
    return guest_view(await rooms.read(caller, after), translator(best_language([language])))
