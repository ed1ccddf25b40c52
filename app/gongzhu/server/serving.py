"""Runs the routes on uvicorn."""

import os
import socket
from collections.abc import Sequence
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from gongzhu.base.messages import Message, UserError
from gongzhu.server import deals
from gongzhu.server.app import create_app
from gongzhu.server.database import migrate, open_database
from gongzhu.server.limits import Limits

_KEEP_ALIVE_SECONDS = 75  # longer than a person takes over a card


def prepare(database: str | None) -> None:
    """Find out before listening whether anything is amiss. Raises `UserError`."""
    with open_database(database) as db:
        migrate(db)
    deals.warm_up()


def listen(host: str, port: int) -> socket.socket:
    """Raises `UserError`."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        message = Message("Cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        raise UserError(message) from error
    # asyncio turns off Nagle's algorithm only if the socket names its protocol. Otherwise each answer waits 40 ms.
    return socket.socket(listener.family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def serve(
    listener: socket.socket, database: str | None, limits: Limits, *, workers: int, proxies: Sequence[str], quiet: bool
) -> None:
    """`proxies` are the addresses whose `X-Forwarded-For` is believed."""
    config = uvicorn.Config(
        partial(create_app, database, limits),
        factory=True,
        workers=workers,
        ws="none",
        loop="asyncio:SelectorEventLoop",  # Windows' default stops listening if a client resets while being accepted
        forwarded_allow_ips=list(proxies),
        log_level="warning" if quiet else "info",
        access_log=not quiet,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,  # or a worker that is slow to start would be killed, again and again
    )
    if workers > 1:
        Multiprocess(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])
