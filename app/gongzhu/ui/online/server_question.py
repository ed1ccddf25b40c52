"""Asks which server's leaderboard to use."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from gongzhu.base.messages import tr
from gongzhu.client.address import clean_address
from gongzhu.modes.account import Account
from gongzhu.modes.account_lookup import AccountLookup
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.protocol.invitations import Endpoint, find_invitation
from gongzhu.ui.online.pending_question import PendingQuestion


class ServerQuestion(PendingQuestion):
    """Given an invitation, it stays open until the host has answered. An address is taken as it is."""

    def __init__(
        self, parent: QWidget, active: ActiveProfile, present: Account, choose: Callable[[Account], object]
    ) -> None:
        note = tr("Paste an invitation, or type a server's address. Leave it empty for none, or to host your own.")
        text = present.endpoint.invitation_text()
        super().__init__(parent, tr("The leaderboard's server"), note, text, self._read)
        self._active, self._choose = active, choose

    def _read(self, text: str) -> None:
        if (invitation := find_invitation(text)) is None:
            self._finish(Account(self._active, Endpoint(clean_address(text))))
            return
        self._begin_waiting()
        self.rejected.connect(AccountLookup(self, self._active, invitation, self._finish, self._failed).deleteLater)

    def _finish(self, account: Account) -> None:
        QDialog.accept(self)
        self._choose(account)
