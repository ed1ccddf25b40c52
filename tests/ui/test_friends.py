"""Rooms from real windows, against real servers on loopback."""

import sqlite3
import time
import zipfile
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from gongzhu.cli import main
from gongzhu.client import hosting
from gongzhu.client.discovery import FoundHost, HostFinder
from gongzhu.profiles.transfer import export_profile
from gongzhu.protocol.invitations import read_invitation
from gongzhu.protocol.rooms import PROTOCOL
from gongzhu.rules import PRESETS, Length, numbered_hands
from gongzhu.server.limits import Limits
from gongzhu.ui.main_window import MainWindow
from gongzhu.ui.online.leaderboard_window import LeaderboardWindow
from gongzhu.ui.online.naming import NameQuestion
from gongzhu.widgets.languages import apply_language
from gongzhu.widgets.questions import Question
from gongzhu.widgets.startup import start_application
from tests.commands import needs_refused_connections
from tests.driver import opened, wait
from tests.server.members import Member
from tests.server.servers import ServerProcess, client_of, server_thread
from tests.ui.friends import Friend, deals_paid, finish_deal, member_of, play_until, start

pytestmark = pytest.mark.usefixtures("quick_retries")


class Server:
    """One whose clock can be put forward."""

    skipped = 0

    def clock(self):
        return time.time() + self.skipped


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("gongzhu.server.rooms.service.secret_hands", lambda: numbered_hands(8))
    monkeypatch.setattr("gongzhu.server.rooms.timing.STAND_IN_SECONDS", 0.01)
    monkeypatch.setattr("gongzhu.server.rooms.service.POLL_SECONDS", 0.3)
    server = Server()
    with server_thread(None, Limits(), server.clock) as server.address, client_of(server.address) as server.http:
        yield server


@pytest.fixture
def own_host(qtbot, monkeypatch):
    monkeypatch.setattr(hosting, "PORT", 0)
    start_application()
    yield hosting.shared_host()
    hosting.shared_host().shut_down()


def guest_of(qtbot, server, host, name="Bo"):
    """A window, in the room of a host who has none."""
    guest = Friend(qtbot, name)
    guest.join(f"{server.address}/r/{host.code}")
    return guest


def two_at_a_table(qtbot, server, **settings):
    mei, bo = member_of(qtbot, server.address, **settings), Friend(qtbot, "Bo")
    bo.join(mei.open_room())
    mei.wait(lambda: mei.lobby_seats[1].name == "Bo")
    return mei, bo


@needs_refused_connections
def test_a_room_on_this_computer_needs_no_set_up_and_goes_on_after_its_game_is_restarted(qtbot, own_host, monkeypatch):
    mei, bo = Friend(qtbot, "Mei"), Friend(qtbot, "Bo")
    invitation = read_invitation(mei.open_room(here=True))
    assert invitation.pin
    assert mei.phone_link == own_host.phone_link(invitation.code)

    dialog = bo.open_dialog()
    finder = dialog.findChild(HostFinder)
    finder.stop()
    finder.hosts = (
        FoundHost("Lin", ("https://127.0.0.1:1",), "0" * 32),
        FoundHost("Mei", invitation.addresses, invitation.pin),
    )
    finder.changed.emit()
    dialog.nearby.setCurrentRow(1)
    dialog.name.setText("阿寶")
    dialog.invitation.setText(f"{invitation.code[:5]} {invitation.code[5:].lower()}")
    dialog.join.click()
    mei.wait(lambda: mei.lobby_seats[1].name == "阿寶" and bo.stage)
    start(mei, bo)
    play_until([mei, bo], lambda: len(mei.board.plays) > 4 and mei.is_asked)
    hand = mei.view.hand

    mei.command("quit")
    mei.dialog(Question).consent.click()
    own_host.shut_down()
    bo.wait(lambda: bo.prompt == "Connection lost. Trying again…")
    monkeypatch.setattr(hosting, "PORT", int(invitation.addresses[0].rpartition(":")[2]))
    mei = Friend(qtbot, "Mei")
    mei.take_offer()
    mei.wait(lambda: mei.is_asked and bo.prompt.startswith("Mei to "))
    assert (mei.view.hand, mei.notice, mei.settings.server) == (hand, "", None)


