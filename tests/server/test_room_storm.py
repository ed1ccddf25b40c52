"""Seeded rooms under random joins, leaves, repeats, timeouts and restarts, on the real service and database."""

import asyncio
import random
from collections import Counter

import pytest

from gongzhu.protocol.ranked import SigningUp
from gongzhu.protocol.rooms import Joining, Opening, SeatAssignment
from gongzhu.rules import DECK, from_record, numbered_hands
from gongzhu.server import players, tokens
from gongzhu.server.limits import Limits
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms import lobby, play, service, store, timing
from gongzhu.server.rooms.service import Caller, RoomService
from tests.server.members import cards_in

NO_LIMITS = Limits(0, 0, 0, 0, 0, 0)


class KilledError(Exception):
    pass


class Storm:
    def __init__(self, db, clock, chance):
        self.db, self.clock, self.chance = db, clock, chance
        self.sent, self.happened = [], Counter()
        self.restart()

    def restart(self):
        self.rooms = RoomService(self.db, NO_LIMITS, self.clock, asyncio.Semaphore(), guests_only=False)

    @property
    def room(self):
        return store.load(self.db, self.callers[0].code, self.clock())

    @property
    def seated(self):
        room = self.room
        return [caller for caller in self.callers if room.seat_of(caller.token_hash) is not None]

    async def open(self, opening):
        token = players.sign_up(self.db, SigningUp(name="Mei"), "", NO_LIMITS, self.clock()).token
        self.callers = [Caller((await self.rooms.open(opening, token, "")).code, token, "")]

    async def send(self, caller, request):
        """Checks the answer, whether it is the room or a refusal, for cards that the caller may not see."""
        before = self.room
        try:
            answer = await request(self.rooms, caller)
        except RefusalError as refusal:
            self.happened[refusal.reason] += 1
            assert (self.room, cards_in(str(refusal.message))) == (before, set())
            return None
        room, visible = self.room, set()
        if room.deals and answer.seat is not None:
            deal = room.deals[-1]
            exposed = () if None in deal.chosen else sum(deal.chosen, ())
            visible = set(map(str, (*deal.hands[answer.seat], *deal.plays, *exposed)))
        assert cards_in(answer.model_dump_json()) <= visible
        assert answer.seat == room.seat_of(tokens.hash_of(getattr(answer, "token", caller.token)))
        assert len({person.token_hash for person in room.people.values()}) == len(room.people)
        assert timing.next_event(room) > self.clock()
        self.happened["stand-in"] += any(seat.stand_in for seat in answer.seats)
        return answer

    async def act(self, caller, action):
        return await self.send(caller, lambda rooms, caller: rooms.act(caller, action))

    async def do_as_asked(self, caller):
        if (state := await self.send(caller, RoomService.read)) is None:
            return
        deal = state.deal
        if deal is None:
            await self.send(caller, RoomService.start)
            return
        if deal.asked == "play":
            move = play.play, deal.number, len(deal.plays), self.chance.choice(deal.legal)
        elif deal.asked == "expose":
            move = play.expose, deal.number, deal.legal[: self.chance.randrange(3)]
        else:
            move = play.ready, deal.number
        self.sent.append((caller, lambda room, seat, now: move[0](room, seat, *move[1:], now)))
        await self.act(*self.sent[-1])

    async def join(self, number):
        caller, joining = self.callers[0]._replace(token=""), Joining(name="Bo", key=f"{number:022}")
        guest = await self.send(caller, lambda rooms, caller: rooms.join(caller, joining))
        if guest and (newcomer := caller._replace(token=guest.token)) not in self.callers:
            self.callers.append(newcomer)

    async def disturb(self):
        chance, caller, room = self.chance, self.chance.choice(self.callers), self.room
        match chance.choice(["join", "leave", "repeat", "repeat", "guess", "wait", "wait", "seat", "lobby", "kill"]):
            case "join":
                await self.join(chance.randrange(6))
            case "leave" if len(room.people) > 1 and chance.random() < 0.2:
                await self.act(caller, lambda room, seat, now: lobby.leave(room, seat))
                self.happened["left"] += 1
            case "repeat" if self.sent:
                await self.act(*chance.choice(self.sent[-20:]))
            case "guess":
                move = room.number, len(room.deals[-1].plays) if room.deals else 0, chance.choice(DECK)
                await self.act(caller, lambda room, seat, now: play.play(room, seat, *move, now))
            case "wait":
                self.clock.now += chance.choice([2, 5, 30, 61])
            case "seat":
                target, occupant = chance.randrange(4), SeatAssignment(person=chance.choice([None, 1]))
                await self.act(caller, lambda room, seat, now: lobby.place(room, seat, target, occupant))
            case "lobby":
                await self.act(caller, lambda room, seat, now: lobby.reopen(room, seat, room.number))
            case "kill":
                self.rooms.computers.choose = self.die
                try:
                    await self.do_as_asked(caller)
                except KilledError:
                    self.happened["killed"] += 1
                self.restart()

    async def die(self, *_):
        raise KilledError

    async def finish_alone(self):
        """One person who keeps playing gets to the end of the deal, whatever the others have stopped doing."""
        caller, number = self.seated[0], self.room.number + (not self.room.deals or self.room.is_between_deals)
        for _ in range(300):
            if self.room.number == number and self.room.is_between_deals:
                return await self.rooms.finished_deal(caller, number)
            self.clock.now += 20
            await self.send(caller, lambda rooms, caller: rooms.join(caller, Joining()))
            for person in self.room.people.values():
                if person.is_away and self.room.turn_seconds is None:
                    await self.act(caller, lambda room, seat, now, gone=person.id: lobby.remove(room, seat, gone))
            if not self.room.is_between_deals or self.room.number < number:
                await self.do_as_asked(caller)
        raise AssertionError("the room is stuck")


@pytest.mark.parametrize(
    ("seed", "rules", "turn_seconds"),
    [(1, "classic", 60), (2, "mainland", 60), (3, "partners", 60), (4, "mainland", None)],
)
def test_no_room_gets_stuck_and_no_card_leaks(db, clock, monkeypatch, seed, rules, turn_seconds):
    chance = random.Random(seed)
    monkeypatch.setattr(service, "secret_hands", lambda: numbered_hands(chance.randrange(10**9)))

    async def blow():
        storm = Storm(db, clock, chance)
        await storm.open(Opening(rules=rules, turn_seconds=turn_seconds))
        for number in range(2 + seed % 2):
            await storm.join(number)
        for _ in range(150):
            await storm.disturb()
            await storm.do_as_asked(chance.choice(storm.seated))
        return storm.happened, await storm.finish_alone()

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # the server's, on Windows too
        happened, finished = runner.run(blow())
    assert from_record(finished.record).board.is_over
    assert finished.number > 1
    assert happened["full"] and happened["not-asked"] and happened["left"]
    assert bool(happened["stand-in"]) == bool(turn_seconds)
