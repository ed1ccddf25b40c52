"""How far a profile has come in a way of playing: one stored value for each lesson, day, puzzle or table."""

from typing import ClassVar, TypeVar

from gongzhu.base.messages import Message
from gongzhu.profiles.database import Database
from gongzhu.profiles.errors import StorageError
from gongzhu.profiles.models import ProgressRow
from gongzhu.skins.parts.data import Data, DataError


class ProgressEntry(Data):
    kind: ClassVar[str]
    """Stored with each entry, so it never changes."""


E = TypeVar("E", bound=ProgressEntry)


class ProgressStore:
    def __init__(self, database: Database, profile_id: int) -> None:
        self._database, self._profile = database, profile_id

    def all(self, kind: type[E], unreadable: E | None = None) -> dict[str, E]:
        """By key. An entry that cannot be read is given as `unreadable`, or else passed over."""
        query = ProgressRow.select().where(ProgressRow.profile == self._profile, ProgressRow.kind == kind.kind)
        entries = {}
        with self._database.reading() as db:
            for row in query.execute(db):
                try:
                    entries[row.key] = kind.from_json(row.value)
                except DataError:
                    if unreadable is not None:
                        entries[row.key] = unreadable
        return entries

    def get(self, kind: type[E], key: str) -> E | None:
        """Raises `StorageError` for an entry that cannot be read, so that it is not taken for none and replaced."""
        with self._database.reading() as db:
            row = ProgressRow.select().filter(profile=self._profile, kind=kind.kind, key=key).first(db)
        try:
            return kind.from_json(row.value) if row else None
        except DataError as error:
            raise StorageError(Message("Its stored progress is damaged, or from a newer Gong Zhu.")) from error

    def put(self, key: str, entry: ProgressEntry, *, flush: bool = True) -> None:
        """Inside `Database.writing` it is part of that transaction, so progress and its prize are stored together."""
        row = ProgressRow.insert(profile=self._profile, kind=entry.kind, key=key, value=entry.to_json())
        with self._database.writing(flush=flush) as db:
            row.on_conflict_replace().execute(db)
