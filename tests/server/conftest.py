import random
from contextlib import ExitStack

import pytest

from gongzhu.rules import numbered_hands
from gongzhu.server import deals
from gongzhu.server.database import migrate, open_database
from gongzhu.server.limits import Limits
from gongzhu.server.rooms import service
from tests.server.servers import POSTGRES, client_of, postgres_schema, server_thread


class Clock:
    now = 1_800_000_000.0  # 15 January 2027

    def __call__(self):
        return self.now


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def url(request, home):
    if request.param == "sqlite":
        yield f"sqlite:///{home / 'board [1].sqlite3'}"
    else:
        with postgres_schema() as schema:
            yield schema


@pytest.fixture
def db(url):
    with open_database(url) as db:
        migrate(db)
        yield db


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def serve(url, clock, monkeypatch):
    """Starts one more server on the test's database, with seeded hands, and returns a client of it."""
    chance = random.Random(8)
    monkeypatch.setattr(deals, "secret_hands", lambda: numbered_hands(chance.randrange(10**9)))
    monkeypatch.setattr(service, "secret_hands", deals.secret_hands)
    with ExitStack() as cleanup:

        def serve(proxies="127.0.0.1", guests_only=False, **limits):
            address = cleanup.enter_context(server_thread(url, Limits(**limits), clock, proxies, guests_only))
            return cleanup.enter_context(client_of(address))

        yield serve


@pytest.fixture
def http(serve):
    return serve()
