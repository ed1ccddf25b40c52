from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from gongzhu.bots import make_player
from gongzhu.bots.daily import daily_deal
from gongzhu.modes import daily
from gongzhu.profiles.daily import Attempt, DailyLog
from gongzhu.rules import Deal
from gongzhu.ui.daily import pages
from gongzhu.ui.daily.window import DailyWindow
from gongzhu.ui.dialogs.replay import ReplayWindow
from gongzhu.widgets.questions import Question
from tests.driver import opened

DAY = date(2027, 3, 10)


class Clock:
    time = datetime(2027, 3, 10, 23, 58, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(daily, "now", lambda: clock.time)
    return clock


def begin(game):
    game.command("daily")
    opened(DailyWindow).page.main_button.click()
    game.wait_for_turn()
    return game


def finish_unseen(game, day):
    deal = daily_deal(day)
    while not deal.board.is_over:
        deal = deal.play(deal.legal[0])
    return DailyLog(game.profile).keep(day, deal)[0]


def test_the_deal_has_no_help_and_the_same_opponents_whatever_the_settings(open_game):
    game = open_game(7)
    game.active.replace_settings(game.settings.with_seat(1, game.settings.seats[1].but(level="easy")))
    begin(game).play_cards(3)
    assert not [name for name in ("undo", "hint", "again", "next") if game.action(name).isEnabled()]
    deal = daily_deal(DAY)
    for card in game.board.plays:
        assert deal.board.turn == 0 or card == make_player("normal").play(deal.view(deal.board.turn))
        deal = deal.play(card)


def test_each_card_is_stored_as_it_is_played_and_a_second_copy_shares_the_try(open_game):
    first = begin(open_game(7))
    while len(first.view.legal) == 1:
        first.play_cards(1)
    second = begin(open_game(7))
    one, other, *_ = first.view.legal
    first.click_card(one)
    assert one in DailyLog(second.profile).entry(DAY).own.deal(DAY).board.plays
    first.wait_for_turn()
    second.click_card(other)
    second.wait_for_turn()
    assert (second.view, "another window" in second.notice) == (first.view, True)


def test_a_deal_that_runs_past_midnight_counts_for_its_own_day_and_expert_plays_it_once(open_game, clock, monkeypatch):
    game = begin(open_game(7))
    finish_unseen(game, DAY - timedelta(1))
    game.play_cards(2)
    clock.time += timedelta(minutes=5)
    game.play_cards()
    score = game.board.totals[0]
    assert (game.history.page()[0].score, game.history.statistics().deals) == (score, 2)
    game.press_main_button()
    window = opened(DailyWindow)
    assert (window.streak.text(), window.page.progress.isVisible()) == ("2", True)
    game.wait(lambda: DailyLog(game.profile).entry(DAY).expert)
    window.page.main_button.click()
    assert QApplication.clipboard().text() == window.page.line.text()
    assert window.page.line.text().startswith("Gong Zhu 拱豬 daily 2027-03-10 · ")

    monkeypatch.delattr(pages, "played_by_expert")
    window.calendar.days[DAY + timedelta(1)].click()
    assert window.page.main_button.text() == "Play the deal"
    window.calendar.days[DAY].click()
    window.page.replay_buttons[1].click()
    replayed = opened(ReplayWindow).game.deal
    assert (replayed.hands, Attempt.of(replayed)) == (daily_deal(DAY).hands, DailyLog(game.profile).entry(DAY).expert)
    assert opened(ReplayWindow).view.table_scene.appearance.seats[0].name == "Expert"
    assert not opened(ReplayWindow).review.isVisible()
    opened(ReplayWindow).accept()
    window.accept()


def test_an_old_deal_can_be_finished_but_not_begun(open_game, clock):
    game = begin(open_game(7))
    game.play_cards(1)
    left_at = game.view
    game.command("leave")
    clock.time += timedelta(days=3)
    game.command("daily")
    window = opened(DailyWindow)
    assert [day.day for day, cell in window.calendar.days.items() if cell.isEnabled()] == [10, 13]
    clock.time += timedelta(days=1)
    window.page.main_button.click()
    assert (game.is_local, "has passed" in opened(Question).text.text()) == (True, True)
    opened(Question).accept()
    window = opened(DailyWindow)
    window.calendar.days[DAY].click()
    window.page.main_button.click()
    assert game.view == left_at


def test_an_open_window_moves_on_to_the_new_day(open_game, clock):
    open_game(7).command("daily")
    window = opened(DailyWindow)
    clock.time += timedelta(minutes=5)
    window.follow_clock()
    assert [day.day for day, cell in window.calendar.days.items() if cell.isChecked()] == [11]
    window.accept()


def test_the_line_to_share_tells_nothing_of_the_cards_or_of_experts_score():
    own = Attempt(plays=" ".join(map(str, Deal.numbered(1).hands[0])), score=-40, place=2)
    start = "Gong Zhu 拱豬 daily 2027-03-10 · 2nd (−40)"
    assert pages.share_line(DAY, own, Attempt(score=-73, place=3), 4) == f"{start} · beat Expert · 4 days in a row"
    assert pages.share_line(DAY, own, Attempt(score=100, place=1), 1) == start
