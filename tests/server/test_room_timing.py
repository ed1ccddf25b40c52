"""Waiting polls, time running out, and a server that is killed."""

import socket
from concurrent.futures import ThreadPoolExecutor, wait

from gongzhu.server.rooms import service, watcher
from tests.server.members import Member, cards_in, play_deal, refused, table
from tests.server.servers import ServerProcess, client_of


def pass_time(clock, seconds, present):
    for _ in range(seconds // 10):
        clock.now += 10
        for member in present:
            member.read()


def test_more_polls_than_threads_wait_and_hear_of_a_change_on_another_server(serve):
    host = Member.host(serve())
    version = host.read()["version"]
    elsewhere = serve()
    with ThreadPoolExecutor(60) as pool:
        polls = [pool.submit(host.read, version) for _ in range(60)]
        assert not wait(polls, timeout=0.5).done
        assert host.http.get("/health").status_code == 200
        host.invite("Bo", elsewhere)
        assert {poll.result()["seats"][1]["name"] for poll in polls} == {"Bo"}


def test_a_poll_with_no_news_is_answered_in_the_end(http, monkeypatch):
    monkeypatch.setattr(service, "POLL_SECONDS", 0.1)
    host = Member.host(http)
    room = host.read()
    assert host.read(room["version"]) == room


def test_a_poll_from_before_a_restore_is_answered_at_once(http, monkeypatch):
    monkeypatch.setattr(service, "POLL_SECONDS", 3600)
    host = Member.host(http)
    room = host.read()
    assert host.read(room["version"] + 5) == room


def test_a_server_that_has_not_yet_heard_of_a_play_judges_the_next_by_the_database(serve, monkeypatch):
    monkeypatch.setattr(service, "POLL_SECONDS", 0.05)
    monkeypatch.setattr(watcher, "_LOOK_EVERY_SECONDS", 600)
    members, behind = table(serve(), 4), serve()
    there = [Member(behind, member.code, member.token) for member in members]
    room = members[0].read()
    for _ in range(3):
        there[0].read(room["version"])
        first = room["waiting_for"][0]
        before = members[first].read()
        room = members[first].answer(before)
        if len(room["deal"]["plays"]) == 1:
            other = next(card for card in before["deal"]["legal"] if card not in room["deal"]["plays"])
            assert refused(there[first].ask("POST", "/plays", deal=1, ply=0, card=other)) == (409, "moved-on")
        second = room["waiting_for"][0]
        room = there[second].answer(members[second].read())
    assert len(members[0].read()["deal"]["plays"]) == 6


def test_a_waiting_poll_has_a_stand_in_play_and_the_person_takes_the_hand_back(http, clock):
    members = table(http, 4)
    turn = members[0].read()["waiting_for"][0]
    slow, other = members[turn], members[turn - 1]
    hand = slow.read()["deal"]["hand"]
    pass_time(clock, 50, members)
    room = other.read()
    assert room["seconds_left"] == 10
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(other.read, room["version"])
        assert not wait([poll], timeout=0.2).done
        clock.now += 10
        room = poll.result()
    [played] = room["deal"]["plays"]
    assert (room["seats"][turn]["away"], slow.read()["seats"][turn]["stand_in"]) == (True, True)
    late = next(card for card in hand if card != played)
    assert refused(slow.ask("POST", "/plays", deal=1, ply=0, card=late)) == (409, "moved-on")
    back = slow.post("/seats")
    assert (back["seats"][turn]["away"], {*back["deal"]["hand"], played}) == (False, set(hand))
    play_deal(members)
    assert slow.ask("GET", "/deals/1").json()["own_plays"][turn] == 12


def test_with_no_turn_time_a_silent_host_is_waited_for_and_is_host_again_on_return(http, clock):
    host, guest = members = table(http, 2, turn_seconds=None)
    while (room := guest.read())["waiting_for"] != [0]:
        guest.answer(room)
    pass_time(clock, 120, [guest])
    later = guest.read()
    assert (later["deal"], later["host"], later["seats"][0]["away"]) == (room["deal"], 1, True)
    assert host.read()["host"] == 0
    play_deal(members)
    pass_time(clock, 60, [guest])
    assert guest.post("/ready", deal=1)["deal"]["number"] == 2


def test_the_time_to_be_ready_starts_with_the_first_who_is(http, clock):
    host, guest = members = table(http, 2, "partners")
    play_deal(members)
    pass_time(clock, 120, members)
    assert host.post("/ready", deal=1)["seconds_left"] == 60
    pass_time(clock, 60, members)
    room = guest.read()
    assert (room["deal"]["number"], room["seats"][1]["away"]) == (2, False)


def test_time_for_which_the_server_was_down_counts_against_nobody(serve, clock):
    host, *_ = table(serve(), 4)
    room = host.read()
    clock.now += 3600
    assert Member(serve(), host.code, host.token).read() == room


def test_a_room_goes_on_after_a_kill_while_the_expert_thinks_and_the_log_keeps_its_secrets(url):
    server = ServerProcess("--database", url)
    try:
        with client_of(server.address) as http, ThreadPoolExecutor() as pool:
            host = Member.host(http)
            for seat in (1, 2, 3):
                host.ask("PUT", f"/seats/{seat}", level="expert")
            version = host.read()["version"]
            starting = pool.submit(host.ask, "POST", "/start")
            before = host.read(version)
            server.kill()
            wait([starting])
            server.start()
            room = host.read()
            while room["deal"]["asked"] is None:
                room = host.read(room["version"])
            assert room["deal"]["hand"] == before["deal"]["hand"]
            room = host.answer(room)
            assert room["deal"]["asked"] == "play"
            log = server.stop()
    finally:
        server.stop()
    assert "/v1/rooms/***/plays" in log
    assert not [secret for secret in (host.code, host.token, "Traceback") if secret in log]
    assert not cards_in(log)


def test_a_server_that_is_stopped_answers_its_waiting_polls():
    server = ServerProcess("--quiet")
    try:
        with client_of(server.address) as http, socket.create_connection(("127.0.0.1", server.port), 60) as poll:
            host = Member.host(http)
            head = f"GET /v1/rooms/{host.code}?after=1 HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {host.token}"
            poll.sendall(f"{head}\r\n\r\n".encode())
            host.read()  # sent after the poll, so the server has that too by now
            assert server.stop() == ""
            assert poll.recv(12) == b"HTTP/1.1 200"
    finally:
        server.stop()
