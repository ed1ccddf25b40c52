"""Signing players up, counting their requests, and renaming, finding and removing them."""

from http import HTTPStatus

from peewee import JOIN, Case, Database, fn

from gongzhu.base.messages import Message
from gongzhu.protocol.ranked import NewPlayer, SigningUp
from gongzhu.server import ranking
from gongzhu.server.database import writing
from gongzhu.server.limits import Limits, retry_after, spend
from gongzhu.server.models import PlayerRow, StandingRow
from gongzhu.server.refusal import RefusalError
from gongzhu.server.rooms import store
from gongzhu.server.statements import Statement, parameter
from gongzhu.server.tokens import derived, hash_of, unknown_token

_MINUTE = parameter("minute")
_COUNT_REQUEST = Statement(
    PlayerRow.update(minute=_MINUTE, requests=Case(PlayerRow.minute, [(_MINUTE, PlayerRow.requests + 1)], 1))
    .where(PlayerRow.token_hash == parameter("token_hash"))
    .returning(PlayerRow.id, PlayerRow.requests)
)


def sign_up(db: Database, asking: SigningUp, address: str, limits: Limits, now: float) -> NewPlayer:
    """A repeat with the same key gets the same player, under the name that it gives."""
    token = derived("sign-up", asking.key).hex()
    player = PlayerRow.select(PlayerRow.id).where(PlayerRow.token_hash == hash_of(token))
    with db.connection_context():
        is_repeat = player.exists(db)
    if not is_repeat and not spend(db, "sign-up", address, limits.sign_ups_per_hour, now):
        raise _too_many(Message("Too many players have joined from this address. Try again later."), 3600, now)
    with db.connection_context():
        new = PlayerRow.insert(name=asking.name, token_hash=hash_of(token))
        new.on_conflict(conflict_target=[PlayerRow.token_hash], preserve=[PlayerRow.name]).execute(db)
        return NewPlayer(id=player.scalar(db), token=token)


def admit(db: Database, token: str, limits: Limits, now: float) -> int:
    """Identify the player, and count the request against their limit."""
    found = _COUNT_REQUEST.rows(db, minute=int(now // 60), token_hash=hash_of(token))
    if not found:
        raise unknown_token()
    [(player, made)] = found
    if 0 < limits.plays_per_minute < made:
        raise _too_many(Message("Too many requests. Try again in a minute."), 60, now)
    return int(player)


def lock(db: Database, player: int) -> None:
    """Keep other transactions away from the player until this one ends. SQLite has only one writer anyway."""
    if not PlayerRow.select(PlayerRow.id).where(PlayerRow.id == player).for_update(db.for_update).scalar(db):
        raise RefusalError(HTTPStatus.NOT_FOUND, Message("There is no player {id}.", id=player))


def rename(db: Database, player: int, name: str) -> None:
    with writing(db):
        lock(db, player)
        PlayerRow.update(name=name).where(PlayerRow.id == player).execute(db)


def remove(db: Database, player: int) -> None:
    """The player's deals go with them, and they leave every room."""
    with writing(db):
        lock(db, player)
        ranking.move(db, player, dict.fromkeys(ranking.figures_of(db, player)))
        store.forget(db, PlayerRow.select(PlayerRow.token_hash).where(PlayerRow.id == player).scalar(db))
        PlayerRow.delete().where(PlayerRow.id == player).execute(db)


def find(db: Database, text: str, limit: int) -> list[tuple[int, str, int, int]]:
    """The id, name, points and deals of the players whose names contain the text, best first."""
    points, deals = fn.COALESCE(StandingRow.value, 0), fn.COALESCE(StandingRow.deals, 0)
    on_board = (StandingRow.player == PlayerRow.id) & (StandingRow.board == "all-time")
    query = PlayerRow.select(PlayerRow.id, PlayerRow.name, points, deals).join(StandingRow, JOIN.LEFT_OUTER, on_board)
    best = query.where(PlayerRow.name.contains(text)).order_by(points.desc(), PlayerRow.id).limit(limit)
    with db.connection_context():
        return list(best.tuples().execute(db))


def _too_many(message: Message, period: int, now: float) -> RefusalError:
    return RefusalError(HTTPStatus.TOO_MANY_REQUESTS, message, retry_after(period, now))
