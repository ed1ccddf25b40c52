"""A room before its match: who is here, how to bring more, and the host's choices."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gongzhu.base.messages import tr
from gongzhu.client.connection import ServerError
from gongzhu.client.hosting import Host, addresses_for_others
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.mode import RoomMode
from gongzhu.protocol.rooms import RoomSettings, RoomState
from gongzhu.qt import style
from gongzhu.qt.wording import preset_names
from gongzhu.rules import PRESETS, Rules
from gongzhu.rules.wording import OPTION_TEXTS
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.ui.home.cover import Cover
from gongzhu.ui.online.room.invitation_card import InvitationCard, ways_into
from gongzhu.ui.online.room.lobby_table import LobbyTable
from gongzhu.widgets.controls import NO_MARGINS, button, column, container, label, named, row
from gongzhu.widgets.inputs import choice, choose, chosen

_WIDEST, _TALLEST, _CARD_WIDTH = 900, 620, 236


class Lobby(Cover):
    leave_wanted = Signal()

    def __init__(self, area: QWidget, active: ActiveProfile, room: RoomMode, host: Host) -> None:
        super().__init__(area)
        self.setAccessibleName(tr("Lobby"))
        self._room, self._server = room, host
        self._asked: RoomSettings | None = None
        """The host's latest choice, until the room has it. A second choice builds on it."""
        send = room.connection.send
        self.title, self.news = label(role="title"), label(wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.table = LobbyTable(active)
        self.table.placed.connect(lambda seat, occupant: send("PUT", f"/seats/{seat}", occupant))
        self.table.removed.connect(lambda person: send("DELETE", f"/people/{person}"))
        self.invitation = InvitationCard(room.seat.code)
        self.rules = named(button("", self._ask_for_rules), tr("Rules"))
        title, lengths = OPTION_TEXTS["length"]
        self.length = named(choice({each: text.translated() for each, text in lengths.items()}), title.translated())
        self.length.activated.connect(self._choose_length)
        self.turn_time = named(choice({60: tr("60 seconds"), None: tr("No limit")}), tr("Time for a turn"))
        self.turn_time.activated.connect(lambda: self._configure(turn_seconds=chosen(self.turn_time)))
        self.leave = button(tr("Leave the room"), self.leave_wanted.emit)
        self.start = button(tr("Start the match"), partial(send, "POST", "/start"), primary=True)

        options = row(*map(_titled, (self.rules, self.length, self.turn_time)))
        left = column(self.table, options, spacing=12, grows=self.table)
        self._body = container(row(left, self.invitation, spacing=18, margins=NO_MARGINS, grows=left))
        policy = self._body.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._body.setSizePolicy(policy)
        foot = row(self.leave, self.news, self.start, spacing=14, grows=self.news)
        self._column = column(self.title, self._body, foot, grows=self._body)
        self.setLayout(self._column)
        self.start.hide()
        host.began.connect(self.refresh)
        active.settings_changed.connect(self.refresh)
        room.connection.refused.connect(self._show_refusal)

    def refresh(self) -> None:
        room, state = self._room, self._room.state
        retry_cause = room.connection.retry_cause
        self._body.setVisible(state is not None)
        if room.is_host and self.start.isHidden():
            QTimer.singleShot(0, self.invitation.copy, self.invitation.copy.setFocus)
        self.start.setVisible(room.is_host)
        self.news.setStyleSheet(f"color: {style.LOSS if retry_cause else style.MUTED}")
        if state is None:
            self.title.setText(tr("Connecting…"))
            self.news.setText(tr("{cause} Trying again…", cause=retry_cause) if retry_cause else "")
            return
        if self._asked == _settings_of(state):
            self._asked = None
        settings, host = self._asked or _settings_of(state), state.seats[state.host or 0].name
        self.title.setText(tr("Your room") if room.is_host else tr("{name}’s room", name=host))
        self.news.setText(room.status if retry_cause else self._advice(state, host))
        self.table.present(state)
        self.invitation.offer(ways_into(room.seat, self._server))
        self.rules.setText(_rules_title(settings.rules))
        choose(self.length, settings.rules.length)
        choose(self.turn_time, settings.turn_seconds)
        for option in (self.length, self.turn_time):
            option.setEnabled(room.is_host)

    def fit(self, unit: float) -> None:
        side = round(max(20 * unit, (self.width() - _WIDEST * unit) / 2))
        above = round(max(12 * unit, (self.height() - _TALLEST * unit) / 2))
        self._column.setContentsMargins(side, above, side, above + round(4 * unit))
        self._column.setSpacing(round(12 * unit))
        self.invitation.setFixedWidth(round(_CARD_WIDTH * unit))
        self.table.fit(unit)
        sizes = {"QWidget": 13, "#title": 28, "#figure": 21, "#muted": 11.5, "#link": 10.5}
        self.setStyleSheet(
            "".join(f"{who} {{ font-size: {round(size * unit)}px }}" for who, size in sizes.items())
            + f"#link {{ color: {style.MUTED} }} QComboBox:disabled {{ color: {style.IVORY}; background: none }}"
            "QComboBox::down-arrow:disabled { image: none }"
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_lamplight()

    def _advice(self, state: RoomState, host: str) -> str:
        if self._room.seat.is_on_this_computer and not addresses_for_others():
            return tr("You are hosting, but this computer is on no network, so nobody else can join yet.")
        if not self._room.is_host:
            return tr("Waiting for {name} to start the match.", name=host)
        if any(each.kind == "free" for each in state.seats):
            return tr("Computer players take the seats that are still free.")
        return tr("Every seat is taken.")

    def _ask_for_rules(self) -> None:
        if (state := self._room.state) is not None:
            dialog = RulesDialog(self.window(), state.rules, is_read_only=not self._room.is_host)
            dialog.accepted.connect(lambda: self._configure(rules=dialog.rules))
            self.destroyed.connect(dialog.reject)
            dialog.open()

    def _choose_length(self) -> None:
        if (state := self._room.state) is not None:
            length: Any = chosen(self.length)
            self._configure(rules=replace((self._asked or state).rules, length=length))

    def _configure(self, **changes: Any) -> None:
        if (state := self._room.state) is not None:
            self._asked = (self._asked or _settings_of(state)).model_copy(update=changes)
            self._room.connection.send("PUT", "/settings", self._asked)
            self.refresh()

    def _show_refusal(self, error: ServerError) -> None:
        self._asked = None
        self.refresh()
        self.news.setText(error.message.translated())


def _settings_of(state: RoomState) -> RoomSettings:
    return RoomSettings(rules=state.rules, turn_seconds=60 if state.turn_seconds else None)


def _rules_title(rules: Rules) -> str:
    """The length is shown beside it, so it makes no house rule."""
    name, preset = preset_names()[rules.preset], PRESETS[rules.preset]
    return f"{name if replace(rules, length=preset.length) == preset else tr('{preset}, house rules', preset=name)}…"


def _titled(control: QWidget) -> QLayout:
    return column(label(control.accessibleName(), "muted"), control, spacing=3)
