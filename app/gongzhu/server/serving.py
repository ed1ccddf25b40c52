"""Runs the routes on uvicorn."""

import gc
import os
import socket
from collections.abc import Sequence
from contextlib import closing
from functools import partial

import uvicorn
from fastapi import FastAPI

from gongzhu.base.messages import Message, UserError
from gongzhu.server import deals
from gongzhu.server.app import create_app
from gongzhu.server.database import database_at, migrate
from gongzhu.server.players import Limits
from gongzhu.server.workers import open_listener, supervise

_KEEP_ALIVE_SECONDS = 75  # longer than a person takes over a card


def prepare(database: str | None) -> None:
    """Find out before listening whether anything is amiss. Raises `UserError`."""
    with closing(database_at(database)) as db:
        migrate(db)
    deals.warm_up()


def listen(host: str, port: int) -> socket.socket:
    """Raises `UserError`."""
    try:
        return open_listener((host, port), socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise UserError(
            Message("Cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        ) from error


def serve(
    listener: socket.socket, database: str | None, limits: Limits, *, workers: int, proxies: Sequence[str], quiet: bool
) -> None:
    """`proxies` are the addresses whose `X-Forwarded-For` is believed."""
    config = uvicorn.Config(
        partial(_settled_app, database, limits),
        factory=True,
        workers=workers,
        ws="none",
        forwarded_allow_ips=list(proxies),
        log_level="warning" if quiet else "info",
        access_log=not quiet,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    if workers > 1:
        supervise(config, listener)
    else:
        uvicorn.Server(config).run([listener])


def _settled_app(database: str | None, limits: Limits) -> FastAPI:
    app = create_app(database, limits)
    gc.freeze()  # or each full collection would walk all that was imported, and hold every request for 100 ms
    return app
