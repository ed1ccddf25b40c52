"""The card being edited: it turns the mouse and the keys into edits."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.render.layers import Palette
from gongzhu.render.pictures import PictureError
from gongzhu.skins.parts.layers import PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box
from gongzhu_studio import widgets
from gongzhu_studio.cards import canvas_paint
from gongzhu_studio.cards.drags import Drag, Slide, Stroke, Transform, placement_of
from gongzhu_studio.cards.geometry import CORNERS, HANDLES, MIDDLE, TURN_HANDLE, Placement, Snapper
from gongzhu_studio.cards.picture_cache import PictureCache
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.model import dotted
from gongzhu_studio.model.framing import framing_of, slid, zoomed
from gongzhu_studio.model.linked_files import palette_for
from gongzhu_studio.model.outlines import as_complex, as_point

Tool = Literal["select", "crop", "pen"]
Cursor = Qt.CursorShape
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 4
_GRIP, _TURN_HANDLE_GAP, _SNAP_REACH = 8, 17, 6


class Canvas(QWidget):
    zoomed = Signal()
    crop_wanted = Signal()

    def __init__(self, selection: Selection, *, framing_only: bool = False) -> None:
        """With `framing_only` it moves and zooms the selected picture in its frame, and does nothing else."""
        super().__init__()
        self.selection, self._document, self._framing_only = selection, selection.document, framing_only
        self.tool: Tool = "crop" if framing_only else "select"
        self.shows_guides, self.snaps = False, True
        self.pen_colour, self.pen_thickness = "ink", 10.0
        self.pictures = PictureCache(self)
        self.pictures.changed.connect(self.update)
        self.pictures.failed.connect(self._document.report)
        self._zoom: float | None = None
        self._focus = MIDDLE
        self._drag: Drag | None = None
        self._snapper: Snapper | None = None
        self._pressed_at: QPointF | None = None
        self._has_moved = False
        self.setMinimumSize(260, 240)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Canvas"))

    @property
    def zoom(self) -> float:
        """Pixels to a unit of the card."""
        return self._zoom or min((self.width() - 40) / CARD_WIDTH, (self.height() - 44) / CARD_HEIGHT)

    def to_card(self, point: QPointF) -> complex:
        return self._focus + (as_complex(point) - complex(self.width(), self.height()) / 2) / self.zoom

    def to_widget(self, point: complex) -> QPointF:
        return as_point((point - self._focus) * self.zoom + complex(self.width(), self.height()) / 2)

    def fit(self) -> None:
        self._zoom, self._focus = None, MIDDLE
        self._view_changed()

    def zoom_by(self, factor: float, about: complex | None = None) -> None:
        before, about = self.zoom, self._focus if about is None else about
        self._zoom = min(_MOST_ZOOM, max(_LEAST_ZOOM, before * factor))
        self._centre_on(about + (self._focus - about) * before / self._zoom)

    def handles(self) -> dict[complex, complex]:
        """Where each handle of the selection is."""
        if self.tool != "select" or (placement := placement_of(self.selection)) is None:
            return {}
        is_large = min(placement.size.real, placement.size.imag) * self.zoom > 4 * _GRIP
        places = {handle: placement.point(handle) for handle in (HANDLES if is_large else CORNERS)}
        if self.selection.layer is not None:
            places[TURN_HANDLE] = placement.point(-1j) - 1j * placement.turn * _TURN_HANDLE_GAP / self.zoom
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        selection = self.selection
        layers = [layer for layer in selection.design.layers if layer.applies_to(selection.face)]
        layers += [self._drag.layer] if isinstance(self._drag, Stroke) else []
        self.pictures.begin_frame()
        with widgets.painting(self) as painter:
            painter.fillRect(self.rect(), style.PANEL if self._framing_only else style.NIGHT)
            painter.translate(self.to_widget(0).toPoint())
            painter.scale(self.zoom, self.zoom)
            try:
                canvas_paint.paint_card(painter, self._document.resolved.deck, selection.face, layers, self._palette())
            except PictureError as error:
                self._document.report(error)
            if self.shows_guides:
                canvas_paint.paint_guides(painter)
            if self._snapper is not None:
                canvas_paint.paint_snap_lines(painter, *self._snapper.snapped)
            if self.tool != "pen" and not self._framing_only and (placement := placement_of(selection)) is not None:
                canvas_paint.paint_selection(painter, placement, self.handles(), self.zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoomed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._has_moved = event.position(), False
        point, selection = self.to_card(event.position()), self.selection
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._document.end_gesture()
        if self.tool == "pen":
            self._drag = Stroke(point, self.pen_colour, self.pen_thickness)
            self.update()
            return
        handle = self._handle_at(point)
        if handle is None and selection.target not in (hits := self._targets_at(point)):
            selection.select(hits[0] if hits else None)
        if self.tool == "crop":
            self._drag = Slide(selection, selection.layer, point) if isinstance(selection.layer, PictureLayer) else None
        elif selection.target is not None:
            others = [selection.box_of(target) for target in selection.targets() if target != selection.target]
            self._snapper = Snapper(others, _SNAP_REACH / self.zoom) if self.snaps else None
            self._drag = Transform(selection, point, handle, self._snapper)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_card(event.position())
        if self._pressed_at is None:
            self.setCursor(self._cursor_at(point))
            return
        travelled = event.position() - self._pressed_at
        self._has_moved |= self.tool == "pen" or travelled.manhattanLength() >= QApplication.startDragDistance() / 2
        if not self._has_moved:
            return
        if self._drag is not None:
            with self._document.attempt():
                self._drag.move(point, event.modifiers())
            self.update()
        elif self._zoom is not None:
            self._pressed_at = event.position()
            self._centre_on(self._focus - as_complex(travelled) / self.zoom)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, point = self._drag, self.to_card(event.position())
        self._drag = self._snapper = self._pressed_at = None
        if isinstance(drag, Stroke):
            self.selection.add(drag.layer)
        elif drag and not self._has_moved and self._handle_at(point) is None and (hits := self._targets_at(point)):
            self.selection.select(hits[0])
        self._document.end_gesture()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool == "select" and isinstance(self.selection.layer, PictureLayer):
            self.crop_wanted.emit()
        else:
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor, layer = 1.0012 ** event.angleDelta().y(), self.selection.layer
        if self.tool == "crop" and isinstance(layer, PictureLayer):
            self.selection.replace(zoomed(layer, framing_of(layer).zoom * factor), tr("Crop"), "wheel")
        elif not self._framing_only:
            self.zoom_by(factor, self.to_card(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selection = Qt.Key(event.key()), self.selection
        if key in widgets.ARROWS and (placement := placement_of(selection)) is not None:
            offset = widgets.ARROWS[key] * (10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
            if self.tool == "crop" and isinstance(selection.layer, PictureLayer):
                selection.replace(slid(selection.layer, offset / placement.turn), tr("Crop"), "keys")
            else:
                box = placement.moved(offset).box
                selection.replace(selection.layer.but(box=box) if selection.layer else box, tr("Move"), "keys")
        elif key == Qt.Key.Key_Escape and self._drag is None and not self._framing_only:
            selection.select(None)
        else:
            event.ignore()

    def _palette(self) -> Palette:
        return replace(palette_for(self._document.resolved.deck, self.selection.face), fetch=self.pictures.fetch)

    def _centre_on(self, point: complex) -> None:
        self._focus = complex(min(CARD_WIDTH, max(0, point.real)), min(CARD_HEIGHT, max(0, point.imag)))
        self._view_changed()

    def _view_changed(self) -> None:
        self.update()
        self.zoomed.emit()

    def _handle_at(self, point: complex) -> complex | None:
        near = (handle for handle, place in self.handles().items() if abs(place - point) * self.zoom <= _GRIP)
        return next(near, None)

    def _targets_at(self, point: complex) -> list[str]:
        """Front to back. The pips' large box, and the clear parts of the selection, come last."""
        if self._framing_only:
            return list(filter(None, [self.selection.target]))
        selection, palette, zoom = self.selection, self._palette(), self.zoom * self.devicePixelRatioF()

        def is_hit(target: str) -> bool:
            held = dotted.read(selection.design, target)
            if isinstance(held, Box):
                return Placement.of(held).contains(point)
            return held.applies_to(selection.face) and canvas_paint.is_painted_at(held, palette, point, zoom)

        hits = sorted(filter(is_hit, reversed(selection.targets())), key=lambda target: target == "boxes.pips")
        if selection.target is not None and (placement := placement_of(selection)) and placement.contains(point):
            is_card_sized = placement.size.real >= CARD_WIDTH and placement.size.imag >= CARD_HEIGHT
            hits += [] if hits and is_card_sized else [selection.target]
        return hits

    def _cursor_at(self, point: complex) -> Cursor:
        if self.tool != "select":
            return Cursor.CrossCursor if self.tool == "pen" else Cursor.OpenHandCursor
        handle = self._handle_at(point)
        if handle is None or handle == TURN_HANDLE:
            return Cursor.ArrowCursor if handle is None else Cursor.PointingHandCursor
        if handle.real and handle.imag:
            return Cursor.SizeFDiagCursor if handle.real == handle.imag else Cursor.SizeBDiagCursor
        return Cursor.SizeHorCursor if handle.real else Cursor.SizeVerCursor
