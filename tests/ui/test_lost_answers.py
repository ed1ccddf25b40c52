"""The server has acted, but the connection ends before its answer, and the person tries again."""

import time

import pytest
from PySide6.QtWidgets import QApplication

from gongzhu.profiles.settings import Membership
from gongzhu.server import tokens
from gongzhu.server.database import open_database
from gongzhu.server.limits import Limits
from gongzhu.server.models import PlayerRow, RoomRow
from gongzhu.ui.online.naming import NameQuestion
from tests.server.relay import relay_to
from tests.server.servers import Caller, client_of, server_thread
from tests.ui.friends import Friend

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def relay():
    with server_thread(None, Limits(), time.time) as address, relay_to(address) as relay:
        yield relay


def times_sent(relay, request):
    return b"".join(relay.heard).count(request)


def press_until_seated(friend, button):
    friend.wait(lambda: friend.room or button.click())
    friend.wait(lambda: friend.stage == "lobby")


def test_a_sign_up_makes_one_player_whose_token_the_game_has(open_game, relay):
    relay.loses_answer_to = request = b"POST /v1/players "
    game = open_game(server=relay.address)
    game.command("ranked")
    question = game.dialog(NameQuestion)
    game.wait(lambda: game.settings.memberships or question.accept())
    game.wait(lambda: not game.is_local)
    with open_database(None) as db, db.connection_context():
        stored = [player.token_hash for player in PlayerRow.select().execute(db)]
    assert (times_sent(relay, request), stored) == (2, [tokens.hash_of(game.settings.memberships[0].token)])


def test_a_sign_up_that_is_given_up_and_begun_again_leaves_nobody_behind(open_game, relay):
    relay.loses_answer_to = b"POST /v1/players "
    game = open_game(server=relay.address)
    game.command("ranked")
    (question := game.dialog(NameQuestion)).accept()
    game.wait(lambda: not question.field.isReadOnly())
    question.reject()
    game.command("ranked")
    (question := game.dialog(NameQuestion)).field.setText("Bo")
    question.accept()
    game.wait(lambda: game.settings.memberships)
    with open_database(None) as db, db.connection_context():
        assert [player.name for player in PlayerRow.select().execute(db)] == ["Bo"]


def test_one_room_is_opened_and_a_guest_gets_one_seat(qtbot, relay):
    with client_of(relay.address) as http:
        member = Membership(server=relay.address, name="Mei", token=Caller(http).token)
    host, guest = Friend(qtbot, "Mei", server=relay.address, memberships=(member,)), Friend(qtbot, "Bo")
    relay.loses_answer_to = opening = b"POST /v1/rooms "
    press_until_seated(host, host.open_dialog().open_there)
    host.lobby.invitation.copy.click()
    relay.loses_answer_to = seating = b"/seats HTTP"
    dialog = guest.open_dialog()
    dialog.invitation.setText(QApplication.clipboard().text())
    press_until_seated(guest, dialog.join)
    assert (times_sent(relay, opening), times_sent(relay, seating)) == (2, 2)
    assert [seat.kind for seat in guest.room.state.seats] == ["person", "person", "free", "free"]
    with open_database(None) as db, db.connection_context():
        assert RoomRow.select().count(db) == 1
    host.close()
    guest.close()
