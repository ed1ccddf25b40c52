"""Who sits where, under which rules, and what they say. Each transition may raise `RefusalError`."""

from dataclasses import replace

from gongzhu.protocol.rooms import RoomSettings, Said, SeatAssignment
from gongzhu.server.rooms.refusals import refusal
from gongzhu.server.rooms.room import Computer, Person, Room, put

SECONDS_BETWEEN_PHRASES = 2


def opened(code: str, room_id: str, settings: RoomSettings, name: str, token_hash: str, now: float) -> Room:
    host = Person(1, name, token_hash, is_guest=False, seen_at=now)
    seats = (host, None, None, None)
    return Room(code, room_id, settings.rules, settings.turn_seconds, seats, active_at=now, asked_at=now)


def join(room: Room, name: str, token_hash: str, now: float, *, is_guest: bool) -> Room:
    """No seat is free during a match, so nobody can get a look at a second hand."""
    if room.seat_of(token_hash) is not None:
        return room
    if None not in room.seats:
        raise refusal("full")
    person = Person(room.version + 1, name, token_hash, is_guest, seen_at=now)
    return room.but(seats=put(room.seats, room.seats.index(None), person))


def leave(room: Room, seat: int) -> Room:
    return room.but(seats=put(room.seats, seat, None if room.stage == "lobby" else Computer()))


def remove(room: Room, seat: int, person_id: int) -> Room:
    """During a match, only someone who is away."""
    require_host(room, seat)
    theirs = _seat_with(room, person_id)
    if room.stage != "lobby" and not room.people[theirs].is_away:
        raise refusal("under-way")
    return leave(room, theirs)


def configure(room: Room, seat: int, settings: RoomSettings) -> Room:
    require_host(room, seat)
    if (room.rules, room.turn_seconds) == (settings.rules, settings.turn_seconds):
        return room
    _require_lobby(room)
    return room.but(rules=settings.rules, turn_seconds=settings.turn_seconds)


def place(room: Room, seat: int, target: int, occupant: SeatAssignment) -> Room:
    """A person changes places with whoever has the target seat."""
    require_host(room, seat)
    _require_lobby(room)
    if occupant.person is not None:
        source = _seat_with(room, occupant.person)
        seats = put(put(room.seats, source, room.seats[target]), target, room.seats[source])
    elif target in room.people:
        raise refusal("seat-taken")
    else:
        seats = put(room.seats, target, Computer(occupant.level) if occupant.level else None)
    return room if seats == room.seats else room.but(seats=seats)


def reopen(room: Room, seat: int, number: int) -> Room:
    """From the final standings back to the lobby."""
    require_host(room, seat)
    if number != room.number:
        raise refusal("moved-on")
    if room.stage == "lobby":
        return room
    if room.stage != "standings":
        raise refusal("under-way")
    return room.but(seats=room.unready_seats, deals=(), is_match_over=False)


def say(room: Room, seat: int, phrase: str, now: float) -> Room:
    person = room.people[seat]
    if person.said is not None and now < person.said_at + SECONDS_BETWEEN_PHRASES:
        if person.said.phrase == phrase:
            return room
        raise refusal("too-fast", {"Retry-After": str(SECONDS_BETWEEN_PHRASES)})
    speaker = replace(person, said=Said(phrase=phrase, version=room.version + 1), said_at=now)
    return room.but(seats=put(room.seats, seat, speaker))


def require_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise refusal("not-host")


def _require_lobby(room: Room) -> None:
    if room.stage != "lobby":
        raise refusal("under-way")


def _seat_with(room: Room, person_id: int) -> int:
    for seat, person in room.people.items():
        if person.id == person_id:
            return seat
    raise refusal("no-person")
