"""A request that the server turns down."""

from http import HTTPStatus

from gongzhu.base.messages import Message, UserError


class RefusalError(UserError):
    """`retry_after` is in seconds."""

    def __init__(self, status: HTTPStatus, message: Message, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
