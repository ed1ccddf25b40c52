"""Several processes on one port."""

import os
import re
import select
import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from gongzhu.server import serving
from gongzhu.server.workers import listeners_beside
from tests.server.servers import Caller, ServerProcess, client_of


def next_worker(server):
    for line in server.process.stdout:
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
        assert next_worker(server) not in (first, second)
        for cards_left in range(12, -1, -1):
            with client_of(server.address) as http:
                state = Caller(http, token=token).play_until(cards_left)
        assert len(state["plays"]) == 52
    finally:
        log = server.stop()
    assert (server.process.returncode, "Traceback" in log) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the workers share one socket")
def test_each_worker_has_connections_of_its_own():
    with ExitStack() as stack:
        listeners = [stack.enter_context(each) for each in listeners_beside(serving.listen("127.0.0.1", 0), 2)]
        for _ in range(40):
            stack.enter_context(socket.create_connection(listeners[0].getsockname()))
        assert len(set(select.select(listeners, [], [], 0)[0])) == 2
