"""The game's own server, as the game and phones meet it."""

import socket
import ssl
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, QProcess

from gongzhu.client import hosting
from gongzhu.client.connection import Client, ServerError
from gongzhu.client.discovery import FoundHost
from gongzhu.client.endpoint_finder import EndpointFinder
from gongzhu.protocol.invitations import KEY_HEADER, Endpoint, Invitation, read_invitation
from gongzhu.protocol.nearby import Admission, proofs
from gongzhu.server.home.identity import load_identity
from gongzhu.server.limits import Limits
from tests.driver import wait
from tests.server.members import Member, refused
from tests.server.relay import relay_to
from tests.server.servers import Caller, client_of, server_thread


def find_endpoint(qtbot, invitation):
    parent, outcomes = QObject(), []
    EndpointFinder(parent, invitation, outcomes.append, outcomes.append)
    wait(qtbot, lambda: outcomes)
    return outcomes[0]


def ask(qtbot, client, route="GET /health"):
    outcomes = []
    client.ask(route, bytes, outcomes.append, outcomes.append)
    wait(qtbot, lambda: outcomes)
    return outcomes[0]


@contextmanager
def invited(invitation):
    with client_of(invitation.addresses[0]) as http:
        http.headers[KEY_HEADER] = invitation.key
        yield http


@contextmanager
def tls_server(*certificates, answers=(b"{}",)):
    """Shows each certificate in turn, to one connection each. Gives its address, and a list of all that it was sent."""

    def serve():
        for turn in range(20):
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificates[min(turn, len(certificates) - 1)])
            with suppress(OSError), context.wrap_socket(listener.accept()[0], server_side=True) as stream:
                heard.append(stream.recv(9999))
                if heard[-1].startswith(b"POST") and heard[-1].endswith(b"\r\n\r\n"):
                    heard[-1] += stream.recv(9999)
                body = answers[min(turn, len(answers) - 1)]
                stream.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % len(body) + body)

    heard = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"https://127.0.0.1:{listener.getsockname()[1]}", heard


def test_a_host_admits_by_invitation_by_code_and_by_the_phones_link(qtbot, start_host, home):
    host = start_host()
    invitation = read_invitation(host.invitation().text)
    endpoint = Endpoint(invitation.addresses[0], invitation.pin, invitation.key)
    assert find_endpoint(qtbot, invitation) == endpoint
    assert find_endpoint(qtbot, replace(invitation, addresses=("https://127.0.0.1:1", endpoint.address))) == endpoint
    assert find_endpoint(qtbot, replace(invitation, key="0" * 20)).reason == "not-invited"

    with invited(invitation) as http:
        code = Member.host(http).code
    found = FoundHost("Mei", invitation.addresses, invitation.pin)
    assert find_endpoint(qtbot, found.invitation(code)) == endpoint
    assert find_endpoint(qtbot, found.invitation("0" * 10)).reason == "no-room"
    assert find_endpoint(qtbot, read_invitation(host.phone_link(code))) == endpoint
    if sys.platform != "win32":
        assert [each.stat().st_mode & 0o077 for each in (home / "hosting", *(home / "hosting").iterdir())] == [0] * 3


def test_a_killed_host_comes_back_with_its_invitation_and_its_room(qtbot, start_host):
    host = start_host()
    invitation = host.invitation()
    with invited(invitation) as http:
        mei = Member.host(http)
        link = host.phone_link(mei.code)
        with client_of(link.partition("/r/")[0]) as phone:
            bo = mei.invite("Bo", phone)
            assert refused(Member(phone, mei.code, mei.token).ask("GET")) == (403, "no-seat")
            with qtbot.waitSignal(host.began, timeout=120_000):
                host.findChild(QProcess).kill()
            assert (host.invitation(), host.phone_link(mei.code)) == (invitation, link)
            assert [seat["name"] for seat in bo.read()["seats"][:2]] == ["Mei", "Bo"]


