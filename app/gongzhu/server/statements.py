"""Queries that run for every play. Writing one's SQL takes peewee longer than the database takes to run it."""

from typing import Any, NamedTuple

from peewee import Database, Query, Value


class _Name(NamedTuple):
    text: str


def parameter(name: str) -> Any:
    """Stands for a value that is given to `Statement.run`."""
    return Value(_Name(name), converter=False, unpack=False)


class Statement:
    """A query whose SQL is written once for each kind of database."""

    def __init__(self, query: Query) -> None:
        self._query = query
        self._written: dict[type[Database], tuple[str, list[object]]] = {}

    def run(self, db: Database, **values: object) -> Any:
        """Gives the cursor. Values go in and come out as the driver has them."""
        if type(db) not in self._written:
            self._written[type(db)] = db.get_sql_context().parse(self._query)
        sql, parameters = self._written[type(db)]
        return db.execute_sql(sql, [values[each.text] if isinstance(each, _Name) else each for each in parameters])

    def rows(self, db: Database, **values: object) -> list[Any]:
        with db.connection_context():
            return list(self.run(db, **values).fetchall())
