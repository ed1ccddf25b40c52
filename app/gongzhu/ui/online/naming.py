"""Asks for a display name: to join a server, or to change it."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.account import Account
from gongzhu.profiles.names import clean_name
from gongzhu.protocol.ranked import Naming
from gongzhu.ui.online.pending_question import PendingQuestion


class NameQuestion(PendingQuestion):
    """It stays open until the server has agreed. Nothing is sent before OK."""

    def __init__(self, parent: QWidget, account: Account, suggestion: str = "") -> None:
        note = tr(
            "Anyone can see this name on the leaderboard at {address}. The server keeps it, with your ranked deals.",
            address=account.address,
        )
        title = tr("Change your name") if account.membership else tr("Join the leaderboard")
        super().__init__(parent, title, note, account.membership.name if account.membership else suggestion, self._send)
        self._account = account
        self._client = account.client(self)
        self.rejected.connect(self._client.abort)

    def _send(self, text: str) -> None:
        naming = Naming(name=clean_name(text))
        self._begin_waiting()
        if self._account.membership:
            self._client.ask("PATCH /v1/players/me", Naming.model_validate_json, self._renamed, self._failed, naming)
        else:
            self._account.sign_up(self._client, naming.name, partial(QDialog.accept, self), self._failed)

    def _renamed(self, naming: Naming) -> None:
        self._account.rename(naming.name)
        QDialog.accept(self)
