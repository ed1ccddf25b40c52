"""The seats that a profile holds in rooms. They are stored, so a game that was killed can return to one."""

import time
from typing import Any

from PySide6.QtCore import QObject

from gongzhu.client.connection import Client
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.settings import RoomSeat
from gongzhu.protocol.invitations import Endpoint


class StoredSeat:
    def __init__(self, active: ActiveProfile, seat: RoomSeat) -> None:
        self.code, self.is_on_this_computer = seat.code, seat.is_on_this_computer
        self.endpoint = Endpoint(seat.server, seat.pin, seat.key)
        self._active, self._seat = active, seat

    @staticmethod
    def take(active: ActiveProfile, endpoint: Endpoint, code: str, token: str, *, is_here: bool) -> "StoredSeat":
        seat = RoomSeat(
            server=endpoint.address, code=code, token=token, seen_at=time.time(), is_on_this_computer=is_here
        )
        seat = seat.but(pin=endpoint.pin, key=endpoint.key)
        stored = StoredSeat(active, seat)
        active.change(room_seats=(*stored._others, seat))
        return stored

    @staticmethod
    def held(active: ActiveProfile) -> "StoredSeat | None":
        seat = active.settings.held_room_seat()
        return StoredSeat(active, seat) if seat else None

    @property
    def unpaid(self) -> tuple[int, ...]:
        return self._stored.unpaid

    @property
    def has_left(self) -> bool:
        return self._stored.has_left

    def client(self, parent: QObject) -> Client:
        return Client(parent, self.endpoint, self._seat.token)

    def moved_to(self, endpoint: Endpoint) -> "StoredSeat":
        """A game's host keeps its pin, but may come back at another address."""
        self._change(server=endpoint.address, pin=endpoint.pin, key=endpoint.key)
        return StoredSeat(self._active, self._stored)

    def note_visit(self) -> None:
        self._change(seen_at=time.time())

    def begin(self, number: int) -> None:
        """Note the deal before it is played, so that its coins are found even if it ends with the game closed."""
        self._change(unpaid=tuple(sorted({*self.unpaid, number})))

    def strike_off(self, number: int) -> None:
        self._change(unpaid=tuple(each for each in self.unpaid if each != number))

    def give_up(self) -> None:
        self._change(has_left=True)

    def forget(self) -> None:
        self._active.change(room_seats=self._others)

    @property
    def _stored(self) -> RoomSeat:
        return next(filter(self._is_this, self._active.settings.room_seats), self._seat)

    @property
    def _others(self) -> tuple[RoomSeat, ...]:
        return tuple(each for each in self._active.settings.room_seats if not self._is_this(each))

    def _is_this(self, seat: RoomSeat) -> bool:
        return (seat.code, seat.token) == (self._seat.code, self._seat.token)

    def _change(self, **changes: Any) -> None:
        self._seat = self._stored.but(**changes)
        seats = self._active.settings.room_seats
        self._active.change(room_seats=tuple(self._seat if self._is_this(each) else each for each in seats))
