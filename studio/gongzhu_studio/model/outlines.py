"""Outlines: stock shapes and lettering, in the form that layers and masks keep them."""

import cmath
import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QTransform

from gongzhu.base.messages import Message
from gongzhu.qt.images import blank
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.assets import Asset

LETTER_PIXELS, _PROBE_HEIGHT = 600, 120
_SPAN = 1000
_MOST_PROBE_PIXELS = 2_000_000


def words(*points: complex) -> str:
    return " ".join(f"{round(point.real, 2) + 0:g} {round(point.imag, 2) + 0:g}" for point in points)


def polygon(corners: Sequence[complex], radius: float = 0) -> str:
    if not radius:
        return "M " + " L ".join(map(words, corners)) + " Z"
    steps = []
    for before, corner, after in zip([corners[-1], *corners], corners, [*corners[1:], corners[0]], strict=False):
        ends = [corner + (other - corner) * min(0.5, radius / (abs(other - corner) or 1)) for other in (before, after)]
        steps.append(f"{words(ends[0])} Q {words(corner, ends[1])}")
    return "M " + " L ".join(steps) + " Z"


def _spokes(count: int, *lengths: float) -> str:
    return polygon([cmath.rect(lengths[i % len(lengths)], math.tau * (i / count - 0.25)) for i in range(count)])


_OVAL = "M 50 0 C 77.6 0 100 22.4 100 50 C 100 77.6 77.6 100 50 100 C 22.4 100 0 77.6 0 50 C 0 22.4 22.4 0 50 0 Z"
_HEART = "M 50 92 C 20 68 0 50 0 27 C 0 -3 40 -8 50 20 C 60 -8 100 -3 100 27 C 100 50 80 68 50 92 Z"
_STOCK = {
    "rectangle": (Message("Rectangle"), polygon([0, 100, 100 + 100j, 100j])),
    "rounded": (Message("Rounded"), polygon([0, 100, 100 + 130j, 130j], 12)),
    "oval": (Message("Oval"), _OVAL),
    "arch": (Message("Arch"), "M 0 150 L 0 50 C 0 22.4 22.4 0 50 0 C 77.6 0 100 22.4 100 50 L 100 150 Z"),
    "heart": (Message("Heart"), _HEART),
    "star": (Message("Star"), _spokes(10, 50, 22)),
    "diamond": (Message("Diamond"), _spokes(4, 50)),
    "triangle": (Message("Triangle"), _spokes(3, 50)),
    "hexagon": (Message("Hexagon"), _spokes(6, 50)),
    "rosette": (Message("Rosette"), _spokes(32, 50, 43)),
}
SHAPES = {name: outline for name, (_, outline) in _STOCK.items()}


def shape_names() -> dict[str, str]:
    return {name: title.translated() for name, (title, _) in _STOCK.items()}


def letter_font(family: str, *, bold: bool) -> QFont:
    font = QFont(family)
    font.setPixelSize(LETTER_PIXELS)
    font.setBold(bold)
    return font


def lettering(text: str, family: str, *, bold: bool) -> QPainterPath:
    """The text's outlines, with its baseline at 0. It is empty if the text shows nothing."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, letter_font(family, bold=bold), text)
    return path


def outline_of(path: QPainterPath) -> str:
    """Moved so that its bounds begin at the origin."""
    bounds = path.boundingRect()
    zoom = min(1, 10 * _SPAN / max(bounds.width(), bounds.height()))
    if _overlaps_itself(path):
        path = path.simplified()  # as some fonts' strokes do, which our even-odd fill would leave as holes
    return path_data(QTransform.fromScale(zoom, zoom).map(path.translated(-bounds.topLeft())))


def path_data(path: QPainterPath) -> str:
    steps = []
    for place in range(path.elementCount()):
        element = path.elementAt(place)
        letter = "M " if element.isMoveTo() else "L " if element.isLineTo() else "C " if element.isCurveTo() else ""
        steps.append(letter + words(complex(element.x, element.y)))
    return " ".join(steps)


def _overlaps_itself(path: QPainterPath) -> bool:
    bounds, images = path.boundingRect(), []
    zoom = min(_PROBE_HEIGHT / LETTER_PIXELS, math.sqrt(_MOST_PROBE_PIXELS / max(1, bounds.width() * bounds.height())))
    for rule in Qt.FillRule:
        filled = path.translated(-bounds.topLeft())
        filled.setFillRule(rule)
        images.append(blank(math.ceil(bounds.width() * zoom), math.ceil(bounds.height() * zoom)))
        with QPainter(images[-1]) as painter:
            painter.scale(zoom, zoom)
            painter.fillPath(filled, Qt.GlobalColor.black)
    return images[0] != images[1]


def as_complex(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def as_point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def inked_svg(outline: str, view: QRectF) -> Asset:
    """A mark or a sprite, which takes whatever ink it is drawn in."""
    zoom = _SPAN / view.height()
    size = f'width="{max(1, round(view.width() * zoom))}" height="{_SPAN}"'
    box = " ".join(f"{number:.2f}" for number in (view.x(), view.y(), view.width(), view.height()))
    path = f'<path fill="currentColor" fill-rule="evenodd" d="{outline}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{box}">{path}</svg>'
    return named_by_content(svg.encode(), ".svg")
