"""The wardrobe's large live picture of a mix."""

import math
from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt.images import painting, saved, texture
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render import image_requests
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.render.image_loader import ImageLoader
from gongzhu.rules import PIG, Card, parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.scenery import Background
from gongzhu.widgets.effect_showcase import EffectShowcase

_LARGE: tuple[Face, ...] = (BACK, PIG, Card.parse("H7"))
_HAND = parse_cards("S9 SA HT HK CT CQ D4 DJ")
FACES = (*_LARGE, *_HAND)
_RESIZE_QUIET_MS = 60


class Preview(QStackedWidget):
    """A still of the cards on their background, or an effect playing on them."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(280, 250)
        self.setAccessibleName(tr("Preview"))
        self.loader = ImageLoader(self)
        self.showcase = EffectShowcase()
        self._still = _Still(self.loader)
        self.addWidget(self._still)
        self.addWidget(self.showcase)
        self._shown: tuple[Deck, Background] | None = None
        self._request_timer = QTimer(self, singleShot=True)
        self._request_timer.timeout.connect(self._request_images)
        self.loader.changed.connect(self._show_pictures)
        on_scale_change(self, self._request_images)

    def set_skin(self, deck: Deck, background: Background) -> None:
        self._shown = deck, background
        if self.isVisible():
            self._request_images()

    def show_cards(self) -> None:
        self.setCurrentWidget(self._still)

    def show_effect(self, effect: Effect | None) -> None:
        self.showcase.play(effect)
        self.setCurrentWidget(self.showcase)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._request_timer.start(_RESIZE_QUIET_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The first request follows the window's first paint, which takes three times as long while cards are drawn."""
        super().paintEvent(event)
        if self._request_timer.isActive() and self.loader.image("ground") is None:
            self._request_timer.start(0)

    def _request_images(self) -> None:
        if self._shown is not None:
            (deck, background), ratio = self._shown, self.devicePixelRatioF()
            width = _card_width(self) * ratio
            ground = image_requests.background(background, self.width() * ratio, self.height() * ratio)
            cards: dict[Hashable, image_requests.ImageRequest] = {f: image_requests.card(deck, f, width) for f in FACES}
            self.loader.want({"ground": ground, **cards})

    def _show_pictures(self) -> None:
        self._still.update()
        fronts = [image for card in (PIG, *reversed(_HAND)) if (image := self.loader.image(card)) is not None]
        if (back := self.loader.image(BACK)) is not None:
            self.showcase.set_cards(fronts, back)
        if (ground := self.loader.image("ground")) is not None:
            self.showcase.set_backdrop(ground)


def _card_width(widget: QWidget) -> int:
    return round(min(widget.width() / 3.35, widget.height() / 3.1))


class _Still(QWidget):
    def __init__(self, loader: ImageLoader) -> None:
        super().__init__()
        self._loader = loader

    def paintEvent(self, event: QPaintEvent) -> None:
        width, whole = _card_width(self), QRectF(self.rect())
        gap = (whole.height() - 2.62 * width) / 3
        with painting(self) as painter:
            if (ground := self._loader.image("ground")) is not None:
                painter.setBrush(texture(ground, whole))
                painter.drawRoundedRect(whole, 10, 10)
            painter.setBrush(QColor(0, 0, 0, 26))
            for place, face in enumerate(_LARGE):
                self._paint_card(
                    painter, face, QPointF(whole.center().x() + (place - 1) * width * 1.07, gap + 0.7 * width), width, 0
                )
            for place, card in enumerate(_HAND):
                angle = (place - (len(_HAND) - 1) / 2) * 0.062
                reach = QPointF(math.sin(angle), 1 - math.cos(angle)) * 4.8 * width
                centre = QPointF(whole.center().x(), 2 * gap + 1.96 * width) + reach
                self._paint_card(painter, card, centre, width * 0.8, math.degrees(angle))

    def _paint_card(self, painter: QPainter, face: Face, centre: QPointF, width: float, angle: float) -> None:
        if (image := self._loader.image(face)) is not None:
            with saved(painter):
                painter.translate(centre.toPoint())
                painter.rotate(angle)
                area = QRectF(QRectF(-width / 2, -width * CARD_ASPECT / 2, width, width * CARD_ASPECT).toRect())
                for spread in (1, 2.5, 4):
                    painter.drawRoundedRect(area.adjusted(-spread, 2 - spread, spread, 2 + spread), 8, 8)
                painter.drawImage(area, image)
