"""Editors for colours and gradients."""

import cmath
import math
import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QMouseEvent, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QColorDialog, QGridLayout, QLineEdit, QMenu, QToolButton, QWidget, QWidgetAction

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import blank, painting, to_brush, to_colour
from gongzhu.skins.parts.paint import Gradient, Paint
from gongzhu.widgets.controls import column, label, named, row
from gongzhu_studio import widgets
from gongzhu_studio.fields.editors import ChoiceEditor, Editor, NumberEditor
from gongzhu_studio.fields.eyedropper import Eyedropper
from gongzhu_studio.model.colours import note_colour, recent_colours

_SWATCHES = (
    *("#16131a", "#4a4550", "#8d8892", "#cfcbc4", "#fbf4e2", "#ffffff", "#e8c06a", "#7a4a22"),
    *("#7c1220", "#9a3d08", "#7a5c00", "#14532d", "#0f4c5c", "#172f6e", "#4c1d7a", "#7d1550"),
    *("#c8202f", "#e8701a", "#f2c230", "#2e9150", "#1b97a8", "#2a5fc7", "#8447c9", "#d63f8c"),
    *("#f7b3b3", "#fbd0a5", "#fbeeb0", "#b9e4c0", "#b3e5ea", "#b9cdf5", "#d9c2f2", "#f8c4de"),
)
_COLUMNS, _MOST_STOPS = 8, 32


def swatch(colour: str) -> QIcon:
    image = blank(48, 48)
    with painting(image) as painter:
        painter.setBrush(to_colour(colour, style.NIGHT, style.IVORY))
        painter.setPen(QPen(QColor("#50ffffff"), 2))
        painter.drawRoundedRect(QRectF(1, 1, 46, 46), 10, 10)
        if colour == "ink":
            painter.setBrush(QColor("#c8202f"))
            painter.drawPie(QRectF(4, 4, 40, 40), 45 * 16, 180 * 16)
    return QIcon(QPixmap.fromImage(image))


