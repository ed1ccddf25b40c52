from datetime import date

from PySide6.QtCore import Qt

from gongzhu.bots.daily import daily_deal
from gongzhu.bots.goal_search import GoalSearch
from gongzhu.bots.puzzles import puzzles
from gongzhu.modes.puzzles.mode import PuzzleSession
from gongzhu.profiles.daily import DailyLog
from gongzhu.profiles.puzzles import mark_solved, solved_ids
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.rules import Card
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.ui.dialogs.puzzle_list import PuzzleList
from tests.driver import assert_follows_state, opened

ACE_FIRST = next(each for each in puzzles() if each.title == "Ace First")


def play_out(game, choose):
    while True:
        game.wait(lambda: game.is_idle and (game.request or game.message.tone != "plain"))
        if not game.request:
            return
        game.click_card(choose())


def solve(game):
    puzzle = game.mode.puzzle
    search = GoalSearch(puzzle.deal, puzzle.goal)
    play_out(game, lambda: search.winning_cards(puzzle.deal.rewound(0).play_all(game.board.plays))[0])


def test_a_puzzle_is_chosen_solved_and_paid_for_once(open_game):
    game, first = open_game(7), puzzles()[0]
    game.command("puzzles")
    opened(PuzzleList).tiles[0].click()
    game.wait_for_turn()
    assert_follows_state(game.table)
    assert (first.title in game.caption, first.task in game.message.text) == (True, True)
    solve(game)
    assert (game.message.title, game.message.text, game.result) == ("Solved! +5 coins", first.why, None)
    game.command("again")
    solve(game)
    assert (game.message.title, game.balance, game.history.page()) == ("Solved!", 5, [])
    game.answer("Next puzzle")
    assert game.view == puzzles()[1].deal.view(0)
    game.answer("All puzzles")
    listing = opened(PuzzleList)
    assert [tile.accessibleName().endswith("Solved") for tile in listing.tiles[:2]] == [True, False]
    assert listing.summary.text() == "1 of 40 solved"
    listing.accept()


def test_a_wrong_card_is_allowed_to_fail_and_then_there_is_another_try_with_a_hint(open_game):
    game = open_game(7)
    game.switch_to(PuzzleSession(ACE_FIRST))
    game.wait_for_turn()
    assert not game.action("hint").isEnabled()
    game.click_card(ACE_FIRST.obvious)
    game.wait_for_turn()
    assert game.message.tone == "plain"
    play_out(game, lambda: game.view.legal[0])
    game.wait(lambda: game.message.text == "You took the Pig. Starting with ♠3 does not work.")
    assert (game.balance, solved_ids(game.profile)) == (0, set())
    game.answer("Try again")
    game.wait_for_turn()
    game.command("hint")
    game.wait(lambda: game.snapshot.hint == Card.parse("SA"))
    game.qtbot.keyClick(game.table, Qt.Key.Key_Return)
    game.wait_for_turn()
    game.click_card(Card.parse("SQ"))
    game.wait(lambda: game.message.text == "You took the Pig. You began well, but ♠Q let it slip.")


def test_a_reopened_window_goes_on_with_the_same_puzzle_at_the_same_card(open_game):
    game = open_game(7)
    game.switch_to(session := PuzzleSession(puzzles()[0]))
    solve(game)
    game.answer("Next puzzle")
    game.wait_for_turn()
    game.click_card(puzzles()[1].answer)
    game.wait_for_turn()
    left_at = game.view
    game.close()
    game = open_game(7)
    game.switch_to(session)
    assert game.view == left_at


def test_solved_puzzles_and_daily_deals_go_with_an_export(store, profile, tmp_path):
    day = date(2027, 3, 10)
    begun = daily_deal(day).play(daily_deal(day).legal[0])
    DailyLog(profile).keep(day, begun)
    mark_solved(profile, ACE_FIRST)
    export_profile(profile, Catalogue(), tmp_path / "me.gzprofile")
    copy = import_profile(store, Catalogue(), tmp_path / "me.gzprofile")
    assert (solved_ids(copy), mark_solved(copy, ACE_FIRST)) == ({ACE_FIRST.id}, 0)
    assert DailyLog(copy).keep(day, daily_deal(day)) == (begun, None)
