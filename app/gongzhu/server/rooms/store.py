"""Rooms in the database. A room is replaced only if it is still at the revision that was read."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from peewee import Database
from pydantic import ConfigDict, TypeAdapter

from gongzhu.protocol.rooms import FinishedDeal
from gongzhu.server.database import writing
from gongzhu.server.models import RoomDealRow, RoomRow
from gongzhu.server.rooms import lobby, timing, views
from gongzhu.server.rooms.refusals import refusal
from gongzhu.server.rooms.room import Room
from gongzhu.server.statements import Statement, parameter

# In a tuple, because a bare dataclass takes no config. An error must not put the hands in the log.
_JSON = TypeAdapter(tuple[Room], config=ConfigDict(hide_input_in_errors=True))
_COLUMNS = ("revision", "version", "expires_at", "state")
_HAS_CODE = RoomRow.code == parameter("code")
_STATE = Statement(RoomRow.select(RoomRow.state).where(_HAS_CODE, RoomRow.expires_at > parameter("now")))
_REPLACE = Statement(
    RoomRow.update({name: parameter(name) for name in _COLUMNS}).where(_HAS_CODE, RoomRow.revision == parameter("read"))
)


def add(db: Database, room: Room, most_rooms: int, now: float) -> None:
    """Expired rooms are deleted here. A room that has the code already is left as it is."""
    with writing(db):
        RoomRow.delete().where(RoomRow.expires_at <= now).execute(db)
        if most_rooms and RoomRow.select().count(db) >= most_rooms:
            raise refusal("server-full", {"Retry-After": "600"})
        RoomRow.insert(code=room.code, **_columns(room)).on_conflict_ignore().execute(db)


def load(db: Database, code: str, now: float) -> Room | None:
    return next((_room(state) for (state,) in _STATE.rows(db, code=code, now=now)), None)


def open_codes(db: Database, now: float) -> list[str]:
    """Of the rooms that have someone in them. It reads every room, so it is for a game's own host."""
    with db.connection_context():
        rows = list(RoomRow.select().where(RoomRow.expires_at > now).execute(db))
    return [row.code for row in rows if _room(row.state).people]


def save(db: Database, before: Room, after: Room) -> Room | None:
    """The room as stored, or None if another request changed it first. A deal that has just ended is kept whole."""
    after = replace(after, revision=before.revision + 1)
    has_ended = after.is_between_deals and not before.is_between_deals
    copies = [
        (after.code, after.number, person.token_hash, views.finished_deal(after, seat).model_dump_json())
        for seat, person in (after.people.items() if has_ended else ())
    ]
    with writing(db) if copies else db.connection_context():
        if not _REPLACE.run(db, code=before.code, read=before.revision, **_columns(after)).rowcount:
            return None
        if copies:
            RoomDealRow.insert_many(copies).execute(db)
    return after


def changed_since(db: Database, revisions: Mapping[str, int]) -> list[Room]:
    """Those of the rooms that are past the revisions given for their codes."""
    newer = [code for code, revision in _revisions_of(tuple(revisions)).rows(db) if revision > revisions[code]]
    return [room for code in newer if (room := load(db, code, 0))]


@lru_cache(maxsize=4)
def _revisions_of(codes: tuple[str, ...]) -> Statement:
    return Statement(RoomRow.select(RoomRow.code, RoomRow.revision).where(RoomRow.code.in_(codes)))


def finished_deal(db: Database, code: str, number: int, token_hash: str) -> FinishedDeal | None:
    own = (RoomDealRow.room == code) & (RoomDealRow.number == number) & (RoomDealRow.token_hash == token_hash)
    with db.connection_context():
        content = RoomDealRow.select(RoomDealRow.content).where(own).scalar(db)
    return None if content is None else FinishedDeal.model_validate_json(content)


def forget(db: Database, token_hash: str) -> None:
    """Take a person out of every room, with their copies of its deals. Call it inside `writing`."""
    RoomDealRow.delete().where(RoomDealRow.token_hash == token_hash).execute(db)
    theirs = RoomRow.select().where(RoomRow.state.contains(token_hash)).order_by(RoomRow.code)
    for row in list(theirs.for_update(db.for_update).execute(db)):
        room = _room(row.state)
        if (seat := room.seat_of(token_hash)) is not None:
            save(db, room, lobby.leave(room, seat))


def _columns(room: Room) -> dict[str, object]:
    state = _JSON.dump_json((room,)).decode()[1:-1]
    return dict(zip(_COLUMNS, (room.revision, room.version, timing.expires_at(room), state), strict=True))


def _room(state: str) -> Room:
    return _JSON.validate_json(f"[{state}]")[0]
