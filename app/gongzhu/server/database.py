"""The server's database, SQLite or PostgreSQL: finding it, migrating it, and its two kinds of transaction."""

import glob
import importlib.util
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from peewee import Database, PeeweeException, PostgresqlDatabase, SqliteDatabase
from playhouse.migrations import Runner

from gongzhu.base import paths
from gongzhu.base.files import FileError
from gongzhu.base.messages import Message, UserError

MIGRATIONS = Path(__file__).with_name("migrations")
_PATIENCE_SECONDS = 10
_PRAGMAS = {"journal_mode": "WAL", "synchronous": "NORMAL", "foreign_keys": 1, "secure_delete": 1}
_MIGRATION_LOCK = 0x677A  # any number that every server agrees on


def database_at(url: str | None) -> Database:
    """Not yet connected. `url` is `postgresql://…`, `sqlite:///FILE`, a file's path, or None for the usual file."""
    scheme, separator, rest = (url or "").partition("://")
    if separator and scheme in ("postgres", "postgresql"):
        if importlib.util.find_spec("psycopg") is None:
            raise UserError(Message("PostgreSQL needs psycopg: install Gong Zhu with its “postgres” extra."))
        return PostgresqlDatabase(f"postgresql://{rest}", prefer_psycopg3=True, connect_timeout=_PATIENCE_SECONDS)
    if separator and (scheme != "sqlite" or not rest.startswith("/") or rest in ("/", "/:memory:")):
        raise UserError(Message("A database is postgresql://USER@HOST/NAME, sqlite:///FILE or the path of a file."))
    file = Path(rest[1:] if separator else url or paths.home() / "leaderboard.sqlite3").expanduser().absolute()
    return SqliteDatabase(str(file), timeout=_PATIENCE_SECONDS, pragmas=_PRAGMAS)


def migrate(db: Database) -> None:
    """Bring the schema up to date. Servers that start together take turns."""
    with named_errors(db):
        if isinstance(db, SqliteDatabase):
            Path(db.database).parent.mkdir(parents=True, exist_ok=True)
        with writing(db):
            if isinstance(db, PostgresqlDatabase):
                db.execute_sql("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            runner = Runner(db, glob.escape(str(MIGRATIONS)))
            if any(migration.path is None for migration in runner.status()):
                raise FileError(_name_of(db), Message("it belongs to a newer server or to another program"))
            runner.up()


@contextmanager
def named_errors(db: Database) -> Iterator[None]:
    """For commands: a failure becomes one line that names the database."""
    try:
        yield
    except (PeeweeException, sqlite3.Error, OSError) as error:
        cause = _without_password(str(error).partition("\n")[0])
        raise FileError(_name_of(db), Message("{cause}", cause=cause)) from error


@contextmanager
def writing(db: Database) -> Iterator[None]:
    with db.atomic("IMMEDIATE") if isinstance(db, SqliteDatabase) else db.atomic():
        yield


@contextmanager
def snapshot(db: Database) -> Iterator[None]:
    """Every query inside sees the database as it was at one moment."""
    with db.atomic():
        if isinstance(db, PostgresqlDatabase):
            db.execute_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def execute(db: Database, statement: str, *values: object) -> Any:
    """A cursor. For the statements of a deal, which peewee would take longer to compose than they take to run."""
    return db.execute_sql(statement.replace("?", db.param), values)


def _name_of(db: Database) -> str:
    return _without_password(db.database)


def _without_password(text: str) -> str:
    return re.sub(r"(://[^:/@]*:)\S*(?=@)|(password=)[^&\s]*", r"\1\2***", text)
