"""Plays an effect in a loop, or holds it at any moment."""

from PySide6.QtCore import QAbstractAnimation, QRectF, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QPainter

from gongzhu.animation.drawables import paint_drawables
from gongzhu.animation.previews import EffectFrames
from gongzhu.base.messages import UserError
from gongzhu.rules import parse_cards
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.layers import BACK
from gongzhu_studio.card_views import LiveView, Requests, card_request

_FRONTS = parse_cards("HK SQ DJ SA")
_CARD_WIDTH = 170
_REST_MS = 500


class EffectPreview(LiveView):
    ticked = Signal()
    failed = Signal(UserError)

    def __init__(self) -> None:
        super().__init__()
        self.time = 0.0
        self.film: EffectFrames | None = None
        self._effect: Effect | None = None
        self._filmed: tuple[Effect | None, QSize] | None = None
        self.is_looping = True
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._clock.setLoopCount(-1)
        self._clock.valueChanged.connect(self._tick)
        self.loader.changed.connect(self._shoot)
        self.setMinimumHeight(160)

    @property
    def length(self) -> float:
        return self.film.length if self.film else 1

    def show_effect(self, effect: Effect | None) -> None:
        self._effect = effect
        if (effect, self.size()) != self._filmed:
            self._shoot()
        self._keep_time()

    def loop(self, on: bool) -> None:
        self.is_looping = on
        self._keep_time()
        self.ticked.emit()

    def hold_at(self, time: float) -> None:
        self.loop(False)
        self._show_time(time)

    def requests(self, resolved: ResolvedSkin, ratio: float) -> Requests:
        self.show_effect(self._effect)
        cards: Requests = {face: card_request(resolved.deck, face, _CARD_WIDTH * ratio) for face in (BACK, *_FRONTS)}
        return cards | self.ground_request(resolved, ratio)

    def paint(self, painter: QPainter) -> None:
        self.paint_picture(painter, "ground", QRectF(self.rect()))
        if self.film is not None:
            try:
                paint_drawables(painter, self.film.drawables(self.time))
            except UserError as error:
                self.film = None
                self.failed.emit(error)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._clock.stop()

    def _shoot(self) -> None:
        fronts = [image for card in _FRONTS if (image := self.loader.image(card)) is not None]
        back = self.loader.image(BACK)
        self.film, self._filmed = None, (self._effect, self.size())
        if self._effect is not None and fronts and back is not None:
            try:
                self.film = EffectFrames(self._effect, fronts, back, self.size())
            except UserError as error:
                self.failed.emit(error)
        self._keep_time()
        self._show_time(self.time)

    def _keep_time(self) -> None:
        self._clock.setDuration(round(self.length) + _REST_MS)
        if not (self.is_looping and self.film and self.isVisible()):
            self._clock.stop()
        elif self._clock.state() != QAbstractAnimation.State.Running:
            self._clock.start()

    def _tick(self) -> None:
        if self._clock.state() == QAbstractAnimation.State.Running:
            self._show_time(self._clock.currentLoopTime())

    def _show_time(self, time: float) -> None:
        self.time = min(time, self.length)
        self.update()
        self.ticked.emit()
