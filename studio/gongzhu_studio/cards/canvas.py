"""The view of the card being edited. It zooms and pans, and hands the mouse and the keys to the current tool."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH
from gongzhu.qt.scene_view import SceneView
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH
from gongzhu_studio.cards.scene import CardScene
from gongzhu_studio.cards.selection import Selection
from gongzhu_studio.cards.tools.drawing import BrushTool, LineTool, PenTool
from gongzhu_studio.cards.tools.points import PointsTool
from gongzhu_studio.cards.tools.selecting import CropTool, SelectTool
from gongzhu_studio.cards.tools.tool import Keys, Tool, ToolOptions
from gongzhu_studio.model.geometry import MIDDLE
from gongzhu_studio.model.outlines import as_complex, as_point
from gongzhu_studio.widgets import ARROWS

_LEAST_ZOOM, _MOST_ZOOM = 0.1, 8


class Canvas(SceneView):
    zoomed = Signal()
    tool_wanted = Signal(str)
    menu_wanted = Signal(QPointF)
    """At a point of the screen."""
    released = Signal()

    def __init__(self, selection: Selection, *, framing_only: bool = False) -> None:
        """With `framing_only` it moves and zooms the selected picture in its frame, and does nothing else."""
        super().__init__()
        self._selection, self._document, self._framing_only = selection, selection.document, framing_only
        self.card = CardScene(style.PANEL if framing_only else style.NIGHT, self)
        self.options = ToolOptions()
        given = selection, self.card, self.options
        self.select_tool, self._crop_tool = SelectTool(*given), CropTool(*given)
        self._crop_tool.can_select = not framing_only
        self._tools: dict[str, Tool] = {
            "select": self.select_tool,
            "points": PointsTool(*given),
            "crop": self._crop_tool,
            "brush": BrushTool(*given),
            "line": LineTool(*given),
            "pen": PenTool(*given),
        }
        self.tool = self._tools["crop" if framing_only else "select"]
        self.is_dragging = False
        self._zoom: float | None = None
        self._centre = MIDDLE
        self._pressed_at: QPointF | None = None
        self._is_panning = self._is_space_down = False
        self.setScene(self.card)
        self.setObjectName("canvas")
        self.setRenderHints(SMOOTH)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # the window takes them
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(260, 240)
        self.setAccessibleName(tr("Canvas"))
        self.card.failed.connect(self._document.report)
        self._document.changed.connect(self.refresh)
        selection.moved.connect(self.refresh)
        on_scale_change(self, lambda: self._centre_on(self._centre))

    @property
    def zoom(self) -> float:
        """Pixels to a unit of the card."""
        return self._zoom or min((self.width() - 40) / CARD_WIDTH, (self.height() - 44) / CARD_HEIGHT)

    def to_card(self, point: QPointF) -> complex:
        """From a point of the viewport."""
        return as_complex(self.viewportTransform().inverted()[0].map(point))

    def to_widget(self, point: complex) -> QPointF:
        return self.viewportTransform().map(as_point(point))

    def use(self, tool: str) -> None:
        self.tool.finish()
        self.tool = self._tools[tool]
        self.refresh()

    def fit(self) -> None:
        self._zoom = None
        self._centre_on(MIDDLE)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """What is under that point stays there. By default that is the pointer, if it is over the canvas."""
        pointer, middle = self.viewport().mapFromGlobal(self.cursor().pos()), self.viewport().rect().toRectF().center()
        about = about or (pointer.toPointF() if self.underMouse() else middle)
        before, offset = self.zoom, as_complex(about - middle)
        self._zoom = min(_MOST_ZOOM, max(_LEAST_ZOOM, before * factor))
        self._centre_on(self._centre + offset / before - offset / self._zoom)

    def refresh(self) -> None:
        if self.isVisible():
            deck, face = self._document.resolved.deck, self._selection.face
            self.card.show_card(deck, face, self.tool.overlay(), dragging=self.is_dragging)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._centre_on(self._centre)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre_on(self._centre)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._zoom_at(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_at(1.0012 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None or event.button() == Qt.MouseButton.RightButton:
            return
        self._pressed_at = event.position()
        self._is_panning = self._is_space_down or event.button() != Qt.MouseButton.LeftButton
        if not self._is_panning:
            self._document.end_gesture()
            self._start = self.to_card(event.position())
            self.tool.press(self._start, event.modifiers())
            self.refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self.to_card(event.position())
        if self._pressed_at is None:
            cursor = self.tool.hover(point)
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if self._is_space_down else cursor)
            if isinstance(self.tool, PenTool):
                self.refresh()
        elif self._is_panning:
            travelled, self._pressed_at = event.position() - self._pressed_at, event.position()
            if self._zoom is not None:
                self._centre_on(self._centre - as_complex(travelled) / self.zoom)
        elif self.is_dragging or self._is_a_drag(event.position() - self._pressed_at):
            self.is_dragging, before = True, self._document.resolved
            with self._document.attempt():
                self.tool.drag(self._start, point, event.modifiers())
            if self._document.resolved is before:
                self.refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.buttons() or self._pressed_at is None:
            return
        dragged, self.is_dragging, self._pressed_at = self.is_dragging, False, None
        if not self._is_panning:
            self.tool.release(self.to_card(event.position()), event.modifiers(), dragged=dragged)
        self._document.end_gesture()
        self.refresh()
        self.released.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.tool, BrushTool | LineTool) or event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)
        elif tool := self.tool.double_click(self.to_card(event.position()), event.modifiers()):
            self.tool_wanted.emit(tool)
        self.refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._framing_only or self._pressed_at is not None:
            return
        self.tool.finish()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.select_tool.take_hold(self.to_card(event.pos().toPointF()), Keys.NoModifier)
        self.menu_wanted.emit(event.globalPos().toPointF())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self._pressed_at is not None:
            return
        if self._undoes_point(event):
            self.tool.delete()
            self.refresh()
        elif key in ARROWS:
            self.tool.nudge(ARROWS[key] * (10 if event.modifiers() & Keys.ShiftModifier else 1))
        elif key == Qt.Key.Key_Space:
            self._is_space_down = True
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape) and not self._framing_only:
            if self.tool.finish():
                self.tool_wanted.emit("points")
            elif self.tool is not self.select_tool:
                self.tool_wanted.emit("select")
            elif key == Qt.Key.Key_Escape:
                self._selection.clear()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._is_space_down = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._is_space_down = False
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        """No shortcut may take away what is being dragged. While a curve is drawn, Undo takes back its last point."""
        if event.type() == QEvent.Type.ShortcutOverride and (self._pressed_at is not None or self._undoes_point(event)):
            event.accept()
            return True
        return super().event(event)

    def _undoes_point(self, event: QEvent) -> bool:
        is_undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        return is_undo and isinstance(self.tool, PenTool) and self.tool.is_drawing

    def _is_a_drag(self, travelled: QPointF) -> bool:
        return isinstance(self.tool, BrushTool) or travelled.manhattanLength() >= QApplication.startDragDistance() / 2

    def _zoom_at(self, factor: float, point: QPointF) -> None:
        if not (self.tool is self._crop_tool and self._crop_tool.zoom(factor)) and not self._framing_only:
            self.zoom_by(factor, point)

    def _centre_on(self, point: complex) -> None:
        """Some of the card always stays in view."""
        reach = complex(self.width(), self.height()) * 0.45 / self.zoom
        x = min(CARD_WIDTH + reach.real, max(-reach.real, point.real))
        self._centre = complex(x, min(CARD_HEIGHT + reach.imag, max(-reach.imag, point.imag)))
        self.card.zoom, self.card.pixel_ratio = self.zoom, self.devicePixelRatioF()
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))
        self.centerOn(as_point(self._centre))
        self.refresh()
        self.zoomed.emit()
