"""A small table on which the user drags and zooms their own picture."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import painting, resized, texture
from gongzhu.render import image_requests
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.pictures import cropped_picture, pixel_box
from gongzhu.render.scenery import picture_size, render_background
from gongzhu.skins.exchange.own_pictures import magnification, magnified, moved
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Background, Crop
from gongzhu.widgets.drag_area import DragArea

_ZOOM_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_ZOOM_STEP, _WHEEL_NOTCH = 1.1, 120
_PREVIEW_SIDE = 1600
_QUIET_MS = 250


class BackgroundFrame(DragArea):
    """It follows every move from a small copy of the picture, and tells of the result once the moves pause."""

    previewed = Signal(Background)
    adjusted = Signal(Background)

    def __init__(self, table_size: QSize) -> None:
        super().__init__(tr("Your picture on the table"))
        self.setAccessibleDescription(tr("The arrow keys move the picture, and + and − zoom it."))
        self.background: Background | None = None
        self._table_size = table_size.toSizeF()
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._announce)

    @property
    def is_ready(self) -> bool:
        return self._small_copy() is not None

    def set_background(self, background: Background | None) -> None:
        self.background = background
        picture = background.layers[0].picture if background else None
        self._loader.want({picture: image_requests.whole_picture(picture, _PREVIEW_SIDE)} if picture else {})
        self.update()

    def adjust(self, background: Background) -> None:
        self.background = background
        self.previewed.emit(background)
        self._quiet.start()
        self.update()

    def finish(self) -> None:
        """Tell of a change that is still waiting for its pause."""
        if self._quiet.isActive():
            self._announce()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(event.angleDelta().y() / _WHEEL_NOTCH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := _ZOOM_KEYS.get(Qt.Key(event.key())):
            self._zoom(steps)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.background is None or not self.is_ready:
            return
        table = self._table()
        pixels = (table.size() * self.devicePixelRatioF()).toSize()
        image = render_background(self.background, pixels.width(), pixels.height(), self._fetch)
        with painting(self) as painter:
            painter.setBrush(texture(image, table))
            painter.setPen(QPen(QColor(style.GOLD if self.hasFocus() else style.LINE), 2))
            painter.drawRoundedRect(table, 10, 10)
            _paint_hand_outline(painter, table)

    def _announce(self) -> None:
        self._quiet.stop()
        self.adjusted.emit(self.background)

    def _table(self) -> QRectF:
        room = QSizeF(self.width() - 2, self.height() - 2)
        table = QRectF(QPointF(), self._table_size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        table.moveCenter(QRectF(self.rect()).center())
        return table

    def _small_copy(self) -> QImage | None:
        picture = self.background.layers[0].picture if self.background else None
        return None if self._loader.is_drawing(picture) else self._loader.image(picture)

    def _fetch(self, asset: Asset, crop: Crop, width: int, height: int) -> QImage:
        if (whole := self._loader.image(asset)) is None:
            return cropped_picture(asset, crop, width, height)
        return resized(whole.copy(pixel_box(whole.size(), crop)), max(1, width), max(1, height))

    def slide(self, offset: QPointF) -> None:
        if self.background is None or (copy := self._small_copy()) is None:
            return
        layer, table = self.background.layers[0], self._table().size()
        slack = table - picture_size(layer, copy.width() / copy.height(), table) * layer.zoom
        steps = zip(offset.toTuple(), slack.toTuple(), strict=True)
        self.adjust(moved(self.background, *(step / room if abs(room) > 1 else 0 for step, room in steps)))

    def _zoom(self, steps: float) -> None:
        if self.background is not None:
            self.adjust(magnified(self.background, magnification(self.background) * _ZOOM_STEP**steps))


def _paint_hand_outline(painter: QPainter, table: QRectF) -> None:
    """So that a face is not put where the cards will lie."""
    height = 0.16 * CARD_ASPECT * table.height()
    hand = QRectF(table.x() + 0.2 * table.width(), table.bottom() - 1.12 * height, 0.6 * table.width(), height)
    painter.setPen(QPen(QColor(255, 255, 255, 170), 1, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(0, 0, 0, 90))
    painter.drawRoundedRect(hand, 5, 5)
    painter.setPen(QColor(style.IVORY))
    painter.drawText(hand, Qt.AlignmentFlag.AlignCenter, tr("Your cards"))
