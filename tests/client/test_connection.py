import pytest
from PySide6.QtCore import QObject
from PySide6.QtNetwork import QHostAddress, QNetworkAccessManager, QNetworkProxy, QTcpServer

from gongzhu.client.connection import Client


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
    network = Client(parent, f"http://{host}:8737", "a-token").findChild(QNetworkAccessManager)
    assert network.proxy().type() == QNetworkProxy.ProxyType.NoProxy


def test_a_public_server_is(qtbot, proxy):
    parent = QObject()
    client = Client(parent, "https://cards.invalid")
    client.ask("GET /health", bytes, print, print)
    qtbot.waitUntil(proxy.hasPendingConnections, timeout=30_000)
    client.abort()
