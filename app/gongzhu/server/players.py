"""Players, their tokens, and their rate limits. The limits are counted in the database, so all workers share them."""

import hashlib
import ipaddress
import secrets
from dataclasses import dataclass
from http import HTTPStatus

from peewee import JOIN, Case, Database, fn

from gongzhu.base.messages import Message
from gongzhu.protocol.ranked import NewPlayer
from gongzhu.server import ranking
from gongzhu.server.database import writing
from gongzhu.server.models import PlayerRow, SignUpRow, StandingRow
from gongzhu.server.refusal import RefusalError


@dataclass(frozen=True)
class Limits:
    """0 lifts a limit."""

    sign_ups_per_hour: int = 100
    """For one address."""
    plays_per_minute: int = 1200
    """For one player. Every request that deals, plays or renames counts."""


def sign_up(db: Database, name: str, address: str, limits: Limits, now: float) -> NewPlayer:
    token = secrets.token_hex(32)
    with writing(db):
        if limits.sign_ups_per_hour and _count_sign_up(db, address, int(now // 3600)) > limits.sign_ups_per_hour:
            raise _too_many(Message("Too many players have joined from this address. Try again later."), 3600, now)
        return NewPlayer(id=PlayerRow.insert(name=name, token_hash=hash_of(token)).execute(db), token=token)


def hash_of(token: str) -> str:
    """A token is 256 random bits, so a quick hash with no salt cannot be reversed."""
    return hashlib.sha256(token.encode()).hexdigest()


def identify(db: Database, token: str) -> int:
    with db.connection_context():
        player = PlayerRow.select(PlayerRow.id).where(PlayerRow.token_hash == hash_of(token)).scalar(db)
    if player is None:
        unknown = Message("The token is missing, or this server does not know it.")
        raise RefusalError(HTTPStatus.UNAUTHORIZED, unknown, {"WWW-Authenticate": "Bearer"})
    return int(player)


def admit(db: Database, token: str, limits: Limits, now: float) -> int:
    """Identify the player, and count the request against their limit."""
    player, minute = identify(db, token), int(now // 60)
    count = PlayerRow.update(minute=minute, requests=Case(PlayerRow.minute, [(minute, PlayerRow.requests + 1)], 1))
    with db.connection_context():
        made = sum(row.requests for row in count.where(PlayerRow.id == player).returning(PlayerRow).execute(db))
    if 0 < limits.plays_per_minute < made:
        raise _too_many(Message("Too many requests. Try again in a minute."), 60, now)
    return player


def lock(db: Database, player: int) -> None:
    """Keep other transactions away from the player until this one ends. SQLite has only one writer anyway."""
    if not PlayerRow.select(PlayerRow.id).where(PlayerRow.id == player).for_update(db.for_update).scalar(db):
        raise RefusalError(HTTPStatus.NOT_FOUND, Message("There is no player {id}.", id=player))


def rename(db: Database, player: int, name: str) -> None:
    with writing(db):
        lock(db, player)
        PlayerRow.update(name=name).where(PlayerRow.id == player).execute(db)


def remove(db: Database, player: int) -> None:
    """The player's deals go with them."""
    with writing(db):
        lock(db, player)
        ranking.move(db, player, dict.fromkeys(ranking.figures_of(db, player)))
        PlayerRow.delete().where(PlayerRow.id == player).execute(db)


def find(db: Database, text: str, limit: int) -> list[tuple[int, str, int, int]]:
    """The id, name, points and deals of the players whose names contain the text, best first."""
    points, deals = fn.COALESCE(StandingRow.value, 0), fn.COALESCE(StandingRow.deals, 0)
    on_board = (StandingRow.player == PlayerRow.id) & (StandingRow.board == "all-time")
    query = PlayerRow.select(PlayerRow.id, PlayerRow.name, points, deals).join(StandingRow, JOIN.LEFT_OUTER, on_board)
    best = query.where(PlayerRow.name.contains(text)).order_by(points.desc(), PlayerRow.id).limit(limit)
    with db.connection_context():
        return list(best.tuples().execute(db))


def _count_sign_up(db: Database, address: str, hour: int) -> int:
    SignUpRow.delete().where(SignUpRow.hour < hour).execute(db)
    upsert = SignUpRow.insert(hour=hour, network=_network_of(address), players=1).on_conflict(
        conflict_target=[SignUpRow.hour, SignUpRow.network], update={SignUpRow.players: SignUpRow.players + 1}
    )
    [(players,)] = upsert.returning(SignUpRow.players).tuples().execute(db)
    return int(players)


def _network_of(address: str) -> str:
    """An IPv6 household has a whole /64 to pick addresses from."""
    try:
        modern = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(modern.ipv4_mapped or ipaddress.IPv6Network((int(modern), 64), strict=False))


def _too_many(message: Message, period: int, now: float) -> RefusalError:
    return RefusalError(HTTPStatus.TOO_MANY_REQUESTS, message, {"Retry-After": str(period - int(now) % period)})
