"""The Leaderboard window's tab for the world: choosing or hosting a server, joining it, and its boards."""

from functools import partial
from http import HTTPStatus

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.client import hosting, last_boards
from gongzhu.client.connection import ServerError
from gongzhu.client.hosting import Host
from gongzhu.modes.account import Account
from gongzhu.modes.account_lookup import AccountLookup
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.ui.online.boards import Boards
from gongzhu.ui.online.naming import NameQuestion
from gongzhu.ui.online.server_question import ServerQuestion
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, TAB_MARGINS, button, column, container, frame, label, row
from gongzhu.widgets.questions import confirm, tell


class World(QWidget):
    """It asks the server nothing until it is shown, and the player has joined."""

    play_wanted = Signal()

    def __init__(self, active: ActiveProfile, host: Host) -> None:
        super().__init__()
        self._active, self._host = active, host
        self._content: QWidget | None = None
        self._column = column(margins=TAB_MARGINS)
        self.setLayout(self._column)
        self._account = Account(active)
        self._is_entering_own = False
        host.began.connect(self._began)
        host.ended.connect(self._ended)
        host.failed.connect(self._hosting_failed)

    @property
    def _needs_hosting(self) -> bool:
        return not self._account.address or hosting.is_own_and_stopped(self._account.endpoint)

    def showEvent(self, event: QShowEvent) -> None:
        if self._content is None:
            self._rebuild()
            if self._host.is_serving and (not self._account.address or hosting.is_own(self._account.endpoint)):
                self._enter_own()

    def _rebuild(self) -> None:
        account, layout = self._account, column(margins=NO_MARGINS)
        if self._host.is_running or not account.address or hosting.is_own(account.endpoint):
            layout.addWidget(self._hosting_card())
        if self._is_entering_own:
            layout.addStretch()
        elif account.membership:
            boards = Boards(self._active, account, account.membership)
            boards.disowned.connect(self._join_again)
            layout.addWidget(boards, 1)
            play = button(tr("Play ranked"), self.play_wanted.emit, primary=not self._needs_hosting)
            own = button(tr("Change my name…"), self._ask_name), button(tr("Delete my data…"), self._ask_to_leave)
            layout.addLayout(row(self._server_button(), *own, STRETCH, play))
        elif account.address:
            layout.addWidget(self._welcome(), 1)
        else:
            layout.insertWidget(0, self._explanation(), 1)
        focused = self.window().focusWidget()
        takes_focus = focused is None or self.isAncestorOf(focused)
        if self._content is not None:
            self._content.hide()
            self._content.deleteLater()
        self._content = container(layout)
        self._column.addWidget(self._content)
        self._content.show()
        if takes_focus:  # otherwise it would fall on Close
            main = self._content.findChild(QPushButton, "primary")
            (main if main is not None and main.isEnabled() else self._content).setFocus()

    def _explanation(self) -> QWidget:
        text = tr(
            "In ranked play a server deals the cards and keeps the score, so its leaderboard can be trusted. "
            "Paste a friend's invitation or a server's address, or host your own for a family or a club."
        )
        enter = button(tr("Enter an invitation or address…"), self._ask_address)
        return _poster(tr("Play for a place on a shared board"), text, enter)

    def _welcome(self) -> QWidget:
        text = tr(
            "Join {address} to see its boards and play ranked deals: classic rules, hard opponents, no undo or hints. "
            "It needs only a display name, and nothing is sent until you give one.",
            address=self._account.address,
        )
        join = button(tr("Join…"), self._ask_name, primary=True)
        return _poster(tr("Take your place on the board"), text, self._server_button(), join)

    def _hosting_card(self) -> QWidget:
        if self._host.is_serving:
            text = _hosting_news()
            self._copy_button = button(tr("Copy invitation"), self._copy_invitation)
            actions = [self._copy_button, button(tr("Stop hosting"), self._host.stop)]
        elif self._host.is_running:
            text = tr("Starting the server…") if self._is_entering_own else tr("Stopping the server…")
            actions = [button(tr("Stop hosting"), self._host.stop)]
        else:
            text = tr(
                "Host the boards on this computer until you quit the game. "
                "Only those who have your invitation can join or see them."
            )
            actions = [button(tr("Host on this computer"), self._start_hosting, primary=self._needs_hosting)]
        words = label(text, wrap=True)
        return frame("card", row(words, *actions, spacing=10, margins=(16, 12, 12, 12), grows=words))

    def _server_button(self) -> QPushButton:
        return button(tr("Server…"), self._ask_address)

    def _copy_invitation(self) -> None:
        QGuiApplication.clipboard().setText(self._host.invitation().text)
        self._copy_button.setMinimumWidth(self._copy_button.width())
        self._copy_button.setText(tr("Copied"))

    def _start_hosting(self) -> None:
        self._is_entering_own = True
        self._host.start(self._active.profile.name)
        self._rebuild()

    def _began(self) -> None:
        if self._is_entering_own or hosting.is_own(self._account.endpoint):
            self._enter_own()
        else:
            self._rebuild()

    def _enter_own(self) -> None:
        AccountLookup(self, self._active, self._host.own_invitation, self._choose, self._own_not_reached)

    def _own_not_reached(self, error: ServerError) -> None:
        self._ended()
        if self._host.is_serving:
            self._hosting_failed(error.message)

    def _ended(self) -> None:
        self._is_entering_own = False
        self._rebuild()

    def _hosting_failed(self, message: Message) -> None:
        tell(self, tr("That did not work"), message.translated())

    def _ask_address(self) -> None:
        ServerQuestion(self, self._active, self._account, self._choose).open()

    def _choose(self, account: Account) -> None:
        self._active.change(server=account.endpoint.id)
        self._account, self._is_entering_own = account, False
        self._rebuild()

    def _ask_name(self) -> None:
        question = NameQuestion(self, self._account, self._active.profile.name)
        question.accepted.connect(self._rebuild)
        question.open()

    def _join_again(self) -> None:
        self._forget(self._account)
        self._ask_name()

    def _ask_to_leave(self) -> None:
        text = tr(
            "Your name, your ranked deals and your places will be deleted from {address} for good. "
            "Your profile keeps its coins.",
            address=self._account.address,
        )
        confirm(self, tr("Delete your data?"), text, tr("Delete"), self._leave)

    def _leave(self) -> None:
        account = self._account
        account.client(self).ask(
            "DELETE /v1/players/me", _expect_nothing, lambda _: self._forget(account), partial(self._not_left, account)
        )

    def _not_left(self, account: Account, error: ServerError) -> None:
        if error.status == HTTPStatus.UNAUTHORIZED:
            self._forget(account)
        else:
            tell(self, tr("Your data was not deleted"), error.message.translated())

    def _forget(self, account: Account) -> None:
        if account.membership:
            last_boards.forget(account.membership)
        account.forget()
        self._rebuild()


def _poster(title: str, text: str, *buttons: QPushButton) -> QWidget:
    suits = label("♠  ♥  ♦  ♣", "title", centred=True)
    words = label(title, "heading", centred=True), label(text, wrap=True, centred=True)
    answers = row(STRETCH, *buttons, STRETCH)
    return container(column(STRETCH, suits, *words, answers, STRETCH, spacing=16, margins=(90, 0, 90, 0)))


def _hosting_news() -> str:
    if not hosting.addresses_for_others():
        return tr("You are hosting, but this computer is on no network, so nobody else can join yet.")
    return tr("You are hosting. Send the invitation to the others on your network, and they paste it into this tab.")


def _expect_nothing(answer: bytes) -> None:
    if answer:
        raise ValueError("a deletion has no content")
