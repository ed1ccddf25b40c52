"""The ways in which a request about a room is turned down."""

from http import HTTPStatus

from gongzhu.protocol.room_wording import REFUSALS
from gongzhu.server.refusal import RefusalError

_STATUSES = {
    **dict.fromkeys(("no-seat", "not-host", "not-invited", "not-nearby"), HTTPStatus.FORBIDDEN),
    **dict.fromkeys(("no-room", "no-deal", "no-person"), HTTPStatus.NOT_FOUND),
    **dict.fromkeys(("full", "seat-taken", "under-way", "moved-on", "not-asked"), HTTPStatus.CONFLICT),
    **dict.fromkeys(("no-name", "cannot-expose"), HTTPStatus.UNPROCESSABLE_ENTITY),
    **dict.fromkeys(
        ("too-fast", "wrong-codes", "many-guests", "many-rooms", "server-full"), HTTPStatus.TOO_MANY_REQUESTS
    ),
}


def refusal(reason: str, headers: dict[str, str] | None = None) -> RefusalError:
    return RefusalError(_STATUSES[reason], REFUSALS[reason], headers, reason)
