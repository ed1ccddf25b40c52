"""What time does to a room: who is away, whose time is up, when computer players act, and when it expires."""

from dataclasses import replace

from gongzhu.protocol.rooms import POLL_SECONDS
from gongzhu.server.rooms import play
from gongzhu.server.rooms.room import Person, Room, put

_NOTE_PRESENCE_EVERY = 15
SILENCE_SECONDS = _NOTE_PRESENCE_EVERY + POLL_SECONDS + 10
STAND_IN_SECONDS = 3
"""A stand-in takes its time, so that there is still a hand to come back to."""
CLAIM_SECONDS = 5
IDLE_SECONDS, EMPTY_SECONDS = 24 * 3600, 600


def expires_at(room: Room) -> float:
    """An empty room is kept only so that the last to leave can still fetch its deals."""
    return room.active_at + (IDLE_SECONDS if room.people else EMPTY_SECONDS)


def deadline(room: Room) -> float | None:
    """When the people who are waited for run out of time. Nobody is hurried into a rematch."""
    if room.turn_seconds is None or room.stage == "standings":
        return None
    if room.stage == "results":
        is_running = _is_anyone_ready(room)
    else:
        is_running = any(room.level_at(seat) is None for seat in room.waiting_for)
    return room.asked_at + room.turn_seconds if is_running else None


def next_event(room: Room) -> float:
    """The first moment at which the room changes unasked."""
    silences = [person.seen_at + SILENCE_SECONDS for person in room.people.values() if person.is_connected]
    moves = [max(moment, room.claimed_until) for moment in _computer_moments(room).values()]
    return min(expires_at(room), deadline(room) or expires_at(room), *silences, *moves)


def resumed(room: Room, started: float) -> Room:
    """Time for which the server was down counts against nobody. It has been up since `started`."""
    if room.asked_at >= started:
        return room
    seats = (
        replace(each, seen_at=max(each.seen_at, started)) if isinstance(each, Person) else each for each in room.seats
    )
    return replace(room, seats=tuple(seats), asked_at=started)


def mark_absences(room: Room, now: float) -> Room:
    for seat, person in room.people.items():
        if person.is_connected and now >= person.seen_at + SILENCE_SECONDS:
            room = room.with_person(seat, is_connected=False)
    if not room.is_between_deals and _is_time_up(room, now):
        for seat in room.waiting_for:
            if room.level_at(seat) is None:
                room = room.with_person(seat, has_stand_in=True)
    return room


def seen(room: Room, seat: int, now: float) -> Room:
    """The person's device is in touch. That brings back one who was cut off, but not one who let their time run out."""
    person = room.people[seat]
    if not person.is_connected:
        return returned(room.with_person(seat, is_connected=True, seen_at=now), seat, now)
    return room if now < person.seen_at + _NOTE_PRESENCE_EVERY else noted(room, seat, now)


def noted(room: Room, seat: int, now: float) -> Room:
    """With the person seen just now. Done along with another change, it saves their polls a write."""
    return replace(room, seats=put(room.seats, seat, replace(room.people[seat], seen_at=now)))


def returned(room: Room, seat: int, now: float) -> Room:
    """The person takes their hand back from any stand-in, with a full turn's time."""
    if not room.people[seat].has_stand_in:
        return room
    room = room.with_person(seat, has_stand_in=False)
    return replace(room, asked_at=now) if seat in room.waiting_for else room


def deal_if_ready(room: Room, shuffle: play.Shuffle, now: float) -> Room:
    if room.is_between_deals and _is_anyone_ready(room) and (not room.waiting_for or _is_time_up(room, now)):
        return play.next_deal(room, shuffle, now)
    return room


def computers_due(room: Room, now: float) -> list[int]:
    return [seat for seat, moment in _computer_moments(room).items() if now >= moment]


def claim(room: Room, now: float) -> Room:
    """Take on the thinking, if a computer player must act and no other request is at it. A claim lapses by itself."""
    if now < room.claimed_until or not computers_due(room, now):
        return room
    return replace(room, claimed_until=now + CLAIM_SECONDS)


def _computer_moments(room: Room) -> dict[int, float]:
    """When a computer player is to act, by seat. None plays on in an empty room."""
    seats = [seat for seat in room.waiting_for if room.people and room.level_at(seat)]
    return {seat: room.asked_at + STAND_IN_SECONDS if seat in room.people else 0 for seat in seats}


def _is_anyone_ready(room: Room) -> bool:
    return any(person.is_ready and not person.is_away for person in room.people.values())


def _is_time_up(room: Room, now: float) -> bool:
    return (moment := deadline(room)) is not None and now >= moment
