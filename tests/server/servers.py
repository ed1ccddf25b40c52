"""Real servers on loopback, and a player who talks to them."""

import os
import queue
import secrets
import subprocess
import threading
from contextlib import contextmanager

import httpx

from gongzhu.profiles import coins
from gongzhu.protocol.ranked import LEVELS, RULES
from gongzhu.rules import Board, Card
from tests.commands import COMMAND, environment

POSTGRES = os.environ.get("GONGZHU_TEST_POSTGRES")


@contextmanager
def postgres_schema():
    """The URL of an empty schema in the tests' PostgreSQL."""
    import psycopg

    schema = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        try:
            yield f"{POSTGRES}?options=-csearch_path%3D{schema}&application_name={schema}"
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")


class ServerProcess:
    """`gongzhu serve`. It comes back on the same port when started again."""

    def __init__(self, *options):
        self.options, self.port = options, 0
        self.start()

    def start(self):
        words = [*COMMAND, "serve", "--attached", "--port", str(self.port), *map(str, self.options)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(words, encoding="utf-8", env=environment(), **pipes)
        announcement = self.process.stdout.readline()
        assert announcement.startswith("Serving"), announcement + self.process.stdout.read()
        self.address = announcement.split()[-1]
        self.port = int(self.address.rpartition(":")[2])
        # Read as it comes, for on Windows a pipe is full at 4 KB, and the server would then wait.
        self.lines = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line)
        self.lines.put("")

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self):
        """Returns what has not been taken from `lines`."""
        self.process.stdin.close()
        self.process.wait(60)
        self._reader.join(60)
        return "".join(self.lines.get() for _ in range(self.lines.qsize()))


@contextmanager
def server_thread(database, limits, clock, proxies="127.0.0.1", guests_only=False):
    """The address of the same routes on the same uvicorn, without the second that a process takes to start."""
    from gongzhu.server.app import create_app
    from gongzhu.server.database import migrate, open_database

    with open_database(database) as db:
        migrate(db)
    with app_thread(create_app(database, limits, clock, guests_only=guests_only), proxies) as address:
        yield address


@contextmanager
def app_thread(app, proxies="127.0.0.1"):
    import uvicorn

    from gongzhu.server import serving

    options = {"log_config": None, "ws": "none", "loop": "asyncio:SelectorEventLoop", "timeout_graceful_shutdown": 1}
    server = uvicorn.Server(uvicorn.Config(app, forwarded_allow_ips=proxies, **options))
    with serving.listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


def client_of(address):
    # With nothing to verify, no time goes on loading certificates.
    return httpx.Client(base_url=address, trust_env=False, verify=False, timeout=60)


class Caller:
    def __init__(self, http, name="Mei", token=None):
        self.http = http
        joined = {"id": None, "token": token} if token else http.post("/v1/players", json={"name": name}).json()
        self.id, self.token = joined["id"], joined["token"]

    def ask(self, method, path, **keywords):
        return self.http.request(method, path, headers={"Authorization": f"Bearer {self.token}"}, **keywords)

    def deal(self):
        return self.ask("POST", "/v1/deals").raise_for_status().json()

    def play(self, state, card=None):
        move = {"ply": len(state["plays"]), "card": card or state["legal"][0]}
        return self.ask("POST", f"/v1/deals/{state['id']}/plays", json=move)

    def play_until(self, cards_left=0):
        state = self.deal()
        while len(state["hand"]) > cards_left:
            state = self.play(state).raise_for_status().json()
        return state

    def board(self, **query):
        return self.ask("GET", "/v1/leaderboard", params=query).raise_for_status().json()


def board_of(state):
    return Board(RULES, state["leader"], plays=tuple(map(Card.parse, state["plays"])))


def coins_for(state):
    return coins.total(coins.earnings(board_of(state), LEVELS))
