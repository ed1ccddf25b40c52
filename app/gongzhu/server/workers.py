"""Several uvicorn processes on one port.

uvicorn's own supervisor gives them one socket, and on Linux one of them then takes nine connections in ten.
"""

import logging
import multiprocessing
import signal
import socket
import sys
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess

import uvicorn

_LOOK_EVERY_SECONDS = 0.5
_log = logging.getLogger("uvicorn.error")


def supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    """Keep `config.workers` processes serving, until a signal says to stop."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    workers = {_start(config, each): each for each in listeners_beside(listener, config.workers)}
    while not stopping.wait(_LOOK_EVERY_SECONDS):
        for dead in [worker for worker in workers if not worker.is_alive()]:
            _log.warning("Worker %s ended with status %s. Starting another.", dead.pid, dead.exitcode)
            workers[_start(config, workers[dead])] = workers[dead]
            del workers[dead]
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def open_listener(address: tuple[str, int], family: socket.AddressFamily, *, reuse_port: bool = False) -> socket.socket:
    listener = socket.create_server(address, family=family, reuse_port=reuse_port)
    # asyncio turns off Nagle's algorithm only if the socket names its protocol. Otherwise each answer waits 40 ms.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def listeners_beside(first: socket.socket, count: int) -> list[socket.socket]:
    """One for each worker. Only Linux spreads connections over sockets that share a port."""
    listeners = [first] * count
    if sys.platform == "linux":
        first.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)  # only now, so that a port in use was refused
        listeners[1:] = [open_listener(first.getsockname(), first.family, reuse_port=True) for _ in listeners[1:]]
    return listeners


def _start(config: uvicorn.Config, listener: socket.socket) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=(config, listener))
    worker.start()
    return worker


def _work(config: uvicorn.Config, listener: socket.socket) -> None:
    config.configure_logging()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
