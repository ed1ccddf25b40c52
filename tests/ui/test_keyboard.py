"""Tab and Enter outside the hand."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gongzhu.rules import MAINLAND
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.widgets.questions import Question
from tests.driver import opened, wait

TAB, ENTER = Qt.Key.Key_Tab, Qt.Key.Key_Return


def type_into(qtbot, window, *keys):
    window.activateWindow()
    wait(qtbot, lambda: QApplication.activeWindow() is window)
    for key in keys:
        qtbot.keyClick(window.focusWidget(), key)


def test_enter_on_cancel_cancels(qtbot, open_game):
    game = open_game()
    game.play_cards(1)
    deal = game.deal
    game.command("new")
    type_into(qtbot, opened(Question), TAB, ENTER)
    assert game.deal == deal
    game.command("new")
    type_into(qtbot, opened(Question), ENTER)
    assert game.deal.hands != deal.hands


def test_tab_reaches_another_preset_and_enter_picks_it_and_then_uses_it(qtbot, open_game):
    game = open_game()
    game.command("rules")
    dialog = opened(RulesDialog)
    type_into(qtbot, dialog, TAB, ENTER)
    assert [name for name, each in dialog.presets.items() if each.isChecked()] == ["mainland"]
    type_into(qtbot, dialog, ENTER)
    assert game.settings.rules == MAINLAND


def test_the_focus_stays_on_the_result(qtbot, open_game):
    game = open_game(7)
    game.play_cards()
    buttons, visited = game.result.buttons, []
    for key in (TAB, *[Qt.Key.Key_Up] * 5):
        type_into(qtbot, game.window, key)
        visited.append(buttons.index(game.focused))
    assert visited == [0, 3, 2, 1, 0, 3]
