"""A pad on which to draw a suit, a glyph or a sprite."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QActionGroup,
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QUndoCommand,
    QUndoStack,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.qt.images import blank, painting
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.layers import paint_mark
from gongzhu.render.previews import PAPER
from gongzhu.skins.parts.assets import Asset
from gongzhu.widgets.controls import STRETCH, Dialog, button, column, label, named, row
from gongzhu_studio import widgets
from gongzhu_studio.fields.editors import NumberEditor
from gongzhu_studio.model.marks import TRACING_SIDE, trace

_INK = "#221a2b"
_INSET = 50


def _is_near_axis(point: QPointF) -> bool:
    return abs(point.x() - TRACING_SIDE / 2) < _INSET


class DrawingPad(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tool, self.thickness, self.is_symmetric = "pen", 36.0, False
        self.sheet = blank(TRACING_SIDE, TRACING_SIDE)
        self.strokes = QUndoStack(self)
        """They end with the dialog. The finished drawing is one edit of the skin."""
        self._points: list[QPointF] = []
        self.setFixedSize(TRACING_SIDE, TRACING_SIDE)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("Drawing pad"))

    def start_over(self, mark: Asset | None = None) -> None:
        sheet = blank(TRACING_SIDE, TRACING_SIDE)
        if mark is not None:
            with painting(sheet) as painter:
                paint_mark(painter, mark, QRectF(sheet.rect()).adjusted(_INSET, _INSET, -_INSET, -_INSET), _INK)
        self._push(sheet)

    def paintEvent(self, event: QPaintEvent) -> None:
        with widgets.painting(self) as painter:
            painter.setBrush(QColor(PAPER))
            painter.drawRoundedRect(QRectF(self.rect()), 12, 12)
            painter.setPen(QPen(QColor("#c9bfa5"), 1, Qt.PenStyle.DashLine))
            painter.drawRect(self.rect().adjusted(_INSET, _INSET, -_INSET, -_INSET))
            painter.drawLine(QLineF(TRACING_SIDE / 2, 0, TRACING_SIDE / 2, TRACING_SIDE))
            painter.drawImage(0, 0, self._with_stroke())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._points = [event.position(), event.position() + QPointF(0.1, 0)]
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._points:
            self._points.append((self._points[-1] + event.position()) / 2)  # steadies the hand
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._points:
            self._points.append(event.position())
            self._push(self._with_stroke())

    def _push(self, sheet: QImage) -> None:
        self._points = []
        self.strokes.push(_Stroke(self, sheet))

    def _with_stroke(self) -> QImage:
        sheet = self.sheet.copy()
        with painting(sheet) as painter:
            width = 4 if self.tool == "lasso" else self.thickness
            painter.setPen(QPen(QColor(_INK), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(_INK))
            if self.tool == "eraser":
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            points = self._points
            if self.is_symmetric and self.tool == "lasso" and all(map(_is_near_axis, points[:1] + points[-1:])):
                points = [*points, *(QPointF(TRACING_SIDE - each.x(), each.y()) for each in reversed(points))]
            for _ in range(2 if self.is_symmetric else 1):
                (painter.drawPolygon if self.tool == "lasso" else painter.drawPolyline)(QPolygonF(points))
                painter.translate(TRACING_SIDE, 0)
                painter.scale(-1, 1)
        return sheet


class _Stroke(QUndoCommand):
    def __init__(self, pad: DrawingPad, sheet: QImage) -> None:
        super().__init__()
        self._pad, self._other = pad, sheet

    def redo(self) -> None:
        self._pad.sheet, self._other = self._other, self._pad.sheet
        self._pad.update()

    undo = redo


class DrawingDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, use: Callable[[Asset], object], model: Asset | None = None) -> None:
        super().__init__(parent, title)
        self._use = use
        self.pad = pad = DrawingPad()
        self.error = label(role="error", wrap=True)
        tools = QActionGroup(self)
        for name, text in (("pen", tr("Brush")), ("lasso", tr("Filled")), ("eraser", tr("Eraser"))):
            tools.addAction(widgets.action(self, text, partial(setattr, pad, "tool", name), name, on=name == "pen"))
        mirror = widgets.action(self, tr("Mirror"), lambda: None, "mirror", on=False)
        mirror.toggled.connect(partial(setattr, pad, "is_symmetric"))
        others = [
            widgets.action(self, tr("Undo"), pad.strokes.undo, "undo", "Ctrl+Z"),
            widgets.action(self, tr("Redo"), pad.strokes.redo, "redo", "Ctrl+Shift+Z; Ctrl+Y"),
            widgets.action(self, tr("Clear"), pad.start_over, "delete"),
        ]
        thickness = NumberEditor(4, 100)
        named(thickness.slider, tr("Thickness"))
        thickness.show_value(pad.thickness)
        thickness.edited.connect(partial(setattr, pad, "thickness"))
        buttons = [widgets.tool(each, labelled=True) for each in (*tools.actions(), mirror, *others)]
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        bar = column(*buttons, spacing=2)
        bar.insertStretch(len(buttons) - len(others))
        self.consent = button(tr("Use it"), self.accept, primary=True)
        copying = [button(tr("Start from the present one"), lambda: pad.start_over(model))] if model else []
        answers = row(*copying, STRETCH, button(tr("Cancel"), self.reject), self.consent)
        self.error.hide()
        self.fill(row(bar, pad), row(label(tr("Thickness"), "muted"), thickness), self.error, answers).setSpacing(8)
        self.consent.setFocus()

    def accept(self) -> None:
        try:
            self._use(trace(to_pillow(self.pad.sheet)).mark)
        except UserError as error:
            self.error.setText(error.message.translated())
            self.error.show()
        else:
            super().accept()
