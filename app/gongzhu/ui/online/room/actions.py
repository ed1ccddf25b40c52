"""Playing with friends, as the window sees it. The rest is imported when first wanted, which keeps start-up quick."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.table.view import TableView
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.online.loading import wait_for_protocol
from gongzhu.ui.overlays.chrome import Notices
from gongzhu.widgets.questions import confirm, tell

if TYPE_CHECKING:
    from gongzhu.modes.room.mode import RoomMode
    from gongzhu.modes.room.seats import StoredSeat
    from gongzhu.protocol.invitations import Invitation

_REMINDING_SECONDS = 3 * 3600


class FriendsActions(QObject):
    leaderboard_wanted = Signal()
    table_wanted = Signal()
    dock_actions_changed = Signal(list)

    def __init__(
        self, area: QWidget, view: TableView, notices: Notices, active: ActiveProfile, game: GameActions
    ) -> None:
        """`area` holds the table."""
        super().__init__(area)
        self.room: RoomMode | None = None
        self._area, self._view, self._notices = area, view, notices
        self._active, self._game = active, game
        active.switched.connect(self.remind)
        active.leaving.connect(self._end_waiting)

    def show(self, invitation: "Invitation | None" = None) -> None:
        """With an invitation, it is taken up at once."""
        if not wait_for_protocol(self._area.window()):
            return
        from gongzhu.client.hosting import shared_host
        from gongzhu.ui.online.room.friends_dialog import FriendsDialog

        # A host that cannot be reached may have moved, and have sent a new invitation.
        if self.room is not None and self.room.connection.retry_cause is None and invitation is None:
            self.table_wanted.emit()
            return
        dialog = FriendsDialog(self._area.window(), self._active, shared_host())
        dialog.seated.connect(self._enter)
        dialog.joined_leaderboard.connect(self.leaderboard_wanted)
        dialog.open()
        if invitation is not None:
            dialog.take_up(invitation)

    def remind(self) -> None:
        """Clean up what is left of earlier rooms, and offer the way back to a recent one."""
        self._notices.withdraw(_reminder())
        if not self._active.settings.room_seats:
            return
        from gongzhu.modes.room.cleanup import clean_up_seats

        clean_up_seats(self._active)
        if (seat := self._active.settings.held_room_seat()) and time.time() < seat.seen_at + _REMINDING_SECONDS:
            self._notices.post(_reminder(), tr("Go back", sense="to a room"), self.go_back)

    def go_back(self) -> None:
        """To the seat that the profile holds. If its room is on this computer, the server is started again."""
        from gongzhu.client.hosting import shared_host
        from gongzhu.modes.room.entry import RoomEntry
        from gongzhu.modes.room.seats import StoredSeat

        if (seat := StoredSeat.held(self._active)) is not None:
            entry = RoomEntry(self, self._active, shared_host())
            entry.seated.connect(self._enter)
            entry.failed.connect(self._tell_failure)
            for end in (entry.seated, entry.failed, self._active.leaving):
                end.connect(entry.deleteLater)
            for end in (entry.seated, entry.failed):
                end.connect(self._end_waiting)
            if self.room is None:
                self._notices.post(tr("Connecting…"))
            entry.return_to(seat, self._active.settings.south.name or self._active.profile.name)

    def ask_before_quitting(self) -> bool:
        """Whether it asks, because other people's room would stop with the game. Consent closes the window."""
        if self.room is None or not self.room.is_serving_others:
            return False
        window = self._area.window()
        text = tr("The room is on this computer. Your friends cannot play on until you open the game and go back.")
        confirm(window, tr("Quit the game?"), text, tr("Quit"), window.close)
        return True

    def _end_waiting(self) -> None:
        self._notices.withdraw(tr("Connecting…"))

    def _enter(self, seat: "StoredSeat") -> None:
        self._notices.withdraw(_reminder())
        if self.room is not None and (self.room.seat.endpoint, self.room.seat.code) == (seat.endpoint, seat.code):
            return
        if self.room is not None:
            self.room.left.emit()
        self._game.switch_to(lambda active: self._make_mode(active, seat))

    def _make_mode(self, active: ActiveProfile, seat: "StoredSeat") -> "RoomMode":
        from gongzhu.client.hosting import shared_host
        from gongzhu.modes.room.mode import RoomMode
        from gongzhu.ui.online.room.screens import RoomScreens

        self.room = room = RoomMode(active, seat)
        room.stopped.connect(lambda: self._let_go(room))
        screens = RoomScreens(self._area, self._view, active, room, shared_host())
        screens.dock_actions_changed.connect(self.dock_actions_changed)
        return room

    def _let_go(self, room: "RoomMode") -> None:
        if room is self.room:
            self.room = None

    def _tell_failure(self, cause: Message) -> None:
        tell(self._area.window(), tr("That did not work"), cause.translated())


def _reminder() -> str:
    return tr("You still have a seat with friends.")
