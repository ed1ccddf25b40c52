"""Tab and Enter outside the hand."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gongzhu.rules import MAINLAND
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.widgets.questions import Question
from tests.windows import click_through, opened, trigger, wait

TAB, ENTER = Qt.Key.Key_Tab, Qt.Key.Key_Return


def type_into(qtbot, window, *keys):
    window.activateWindow()
    wait(qtbot, lambda: QApplication.activeWindow() is window)
    for key in keys:
        qtbot.keyClick(window.focusWidget(), key)


def test_enter_on_cancel_cancels(qtbot, launch):
    window = launch()
    click_through(qtbot, window, 1)
    deal = window.play.game.deal
    trigger(window, "new")
    type_into(qtbot, opened(Question), TAB, ENTER)
    assert window.play.game.deal == deal
    trigger(window, "new")
    type_into(qtbot, opened(Question), ENTER)
    assert window.play.game.deal.hands != deal.hands


def test_tab_reaches_another_preset_and_enter_picks_it_and_then_uses_it(qtbot, launch):
    window = launch()
    trigger(window, "rules")
    dialog = opened(RulesDialog)
    type_into(qtbot, dialog, TAB, ENTER)
    assert [name for name, each in dialog.presets.items() if each.isChecked()] == ["mainland"]
    type_into(qtbot, dialog, ENTER)
    assert window.active.settings.rules == MAINLAND


def test_the_focus_stays_on_the_result(qtbot, launch):
    window = launch(7)
    click_through(qtbot, window)
    buttons, visited = window.ending.sheet.buttons, []
    for key in (TAB, *[Qt.Key.Key_Up] * 5):
        type_into(qtbot, window, key)
        visited.append(buttons.index(window.focusWidget()))
    assert visited == [0, 3, 2, 1, 0, 3]