def test_a_token_from_before_tls_is_not_sent_in_clear_to_a_host_that_now_has_it(qtbot, start_host, monkeypatch):
    def ask_through(relay):
        monkeypatch.setattr("gongzhu.client.address.USUAL_PORT", relay.port)
        parent, answers = QObject(), []
        client = Client(parent, Endpoint(f"http://localhost:{relay.port}"), token)
        client.ask("POST /v1/deals", lambda _: "dealt", answers.append, lambda error: answers.append(error.status))
        qtbot.waitUntil(lambda: bool(answers), timeout=30_000)
        return answers[0], token.encode() in b"".join(relay.heard)

    with server_thread(None, Limits(), time.time) as address, relay_to(address) as relay, client_of(address) as http:
        token = Caller(http).token
        assert ask_through(relay) == ("dealt", True)
    with relay_to(start_host().own_invitation.addresses[0]) as relay:
        assert ask_through(relay) == (None, False)


def test_a_taken_port_gives_another(qtbot, start_host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        endpoint = find_endpoint(qtbot, start_host(port).own_invitation)
    assert not endpoint.address.endswith(f":{port}")


def test_a_damaged_certificate_is_named_and_left_alone(qtbot, home, monkeypatch):
    monkeypatch.setattr(hosting, "PORT", 0)
    certificate = load_identity(home / "hosting").certificate
    certificate.write_text("half a file")
    host = hosting.Host(None)
    with qtbot.waitSignal(host.failed, timeout=120_000) as failure:
        host.start()
    assert "certificate.pem: it is damaged" in str(failure.args[0])
    assert (certificate.read_text(), host.is_running) == ("half a file", False)


def test_nothing_is_sent_to_another_certificate_even_after_the_right_one(qtbot, tmp_path):
    ours, other = load_identity(tmp_path / "ours"), load_identity(tmp_path / "other")
    with tls_server(ours.certificate, other.certificate) as (address, heard):
        client = Client(parent := QObject(), Endpoint(address, ours.pin, ours.key), "a-token")
        assert ask(qtbot, client) == b"{}"
        for each in (client, Client(parent, Endpoint(address, ours.pin, ours.key), "a-token")):
            assert "not the host who invited you" in str(ask(qtbot, each).message)
        assert "No secure connection" in str(ask(qtbot, Client(parent, Endpoint(address), "a-token")).message)
    assert [b"a-token" in each for each in heard if each] == [True]


def test_a_false_host_learns_no_code_and_is_not_believed(qtbot, tmp_path):
    code, real, false = "7K0MQ1XZ4D", load_identity(tmp_path / "real"), load_identity(tmp_path / "false")
    echo = Admission(proof=proofs(code, false.pin).visitor, key=false.key).model_dump_json().encode()
    with tls_server(false.certificate, answers=(b'{"protocol": 1, "game": "9"}', echo)) as (address, heard):
        error = find_endpoint(qtbot, FoundHost("Mei", (address,), false.pin).invitation(code))
    assert "not the host who invited you" in str(error.message)
    said = b"".join(heard).decode()
    assert proofs(code, false.pin).visitor in said
    assert not [secret for secret in (code, *proofs(code, real.pin)) if secret in said]


def test_a_host_with_a_newer_game_says_so(qtbot, tmp_path):
    host = load_identity(tmp_path / "host")
    with tls_server(host.certificate, answers=(b'{"protocol": 2, "game": "9.1"}',)) as (address, _):
        error = find_endpoint(qtbot, Invitation((address,), "7K0MQ1XZ4D", host.pin, host.key))
    assert "newer Gong Zhu, 9.1" in str(error.message)


def test_a_link_to_an_ordinary_server_leads_to_it(qtbot):
    with server_thread(None, Limits(), time.time) as address:
        assert find_endpoint(qtbot, read_invitation(f"{address}/r/7K0MQ1XZ4D")) == Endpoint(address)


def test_a_public_link_without_tls_is_refused_unasked(qtbot):
    error = find_endpoint(qtbot, read_invitation("http://cards.invalid/r/7K0MQ1XZ4D"))
    assert isinstance(error, ServerError)
    assert "must start with https://" in str(error.message)


@pytest.mark.parametrize("virtual", ["docker0", "vEthernet (WSL)", "utun3", "VirtualBox Host-Only Network"])
def test_the_phones_link_prefers_the_home_network(virtual):
    assert hosting.likeliest_first([(virtual, "192.168.56.1"), ("Wi-Fi", "10.0.0.7")]) == ["10.0.0.7", "192.168.56.1"]
