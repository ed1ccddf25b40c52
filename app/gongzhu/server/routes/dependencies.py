"""What routes ask for. Those that never wait are `async`, which saves them a trip to a thread."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from peewee import Database

from gongzhu.server import players
from gongzhu.server.limits import Limits


@dataclass(frozen=True)
class Context:
    db: Database
    limits: Limits
    clock: Callable[[], float]
    writers: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(3))
    """However many writes wait for a lock, they leave threads and a connection for the requests that only read."""


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


async def _token(bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    return bearer.credentials if bearer else ""


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


Server = Annotated[Context, Depends(_context)]
Token = Annotated[str, Depends(_token)]


async def queue_for_writing(server: Server) -> AsyncIterator[None]:
    async with server.writers:
        yield


def _current_player(server: Server, token: Token) -> int:
    return players.admit(server.db, token, server.limits, server.clock())


CurrentPlayer = Annotated[int, Depends(_current_player)]
