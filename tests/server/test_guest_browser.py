"""The guest's page, by touch, in a real browser and over plain http."""

import pytest

from gongzhu.qt.style import signed
from gongzhu.server.rooms import service
from tests.phones import PLAIN_HOST, Phone, chromium
from tests.server.members import Member

MARKUP = "<img src=x><b>Bo</b> {name}"


@pytest.fixture
def url(home):
    return f"sqlite:///{home / 'rooms.sqlite3'}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_phone(browser, http, monkeypatch):
    monkeypatch.setattr(service, "POLL_SECONDS", 1)  # the server stops only when its polls have ended
    phones = []

    def open_phone(code, prefix="", **options):
        phones.append(Phone(browser, **options))
        if prefix:
            phones[-1].context.route("**/*", lambda route: route.continue_(url=route.request.url.replace(prefix, "")))
        phones[-1].page.goto(f"http://{PLAIN_HOST}:{http.base_url.port}{prefix}/r/{code}")
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.context.close()
        assert phone.faults == []


def test_a_guest_plays_a_deal_through_a_reload_a_lost_connection_and_a_missed_turn(http, clock, open_phone):
    host = Member.host(http, {"preset": "mainland", "length": 1}, name=MARKUP)
    phone = open_phone(host.code)
    phone.sees(f"{MARKUP} invites you to play")
    assert not phone.page.evaluate("isSecureContext")
    phone.sit_down("阿明")
    assert phone.texts(".seats .name")[:2] == [MARKUP, "阿明"]
    host.answer(host.post("/start"))

    def until_the_phone_is_asked():
        room = host.read()
        while 1 not in room["waiting_for"]:
            room = host.answer(room) if room["deal"]["asked"] else host.read(after=room["version"])
        phone.page.locator(".prompt.urgent, .results").first.wait_for()
        return room

    until_the_phone_is_asked()
    [exposed, *_] = phone.cards(":not(.barred)")
    phone.touch(exposed)
    phone.answer_request()
    room = until_the_phone_is_asked()
    assert room["deal"]["exposed"][exposed] == 1

    hand, [card, *_] = phone.cards(), phone.cards(":not(.barred)")
    for each in (card, card, card, phone.cards(".barred")[0]):
        phone.touch(each)
    phone.page.locator(".notices p").wait_for()
    phone.page.reload()
    until_the_phone_is_asked()
    assert (phone.cards(), host.read()["deal"]["plays"]) == (hand, room["deal"]["plays"])

    phone.context.set_offline(True)
    phone.sees("Connection lost")
    phone.context.set_offline(False)
    phone.page.locator(".lost").wait_for(state="detached")

    for _ in range(4):  # in steps, with both in touch, so that nobody is cut off
        clock.now += 16
        host.read()
        with phone.page.expect_request("**/view?*"), phone.page.expect_response("**/view?*"):
            pass
    phone.sees("A computer is playing for you")
    phone.tap("I’m back")
    phone.page.locator(".south.away").wait_for(state="detached")

    phone.page.set_viewport_size({"width": 640, "height": 360})
    for _ in range(12):
        until_the_phone_is_asked()
        phone.answer_request()
    room = until_the_phone_is_asked()
    phone.page.locator(".results").wait_for()
    assert phone.texts(".results .points") == [signed(score) for score in sorted(room["totals"], reverse=True)]
    assert phone.page.locator(".results .mini").count() == 16
    assert host.ask("GET", "/deals/1").json()["own_plays"][1] == 12

    phone.tap("Rematch")
    phone.sees(f"Waiting for {MARKUP}")
    host.post("/ready", deal=1)
    phone.page.locator(".held").nth(12).wait_for()
    assert not phone.page.locator("img[src=x]").count()


def test_a_guest_behind_a_prefix_talks_changes_language_and_becomes_the_host(http, open_phone):
    host = Member.host(http)
    phone = open_phone(host.code.lower(), prefix="/games/pig", locale="zh-TW")
    phone.sees("Mei 邀你一起玩")
    phone.tap("English")
    phone.sees("Mei invites you to play")
    phone.sit_down("Lin")
    other = host.invite("Wen")

    host.post("/phrases", phrase="who-has-pig")
    phone.sees("Who has the Pig?")
    phone.tap("Say something")
    phone.tap("Mute what people say")
    assert phone.texts(".bubble") == []
    with phone.page.expect_response("**/phrases"):
        phone.tap("🐷")
    assert other.read()["seats"][1]["said"]["phrase"] == "pig"

    host.ask("DELETE", "/seats/me")
    with phone.page.expect_response("**/seats/0"):
        phone.page.get_by_label("Computer player").first.select_option(label="Easy")
    phone.tap("Change the rules")
    phone.page.get_by_label("Length").select_option(label="8 deals")
    phone.sees("Classic, house rules")
    phone.tap("Close")
    phone.tap("Start the match")
    phone.sees("Deal 1 of 8")
    assert [seat["level"] for seat in other.read()["seats"]] == ["easy", None, None, "normal"]

    phone.page.reload()
    for name in ("Menu", "Leave the room", "Leave"):
        phone.tap(name)
    phone.sees("You have left the room.")
    assert other.read()["seats"][1]["kind"] == "computer"
    assert all(f"{PLAIN_HOST}:{http.base_url.port}/games/pig/" in address for address in phone.requested)


def test_an_unknown_a_full_and_an_ended_room_say_so(http, clock, open_phone):
    host = Member.host(http)
    phone = open_phone("0123456789")
    phone.sees("There is no such room.")

    guests = [host.invite(name) for name in ("Bo", "Lin", "Wen")]
    phone.page.goto(phone.page.url.replace("0123456789", host.code))
    phone.sees("This room has no free seat.")
    guests[0].ask("DELETE", "/seats/me")
    phone.tap("Try again")
    phone.sit_down("Late")

    clock.now += 25 * 3600
    phone.sees("The room has closed.")
