"""Ranked play from the real window, against real servers on loopback."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton

from gongzhu.client import hosting
from gongzhu.profiles.ledger import DEAL
from gongzhu.profiles.settings import Membership
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.protocol.invitations import read_invitation
from gongzhu.rules import Deal, numbered_hands
from gongzhu.server import deals, players
from gongzhu.server.database import open_database
from gongzhu.server.limits import Limits
from gongzhu.ui.online.leaderboard_window import LeaderboardWindow
from gongzhu.ui.online.naming import NameQuestion
from gongzhu.ui.online.standings import Standings
from gongzhu.widgets.questions import Question, TextQuestion
from tests.commands import needs_refused_connections
from tests.driver import assert_follows_state, opened, wait
from tests.server.servers import Caller, ServerProcess, client_of, coins_for, server_thread


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("gongzhu.modes.ranked.game.FIRST_RETRY_MS", 20)
    monkeypatch.setattr("gongzhu.modes.ranked.game.LONGEST_RETRY_MS", 100)


@pytest.fixture(autouse=True)
def no_dialog_left():
    yield
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, QDialog):
            widget.close()


@pytest.fixture
def mei(monkeypatch):
    """A player who has joined a server, and the settings that say so."""
    monkeypatch.setattr(deals, "secret_hands", lambda: numbered_hands(8))
    with server_thread(None, Limits(), time.time) as address, client_of(address) as http:
        caller = Caller(http, "<b>豬</b>")
        caller.settings = joined(address, caller.token)
        yield caller


@pytest.fixture
def impostor():
    """Gives each of its `answers` in turn, and then the last for ever. None is no answer at all."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"  # if an answer ends by hanging up, Qt sometimes sends the request again

        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.heard.append((self.path, self.headers.get("Authorization")))
            answer = server.answers.pop(0) if len(server.answers) > 1 else server.answers[0]
            if answer is None:
                self.rfile.read()
                return
            body = json.dumps(answer[1]).encode()
            self.send_response(answer[0])
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = answer  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.address = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield server
        server.shutdown()


def joined(address, token, **more):
    return {"server": address, "memberships": (Membership(server=address, name="Mei", token=token, **more),)}


def play_ranked(qtbot, game):
    game.command("ranked")
    wait(qtbot, lambda: not game.is_local)
    game.wait_for_turn()
    return game.mode.game


def open_world(game):
    game.command("leaderboard")
    dialog = opened(LeaderboardWindow)
    dialog.tabs.setCurrentWidget(dialog.world)
    return dialog.world


def press(qtbot, widget, text):
    def found():
        return [b for b in widget.findChildren(QPushButton) if b.text() == text and b.isVisible() and b.isEnabled()]

    wait(qtbot, found)
    found()[0].click()


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def own_row(world):
    shown = [each.own for each in world.findChildren(Standings) if each.isVisible()]
    return [table.item(0, column).text() for table in shown for column in range(4)]


def answer_with(kind, text):
    question = opened(kind)
    question.field.setText(text)
    question.accept()


@needs_refused_connections
def test_a_ranked_deal_outlasts_a_killed_server_and_counts_once(qtbot, open_game):
    server = ServerProcess("--quiet")
    try:
        game = open_game(server=server.address)
        game.play_cards(1)
        waiting, saved = game.state, game.profile.saved_matches()
        game.command("ranked")
        answer_with(NameQuestion, "Mei")
        wait(qtbot, lambda: not game.is_local)
        game.play_cards(5)
        ranked = game.mode.game
        assert not any(game.action(name).isEnabled() for name in ("undo", "hint", "again"))
        assert [seat.caption for seat in game.appearance.seats[1:]] == ["Hard"] * 3

        server.kill()
        game.click_card(ranked.view.legal[0])
        wait(qtbot, lambda: "cannot be reached" in game.prompt)
        assert_follows_state(game.table)
        server.start()
        game.play_cards(7)

        with client_of(server.address) as http:
            caller = Caller(http, token=game.settings.memberships[0].token)
            earned = coins_for(caller.ask("GET", f"/v1/deals/{ranked.confirmed.id}").json())
            assert caller.board()["rows"] == [{"rank": 1, "name": "Mei", "points": earned, "deals": 1}]
        assert game.ledger.entries(DEAL) == {f"ranked-{ranked.confirmed.id}": earned}
        press(qtbot, game.result, "Leaderboard")
        world = opened(LeaderboardWindow).world
        wait(qtbot, lambda: own_row(world) == ["1", "Mei", str(earned), "1"])
        world.window().close()

        server.kill()
        world = open_world(game)
        wait(qtbot, lambda: "This is the board as it was on" in words(world))
        assert own_row(world) == ["1", "Mei", str(earned), "1"]
        world.window().close()
        assert game.profile.saved_matches() == saved
        press(qtbot, game.result, "Leave ranked play")
        assert (game.is_local, game.state, game.view) == (True, waiting, waiting.deal.view(0))
    finally:
        server.stop()


