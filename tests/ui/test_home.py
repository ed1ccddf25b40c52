"""The welcome and the home screen."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from gongzhu.cli import main
from gongzhu.modes.lessons.progress import LESSONS, LessonProgress
from gongzhu.profiles.database import database_file
from gongzhu.rules import PRESETS
from gongzhu.ui.dialogs.how_to_play import HowToPlay
from gongzhu.ui.home.lesson_list import LessonList
from gongzhu.ui.main_window import MainWindow
from gongzhu.ui.tour.window import TourWindow
from gongzhu.ui.wardrobe.window import Wardrobe
from tests.deals import scored_deal
from tests.driver import GameDriver, opened

ESCAPE = Qt.Key.Key_Escape


@pytest.fixture
def run_command(qtbot, monkeypatch):
    """The real command, up to its event loop."""
    monkeypatch.setattr(QApplication, "exec", lambda *_: 0)
    monkeypatch.setattr("gongzhu.widgets.faults.show_errors_in_dialogs", lambda: None)
    monkeypatch.setattr("gongzhu.cli.play.require_display", lambda: None)
    windows = []
    monkeypatch.setattr("gongzhu.widgets.languages.warn_if_unreadable", windows.append)

    def run(*words):
        assert main(["--language", "en", *words]) == 0
        qtbot.addWidget(windows[-1])
        opened(MainWindow).activateWindow()
        game = GameDriver(qtbot, windows[-1])
        game.change_settings(speed="instant", muted=True)
        return game

    return run


def test_the_first_launch_asks_for_a_name_and_teaches_and_the_next_goes_to_the_table(qtbot, run_command):
    game = run_command()
    game.wait_for_focus()
    qtbot.keyClicks(game.focused, " Hu Mei ")
    game.press(Qt.Key.Key_Return)
    assert (game.home, game.mode.lesson, game.appearance.seats[0].name) == (None, LESSONS[0], "Hu Mei")
    game.close()
    game = run_command()
    assert (game.home, game.notice, game.is_local, game.profile.name) == (None, "", True, "Hu Mei")


def test_a_name_that_will_not_do_is_explained_and_none_is_needed(run_command):
    game = run_command()
    game.home.name.setText("x" * 33)
    game.home.deal.click()
    assert "32 characters" in game.home.problem.text()
    game.home.name.clear()
    game.press(ESCAPE)
    assert (game.home, game.is_local, game.profile.name) == (None, True, "Player")
    assert game.table.hasFocus()


@pytest.mark.parametrize("words", [("--deal", "0"), ("--rules", "partners")])
def test_a_command_line_that_asks_for_a_game_gets_it(run_command, words):
    game = run_command(*words)
    assert (game.home, game.notice) == (None, "New to Gong Zhu?")


def test_the_offer_of_lessons_does_not_follow_to_another_table(run_command):
    game = run_command("--deal", "0")
    game.command("tour")
    game.dialog(TourWindow).play.click()
    assert game.notice == ""


def test_a_released_profile_is_not_asked(run_command, home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "profiles-1.sqlite3", database_file())
    assert run_command().home is None


def test_escape_goes_home_and_back_and_no_letter_reaches_the_table(open_game):
    game = open_game(7, warn_of_cost=False)
    game.play_cards(2)
    deal = game.deal
    game.press(Qt.Key.Key_O)
    game.press(ESCAPE)
    assert game.home is None, "it only put the panel away"
    game.press(ESCAPE)
    assert game.tiles["Go on with your game"].tile.progress == "Classic  ·  Trick 3 of 13"
    game.press(Qt.Key.Key_U)
    for _ in range(12):
        game.press(Qt.Key.Key_Tab)
        assert game.home.isAncestorOf(game.focused)
    game.press(ESCAPE)
    assert (game.home, game.deal, game.table.hasFocus()) == (None, deal, True)


def test_the_tiles_show_progress_and_lead_to_a_lesson_and_back(open_game):
    game = open_game(7)
    LessonProgress(game.profile).finish(LESSONS[0])
    game.command("home")
    assert all(game.action(each.tile.action) for each in game.home.buttons[1:-1])
    assert game.tiles["Player"].tile.progress == "Coins: 50  ·  Deals: 0"
    assert game.tiles["Lessons"].tile.progress == "1 of 8 finished"
    game.tiles["Lessons"].click()
    game.dialog(LessonList).focusWidget().click()
    assert (game.home, game.mode.lesson) == (None, LESSONS[1])
    game.command("home")
    game.tiles["Play a deal"].click()
    assert (game.home, game.is_local) == (None, True)


def test_the_next_unlock_follows_a_purchase(open_game):
    game = open_game(7)
    game.give_coins(1000)
    game.command("home")
    before = game.home.buttons[-1].tile
    game.home.buttons[-1].click()
    wardrobe = game.dialog(Wardrobe)
    assert (before.title, before.share) == ("Next card design: Bauhaus", 1)
    wardrobe.unlock.click()
    wardrobe.accept()
    assert game.home.buttons[-1].tile.title != before.title


@pytest.mark.parametrize(
    ("preset", "told", "untold"),
    [
        ("classic", ["holds ♠7", "a single deal", "no exposing"], ["sits out"]),
        ("mainland", ["sits out", "first trick of its suit", "anyone at −1000"], ["no exposing"]),
        ("partners", ["is 4 deals", "your partner"], ["sits out"]),
    ],
)
def test_how_to_play_tells_the_rules_in_force(open_game, preset, told, untold):
    game = open_game(rules=PRESETS[preset])
    game.command("help")
    text = " ".join(each.text() for each in game.dialog(HowToPlay).findChildren(QLabel))
    game.dialog(HowToPlay).reject()
    assert [phrase for phrase in (*told, *untold) if phrase in text] == told


def test_a_deal_that_ends_beneath_the_home_screen_leaves_it_the_keys(open_game):
    game = open_game(7, auto_play=True)
    game.mode.practise(scored_deal("classic", lambda board: True).rewound(48))
    game.command("home")
    game.wait(lambda: game.result)
    assert game.home.isAncestorOf(game.focused)
    game.press(ESCAPE)
    game.press(Qt.Key.Key_Return)
    assert game.result is None
