"""From an invitation to the one endpoint that answers to it. No token is sent on the way."""

import hmac
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer, QUrl

from gongzhu.base.messages import Message, UserError
from gongzhu.client.address import clean_address, is_private
from gongzhu.client.connection import Client, Failed, ServerError
from gongzhu.client.versions import ask_version
from gongzhu.protocol.invitations import Endpoint, Invitation
from gongzhu.protocol.nearby import Admission, AdmissionRequest, HostDetails, proofs


class EndpointFinder(QObject):
    """It calls `done` or `failed` once, and neither if it is deleted first.

    All the addresses are tried at once. The phones' link to a game's host leads to its TLS port, and an invitation
    without the key gets it for its room's code. It fails if the server's game is too old or too new for the room.
    """

    def __init__(
        self, parent: QObject, invitation: Invitation, done: Callable[[Endpoint], object], failed: Failed
    ) -> None:
        super().__init__(parent)
        self._code, self._done, self._failed = invitation.code, done, failed
        self._errors: list[ServerError] = []
        self._unanswered = 0
        QTimer.singleShot(0, self, partial(self._start, invitation))

    def _start(self, invitation: Invitation) -> None:
        if invitation.pin:
            self._try_all([Endpoint(address, invitation.pin, invitation.key) for address in invitation.addresses])
            return
        try:
            endpoint = Endpoint(clean_address(invitation.addresses[0]))
        except UserError as error:
            self._fail(ServerError(error.message))
            return
        if not endpoint.address.startswith("http://"):
            self._try_all([endpoint])
        elif is_private(QUrl(endpoint.address).host()):
            found, refused = partial(self._leave_plain_port, endpoint), partial(self._no_details, endpoint)
            Client(self, endpoint).ask("GET /v1/host", HostDetails.model_validate_json, found, refused)
        else:
            self._fail(ServerError(Message("A link to a room on the internet must start with https://.")))

    def _leave_plain_port(self, plain: Endpoint, details: HostDetails) -> None:
        self._try_all([Endpoint(f"https://{QUrl(plain.address).host()}:{details.port}", details.pin)])

    def _no_details(self, endpoint: Endpoint, error: ServerError) -> None:
        if error.status == HTTPStatus.NOT_FOUND and error.reason is None:  # an ordinary server
            self._try_all([endpoint])
        else:
            self._fail(error)

    def _try_all(self, endpoints: list[Endpoint]) -> None:
        self._unanswered = len(endpoints)
        for endpoint in endpoints:
            ask_version(Client(self, endpoint), partial(self._answered, endpoint), self._not_answered)

    def _not_answered(self, error: ServerError) -> None:
        self._errors.append(error)
        if len(self._errors) == self._unanswered:
            self._fail(max(self._errors, key=lambda each: each.status or 0))

    def _answered(self, endpoint: Endpoint, objection: ServerError | None) -> None:
        self._drop_requests()
        if self._code and objection is not None:
            self._fail(objection)
        elif endpoint.pin and not endpoint.key:
            request = AdmissionRequest(proof=proofs(self._code or "", endpoint.pin).visitor)
            admitted = partial(self._admitted, endpoint)
            Client(self, endpoint).ask(
                "POST /v1/admissions", Admission.model_validate_json, admitted, self._fail, request
            )
        else:
            self._succeed(endpoint)

    def _admitted(self, endpoint: Endpoint, admission: Admission) -> None:
        if hmac.compare_digest(admission.proof, proofs(self._code or "", endpoint.pin).host):
            self._succeed(replace(endpoint, key=admission.key))
        else:
            self._fail(ServerError(Message("The computer that answered is not the host who invited you.")))

    def _succeed(self, endpoint: Endpoint) -> None:
        self.deleteLater()
        self._done(endpoint)

    def _fail(self, error: ServerError) -> None:
        self._drop_requests()
        self.deleteLater()
        self._failed(error)

    def _drop_requests(self) -> None:
        for client in self.findChildren(Client):
            client.abort()
