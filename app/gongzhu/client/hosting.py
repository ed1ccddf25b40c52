"""A server on this computer, in a process that ends with the game."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject, QProcess, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from gongzhu.base.messages import Message
from gongzhu.client.address import chosen_network
from gongzhu.protocol.invitations import Invitation, room_link
from gongzhu.protocol.ranked import USUAL_PORT

PORT = USUAL_PORT
_STOPPING_MS = 1500


def own_address() -> str:
    return f"http://127.0.0.1:{PORT}"


def addresses_for_others() -> list[str]:
    flags = QNetworkInterface.InterfaceFlag
    return [
        f"http://{entry.ip().toString()}:{PORT}"
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & flags.IsRunning and not interface.flags() & flags.IsLoopBack
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol and not entry.ip().isLinkLocal()
    ]


class Host(QObject):
    began = Signal()
    ended = Signal()
    failed = Signal(Message)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.is_serving = False
        self._is_wanted = False
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._listening)
        self._process.stateChanged.connect(self._state_changed)
        if (application := QCoreApplication.instance()) is not None:
            application.aboutToQuit.connect(self.shut_down)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def own_invitation(self) -> Invitation:
        """For this game's own `Acceptance`, once it is serving. The port may differ each time it begins."""
        return Invitation((own_address(),))

    def invitation(self, code: str | None = None) -> Invitation:
        """For other copies of the game, once it is serving. Without a code it is to the leaderboard alone."""
        return Invitation(tuple(addresses_for_others() or [own_address()]), code)

    def phone_link(self, code: str) -> str:
        """For a browser, and so for a QR code."""
        return room_link(self.invitation().addresses[0], code)

    def start(self, name: str = "") -> None:
        """`name` is how others find it on the local network. `began` or `failed` follows, unless it is running."""
        if self.is_running:
            return
        self._is_wanted = True
        game = [] if getattr(sys, "frozen", False) else ["-P", "-m", "gongzhu"]
        self._process.start(
            sys.executable, [*game, "serve", "--host", chosen_network(), "--port", str(PORT), "--quiet", "--attached"]
        )

    def stop(self) -> None:
        self._is_wanted = False
        self._process.closeWriteChannel()

    def shut_down(self) -> None:
        self.stop()
        if self.is_running and not self._process.waitForFinished(_STOPPING_MS):
            self._process.kill()
            self._process.waitForFinished()

    def _listening(self) -> None:
        """A quiet server's only output is the line that it prints once it listens."""
        self._process.readAllStandardOutput()
        if not self.is_serving:
            self.is_serving = True
            self.began.emit()

    def _state_changed(self) -> None:
        if not self.is_running:
            self.is_serving = False
            self.ended.emit()
            if self._is_wanted:
                log = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
                cause = log.strip().rpartition("\n")[2].removeprefix("gongzhu: ")
                self.failed.emit(Message("The server on this computer has stopped. {cause}", cause=cause))


@cache
def shared_host() -> Host:
    """It outlives a window that reopens in another language."""
    return Host(QCoreApplication.instance())
