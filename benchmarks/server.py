"""The leaderboard server on loopback, with a million players stored.

    python -m benchmarks.server [--quick] [--workers N]
    bash .ci/postgres python -m benchmarks.server [--quick] [--nginx]

With --nginx, two server processes stand behind the sample configuration, and requests go through its TLS.
The load comes from this process, on the same cores as the server. Linux only.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import ssl
import subprocess
import tempfile
import time
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from gongzhu.rules import Deal
from gongzhu.server import ranking, tokens
from gongzhu.server.database import migrate, open_database, writing
from gongzhu.server.models import PlayerRow, RankedDealRow
from tests.server.nginx import NGINX, BehindNginx
from tests.server.servers import POSTGRES, ServerProcess, postgres_schema

PEOPLE, PLAYS_A_SECOND, CALLERS, LONGEST_QUEUE = 1000, 200, 200, 400
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE


class Person:
    """One kept-alive connection. An HTTP library would take as much of the cores as the server does."""

    def __init__(self, player, server):
        self.token, self.server, self.writer = str(player), server, None

    async def connect(self):
        if self.writer is not None:
            self.writer.close()
        tls = _TLS if self.server.address.startswith("https") else None
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.server.port, ssl=tls)

    async def ask(self, method, path, body=None):
        if self.writer is None or self.reader.at_eof():
            await self.connect()
        data = json.dumps(body) if body else ""
        authorization = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{authorization}"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(head.lower().partition(b"content-length:")[2].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        return json.loads(answer)

    async def sit(self):
        self.state = await self.ask("POST", "/v1/deals")

    async def play(self, chance):
        """Returns when the answer came. After the last card it also asks for the next deal."""
        move = {"ply": len(self.state["plays"]), "card": chance.choice(self.state["legal"])}
        self.state = await self.ask("POST", f"/v1/deals/{self.state['id']}/plays", move)
        answered = time.perf_counter()
        if self.state["scores"]:
            await self.sit()
        return answered


def store_crowd(db, count):
    """Half of them tie on 6 points; the rest are spread over 200,000 values."""
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    db.execute_sql(f"{numbers} INSERT INTO player SELECT i, 'Player ' || i, 'none ' || i, 0, 0 FROM n")
    value = "CASE WHEN id / 2 * 2 = id THEN 6 ELSE id * 7919 - id * 7919 / 200003 * 200003 END"
    db.execute_sql(
        "INSERT INTO standing SELECT id, 'all-time', value, 1 + value / 70, id - value * 4294967296"
        f" FROM (SELECT id, {value} AS value FROM (SELECT CAST(id AS BIGINT) AS id FROM player) AS ids) AS crowd"
    )
    for shift in ranking.SHIFTS:
        db.execute_sql(
            f"INSERT INTO tally SELECT board, {shift}, sort_key >> {shift}, count(*) FROM standing GROUP BY 1, 3"
        )


def seat_people(db, ids, chance):
    """Each is at some trick of a deal, so that deals end and begin all through the run."""
    for player in ids:
        deal, tricks = Deal.numbered(player), chance.randrange(13)
        while len(deal.board.tricks) < tricks or deal.board.turn != 0:
            deal = deal.play(chance.choice(deal.legal))
        hands, board = bytes(card for hand in deal.hands for card in hand), deal.board
        row = {"id": str(player), "player": player, "hands": hands, "leader": board.leader, "plays": bytes(board.plays)}
        RankedDealRow.insert(row).execute(db)
        PlayerRow.update(token_hash=tokens.hash_of(str(player))).where(PlayerRow.id == player).execute(db)


def processor_seconds(process):
    """Of a process and its children. Unlike time on the clock, it changes little when the machine is busy."""
    ticks = sum(map(int, Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]))
    children = subprocess.run(["pgrep", "-P", str(process)], capture_output=True, text=True).stdout.split()
    return ticks / os.sysconf("SC_CLK_TCK") + sum(map(processor_seconds, children))


async def with_cost(server, requests):
    processes = [each.process.pid for each in (server.servers if isinstance(server, BehindNginx) else [server])]
    before = sum(map(processor_seconds, processes))
    count = await requests
    each = 1000 * (sum(map(processor_seconds, processes)) - before) / count
    print(f"  {each:.1f} ms of the server's processor time each", flush=True)


def add_server_options(parser, workers):
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--workers", type=int, default=workers)
    choice.add_argument("--nginx", action="store_true", help="two processes behind the sample configuration")


def start_server(arguments, url, *options):
    if arguments.nginx and NGINX is None:
        raise SystemExit("--nginx needs nginx: apt-get install nginx")
    processes = "2 processes behind nginx" if arguments.nginx else f"{arguments.workers} workers"
    print(f"{'PostgreSQL' if POSTGRES else 'SQLite'}, {processes}", flush=True)
    if arguments.nginx:  # all the load comes from one address
        return BehindNginx("--database", url, "--quiet", *options, boards_a_second=100_000)
    return ServerProcess("--database", url, "--workers", arguments.workers, "--quiet", *options)


def report(title, seconds):
    ms = sorted(1000 * each for each in seconds)
    median, p99 = ms[len(ms) // 2], ms[len(ms) * 99 // 100]
    print(f"{title}: {len(ms)} requests, median {median:.1f} ms, p99 {p99:.1f}, slowest {ms[-1]:.1f}", flush=True)


async def time_boards(people, stored, chance):
    async def timed(person, query):
        start = time.perf_counter()
        page = await person.ask("GET", f"/v1/leaderboard?{query}")
        assert "me" not in query or page["me"] in page["rows"]
        ranks.append(page["me"]["rank"])
        return time.perf_counter() - start

    ranks, callers = [], people[:CALLERS]
    report("Top page, with own rank", [await timed(each, "limit=50") for each in callers])
    report("Rows around the caller", [await timed(each, "from=me&limit=50") for each in callers])
    report("A page anywhere", [await timed(each, f"from={chance.randint(1, stored)}") for each in callers])
    print(f"The callers stood from rank {min(ranks):,} to {max(ranks):,}")
    return len(ranks)


async def time_steady_play(people, duration, chance):
    """Plays fall due at random moments, and each is timed from then, so a slow server cannot thin out its load.

    The run stops early if the server falls far behind. Returns the number of plays.
    """

    async def play(person, due):
        seconds.append(await person.play(chance) - due)

    start, plays, seconds = time.perf_counter(), [], []
    for count, moment in enumerate(sorted(chance.uniform(0, duration) for _ in range(PLAYS_A_SECOND * duration))):
        await asyncio.sleep(start + moment - time.perf_counter())
        if count - len(seconds) > LONGEST_QUEUE:
            print(f"The server FELL BEHIND by {LONGEST_QUEUE} plays, so the run was cut short.")
            break
        if count >= len(people):
            await plays[count - len(people)]
        plays.append(asyncio.create_task(play(people[count % len(people)], start + moment)))
    await asyncio.gather(*plays)
    report(f"{len(people):,} people, {len(plays) / (time.perf_counter() - start):.0f} plays a second", seconds)
    return len(plays)


async def time_flat_out(people, duration, chance):
    async def play(group):
        count = 0
        while time.perf_counter() < start + duration:
            await group[count % len(group)].play(chance)
            count += 1
        return count

    start, groups = time.perf_counter(), [people[a:b] for a, b in pairwise(range(0, len(people) + 1, 125))]
    plays = sum(await asyncio.gather(*map(play, groups)))
    print(f"Flat out, {len(groups)} at a time: {plays / (time.perf_counter() - start):.0f} plays a second")
    return plays


async def measure(server, ids, stored, duration, chance):
    people = [Person(player, server) for player in ids]
    for person in people[:CALLERS]:  # untimed, while the workers start
        await person.sit()
    await with_cost(server, time_boards(people, stored, chance))
    for person in people:  # afresh, or the server might close an idle connection just as it is used
        await person.connect()
        await person.sit()
    await with_cost(server, time_steady_play(people, duration, chance))
    await with_cost(server, time_flat_out(people, duration // 3, chance))
    for person in people:
        person.writer.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="20 seconds of steady play, not 120")
    add_server_options(parser, workers=2)
    parser.add_argument("--players", type=int, default=1_000_000)
    arguments, chance = parser.parse_args(), random.Random(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    print(f"{arguments.players:,} players stored")
    print(f"Load average beforehand: {os.getloadavg()[0]:.1f}", flush=True)
    with ExitStack() as cleanup:
        if POSTGRES:
            url = cleanup.enter_context(postgres_schema())
        else:
            url = f"{cleanup.enter_context(tempfile.TemporaryDirectory())}/board.sqlite3"
        ids = chance.sample(range(1, arguments.players + 1), PEOPLE)
        with open_database(url) as db:
            migrate(db)
            db.execute_sql("SET work_mem = '256MB'" if POSTGRES else "PRAGMA cache_size = -500000")
            with writing(db):
                store_crowd(db, arguments.players)
                seat_people(db, ids, chance)
            if POSTGRES:  # as autovacuum would have done while the players gathered
                db.execute_sql("VACUUM ANALYZE")
                db.execute_sql("CHECKPOINT")
        server = start_server(arguments, url)
        cleanup.callback(lambda: print(server.stop(), end=""))
        gc.disable()  # a pause in this process would be counted against the server
        asyncio.run(measure(server, ids, arguments.players, 20 if arguments.quick else 120, chance))


if __name__ == "__main__":
    main()
