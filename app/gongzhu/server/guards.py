"""Oversized, malformed and refused requests, and a database that is away: each gets a short answer in JSON."""

import logging
import re
from http import HTTPStatus
from itertools import chain

import peewee
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from playhouse.pool import MaxConnectionsExceeded
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from gongzhu.protocol.ranked import Problem
from gongzhu.server.refusal import RefusalError

LARGEST_REQUEST = 16 * 1024
_ROOM_CODE = re.compile(r"(/v1/rooms/|/r/)[^/?]+")
_log = logging.getLogger("uvicorn.error")


def guard(app: FastAPI) -> None:
    app.add_middleware(_limit_size)
    app.exception_handler(RefusalError)(_refused)
    app.exception_handler(RequestValidationError)(_malformed)
    app.exception_handler(peewee.PeeweeException)(_database_failed)
    app.exception_handler(MaxConnectionsExceeded)(_database_failed)
    app.exception_handler(Exception)(_failed)
    logging.getLogger("uvicorn.access").addFilter(_hide_room_code)


def _hide_room_code(record: logging.LogRecord) -> bool:
    """The code is a room's only key."""
    record.args = tuple(_ROOM_CODE.sub(r"\1***", each) if isinstance(each, str) else each for each in record.args or ())
    return True


def _limit_size(app: ASGIApp) -> ASGIApp:
    """Starlette's limit is slower and answers in plain text, so it is only for bodies whose length is not announced."""
    counting = RequestBodyLimitMiddleware(app, LARGEST_REQUEST)

    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        lines = scope.get("headers", [])
        head = len(scope.get("path", "")) + len(scope.get("query_string", "")) + sum(map(len, chain(*lines)))
        headers = dict(lines)
        if max(head, int(headers.get(b"content-length", 0))) > LARGEST_REQUEST:
            await _problem(413, "A request can have 16 KB at most.")(scope, receive, send)
        else:
            await (counting if b"transfer-encoding" in headers else app)(scope, receive, send)

    return checked


def _problem(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail}, status)


async def _refused(request: Request, error: RefusalError) -> JSONResponse:
    return refusal_response(error)


def refusal_response(error: RefusalError) -> JSONResponse:
    problem = Problem(detail=str(error.message), reason=error.reason)
    return JSONResponse(problem.model_dump(exclude_none=True), error.status, error.headers)


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    """Unlike FastAPI's answer, this repeats nothing that was sent."""
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"][:2]))
    return _problem(HTTPStatus.UNPROCESSABLE_ENTITY, f"{place}: {fault['msg'].removeprefix('Value error, ')}")


async def _database_failed(request: Request, error: Exception) -> JSONResponse:
    _log.error("The database failed: %s", str(error).partition("\n")[0])  # the rest may quote a row
    return _problem(HTTPStatus.SERVICE_UNAVAILABLE, "The database is not answering. Try again.")


async def _failed(request: Request, error: Exception) -> JSONResponse:
    return _problem(HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed. Its log says why.")
