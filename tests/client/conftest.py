import pytest

from gongzhu.client import hosting
from tests.driver import wait


@pytest.fixture
def start_host(qtbot, monkeypatch):
    """Starts the game's own server, in a real process, on the given port or any."""
    hosts = []

    def start(port=0):
        monkeypatch.setattr(hosting, "PORT", port)
        hosts.append(host := hosting.Host(None))
        host.start("Mei")
        wait(qtbot, lambda: host.is_serving or not host.is_running)
        return host

    yield start
    for host in hosts:
        host.shut_down()
