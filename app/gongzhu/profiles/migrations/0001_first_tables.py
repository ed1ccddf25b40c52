"""Schema version 1."""

from peewee import Database

_PROFILE = "profile INTEGER NOT NULL REFERENCES profile (id)"
_STATEMENTS = (
    """CREATE TABLE profile (id INTEGER PRIMARY KEY, name TEXT NOT NULL, used_at REAL NOT NULL,
        deleted INTEGER NOT NULL)""",
    f"CREATE TABLE setting ({_PROFILE}, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (profile, name))",
    f"""CREATE TABLE sitting ({_PROFILE}, key TEXT NOT NULL, state TEXT NOT NULL, saved_at REAL NOT NULL,
        PRIMARY KEY (profile, key))""",
    f"""CREATE TABLE ledger ({_PROFILE}, key TEXT NOT NULL, points INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (profile, key)) WITHOUT ROWID""",
    f"""CREATE TABLE deal (id INTEGER PRIMARY KEY, {_PROFILE}, key TEXT NOT NULL, ended_at REAL NOT NULL,
        preset TEXT NOT NULL, level TEXT NOT NULL, number INTEGER, finished INTEGER NOT NULL, score INTEGER NOT NULL,
        place INTEGER NOT NULL, pig INTEGER NOT NULL, sheep INTEGER NOT NULL, win_streak INTEGER NOT NULL,
        pigless_streak INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (profile, key))""",
    """CREATE INDEX deal_figures ON deal (profile, id, preset, level, finished, score, place, pig, sheep, win_streak,
        pigless_streak)""",
)


def up(migrator: object, db: Database) -> None:
    for statement in _STATEMENTS:
        db.execute_sql(statement)
