"""Choosing the round part of a photo."""

from PIL import Image
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.skins.exchange.own_pictures import AVATAR_SIDE
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row
from gongzhu.widgets.drag_area import DragArea
from gongzhu.widgets.inputs import slider

_VIEW, _DISC = 380, 300


class CropArea(DragArea):
    def __init__(self, photo: Image.Image) -> None:
        super().__init__(tr("Photo"))
        self.setFixedSize(_VIEW, _VIEW)
        self._image = QImage(photo.convert("RGBA").tobytes(), *photo.size, QImage.Format.Format_RGBA8888).copy()
        self.square = QRectF(self._image.rect())
        """In the photo's pixels."""
        self.zoom(100)

    def zoom(self, percent: int) -> None:
        centre, side = self.square.center(), min(self._image.width(), self._image.height()) * 100 / percent
        self.square = QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)
        self.slide(QPointF())

    def paintEvent(self, event: QPaintEvent) -> None:
        disc, scale = QRectF((_VIEW - _DISC) / 2, (_VIEW - _DISC) / 2, _DISC, _DISC), _DISC / self.square.width()
        outside = QPainterPath()
        outside.addRect(QRectF(self.rect()))
        outside.addEllipse(disc)
        with painting(self) as painter:
            painter.drawImage(
                QRectF(disc.topLeft() - self.square.topLeft() * scale, self._image.size().toSizeF() * scale),
                self._image,
            )
            painter.fillPath(outside, QColor(14, 23, 21, 190))
            painter.setPen(QPen(QColor(style.GOLD), 3 if self.hasFocus() else 1.5))
            painter.drawEllipse(disc)

    def slide(self, offset: QPointF) -> None:
        side = self.square.width()
        corner = self.square.topLeft() - offset * side / _DISC
        self.square.moveTo(
            max(0, min(corner.x(), self._image.width() - side)), max(0, min(corner.y(), self._image.height() - side))
        )
        self.update()


class CropDialog(Dialog):
    def __init__(self, parent: QWidget, photo: Image.Image) -> None:
        super().__init__(parent, tr("Crop the photo"))
        self._photo = photo
        self.area = CropArea(photo)
        self.zoom = slider(tr("Zoom"), 100, 500, 10)
        self.zoom.valueChanged.connect(self.area.zoom)
        answers = row(STRETCH, button(tr("Cancel"), self.reject), button(tr("Use it"), self.accept, primary=True))
        self.fill(
            label(tr("Drag the photo into place"), "heading"), self.area, row(label(tr("Zoom")), self.zoom), answers
        )

    def cropped(self) -> Image.Image:
        square = self.area.square & QRectF(0, 0, *self._photo.size)
        box = square.left(), square.top(), square.right(), square.bottom()
        return self._photo.resize((AVATAR_SIDE, AVATAR_SIDE), Image.Resampling.LANCZOS, box)
