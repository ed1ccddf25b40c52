"""What each kind of drag on the canvas does. A drag is one step to undo."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPolygonF

from gongzhu.base.messages import tr
from gongzhu.qt.images import to_rect
from gongzhu.skins.parts.layers import Layer, PictureLayer, ShapeLayer, SuitLayer, TextLayer
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.cards.geometry import CORNERS, TURN_HANDLE, Placement, Snapper
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.model.framing import framed, framing_of, slid
from gongzhu_studio.model.outlines import as_complex, as_point, pen_stroke

Keys = Qt.KeyboardModifier
_PEN_STEP = 4


def placement_of(selection: Selection) -> Placement | None:
    if selection.target is None:
        return None
    return Placement.of(selection.box_of(selection.target), selection.layer.rotation if selection.layer else 0)


def placed(layer: Layer, box: Box) -> Layer:
    """A photo is cropped to a new shape, where anything else is stretched."""
    is_resized = to_rect(box).size() != to_rect(layer.box).size()
    if isinstance(layer, PictureLayer) and not layer.picture.is_vector and is_resized:
        return framed(layer.but(box=box), framing_of(layer))
    return layer.but(box=box)


class Transform:
    """Moves the selection or, given a handle, scales or turns it. Alt turns snapping off."""

    def __init__(self, selection: Selection, start: complex, handle: complex | None, snapper: Snapper | None) -> None:
        placement = placement_of(selection)
        assert placement is not None
        self._selection, self._start, self._handle, self._snapper = selection, start, handle, snapper
        self._placement, self._layer = placement, selection.layer

    def move(self, to: complex, keys: Keys) -> None:
        snapper = None if keys & Keys.AltModifier else self._snapper
        before, offset, is_shifted = self._placement, to - self._start, bool(keys & Keys.ShiftModifier)
        if self._handle is None:
            if is_shifted:
                offset = offset.real if abs(offset.real) > abs(offset.imag) else offset.imag * 1j
            after, text = before.moved(offset), tr("Move")
            after = after.moved(snapper.pull([after.point(h) for h in (0, *CORNERS)]) if snapper else 0)
        elif self._handle == TURN_HANDLE:
            after, text = before.turned_towards(to, snap=snapper is not None), tr("Rotate")
        else:
            corner = before.point(self._handle) + offset
            corner += snapper.pull([corner]) if snapper else 0
            keeps_shape = isinstance(self._layer, PictureLayer | TextLayer | SuitLayer | ShapeLayer)
            after, text = before.resized(self._handle, corner, keep_shape=keeps_shape != is_shifted), tr("Resize")
        value = after.box if self._layer is None else placed(self._layer, after.box).but(rotation=after.rotation)
        self._selection.replace(value, text, "canvas")


class Slide:
    """Moves a picture within its frame."""

    def __init__(self, selection: Selection, layer: PictureLayer, start: complex) -> None:
        self._selection, self._layer, self._start = selection, layer, start

    def move(self, to: complex, keys: Keys) -> None:
        offset = (to - self._start) / Placement.of(self._layer.box, self._layer.rotation).turn
        self._selection.replace(slid(self._layer, offset), tr("Crop"), "canvas")


class Stroke:
    """The canvas shows `layer` while it is drawn, and adds it at the end."""

    def __init__(self, start: complex, colour: str, thickness: float) -> None:
        self._points, self._colour, self._thickness = [start, start + 0.1 + 0.1j], colour, thickness

    def move(self, to: complex, keys: Keys) -> None:
        to = complex(*Placement(to, 0).box.centre)
        if abs(to - self._points[-1]) >= _PEN_STEP:
            self._points.append(to)

    @property
    def layer(self) -> ShapeLayer:
        bounds = QPolygonF([as_point(point) for point in self._points]).boundingRect()
        centre = as_complex(bounds.center())
        box = Box.around(centre.real, centre.imag, max(0.1, bounds.width()), max(0.1, bounds.height()))
        outline = pen_stroke(self._points)
        return ShapeLayer(
            name=tr("Pen stroke"), outline=outline, box=box, stroke=self._colour, thickness=self._thickness
        )


Drag = Transform | Slide | Stroke
