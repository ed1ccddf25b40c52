"""A request that the server turns down."""

from http import HTTPStatus

from gongzhu.base.messages import Message, UserError


class RefusalError(UserError):
    def __init__(self, status: HTTPStatus, message: Message, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.headers = status, headers
