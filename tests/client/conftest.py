import pytest

from gongzhu.client import hosting


@pytest.fixture
def start_host(qtbot, monkeypatch):
    """Starts the game's own server, in a real process, on the given port or any."""
    hosts = []

    def start(port=0):
        monkeypatch.setattr(hosting, "PORT", port)
        hosts.append(host := hosting.Host(None))
        failures = []
        host.failed.connect(failures.append)
        host.start("Mei")
        qtbot.waitUntil(lambda: host.is_serving or bool(failures), timeout=120_000)
        assert not failures
        return host

    yield start
    for host in hosts:
        host.shut_down()