def test_a_deal_that_ended_as_the_game_died_is_paid_once(qtbot, open_game, mei):
    last = mei.play_until(1)
    game = open_game(**mei.settings, welcomed=True)
    assert [str(card) for card in play_ranked(qtbot, game).view.hand] == last["hand"]
    game.close()
    ended = mei.play(last).json()

    game = open_game()
    play_ranked(qtbot, game)
    wait(qtbot, lambda: "Your last ranked deal earned" in game.notice)
    assert last["id"] not in game.settings.memberships[0].unpaid
    game.change_settings(**joined(mei.settings["server"], mei.token, unpaid=(last["id"], "unknown")))
    open_world(game)
    wait(qtbot, lambda: not game.settings.memberships[0].unpaid)
    assert game.ledger.entries(DEAL) == {f"ranked-{last['id']}": coins_for(ended)}


def test_the_table_follows_a_deal_played_on_elsewhere_and_a_removed_player_is_told(qtbot, open_game, mei):
    state = mei.play_until(12)
    while len(state["legal"]) == 1:
        state = mei.play(state).json()
    game = open_game(**mei.settings, welcomed=True)
    ranked = play_ranked(qtbot, game)
    elsewhere = mei.play(state, state["legal"][-1]).json()
    game.click_card(ranked.view.legal[0])
    game.wait_for_turn()
    assert [str(card) for card in ranked.view.board.plays] == elsewhere["plays"]
    assert_follows_state(game.table)

    with open_database(None) as db:
        players.remove(db, mei.id)
    game.click_card(ranked.view.legal[0])
    wait(qtbot, lambda: game.is_local)
    assert "does not know you" in words(opened(Question))
    opened(Question).accept()
    press(qtbot, opened(LeaderboardWindow), "Join again…")
    answer_with(NameQuestion, "Mei")
    wait(qtbot, lambda: [each for each in game.settings.memberships if each.token != mei.token])


def test_nonsense_silence_and_redirection_leave_the_deal_where_it_was(qtbot, open_game, impostor, monkeypatch):
    def state(deal):
        while deal.board.turn:
            deal = deal.play(deal.legal[0])
        return deal, deals._state("abc", deal.view(0)).model_dump(mode="json")

    deal, before = state(Deal.numbered(8))
    later, after = state(deal.play(deal.legal[0]))
    wrong = ["<html>", before, {**after, "hand": after["hand"][1:]}, {**after, "scores": [9, 0, 0, 0]}]
    impostor.answers = [(200, before), *((200, each) for each in wrong), (307, after), (500, ""), None, (200, after)]
    game = open_game(**joined(impostor.address, "secret"))
    ranked, told = play_ranked(qtbot, game), []
    monkeypatch.setattr("gongzhu.client.connection.PATIENCE_MS", 1000)
    ranked.retry_cause_changed.connect(lambda: told.append(str(ranked.retry_cause)))
    game.click_card(deal.legal[0])
    game.wait_for_turn()
    assert ranked.view == later.view(0)
    for cause in ("made no sense", "has moved", "having trouble", "too long"):
        assert cause in " ".join(told)
    assert "trying again" not in game.prompt
    assert {path for path, _ in impostor.heard} == {"/v1/deals", "/v1/deals/abc/plays"}


@pytest.mark.parametrize("status", [400, 403, 413, 422])
def test_a_play_that_the_server_will_never_take_is_not_sent_again(qtbot, open_game, mei, impostor, status):
    impostor.answers = [(200, mei.play_until(12)), (status, {})]
    game = open_game(**joined(impostor.address, "secret"))
    play_ranked(qtbot, game)
    game.play_any_card()
    game.wait(lambda: game.is_local)
    assert "refused what the game sent" in words(opened(Question))
    assert len(impostor.heard) == 2


def test_nothing_is_sent_before_joining_and_a_token_goes_only_to_its_server(qtbot, open_game, mei, impostor, tmp_path):
    impostor.answers = [(429, ""), (200, {"id": 1, "token": "t" * 20}), (200, {"rows": [], "me": None})]
    game = open_game(**mei.settings)
    world = open_world(game)
    press(qtbot, world, "Server…")
    answer_with(TextQuestion, impostor.address)
    press(qtbot, world, "Join…")
    answer_with(NameQuestion, " ")
    assert not impostor.heard
    answer_with(NameQuestion, "Bo")
    wait(qtbot, lambda: "asks you to wait" in opened(NameQuestion).error.text())
    answer_with(NameQuestion, "Bo")
    wait(qtbot, lambda: len(impostor.heard) == 3)
    assert [token for _, token in impostor.heard] == [None, None, "Bearer " + "t" * 20]

    active, file = game.active, tmp_path / "mei.gzprofile"
    export_profile(active.profile, active.catalogue, file, with_sign_ins=True)
    carried = import_profile(active.store, active.catalogue, file).settings().memberships
    assert [each.token for each in carried] == [mei.token, "t" * 20]


