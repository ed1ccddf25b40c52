"""Several processes on one port."""

import os
import re
import signal
import socket
import struct
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.server.servers import Caller, ServerProcess, client_of


def next_worker(server):
    for line in iter(server.lines.get, ""):
        if started := re.search(r"Started server process \[(\d+)]", line):
            return int(started[1])
    raise AssertionError("the server ended")


def test_a_deal_goes_on_over_two_workers_and_the_death_of_one():
    server = ServerProcess("--workers", 2)
    try:
        first, second = next_worker(server), next_worker(server)
        with client_of(server.address) as http:
            token = Caller(http).token
        os.kill(first, getattr(signal, "SIGKILL", signal.SIGTERM))
        with ThreadPoolExecutor() as pool:
            replacement = pool.submit(next_worker, server)
            while not replacement.done():  # the other worker must go on answering meanwhile
                with client_of(server.address) as http:
                    assert http.get("/health").status_code == 200
        assert replacement.result() not in (first, second)
        for cards_left in range(12, -1, -1):
            with client_of(server.address) as http:
                state = Caller(http, token=token).play_until(cards_left)
        assert len(state["plays"]) == 52
    finally:
        log = server.stop()
    assert (server.process.returncode, "Traceback" in log) == (0, False)


def test_the_server_outlasts_clients_that_reset_as_they_connect():
    server = ServerProcess("--quiet")
    try:
        for _ in range(50):
            with socket.create_connection(("127.0.0.1", server.port)) as connection:
                at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
        with client_of(server.address) as http:
            assert http.get("/health").status_code == 200
    finally:
        server.stop()
