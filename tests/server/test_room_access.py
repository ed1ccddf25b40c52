"""Who gets into a room, and its limits."""

from gongzhu.protocol.room_wording import EMOTE_SYMBOLS, PHRASE_TEXTS, mismatch
from gongzhu.protocol.rooms import EMOTES, PHRASES, PROTOCOL, Versions, clean_code
from gongzhu.server.models import RoomDealRow, RoomRow
from tests.server.members import Member, play_deal, refused, table
from tests.server.servers import Caller


def test_a_name_cannot_turn_round_the_words_after_it(http):
    host = Member.host(http, name="\u2067Mei")
    host.invite("Bo\u202e")
    assert [seat["name"] for seat in host.read()["seats"][:2]] == ["Mei", "Bo"]


def test_a_guests_token_is_good_for_one_room_only(http):
    host, elsewhere = Member.host(http), Member.host(http)
    token = host.invite("Bo").token
    stranger = Member(http, elsewhere.code, token)
    assert refused(stranger.ask("GET")) == refused(stranger.ask("POST", "/start")) == (403, "no-seat")
    assert stranger.ask("POST", "/seats").status_code == 401
    assert [
        Caller(http, token=token).ask("POST", path, json={}).status_code for path in ("/v1/rooms", "/v1/deals")
    ] == [401] * 2
    assert http.get(f"/v1/rooms/{host.code}").status_code == 401
    assert refused(http.post(f"/v1/rooms/{host.code}/seats", json={})) == (422, "no-name")


def test_the_app_for_guests_knows_of_no_accounts(serve):
    host, plain = Member.host(serve()), serve(guests_only=True)
    guest = host.invite("Bo", plain)
    assert guest.read()["seats"][0]["name"] == "Mei"
    for token in (host.token, Caller(host.http).token):
        account = Member(plain, host.code, token)
        assert refused(account.ask("GET")) == refused(account.ask("POST", "/seats")) == (403, "no-seat")
    assert {plain.post(path, json={"name": "Bo"}).status_code for path in ("/v1/players", "/v1/rooms")} == {404}
    assert {plain.get(path).status_code for path in ("/", "/v1/leaderboard")} == {404}
    host.post("/start")
    finished = play_deal([host, guest])
    assert finished["stage"] == "standings"
    assert guest.ask("GET", "/deals/1").status_code == 200
    assert Member(plain, host.code, host.token).ask("GET", "/deals/1").status_code == 403


def test_wrong_codes_shut_out_their_address_but_not_those_seated(serve, clock):
    http = serve(wrong_codes_per_hour=2)
    host = Member.host(http)
    answers = [http.get(f"/v1/rooms/{code}/summary") for code in ("%00", "0" * 10, "1" * 10, host.code)]
    assert list(map(refused, answers)) == [(404, "no-room")] * 2 + [(429, "wrong-codes")] * 2
    assert host.read()["seat"] == 0
    assert http.get(f"/v1/rooms/{host.code}/summary", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200
    clock.now += int(answers[-1].headers["Retry-After"])
    assert host.invite("Bo")


def test_rooms_and_guests_are_limited_and_idle_rooms_expire(serve, clock, db):
    http = serve(rooms_per_hour=1, guests_per_hour=1, most_rooms=1)
    members = table(http, 2)
    play_deal(members)
    mei = Caller(http, token=members[0].token)
    assert refused(mei.ask("POST", "/v1/rooms", json={})) == (429, "many-rooms")
    assert refused(http.post(f"/v1/rooms/{members[0].code}/seats", json={"name": "Lin"})) == (429, "many-guests")
    clock.now += 23 * 3600
    assert refused(mei.ask("POST", "/v1/rooms", json={})) == (429, "server-full")
    assert members[0].read()["stage"] == "standings"
    clock.now += 3600
    assert refused(members[0].ask("GET")) == (404, "no-room")
    assert mei.ask("POST", "/v1/rooms", json={}).status_code == 200
    assert (RoomRow.select().count(db), RoomDealRow.select().count(db)) == (1, 0)


def test_another_version_is_named(http):
    versions = Versions.model_validate_json(http.get("/v1/version").content)
    assert mismatch(versions) is None
    assert "older Gong Zhu, 0.0.9" in str(mismatch(Versions(protocol=PROTOCOL - 1, game="0.0.9")))
    assert "newer Gong Zhu, 9.0" in str(mismatch(Versions(protocol=PROTOCOL + 1, game="9.0")))
    answer = http.post(f"/v1/rooms/{Member.host(http).code}/seats", json={"name": "Bo", "protocol": PROTOCOL + 1})
    assert (refused(answer), versions.game in answer.text) == ((409, "protocol"), True)


def test_a_code_is_read_as_people_type_it():
    assert {clean_code(text) for text in ("01ABC-DEF12", "olabc defi2", "０１ＡＢＣＤＥＦ１２")} == {"01ABCDEF12"}
    assert clean_code("01ABCDEF1") is clean_code("01ABCDEF1/") is None


def test_every_phrase_and_emote_has_its_wording():
    assert (tuple(PHRASE_TEXTS), tuple(EMOTE_SYMBOLS)) == (PHRASES, EMOTES)
