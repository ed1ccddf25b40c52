"""A whole match between two windows, a phone and a computer player, against a server in a process of its own."""

import pytest

from gongzhu.qt.style import signed
from gongzhu.rules import PRESETS
from tests.driver import assert_follows_state
from tests.phones import Phone, chromium
from tests.server.servers import ServerProcess, client_of
from tests.ui.friends import Friend, deals_paid, finish_deal, member_of, play_until, start

pytestmark = pytest.mark.usefixtures("quick_retries")
MARKUP = "<b>Bo</b> & 豬"


@pytest.fixture
def phone():
    with chromium() as browser:
        yield Phone(browser)


def go_on(mei, bo, phone):
    mei.press_main_button()
    bo.wait(lambda: bo.result and "Ready: Mei" in bo.result.summary)
    bo.press_main_button()
    phone.tap("Next deal")
    mei.wait(lambda: not (mei.result or bo.result or phone.result))


def test_two_windows_and_a_phone_finish_a_match_through_a_killed_server_and_a_dropped_player(qtbot, phone):
    server = ServerProcess()
    try:
        mei, bo = member_of(qtbot, server.address, rules=PRESETS["mainland"]), Friend(qtbot, MARKUP)
        bo.join(f"Come and play! {mei.open_room()} See you.")
        mei.wait(lambda: mei.lobby_seats[1].name == MARKUP)
        mei.pick(mei.lobby.length, "4 deals")
        mei.change_seat(3, f"Move {MARKUP.replace('&', '&&')} here")
        mei.wait(lambda: mei.lobby_seats[3].name == MARKUP)
        phone.page.goto(mei.phone_link)
        phone.sit_down("阿嬤")
        mei.wait(lambda: mei.lobby_seats[1].name == "阿嬤")
        mei.change_seat(2, "Computer: Easy")
        bo.wait(lambda: bo.room_state.seats[2].kind == "computer")
        assert (bo.lobby.length.currentText(), bo.lobby.length.isEnabled()) == ("4 deals", False)
        start(mei, bo)
        assert (mei.names[3], bo.names[1]) == (MARKUP, "Mei")
        assert not any(mei.action(name).isEnabled() for name in ("undo", "hint", "again"))

        play_until([mei, bo, phone], lambda: len(mei.board.plays) > 12 and mei.is_asked)
        server.kill()
        mei.answer_request()
        mei.wait(lambda: mei.prompt == bo.prompt == "Connection lost. Trying again…")
        phone.sees("Connection lost. Trying again…")
        server.start()
        finish_deal(mei, bo, phone)
        go_on(mei, bo, phone)
        finish_deal(mei, bo, phone)
        go_on(mei, bo, phone)

        play_until([mei, bo, phone], lambda: len(bo.board.plays) > 20 and bo.is_asked)
        hand = bo.view.hand
        bo.close()
        bo = Friend(qtbot, MARKUP)
        bo.take_offer()
        bo.wait(lambda: bo.is_asked)
        assert (bo.view.hand, len(bo.match.boards)) == (hand, 2)
        assert_follows_state(bo.table)
        play_until([mei, bo, phone], lambda: phone.is_asked)
        hand = phone.cards()
        phone.page.reload()
        bo.wait(lambda: phone.is_asked)
        assert phone.cards() == hand
        finish_deal(mei, bo, phone)
        go_on(mei, bo, phone)
        finish_deal(mei, bo, phone)

        totals = mei.room_state.totals
        assert "Final standings" in mei.result.summary.replace("\xa0", " ")
        assert (mei.match.totals, bo.match.totals) == (totals, (totals[3], *totals[:3]))
        assert (mei.match_totals, bo.match_totals) == (mei.match.totals, bo.match.totals)
        assert "Final standings" in phone.result
        standings = dict(zip(phone.texts(".results .name"), phone.texts(".results .points"), strict=True))
        assert standings == dict(zip(mei.names, map(signed, totals), strict=True))
        assert deals_paid(mei) == deals_paid(bo) == (4, 4)
        assert sum(deal.score for deal in bo.history.page()) == totals[3]
        assert bo.history.statistics().deals == 4
        assert bo.history.page()[0].deal.board == bo.board
        with client_of(server.address) as http:
            assert http.get("/v1/leaderboard").json()["rows"] == []

        for each in (mei, bo):
            each.result_button("Rematch").click()
        phone.tap("Rematch")
        bo.wait(lambda: bo.request == "expose" and phone.is_asked)
        assert (bo.match.boards, len(phone.cards()), phone.faults) == ((), 13, [])
    finally:
        server.kill()
