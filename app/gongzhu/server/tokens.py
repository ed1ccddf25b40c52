"""Whose a token is."""

import hashlib
import hmac
import secrets
from http import HTTPStatus
from typing import Any

from peewee import Database, Field

from gongzhu.base.messages import Message
from gongzhu.server.models import PlayerRow
from gongzhu.server.refusal import RefusalError


def hash_of(token: str) -> str:
    """A token is long and random, so a quick hash with no salt cannot be reversed."""
    return hashlib.sha256(token.encode()).hexdigest()


def derived(secret: str, key: str | None) -> bytes:
    """Random to all who lack either input, and the same for a request that is repeated with its key."""
    return hmac.digest(secret.encode(), (key or secrets.token_hex(32)).encode(), "sha256")


def identify(db: Database, token: str) -> int:
    return int(_look_up(db, token, PlayerRow.id))


def name_of(db: Database, token: str) -> str:
    return str(_look_up(db, token, PlayerRow.name))


def unknown_token() -> RefusalError:
    message = Message("The token is missing, or this server does not know it.")
    return RefusalError(HTTPStatus.UNAUTHORIZED, message, {"WWW-Authenticate": "Bearer"})


def _look_up(db: Database, token: str, column: Field) -> Any:
    with db.connection_context():
        found = PlayerRow.select(column).where(PlayerRow.token_hash == hash_of(token)).scalar(db)
    if found is None:
        raise unknown_token()
    return found
