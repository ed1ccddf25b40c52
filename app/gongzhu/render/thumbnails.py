"""Small pictures that tell parts apart in a gallery."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage

from gongzhu.qt.images import blank, painting, saved
from gongzhu.render.cards import CARD_ASPECT, card_height, render_card
from gongzhu.render.previews import PAPER, numbers_preview, suits_preview
from gongzhu.render.scenery import render_background
from gongzhu.rules import PIG
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.scenery import Background

_FAN_ANGLES = (-13, 0, 13)


def deck_thumbnail(deck: Deck, background: Background | None, size: QSize, faces: Sequence[Face]) -> QImage:
    image = (
        render_background(background, size.width(), size.height()) if background else blank(size.width(), size.height())
    )
    width = round(size.height() * 0.58)
    with painting(image) as painter:
        for face, angle in zip(faces, _FAN_ANGLES, strict=True):
            with saved(painter):
                painter.translate(size.width() / 2, size.height() * 2.1)
                painter.rotate(angle)
                area = QRectF(-width / 2, -size.height() * 2.04, width, card_height(width))
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawRoundedRect(area.adjusted(-1.5, 0, 1.5, 3), 6, 6)
                painter.drawImage(area, render_card(deck, face, width))
    return image


def design_thumbnail(deck: Deck, size: QSize) -> QImage:
    """A back and a face with no table under them, which is all that a design is."""
    image, width = blank(size.width(), size.height()), round(min(size.width() * 0.48, size.height() / CARD_ASPECT))
    top = (size.height() - card_height(width)) // 2
    with painting(image) as painter:
        painter.drawImage(0, top, render_card(deck, BACK, width))
        painter.drawImage(size.width() - width, top, render_card(deck, PIG, width))
    return image


def suits_thumbnail(suits: SuitSet, size: QSize) -> QImage:
    return _on_paper(suits_preview(suits, size.height(), columns=2), size)


def numbers_thumbnail(numbers: NumberStyle, size: QSize) -> QImage:
    return _on_paper(numbers_preview(numbers, round(size.width() * 0.94), columns=3, ranks="A27TQK"), size)


def _on_paper(marks: QImage, size: QSize) -> QImage:
    image = blank(size.width(), size.height(), PAPER)
    with painting(image) as painter:
        painter.drawImage(QPointF((size.width() - marks.width()) // 2, (size.height() - marks.height()) // 2), marks)
    return image