def test_hosting_joining_renaming_and_leaving(qtbot, open_game, monkeypatch):
    monkeypatch.setattr(hosting, "PORT", 0)
    game = open_game()
    game.command("ranked")
    world, host = opened(LeaderboardWindow).world, hosting.shared_host()
    try:
        assert "Only those who have your invitation" in words(world)
        press(qtbot, world, "Host on this computer")
        press(qtbot, world, "Join…")
        press(qtbot, world, "Copy invitation")
        assert read_invitation(QApplication.clipboard().text()) == host.invitation()
        assert world.window().focusWidget().text() == "Join…"
        answer_with(NameQuestion, "Mei")
        press(qtbot, world, "Change my name…")
        answer_with(NameQuestion, "<b>豬</b>")
        wait(qtbot, lambda: "<b>豬</b>" in own_row(world))
        with open_database(None) as db:
            assert [name for _, name, *_ in players.find(db, "", 9)] == ["<b>豬</b>"]
            press(qtbot, world, "Delete my data…")
            opened(Question).accept()
            wait(qtbot, lambda: not game.settings.memberships)
            assert not players.find(db, "", 9)
        press(qtbot, world, "Stop hosting")
        wait(qtbot, lambda: not host.is_running)
    finally:
        host.shut_down()


@needs_refused_connections
def test_ranked_play_on_ones_own_stopped_host_leads_back_to_hosting(qtbot, open_game, monkeypatch):
    monkeypatch.setattr(hosting, "PORT", 0)
    game = open_game()
    world, host = open_world(game), hosting.shared_host()
    try:
        press(qtbot, world, "Host on this computer")
        press(qtbot, world, "Join…")
        answer_with(NameQuestion, "Mei")
        wait(qtbot, lambda: game.settings.memberships)
    finally:
        host.shut_down()
    world.window().accept()
    game.command("ranked")
    wait(qtbot, lambda: isinstance(QApplication.activeModalWidget(), Question))
    question = game.dialog(Question)
    assert "on this computer, and hosting has stopped" in question.text.text()
    question.accept()
    assert game.dialog(LeaderboardWindow).world.findChild(QPushButton, "primary").text() == "Host on this computer"


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"], ids=["the host", "a friend who typed the host's name"])
def test_members_of_a_host_without_tls_keep_their_name_and_standing(qtbot, open_game, impostor, monkeypatch, name):
    with server_thread(None, Limits(), time.time) as address, client_of(address) as http:
        mei = Caller(http, "Old Mei")
        coins = coins_for(mei.play_until())
    monkeypatch.setattr(hosting, "PORT", int(address.rpartition(":")[2]))
    elsewhere = Membership(server=impostor.address, name="Mei", token="another-token")
    old = joined(address.replace("127.0.0.1", name), mei.token)
    game = open_game(server=old["server"], memberships=(elsewhere, *old["memberships"]))
    world, host = open_world(game), hosting.shared_host()
    try:
        if name == "127.0.0.1":
            press(qtbot, world, "Host on this computer")
        else:
            host.start()
            press(qtbot, world, "Copy invitation")
            press(qtbot, world, "Server…")
            answer_with(TextQuestion, f"Here you are: “{QApplication.clipboard().text()}”.")
        wait(qtbot, lambda: own_row(world) == ["1", "Old Mei", str(coins), "1"])
        kept, moved = game.settings.memberships
        assert (kept, moved.token, moved.pin) == (elsewhere, mei.token, host.invitation().pin)
        assert (game.settings.server, impostor.heard) == (moved.pin, [])
        world.window().accept()
        assert len(play_ranked(qtbot, game).view.hand) == 13
    finally:
        host.shut_down()


def test_tab_goes_through_the_boards_from_top_to_bottom(qtbot, open_game, mei):
    game = open_game(**mei.settings)
    world = open_world(game)
    wait(qtbot, lambda: "Asking" not in words(world) and own_row(world))
    dialog, stops = world.window(), []
    dialog.activateWindow()
    wait(qtbot, dialog.isActiveWindow)
    dialog.tabs.setFocus()
    for _ in range(11):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        stops.append(dialog.focusWidget().accessibleName() or dialog.focusWidget().property("text"))
    assert stops == [
        *("All time", "This month", "Skill", "Top", "Leaderboard", "Your place"),
        *("Server…", "Change my name…", "Delete my data…", "Play ranked", "Close"),
    ]


def test_a_long_complaint_about_an_address_clips_nothing(qtbot, open_game):
    press(qtbot, open_world(open_game()), "Enter an invitation or address…")
    answer_with(TextQuestion, "a b")
    question = opened(TextQuestion)
    QApplication.processEvents()
    assert question.error.text().startswith("An address looks like")
    assert all(each.height() >= each.heightForWidth(each.width()) for each in question.findChildren(QLabel))
