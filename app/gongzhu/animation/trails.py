"""The band that a card draws behind it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainterPath, QPolygonF

from gongzhu.animation.drawables import FilledPath
from gongzhu.skins.parts.effect_parts import Trail

TRAIL_POINTS = 28


def trail_band(trail: Trail, points: Sequence[complex], unit: float, z: float) -> FilledPath | None:
    """`points` are where the card has been, from now back to the trail's length ago."""
    if abs(points[0] - points[-1]) < 1:
        return None
    left, right = [], []
    last = len(points) - 1
    for index, point in enumerate(points):
        way = points[max(index - 1, 0)] - points[min(index + 1, last)]
        if abs(way) > 1e-6:
            across = 1j * way / abs(way) * unit
            middle, half = point + across * trail.side(index / last), across * trail.width(index / last) / 2
            left.append(_point(middle - half))
            right.append(_point(middle + half))
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addPolygon(QPolygonF([*left, *reversed(right)]))
    gradient = QLinearGradient(_point(points[0]), _point(points[-1]))
    for place, colour in enumerate(trail.colours):
        gradient.setColorAt(place / max(1, len(trail.colours) - 1), QColor(colour))
    return FilledPath(path, QBrush(gradient), trail.opacity, z)


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)
