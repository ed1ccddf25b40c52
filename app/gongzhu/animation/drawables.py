"""What a frame is made of. Drawables are plain values, which a scene or any painter can show."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform


class PlacedImage(NamedTuple):
    image: QImage
    transform: QTransform
    """From the image's pixels to the scene."""
    opacity: float = 1
    z: float = 0
    smooth: bool = True
    """If false, a scene may skip filtering, which takes a third of the time."""


class FilledPath(NamedTuple):
    path: QPainterPath
    brush: QBrush
    opacity: float = 1
    z: float = 0


Drawable = PlacedImage | FilledPath


def paint_drawables(painter: QPainter, drawables: Iterable[Drawable]) -> None:
    base = painter.transform()
    for drawable in sorted(drawables, key=lambda drawable: drawable.z):
        painter.setOpacity(drawable.opacity)
        if isinstance(drawable, PlacedImage):
            painter.setTransform(drawable.transform * base)
            painter.drawImage(0, 0, drawable.image)
        else:
            painter.setTransform(base)
            painter.fillPath(drawable.path, drawable.brush)
    painter.setTransform(base)
    painter.setOpacity(1)
