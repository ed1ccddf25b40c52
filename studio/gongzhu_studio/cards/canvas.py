"""The card being edited: it turns the mouse and the keys into edits."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH
from gongzhu.render.layers import Palette
from gongzhu.render.pictures import PictureError
from gongzhu.skins.parts.layers import PictureLayer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH
from gongzhu_studio import widgets
from gongzhu_studio.cards import canvas_paint
from gongzhu_studio.cards.drags import Drag, Slide, Stroke, Transform, placement_of
from gongzhu_studio.cards.geometry import CORNERS, HANDLES, MIDDLE, TURN_HANDLE, Magnet, Placement
from gongzhu_studio.cards.proxies import Proxies
from gongzhu_studio.cards.selection import Bench, layer_path
from gongzhu_studio.model.framing import framing_of, slid, zoomed
from gongzhu_studio.model.links import palette_for
from gongzhu_studio.model.outlines import as_complex, as_point

Tool = Literal["select", "crop", "pen"]
Cursor = Qt.CursorShape
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 4
_GRIP, _TURN_STALK, _MAGNET_REACH = 8, 17, 6


class Canvas(QWidget):
    zoomed = Signal()
    crop_wanted = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.tool: Tool = "select"
        self.ground = style.NIGHT
        self.is_locked = False
        """The selection cannot be changed from the canvas, and is not outlined."""
        self.shows_guides, self.snaps = False, True
        self.pen_colour, self.pen_thickness = "ink", 10.0
        self.proxies = Proxies(self)
        self.proxies.changed.connect(self.update)
        self.proxies.failed.connect(lambda error: bench.document.remarked.emit(error.message.translated()))
        self._zoom: float | None = None
        self._focus = MIDDLE
        self._drag: Drag | None = None
        self._magnet: Magnet | None = None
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
        self._look_at(about + (self._focus - about) * before / self._zoom)

    def handles(self) -> dict[complex, complex]:
        """Where each handle of the selection is."""
        if self.tool != "select" or (placement := placement_of(self.bench)) is None:
            return {}
        places = {
            handle: placement.point(handle)
            for handle in HANDLES
            if handle in CORNERS or min(placement.size.real, placement.size.imag) * self.zoom > 4 * _GRIP
        }
        if self.bench.layer is not None:
            places[TURN_HANDLE] = placement.point(-1j) - 1j * placement.turn * _TURN_STALK / self.zoom
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        bench = self.bench
        layers = [layer for layer in bench.design.layers if layer.applies_to(bench.face)]
        layers += [self._drag.layer] if isinstance(self._drag, Stroke) else []
        self.proxies.begin()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.ground)
            painter.setRenderHints(SMOOTH)
            painter.translate(self.to_widget(0).toPoint())
            painter.scale(self.zoom, self.zoom)
            try:
                canvas_paint.paint_card(painter, bench.document.resolved.deck, bench.face, layers, self._palette())
            except PictureError as error:
                bench.document.remarked.emit(error.message.translated())
            if self.shows_guides:
                canvas_paint.paint_guides(painter)
            if self._magnet is not None:
                canvas_paint.paint_caught(painter, *self._magnet.caught)
            if self.tool != "pen" and not self.is_locked and (placement := placement_of(bench)) is not None:
                canvas_paint.paint_selection(painter, placement, self.handles(), self.zoom)
            widgets.paint_focus(painter, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoomed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._has_moved = event.position(), False
        point, bench = self.to_card(event.position()), self.bench
        if event.button() != Qt.MouseButton.LeftButton:
            return
        bench.document.end_gesture()
        if self.tool == "pen":
            self._drag = Stroke(point, self.pen_colour, self.pen_thickness)
            self.update()
            return
        handle = self._handle_at(point)
        if handle is None and bench.target not in (hits := self._targets_at(point)):
            bench.select(hits[0] if hits else None)
        if self.tool == "crop":
            self._drag = Slide(bench, bench.layer, point) if isinstance(bench.layer, PictureLayer) else None
        elif bench.target is not None:
            others = [bench.box_of(target) for target in bench.targets() if target != bench.target]
            self._magnet = Magnet(others, _MAGNET_REACH / self.zoom) if self.snaps else None
            self._drag = Transform(bench, point, handle, self._magnet)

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
            with self.bench.document.attempt():
                self._drag.move(point, event.modifiers())
            self.update()
        elif self._zoom is not None:
            self._pressed_at = event.position()
            self._look_at(self._focus - as_complex(travelled) / self.zoom)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, point = self._drag, self.to_card(event.position())
        self._drag = self._magnet = self._pressed_at = None
        if isinstance(drag, Stroke):
            self.bench.add(drag.layer)
        elif drag and not self._has_moved and self._handle_at(point) is None and (hits := self._targets_at(point)):
            self.bench.select(hits[0])
        self.bench.document.end_gesture()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.tool == "select" and isinstance(self.bench.layer, PictureLayer):
            self.crop_wanted.emit()
        else:
            self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor, layer = 1.0012 ** event.angleDelta().y(), self.bench.layer
        if self.tool == "crop" and isinstance(layer, PictureLayer):
            self.bench.replace(zoomed(layer, framing_of(layer).zoom * factor), tr("Crop"), "wheel")
        else:
            self.zoom_by(factor, self.to_card(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bench = Qt.Key(event.key()), self.bench
        if key in widgets.ARROWS and (placement := placement_of(bench)) is not None:
            offset = widgets.ARROWS[key] * (10 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
            if self.tool == "crop" and isinstance(bench.layer, PictureLayer):
                bench.replace(slid(bench.layer, offset / placement.turn), tr("Crop"), "keys")
            else:
                box = placement.moved(offset).box
                bench.replace(bench.layer.but(box=box) if bench.layer else box, tr("Move"), "keys")
        elif key == Qt.Key.Key_Escape and self._drag is None and not self.is_locked:
            bench.select(None)
        else:
            event.ignore()

    def _palette(self) -> Palette:
        return replace(palette_for(self.bench.document.resolved.deck, self.bench.face), fetch=self.proxies.fetch)

    def _look_at(self, point: complex) -> None:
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
        if self.is_locked:
            return list(filter(None, [self.bench.target]))
        bench, palette, zoom = self.bench, self._palette(), self.zoom * self.devicePixelRatioF()
        boxes = [t for t in bench.targets() if t.startswith("boxes") and Placement.of(bench.box_of(t)).contains(point)]
        layers = [
            layer_path(index)
            for index, layer in reversed(list(enumerate(bench.design.layers)))
            if layer.applies_to(bench.face) and canvas_paint.is_painted_at(layer, palette, point, zoom)
        ]
        hits = sorted([*boxes, *layers], key=lambda target: target == "boxes.pips")
        if bench.target is not None and (placement := placement_of(bench)) and placement.contains(point):
            is_card_sized = placement.size.real >= CARD_WIDTH and placement.size.imag >= CARD_HEIGHT
            hits += [] if hits and is_card_sized else [bench.target]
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
