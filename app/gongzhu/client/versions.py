"""Whether a server's game can play with this one."""

from collections.abc import Callable
from http import HTTPStatus

from gongzhu.client.connection import Client, Failed, ServerError
from gongzhu.protocol.room_wording import mismatch
from gongzhu.protocol.rooms import Versions


def ask_version(client: Client, done: Callable[[ServerError | None], object], failed: Failed) -> None:
    """`done` is given the reason why there can be no room on that server, if there is one. It names the version."""

    def compare(theirs: Versions | None) -> None:
        cause = mismatch(theirs)
        done(None if cause is None else ServerError(cause, HTTPStatus.CONFLICT, "protocol"))

    def not_told(error: ServerError) -> None:
        if error.status == HTTPStatus.NOT_FOUND:
            compare(None)
        else:
            failed(error)

    client.ask("GET /v1/version", Versions.model_validate_json, compare, not_told)


def check_version(client: Client, done: Callable[[], object], failed: Failed) -> None:
    ask_version(client, lambda objection: done() if objection is None else failed(objection), failed)
