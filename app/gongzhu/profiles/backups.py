"""Rolling backups of the database, and what is done with a damaged one. No damaged file is ever deleted."""

import os
import secrets
import shutil
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from peewee import SqliteDatabase

from gongzhu.base.files import move, whole_file
from gongzhu.profiles.errors import DamagedDatabaseError, StorageError, storage_errors
from gongzhu.profiles.models import ProfileRow

DAYS_KEPT = 7
_DAILY = "daily-"


def uri_of(file: PurePath) -> str:
    """For an absolute path. `as_uri` would make a Windows share's server the URI's host, which SQLite refuses."""
    path = quote(os.fsencode(file.as_posix()), safe="/:")
    return f"file://{path}" if path.startswith("/") else f"file:///{path}"


def connect_read_only(file: Path) -> SqliteDatabase:
    return SqliteDatabase(f"{uri_of(file.absolute())}?mode=ro", uri=True)


def with_companions(file: Path) -> list[Path]:
    """The database file, last, after those that SQLite keeps beside it."""
    return [file.with_name(file.name + ending) for ending in ("-wal", "-shm", "-journal", "")]


def folder_of(file: Path) -> Path:
    return file.parent / "backups"


def back_up(file: Path, name: str = "") -> Path:
    """Copy the database, while it is in use if need be. With no `name` the copy is today's, and old ones roll off.

    The copy is checked before it replaces anything, so damage raises `DamagedDatabaseError` and spoils no backup.
    """
    backup = folder_of(file) / f"{name or _DAILY + time.strftime('%Y-%m-%d')}.sqlite3"
    draft = backup.with_name(f".{secrets.token_hex(8)}.part")
    with storage_errors(file):
        backup.parent.mkdir(exist_ok=True)
        try:
            with closing(connect_read_only(file)) as source, closing(SqliteDatabase(str(draft))) as copy:
                source.connection().backup(copy.connection())
                copy.pragma("journal_mode", "DELETE")
                _check(copy, file)
            move(draft, backup)
        finally:
            draft.unlink(missing_ok=True)
        # This one always stays, though a clock that was once wrong may have given the others later dates.
        others = sorted(set(backup.parent.glob(f"{_DAILY}*.sqlite3")) - {backup}, reverse=True)
        for old in others[DAYS_KEPT if name else DAYS_KEPT - 1 :]:
            with suppress(OSError):  # Windows deletes no file that is open; tomorrow will do
                old.unlink()
    return backup


def last_good_backup(file: Path) -> Path | None:
    for backup in sorted(folder_of(file).glob("*.sqlite3"), key=lambda path: path.stat().st_mtime, reverse=True):
        with suppress(StorageError), storage_errors(backup), closing(connect_read_only(backup)) as connection:
            _check(connection, backup)
            return backup
    return None


def set_aside(file: Path, *, restore: Path | None) -> Path:
    """Move the database into a new folder, which is returned, and put a copy of the backup `restore` in its place.

    With nothing to restore the backups go along, or those of the new, empty database would roll them off.
    """
    aside = file.parent / "damaged" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"
    with storage_errors(file):
        aside.mkdir(parents=True)
        for path in [*with_companions(file), *([] if restore else [folder_of(file)])]:
            if path.exists():
                move(path, aside / path.name)
        if restore is not None:
            with restore.open("rb") as source, whole_file(file) as stream:
                shutil.copyfileobj(source, stream)
    return aside


def _check(connection: SqliteDatabase, file: Path) -> None:
    if (verdict := connection.pragma("integrity_check", 1)) != "ok":
        raise DamagedDatabaseError(file, verdict.splitlines()[-1])
    ProfileRow.select().count(connection)
