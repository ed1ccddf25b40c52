"""A small table on which the wardrobe plays an effect."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QImage, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from gongzhu.animation.card_animator import CardAnimator
from gongzhu.animation.card_item import CardItem
from gongzhu.animation.pose import Pose
from gongzhu.animation.preview_layout import Journey, preview_layout
from gongzhu.qt.scene_view import SceneView
from gongzhu.skins.parts.effect import Effect

_TURNS = {"deal": 2, "hover": 1, "win": 1}
_USUAL_TURNS = 3
_PAUSE_BEFORE, _PAUSE_AFTER = 200, 450
_GATHERING = 2  # being chosen, resized and shown come together, and laying out a deal takes a frame or two
_FILLING = Qt.AspectRatioMode.KeepAspectRatioByExpanding


class EffectShowcase(SceneView):
    """Plays an effect a few times, and then rests. Set `animator.reduce_motion` or `pace` to follow the settings."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._table = QGraphicsScene(self)
        self._table.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.animator = CardAnimator(self._table)
        self._items: list[CardItem] = []
        self._fronts: Sequence[QImage] = ()
        self._back: QImage | None = None
        self._backdrop = QImage()
        self._effect: Effect | None = None
        self._journeys: list[Journey] = []
        self._turns_left = 0
        self._before = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE)
        self._before.timeout.connect(self._play_once)
        self._after = QTimer(self, singleShot=True)
        self._after.timeout.connect(self._prepare)

    @property
    def is_playing(self) -> bool:
        is_between_turns = self._after.isActive() and self._turns_left > 0
        return self._before.isActive() or is_between_turns or not self.animator.is_idle

    def set_cards(self, fronts: Sequence[QImage], back: QImage) -> None:
        self._fronts, self._back = tuple(fronts), back
        if self.isVisible():
            self._show_pictures()

    def set_backdrop(self, backdrop: QImage) -> None:
        """A picture of any size, which is cropped to fill the view."""
        self._backdrop = backdrop
        self.resetCachedContent()
        self.viewport().update()

    def play(self, effect: Effect | None) -> None:
        """With None, a card lies still."""
        self._effect = effect
        self._turns_left = _TURNS.get(effect.moment, _USUAL_TURNS) if effect else 0
        if self.isVisible():
            self._before.stop()
            self._after.start(_GATHERING)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._backdrop.isNull():
            painter.fillRect(rect, "#1f5a43")
            return
        area = QRectF(0, 0, 1, 1)
        area.setSize(self._backdrop.size().toSizeF().scaled(self.sceneRect().size(), _FILLING))
        area.moveCenter(self.sceneRect().center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, self._backdrop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._table.setSceneRect(self.viewport().rect())
        self.play(self._effect)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.play(self._effect)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._stop()

    def _stop(self) -> None:
        self._before.stop()
        self._after.stop()
        self.animator.finish()

    def _prepare(self) -> None:
        self._stop()
        moment = self._effect.moment if self._effect else "hover"
        self._journeys = preview_layout(moment, self.sceneRect().size())
        self._lay_out()
        self._show_pictures()
        if self._turns_left:
            if moment == "land":
                landing = self._journeys[0].end
                self.animator.place(self._items[0], structs.replace(landing, y=landing.y + landing.width * 1.6))
            self._before.start()

    def _lay_out(self) -> None:
        while len(self._items) < len(self._journeys):
            self._items.append(item := CardItem())
            self._table.addItem(item)
        for item in self._items[len(self._journeys) :]:
            if item.isVisible():
                item.hide()
                self.animator.place(item, Pose(width=0))
        for item, journey in zip(self._items, self._journeys, strict=False):
            item.show()
            self.animator.place(item, journey.start)

    def _show_pictures(self) -> None:
        fronts = self._fronts
        for index, item in enumerate(self._items[: len(self._journeys)]):
            item.set_pictures(fronts[sum(divmod(index, 4)) % len(fronts)] if fronts else None, self._back)

    def _play_once(self) -> None:
        effect, first = self._effect, self._journeys[0].end
        assert effect is not None
        self.animator.try_on(effect)
        match effect.moment:
            case "win":
                self.animator.celebrate(self._fronts, QPointF(first.x, first.y), first.width)
            case "pig" | "sheep":
                self.animator.flourish(effect.moment, QPointF(first.x, first.y), first.width)
            case "hover":
                self.animator.hover(self._items[0])
            case moment:
                ends = {item: journey.end for item, journey in zip(self._items, self._journeys, strict=False)}
                self.animator.play("play" if moment == "land" else moment, ends)
        self._turns_left -= 1
        if self._turns_left:
            self._after.start(round(effect.showing_time(len(self._journeys)) * self.animator.pace) + _PAUSE_AFTER)
