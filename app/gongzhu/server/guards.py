"""Oversized, malformed and refused requests, and a database that is away: each gets a short answer in JSON."""

import logging
from http import HTTPStatus

import peewee
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gongzhu.server.refusal import RefusalError

LARGEST_REQUEST = 16 * 1024
_TOO_LARGE = 413, "A request can have 16 KB at most."
_log = logging.getLogger("uvicorn.error")


class _SizeLimit:
    """Starlette's own limit answers in plain text."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_REQUEST:
                raise HTTPException(*_TOO_LARGE)
            return message

        if scope["type"] == "http" and _announced_size(scope) > LARGEST_REQUEST:
            await _problem(*_TOO_LARGE)(scope, receive, send)
        else:
            await self._app(scope, receive_within_limit, send)


def guard(app: FastAPI) -> None:
    app.add_middleware(_SizeLimit)
    app.exception_handler(RefusalError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(peewee.PeeweeException)(_database_failed)
    app.exception_handler(Exception)(_failed)


def _announced_size(scope: Scope) -> int:
    head = len(scope["path"]) + len(scope["query_string"]) + sum(len(a) + len(b) for a, b in scope["headers"])
    return max(head, int(Headers(scope=scope).get("content-length", 0)))


def _problem(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail}, status)


async def _refused(request: Request, error: RefusalError) -> JSONResponse:
    response = _problem(error.status, str(error.message))
    if error.status is HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if error.retry_after is not None:
        response.headers["Retry-After"] = str(error.retry_after)
    return response


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    """Unlike FastAPI's answer, this repeats nothing that was sent."""
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"][:2]))
    return _problem(HTTPStatus.UNPROCESSABLE_ENTITY, f"{place}: {fault['msg'].removeprefix('Value error, ')}")


async def _database_failed(request: Request, error: peewee.PeeweeException) -> JSONResponse:
    _log.error("The database failed: %s", error)
    return _problem(HTTPStatus.SERVICE_UNAVAILABLE, "The database is not answering. Try again.")


async def _failed(request: Request, error: Exception) -> JSONResponse:
    return _problem(HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed. Its log says why.")
