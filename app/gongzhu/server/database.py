"""The server's database, SQLite or PostgreSQL: finding it, migrating it, and its two kinds of transaction.

Connections are pooled: run each query inside `writing`, `snapshot` or the database's `connection_context`.
"""

import glob
import importlib.util
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from peewee import Database, PeeweeException, PostgresqlDatabase, Select, SqliteDatabase, fn
from playhouse.migrations import Runner
from playhouse.pool import PooledPostgresqlDatabase, PooledSqliteDatabase

from gongzhu.base import paths
from gongzhu.base.files import FileError
from gongzhu.base.messages import Message, UserError

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES = {"max_connections": 4, "timeout": 10, "connect_timeout": 10, "prefer_psycopg3": True}
_PRAGMAS = {"busy_timeout": 10000, "journal_mode": "WAL", "synchronous": 1, "foreign_keys": 1, "secure_delete": 1}
_MIGRATION_LOCK = 0x677A  # any number that every server agrees on


@contextmanager
def open_database(url: str | None) -> Iterator[Database]:
    """`url` is `postgresql://…`, `sqlite:///FILE`, a file's path, or None for the usual file."""
    scheme, separator, rest = (url or "").partition("://")
    if separator and scheme in ("postgres", "postgresql"):
        if importlib.util.find_spec("psycopg") is None:
            raise UserError(Message("PostgreSQL needs psycopg: install Gong Zhu with its “postgres” extra."))
        db = PooledPostgresqlDatabase(f"postgresql://{rest}", **_POSTGRES)
    elif separator and (scheme != "sqlite" or not rest.startswith("/") or rest in ("/", "/:memory:")):
        raise UserError(Message("A database is postgresql://USER@HOST/NAME, sqlite:///FILE or the path of a file."))
    else:
        file = Path(rest[1:] if separator else url or paths.home() / "leaderboard.sqlite3").expanduser().absolute()
        db = PooledSqliteDatabase(str(file), max_connections=None, check_same_thread=False, pragmas=_PRAGMAS)
    try:
        yield db
    finally:
        db.close()
        db.close_idle()  # a thread may still be in a query, and closing its connection would crash the process


def migrate(db: Database) -> None:
    """Bring the schema up to date. Servers that start together take turns."""
    with named_errors(db):
        if isinstance(db, SqliteDatabase) and not (file := Path(db.database)).exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)  # it will hold the hands of deals in play
        with writing(db):
            if isinstance(db, PostgresqlDatabase):
                Select(columns=[fn.pg_advisory_xact_lock(_MIGRATION_LOCK)]).execute(db)
            runner = Runner(db, glob.escape(str(MIGRATIONS)))
            if any(migration.path is None for migration in runner.status()):
                cause = Message("it belongs to a newer server or to another program")
                raise FileError(_without_password(db.database), cause)
            runner.up()


@contextmanager
def named_errors(db: Database) -> Iterator[None]:
    """For commands: a failure becomes one line that names the database."""
    try:
        yield
    except (PeeweeException, sqlite3.Error, OSError) as error:
        cause = _without_password(str(error).partition("\n")[0])
        raise FileError(_without_password(db.database), Message("{cause}", cause=cause)) from error


@contextmanager
def writing(db: Database) -> Iterator[None]:
    with db.connection_context(), db.atomic("IMMEDIATE") if isinstance(db, SqliteDatabase) else db.atomic():
        yield


@contextmanager
def snapshot(db: Database) -> Iterator[None]:
    """Every query inside sees the database as it was at one moment."""
    isolation = {"isolation_level": "REPEATABLE READ"} if isinstance(db, PostgresqlDatabase) else {}
    with db.connection_context(), db.atomic(**isolation):
        yield


def _without_password(text: str) -> str:
    return re.sub(r"(://[^:/@]*:)\S*(?=@)|(password=)[^&\s]*", r"\1\2***", text)
