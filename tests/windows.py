"""Drives the real window."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QApplication

from gongzhu.animation.card_item import CardItem
from gongzhu.rules import DECK
from gongzhu.table.arrangement import Zone
from gongzhu.ui.wardrobe.window import Wardrobe

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 30_000


def wait(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


def wait_for_turn(qtbot, window):
    """Until the person is asked something, or the result shows."""
    wait(
        qtbot,
        lambda: window.table.director.is_idle and (window.table.director.game.request or window.deal_result.sheet),
    )


def spot_of(view, card):
    """A point on the card's index, which the next card in the fan leaves uncovered."""
    pose = view.table_scene.item_of(card).pose
    return (
        QPointF(pose.x, pose.y) + QTransform().rotate(pose.rotation).map(QPointF(-0.38, -0.4) * pose.width)
    ).toPoint()


def click_card(qtbot, window, card):
    qtbot.mouseClick(window.table.viewport(), LEFT, pos=spot_of(window.table, card))


def click_through(qtbot, window, plays=13):
    for _ in range(plays):
        wait_for_turn(qtbot, window)
        if window.deal_result.sheet:
            return
        click_card(qtbot, window, window.table.director.game.view.legal[0])
    wait_for_turn(qtbot, window)


def trigger(window, name):
    window.menus[name].trigger()


def opened(kind):
    """The one dialog of this kind that is showing."""
    [dialog] = [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]
    return dialog


def open_wardrobe(qtbot, window, category):
    trigger(window, "wardrobe")
    wait(qtbot, QApplication.activeModalWidget)
    wardrobe = opened(Wardrobe)
    wardrobe.open_category(category)
    return wardrobe


def assert_follows_state(view):
    """Every card is on the table once, bound for the zone that the game gives it, and no hidden one has a face."""
    table, game = view.table_scene, view.director.game
    board, hand = game.view.board, game.view.hand
    assert table.snapshot.view == game.view
    assert len(table.placements) == 52
    assert {item for item in table.items() if isinstance(item, CardItem)} == set(table.cards.values())
    zones = {zone: [p.card for p in table.placements.values() if p.zone is zone] for zone in Zone}
    assert sorted(zones[Zone.HAND]) == sorted(hand)
    assert sorted(zones[Zone.TRICK] + zones[Zone.PILE]) == sorted(board.plays)
    assert set(zones[Zone.TRICK]) == set(board.trick.cards or (board.plays[-4:] if table.snapshot.lingering else ()))
    assert len(zones[Zone.HELD]) == len(DECK) - len(hand) - len(board.plays)
    if not game.open_hands:
        assert {card for card in zones[Zone.HELD] if card} == board.exposed - hand - set(board.plays)


def assert_at_rest(view):
    for slot, item in view.table_scene.cards.items():
        assert item.pose == view.table_scene.placements[slot].pose
        assert item.is_at_rest
        assert item.isVisible()
