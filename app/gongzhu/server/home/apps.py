"""Who gets in at each of a host's two ports."""

import asyncio
import hmac
import html
import re
import time
from collections.abc import Awaitable, Callable
from ipaddress import ip_address

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from gongzhu.base.languages import best_language, translator
from gongzhu.protocol.invitations import KEY_HEADER
from gongzhu.protocol.nearby import Admission, AdmissionRequest, HostDetails, proofs
from gongzhu.server import limits
from gongzhu.server.app import create_app
from gongzhu.server.guards import refusal_response
from gongzhu.server.home.identity import Identity
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms import store
from gongzhu.server.rooms.refusals import refusal
from gongzhu.server.routes.dependencies import Context, Server, address_of

_OPEN_PATHS = ("/v1/version", "/v1/admissions")
_NOTICE = """<!doctype html><meta name="viewport" content="width=device-width"><title>Gong Zhu 拱豬</title>
<body style="margin: 35vh 2em 0; font: 1.2em/1.5 sans-serif; text-align: center; color: #fff; background: #143">
{text}"""
Check = Callable[[Request], Awaitable[RefusalError | None]]


def create_invited_app(
    database: str | None, allowed: limits.Limits, identity: Identity, clock: Callable[[], float] = time.time
) -> FastAPI:
    """Every route, for requests that carry the admission key."""
    app = create_app(database, allowed, clock)

    @app.post("/v1/admissions")
    def admit(asking: AdmissionRequest, request: Request, server: Server) -> Admission:
        """The admission key, for someone who knows the code of an open room."""
        code = _proven_code(server, asking.proof, identity.pin, address_of(request))
        return Admission(proof=proofs(code, identity.pin).host, key=identity.key)

    async def check(request: Request) -> RefusalError | None:
        key = request.headers.get(KEY_HEADER, "")
        is_admitted = hmac.compare_digest(key.encode(), identity.key.encode())
        return None if is_admitted or (not key and request.scope["path"] in _OPEN_PATHS) else refusal("not-invited")

    app.add_middleware(_checked, check)
    return app


def create_phones_app(
    database: str | None, allowed: limits.Limits, details: HostDetails, clock: Callable[[], float] = time.time
) -> FastAPI:
    """Guests' seats alone, for private addresses, while a room is open."""
    app = create_app(database, allowed, clock, guests_only=True)

    @app.get("/v1/host")
    async def host() -> HostDetails:
        """Where a game that was given the phones' link is to go instead."""
        return details

    async def check(request: Request) -> RefusalError | None:
        if ip_address(address_of(request)).is_global:
            return refusal("not-nearby")
        is_open = await asyncio.to_thread(store.open_codes, app.state.context.db, clock())
        return None if is_open else refusal("no-room")

    app.add_middleware(_checked, check)
    return app


def _proven_code(server: Context, proof: str, pin: str, address: str) -> str:
    """A wrong proof counts as a wrong code."""
    most, now = server.limits.wrong_codes_per_hour, server.clock()
    if limits.is_spent(server.db, "wrong-codes", address, most, now):
        raise refusal("wrong-codes", limits.retry_after(3600, now))
    for code in store.open_codes(server.db, now):
        if hmac.compare_digest(proof, proofs(code, pin).visitor):
            return code
    limits.spend(server.db, "wrong-codes", address, most, now)
    raise refusal("no-room")


def _checked(app: ASGIApp, check: Check) -> ASGIApp:
    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        refused = await check(Request(scope)) if scope["type"] == "http" else None
        await (app if refused is None else _answer(Request(scope), refused))(scope, receive, send)

    return checked


def _answer(request: Request, refused: RefusalError) -> Response:
    """Someone who opened a link gets words in their own language."""
    if "text/html" not in request.headers.get("Accept", ""):
        return refusal_response(refused)
    language = best_language(re.findall(r"[A-Za-z-]{2,}", request.headers.get("Accept-Language", "")))
    text = html.escape(refused.message.translated(translate=translator(language)))
    return HTMLResponse(_NOTICE.format(text=text), refused.status)
