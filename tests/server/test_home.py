"""Who gets in at the two ports of a game's own host."""

import re
from contextlib import ExitStack

import pytest

from gongzhu.protocol.invitations import KEY_HEADER
from gongzhu.protocol.nearby import HostDetails, proofs
from gongzhu.server.home.apps import create_invited_app, create_phones_app
from gongzhu.server.home.identity import load_identity
from gongzhu.server.limits import Limits
from tests.server.members import Member, refused
from tests.server.servers import app_thread, client_of


@pytest.fixture
def identity(home):
    return load_identity(home / "hosting")


@pytest.fixture
def ports(db, url, clock, identity):
    """Clients of the games' port with the key and without it, and of the phones' port."""
    limits = Limits(wrong_codes_per_hour=3)
    with ExitStack() as cleanup:
        games = cleanup.enter_context(app_thread(create_invited_app(url, limits, identity, clock)))
        details = HostDetails(pin=identity.pin, port=1)
        phones = cleanup.enter_context(app_thread(create_phones_app(url, limits, details, clock)))
        clients = [cleanup.enter_context(client_of(address)) for address in (games, games, phones)]
        clients[0].headers[KEY_HEADER] = identity.key
        yield clients


def routes_of(http, code):
    for path, methods in http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            yield method.upper(), re.sub(r"{\w+}", "1", path.replace("{code}", code))


def test_without_the_key_even_a_member_gets_nothing_but_the_version(ports):
    friend, stranger, _ = ports
    mei = Member.host(friend)
    stranger.headers["Authorization"] = f"Bearer {mei.token}"
    routes = [*routes_of(friend, mei.code), ("GET", "/"), ("GET", "/openapi.json"), ("GET", f"/r/{mei.code}")]
    answered = [route for route in routes if refused(stranger.request(*route)) != (403, "not-invited")]
    assert sorted(answered) == [("GET", "/v1/version"), ("POST", "/v1/admissions")]
    assert refused(stranger.get("/v1/version", headers={KEY_HEADER: "é".encode()})) == (403, "not-invited")


def test_the_key_is_given_for_an_open_rooms_code_and_guesses_run_out(ports, identity, clock):
    friend, stranger, _ = ports
    mei = Member.host(friend)

    def knock(code, pin=identity.pin):
        return stranger.post("/v1/admissions", json={"proof": proofs(code, pin).visitor})

    assert knock(mei.code).json() == {"proof": proofs(mei.code, identity.pin).host, "key": identity.key}
    assert refused(knock(mei.code, "0" * 32)) == (404, "no-room")  # as a false host would pass it on
    assert [knock("0" * 10).status_code for _ in range(3)] == [404, 404, 429]
    assert refused(knock(mei.code)) == (429, "wrong-codes")
    clock.now += 3600
    mei.ask("DELETE", "/seats/me")
    assert refused(knock(mei.code)) == (404, "no-room")


def test_the_phones_port_takes_no_accounts_token(ports):
    friend, _, phone = ports
    mei = Member.host(friend)
    phone.headers["Authorization"] = f"Bearer {mei.token}"
    body = {"name": "Eve", "deal": 1}
    answered = [route for route in routes_of(friend, mei.code) if phone.request(*route, json=body).is_success]
    assert sorted(answered) == [("GET", f"/v1/rooms/{mei.code}/summary"), ("GET", "/v1/version")]


def test_the_phones_port_serves_only_private_addresses_while_a_room_is_open(ports):
    friend, _, phone = ports
    assert refused(phone.get("/v1/version")) == (404, "no-room")
    mei = Member.host(friend)
    bo = mei.invite("Bo", phone)
    # Unlike the real port, the tests' believes this header.
    for address, status in {"192.168.1.7": 200, "fe80::7": 200, "1.1.1.1": 403, "::ffff:1.1.1.1": 403}.items():
        assert phone.get("/v1/version", headers={"X-Forwarded-For": address}).status_code == status
    for member in (bo, mei):
        member.ask("DELETE", "/seats/me").raise_for_status()
    assert refused(phone.get("/v1/host")) == (404, "no-room")
    page = phone.get(f"/r/{mei.code}", headers={"Accept": "text/html", "Accept-Language": "zh-TW,en;q=0.8"})
    assert (page.status_code, "找不到這個房間" in page.text) == (404, True)


def test_a_new_key_keeps_the_certificate(identity, home):
    assert load_identity(home / "hosting") == identity
    (home / "hosting" / "admission-key.txt").unlink()
    renewed = load_identity(home / "hosting")
    assert (renewed.pin == identity.pin, renewed.key == identity.key) == (True, False)
