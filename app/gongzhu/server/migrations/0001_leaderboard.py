"""The first tables."""

from peewee import Database, SqliteDatabase

_PLAYER = "player INTEGER NOT NULL REFERENCES player (id) ON DELETE CASCADE"
_STATEMENTS = (
    """CREATE TABLE player (id {serial}, name TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,
        minute INTEGER NOT NULL, requests INTEGER NOT NULL)""",
    """CREATE TABLE sign_up (hour INTEGER NOT NULL, network TEXT NOT NULL, players INTEGER NOT NULL,
        PRIMARY KEY (hour, network)) {keyed}""",
    """CREATE TABLE deal (id TEXT PRIMARY KEY, {player}, hands {bytes} NOT NULL, leader INTEGER NOT NULL,
        plays {bytes} NOT NULL, ended_at DOUBLE PRECISION, margin DOUBLE PRECISION)""",
    "CREATE INDEX deal_by_player ON deal (player, ended_at)",
    "CREATE UNIQUE INDEX one_unfinished_deal ON deal (player) WHERE ended_at IS NULL",
    """CREATE TABLE standing ({player}, board TEXT NOT NULL, value INTEGER NOT NULL, deals INTEGER NOT NULL,
        sort_key BIGINT NOT NULL, PRIMARY KEY (player, board)) {keyed}""",
    "CREATE UNIQUE INDEX standing_order ON standing (board, sort_key)",
    """CREATE TABLE tally (board TEXT NOT NULL, shift INTEGER NOT NULL, prefix BIGINT NOT NULL,
        players INTEGER NOT NULL, PRIMARY KEY (board, shift, prefix)) {keyed}""",
)
_SQLITE = {"serial": "INTEGER PRIMARY KEY AUTOINCREMENT", "bytes": "BLOB", "keyed": "WITHOUT ROWID"}
_POSTGRES = {"serial": "SERIAL PRIMARY KEY", "bytes": "BYTEA", "keyed": ""}


def up(migrator: object, db: Database) -> None:
    dialect = _SQLITE if isinstance(db, SqliteDatabase) else _POSTGRES
    for statement in _STATEMENTS:
        db.execute_sql(statement.format(player=_PLAYER, **dialect))