def test_an_invitation_with_no_room_joins_the_hosts_leaderboard(qtbot, own_host):
    own_host.start("Mei")
    bo = Friend(qtbot, "Bo")
    bo.wait(lambda: own_host.is_serving)
    dialog = bo.paste(own_host.invitation().text)
    bo.wait(lambda: dialog.findChild(NameQuestion))
    bo.dialog(NameQuestion).accept()
    bo.wait(lambda: bo.settings.server == own_host.invitation().pin)
    assert bo.dialog(LeaderboardWindow)
    assert [each.name for each in bo.settings.memberships] == ["Bo"]


def test_the_command_joins_the_room_of_its_invitation(qtbot, server, monkeypatch):
    host = Member.host(server.http)
    Friend(qtbot, "Bo").close()
    monkeypatch.setattr("gongzhu.widgets.faults.show_errors_in_dialogs", lambda: None)
    windows = []

    def run_until_seated(*_):
        windows.append(opened(MainWindow))
        qtbot.addWidget(windows[0])
        wait(qtbot, lambda: windows[0].friends.room and windows[0].friends.room.state)

    monkeypatch.setattr(QApplication, "exec", run_until_seated)
    assert main(["--profile", "Bo", f"{server.address}/r/{host.code}"]) == 0
    assert host.read()["seats"][1]["name"] == "Bo"


def test_a_new_language_keeps_the_seat(qtbot, server, monkeypatch):
    bo = guest_of(qtbot, server, Member.host(server.http))
    before = bo.window
    monkeypatch.setattr(before, "deleteLater", lambda: None)  # qtbot closes it once more
    try:
        before.languages.choices["zh_TW"].trigger()
        bo.wait(lambda: not before.isVisible())
        bo.window = opened(MainWindow)
        qtbot.addWidget(bo.window)
        bo.wait(lambda: bo.stage)
        assert bo.lobby_title == "Mei的房間"
    finally:
        apply_language("en")


def test_an_exposure_is_secret_until_all_have_chosen(qtbot, server):
    mei, bo = two_at_a_table(qtbot, server, rules=PRESETS["mainland"])
    start(mei, bo)
    mei.wait(lambda: mei.is_asked and bo.is_asked)
    first, second = (mei, bo) if mei.view.exposable else (bo, mei)
    cards = first.view.exposable
    first.answer_request()
    first.wait(lambda: first.prompt == f"Waiting for {second.profile.name} to expose")
    second.wait(lambda: len(second.room_state.waiting_for) == 1)
    assert cards
    assert not any(seat.status.has_turn for seat in first.scene.seats)
    assert second.board.exposures == ()
    second.answer_request()
    second.wait(lambda: second.stage == "playing")
    assert {dict(second.board.exposures)[card] for card in cards} == {second.names.index(first.profile.name)}


def test_a_person_whose_time_runs_out_is_shown_away_and_takes_the_hand_back(qtbot, server, monkeypatch):
    monkeypatch.setattr("gongzhu.server.rooms.timing.STAND_IN_SECONDS", 500)
    monkeypatch.setattr("gongzhu.server.rooms.timing.SILENCE_SECONDS", 500)
    mei, bo = two_at_a_table(qtbot, server)
    start(mei, bo)
    play_until([mei, bo], lambda: bo.is_asked)
    mei.wait(lambda: mei.badges[1].seconds and bo.badges[0].seconds)
    assert [each.isVisible() for each in mei.badges] == [False, True, False, False]
    server.skipped += 61
    bo.wait(lambda: bo.message and mei.badges[1].is_away)
    assert bo.message.title == "A computer is playing for you"
    bo.answer("I’m back")
    bo.wait(lambda: not bo.message and not mei.badges[1].is_away)
    assert bo.request == "play"


