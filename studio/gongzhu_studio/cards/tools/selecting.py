"""Selects layers, and moves, scales and turns them; and frames a picture."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from gongzhu.base.messages import tr
from gongzhu.skins.parts.layers import FillLayer, FrameLayer, Layer, PatternLayer, PictureLayer, ShapeLayer
from gongzhu_studio.cards.scene import CardScene, ToolOverlay
from gongzhu_studio.cards.selection import Selection, layer_path
from gongzhu_studio.cards.tools.tool import GRIP, Keys, Tool, ToolOptions
from gongzhu_studio.model import arranging
from gongzhu_studio.model.framing import framing_of, slid, zoomed
from gongzhu_studio.model.geometry import CORNERS, HANDLES, TURN_HANDLE, Placement
from gongzhu_studio.model.outlines import as_point

Cursor = Qt.CursorShape
_TURN_HANDLE_GAP = 17


class SelectTool(Tool):
    def __init__(self, selection: Selection, scene: CardScene, options: ToolOptions) -> None:
        super().__init__(selection, scene, options)
        self._hits: list[str] = []
        self._handle: complex | None = None
        self._before: Placement | None = None
        """Where the selection was at the press. Without it, a drag is a rubber band."""
        self._layers: arranging.Layers = {}
        self._band: QRectF | None = None

    def handles(self) -> dict[complex, complex]:
        """Where each handle of the selection is. Several layers scale only evenly, so by the corners."""
        placement, count, zoom = self._selection.placement, len(self._selection.unlocked), self._scene.zoom
        if placement is None:
            return {}
        has_sides = count < 2 and min(placement.size.real, placement.size.imag) * zoom > 4 * GRIP
        places = {handle: placement.point(handle) for handle in (HANDLES if has_sides else CORNERS)}
        if count:
            places[TURN_HANDLE] = placement.point(-1j) - 1j * placement.turn * _TURN_HANDLE_GAP / zoom
        return places

    def take_hold(self, point: complex, keys: Keys) -> bool:
        """Select what is at the point, unless that is selected already. With Shift, only say whether it is."""
        self._handle = self._handle_at(point)
        self._hits = self._targets_at(point) if self._handle is None else []
        if self._handle is not None or any(hit in self._selection.selected for hit in self._hits):
            return True
        if not keys & Keys.ShiftModifier:
            self._selection.select(*self._clicked(keys))
        return not keys & Keys.ShiftModifier

    def press(self, point: complex, keys: Keys) -> None:
        self._before = self._selection.placement if self.take_hold(point, keys) else None
        self._layers = self._selection.unlocked
        self._start_snapping()

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        before, offset, is_shifted = self._before, point - start, bool(keys & Keys.ShiftModifier)
        if before is None:
            self._band = QRectF(as_point(start), as_point(point)).normalized()
        elif self._handle is None:
            if is_shifted:
                offset = offset.real if abs(offset.real) > abs(offset.imag) else offset.imag * 1j
            offset += self._pull(keys, *(before.point(handle) + offset for handle in (0, *CORNERS)))
            self._place(before, before.moved(offset), tr("Move"))
        elif self._handle == TURN_HANDLE:
            snaps = self._options.snaps and not keys & Keys.AltModifier
            self._place(before, before.turned_towards(point, snap=snaps), tr("Rotate"))
        else:
            corner, layers = before.point(self._handle) + offset, self._layers.values()
            stretches = all(isinstance(layer, FillLayer | FrameLayer | PatternLayer) for layer in layers)
            is_even = len(layers) > 1 or stretches == is_shifted
            after = before.resized(self._handle, corner + self._pull(keys, corner), keep_shape=is_even)
            self._place(before, after, tr("Resize"))

    def release(self, point: complex, keys: Keys, *, dragged: bool) -> None:
        selection, band = self._selection, self._band
        self._band = self._snapper = None
        if band is not None:
            selection.select(*selection.selected, *selection.with_groups(self._inside(band)))
        elif not dragged and self._hits:
            clicked, selected = set(self._clicked(keys)), set(selection.selected)
            toggled = selected - clicked if clicked <= selected else selected | clicked
            selection.select(*(toggled if keys & Keys.ShiftModifier else clicked))

    def double_click(self, point: complex, keys: Keys) -> str | None:
        """It goes to a shape's points or a picture's framing, even within a group."""
        if keys & Keys.ShiftModifier or not self._hits:
            return None
        self._selection.select(self._hits[0])
        layer = self._selection.layer
        return "crop" if isinstance(layer, PictureLayer) else "points" if isinstance(layer, ShapeLayer) else None

    def hover(self, point: complex) -> Cursor:
        handle = self._handle_at(point)
        if handle is None or handle == TURN_HANDLE:
            return Cursor.ArrowCursor if handle is None else Cursor.PointingHandCursor
        if handle.real and handle.imag:
            return Cursor.SizeFDiagCursor if handle.real == handle.imag else Cursor.SizeBDiagCursor
        return Cursor.SizeHorCursor if handle.real else Cursor.SizeVerCursor

    def overlay(self) -> ToolOverlay:
        overlay, placement, handles = ToolOverlay(snapped=self._snapped()), self._selection.placement, self.handles()
        boxes = {_outline_of(list(thing.values())) for thing in arranging.units(self._selection.layers)}
        for box in filter(None, boxes | {placement}):
            _add_outline(overlay.lines, box)
        if placement is not None and TURN_HANDLE in handles:
            overlay.lines.addPolygon(QPolygonF([as_point(placement.point(-1j)), as_point(handles[TURN_HANDLE])]))
        for handle, place in handles.items():
            self._add_handle(overlay.handles, place, 5 if handle in (*CORNERS, TURN_HANDLE) else 3.5)
        if self._band is not None:
            overlay.lines.addRect(self._band)
        return overlay

    def _handle_at(self, point: complex) -> complex | None:
        return next((handle for handle, place in self.handles().items() if self._is_near(place, point)), None)

    def _clicked(self, keys: Keys) -> list[str]:
        """With Ctrl, a member of a group alone."""
        return self._hits[:1] if keys & Keys.ControlModifier else self._selection.with_groups(self._hits[:1])

    def _inside(self, band: QRectF) -> list[str]:
        selection, inside = self._selection, []
        for index, layer in enumerate(selection.design.layers):
            corners = (as_point(Placement.of(layer.box, layer.rotation).point(corner)) for corner in CORNERS)
            if layer.applies_to(selection.face) and not layer.locked and all(map(band.contains, corners)):
                inside.append(layer_path(index))
        return inside

    def _place(self, before: Placement, after: Placement, text: str) -> None:
        layers = self._layers
        if not layers:
            self._selection.replace(after.box, text, "canvas")
        elif len(layers) > 1:
            self._selection.update(arranging.transformed(layers, before, after), text, "canvas")
        else:
            [(index, layer)] = layers.items()
            self._selection.update(
                {index: arranging.placed(layer, after.box).but(rotation=after.rotation)}, text, "canvas"
            )


class CropTool(Tool):
    """Moves and zooms a picture within its frame."""

    can_select = True
    _layer: PictureLayer | None = None

    def press(self, point: complex, keys: Keys) -> None:
        if self.can_select and self._selection.target not in (hits := self._targets_at(point)):
            self._selection.select(*hits[:1])
        self._layer = self._picture()

    def drag(self, start: complex, point: complex, keys: Keys) -> None:
        if self._layer is not None:
            self._selection.replace(slid(self._layer, point - start), tr("Crop"), "canvas")

    def double_click(self, point: complex, keys: Keys) -> str | None:
        return "select" if self.can_select else None

    def hover(self, point: complex) -> Cursor:
        return Cursor.OpenHandCursor

    def nudge(self, offset: complex) -> None:
        if (layer := self._picture()) is not None:
            self._selection.replace(slid(layer, offset), tr("Crop"), "keys")

    def zoom(self, factor: float) -> bool:
        """Whether there is a picture to zoom."""
        if (layer := self._picture()) is not None:
            self._selection.replace(zoomed(layer, framing_of(layer).zoom * factor), tr("Crop"), "wheel")
        return layer is not None

    def overlay(self) -> ToolOverlay:
        overlay = ToolOverlay()
        if self.can_select and (placement := self._selection.placement) is not None:
            _add_outline(overlay.lines, placement)
        return overlay

    def _picture(self) -> PictureLayer | None:
        layer = self._selection.layer
        return layer if isinstance(layer, PictureLayer) and not (layer.locked and self.can_select) else None


def _outline_of(layers: list[Layer]) -> Placement:
    """A group has one outline, for those of all its members would hide the art."""
    return arranging.bounds(layers) if len(layers) > 1 else Placement.of(layers[0].box, layers[0].rotation)


def _add_outline(path: QPainterPath, placement: Placement) -> None:
    path.addPolygon(QPolygonF([as_point(placement.point(corner)) for corner in CORNERS]))
    path.closeSubpath()
