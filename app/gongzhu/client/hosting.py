"""A server on this computer, in a process that ends with the game."""

import re
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from gongzhu.base.messages import Message
from gongzhu.client.address import chosen_network, is_private
from gongzhu.client.discovery import Announcement
from gongzhu.protocol.invitations import MOST_ADDRESSES, Endpoint, Invitation, room_link
from gongzhu.protocol.nearby import EVERY_NETWORK, Hosting
from gongzhu.protocol.ranked import USUAL_PORT

PORT = USUAL_PORT
_STOPPING_MS = 1500
_MOST_RESTARTS = 3
_VIRTUAL = re.compile(r"docker|br-|virbr|veth|vmnet|vmware|vbox|virtualbox|bridge|u?tun|tap|wg|tailscale|zt", re.I)


def is_own(endpoint: Endpoint) -> bool:
    """Whether it is this computer's host, which version 0.1.0 ran without a pin."""
    url = QUrl(endpoint.address)
    return url.host() == _own_address() and (bool(endpoint.pin) or url.port() == PORT)


def is_own_and_stopped(endpoint: Endpoint) -> bool:
    """Without a pin it could be a `gongzhu serve` on this computer, which the game does not start."""
    return bool(endpoint.pin) and is_own(endpoint) and not shared_host().is_running


def addresses_for_others() -> list[str]:
    """This computer's IPv4 addresses. The first is the likeliest to be reached from a phone in the same home."""
    if chosen_network() != EVERY_NETWORK:
        return [chosen_network()]
    flags = QNetworkInterface.InterfaceFlag
    found = [
        (interface.humanReadableName(), entry.ip().toString())
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & flags.IsRunning and not interface.flags() & flags.IsLoopBack
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol and not entry.ip().isLinkLocal()
    ]
    return likeliest_first(found)[:MOST_ADDRESSES]


def likeliest_first(interfaces: list[tuple[str, str]]) -> list[str]:
    """Given names and addresses. Containers, virtual machines and VPNs have networks that no phone is on."""

    def doubt(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        return bool(_VIRTUAL.match(name)), not is_private(address), not address.startswith("192.168.")

    return [address for _, address in sorted(interfaces, key=doubt)]


def _own_address() -> str:
    return "127.0.0.1" if chosen_network() == EVERY_NETWORK else chosen_network()


class Host(QObject):
    """A server that dies is started again on the same ports, so `ended` may be followed by `began`."""

    began = Signal()
    ended = Signal()
    failed = Signal(Message)

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.is_serving = False
        self._is_wanted, self._restarts_left, self._name = False, 0, ""
        self._has_listened = False
        self._hosting: Hosting | None = None
        self._announcement: Announcement | None = None
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._listening)
        self._process.stateChanged.connect(self._state_changed)
        self._process.finished.connect(self._restart)
        if (application := QCoreApplication.instance()) is not None:
            application.aboutToQuit.connect(self.shut_down)

    @property
    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    @property
    def own_invitation(self) -> Invitation:
        """For this game's own `AccountLookup`, once it has begun. The port may differ each time."""
        return self._invitation([_own_address()], None)

    def invitation(self, code: str | None = None) -> Invitation:
        """For other copies of the game, once it has begun. Without a code it is to the leaderboard alone."""
        return self._invitation(addresses_for_others() or [_own_address()], code)

    def phone_link(self, code: str) -> str:
        """For a browser, and so for a QR code."""
        assert self._hosting is not None
        address, *_ = *addresses_for_others(), _own_address()
        return room_link(f"http://{address}:{self._hosting.phones_port}", code)

    def start(self, name: str = "") -> None:
        """`name` is how others find it on the local network. `began` or `failed` follows, unless it is serving."""
        self._is_wanted, self._restarts_left, self._name = True, _MOST_RESTARTS, name
        if not self.is_running:
            self._launch(PORT)

    def stop(self) -> None:
        self._is_wanted = self.is_serving = False
        self._withdraw()
        self._process.closeWriteChannel()

    def shut_down(self) -> None:
        self.stop()
        if self.is_running and not self._process.waitForFinished(_STOPPING_MS):
            self._process.kill()
            self._process.waitForFinished()

    def _invitation(self, addresses: list[str], code: str | None) -> Invitation:
        assert self._hosting is not None
        urls = tuple(f"https://{address}:{self._hosting.port}" for address in addresses)
        return Invitation(urls, code, self._hosting.pin, self._hosting.key)

    def _launch(self, port: int) -> None:
        self._has_listened = False
        game = [] if getattr(sys, "frozen", False) else ["-P", "-m", "gongzhu"]
        where = ["--host", chosen_network(), "--port", str(port)]
        self._process.start(sys.executable, [*game, "serve", "--for-game", "--attached", *where])

    def _listening(self) -> None:
        """The server's only output is the line that it prints once it listens."""
        if not self._process.canReadLine() or self._has_listened:
            return
        self._hosting = Hosting.model_validate_json(bytes(self._process.readLine().data()))
        self._has_listened = True
        if self._is_wanted:
            self._announcement = Announcement(self._name, addresses_for_others(), self._hosting)
            self._announcement.start()
            self.is_serving = True
            self.began.emit()

    def _withdraw(self) -> None:
        if self._announcement is not None:
            self._announcement.stop()
        self._announcement = None

    def _state_changed(self) -> None:
        if self.is_running:
            return
        self.is_serving = False
        self._withdraw()
        has_failed = self._is_wanted and not (self._has_listened and self._restarts_left)
        self._is_wanted &= not has_failed
        self.ended.emit()
        if has_failed:
            log = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            cause = log.strip().rpartition("\n")[2].removeprefix("gongzhu: ")
            self.failed.emit(Message("The server on this computer has stopped. {cause}", cause=cause))

    def _restart(self) -> None:
        if self._is_wanted and self._hosting is not None and not self.is_running:
            self._restarts_left -= 1
            self._launch(self._hosting.port)


@cache
def shared_host() -> Host:
    """It outlives a window that reopens in another language."""
    return Host(QCoreApplication.instance())
