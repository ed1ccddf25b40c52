"""The one driver of the game's window. Tests say what a person does and sees; only this file knows where things are."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QTransform
from PySide6.QtWidgets import QApplication

from gongzhu.ui.wardrobe.window import Wardrobe

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 30_000


class GameDriver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    # What there is to see

    @property
    def table(self):
        return self.window.view

    @property
    def scene(self):
        return self.window.view.table

    @property
    def active(self):
        return self.window.active

    @property
    def settings(self):
        return self.active.settings

    @property
    def view(self):
        """The deal as the person may see it."""
        return self.table.director.game.view

    @property
    def request(self):
        return self.table.director.game.request

    @property
    def result(self):
        return self.window.ending.sheet

    @property
    def design(self):
        """The design of the cards on the table."""
        return self.scene.appearance.deck.design

    @property
    def notice(self):
        """The text of the notice over the table, if one is showing."""
        return self.window.notices.text.text() if self.window.notices.isVisible() else None

    def dialog(self, kind):
        """The one dialog of this kind that is showing."""
        [dialog] = [each for each in QApplication.topLevelWidgets() if isinstance(each, kind) and each.isVisible()]
        return dialog

    def spot_of(self, card):
        """A point on the card's index, which the next card in the fan leaves uncovered."""
        pose = self.scene.item_of(card).pose
        offset = QTransform().rotate(pose.rotation).map(QPointF(-0.38, -0.4) * pose.width)
        return (QPointF(pose.x, pose.y) + offset).toPoint()

    # Waiting

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait_for_turn(self):
        """Until the person is asked something, or the result shows."""
        self.wait(lambda: self.table.director.is_idle and (self.request or self.result))

    # What a person does

    def command(self, name):
        self.window.commands.actions[name].trigger()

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

    def take_offer(self):
        """Presses the notice's button, once there is a notice."""
        self.wait(lambda: self.notice)
        self.qtbot.mouseClick(self.window.notices.offer, LEFT)

    def drop_file(self, path, on=None):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        event = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        (on or self.window).dropEvent(event)

    def open_wardrobe(self, shelf):
        self.command("wardrobe")
        self.wait(QApplication.activeModalWidget)
        wardrobe = self.dialog(Wardrobe)
        wardrobe.open_shelf(shelf)
        return wardrobe
