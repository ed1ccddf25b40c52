"""A shape's outline as points with Bézier controls, which can be moved, added and removed. Units are the card's."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from gongzhu.qt.images import to_path, to_rect
from gongzhu.render.layers import layer_transform
from gongzhu.skins.parts.layers import ShapeLayer
from gongzhu_studio.model.geometry import Placement
from gongzhu_studio.model.outlines import as_complex, as_point, path_data

_SAME_PLACE = 0.02
_STEP = 2


class Node(NamedTuple):
    """The controls are offsets from the point. A corner has none."""

    point: complex
    before: complex = 0
    after: complex = 0

    @property
    def is_smooth(self) -> bool:
        if not (self.before and self.after):
            return False
        return abs(self.before / abs(self.before) + self.after / abs(self.after)) < 0.05

    def with_control(self, side: str, offset: complex, *, keep_smooth: bool) -> "Node":
        other = "after" if side == "before" else "before"
        controls = {side: offset, other: getattr(self, other)}
        if keep_smooth and self.is_smooth and offset:
            controls[other] = -offset / abs(offset) * abs(controls[other])
        return Node(self.point, **controls)


class Contour(NamedTuple):
    nodes: tuple[Node, ...]
    closed: bool = False

    def segments(self) -> list[tuple[complex, complex, complex, complex]]:
        """The one at each place begins at the node there."""
        ends = (*self.nodes[1:], *self.nodes[: self.closed])
        pairs = zip(self.nodes, ends, strict=False)
        return [(start.point, start.point + start.after, end.point + end.before, end.point) for start, end in pairs]

    def spliced(self, place: int, *nodes: Node) -> "Contour":
        """With these nodes, or none, instead of the one at that place."""
        return self._replace(nodes=(*self.nodes[:place], *nodes, *self.nodes[place + 1 :]))

    def nearest(self, point: complex) -> tuple[float, int, float]:
        """How far the point is from the contour, the nearest segment, and the share of the way along it."""
        return min(
            (abs(_halves(segment, share)[2] - point), place, share)
            for place, segment in enumerate(self.segments())
            for share in _shares(segment)
        )

    def split(self, place: int, share: float) -> "Contour":
        """The same curve, with one more node."""
        following = (place + 1) % len(self.nodes)
        start, end = self.nodes[place], self.nodes[following]
        first, before, point, after, last = _halves(self.segments()[place], share)
        if not (start.after or end.before):
            return self.spliced(place, start, Node(point))
        shortened = self.spliced(following, end._replace(before=last - end.point))
        return shortened.spliced(
            place, start._replace(after=first - start.point), Node(point, before - point, after - point)
        )

    def toggled(self, place: int) -> "Contour":
        """A corner is rounded, and a rounded node becomes a corner."""
        node, count = self.nodes[place], len(self.nodes)
        if node.before or node.after:
            return self.spliced(place, Node(node.point))
        neighbours = [n % count if self.closed else min(count - 1, max(0, n)) for n in (place - 1, place + 1)]
        along = (self.nodes[neighbours[1]].point - self.nodes[neighbours[0]].point) / 4
        return self.spliced(place, Node(node.point, -along, along))


def smoothed(points: Sequence[complex]) -> Contour:
    """A curve that follows the points, of which there are at least two, and rounds their corners."""
    nodes = [Node(points[0])]
    for point, following in pairwise(points[1:-1]):
        nodes.append(Node((point + following) / 2, (point - following) / 3, (following - point) / 3))
    return Contour((*nodes, Node(points[-1])))


def contours_of(layer: ShapeLayer) -> list[Contour]:
    path = layer_transform(layer).map(to_path(layer.outline, to_rect(layer.box)))
    elements = [path.elementAt(place) for place in range(path.elementCount())]
    points = [complex(element.x, element.y) for element in elements]
    chains: list[list[Node]] = []
    for place, element in enumerate(elements):
        if element.isMoveTo():
            chains.append([Node(points[place])])
        elif element.isLineTo():
            chains[-1].append(Node(points[place]))
        elif element.isCurveTo():
            start, (first, second, end) = chains[-1].pop(), points[place : place + 3]
            chains[-1] += [start._replace(after=_control(first - start.point)), Node(end, _control(second - end))]
    return [_contour(chain) for chain in chains if len(chain) > 1]


def path_of(contours: Sequence[Contour]) -> QPainterPath:
    path = QPainterPath()
    for contour in contours:
        path.moveTo(as_point(contour.nodes[0].point))
        for start, first, second, end in contour.segments():
            if (first, second) == (start, end):
                path.lineTo(as_point(end))
            else:
                path.cubicTo(as_point(first), as_point(second), as_point(end))
    return path


def reshaped(layer: ShapeLayer, contours: Sequence[Contour]) -> ShapeLayer:
    """The layer drawn along these contours, still turned and flipped as it was."""
    to_card = layer_transform(layer)
    path = to_card.inverted()[0].map(path_of(contours))
    if path.elementCount() < 2:
        return layer
    bounds = path.boundingRect()
    box = Placement(as_complex(to_card.map(bounds.center())), complex(bounds.width(), bounds.height())).box
    return layer.but(outline=path_data(path.translated(-bounds.topLeft())), box=box)


def _shares(segment: Sequence[complex]) -> list[float]:
    steps = 2 + round(sum(abs(end - start) for start, end in pairwise(segment)) / _STEP)
    return [step / steps for step in range(1, steps)]


def _control(offset: complex) -> complex:
    return offset if abs(offset) > _SAME_PLACE else 0


def _contour(chain: list[Node]) -> Contour:
    if len(chain) > 2 and abs(chain[0].point - chain[-1].point) < _SAME_PLACE:
        return Contour((chain[0]._replace(before=chain[-1].before), *chain[1:-1]), closed=True)
    return Contour(tuple(chain))


def _halves(segment: Sequence[complex], share: float) -> tuple[complex, complex, complex, complex, complex]:
    """De Casteljau's construction: the first half's two controls, the point between, and the second half's two."""
    first, middle, last = (segment[n] + (segment[n + 1] - segment[n]) * share for n in range(3))
    before, after = first + (middle - first) * share, middle + (last - middle) * share
    return first, before, before + (after - before) * share, after, last
