"""The one SQLite file: making it, opening it, and bringing its schema up to date."""

import glob
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from peewee import PeeweeException, SqliteDatabase

from gongzhu.base import paths
from gongzhu.base.files import move
from gongzhu.base.messages import Message
from gongzhu.profiles import backups
from gongzhu.profiles.errors import DamagedDatabaseError, NewerDatabaseError, storage_errors
from gongzhu.profiles.models import ProfileRow

SCHEMA_VERSION = 2
"""The number of the last file in `migrations/`. The database keeps its own in `PRAGMA user_version`."""
MIGRATIONS = Path(__file__).with_name("migrations")
_BRIEF_WAIT = 0.4
_PRAGMAS = {"foreign_keys": 1, "synchronous": "FULL", "fullfsync": 1}  # macOS flushes the disk only with the last


def database_file() -> Path:
    return paths.home() / "profiles.sqlite3"


class Database:
    """Each thread gets a connection of its own. Every failure is a `StorageError`."""

    def __init__(self, sqlite: SqliteDatabase, file: Path | None) -> None:
        self._sqlite = sqlite
        self.file = file
        """None if nothing is being kept."""

    @staticmethod
    def open(file: Path | None = None, *, patience: float = 30) -> "Database":
        """`patience` is how many seconds to wait while another process writes."""
        file = file or database_file()
        with storage_errors(file):
            left_behind = backups.with_companions(file)[0].exists() or any(backups.folder_of(file).glob("*.sqlite3"))
            if not file.exists():
                if left_behind:
                    raise DamagedDatabaseError(file, Message("it is missing"))
                _create(file)
            # Read-only, so that closing a file that we refuse cannot write to it.
            with closing(backups.connect_read_only(file)) as probe:
                version = probe.pragma("user_version")
                if version > SCHEMA_VERSION:
                    raise NewerDatabaseError(file)
                if version < 1:
                    raise DamagedDatabaseError(file, Message("it holds no profiles"))
                ProfileRow.select().count(probe)
            if version < SCHEMA_VERSION:
                backups.back_up(file, f"before-version-{SCHEMA_VERSION}")
                _migrate(str(file), patience)
            sqlite = SqliteDatabase(str(file), timeout=patience, pragmas={**_PRAGMAS, "journal_mode": "WAL"})
            sqlite.connect()
        return Database(sqlite, file)

    @staticmethod
    def in_memory(copy_of: Path | None = None) -> "Database":
        """For playing on when the file cannot be used. It starts as a copy of the file, if that can be read."""
        name = f"file:/{secrets.token_hex(8)}?vfs=memdb"
        sqlite = SqliteDatabase(name, uri=True, pragmas=_PRAGMAS)
        sqlite.connect()
        if copy_of is not None:
            source = f"{backups.uri_of(copy_of.absolute())}?immutable=1"
            with suppress(PeeweeException), closing(SqliteDatabase(source, uri=True)) as connection:
                if connection.pragma("user_version") <= SCHEMA_VERSION:
                    connection.execute_sql("VACUUM INTO ?", [name])
        _migrate(name)
        return Database(sqlite, None)

    @contextmanager
    def reading(self) -> Iterator[SqliteDatabase]:
        with storage_errors(self.file), self._connection():
            yield self._sqlite

    @contextmanager
    def writing(self, *, flush: bool = True) -> Iterator[SqliteDatabase]:
        """One transaction that no other process can come between.

        Without `flush` it waits neither for the disk nor long for another writer. It then survives a crash, but
        perhaps not a power cut, which suits what is written again at the next card.
        """
        sqlite = self._sqlite
        with storage_errors(self.file), self._connection():
            if sqlite.in_transaction():
                yield sqlite
                return
            sqlite.pragma("synchronous", "FULL" if flush else "NORMAL")
            sqlite.pragma("busy_timeout", round(1000 * (sqlite.timeout if flush else _BRIEF_WAIT)))
            # Not peewee's atomic(): on a full disk SQLite has already rolled back, and its second try hides the cause.
            with sqlite.manual_commit():
                sqlite.begin("IMMEDIATE")
                try:
                    yield sqlite
                    sqlite.commit()
                finally:
                    sqlite.connection().rollback()

    def close(self) -> None:
        self._sqlite.close()

    @contextmanager
    def _connection(self) -> Iterator[None]:
        """Only the thread that opened the database stays connected, for Windows cannot set an open file aside."""
        was_closed = self._sqlite.is_closed()
        try:
            yield
        finally:
            if was_closed:
                self._sqlite.close()


def _create(file: Path) -> None:
    """The file appears complete or not at all, and if several processes race to make it, one wins."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{secrets.token_hex(8)}.part")
    try:
        _migrate(str(draft))
        with closing(SqliteDatabase(str(draft))) as connection:
            connection.pragma("journal_mode", "WAL")
        try:
            # On Windows a rename never replaces, and a second link could not be deleted while the file is open.
            (os.rename if sys.platform == "win32" else os.link)(draft, file)
        except OSError:
            if not file.exists():  # some file systems have no links
                move(draft, file)
    finally:
        with suppress(OSError):
            draft.unlink()


def _migrate(name: str, patience: float = 30) -> None:
    from playhouse.migrations import Runner  # slow to import, and seldom needed

    sqlite = SqliteDatabase(name, uri=name.startswith("file:"), timeout=patience)
    with closing(sqlite), sqlite.atomic("IMMEDIATE"):
        Runner(sqlite, glob.escape(str(MIGRATIONS))).up()
        sqlite.pragma("user_version", SCHEMA_VERSION)
