"""Rooms. These routes are `async` because they wait, for news or for a computer player, without holding a thread."""

from http import HTTPStatus
from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.security import HTTPBearer

from gongzhu.base.messages import Message
from gongzhu.protocol import rooms as wire
from gongzhu.protocol.rooms import PROTOCOL, RoomState
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms import lobby, play
from gongzhu.server.rooms.service import Caller, RoomService
from gongzhu.server.routes.dependencies import Token, address_of, bearer_token

_GAME = version("gongzhu")
_NOT_CACHED = {"Cache-Control": "no-store"}


async def _service(request: Request) -> RoomService:
    service: RoomService = request.app.state.rooms
    return service


async def _caller(code: str, request: Request) -> Caller:
    return Caller(code, await bearer_token(request), address_of(request))


class _RoomBearer(HTTPBearer):
    """The whole caller from one dependency, since each more adds to the time of every play."""

    async def __call__(self, code: str, request: Request, response: Response) -> Caller:  # type: ignore[override]
        response.headers.update(_NOT_CACHED)
        return await _caller(code, request)


Rooms = Annotated[RoomService, Depends(_service)]
RoomCaller = Annotated[Caller, Depends(_RoomBearer(scheme_name="HTTPBearer", auto_error=False))]
NumberInPath = Annotated[int, Path(ge=1, lt=2**31)]
opening_router = APIRouter()
"""Needs an account."""
router = APIRouter()
"""Open to guests, any of whom may become the host."""


@opening_router.post("/v1/rooms")
async def open_room(opening: wire.Opening, token: Token, request: Request, rooms: Rooms) -> RoomState:
    """The caller takes seat 0, as the host."""
    _check_protocol(opening.protocol)
    return await rooms.open(opening, token, address_of(request))


# Four requests in five are polls, so this route calls its dependencies itself, which is quicker than FastAPI's way.
@router.get("/v1/rooms/{code}", response_model=RoomState, openapi_extra={"security": [{"HTTPBearer": []}]})
async def read_room(code: str, request: Request, after: Annotated[int, Query(ge=-1)] = 0) -> Response:
    """Answers as soon as the room is not at the version `after`, else after 25 seconds."""
    rooms = await _service(request)
    room = await rooms.read(await _caller(code, request), after)
    return Response(room.model_dump_json(), headers=_NOT_CACHED, media_type="application/json")


@router.post("/v1/rooms/{code}/plays")
async def play_card(move: wire.RoomPlay, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """A repeat changes nothing."""
    return await rooms.act(caller, lambda room, seat, now: play.play(room, seat, move.deal, move.ply, move.card, now))


@router.post("/v1/rooms/{code}/exposures")
async def expose(choice: wire.Exposure, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """Secret until all four have chosen."""
    return await rooms.act(caller, lambda room, seat, now: play.expose(room, seat, choice.deal, choice.cards, now))


@router.post("/v1/rooms/{code}/ready")
async def be_ready(after: wire.AboutDeal, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """The next deal, or a rematch, starts when everyone present is ready."""
    return await rooms.act(caller, lambda room, seat, now: play.ready(room, seat, after.deal, now))


@router.post("/v1/rooms/{code}/phrases")
async def say(saying: wire.Saying, caller: RoomCaller, rooms: Rooms) -> RoomState:
    return await rooms.act(caller, lambda room, seat, now: lobby.say(room, seat, saying.phrase, now))


@router.post("/v1/rooms/{code}/seats")
async def take_seat(joining: wire.Joining, caller: RoomCaller, rooms: Rooms) -> wire.GuestSeating | RoomState:
    """A free seat, or the caller's own. With a name and no token it seats a guest, and gives their token."""
    _check_protocol(joining.protocol)
    return await rooms.join(caller, joining)


@router.delete("/v1/rooms/{code}/seats/me")
async def leave_room(caller: RoomCaller, rooms: Rooms) -> RoomState:
    """During a match, a computer player takes the seat for good."""
    return await rooms.act(caller, lambda room, seat, now: lobby.leave(room, seat))


@router.put("/v1/rooms/{code}/seats/{target}")
async def fill_seat(
    target: Annotated[int, Path(ge=0, le=3)], occupant: wire.SeatAssignment, caller: RoomCaller, rooms: Rooms
) -> RoomState:
    """The host moves a person to the seat, gives it to a computer player, or frees it."""
    return await rooms.act(caller, lambda room, seat, now: lobby.place(room, seat, target, occupant))


@router.delete("/v1/rooms/{code}/people/{id}")
async def remove_person(id: NumberInPath, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """For the host. During a match, only someone who is away."""
    return await rooms.act(caller, lambda room, seat, now: lobby.remove(room, seat, id))


@router.put("/v1/rooms/{code}/settings")
async def configure(settings: wire.RoomSettings, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """For the host, in the lobby."""
    return await rooms.act(caller, lambda room, seat, now: lobby.configure(room, seat, settings))


@router.post("/v1/rooms/{code}/start")
async def start(caller: RoomCaller, rooms: Rooms) -> RoomState:
    """For the host. Computer players take the free seats."""
    return await rooms.start(caller)


@router.post("/v1/rooms/{code}/lobby")
async def reopen_lobby(after: wire.AboutDeal, caller: RoomCaller, rooms: Rooms) -> RoomState:
    """For the host, once the match is over."""
    return await rooms.act(caller, lambda room, seat, now: lobby.reopen(room, seat, after.deal))


@router.get("/v1/rooms/{code}/deals/{number}")
async def read_finished_deal(number: NumberInPath, caller: RoomCaller, rooms: Rooms) -> wire.FinishedDeal:
    return await rooms.finished_deal(caller, number)


@router.get("/v1/rooms/{code}/summary")
async def summarise_room(caller: RoomCaller, rooms: Rooms) -> wire.RoomSummary:
    """Needs no token."""
    return await rooms.summarise(caller)


@router.get("/v1/version")
async def versions() -> wire.Versions:
    return wire.Versions(protocol=PROTOCOL, game=_GAME)


def _check_protocol(theirs: int) -> None:
    if theirs != PROTOCOL:
        message = Message("This server has Gong Zhu {version}, which cannot play with yours.", version=_GAME)
        raise RefusalError(HTTPStatus.CONFLICT, message, reason="protocol")
