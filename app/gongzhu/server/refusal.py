"""A request that the server turns down."""

from http import HTTPStatus

from gongzhu.base.messages import Message, UserError


class RefusalError(UserError):
    """`reason` is a word by which a program can tell refusals apart."""

    def __init__(
        self, status: HTTPStatus, message: Message, headers: dict[str, str] | None = None, reason: str | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.headers, self.reason = status, headers, reason
