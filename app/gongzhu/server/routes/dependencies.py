"""What routes ask for. Each adds to a request's time, so they nest little, and those that never wait are `async`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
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


class _BearerToken(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        bearer = await super().__call__(request)
        return bearer.credentials if bearer else ""


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


Server = Annotated[Context, Depends(_context)]
bearer_token = _BearerToken(scheme_name="HTTPBearer", auto_error=False)
Token = Annotated[str, Depends(bearer_token)]


async def queue_for_writing(request: Request) -> AsyncIterator[None]:
    async with request.app.state.context.writers:
        yield


def _current_player(request: Request, token: Token) -> int:
    server: Context = request.app.state.context
    return players.admit(server.db, token, server.limits, server.clock())


CurrentPlayer = Annotated[int, Depends(_current_player)]
