"""The one driver of the game's window. Tests say what a person does and sees; only this file knows where things are."""

from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QPolygonF, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from gongzhu.animation.card_item import CardItem
from gongzhu.rules import DECK
from gongzhu.table.arrangement import Zone
from gongzhu.ui.wardrobe.window import Wardrobe

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 30_000


def wait(qtbot, condition):
    qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


def opened(kind):
    """The one dialog of this kind that is showing."""
    [dialog] = [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]
    return dialog


class GameDriver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    # What there is to see

    @property
    def table(self):
        return self.window.table

    @property
    def scene(self):
        return self.window.table.table_scene

    @property
    def director(self):
        return self.table.director

    @property
    def is_idle(self):
        """Whether the table has shown all that it is going to, for now."""
        return self.director.is_idle

    @property
    def animator(self):
        return self.scene.animator

    @property
    def layout(self):
        return self.scene.layout

    @property
    def placements(self):
        return list(self.scene.placements.values())

    @property
    def active(self):
        return self.window.active

    @property
    def settings(self):
        return self.active.settings

    @property
    def mix(self):
        return self.settings.mix

    @property
    def catalogue(self):
        return self.active.catalogue

    @property
    def view(self):
        """The deal as the person may see it."""
        return self.director.game.view

    @property
    def board(self):
        return self.view.board

    @property
    def request(self):
        return self.scene.snapshot.request

    @property
    def result(self):
        return self.window.deal_result.sheet

    @property
    def result_title(self):
        return self.result.title.text()

    @property
    def is_showing_result(self):
        """Also while the sheet is still to come."""
        return self.window.deal_result.is_showing

    @property
    def mode(self):
        return self.window.modes.current

    @property
    def match(self):
        return self.mode.match

    @property
    def is_local(self):
        return self.mode is self.window.modes.local

    @property
    def state(self):
        """Of the local match, whichever mode has the table."""
        return self.window.modes.local.state

    @property
    def deal(self):
        return self.state.deal

    @property
    def profile(self):
        return self.active.profile

    @property
    def history(self):
        return self.profile.history

    @property
    def ledger(self):
        return self.profile.ledger

    @property
    def balance(self):
        return self.ledger.coins().balance

    @property
    def appearance(self):
        return self.scene.appearance

    @property
    def background(self):
        return self.appearance.background

    @property
    def snapshot(self):
        return self.scene.snapshot

    @property
    def match_totals(self):
        return tuple(seat.status.match_total for seat in self.scene.seats)

    @property
    def prompt(self):
        return self.table.prompt.label.text()

    @property
    def offer(self):
        """The button beside the prompt."""
        return self.table.prompt.button

    @property
    def caption(self):
        return self.window.caption.text.text()

    @property
    def notices(self):
        return self.window.notices

    @property
    def notice(self):
        return self.notices.text.text() if self.notices.isVisible() else ""

    @property
    def message(self):
        """What the mode says under the table."""
        return self.window.message_bar.message

    def answer(self, text):
        """Presses one of the message's buttons."""
        [button] = [each for each in self.window.message_bar.buttons if each.text() == text]
        self.qtbot.mouseClick(button, LEFT)

    @property
    def speech(self):
        """What each seat with a bubble is saying."""
        return {seat: bubble.text for seat, bubble in self.window.bubbles.showing.items()}

    @property
    def bubbles(self):
        return list(self.window.bubbles.showing.values())

    def cards_under(self, area):
        """The places of the cards that can be seen in the area. A panel hides those under it."""

        def outline(pose):
            card = QRectF(-pose.width / 2, -pose.width * 0.7, pose.width, pose.width * 1.4)
            return QTransform().translate(pose.x, pose.y).rotate(pose.rotation).map(QPolygonF(card))

        seen = [each for each in self.placements if each.pose.z > 0]
        panels = [self.layout.panel(seat) for seat in range(4)]
        if any(panel.contains(area) for panel in panels):
            seen = [each for each in seen if each.zone is not Zone.HELD]
        return [each for each in seen if outline(each.pose).intersects(QPolygonF(area))]

    def wait_for_words(self):
        """Until a mode that speaks has a button to press, or a card to ask for."""
        self.wait(lambda: self.is_idle and (self.request or self.message.choices))

    @property
    def home(self):
        """The home screen or the welcome, if one is showing."""
        return self.window.home.cover

    @property
    def tiles(self):
        """The home screen's, by title."""
        return {each.tile.title: each for each in self.home.buttons}

    @property
    def focused(self):
        return self.window.focusWidget()

    @property
    def title(self):
        return self.window.windowTitle()

    @property
    def size(self):
        return self.window.size().toTuple()

    def find_all(self, kind):
        return self.window.findChildren(kind)

    def showing(self, kind):
        return [each for each in self.find_all(kind) if each.isVisible()]

    def colour_on_screen(self, point):
        """As last painted. Grabbing the widget would paint it afresh."""
        return self.window.screen().grabWindow(self.window.winId()).toImage().pixelColor(point)

    def press(self, key):
        """On whatever has the focus."""
        self.wait_for_focus()
        self.qtbot.keyClick(self.focused, key)

    def action(self, name):
        return self.window.menus[name]

    def language_choice(self, code):
        return self.window.languages.choices[code]

    @property
    def dock_buttons(self):
        return self.window.dock.findChildren(QToolButton)

    @property
    def design(self):
        """The design of the cards on the table."""
        return self.scene.appearance.deck.design

    def dialog(self, kind):
        return opened(kind)

    def spot_of(self, card):
        """A point on the card's index, which the next card in the fan leaves uncovered."""
        pose = self.scene.item_of(card).pose
        offset = QTransform().rotate(pose.rotation).map(QPointF(-0.38, -0.4) * pose.width)
        return (QPointF(pose.x, pose.y) + offset).toPoint()

    # Waiting

    def wait(self, condition):
        wait(self.qtbot, condition)

    def wait_for_focus(self):
        self.wait(self.window.isActiveWindow)

    def wait_for_turn(self):
        """Until the person is asked something, or the result shows."""
        self.wait(lambda: self.is_idle and (self.request or self.result))

    # What a person does

    def command(self, name):
        self.action(name).trigger()

    def switch_to(self, mode):
        return self.window.modes.switch_to(mode)

    def change_settings(self, **changes):
        self.active.change(**changes)

    def press_main_button(self):
        """Of the result."""
        self.result.buttons[-1].click()

    def resize(self, width, height):
        self.window.resize(width, height)

    def close(self):
        self.window.close()

    def click_card(self, card):
        self.qtbot.mouseClick(self.table.viewport(), LEFT, pos=self.spot_of(card))

    def play_any_card(self):
        self.wait_for_turn()
        self.click_card(self.view.legal[0])

    def play_cards(self, count=13):
        """Stops early at the result."""
        for _ in range(count):
            self.wait_for_turn()
            if self.result:
                return
            self.click_card(self.view.legal[0])
        self.wait_for_turn()

    def click(self, widget):
        """At its place in the window, so that whatever lies over it takes the click instead."""
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=widget.mapTo(self.window, widget.rect().center()))

    def take_offer(self):
        """Presses the notice's button, once there is a notice."""
        self.wait(lambda: self.notice)
        self.qtbot.mouseClick(self.notices.offer, LEFT)

    def open_file(self, path):
        self.window.open_file(path)

    def drop_file(self, path, on=None):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        event = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        (on or self.window).dropEvent(event)

    def open_review(self, deal):
        self.window.dialogs.replay(deal, review=True)

    def open_wardrobe(self, category):
        self.command("wardrobe")
        self.wait(QApplication.activeModalWidget)
        wardrobe = self.dialog(Wardrobe)
        wardrobe.open_category(category)
        return wardrobe

    # What a test brings about without playing for it

    def give_coins(self, coins):
        self.ledger.enter("deal:gift", coins)

    def let_seat_say(self, seat, text):
        self.mode.said.emit(seat, text)

    def dismiss_bubbles(self):
        self.window.bubbles.put_away()

    def show_welcome(self):
        self.window.home.welcome()

    def show_result(self, match, reward, choices):
        self.window.deal_result.begin(match, reward, choices)

    def dismiss_result(self):
        self.window.deal_result.dismiss()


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


def assert_bound_for_poses(view):
    for slot, item in view.table_scene.cards.items():
        assert item.pose == view.table_scene.placements[slot].pose


def assert_at_rest(view):
    assert_bound_for_poses(view)
    for item in view.table_scene.cards.values():
        assert item.is_at_rest
        assert item.isVisible()
