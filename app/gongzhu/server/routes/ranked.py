"""Players, and their ranked deals."""

import asyncio
from http import HTTPStatus

from fastapi import APIRouter, Depends, Request

from gongzhu.protocol.ranked import DealState, Naming, NewPlayer, PlayedCard, SigningUp
from gongzhu.server import deals, players, tokens
from gongzhu.server.routes.dependencies import Context, CurrentPlayer, Server, Token, address_of, queue_for_writing

plays_router = APIRouter()
router = APIRouter(dependencies=[Depends(queue_for_writing, scope="function")])


@router.post("/v1/players")
def sign_up(asking: SigningUp, request: Request, server: Server) -> NewPlayer:
    """Join. The token is shown only here, and again only to a repeat with the same key."""
    return players.sign_up(server.db, asking, address_of(request), server.limits, server.clock())


@router.patch("/v1/players/me")
def rename(naming: Naming, player: CurrentPlayer, server: Server) -> Naming:
    players.rename(server.db, player, naming.name)
    return naming


@router.delete("/v1/players/me", status_code=HTTPStatus.NO_CONTENT)
def leave(token: Token, server: Server) -> None:
    """Delete the player with all their deals and standings."""
    players.remove(server.db, tokens.identify(server.db, token))


@router.post("/v1/deals")
def current_deal(player: CurrentPlayer, server: Server) -> DealState:
    """The player's unfinished deal, else a new one."""
    return deals.current(server.db, player)


@router.get("/v1/deals/{id}")
def read_deal(id: str, player: CurrentPlayer, server: Server) -> DealState:
    """One of the player's own deals, finished or not."""
    return deals.look_up(server.db, player, id)


@plays_router.post("/v1/deals/{id}/plays")
async def play(id: str, move: PlayedCard, token: Token, request: Request) -> DealState:
    """Answers once the computer players have moved. A repeat changes nothing."""
    server: Context = request.app.state.context

    def admit_and_play() -> DealState:
        player = players.admit(server.db, token, server.limits, server.clock())
        return deals.play(server.db, player, id, move, server.clock())

    # Written like the routes above, each play would go to a thread and back three times, which costs more than it does.
    async with server.writers:
        return await asyncio.to_thread(admit_and_play)
