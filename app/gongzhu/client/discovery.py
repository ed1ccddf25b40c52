"""Announcing a host on the local network, and finding the hosts there."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from gongzhu.base.messages import UserError
from gongzhu.client.address import chosen_network, is_private
from gongzhu.profiles.names import clean_name
from gongzhu.protocol.invitations import MOST_ADDRESSES, Invitation
from gongzhu.protocol.nearby import SERVICE, HostDetails, open_zeroconf

if TYPE_CHECKING:
    from zeroconf import ServiceInfo

_MOST_HOSTS = 50
_SHOW_EVERY_MS = 200


@dataclass(frozen=True)
class FoundHost:
    """`name` is whatever the announcement says: show it as plain text."""

    name: str
    addresses: tuple[str, ...]
    pin: str

    def invitation(self, code: str) -> Invitation:
        """It lacks the key, which the host gives to whoever knows the code of an open room."""
        return Invitation(self.addresses, code, self.pin)


class HostFinder(QObject):
    """It looks from `start` until `stop` or its own end. With no network to look on, it finds nothing."""

    changed = Signal()

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.hosts: tuple[FoundHost, ...] = ()
        self._search: _Search | None = None
        self._timer = QTimer(self, interval=_SHOW_EVERY_MS)
        self._timer.timeout.connect(self._collect)

    def start(self) -> None:
        if self._search is None:
            self._search = search = _Search()
            self.destroyed.connect(lambda: search.stop())
            search.start()
            self._timer.start()

    def stop(self) -> None:
        if self._search is not None:
            self._search.stop()
        self._search = None
        self._timer.stop()

    def _collect(self) -> None:
        if self._search is not None and self._search.hosts != self.hosts:
            self.hosts = self._search.hosts
            self.changed.emit()


class _Search(threading.Thread):
    """Loading zeroconf, asking a host for its details and closing all take too long for the window's thread."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.hosts: tuple[FoundHost, ...] = ()
        self._network = chosen_network()
        self._news: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()

    def stop(self) -> None:
        self._news.put(None)

    def run(self) -> None:
        from zeroconf import Error, ServiceBrowser, ServiceStateChange

        def heard(name: str, state_change: ServiceStateChange, **_: object) -> None:
            self._news.put((name, state_change is ServiceStateChange.Removed))

        found: dict[str, FoundHost] = {}
        with (
            suppress(OSError, RuntimeError),
            open_zeroconf(self._network) as zeroconf,
            ServiceBrowser(zeroconf, SERVICE, handlers=[heard]),
        ):
            for name, is_gone in iter(self._news.get, None):
                found.pop(name, None)
                with suppress(ValueError, UserError, Error):  # anyone can announce anything
                    if not is_gone and len(found) < _MOST_HOSTS and (info := zeroconf.get_service_info(SERVICE, name)):
                        found[name] = announced_host(info)
                self.hosts = tuple(sorted(found.values(), key=lambda host: (host.name.casefold(), host.pin)))


class Announcement(threading.Thread):
    """From `start` until `stop`. Where nothing can be announced, the invitation still works."""

    def __init__(self, name: str, addresses: list[str], details: HostDetails) -> None:
        super().__init__(daemon=True)
        self._host = name, addresses, details
        self._network = chosen_network()
        self._stopped = threading.Event()

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        from zeroconf import Error

        with suppress(OSError, RuntimeError, Error), open_zeroconf(self._network) as zeroconf:
            zeroconf.register_service(service_info(*self._host), cooperating_responders=True)
            self._stopped.wait()


def service_info(name: str, addresses: list[str], details: HostDetails) -> "ServiceInfo":
    """It has neither the admission key nor any room's code."""
    from zeroconf import ServiceInfo

    label, said = f"gongzhu-{details.pin[:12]}-{details.port}", {"name": name, "pin": details.pin}
    return ServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        details.port,
        properties=said,
        server=f"{label}.local.",
        parsed_addresses=addresses,
    )


def announced_host(info: "ServiceInfo") -> FoundHost:
    """Raises `ValueError` or `UserError`."""
    said = info.decoded_properties
    details = HostDetails.model_validate({"pin": said.get("pin"), "port": info.port})
    hosts = [host for host in info.parsed_addresses() if ":" not in host and is_private(host)][:MOST_ADDRESSES]
    if not hosts:
        raise ValueError("it is not nearby")
    addresses = tuple(f"https://{host}:{details.port}" for host in hosts)
    return FoundHost(clean_name(said.get("name") or hosts[0]), addresses, details.pin)
