"""Rate limits. They are counted in the database, so all workers share them."""

import ipaddress
from dataclasses import dataclass

from peewee import Database

from gongzhu.server.database import writing
from gongzhu.server.models import UsageRow


@dataclass(frozen=True)
class Limits:
    """0 lifts a limit. Those for an hour are for one address."""

    sign_ups_per_hour: int = 100
    plays_per_minute: int = 1200
    """For one player. Every request that deals or plays a ranked deal, or renames, counts."""
    rooms_per_hour: int = 60
    guests_per_hour: int = 200
    wrong_codes_per_hour: int = 50
    most_rooms: int = 2000


def spend(db: Database, kind: str, address: str, limit: int, now: float) -> bool:
    """Count one use by the address in this hour, and say whether it is within the limit."""
    if not limit:
        return True
    hour = int(now // 3600)
    upsert = UsageRow.insert(hour=hour, kind=kind, network=_network_of(address), uses=1).on_conflict(
        conflict_target=[UsageRow.hour, UsageRow.kind, UsageRow.network], update={UsageRow.uses: UsageRow.uses + 1}
    )
    with writing(db):
        UsageRow.delete().where(UsageRow.hour < hour).execute(db)
        [(uses,)] = upsert.returning(UsageRow.uses).tuples().execute(db)
    return bool(uses <= limit)


def is_spent(db: Database, kind: str, address: str, limit: int, now: float) -> bool:
    own = (UsageRow.hour == int(now // 3600)) & (UsageRow.kind == kind) & (UsageRow.network == _network_of(address))
    with db.connection_context():
        return bool(limit and UsageRow.select().where(own, UsageRow.uses >= limit).exists(db))


def retry_after(period: int, now: float) -> dict[str, str]:
    return {"Retry-After": str(period - int(now) % period)}


def _network_of(address: str) -> str:
    """An IPv6 household has a whole /64 to pick addresses from."""
    try:
        modern = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(modern.ipv4_mapped or ipaddress.IPv6Network((int(modern), 64), strict=False))
