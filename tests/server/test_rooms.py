"""The lobby and the match, through the routes."""

from concurrent.futures import ThreadPoolExecutor

from gongzhu.bots.normal import NormalPlayer
from gongzhu.protocol.rooms import EMOTES, PHRASES, RoomState
from gongzhu.rules import PARTNERS, Match, MatchScore, from_record, places
from tests.server.members import Member, cards_in, play_deal, refused, table
from tests.server.servers import Caller


def kinds(room):
    return [seat["kind"] for seat in room["seats"]]


def test_a_match_is_played_to_its_standings_and_a_rematch_and_counts_on_no_board(http):
    members, match, ids = table(http, 2, "partners"), Match(PARTNERS), set()
    host, guest = members
    for number in range(1, 5):
        room = play_deal(members)
        finished = guest.ask("GET", f"/deals/{number}").json()
        deal = from_record(finished["record"])
        assert deal.board == RoomState.model_validate(room).deal.board(PARTNERS)
        assert (deal.board.leader, finished["seat"], finished["own_plays"]) == (number - 1, 1, [13, 13, 0, 0])
        match, ids = match.after(deal.board), ids | {finished["id"]}
        assert (room["totals"], room["deal"]["scores"]) == (list(match.totals), list(deal.board.totals))
        assert room["stage"] == ("standings" if number == 4 else "results")
        assert host.post("/ready", deal=number)["waiting_for"] == [1]
        following = guest.post("/ready", deal=number)
        assert guest.post("/ready", deal=number) == following
    assert (room["places"], len(ids)) == (list(places(match.totals, PARTNERS)), 4)
    assert (following["deal"]["number"], following["totals"], following["results"]) == (5, [0] * 4, [])
    assert refused(guest.ask("GET", "/deals/5")) == (404, "no-deal")
    assert Caller(http, token=host.token).board() == {"rows": [], "me": None}


def test_the_host_arranges_the_lobby(http):
    host = Member.host(http)
    guest = host.invite("<b>豬</b>")
    guest_id = guest.read()["seats"][1]["id"]
    rules = {"preset": "mainland", "length": 4}
    assert refused(guest.ask("PUT", "/settings", rules=rules)) == (403, "not-host")
    assert refused(guest.ask("POST", "/start")) == (403, "not-host")
    assert host.ask("PUT", "/settings", rules="poker").status_code == 422
    assert refused(host.ask("PUT", "/seats/1", level="easy")) == (409, "seat-taken")
    host.ask("PUT", "/settings", rules=rules, turn_seconds=None)
    host.ask("PUT", "/seats/2", level="hard")
    moved = host.ask("PUT", "/seats/2", person=guest_id).json()
    assert host.ask("PUT", "/seats/2", person=guest_id).json() == moved
    summary = http.get(f"/v1/rooms/{host.code[:5].lower()}-{host.code[5:]}/summary").json()
    assert (summary["host"], summary["free_seats"]) == ("Mei", 1)
    started = host.post("/start")
    assert host.post("/start") == started
    room = guest.read()
    assert (room["seat"], room["rules"], room["seconds_left"]) == (2, rules, None)
    assert [seat["level"] or seat["name"] for seat in room["seats"]] == ["Mei", "hard", "<b>豬</b>", "normal"]
    assert refused(host.ask("PUT", "/settings", rules="classic")) == (409, "under-way")
    assert refused(host.ask("DELETE", f"/people/{guest_id}")) == (409, "under-way")


def test_after_a_match_the_host_can_change_the_company(http):
    host, guest = members = table(http, 2)
    assert refused(host.ask("POST", "/lobby", deal=1)) == (409, "under-way")
    play_deal(members)
    room = host.post("/lobby", deal=1)
    assert kinds(host.ask("DELETE", f"/people/{room['seats'][1]['id']}").json())[1] == "free"
    assert refused(guest.ask("GET")) == (403, "no-seat")
    assert guest.ask("GET", "/deals/1").status_code == 200
    assert refused(host.invite("Lin").ask("GET", "/deals/1")) == (404, "no-deal")
    assert host.post("/start")["deal"]["number"] == 2


def test_exposures_are_secret_until_all_have_chosen(http):
    members = table(http, 4, "mainland")
    hands = [set(member.read()["deal"]["hand"]) for member in members]
    exposed = {}
    for seat, member in enumerate(members):
        for other, hand in zip(members, hands, strict=True):
            assert cards_in(other.ask("GET").text) == hand
        room = member.read()
        others_card = next(card for card in ("SQ", "DJ", "CT", "HA") if card not in hands[seat])
        assert refused(member.ask("POST", "/exposures", deal=1, cards=[others_card])) == (422, "cannot-expose")
        assert refused(member.ask("POST", "/plays", deal=1, ply=0, card=min(hands[seat]))) == (409, "not-asked")
        after = member.answer(room)
        assert member.answer(room) == after
        assert refused(member.ask("POST", "/exposures", deal=1, cards=[others_card])) == (409, "moved-on")
        exposed |= dict.fromkeys(room["deal"]["legal"], seat)
    assert (after["stage"], after["deal"]["exposed"], len(exposed)) == ("playing", exposed, 4)


