"""How soon a play reaches the other three people, with many rooms at a human pace, on loopback.

    python -m benchmarks.rooms [--rooms 200] [--seconds 60] [--workers 2] [--expert-rooms 0]
    bash .ci/postgres python -m benchmarks.rooms [--nginx]

With --nginx, two server processes stand behind the sample configuration, and requests go through its TLS.
A play is timed from when it falls due until the last of the other three has it, so a slow server cannot hide.
The load comes from this process, on the same cores as the server. Linux only.
"""

import argparse
import asyncio
import os
import random
import resource
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack

from benchmarks.server import Person, add_server_options, report, start_server, with_cost
from tests.server.servers import POSTGRES, postgres_schema

THINKING_SECONDS = 1.0, 5.0


class Table:
    def __init__(self, server, chance):
        self.server, self.chance = server, chance
        self.due, self.heard, self.seconds = {}, defaultdict(int), []

    async def open(self, *, experts):
        """Four people, or one with three experts. Each has a connection for polls and one for plays."""
        host = Person("", self.server)
        host.token = (await host.ask("POST", "/v1/players", {"name": "Host"}))["token"]
        self.path = "/v1/rooms/" + (await host.ask("POST", "/v1/rooms", {"rules": "partners"}))["code"]
        self.people = [host]
        for seat in (1, 2, 3):
            if experts:
                await host.ask("PUT", f"{self.path}/seats/{seat}", {"level": "expert"})
            else:
                guest = Person("", self.server)
                guest.token = (await guest.ask("POST", f"{self.path}/seats", {"name": "Guest"}))["token"]
                self.people.append(guest)
        await host.ask("POST", f"{self.path}/start")

    async def follow(self, person):
        sender, sending = Person(person.token, self.server), asyncio.Lock()
        version, known, answered = 0, None, None
        async with asyncio.TaskGroup() as replies:
            while True:
                room = await person.ask("GET", f"{self.path}?after={version}")
                version, deal = room["version"], room["deal"]
                position = deal["number"], len(deal["plays"])
                if position != known and position in self.due and self.due[position][0] is not person:
                    self.heard[position] += 1
                    if self.heard[position] == 3:
                        self.seconds.append(time.perf_counter() - self.due[position][1])
                known = position
                if room["seat"] in room["waiting_for"] and answered != position:
                    answered = position
                    replies.create_task(self.reply(person, sender, sending, deal))

    async def reply(self, person, sender, sending, deal):
        due = time.perf_counter() + self.chance.uniform(*THINKING_SECONDS)
        await asyncio.sleep(due - time.perf_counter())
        number, ply = deal["number"], len(deal["plays"])
        if deal["asked"] is None:
            route, body = "ready", {"deal": number}
        else:
            route, body = "plays", {"deal": number, "ply": ply, "card": self.chance.choice(deal["legal"])}
            self.due[number, ply + 1] = person, due
        async with sending:
            await sender.ask("POST", f"{self.path}/{route}", body)


async def play(tables, seconds):
    following = []
    for table in tables:  # spread over one turn, as people would arrive
        following += [asyncio.create_task(table.follow(person)) for person in table.people]
        await asyncio.sleep(THINKING_SECONDS[1] / len(tables))
    ended, _ = await asyncio.wait(following, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in ended:
        task.result()
    for task in following:
        task.cancel()
    times = [each for table in tables for each in table.seconds]
    report(f"From a play to the last of the other three, of {sum(len(table.due) for table in tables)} sent", times)
    return sum(len(table.due) for table in tables)


async def measure(server, arguments):
    tables = [Table(server, random.Random(number)) for number in range(arguments.rooms + arguments.expert_rooms)]
    for number, table in enumerate(tables):
        await table.open(experts=number >= arguments.rooms)
    await with_cost(server, play(tables, arguments.seconds))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rooms", type=int, default=200, help="of four people")
    parser.add_argument("--expert-rooms", type=int, default=0, help="more rooms, of one person and three experts")
    parser.add_argument("--seconds", type=int, default=60)
    add_server_options(parser, workers=2)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    print(f"{arguments.rooms} rooms")
    print(f"Load average beforehand: {os.getloadavg()[0]:.1f}", flush=True)
    with ExitStack() as cleanup:
        if POSTGRES:
            url = cleanup.enter_context(postgres_schema())
        else:
            url = f"{cleanup.enter_context(tempfile.TemporaryDirectory())}/rooms.sqlite3"
        lifted = (f"--{limit}-per-hour=0" for limit in ("sign-ups", "rooms", "guests"))
        server = start_server(arguments, url, *lifted)
        cleanup.callback(lambda: print(server.stop(), end=""))
        asyncio.run(measure(server, arguments))


if __name__ == "__main__":
    main()
