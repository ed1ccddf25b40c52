"""Asks which room to play in: a new one, one from an invitation, or one at a host nearby."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QSizePolicy, QWidget

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.client.discovery import FoundHost, HostFinder
from gongzhu.client.hosting import Host
from gongzhu.modes.account import Account
from gongzhu.modes.account_lookup import AccountLookup
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.entry import RoomEntry
from gongzhu.modes.room.seats import StoredSeat
from gongzhu.profiles.names import clean_name
from gongzhu.protocol.invitations import Invitation, read_invitation
from gongzhu.protocol.rooms import clean_code
from gongzhu.qt import style
from gongzhu.skins.parts.scenery import Avatar
from gongzhu.table.narration import announce
from gongzhu.ui.online.naming import NameQuestion
from gongzhu.widgets.card_strip import Portrait
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, button, column, container, frame, label, named, row

_CARD_MARGINS = (16, 12, 16, 16)


class FriendsDialog(Dialog):
    """It stays open until there is a seat, and says why if there is none."""

    seated = Signal(StoredSeat)
    joined_leaderboard = Signal()

    def __init__(self, parent: QWidget, active: ActiveProfile, host: Host) -> None:
        super().__init__(parent, tr("Play with friends"))
        self._active, self._usual_name = active, active.settings.south.name or active.profile.name
        self._entry = RoomEntry(self, active, host)
        self._entry.seated.connect(self._finish)
        self._entry.failed.connect(self._say_failure)
        self._finder = HostFinder(self)
        self._finder.changed.connect(self._list_hosts)
        self._hosts: tuple[FoundHost, ...] = ()

        self.name = named(QLineEdit(self._usual_name), tr("Your name"))
        self.name.setFixedWidth(170)
        self.news = label(wrap=True)
        self.news.setMinimumHeight(2 * self.news.fontMetrics().lineSpacing())
        ways = row(self._opening_card(), self._joining_card(), spacing=12)
        for place in (0, 1):
            ways.setStretch(place, 1)
        self._ways = container(column(*self._return_card(), ways, spacing=12, margins=NO_MARGINS))
        heading = row(label(tr("Play with friends"), "title"), STRETCH, label(tr("Your name"), "muted"), self.name)
        self.fill(
            heading, self._ways, row(self.news, button(tr("Cancel"), self.reject), grows=self.news), grows=self._ways
        )
        self.invitation.setFocus()
        self._list_hosts()
        self.prefer_size(760, max(430, self.heightForWidth(760)))
        self._finder.start()

    def take_up(self, invitation: Invitation) -> None:
        """Someone who has never given a name is left to give one first."""
        self.invitation.setText(invitation.text)
        if self._usual_name == tr("Player"):
            self.name.setFocus()
            self.name.selectAll()
            self._say(tr("Type your name, and press Join."))
        else:
            self.join.click()

    def _return_card(self) -> list[QFrame]:
        if (seat := StoredSeat.held(self._active)) is None:
            return []
        words = label(tr("You still have a seat with friends. Another room would take its place."), wrap=True)
        go_back = partial(self._attempt, tr("Connecting…"), partial(self._entry.return_to, seat))
        self.go_back = button(tr("Go back", sense="to a room"), go_back, primary=True)
        self.go_back.setDefault(False)
        return [frame("winning-row", row(words, self.go_back, margins=(16, 8, 10, 8), grows=words))]

    def _opening_card(self) -> QFrame:
        catalogue, account = self._active.catalogue, Account(self._active)
        faces = [
            Portrait(catalogue.get_or_fallback(Avatar, name, self._active.report).picture, 54)
            for name in ("panda", "pig", "cat", "monkey")
        ]
        text = tr("Friends on your network join from the game, or from a phone with nothing installed.")
        open_here = partial(self._attempt, tr("Opening a room…"), self._open_here)
        self.open_here = button(tr("Open a room on this computer"), open_here, primary=True)
        self.open_here.setDefault(False)
        pieces: list[QWidget] = [self.open_here]
        if (member := account.membership) is not None:
            server = QUrl(account.address).host()
            open_there = partial(self._attempt, tr("Opening a room…"), lambda _: self._entry.open_on(account))
            self.open_there = button(tr("Open one on your server"), open_there)
            where = tr("At {server}, as {name}", server=server, name=member.name)
            pieces += [self.open_there, label(where, "muted", wrap=True, centred=True)]
        words = label(tr("Invite friends"), "heading"), label(text, "muted", wrap=True)
        return frame(
            "card",
            column(*words, STRETCH, row(STRETCH, *faces, STRETCH, spacing=6), STRETCH, *pieces, margins=_CARD_MARGINS),
        )

    def _joining_card(self) -> QFrame:
        self.invitation = named(QLineEdit(), tr("Invitation or room code"))
        self.join = button(tr("Join"), partial(self._attempt, tr("Joining…"), self._join), primary=True)
        self.nearby = named(QListWidget(), tr("Hosts on your network"))
        self.nearby.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.nearby.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.nearby.currentRowChanged.connect(self._ask_for_code)
        self.nearby.itemClicked.connect(lambda: self.invitation.setFocus())
        self._nobody = label(tr("Looking… Nobody nearby is hosting yet."), "row", wrap=True, centred=True)
        self._nobody.setEnabled(False)
        layout = column(
            label(tr("Join friends"), "heading"),
            row(self.invitation, self.join, spacing=8),
            label(tr("Hosts on your network"), "muted"),
            margins=_CARD_MARGINS,
        )
        for either in (self.nearby, self._nobody):
            layout.addWidget(either, 1)
        return frame("card", layout)

    @property
    def _chosen_host(self) -> FoundHost | None:
        if len(self._hosts) == 1:
            return self._hosts[0]
        return self._hosts[self.nearby.currentRow()] if 0 <= self.nearby.currentRow() < len(self._hosts) else None

    def _list_hosts(self) -> None:
        chosen, self._hosts = self._chosen_host if self.nearby.currentRow() >= 0 else None, self._finder.hosts
        self.nearby.clear()
        self.nearby.addItems([each.name for each in self._hosts])
        if chosen in self._hosts:
            self.nearby.setCurrentRow(self._hosts.index(chosen))
        self.nearby.setVisible(bool(self._hosts))
        self._nobody.setVisible(not self._hosts)
        self._ask_for_code()

    def _ask_for_code(self) -> None:
        host = self._chosen_host if self.nearby.currentRow() >= 0 else None
        hint = tr("The room code on {name}’s screen", name=host.name) if host else tr("Paste an invitation")
        self.invitation.setPlaceholderText(hint)

    def _attempt(self, doing: str, enter: Callable[[str], object]) -> None:
        try:
            name = clean_name(self.name.text())
            self._set_busy(True)
            self._say(doing)
            enter(name)
        except UserError as error:
            self._say_failure(error.message)

    def _open_here(self, name: str) -> None:
        self._entry.open_here(name, is_new_name=name != self._usual_name)

    def _join(self, name: str) -> None:
        if not self.invitation.text().strip():
            raise UserError(Message("Paste an invitation, or pick a host and type the code of their room."))
        if (code := clean_code(self.invitation.text().strip())) is None:
            invitation = read_invitation(self.invitation.text())
        elif (host := self._chosen_host) is not None:
            invitation = host.invitation(code)
        elif (account := Account(self._active)).address:
            endpoint = account.endpoint
            invitation = Invitation((endpoint.address,), code, endpoint.pin, endpoint.key)
        else:
            raise UserError(Message("That is a room’s code. Pick its host too, or paste the whole invitation."))
        if invitation.code:
            self._entry.join(invitation, name)
        else:
            AccountLookup(
                self, self._active, invitation, self._join_leaderboard, lambda e: self._say_failure(e.message)
            )

    def _join_leaderboard(self, account: Account) -> None:
        """An invitation with no room is to a host's leaderboard."""
        if account.membership is None:
            self._set_busy(False)
            self._say("")
            question = NameQuestion(self, account, self.name.text())
            question.accepted.connect(partial(self._join_leaderboard, account))
            question.open()
        else:
            self._active.change(server=account.endpoint.id)
            self.accept()
            self.joined_leaderboard.emit()

    def _finish(self, seat: StoredSeat) -> None:
        if (name := clean_name(self.name.text())) != self._usual_name:
            self._active.change(south=self._active.settings.south.but(name=name))
        self.accept()
        self.seated.emit(seat)

    def _set_busy(self, is_busy: bool) -> None:
        self._ways.setDisabled(is_busy)
        self.name.setDisabled(is_busy)

    def _say_failure(self, cause: Message) -> None:
        self._set_busy(False)
        self.invitation.setFocus()
        self._say(cause.translated(), is_error=True)

    def _say(self, text: str, *, is_error: bool = False) -> None:
        self.news.setStyleSheet(f"color: {style.LOSS if is_error else style.GOLD}")
        self.news.setText(text)
        announce(self, text)
