"""Runs a game's host on its two ports."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from gongzhu.base import paths
from gongzhu.base.messages import UserError
from gongzhu.protocol.nearby import EVERY_NETWORK, HostDetails, Hosting
from gongzhu.server import serving
from gongzhu.server.home.apps import create_invited_app, create_phones_app
from gongzhu.server.home.identity import load_identity
from gongzhu.server.limits import Limits

_PORTS_TRIED = 20


def host(network: str, port: int, database: str | None, limits: Limits, listening: Callable[[Hosting], None]) -> None:
    """Each port is the first that is free, from `port` on. Raises `UserError`."""
    identity = load_identity(paths.home() / "hosting")
    tls = serving.Tls(identity.certificate, identity.certificate)
    tls.check()
    with _first_free(network, port) as for_games, _first_free(network, _port_of(for_games) + 1) as for_phones:
        details = HostDetails(pin=identity.pin, port=_port_of(for_games))
        # No proxy is believed, so nobody can claim a private address.
        invited = serving.configure(lambda: create_invited_app(database, limits, identity), tls=tls)
        phones = serving.configure(lambda: create_phones_app(database, limits, details))
        # It ends with the process, which loses nothing: phones ask again.
        threading.Thread(target=uvicorn.Server(phones).run, args=([for_phones],), daemon=True).start()
        listening(Hosting(pin=details.pin, port=details.port, key=identity.key, phones_port=_port_of(for_phones)))
        uvicorn.Server(invited).run([for_games])


def _first_free(network: str, first: int) -> socket.socket:
    for port in range(first, min(first + _PORTS_TRIED, 2**16)):
        with suppress(UserError):
            if network == EVERY_NETWORK:  # Windows and macOS would share a port with a server on loopback alone
                serving.listen("127.0.0.1", port).close()
            return serving.listen(network, port)
    return serving.listen(network, 0)


def _port_of(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])
