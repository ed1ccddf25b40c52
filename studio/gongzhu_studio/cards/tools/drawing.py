"""Draws new shapes: freehand, as a straight line, or point by point."""

import cmath
import math

from PySide6.QtCore import Qt

from gongzhu.base.messages import tr
from gongzhu.skins.parts.layers import ShapeLayer
from gongzhu_studio.cards.scene import ToolOverlay
from gongzhu_studio.cards.tools.points import show_controls
from gongzhu_studio.cards.tools.tool import Keys, Tool
from gongzhu_studio.model.curves import Contour, Node, path_of, reshaped, smoothed
from gongzhu_studio.model.outlines import SHAPES

_BRUSH_STEP = 4
_ANGLE_STEP = math.radians(15)


class _DrawingTool(Tool):
    _contour = Contour(())

    @property
    def is_drawing(self) -> bool:
        return bool(self._contour.nodes)

    def finish(self) -> bool:
        layer, was_drawing = self._layer(), self.is_drawing
        self._contour, self._snapper = Contour(()), None
        if layer is not None:
            self._selection.add(layer)
        return was_drawing

    def overlay(self) -> ToolOverlay:
        return ToolOverlay(snapped=self._snapped(), unfinished=self._layer())

    def _name(self) -> str:
        raise NotImplementedError

    def _layer(self) -> ShapeLayer | None:
        """A closed shape is filled, and an open one is a line."""
        if len({node.point for node in self._contour.nodes}) < 2:
            return None
        paint = {"fill" if self._contour.closed else "stroke": self._options.colour}
        blank = ShapeLayer(name=self._name(), outline=SHAPES["rectangle"], thickness=self._options.thickness)
        return reshaped(blank.but(**paint), [self._contour])

    def _aimed(self, point: complex, keys: Keys, start: complex | None = None) -> complex:
        """Snapped or, with Shift, at a round angle from the start."""
        if start is None or not keys & Keys.ShiftModifier:
            return point + self._pull(keys, point)
        length, angle = cmath.polar(point - start)
        return start + cmath.rect(length, round(angle / _ANGLE_STEP) * _ANGLE_STEP)


class BrushTool(_DrawingTool):
    def press(self, point: complex, keys: Keys) -> None:
        self._points = [point, point + 0.1 + 0.1j]
        self._contour = smoothed(self._points)

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        if abs(point - self._points[-1]) >= _BRUSH_STEP:
            self._points.append(point)
            self._contour = smoothed(self._points)

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        self.finish()

    def _name(self) -> str:
        return tr("Brush stroke")


class LineTool(_DrawingTool):
    def press(self, point: complex, keys: Keys) -> None:
        self._start_snapping(to_selected=True)
        self._start = self._aimed(point, keys)
        self._start_snapping(self._start, to_selected=True)

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        self._contour = Contour((Node(self._start), Node(self._aimed(point, keys, self._start))))

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        self.finish()

    def _name(self) -> str:
        return tr("Line", sense="a straight one")


class PenTool(_DrawingTool):
    """A click makes a corner, and a drag a curve. The whole shape is one step to undo."""

    _pointer: complex | None = None

    def press(self, point: complex, keys: Keys) -> None:
        nodes, self._pointer = self._contour.nodes, None
        self._start_snapping(*(node.point for node in nodes), to_selected=True)
        if len(nodes) > 1 and self._is_near(point, nodes[0].point):
            self._contour = Contour(nodes, closed=True)
        else:
            self._contour = Contour((*nodes, Node(self._aimed(point, keys, nodes[-1].point if nodes else None))))

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        if nodes := self._contour.nodes:
            place = 0 if self._contour.closed else len(nodes) - 1
            node, pulled = nodes[place], point - start
            after = node.after if self._contour.closed else pulled
            self._contour = self._contour.spliced(place, Node(node.point, -pulled, after))

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        self._snapper = None
        if self._contour.closed:
            self.finish()

    def double_click(self, point: complex, keys: Keys) -> str | None:
        return "points" if self.finish() else None

    def hover(self, point: complex) -> Qt.CursorShape:
        self._pointer, nodes = point, self._contour.nodes
        closes = len(nodes) > 1 and self._is_near(point, nodes[0].point)
        return Qt.CursorShape.PointingHandCursor if closes else Qt.CursorShape.CrossCursor

    def delete(self) -> bool:
        nodes = self._contour.nodes
        self._contour = Contour(nodes[:-1])
        return bool(nodes)

    def overlay(self) -> ToolOverlay:
        overlay, nodes = super().overlay(), self._contour.nodes
        if nodes:
            ahead = self._contour if self._pointer is None else Contour((*nodes, Node(self._pointer)))
            overlay.lines = path_of([ahead])
            show_controls(overlay, nodes[0 if self._contour.closed else -1], self._scene.zoom)
        for node in nodes:
            self._add_handle(overlay.handles, node.point, 4)
        return overlay

    def _name(self) -> str:
        return tr("Curve")
