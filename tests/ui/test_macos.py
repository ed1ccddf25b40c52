"""What Qt's and Apple's documents say that macOS does with dialogs and menus, as far as any system can show it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QPushButton

from gongzhu.widgets import controls
from gongzhu_studio.window import StudioWindow

DIALOGS = [
    *("help", "about", "numbered", "rules", "scores", "wardrobe", "profiles", "statistics", "seat-1"),
    *("tour", "daily", "puzzles", "lessons", "leaderboard"),
]
MOVED_BY_ITS_TEXT = re.compile("about|config|preference|options|setting|setup|quit|exit", re.IGNORECASE)
SYSTEM_KEYS = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`", "Ctrl+Shift+Q", "Ctrl+Alt+D"}


def test_every_dialog_has_a_title_bar_or_a_button_that_closes_it_and_closes_on_command_w(qtbot, open_game, monkeypatch):
    monkeypatch.setattr(controls, "_HAS_SHEETS", True)
    game, sheets = open_game(welcomed=True), []
    for name in DIALOGS:
        game.command(name)
        game.wait(QApplication.activeModalWidget)
        dialog = QApplication.activeModalWidget()
        if dialog.windowModality() == Qt.WindowModality.WindowModal:
            sheets.append(name)
            assert {"OK", "Cancel"} & {each.text() for each in dialog.findChildren(QPushButton)}, name
        qtbot.keyClick(dialog, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
        assert QApplication.activeModalWidget() is None, name
    assert sheets == ["about", "numbered"]


@pytest.fixture(params=["game", "studio"])
def window(request, qtbot, open_game):
    if request.param == "game":
        return open_game().window
    qtbot.addWidget(studio := StudioWindow())
    return studio


def test_only_quit_and_about_move_to_the_applications_menu_and_no_key_is_the_systems(window):
    actions = [each for each in window.findChildren(QAction) if each.text()]
    for action in actions:
        is_guessed = action.menuRole() == QAction.MenuRole.TextHeuristicRole
        assert not (is_guessed and MOVED_BY_ITS_TEXT.match(action.iconText())), action.text()
        assert not SYSTEM_KEYS & {keys.toString() for keys in action.shortcuts()}, action.text()
    [leave] = [each for each in actions if each.menuRole() == QAction.MenuRole.QuitRole]
    assert leave.shortcut().toString() == "Ctrl+Q"