def test_a_deal_that_ends_while_the_game_is_closed_is_paid_for_once(qtbot, server):
    host = Member.host(server.http)
    bo = guest_of(qtbot, server, host)
    host.post("/start")

    def host_plays(until):
        while not until():
            if (room := host.read())["deal"]["asked"]:
                host.answer(room)
            elif bo.room is None:
                server.skipped += 61 * (not room["seats"][1]["stand_in"])
            elif bo.is_asked:
                bo.answer_request()
            qtbot.wait(5)

    host_plays(lambda: not bo.is_local and len(bo.room_state.deal.hand) < 3)
    bo.close()
    host_plays(lambda: host.read()["stage"] == "standings")
    assert deals_paid(bo) == (0, 0)

    bo = Friend(qtbot, "Bo")
    bo.wait(lambda: bo.notice.startswith("A deal with friends earned"))
    balance = bo.balance
    bo.open_dialog().go_back.click()
    bo.wait(lambda: bo.result)
    assert (deals_paid(bo), bo.balance) == ((1, 1), balance)
    assert bo.history.page()[0].score == host.read()["totals"][1]
    assert not any("could not be saved" in each.text() for each in bo.result.findChildren(QLabel))


def test_the_table_goes_back_with_a_server_that_has_lost_its_last_plays(qtbot, tmp_path):
    def copy(source, target):
        with closing(sqlite3.connect(tmp_path / source)) as old, closing(sqlite3.connect(tmp_path / target)) as new:
            old.backup(new)

    server = ServerProcess("--database", tmp_path / "rooms")
    try:
        mei = member_of(qtbot, server.address)
        mei.open_room()
        start(mei)
        mei.wait(lambda: mei.is_asked)
        copy("rooms", "backup")
        play_until([mei], lambda: mei.is_asked and len(mei.view.hand) == 10)
        server.kill()
        copy("backup", "rooms")
        server.start()
        mei.wait(lambda: mei.is_asked and len(mei.view.hand) == 13)
        finish_deal(mei)
        assert deals_paid(mei) == (1, 1)
    finally:
        server.stop()


def test_a_deal_played_wholly_by_a_stand_in_earns_nothing(qtbot, server, monkeypatch):
    monkeypatch.setattr("gongzhu.server.rooms.timing.SILENCE_SECONDS", 500)
    mei = member_of(qtbot, server.address)
    mei.open_room()
    start(mei)
    mei.wait(lambda: mei.is_asked)
    server.skipped += 61
    mei.wait(lambda: mei.result)
    assert (deals_paid(mei), mei.mode.reward.coins, mei.settings.held_room_seat().unpaid) == ((0, 0), 0, ())


def test_phrases_are_shown_at_the_speakers_seat_unless_muted(qtbot, server):
    mei, bo = two_at_a_table(qtbot, server)
    start(mei, bo)
    mei.screens.say.trigger()
    mei.say("oink")
    bo.wait(lambda: bo.speech == {3: "Oink, oink!"})
    mei.screens.phrases.mute.click()
    bo.say("pig")
    mei.wait(lambda: mei.room_state.seats[1].said)
    assert 1 not in mei.speech
    assert mei.profile.settings().mute_phrases


def test_when_the_host_leaves_the_guest_is_the_host(qtbot, server):
    mei, bo = two_at_a_table(qtbot, server)
    start(mei, bo)
    mei.screens.leave.trigger()
    mei.dialog(Question).consent.click()
    bo.wait(lambda: bo.notice == "Mei has left, and a computer takes the seat.")
    mei.wait(lambda: mei.settings.room_seats == ())
    assert mei.is_local
    assert deals_paid(mei) == (0, 0)
    finish_deal(bo)
    bo.result_button("Back to the lobby").click()
    bo.wait(lambda: bo.lobby)
    bo.pick(bo.lobby.turn_time, "No limit")
    bo.pick(bo.lobby.length, "8 deals")
    start(bo)
    assert (bo.room_state.turn_seconds, bo.view.rules.length, bo.result) == (None, Length.EIGHT_DEALS, None)


