from functools import partial

import pytest
from PySide6.QtCore import Qt

from gongzhu.modes.tour.mode import TourMode
from gongzhu.modes.tour.progress import TableTry, TableWon, TourProgress
from gongzhu.modes.tour.tables import TABLES
from gongzhu.profiles.match_state import MatchState
from gongzhu.rules import PIG, SHEEP, Match
from gongzhu.ui.tour.prize import PrizeDialog
from gongzhu.ui.tour.window import TourWindow
from gongzhu.widgets.questions import Question
from tests.deals import random_deal


@pytest.fixture
def last_trick(profile):
    """Stores a try that has one trick left, of a deal that ends as wanted."""

    def store(table, wanted):
        deal = next(deal for number in range(99) if wanted((deal := random_deal(number, table.rules)).board))
        state = MatchState(Match(table.rules), deal.rewound(48), None, ("easy",) * 3, exposing_done=True)
        profile.progress.put(table.id, TableTry(state=state.to_json()))

    return store


def open_tour(game):
    game.command("tour")
    return game.dialog(TourWindow)


def test_the_first_table_has_its_own_players_background_and_goal_and_no_help(open_game):
    game = open_game()
    tour = open_tour(game)
    game.qtbot.keyClick(tour, Qt.Key.Key_Right)
    assert (tour.table, tour.play.isEnabled(), tour.note.text()) == (TABLES[1], False, "Win table 1 to open this one.")
    game.qtbot.keyClick(tour, Qt.Key.Key_Left)
    tour.play.click()
    game.play_cards(1)
    assert [seat.name for seat in game.appearance.seats[1:]] == ["Old Plough", "Biscuit", "Sleepy Bao"]
    assert (game.background.id, game.mix.background) == ("meadow", "green-felt")
    assert "Goal: Keep clear of the Pig" in game.caption
    assert [name for name in ("undo", "hint", "again", "next") if game.action(name).isEnabled()] == []


def test_a_try_is_stored_at_every_card_and_goes_on_in_the_next_launch(open_game):
    game = open_game()
    open_tour(game).play.click()
    game.play_cards(2)
    view = game.view
    stored = TourProgress(game.profile, game.catalogue).saved(TABLES[0])
    assert MatchState.from_json(stored).deal.view(0) == view
    game.close()
    again = open_game()
    tour = open_tour(again)
    assert tour.play.text() == "Continue"
    tour.play.click()
    assert again.view == view
    open_tour(again).restart.click()
    again.dialog(Question).accept()
    assert (len(again.view.hand), again.history.statistics().abandoned) == (13, 1)


def test_the_next_launch_offers_a_waiting_try_once(open_game):
    game = open_game()
    open_tour(game).play.click()
    game.play_cards(1)
    view = game.view
    game.close()
    again = open_game()
    assert again.notice == "Your table on the tour is waiting for you."
    again.take_offer()
    assert (again.view, again.notice) == (view, "")
    again.close()
    ignoring = open_game()
    assert ignoring.notice
    ignoring.close()
    assert open_game().notice == ""


def test_meeting_the_goal_gives_the_prize_and_opens_the_next_table(last_trick, open_game):
    last_trick(TABLES[0], lambda board: PIG not in board.piles[0])
    game = open_game()
    open_tour(game).play.click()
    game.play_cards(1)
    assert (game.result_title, game.result.buttons[-1].text()) == ("Goal met!", "Collect your prize")
    game.press_main_button()
    game.dialog(PrizeDialog).accept()
    tour = game.dialog(TourWindow)
    assert (game.mix.suits, tour.table, tour.play.isEnabled()) == ("botanical", TABLES[1], True)
    assert game.profile.progress.all(TableWon) == {"meadow": TableWon(prize="suits/botanical", is_presented=True)}
    tour.reject()


def test_missing_the_goal_offers_another_try_with_new_cards(last_trick, open_game):
    last_trick(TABLES[0], lambda board: PIG in board.piles[0])
    game = open_game()
    open_tour(game).play.click()
    game.play_cards(1)
    played = set(game.board.played_by(0))
    assert (game.result_title, game.profile.progress.all(TableWon)) == ("Not this time", {})
    game.press_main_button()
    assert (len(game.view.hand), game.view.hand == played) == (13, False)


def test_an_undecided_goal_carries_over_to_the_next_deal_even_from_another_launch(last_trick, open_game):
    last_trick(TABLES[7], lambda board: SHEEP in board.piles[0])
    game = open_game()
    game.switch_to(partial(TourMode, TABLES[7]))
    game.play_cards(1)
    assert game.result.buttons[-1].text() == "Next deal"
    game.close()
    again = open_game()
    again.switch_to(partial(TourMode, TABLES[7]))
    assert again.caption.endswith("Deal 2 of 4  ·  Done: 1 of 2")


def test_a_try_that_cannot_be_read_is_named_and_left_alone(profile, open_game):
    profile.progress.put("meadow", TableTry(state="{"))
    game = open_game()
    open_tour(game).play.click()
    assert (game.is_local, profile.progress.all(TableTry)["meadow"].state) == (True, "{")
    assert "cannot be read" in game.dialog(Question).text.text()
    game.dialog(Question).reject()


def test_a_table_won_while_nothing_could_be_saved_is_stored_once_it_can_be(last_trick, open_game):
    last_trick(TABLES[0], lambda board: PIG not in board.piles[0])
    game = open_game(welcomed=True)
    open_tour(game).play.click()
    game.wait_for_turn()
    with game.profile.database.reading() as db:
        db.pragma("query_only", 1)
    game.play_cards(1)
    assert ("Could not save" in game.notice, game.profile.progress.all(TableWon)) == (True, {})
    db.pragma("query_only", 0)
    game.press_main_button()
    game.dialog(PrizeDialog).reject()
    game.dialog(TourWindow).reject()
    assert game.history.statistics().deals == 1