class ColourEditor(Editor):
    """With `on_card`, it may also be the suit's ink or the paper, or be partly transparent."""

    def __init__(self, *, on_card: bool = False) -> None:
        super().__init__()
        self._value = "#000000"
        self.used_colours: Callable[[], list[str]] = list
        """Gives those of the skin, to offer again."""
        self._names = {"ink": tr("Suit's ink"), "paper": tr("Paper")} if on_card else {}
        self.button = named(QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup), tr("Choose a colour"))
        self.button.setObjectName("swatch")
        self.button.setIconSize(QSize(22, 22))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        widgets.give_menu(self.button, self._menu)
        self.code = QLineEdit()
        self.code.setMinimumWidth(64)
        self.code.editingFinished.connect(self._read_code)
        eyedropper = widgets.tool(widgets.action(self, tr("Eyedropper"), self._use_eyedropper, "eyedropper"), size=16)
        self.fill(row(self.button, self.code, eyedropper, spacing=4), self.code)

    def _show(self, value: str) -> None:
        if value != self._value or not self.code.isModified():
            self.code.setText(self._names.get(value, value))
        self._value = value
        self.button.setIcon(swatch(value))

    def _read_code(self) -> None:
        text = self.code.text().strip()
        text = f"#{text}" if re.fullmatch(r"[0-9a-fA-F]{6}([0-9a-fA-F]{2})?", text) else text
        if self.code.isModified():
            self.code.setModified(False)
            if re.fullmatch(r"#[0-9a-fA-F]{8}", text):  # Qt would take the first two digits for the alpha
                self._pick(text if self._names else text[:7])
            elif QColor.isValidColorName(text):
                self._pick(QColor(text).name())
        self.show_value(self._value)

    def _fill_menu(self) -> None:
        self._menu.clear()
        palette = QWidget()
        grid = QGridLayout(palette)
        grid.setSpacing(0)
        for title, colours in (
            ("", _SWATCHES),
            (tr("In this skin"), self.used_colours()),
            (tr("Recent"), recent_colours()),
        ):
            usable = list(dict.fromkeys(colour if self._names else colour[:7] for colour in colours))
            if title and usable:
                grid.addWidget(label(title, "muted"), grid.rowCount(), 0, 1, _COLUMNS)
            top = grid.rowCount()
            for place, colour in enumerate(usable):
                button = widgets.tool(widgets.action(palette, colour, partial(self._pick, colour)), size=22)
                button.defaultAction().setIcon(swatch(colour))
                grid.addWidget(button, top + place // _COLUMNS, place % _COLUMNS)
        holder = QWidgetAction(self._menu)
        holder.setDefaultWidget(palette)
        self._menu.addAction(holder)
        for value, name in self._names.items():
            self._menu.addAction(swatch(value), name, partial(self._pick, value))
        self._menu.addAction(tr("Any colour…"), self._open_dialog)

    def _pick(self, colour: str) -> None:
        self._menu.close()
        if colour.startswith("#"):
            note_colour(colour)
        self.offer(colour)

    def _use_eyedropper(self) -> None:
        Eyedropper(self.window()).picked.connect(self._pick)

    def _open_dialog(self) -> None:
        dialog = QColorDialog(to_colour(self._value), self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QColorDialog.ColorDialogOption.ShowAlphaChannel, bool(self._names))
        dialog.colorSelected.connect(lambda colour: self._pick(_code_of(colour)))
        dialog.open()


class PaintEditor(Editor):
    """A colour or a gradient or, if `optional`, nothing."""

    def __init__(self, *, on_card: bool = True, optional: bool = False) -> None:
        super().__init__()
        self._value: Paint | None = None
        kinds = {"solid": tr("Colour"), "linear": tr("Gradient"), "radial": tr("Round gradient")}
        self.kind = ChoiceEditor({"none": tr("None")} | kinds if optional else kinds)
        self.bar = _GradientBar()
        self.colour = ColourEditor(on_card=on_card)
        self.angle = NumberEditor(0, 360, "°")
        self.kind.edited.connect(self._change_kind)
        self.colour.edited.connect(self._change_colour)
        self.angle.edited.connect(self._turn)
        self.bar.edited.connect(lambda gradient: self.offer(gradient, final=False))
        for editor in (self.angle, self.bar):
            editor.finished.connect(self.finished)
        self.bar.finished.connect(lambda: self.show_value(self._value))
        self.fill(column(self.kind, self.bar, self.colour, self.angle, spacing=5))

    def _show(self, value: Paint | None) -> None:
        self._value = value
        kind = value.type if isinstance(value, Gradient) else "solid" if value else "none"
        self.kind.show_value(kind)
        self.bar.setVisible(isinstance(value, Gradient))
        self.angle.setVisible(kind == "linear")
        self.colour.setVisible(value is not None)
        if isinstance(value, Gradient):
            self.bar.show_value(value)
            self.angle.show_value(math.degrees(cmath.phase(complex(*value.end) - complex(*value.start))) % 360)
        if value is not None:
            self.colour.show_value(value.stops[self.bar.current][1] if isinstance(value, Gradient) else value)

    def _change_kind(self, kind: str) -> None:
        value = self._value or "#e8c06a"
        if isinstance(value, Gradient):
            stops = value.stops
        else:
            stops = ((0, value), (1, to_colour(value).darker(220).name() if value != "ink" else "paper"))
        paints: dict[str, Paint | None] = {
            "none": None,
            "solid": stops[0][1],
            "linear": Gradient(stops=stops),
            "radial": Gradient(type="radial", start=(0.5, 0.5), end=(1, 1), stops=stops),
        }
        self.offer(paints[kind])

    def _change_colour(self, colour: str) -> None:
        if isinstance(self._value, Gradient):
            stops = list(self._value.stops)
            stops[self.bar.current] = stops[self.bar.current][0], colour
            self.offer(self._value.but(stops=stops))
        else:
            self.offer(colour)

    def _turn(self, degrees: float) -> None:
        if isinstance(self._value, Gradient):
            reach = cmath.rect(0.5, math.radians(degrees))
            start, end = (0.5 - reach.real, 0.5 - reach.imag), (0.5 + reach.real, 0.5 + reach.imag)
            self.offer(self._value.but(start=start, end=end), final=False)


class _GradientBar(Editor):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(26)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tr("Click to add a colour, drag to move one, and right-click to remove one."))
        self.current = 0
        self._gradient = Gradient(stops=((0, "#000000"), (1, "#ffffff")))

    def paintEvent(self, event: QPaintEvent) -> None:
        with widgets.painting(self) as painter:
            painter.setPen(QColor(style.LINE))
            strip = QRectF(8, 5, self.width() - 16, 16)
            painter.setBrush(to_brush(Gradient(start=(0, 0), end=(1, 0), stops=self._gradient.stops), strip))
            painter.drawRoundedRect(strip, 4, 4)
            for place, (position, colour) in enumerate(self._gradient.stops):
                painter.setPen(QPen(QColor(style.GOLD), 3) if place == self.current else QPen(QColor(style.IVORY), 1))
                painter.setBrush(to_colour(colour))
                painter.drawEllipse(QPointF(8 + position * strip.width(), 13), 6, 6)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := int(widgets.ARROWS.get(Qt.Key(event.key()), 0).real):
            stops = self._gradient.stops
            order = sorted(range(len(stops)), key=lambda place: stops[place][0])
            self.current = order[(order.index(self.current) + step) % len(order)]
            self.finished.emit()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        stops, position = list(self._gradient.stops), self._position(event)
        self.current = min(range(len(stops)), key=lambda place: abs(stops[place][0] - position))
        is_on_stop = abs(stops[self.current][0] - position) * self.width() < 10
        if event.button() == Qt.MouseButton.RightButton:
            if is_on_stop and len(stops) > 2:
                del stops[self.current]
        elif not is_on_stop and len(stops) < _MOST_STOPS:
            stops.append((position, stops[self.current][1]))
            self.current = len(stops) - 1
        self.offer(self._gradient.but(stops=stops), final=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            stops = list(self._gradient.stops)
            stops[self.current] = self._position(event), stops[self.current][1]
            self.offer(self._gradient.but(stops=stops), final=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.finished.emit()

    def _position(self, event: QMouseEvent) -> float:
        return round(min(1, max(0, (event.position().x() - 8) / (self.width() - 16))), 3)

    def _show(self, value: Gradient) -> None:
        self._gradient, self.current = value, min(self.current, len(value.stops) - 1)
        self.update()


def _code_of(colour: QColor) -> str:
    return colour.name() + (f"{colour.alpha():02x}" if colour.alpha() < 255 else "")
