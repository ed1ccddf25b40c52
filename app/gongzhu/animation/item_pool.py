"""Shows drawables in a scene.

Qt's own items do the painting. An item that painted in Python would wait for the GIL at every call, behind whatever
a worker thread is computing.
"""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from gongzhu.animation.drawables import Drawable, FilledPath, PlacedImage

_Z_STEP = 1e-6
_SMOOTH, _FAST = Qt.TransformationMode.SmoothTransformation, Qt.TransformationMode.FastTransformation


def pixel_ratio_of(scene: QGraphicsScene | None) -> float:
    """Screen pixels to a scene unit."""
    views = scene.views() if scene else []
    return views[0].devicePixelRatioF() * views[0].transform().m11() if views else 1.0


class ImageItem(QGraphicsPixmapItem):
    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._image_key = 0

    def show_image(self, placed: PlacedImage) -> None:
        if placed.image.cacheKey() != self._image_key:
            self._image_key = placed.image.cacheKey()
            self.setPixmap(QPixmap.fromImage(placed.image))
        self.setTransformationMode(_SMOOTH if placed.smooth else _FAST)
        self.setTransform(placed.transform)
        self.setOpacity(placed.opacity)


class ItemPool:
    """Items are reused from frame to frame, and leave the scene when there is nothing for them to show."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._images: list[ImageItem] = []
        self._paths: list[QGraphicsPathItem] = []

    def show(self, drawables: Sequence[Drawable]) -> None:
        images = paths = 0
        for place, drawable in enumerate(drawables):
            item: QGraphicsItem
            if isinstance(drawable, PlacedImage):
                item, images = self._show_image(images, drawable), images + 1
            else:
                item, paths = self._show_path(paths, drawable), paths + 1
            item.setZValue(drawable.z + place * _Z_STEP)
        for spare in (*self._images[images:], *self._paths[paths:]):
            self._scene.removeItem(spare)
        del self._images[images:], self._paths[paths:]

    def _show_image(self, place: int, placed: PlacedImage) -> ImageItem:
        if place == len(self._images):
            self._images.append(ImageItem())
            self._scene.addItem(self._images[place])
        self._images[place].show_image(placed)
        return self._images[place]

    def _show_path(self, place: int, filled: FilledPath) -> QGraphicsPathItem:
        if place == len(self._paths):
            self._paths.append(item := QGraphicsPathItem())
            item.setPen(QPen(Qt.PenStyle.NoPen))
            self._scene.addItem(item)
        item = self._paths[place]
        item.setPath(filled.path)
        item.setBrush(filled.brush)
        item.setOpacity(filled.opacity)
        return item
