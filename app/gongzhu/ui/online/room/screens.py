"""What a room adds to the window, for as long as its mode lasts: the lobby, the seats' badges and the phrases."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from gongzhu.base.messages import tr
from gongzhu.client.hosting import Host
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.mode import RoomMode
from gongzhu.rules import SEATS
from gongzhu.table.view import TableView
from gongzhu.ui.online.room.lobby import Lobby
from gongzhu.ui.online.room.phrase_panel import PhrasePanel
from gongzhu.ui.online.room.seat_badge import SeatBadge
from gongzhu.widgets.controls import action
from gongzhu.widgets.questions import confirm
from gongzhu.widgets.theme import icon


class RoomScreens(QObject):
    dock_actions_changed = Signal(list)
    """A room has no undo and no hints, so it has a use for their buttons."""

    def __init__(self, area: QWidget, view: TableView, active: ActiveProfile, room: RoomMode, host: Host) -> None:
        super().__init__(room)
        self._view, self._room = view, room
        self._make_lobby = partial(Lobby, area, active, room, host)
        self.lobby: Lobby | None = None
        self.badges = [SeatBadge(view, room, seat) for seat in SEATS]
        self.phrases = PhrasePanel(view, active)
        self.phrases.chosen.connect(room.connection.say)
        self.say = action(self.phrases, tr("Say"), self.phrases.open, "T")
        self.say.setIcon(icon("say"))
        self.leave = action(self.phrases, tr("Leave"), self._leave)
        self.leave.setIcon(icon("leave"))
        view.addAction(self.say)
        room.started.connect(self._show_deal)
        room.room_changed.connect(self._follow_room)
        room.stopped.connect(self._put_away)
        self._follow_room()

    def _show_deal(self) -> None:
        self.dock_actions_changed.emit([self.say, self.leave])

    def _follow_room(self) -> None:
        if (state := self._room.state) is not None and state.deal is not None and state.deal.asked:
            QApplication.alert(self._view.window())
        self.say.setEnabled(not self._room.is_in_lobby)
        if not self._room.is_in_lobby:
            self._close_lobby()
            return
        if self.lobby is None:
            self.lobby = self._make_lobby()
            self.lobby.leave_wanted.connect(self._leave)
            self.lobby.cover()
            self.lobby.setFocus()
        self.lobby.refresh()

    def _close_lobby(self) -> None:
        lobby, self.lobby = self.lobby, None
        if lobby is not None:
            lobby.uncover()
            self._view.setFocus()

    def _leave(self) -> None:
        if (cost := self._room.cost_of_giving_up_seat) is None:
            self._room.leave()
        else:
            confirm(self._view.window(), cost.title, cost.text, cost.consent, self._room.leave)

    def _put_away(self) -> None:
        self._room.stopped.disconnect(self._put_away)
        self._room.room_changed.disconnect(self._follow_room)
        self.dock_actions_changed.emit([])
        self._close_lobby()
        for widget in (self.phrases, *self.badges):
            widget.hide()
            widget.deleteLater()