def test_with_no_time_limit_the_host_can_replace_someone_who_is_away(qtbot, server):
    mei, bo = two_at_a_table(qtbot, server)
    mei.pick(mei.lobby.turn_time, "No limit")
    start(mei, bo)
    play_until([mei, bo], lambda: bo.is_asked)
    bo.close()
    server.skipped += 61
    mei.wait(lambda: mei.message)
    assert mei.message.title == "Bo is away"
    mei.answer("Seat a computer")
    mei.wait(lambda: mei.is_asked and not mei.message)

    bo = Friend(qtbot, "Bo")
    bo.take_offer()
    bo.wait(lambda: bo.settings.room_seats == ())
    assert bo.dialog(Question).text.text() == "You no longer have a seat in this room."
    assert bo.is_local
    assert bo.table.isEnabled()


def test_stepping_away_keeps_the_seat_and_the_same_invitation_returns_to_it(qtbot, server):
    host = Member.host(server.http)
    bo = guest_of(qtbot, server, host)
    host.post("/start")
    bo.wait(lambda: not bo.is_local)
    hand = bo.view.hand
    bo.command("new")
    bo.dialog(Question).consent.click()
    assert (bo.is_local, bo.room) == (True, None)
    bo.join(f"{server.address}/r/{host.code.lower()}")
    assert (bo.is_local, bo.view.hand) == (False, hand)


def test_joining_another_room_gives_up_the_first(qtbot, server):
    first, second = Member.host(server.http), Member.host(server.http, name="Lin")
    guest_of(qtbot, server, first).close()
    bo = guest_of(qtbot, server, second)
    bo.wait(lambda: len(bo.settings.room_seats) == 1)
    assert (first.read()["seats"][1]["kind"], bo.lobby_title) == ("free", "Lin’s room")


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "Paste an invitation"),
        ("hello there, Bo", "That is not an invitation"),
        ("ABCDE 12345", "That is a room’s code"),
        ("{address}/r/ABCDE12345", "There is no such room"),
        ("{address}/r/{full}", "This room has no free seat"),
    ],
)
def test_a_failure_to_join_is_named_in_the_dialog(qtbot, server, pasted, cause):
    host = Member.host(server.http)
    host.post("/start")
    bo = Friend(qtbot, "Bo")
    dialog = bo.paste(pasted.format(address=server.address, full=host.code))
    bo.wait(lambda: dialog.news.text().startswith(cause))
    assert dialog.join.isEnabled()
    assert bo.settings.room_seats == ()


@pytest.mark.parametrize(
    ("step", "cause"), [(1, "The host has a newer Gong Zhu"), (-1, "The host has an older Gong Zhu")]
)
def test_a_host_with_another_version_is_named(qtbot, server, monkeypatch, step, cause):
    mei = member_of(qtbot, server.address)
    mei.open_room()
    mei.close()
    monkeypatch.setattr("gongzhu.server.routes.rooms.PROTOCOL", PROTOCOL + step)
    mei = Friend(qtbot, "Mei")
    mei.take_offer()
    mei.wait(lambda: mei.room is None)
    assert mei.dialog(Question).text.text().startswith(cause)
    assert mei.settings.held_room_seat()
    dialog = mei.open_dialog()
    dialog.open_there.click()
    mei.wait(lambda: dialog.news.text().startswith(cause))


def test_an_exported_profile_holds_no_seat(qtbot, server, tmp_path):
    host = Member.host(server.http)
    bo = guest_of(qtbot, server, host)
    export_profile(bo.profile, bo.catalogue, tmp_path / "bo.gzprofile")
    with zipfile.ZipFile(tmp_path / "bo.gzprofile") as archive:
        contents = archive.read("profile.json").decode()
    assert bo.profile.settings().held_room_seat().code == host.code
    assert host.code not in contents
