"""The game's window. It imports little, so that it can be up before the game has loaded."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

if TYPE_CHECKING:
    from gongzhu.modes.active_profile import ActiveProfile
    from gongzhu.modes.local import LocalMode
    from gongzhu.qt.sound import Speaker
    from gongzhu.table.view import TableView
    from gongzhu.ui.commands import Commands
    from gongzhu.ui.dialogs.opener import Dialogs
    from gongzhu.ui.game_actions import GameActions
    from gongzhu.ui.mode_switcher import ModeSwitcher
    from gongzhu.ui.overlays.chrome import Caption, Corner, Dock, Notices
    from gongzhu.ui.overlays.deal_result import DealResult
    from gongzhu.widgets.languages import LanguageMenu


class MainWindow(QMainWindow):
    """It is empty until `furnishing.furnish` has given it these parts."""

    active: "ActiveProfile"
    speaker: "Speaker"
    view: "TableView"
    seating: "ModeSwitcher"
    play: "LocalMode"
    moves: "GameActions"
    dialogs: "Dialogs"
    commands: "Commands"
    languages: "LanguageMenu"
    caption: "Caption"
    dock: "Dock"
    corner_buttons: "Corner"
    notices: "Notices"
    ending: "DealResult"

    closing = Signal()
    dropped = Signal(QMimeData)

    @property
    def placement(self) -> str:
        """Its place, size and state, as text for `place`."""
        return bytes(self.saveGeometry().toBase64().data()).decode()

    def place(self, placement: str) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(placement.encode())):
            room = self.screen().availableSize()
            self.resize(min(1440, round(room.width() * 0.86)), min(900, round(room.height() * 0.86)))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())
