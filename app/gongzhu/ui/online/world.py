"""The Leaderboard window's tab for the world: choosing or hosting a server, joining it, and its boards."""

from functools import partial
from http import HTTPStatus

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.client import hosting, last_boards
from gongzhu.client.address import clean_address
from gongzhu.client.connection import ServerError
from gongzhu.client.hosting import Host
from gongzhu.modes.account import Account
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt.wording import listed
from gongzhu.ui.online.boards import Boards
from gongzhu.ui.online.naming import NameQuestion
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, TAB_MARGINS, button, column, container, frame, label, row
from gongzhu.widgets.questions import TextQuestion, confirm, tell


class World(QWidget):
    """It asks the server nothing until it is shown, and the player has joined."""

    play_wanted = Signal()

    def __init__(self, active: ActiveProfile, host: Host) -> None:
        super().__init__()
        self._active, self._host = active, host
        self._content: QWidget | None = None
        self._column = column(margins=TAB_MARGINS)
        self.setLayout(self._column)
        host.began.connect(self._rebuild)
        host.ended.connect(self._rebuild)
        host.failed.connect(self._hosting_failed)

    def showEvent(self, event: QShowEvent) -> None:
        if self._content is None:
            self._rebuild()

    def _rebuild(self) -> None:
        self._account = account = Account(self._active)
        layout = column(margins=NO_MARGINS)
        if self._host.is_running or account.address in ("", hosting.own_address()):
            layout.addWidget(self._hosting_card())
        if account.membership and (self._host.is_serving or not self._host.is_running):
            boards = Boards(account, account.membership)
            boards.disowned.connect(self._join_again)
            layout.addWidget(boards, 1)
            play = button(tr("Play ranked"), self.play_wanted.emit, primary=True)
            own = button(tr("Change my name…"), self._ask_name), button(tr("Delete my data…"), self._ask_to_leave)
            layout.addLayout(row(self._server_button(), *own, STRETCH, play))
        elif account.address:
            layout.addWidget(self._invitation(), 1)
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
            "No server is set. Enter the address of one, or host your own for a family or a club."
        )
        return _poster(
            tr("Play for a place on a shared board"), text, button(tr("Enter an address…"), self._ask_address)
        )

    def _invitation(self) -> QWidget:
        text = tr(
            "Join {address} to see its boards and play ranked deals: classic rules, hard opponents, no undo or hints. "
            "It needs only a display name, and nothing is sent until you give one.",
            address=self._account.address,
        )
        join = button(tr("Join…"), self._ask_name, primary=True)
        join.setEnabled(self._host.is_serving or not self._host.is_running)
        return _poster(tr("Take your place on the board"), text, self._server_button(), join)

    def _hosting_card(self) -> QWidget:
        if not self._host.is_running:
            text = tr(
                "Hosting opens port {port} of this computer to your local network until you quit the game. "
                "Anyone on that network can then join and see the boards.",
                port=hosting.PORT,
            )
            action = button(tr("Host on this computer"), self._start_hosting, primary=not self._account.address)
        else:
            text = _hosting_news() if self._host.is_serving else tr("Starting the server…")
            action = button(tr("Stop hosting"), self._host.stop)
        words = label(text, wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return frame("card", row(words, action, spacing=16, margins=(16, 12, 12, 12), grows=words))

    def _server_button(self) -> QPushButton:
        return button(tr("Server…"), self._ask_address)

    def _start_hosting(self) -> None:
        self._active.change(server=hosting.own_address())
        self._host.start()
        self._rebuild()

    def _hosting_failed(self, message: Message) -> None:
        tell(self, tr("That did not work"), message.translated())

    def _ask_address(self) -> None:
        note = tr("Leave it empty for none, or to host your own. Away from your own network, use an https address.")
        TextQuestion(self, tr("The server's address"), note, self._account.address, self._use_address).open()

    def _use_address(self, text: str) -> None:
        self._active.change(server=clean_address(text))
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
    if not (addresses := hosting.addresses_for_others()):
        return tr("You are hosting, but this computer is on no network, so nobody else can join yet.")
    return tr(
        "You are hosting, and port {port} is open to your local network. Give the others this address: {address}",
        port=hosting.PORT,
        address=listed(addresses),
    )


def _expect_nothing(answer: bytes) -> None:
    if answer:
        raise ValueError("a deletion has no content")
