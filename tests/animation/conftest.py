import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QGraphicsScene

from gongzhu.animation.card_animator import CardAnimator
from gongzhu.animation.card_item import CardItem
from gongzhu.qt.images import blank, painting
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.mix import MOMENTS, Effects


class Table:
    """A small scene whose time passes only when a test says so."""

    def __init__(self):
        self.scene = QGraphicsScene(0, 0, 200, 160)
        self.scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = CardAnimator(self.scene)
        self.animator.keeps_time = False
        self.front, self.back = blank(24, 34, "#ff00ff"), blank(24, 34, "#0000c0")
        self.cards, self.reports, self.catalogue = [], [], Catalogue()

    def wear(self, **choices):
        self.animator.wear(Effects(**dict.fromkeys(MOMENTS, "none") | choices), self.catalogue, self.reports.append)

    def card(self, pose):
        item = CardItem()
        self.scene.addItem(item)
        item.set_pictures(self.front, self.back)
        self.animator.place(item, pose)
        self.cards.append(item)
        return item

    def run(self, step=90):
        """Play to the end, and return how long the player had to wait."""
        waited = 0
        for _ in range(7000 // step + 60):
            if self.animator.is_idle:
                return waited
            waited += step * self.animator.busy
            self.animator.advance(step)
        raise AssertionError("the effect never ends")

    def picture(self) -> QImage:
        image = blank(200, 160, QColor("#205040"))
        with painting(image) as painter:
            self.scene.render(painter)
        return image

    @property
    def particles(self):
        """How many items the scene has besides the cards."""
        return len(self.scene.items()) - 2 * len(self.cards)

    @property
    def is_tidy(self):
        cards_rest = all(card.is_at_rest and card.shown == card.pose for card in self.cards)
        return cards_rest and not self.particles and not self.animator.busy


@pytest.fixture
def table(qapp):
    return Table()
