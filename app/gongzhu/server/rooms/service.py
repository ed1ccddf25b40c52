"""Runs a request: read the room, apply what time and the caller do to it, store it, and let the computers reply."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from peewee import Database

from gongzhu.protocol.rooms import (
    CODE_LENGTH,
    CODE_LETTERS,
    POLL_SECONDS,
    FinishedDeal,
    GuestSeating,
    Joining,
    Opening,
    RoomState,
    RoomSummary,
    clean_code,
)
from gongzhu.rules import secret_hands
from gongzhu.server import limits, tokens
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms import computers, lobby, play, store, timing, views
from gongzhu.server.rooms.refusals import refusal
from gongzhu.server.rooms.room import Room
from gongzhu.server.rooms.watcher import Watcher

T = TypeVar("T")
SeatTransition = Callable[[Room, int, float], Room]
"""Given the room, the caller's seat and the time."""
Transition = Callable[[Room, float], Room]


class Caller(NamedTuple):
    code: str
    token: str
    address: str

    @property
    def token_hash(self) -> str:
        return tokens.hash_of(self.token)


class RoomService:
    """With `guests_only` it knows of no accounts.

    The database alone says how a room stands, so any worker can answer. A poll or an action starts from the room as the
    watcher last saw it. If that is out of date, the watcher soon wakes the poll, and the action fails to be stored.
    """

    def __init__(
        self,
        db: Database,
        allowed: limits.Limits,
        clock: Callable[[], float],
        writers: asyncio.Semaphore,
        *,
        guests_only: bool,
    ) -> None:
        self.watcher, self.computers = Watcher(db, clock), computers.Computers()
        self._db, self._limits, self._clock, self._writers = db, allowed, clock, writers
        self._guests_only, self._started = guests_only, clock()

    async def open(self, opening: Opening, token: str, address: str) -> RoomState:
        name = await asyncio.to_thread(tokens.name_of, self._db, token)
        letters = tokens.derived(token, opening.key)[:CODE_LENGTH]
        caller = Caller("".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in letters), token, address)
        if await self._load(caller.code) is None:
            await self._spend("many-rooms", address, self._limits.rooms_per_hour)
            room = lobby.opened(caller.code, secrets.token_hex(12), opening, name, caller.token_hash, self._clock())
            await self._write(store.add, room, self._limits.most_rooms, self._clock())
        return await self.read(caller)

    async def summarise(self, caller: Caller) -> RoomSummary:
        return views.summary(await self._find(caller))

    async def join(self, caller: Caller, joining: Joining) -> RoomState:
        """For someone who has a seat, it also takes their hand back from a stand-in."""
        room, is_guest = await self._find(caller), not caller.token
        if is_guest:
            caller = caller._replace(token=tokens.derived(room.code, joining.key).hex())
        if self._seat(room, caller) is None:
            name = await self._admit(caller, joining, is_guest=is_guest)
            room = await self._change(
                room, lambda room, now: lobby.join(room, name, caller.token_hash, now, is_guest=is_guest)
            )
        state = await self._act(room, caller, lambda room, seat, now: replace(room, active_at=now))
        return GuestSeating(**dict(state), token=caller.token) if is_guest else state

    async def read(self, caller: Caller, after: int = 0) -> RoomState:
        """Waits while the room is at the version `after`, and meanwhile acts on whatever falls due."""
        loop = asyncio.get_running_loop()
        end = loop.time() + POLL_SECONDS
        if (room := self._last_seen(caller)) is None or not 0 < after <= room.version:
            room = await self._find(caller)
        room = await self._change(room, partial(self._perform, caller, None))
        while room.version == after and loop.time() < end and not self.watcher.is_stopping:
            newer = await self.watcher.wait(room, end - loop.time())
            room = newer or await self._change(await self._reload(room), lambda room, now: room)
        return views.state(room, self._require_seat(room, caller), self._clock())

    async def act(self, caller: Caller, action: SeatTransition) -> RoomState:
        """Answers once the computer players have replied. Everyone else hears of each card as it is stored."""
        if (seen := self._last_seen(caller)) is not None:
            with suppress(RefusalError):  # like a change of nothing, it may only mean that the room has moved on
                if (room := await self._change(seen, partial(self._perform, caller, action))) is not seen:
                    return views.state(room, self._seat(room, caller), self._clock())
        return await self._act(await self._find(caller), caller, action)

    async def start(self, caller: Caller) -> RoomState:
        return await self.act(caller, lambda room, seat, now: play.start(room, seat, secret_hands, now))

    async def finished_deal(self, caller: Caller, number: int) -> FinishedDeal:
        """For whoever sat there as it ended, even if they have left since."""
        if self._guests_only:
            self._require_seat(await self._find(caller), caller)
        code = clean_code(caller.code) or ""
        deal = await asyncio.to_thread(store.finished_deal, self._db, code, number, caller.token_hash)
        if deal is None:
            await self._find(caller)
            raise refusal("no-deal")
        return deal

    async def _act(self, room: Room, caller: Caller, action: SeatTransition) -> RoomState:
        room = await self._change(room, partial(self._perform, caller, action))
        return views.state(room, self._seat(room, caller), self._clock())

    def _perform(self, caller: Caller, action: SeatTransition | None, room: Room, now: float) -> Room:
        seat = self._require_seat(room, caller)
        room = timing.seen(room, seat, now)
        if action is None or (acted := action(room, seat, now)) is room:
            return room
        acted, seat_now = replace(acted, active_at=now), self._seat(acted, caller)
        return acted if seat_now is None else timing.returned(timing.noted(acted, seat_now, now), seat_now, now)

    async def _change(self, room: Room, transition: Transition) -> Room:
        """The room after the transition, and after every computer move that this request has taken on."""
        room, due = await self._store(room, transition)
        while due:
            choices = await self.computers.choose(room, due)
            room, due = await self._store(room, partial(computers.apply, room, choices))
        return room

    async def _store(self, room: Room, transition: Transition) -> tuple[Room, list[int]]:
        """Also gives the seats for which this request is to think. It tries again if another request came first."""
        while True:
            now = self._clock()
            changed = transition(timing.mark_absences(timing.resumed(room, self._started), now), now)
            changed = timing.deal_if_ready(changed, secret_hands, now)
            claimed = timing.claim(changed, now)
            if claimed is room:
                return room, []
            if (stored := await self._write(store.save, room, claimed)) is not None:
                self.watcher.announce(stored)
                return stored, [] if claimed is changed else timing.computers_due(stored, now)
            room = await self._reload(room)

    def _last_seen(self, caller: Caller) -> Room | None:
        room = self.watcher.last_seen(caller.code)
        return None if room is None or self._seat(room, caller) is None else room

    async def _find(self, caller: Caller) -> Room:
        """An address with too many wrong codes is not told of a right one either, unless the caller has a seat."""
        room = await self._load(code) if (code := clean_code(caller.code)) else None
        if room is not None and self._seat(room, caller) is not None:
            return room
        most, now = self._limits.wrong_codes_per_hour, self._clock()
        if await asyncio.to_thread(limits.is_spent, self._db, "wrong-codes", caller.address, most, now):
            raise refusal("wrong-codes", limits.retry_after(3600, now))
        if room is None or not room.people:
            await self._spend("wrong-codes", caller.address, most)
            raise refusal("no-room")
        return room

    async def _admit(self, caller: Caller, joining: Joining, *, is_guest: bool) -> str:
        """The name under which a newcomer may sit."""
        if not is_guest:
            if self._guests_only:
                raise refusal("no-seat")
            return await asyncio.to_thread(tokens.name_of, self._db, caller.token)
        if joining.name is None:
            raise refusal("no-name")
        await self._spend("many-guests", caller.address, self._limits.guests_per_hour)
        return joining.name

    def _seat(self, room: Room, caller: Caller) -> int | None:
        seat = room.seat_of(caller.token_hash)
        return None if seat is None or (self._guests_only and not room.people[seat].is_guest) else seat

    def _require_seat(self, room: Room, caller: Caller) -> int:
        if (seat := self._seat(room, caller)) is None:
            raise refusal("no-seat") if caller.token else tokens.unknown_token()
        return seat

    async def _spend(self, reason: str, address: str, limit: int) -> None:
        if not await self._write(limits.spend, reason, address, limit, self._clock()):
            raise refusal(reason, limits.retry_after(3600, self._clock()))

    async def _load(self, code: str) -> Room | None:
        if (room := await asyncio.to_thread(store.load, self._db, code, self._clock())) is not None:
            self.watcher.announce(room)
        return room

    async def _reload(self, room: Room) -> Room:
        if (latest := await self._load(room.code)) is None:
            raise refusal("no-room")
        return latest

    async def _write(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._writers:
            return await asyncio.to_thread(work, self._db, *arguments)
