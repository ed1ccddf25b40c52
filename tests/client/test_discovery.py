import shutil
import subprocess
import sys

import pytest

from gongzhu.base.messages import UserError
from gongzhu.client.discovery import FoundHost, announced_host, service_info
from gongzhu.protocol.nearby import HostDetails, Hosting
from tests.commands import environment

HOSTING = Hosting(pin="ab" * 16, port=8737, key="cd" * 10, phones_port=8738)
# Multicast needs a port on every network, so it runs where loopback is the only network.
ALONE = ["unshare", "--map-root-user", "--net"]
SEARCH = """
import fcntl, socket, struct
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH14x", b"lo", 0x1049))  # loopback up, with multicast

from PySide6.QtCore import QCoreApplication
from gongzhu.client.discovery import Announcement, HostFinder
from gongzhu.protocol.nearby import HostDetails

application, finder = QCoreApplication(), HostFinder(None)
announcement = Announcement("阿美", ["127.0.0.1"], HostDetails(pin="ab" * 16, port=8737))
finder.changed.connect(lambda: print(finder.hosts) or (announcement.stop() if finder.hosts else application.quit()))
announcement.start()
finder.start()
application.exec()
"""


def test_an_announcement_names_the_host_and_holds_no_key():
    info = service_info("阿美 <b>", ["192.168.1.20"], HOSTING)
    assert announced_host(info) == FoundHost("阿美 <b>", ("https://192.168.1.20:8737",), HOSTING.pin)
    assert HOSTING.key not in repr(info)


@pytest.mark.parametrize(
    ("name", "address", "pin"),
    [("Mei", "1.1.1.1", HOSTING.pin), ("Mei", "10.0.0.7", "not a pin"), ("M" * 200, "10.0.0.7", HOSTING.pin)],
)
def test_a_strange_announcement_is_no_host(name, address, pin):
    with pytest.raises((ValueError, UserError)):
        announced_host(service_info(name, [address], HostDetails.model_construct(pin=pin, port=8737)))


def test_a_host_is_found_and_then_gone():
    if not shutil.which(ALONE[0]) or subprocess.run([*ALONE, "true"], capture_output=True).returncode:
        pytest.skip("needs a network namespace")
    search = subprocess.run(
        [*ALONE, sys.executable, "-c", SEARCH],
        env=environment(GONGZHU_NETWORK=""),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    found = FoundHost("阿美", ("https://127.0.0.1:8737",), HOSTING.pin)
    assert search.stdout.splitlines() == [str((found,)), "()"], search.stderr
