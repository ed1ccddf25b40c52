import time

import pytest
from PySide6.QtCore import QObject
from PySide6.QtNetwork import QHostAddress, QNetworkAccessManager, QNetworkProxy, QTcpServer

from gongzhu.client.connection import Client
from gongzhu.protocol.invitations import Endpoint
from gongzhu.protocol.room_wording import REFUSALS
from gongzhu.server.limits import Limits
from tests.server.servers import server_thread


@pytest.fixture
def proxy(qapp):
    proxy = QTcpServer()
    assert proxy.listen(QHostAddress("127.0.0.1"))
    QNetworkProxy.setApplicationProxy(QNetworkProxy(QNetworkProxy.ProxyType.HttpProxy, "127.0.0.1", proxy.serverPort()))
    yield proxy
    QNetworkProxy.setApplicationProxy(QNetworkProxy())
    proxy.close()


@pytest.mark.parametrize("host", ["127.0.0.1", "192.168.1.20", "169.254.7.7", "[fe80::1]", "mei-pc.local"])
def test_a_private_server_is_not_asked_through_the_proxy(proxy, host):
    parent = QObject()
    network = Client(parent, Endpoint(f"http://{host}:8737"), "a-token").findChild(QNetworkAccessManager)
    assert network.proxy().type() == QNetworkProxy.ProxyType.NoProxy


def test_a_public_server_is(qtbot, proxy):
    parent = QObject()
    client = Client(parent, Endpoint("https://cards.invalid"))
    client.ask("GET /health", bytes, print, print)
    qtbot.waitUntil(proxy.hasPendingConnections, timeout=30_000)
    client.abort()


def test_a_refusal_about_a_room_comes_with_its_reason_and_its_own_words(qtbot):
    parent, errors = QObject(), []
    with server_thread(None, Limits(), time.time) as address:
        Client(parent, Endpoint(address)).ask("GET /v1/rooms/0000000000/summary", bytes, print, errors.append)
        qtbot.waitUntil(lambda: bool(errors), timeout=30_000)
    assert (errors[0].status, errors[0].reason, errors[0].message) == (404, "no-room", REFUSALS["no-room"])
