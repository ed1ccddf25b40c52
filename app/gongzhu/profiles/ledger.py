"""A profile's coins. The balance, the lifetime total, the unlocks and the achievements are all read off the ledger."""

import time
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from peewee import Case, fn

from gongzhu.base.messages import Message, UserError
from gongzhu.profiles.database import Database
from gongzhu.profiles.models import LedgerRow

DEAL, ACHIEVEMENT, UNLOCK = "deal:", "achievement:", "unlock:"


class Coins(Struct, frozen=True):
    balance: int
    lifetime: int


class Ledger:
    def __init__(self, database: Database, profile: int) -> None:
        self._database = database
        self._profile = profile

    def coins(self) -> Coins:
        earned = Case(None, [(LedgerRow.points > 0, LedgerRow.points)], 0)
        query = LedgerRow.select(fn.SUM(LedgerRow.points), fn.SUM(earned)).where(LedgerRow.profile == self._profile)
        with self._database.reading() as db:
            balance, lifetime = query.scalar(db, as_tuple=True)
        return Coins(balance or 0, lifetime or 0)

    def entries(self, prefix: str) -> dict[str, int]:
        """The coins of each entry whose key has the prefix, by the rest of its key."""
        with self._database.reading() as db:
            return {row.key.removeprefix(prefix): row.points for row in self._with_prefix(prefix).execute(db)}

    def count(self, prefix: str) -> int:
        with self._database.reading() as db:
            return int(self._with_prefix(prefix).count(db))

    def enter(self, key: str, coins: int) -> bool:
        """Says whether the entry was made, which it is not a second time."""
        insert = LedgerRow.insert(profile=self._profile, key=key, points=coins, at=time.time()).on_conflict_ignore()
        with self._database.writing() as db:
            return bool(insert.as_rowcount().execute(db))

    def buy(self, prices: Mapping[str, int]) -> None:
        """Unlock all of these parts or none, paying for those not yet owned. Raises `UserError`."""
        with self._database.writing():
            for key, price in prices.items():
                self.enter(UNLOCK + key, -price)
            if (balance := self.coins().balance) < 0:
                raise UserError(Message("You need {coins} more coins.", coins=-balance))

    def _with_prefix(self, prefix: str) -> Any:
        keys = LedgerRow.key.between(prefix, prefix + "\U0010ffff")  # unlike LIKE, a range uses the index
        return LedgerRow.select().where(LedgerRow.profile == self._profile, keys)
