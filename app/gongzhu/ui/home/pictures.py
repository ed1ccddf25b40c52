"""A tile's picture: a fan of cards, or a row of portraits, on a skin's background."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt import style
from gongzhu.qt.images import painting, saved
from gongzhu.render.cards import CARD_ASPECT, render_card
from gongzhu.render.image_requests import ImageRequest
from gongzhu.render.scenery import render_avatar, render_background
from gongzhu.rules import Card, parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.scenery import Avatar, Background

_DEGREES_APART, _PIVOT = 13, 1.9


@dataclass(frozen=True)
class TilePicture:
    """With no `skin`, it is in what the profile wears. `design` replaces the skin's."""

    cards: str = ""
    avatars: str = ""
    skin: str | None = None
    design: str | None = None

    def request(self, active: ActiveProfile, size: QSize) -> ImageRequest:
        catalogue, report = active.catalogue, active.report
        skin = catalogue.find(Skin, self.skin) if self.skin else None
        mix = skin.mix if skin else active.settings.mix
        deck = Deck.of(mix.but(design=self.design or mix.design), catalogue, report)
        background = catalogue.get_or_fallback(Background, mix.background, report)
        portraits = [catalogue.get_or_fallback(Avatar, name, report).picture for name in self.avatars.split()]

        def draw() -> QImage:
            image = render_background(background, size.width(), size.height()).copy()
            with painting(image) as painter:
                _draw_fan(painter, deck, parse_cards(self.cards), size)
                _draw_portraits(painter, portraits, size)
            return image

        key = f"tile {self} {deck.fingerprint} {background.fingerprint} {size.width()}x{size.height()}"
        return ImageRequest(key, draw)


def _draw_fan(painter: QPainter, deck: Deck, cards: Sequence[Card], size: QSize) -> None:
    height = min(0.8 * size.height(), CARD_ASPECT * size.width() / (1 + 0.5 * len(cards)))
    width = height / CARD_ASPECT
    area = QRectF(-width / 2, -_PIVOT * height, width, height)
    for place, card in enumerate(cards):
        with saved(painter):
            painter.translate(size.width() / 2, (size.height() - height) / 2.3 + _PIVOT * height)
            painter.rotate(_DEGREES_APART * (place - (len(cards) - 1) / 2))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 34))
            for spread in (0.012 * width, 0.03 * width, 0.05 * width):
                painter.drawRoundedRect(area.adjusted(-spread, 0, spread, 2 * spread), width / 12, width / 12)
            painter.drawImage(area, render_card(deck, card, round(1.5 * width)))


def _draw_portraits(painter: QPainter, portraits: Sequence[Asset], size: QSize) -> None:
    side = min((0.55 if len(portraits) > 1 else 0.78) * size.height(), size.width() / (0.5 + 0.8 * len(portraits)))
    for place, portrait in enumerate(portraits):
        offset = place - (len(portraits) - 1) / 2
        stagger = (0.5 - place % 2) / 3 if len(portraits) > 1 else 0
        area = QRectF(0, 0, side, side)
        area.moveCenter(QPointF(size.width() / 2 + 0.8 * side * offset, size.height() / 2 + side * stagger))
        painter.drawImage(area, render_avatar(portrait, round(side)))
        painter.setPen(QPen(QColor(style.GOLD), side / 30))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(area)
