"""Shows marks in a scene.

Qt's own items do the painting. An item that painted in Python would wait for the GIL at every call, behind whatever
a worker thread is computing.
"""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from gongzhu.animation.marks import Band, Mark, Stamp

_Z_STEP = 1e-6


def pixel_ratio_of(scene: QGraphicsScene | None) -> float:
    """Screen pixels to a scene unit."""
    views = scene.views() if scene else []
    return views[0].devicePixelRatioF() * views[0].transform().m11() if views else 1.0


class StampItem(QGraphicsPixmapItem):
    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self._image_key = 0
        self._smooth = False
        self._opacity = 1.0

    def show_stamp(self, stamp: Stamp | None) -> None:
        key = stamp.image.cacheKey() if stamp else 0
        if key != self._image_key:
            self._image_key = key
            self.setPixmap(QPixmap.fromImage(stamp.image) if stamp else QPixmap())
        if stamp is None:
            return
        if stamp.smooth != self._smooth:
            self._smooth = stamp.smooth
            modes = Qt.TransformationMode
            self.setTransformationMode(modes.SmoothTransformation if stamp.smooth else modes.FastTransformation)
        self.setTransform(stamp.transform)
        if stamp.opacity != self._opacity:
            self._opacity = stamp.opacity
            self.setOpacity(stamp.opacity)


class Stage:
    """Items are reused from frame to frame, and leave the scene when there is nothing for them to show."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._stamps: list[StampItem] = []
        self._bands: list[QGraphicsPathItem] = []

    def show(self, marks: Sequence[Mark]) -> None:
        stamps = bands = 0
        for place, mark in enumerate(marks):
            item: QGraphicsItem
            if isinstance(mark, Stamp):
                item, stamps = self._show_stamp(stamps, mark), stamps + 1
            else:
                item, bands = self._show_band(bands, mark), bands + 1
            item.setZValue(mark.z + place * _Z_STEP)
        for spare in (*self._stamps[stamps:], *self._bands[bands:]):
            self._scene.removeItem(spare)
        del self._stamps[stamps:], self._bands[bands:]

    def _show_stamp(self, place: int, stamp: Stamp) -> StampItem:
        if place == len(self._stamps):
            self._stamps.append(StampItem())
            self._scene.addItem(self._stamps[place])
        self._stamps[place].show_stamp(stamp)
        return self._stamps[place]

    def _show_band(self, place: int, band: Band) -> QGraphicsPathItem:
        if place == len(self._bands):
            self._bands.append(item := QGraphicsPathItem())
            item.setPen(QPen(Qt.PenStyle.NoPen))
            item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
            self._scene.addItem(item)
        item = self._bands[place]
        item.setPath(band.path)
        item.setBrush(band.brush)
        item.setOpacity(band.opacity)
        return item
