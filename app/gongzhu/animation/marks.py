"""What a frame is made of. Marks are plain values, which a scene or any painter can show."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform


class Stamp(NamedTuple):
    image: QImage
    transform: QTransform
    """From the image's pixels to the scene."""
    opacity: float = 1
    z: float = 0
    smooth: bool = True
    """If false, a scene may skip filtering, which takes a third of the time."""


class Band(NamedTuple):
    path: QPainterPath
    brush: QBrush
    opacity: float = 1
    z: float = 0


Mark = Stamp | Band


def paint_marks(painter: QPainter, marks: Iterable[Mark]) -> None:
    base = painter.transform()
    for mark in sorted(marks, key=lambda mark: mark.z):
        painter.setOpacity(mark.opacity)
        if isinstance(mark, Stamp):
            painter.setTransform(mark.transform * base)
            painter.drawImage(0, 0, mark.image)
        else:
            painter.setTransform(base)
            painter.fillPath(mark.path, mark.brush)
    painter.setTransform(base)
    painter.setOpacity(1)
