"""Plays as a screen reader does: by what QAccessible says, and with the actions that it offers."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from gongzhu.rules import DECK, PRESETS
from gongzhu.table.narration import spoken
from tests.driver import wait

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description
CARD = re.compile(r"\w+ of (?:spades|hearts|diamonds|clubs)")


class Reader:
    def __init__(self):
        self.heard = []
        self.focused = []

    def notice(self, event):
        if event.type() == QAccessible.Event.Announcement:
            self.heard.append(event.message())
        elif event.type() == QAccessible.Event.Focus:
            self.focused.append(event.accessibleInterface().text(NAME))


@pytest.fixture
def reader(monkeypatch):
    """PySide6 has no way to listen to Qt's accessibility events, so they are caught as they are sent."""
    reader = Reader()
    monkeypatch.setattr(QAccessible, "updateAccessibility", reader.notice)
    return reader


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def everything(window):
    found = [QAccessible.queryAccessibleInterface(window).child(1)]  # all but the menu bar
    for node in found:
        found += [child for child in children(node) if not child.state().invisible]
    return found


def find(window, name):
    return next((node for node in everything(window) if node.text(NAME).startswith(name)), None)


def press(node):
    node.actionInterface().doAction("Press")


def words(cards):
    return {CARD.match(spoken(card))[0] for card in cards}


def test_a_whole_deal_can_be_played_and_gives_no_card_away(qtbot, open_game, reader):
    game = open_game(7, welcomed=True)
    window = game.window
    hand, trick = find(window, "Your hand"), find(window, "The trick")
    while True:
        game.wait_for_turn()
        view = game.view
        said = [*reader.heard, *(node.text(kind) for node in everything(window) for kind in (NAME, DESCRIPTION))]
        assert not set(CARD.findall(" ".join(said))) & words(view.unseen)
        if not hand.childCount():
            break
        assert re.search("Your (turn|lead)", reader.heard[-1])
        assert [words([card]) for card in view.board.trick.cards] == [
            set(CARD.findall(node.text(NAME))) for node in children(trick)
        ]
        playable = [card for card in children(hand) if not card.state().disabled]
        assert {CARD.match(card.text(NAME))[0] for card in playable} == words(view.legal)
        press(playable[0])

    board, story = view.board, " ".join(reader.heard)
    assert re.findall(rf"plays? ({CARD.pattern})", story) == [words([card]).pop() for card in board.plays]
    assert len(re.findall("takes? the trick", story)) == 13
    [result] = [line for line in reader.heard if line.startswith("The deal is over")]
    assert [int(score.replace("−", "-")) for score in re.findall(r"score (\S?\d+)", result)] == list(board.totals)
    for seat, occupant in enumerate(game.appearance.seats):
        described = find(window, f"{occupant.name}, score").text(DESCRIPTION)
        assert set(CARD.findall(described)) == words(board.scores[seat].cards)

    press(find(window, "Next deal"))
    wait(qtbot, lambda: hand.childCount() == 13)


def test_the_keyboard_moves_a_focus_that_a_screen_reader_follows(qtbot, open_game, reader):
    game = open_game(8)
    window = game.window
    game.wait_for_turn()
    cards, table = children(find(window, "Your hand")), find(window, "Card table")
    for _ in cards:
        qtbot.keyClick(game.table, Qt.Key.Key_Right)
    assert reader.focused[-1] == table.focusChild().text(NAME) == cards[-1].text(NAME)
    assert [card.state().focused for card in cards] == [False] * 12 + [True]
    assert cards[-1].parent().parent() is table
    centre = cards[-1].rect().center()
    assert table.childAt(centre.x(), centre.y()).childAt(centre.x(), centre.y()) is cards[-1]

    barred = next(card for card in cards if card.state().disabled)
    assert barred.text(NAME).endswith("cannot be played")
    press(barred)
    assert reader.heard[-1].startswith("Follow suit")

    game.table.point_out(game.view.legal[0], "It ducks.")
    assert reader.focused[-1].endswith("suggested")
    assert reader.heard[-1] == "It ducks."

    qtbot.keyClick(game.table, Qt.Key.Key_Tab)
    assert game.snapshot.focus is None
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Backtab)
    assert table.focusChild() in cards


def test_cards_can_be_exposed(qtbot, open_game, reader):
    game = open_game(7, rules=PRESETS["mainland"])
    window = game.window
    game.wait_for_turn()
    card = next(card for card in children(find(window, "Your hand")) if card.state().checkable)
    name = card.text(NAME)
    press(card)
    assert card.state().checked
    assert reader.heard[-1].startswith(f"Picked {name}.")
    press(find(window, "Expose"))
    wait(qtbot, lambda: f"You expose {name}." in " ".join(reader.heard))
    assert card.text(NAME).endswith("exposed")


def test_no_two_cards_sound_alike():
    assert len(words(DECK)) == 52
