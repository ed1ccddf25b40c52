import random

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFrame, QGraphicsView

from gongzhu.animation.pose import Pose
from gongzhu.render.cards import card_height


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_resting_card_is_its_picture_pixel_for_pixel(table, qtbot, scale):
    view = QGraphicsView(table.scene)
    qtbot.addWidget(view)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.scale(scale, scale)
    view.resize(round(200 * scale) + 20, round(160 * scale) + 20)
    width = round(45 * scale)
    noise = random.Random(1).randbytes(width * card_height(width) * 3)
    picture = QImage(noise, width, card_height(width), width * 3, QImage.Format.Format_RGB888)
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    table.card(Pose(100.3, 80.6, 45, face_up=True)).set_pictures(picture, None)
    screen = view.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    area = picture.rect()
    area.moveCenter(screen.rect().center())
    nearby = (area.translated(x, y) for x in range(-3, 4) for y in range(-3, 4))
    assert any(screen.copy(QRect(place)) == picture for place in nearby)


def test_with_no_front_a_card_shows_its_back(table):
    card = table.card(Pose(100, 80, 24, face_up=True))
    assert table.picture().pixelColor(100, 80) == QColor("#ff00ff")
    card.set_pictures(None, table.back)
    assert table.picture().pixelColor(100, 80) == QColor("#0000c0")


def test_a_flip_narrows_the_back_before_it_widens_the_front(table):
    card = table.card(Pose(100, 80, 48))
    table.animator.move(card, Pose(100, 80, 48, face_up=True))
    widths = []
    for _ in range(4):
        table.animator.advance(34)
        picture = table.picture()
        row = [picture.pixelColor(x, 80).name() for x in range(200)]
        widths.append(row.count("#ff00ff") - row.count("#0000c0"))
    assert -48 < widths[0] < widths[1] < 0 < widths[2] < widths[3] < 48


def test_a_pile_casts_one_shadow_and_stays_when_its_top_card_leaves(table):
    table.card(Pose(100, 80, 48))
    single = table.picture()
    assert single.pixelColor(100, 114).lightness() < single.pixelColor(5, 5).lightness()
    pile = [table.card(Pose(100, 80, 48, z=z)) for z in range(1, 20)]
    assert table.picture() == single
    table.animator.play("play", {pile[-1]: Pose(900, 900, 48)})
    table.run()
    assert table.picture() == single
