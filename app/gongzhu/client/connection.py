"""Requests to one server. None of them waits: each calls back."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtNetwork import (
    QNetworkAccessManager,
    QNetworkProxy,
    QNetworkReply,
    QNetworkRequest,
    QSslCertificate,
    QSslConfiguration,
    QSslError,
    QSslSocket,
)

from gongzhu.base.messages import Message, UserError
from gongzhu.client.address import is_private, may_be_old_host
from gongzhu.protocol.invitations import KEY_HEADER, Endpoint, pin_of
from gongzhu.protocol.ranked import Problem, Wire
from gongzhu.protocol.room_wording import REFUSALS

T = TypeVar("T")
PATIENCE_MS = 10_000
_LARGEST_ANSWER = 1_000_000
_STATUS = QNetworkRequest.Attribute.HttpStatusCodeAttribute


class ServerError(UserError):
    """`status` is that of a refusal, and None if no proper answer came. Rooms also give a `reason`."""

    def __init__(self, message: Message, status: int | None = None, reason: str | None = None) -> None:
        super().__init__(message)
        self.status, self.reason = status, reason

    @property
    def is_final(self) -> bool:
        """Whether the same request would only be refused again."""
        return self.status in range(400, 500) and self.status not in (408, 429)


Failed = Callable[[ServerError], object]


class Client(QObject):
    """It calls nothing back after `abort`, or once its parent is gone.

    To an endpoint with a pin, nothing is sent until the server has shown the certificate with that pin. To a game's
    host that may have taken up TLS, no token is sent until it has answered in plain HTTP.
    """

    def __init__(self, parent: QObject, endpoint: Endpoint, token: str = "") -> None:
        super().__init__(parent)
        self._endpoint, self._token = endpoint, token
        self._may_have_tls = bool(token) and may_be_old_host(endpoint.address)
        self._waiting: dict[QNetworkReply, Callable[[QNetworkReply], None]] = {}
        self._network = QNetworkAccessManager(self)
        # A redirection would take the token to another server.
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
        # A proxy would read the token, and could not reach the server anyway.
        if endpoint.pin or is_private(QUrl(endpoint.address).host()):
            self._network.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._network.finished.connect(self._finished)
        if endpoint.pin:
            self._network.sslErrors.connect(self._excuse_pinned)
            self._network.encrypted.connect(self._require_pinned)

    def ask(
        self,
        route: str,
        read: Callable[[bytes], T],
        done: Callable[[T], object],
        failed: Failed,
        body: Wire | None = None,
        *,
        extra_seconds: int = 0,
        patience_seconds: int | None = None,
    ) -> None:
        """`route` is as `POST /v1/deals`. `read` raises `ValueError` if the answer is nonsense.

        A poll gives as `extra_seconds` the time for which the server may hold it.
        """

        def deliver(reply: QNetworkReply) -> None:
            try:
                answer = read(_content(reply, self._endpoint))
            except ServerError as error:
                failed(error)
            except ValueError:
                failed(ServerError(Message("The server's answer made no sense.")))
            else:
                done(answer)

        def send_if_answered(reply: QNetworkReply) -> None:
            if reply.attribute(_STATUS) is None:
                deliver(reply)
            else:
                self._may_have_tls = False
                self._send(route, body, self._token, patience + 1000 * extra_seconds, deliver)

        patience = PATIENCE_MS if patience_seconds is None else 1000 * patience_seconds
        if self._may_have_tls:
            self._send("GET /v1/version", None, "", patience, send_if_answered)
        else:
            self._send(route, body, self._token, patience + 1000 * extra_seconds, deliver)

    def abort(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for reply in waiting:
            reply.abort()

    def close(self) -> None:
        self.abort()
        self.deleteLater()

    def _send(
        self, route: str, body: Wire | None, token: str, patience_ms: int, deliver: Callable[[QNetworkReply], None]
    ) -> None:
        method, path = route.split()
        request = QNetworkRequest(QUrl(self._endpoint.address + path))
        if self._endpoint.pin:
            request.setSslConfiguration(_trusting_nobody())
            request.setRawHeader(KEY_HEADER.encode(), self._endpoint.key.encode())
        request.setRawHeader(b"Content-Type", b"application/json")
        if token:
            request.setRawHeader(b"Authorization", f"Bearer {token}".encode())
        reply = self._network.sendCustomRequest(
            request, method.encode(), body.model_dump_json().encode() if body else b""
        )
        reply.setReadBufferSize(_LARGEST_ANSWER)  # a longer answer stalls, and so runs out of time
        QTimer.singleShot(patience_ms, reply, reply.abort)
        self._waiting[reply] = deliver

    def _is_pinned(self, certificate: QSslCertificate) -> bool:
        return pin_of(bytes(certificate.toDer().data())) == self._endpoint.pin

    def _excuse_pinned(self, reply: QNetworkReply, errors: list[QSslError]) -> None:
        """Without the list, Qt would excuse every later connection too, whatever its certificate."""
        certificates = [error.certificate() for error in errors if not error.certificate().isNull()]
        if certificates and all(map(self._is_pinned, certificates)):
            reply.ignoreSslErrors(errors)

    def _require_pinned(self, reply: QNetworkReply) -> None:
        """In case the system trusts a certificate by itself. Qt sends nothing until this returns."""
        if not self._is_pinned(reply.sslConfiguration().peerCertificate()):
            reply.abort()

    def _finished(self, reply: QNetworkReply) -> None:
        reply.deleteLater()
        if (deliver := self._waiting.pop(reply, None)) is not None:
            deliver(reply)


def _trusting_nobody() -> QSslConfiguration:
    configuration = QSslConfiguration()
    configuration.setCaCertificates([])
    configuration.setPeerVerifyMode(QSslSocket.PeerVerifyMode.VerifyPeer)
    return configuration


def _content(reply: QNetworkReply, endpoint: Endpoint) -> bytes:
    status = reply.attribute(_STATUS)
    if status is not None and status >= 300:
        reason = _reason(bytes(reply.readAll().data()))
        raise ServerError(REFUSALS.get(reason or "") or _refusal(status), status, reason)
    match reply.error():
        case QNetworkReply.NetworkError.NoError:
            return bytes(reply.readAll().data())
        case QNetworkReply.NetworkError.OperationCanceledError | QNetworkReply.NetworkError.TimeoutError:
            raise ServerError(Message("The server is taking too long to answer."))
        case _ if endpoint.address.startswith("https:") and not QSslSocket.supportsSsl():
            raise ServerError(Message("A secure connection needs OpenSSL 3, which this computer lacks."))
        case QNetworkReply.NetworkError.SslHandshakeFailedError if endpoint.pin:
            raise ServerError(Message("The computer that answered is not the host who invited you."))
        case QNetworkReply.NetworkError.SslHandshakeFailedError:
            raise ServerError(Message("No secure connection could be made to the server."))
        case _:
            raise ServerError(Message("The server cannot be reached."))


def _reason(answer: bytes) -> str | None:
    try:
        return Problem.model_validate_json(answer).reason
    except ValueError:
        return None


def _refusal(status: int) -> Message:
    if status < 400:
        return Message("The server has moved. Ask for its new address.")
    if status >= 500:
        return Message("The server is having trouble.")
    refusals = {
        401: Message("The server does not know you any more."),
        404: Message("The server does not have what the game asked for."),
        429: Message("The server has had too many requests, and asks you to wait."),
    }
    return refusals.get(status, Message("The server refused what the game sent. One of the two may need an update."))
