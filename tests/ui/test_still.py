"""The picture that the window opens with."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from gongzhu.base import paths
from gongzhu.ui.launch import open_game
from gongzhu.ui.main_window import MainWindow
from gongzhu.ui.still import last_still, show_still, take_still
from tests.windows import click_through, wait, wait_for_turn


def on_screen(window):
    return window.screen().grabWindow(window.winId()).toImage()


@pytest.fixture
def left(qtbot, launch):
    """The still that a closed game has left behind."""
    window = launch(7)
    window.resize(800, 640)
    wait(qtbot, lambda: window.view.table.is_drawn)
    window.close()
    wait(qtbot, lambda: last_still(paths.cache_dir()))
    return last_still(paths.cache_dir())


def test_the_next_start_shows_it_and_then_plays_in_the_same_window(qtbot, left):
    qtbot.addWidget(window := MainWindow())
    show_still(window)
    assert window.isVisible()
    assert window.height() == 640
    assert on_screen(window).pixel(400, 300) == left.picture.pixel(400, 300)
    assert open_game(window=window) is window
    click_through(qtbot, window, plays=1)
    card = window.view.table.item_of(min(window.play.game.view.hand)).pose
    spot = window.view.mapTo(window, QPoint(round(card.x), round(card.y)))
    wait(qtbot, lambda: on_screen(window).pixel(spot) != left.picture.pixel(spot))
    assert len(window.play.game.view.hand) == 12


def test_it_fills_the_window_even_when_told_an_earlier_size(qtbot, left):
    qtbot.addWidget(window := MainWindow())
    show_still(window)
    QApplication.sendEvent(window, QResizeEvent(QSize(400, 300), QSize()))
    assert window.grab().toImage().pixel(600, 500) == left.picture.pixel(600, 500)


def test_it_gives_away_no_card_and_no_score(qtbot, launch):
    window = launch(7)
    wait_for_turn(qtbot, window)
    wait(qtbot, lambda: window.view.table.is_drawn)
    before = take_still(window)
    click_through(qtbot, window, plays=9)
    assert any(window.play.game.view.board.totals)
    assert take_still(window) == before


@pytest.mark.parametrize("pattern", ["images/*", "window.txt"])
def test_a_damaged_one_is_passed_over(qtbot, left, pattern):
    for file in paths.cache_dir().glob(pattern):
        file.write_bytes(b"\xff" * 40)
    qtbot.addWidget(window := MainWindow())
    show_still(window)
    assert not window.isVisible()


def test_showing_it_needs_none_of_the_slow_libraries():
    program = "import sys, gongzhu.cli.play, gongzhu.qt.application, gongzhu.ui.still; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "PySide6.QtWidgets" in loaded
    assert not {"pydantic", "pydantic_core", "peewee", "numpy", "PIL"} & set(loaded)
