"""Reaches an invitation's server, and finds who the profile already is there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QUrl

from gongzhu.client.address import is_private
from gongzhu.client.connection import Client, Failed, ServerError
from gongzhu.client.endpoint_finder import EndpointFinder
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.settings import Membership
from gongzhu.protocol.invitations import Endpoint, Invitation
from gongzhu.protocol.ranked import Page

_OLD_ADDRESS_SECONDS = 3


class AccountLookup(QObject):
    """It calls `done` or `failed` once, and neither if it is deleted first. To enter this game's own host, give it
    `host.own_invitation`.

    The account has no membership if the profile is new there: see `Account.sign_up`.
    `Account(active, account.endpoint.id)` finds it again later.
    """

    def __init__(
        self,
        parent: QObject,
        active: ActiveProfile,
        invitation: Invitation,
        done: Callable[[Account], object],
        failed: Failed,
    ) -> None:
        super().__init__(parent)
        self._active, self._done, self._failed = active, done, failed
        EndpointFinder(self, invitation, self._reached, self._fail)

    def _reached(self, endpoint: Endpoint) -> None:
        account = Account(self._active, endpoint)
        if account.membership:
            self._finish(account, account.membership)
        else:
            earlier = [each for each in self._active.settings.memberships if _may_have_become(each, endpoint)]
            self._try_earlier(account, earlier)

    def _try_earlier(self, account: Account, members: list[Membership]) -> None:
        """The token goes only to the host and port that issued it, and only if the pinned certificate is there now."""
        if not members:
            self._finish(account, None)
            return
        member, *others = members
        endpoint = replace(account.endpoint, address=member.server.replace("http:", "https:", 1))
        Client(self, endpoint, member.token).ask(
            "GET /v1/leaderboard?limit=1",
            Page.model_validate_json,
            partial(self._recognised, account, member),
            lambda _: self._try_earlier(account, others),
            patience_seconds=_OLD_ADDRESS_SECONDS,
        )

    def _recognised(self, account: Account, member: Membership, page: Page) -> None:
        if self._active.settings.server == member.server:
            self._active.change(server=account.endpoint.id)
        self._finish(account, member)

    def _finish(self, account: Account, member: Membership | None) -> None:
        if member:
            account.adopt(member)
        self.deleteLater()
        self._done(account)

    def _fail(self, error: ServerError) -> None:
        self.deleteLater()
        self._failed(error)


def _may_have_become(member: Membership, endpoint: Endpoint) -> bool:
    """Whether it could be with this host from version 0.1.0, which hosted without TLS."""
    old = QUrl(member.server)
    is_nearby = old.scheme() == "http" and is_private(old.host())
    return bool(endpoint.pin) and is_nearby and old.port() == QUrl(endpoint.address).port()
