"""Edits the points of any shape."""

from collections.abc import Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPolygonF

from gongzhu.base.messages import tr
from gongzhu.skins.parts.layers import ShapeLayer
from gongzhu_studio.cards.scene import ToolOverlay
from gongzhu_studio.cards.tools.tool import GRIP, Keys, Tool
from gongzhu_studio.model.curves import Contour, Node, contours_of, path_of, reshaped
from gongzhu_studio.model.outlines import as_point

_SIDES = ("before", "after")
_CONTROL_PIXELS = 3.5
_MOST_SNAP_POINTS = 24


def show_controls(overlay: ToolOverlay, node: Node, zoom: float) -> None:
    for control in filter(None, (node.before, node.after)):
        place = as_point(node.point + control)
        overlay.lines.addPolygon(QPolygonF([as_point(node.point), place]))
        overlay.filled_handles.addEllipse(place, _CONTROL_PIXELS / zoom, _CONTROL_PIXELS / zoom)


class PointsTool(Tool):
    _current: tuple[str | None, int, int] | None = None
    """The layer, the contour and the place of the node whose controls show."""
    _held: tuple[ShapeLayer, str] | None = None
    """The layer as it was at the press, and what is being dragged: `point`, `before` or `after`."""

    def press(self, point: complex, keys: Keys) -> None:
        self._held = None
        if not self._take_hold(point):
            self._current, hits = None, self._targets_at(point)
            if self._nearest_segment(point) is None:
                self._selection.select(*hits[:1])
                self._take_hold(point)
        points = [node.point for contour in self._contours() for node in contour.nodes]
        self._start_snapping(*(points if len(points) <= _MOST_SNAP_POINTS else ()))

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        if self._held is None or self._current is None:
            return
        (layer, part), (_, number, place) = self._held, self._current
        node = (contour := contours_of(layer)[number]).nodes[place]
        if part == "point":
            moved = node.point + point - start
            node = node._replace(point=moved + self._pull(keys, moved))
        else:
            node = node.with_control(part, point - node.point, keep_smooth=not keys & Keys.AltModifier)
        self._write(layer, number, contour.spliced(place, node), "canvas")

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        self._held = self._snapper = None

    def double_click(self, point: complex, keys: Keys) -> str | None:
        """On a node it rounds it or makes it a corner, on the outline it adds one, and elsewhere it ends."""
        if (found := self._node()) is not None:
            layer, number, contour, place = found
            self._write(layer, number, contour.toggled(place))
        elif (shape := self._shape()) is not None and (segment := self._nearest_segment(point)) is not None:
            number, place, share = segment
            self._write(shape, number, contours_of(shape)[number].split(place, share))
            self._current = self._selection.target, number, place + 1
        else:
            return "select"
        return None

    def hover(self, point: complex) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def nudge(self, offset: complex) -> None:
        if (found := self._node()) is None:
            super().nudge(offset)
        else:
            layer, number, contour, place = found
            node = contour.nodes[place]
            self._write(layer, number, contour.spliced(place, node._replace(point=node.point + offset)), "keys")

    def delete(self) -> bool:
        """A line keeps its two ends."""
        if (found := self._node()) is not None:
            layer, number, contour, place = found
            self._current = None
            if len(contour.nodes) > 2:
                self._write(layer, number, contour.spliced(place))
        return found is not None

    def overlay(self) -> ToolOverlay:
        contours = self._contours()
        overlay = ToolOverlay(lines=path_of(contours), snapped=self._snapped())
        for node in (node for contour in contours for node in contour.nodes):
            self._add_handle(overlay.handles, node.point, 4)
        if (found := self._node()) is not None:
            _, _, contour, place = found
            self._add_handle(overlay.filled_handles, contour.nodes[place].point)
            show_controls(overlay, contour.nodes[place], self._scene.zoom)
        return overlay

    def _shape(self) -> ShapeLayer | None:
        layer = self._selection.layer
        return layer if isinstance(layer, ShapeLayer) and not layer.locked else None

    def _contours(self) -> list[Contour]:
        return contours_of(shape) if (shape := self._shape()) else []

    def _node(self) -> tuple[ShapeLayer, int, Contour, int] | None:
        """The current node, unless an undo or another selection has taken it away."""
        if self._current is None or (shape := self._shape()) is None:
            return None
        (target, number, place), contours = self._current, contours_of(shape)
        exists = target == self._selection.target and number < len(contours) and place < len(contours[number].nodes)
        return (shape, number, contours[number], place) if exists else None

    def _take_hold(self, point: complex) -> bool:
        """Of the nearest node, or of one of the current node's controls."""
        near = [
            (abs(node.point - point), number, place, "point")
            for number, contour in enumerate(self._contours())
            for place, node in enumerate(contour.nodes)
        ]
        if (found := self._node()) is not None:
            _, number, contour, place = found
            node = contour.nodes[place]
            controls = zip(_SIDES, (node.before, node.after), strict=True)
            near += [(abs(node.point + offset - point), number, place, side) for side, offset in controls if offset]
        if (shape := self._shape()) is None or not near or min(near)[0] * self._scene.zoom > GRIP:
            return False
        _, number, place, part = min(near)
        self._current, self._held = (self._selection.target, number, place), (shape, part)
        return True

    def _nearest_segment(self, point: complex) -> tuple[int, int, float] | None:
        found = [(*contour.nearest(point), number) for number, contour in enumerate(self._contours())]
        if not found or min(found)[0] * self._scene.zoom > GRIP:
            return None
        _, place, share, number = min(found)
        return number, place, share

    def _write(self, layer: ShapeLayer, number: int, contour: Contour, gesture: Hashable = None) -> None:
        contours = contours_of(layer)
        contours[number] = contour
        self._selection.replace(reshaped(layer, contours), tr("Edit points"), gesture)
