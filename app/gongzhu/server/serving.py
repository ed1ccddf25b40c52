"""Runs the routes on uvicorn."""

import gc
import socket
import ssl
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from gongzhu.base.files import FileError, read_bytes
from gongzhu.base.messages import Message, UserError
from gongzhu.server import deals
from gongzhu.server.database import migrate, open_database

_KEEP_ALIVE_SECONDS = 75  # longer than a person takes over a card
_NEW_OBJECTS_PER_COLLECTION = 20_000
_CIPHERS = "ECDHE+AESGCM:ECDHE+CHACHA20"
"""For TLS 1.2, the oldest that Python takes and the newest that Qt has on macOS."""


class Tls(NamedTuple):
    """Two files in PEM, which may be the same one."""

    certificate: Path
    key: Path

    def check(self) -> None:
        """Raises `FileError`."""
        for file in self:
            read_bytes(file)
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(*self, password="")
        except ssl.SSLError as error:
            cause = Message("it needs a certificate and that certificate's key, in PEM and with no password")
            raise FileError(", ".join(map(str, dict.fromkeys(self))), cause) from error


def prepare(database: str | None) -> None:
    """Find out before listening whether anything is amiss. Raises `UserError`."""
    with open_database(database) as db:
        migrate(db)
    deals.load_computer_player()


def listen(host: str, port: int) -> socket.socket:
    """Raises `UserError`."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while attempting")[0]
        message = Message("Cannot listen on {host}, port {port}: {cause}", host=host, port=port, cause=cause)
        raise UserError(message) from error
    # asyncio turns off Nagle's algorithm only if the socket names its protocol. Otherwise each answer waits 40 ms.
    return socket.socket(listener.family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def configure(
    create: Callable[[], FastAPI],
    *,
    workers: int = 1,
    proxies: Sequence[str] = (),
    quiet: bool = True,
    tls: Tls | None = None,
) -> uvicorn.Config:
    """`proxies` are the addresses whose `X-Forwarded-For` is believed."""
    return uvicorn.Config(
        partial(_start_worker, create),
        factory=True,
        workers=workers,
        http="h11",  # the other parser, if it happened to be installed, would take headers of any length
        ws="none",
        loop="asyncio:SelectorEventLoop",  # Windows' default stops listening if a client resets while being accepted
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        ssl_certfile=tls and tls.certificate,
        ssl_keyfile=tls and tls.key,
        ssl_ciphers=_CIPHERS,
        log_level="warning" if quiet else "info",
        access_log=not quiet,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,  # or a worker that is slow to start would be killed, again and again
    )


def _start_worker(create: Callable[[], FastAPI]) -> FastAPI:
    """Waiting polls hold many objects and leave few cycles. Python would stop often, for 200 ms, to search them."""
    app = create()
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    return app


def serve(listener: socket.socket, config: uvicorn.Config) -> None:
    if config.workers > 1:
        # On Windows, handing a blocking socket to a new worker makes it block in the others too, which then hang.
        listener.setblocking(False)
        (_WindowsWorkers if sys.platform == "win32" else Multiprocess)(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])


class _WindowsWorkers(Multiprocess):
    def terminate_all(self) -> None:
        """uvicorn would send Ctrl+Break, which needs a console. A worker keeps nothing that is not in the database."""
        for worker in self.processes:
            worker.kill()