def test_repeated_late_and_out_of_turn_plays_change_nothing(http):
    members = table(http, 4)
    turn = members[0].read()["waiting_for"][0]
    player, other = members[turn], members[turn - 1]
    room, card = player.read(), other.read()["deal"]["hand"][0]
    assert refused(other.ask("POST", "/plays", deal=1, ply=0, card=card)) == (409, "not-asked")
    assert refused(player.ask("POST", "/plays", deal=1, ply=0, card=card)) == (422, "illegal-card")
    after = player.answer(room)
    assert player.answer(room) == after
    assert refused(player.ask("POST", "/plays", deal=1, ply=0, card=after["deal"]["hand"][0])) == (409, "moved-on")
    assert refused(other.ask("POST", "/plays", deal=1, ply=0, card=after["deal"]["plays"][0])) == (409, "moved-on")
    assert refused(other.ask("POST", "/plays", deal=2, ply=1, card=card)) == (409, "not-asked")
    assert refused(other.ask("POST", "/ready", deal=1)) == (409, "not-asked")
    assert player.read() == after


def test_requests_that_race_on_two_servers_give_each_seat_and_each_turn_once(serve):
    servers = serve(), serve()
    host = Member.host(servers[0])

    def join(number):
        return servers[number % 2].post(f"/v1/rooms/{host.code}/seats", json={"name": f"Guest {number}"})

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(join, range(8)))
        assert sorted(map(refused, answers)) == [(200, None)] * 3 + [(409, "full")] * 5
        tokens = {0: host.token} | {each.json()["seat"]: each.json()["token"] for each in answers if each.is_success}
        assert sorted(tokens) == [0, 1, 2, 3]
        token = tokens[host.post("/start")["waiting_for"][0]]
        cards = Member(host.http, host.code, token).read()["deal"]["legal"]

        def play(card):
            return Member(servers[cards.index(card) % 2], host.code, token).ask(
                "POST", "/plays", deal=1, ply=0, card=card
            )

        statuses = [answer.status_code for answer in pool.map(play, cards)]
    assert sorted(statuses) == [200] + [409] * 12
    assert host.read()["deal"]["plays"] == [cards[statuses.index(200)]]


def test_a_request_sent_again_with_its_key_gets_the_same_room_or_seat(http):
    mei, key = Caller(http), "k" * 22
    first, again, other = (mei.ask("POST", "/v1/rooms", json=body).json() for body in ({"key": key}, {"key": key}, {}))
    assert first == again
    assert other["code"] != first["code"] != Member.host(http, key=key).code
    seated, again = (http.post(f"/v1/rooms/{first['code']}/seats", json={"name": "Bo", "key": key}) for _ in "12")
    assert seated.json() == again.json()
    assert seated.headers["Cache-Control"] == "no-store"
    bo = Member(http, first["code"], Caller(http, "Bo").token)
    assert bo.post("/seats") == bo.post("/seats")
    assert (bo.read()["seat"], "token" in bo.post("/seats")) == (2, False)


def test_when_the_host_leaves_another_hosts_and_an_empty_room_closes(http):
    host, guest = table(http, 2)
    left = host.ask("DELETE", "/seats/me").json()
    assert (left["seat"], left["deal"], left["host"], kinds(left)[0]) == (None, None, 1, "computer")
    assert refused(host.ask("DELETE", "/seats/me")) == (403, "no-seat")
    assert refused(host.ask("POST", "/seats")) == (409, "full")
    assert guest.read()["deal"]["asked"] == "play"
    guest.ask("DELETE", "/seats/me").raise_for_status()
    assert refused(http.get(f"/v1/rooms/{host.code}/summary")) == (404, "no-room")


def test_a_deleted_player_leaves_every_room(http):
    host, guest = members = table(http, 2)
    play_deal(members)
    Caller(http, token=host.token).ask("DELETE", "/v1/players/me").raise_for_status()
    assert "Mei" not in guest.ask("GET").text
    assert (host.ask("GET").status_code, host.ask("GET", "/deals/1").status_code) == (403, 404)


def test_only_set_phrases_can_be_said_and_not_too_fast(http, clock):
    host = Member.host(http)
    guest = host.invite("Bo")
    assert guest.ask("POST", "/phrases", phrase="free chat").status_code == 422
    for phrase in (*PHRASES, *EMOTES):
        clock.now += 2
        room = guest.post("/phrases", phrase=phrase)
        assert host.read()["seats"][1]["said"] == {"phrase": phrase, "version": room["version"]}
    assert guest.post("/phrases", phrase=phrase) == room
    assert refused(guest.ask("POST", "/phrases", phrase="hello")) == (429, "too-fast")


def test_computer_players_are_told_the_totals(http, monkeypatch):
    told = []
    monkeypatch.setattr(NormalPlayer, "play", lambda _, view: told.append(view.match) or view.legal[0])
    [host] = table(http, 1, "partners")
    totals = play_deal([host])["totals"]
    host.post("/ready", deal=1)
    assert (told[0], told[-1]) == (MatchScore((0, 0, 0, 0), 0), MatchScore(tuple(totals), 1))
