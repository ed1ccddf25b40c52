"""The tour's road, which climbs from a meadow at dawn to a palace at night, with a stop for each table."""

import math
import random
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.tour.tables import TourTable
from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render import image_requests
from gongzhu.render.image_loader import ImageLoader
from gongzhu.skins.parts.assets import Asset
from gongzhu.widgets.theme import icon

_LARGEST_STOP = 96
_SKY = ("#f7dca0", "#8cc3cf", "#e59a72", "#4a3470", "#121a42")
_RIDGES = (
    # The height at each end as a share of the picture's, how rugged it is, and its colours from dawn to night.
    (0.42, 0.62, 0.17, ("#b5c9a4", "#7aa5ab", "#a5707a", "#3a2f60", "#1d2552")),
    (0.40, 0.64, 0.08, ("#7fb069", "#4f8f78", "#6d5568", "#2a2a52", "#18204a")),
    (0.26, 0.42, 0.04, ("#4c8c4a", "#2f6b55", "#3c4452", "#1d2340", "#111736")),
)


class StopState(Enum):
    WON = auto()
    NEXT = auto()
    CLOSED = auto()


class Stop(QAbstractButton):
    """A table, shown by its host's portrait."""

    def __init__(self, road: QWidget, table: TourTable, state: StopState, portrait: Asset) -> None:
        super().__init__(road)
        self.table, self.state = table, state
        title = tr("Table {number}  ·  {name}", number=table.number, name=table.name)
        states = {
            StopState.WON: tr("Table won"),
            StopState.NEXT: tr("Next table"),
            StopState.CLOSED: tr("Not open yet"),
        }
        self.setText(title)
        self.setToolTip(title)
        self.setAccessibleDescription(states[state])
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        self._portrait = portrait
        self._request_portrait()
        on_scale_change(self, self._request_portrait)

    def _request_portrait(self) -> None:
        self._loader.want({"host": image_requests.avatar(self._portrait, _LARGEST_STOP * self.devicePixelRatioF())})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows are the road's, for Qt would follow them across the screen and not along the road."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.width()
        inset = size * (0.08 if self.isChecked() else 0.13 if self.underMouse() else 0.16)
        disc = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with painting(self) as painter:
            painter.setBrush(QColor(255, 255, 255, 150) if self.isChecked() else QColor(0, 0, 0, 70))
            painter.drawEllipse(disc.center(), *[disc.width() / 2 + size * (0.075 if self.isChecked() else 0.05)] * 2)
            if (image := self._loader.image("host")) is not None:
                painter.drawImage(disc, image)
            is_closed = self.state is StopState.CLOSED
            painter.setBrush(
                QColor(14, 20, 34, 70 if self.isChecked() else 135) if is_closed else Qt.BrushStyle.NoBrush
            )
            painter.setPen(QPen(QColor("#8794a0" if is_closed else style.GOLD), size * 0.04))
            painter.drawEllipse(disc)
            self._paint_badge(painter, QRectF(size * 0.62, size * 0.62, size * 0.31, size * 0.31))

    def _paint_badge(self, painter: QPainter, badge: QRectF) -> None:
        fills = {StopState.WON: style.GAIN, StopState.NEXT: style.GOLD, StopState.CLOSED: style.PANEL}
        painter.setPen(QPen(QColor(style.NIGHT), 1))
        painter.setBrush(QColor(fills[self.state]))
        painter.drawEllipse(badge)
        if self.state is StopState.WON:
            icon("tick", style.NIGHT).paint(painter, badge.adjusted(3, 3, -3, -3).toRect())
        else:
            painter.setFont(style.font(badge.height() * 0.6, bold=True))
            painter.setPen(QColor(style.NIGHT if self.state is StopState.NEXT else style.IVORY))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self.table.number))


class Road(QWidget):
    picked = Signal(TourTable)

    def __init__(self, states: Mapping[TourTable, StopState], portraits: Sequence[Asset]) -> None:
        super().__init__()
        self.stops = [Stop(self, *each, portrait) for each, portrait in zip(states.items(), portraits, strict=True)]
        for stop in self.stops:
            stop.toggled.connect(partial(self._follow_stop, stop))
        self.setMinimumHeight(150)

    def pick(self, table: TourTable) -> None:
        self.stops[table.number - 1].setChecked(True)

    def step(self, by: int) -> None:
        place = next(place for place, stop in enumerate(self.stops) if stop.isChecked())
        stop = self.stops[min(max(place + by, 0), len(self.stops) - 1)]
        had_focus = self.stops[place].hasFocus()
        stop.setChecked(True)
        if had_focus:
            stop.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = round(min(_LARGEST_STOP, self.width() / 10.4, self.height() * 0.42))
        for stop, centre in zip(self.stops, self._centres(), strict=True):
            stop.setGeometry(round(centre.x() - size / 2), round(centre.y() - size / 2), size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, frame = QRectF(self.rect()), QPainterPath()
        frame.addRoundedRect(area, 12, 12)
        with painting(self) as painter:
            painter.fillPath(frame, _dawn_to_night(area, _SKY))
            _paint_lights(painter, area)
            for seed, (left, right, ruggedness, colours) in enumerate(_RIDGES):
                ridge = _ridge(area, left, right, ruggedness, seed)
                painter.fillPath(ridge.intersected(frame), _dawn_to_night(area, colours))
            self._paint_road(painter)

    def _follow_stop(self, stop: Stop, is_checked: bool) -> None:
        if is_checked:
            self.picked.emit(stop.table)

    def _centres(self) -> list[QPointF]:
        last = len(self.stops) - 1
        return [
            QPointF(
                self.width() * (0.058 + 0.884 * place / last),
                self.height() * (0.66 - 0.27 * place / last + (-0.125 if place % 2 else 0.125)),
            )
            for place in range(last + 1)
        ]

    def _paint_road(self, painter: QPainter) -> None:
        centres, width = self._centres(), self.height() / 18
        travelled = min(sum(stop.state is StopState.WON for stop in self.stops) + 1, len(centres))
        whole, behind = _winding(centres), _winding(centres[:travelled])
        painter.strokePath(whole, QPen(QColor(0, 0, 0, 80), width + 3))
        painter.strokePath(whole, QPen(QColor("#b8ab90"), width))
        painter.strokePath(whole, QPen(QColor("#6f6553"), width / 6, Qt.PenStyle.DashLine))
        painter.strokePath(behind, QPen(QColor(style.GOLD), width))


def _dawn_to_night(area: QRectF, colours: Sequence[str]) -> QLinearGradient:
    gradient = QLinearGradient(area.topLeft(), area.topRight())
    for place, colour in enumerate(colours):
        gradient.setColorAt(place / (len(colours) - 1), QColor(colour))
    return gradient


def _paint_lights(painter: QPainter, area: QRectF) -> None:
    width, height, chance = area.width(), area.height(), random.Random(3)
    sun, radius = QPointF(width * 0.07, height * 0.25), height * 0.1
    glow = QRadialGradient(sun, 2.4 * radius)
    for reach, alpha in ((0, 255), (0.4, 255), (0.43, 120), (1, 0)):
        glow.setColorAt(reach, QColor(255, 250, 225, alpha))
    painter.setBrush(glow)
    painter.drawEllipse(sun, 2.4 * radius, 2.4 * radius)
    for _ in range(70):
        across, size = 1 - 0.4 * chance.random() ** 1.5, chance.uniform(0.5, 1.3)
        painter.setBrush(QColor(255, 255, 255, round(560 * (across - 0.6))))
        painter.drawEllipse(QPointF(width * across - 8, height * chance.uniform(0.03, 0.5)), size, size)
    moon, shadow, centre = QPainterPath(), QPainterPath(), QPointF(width * 0.87, height * 0.14)
    moon.addEllipse(centre, 0.7 * radius, 0.7 * radius)
    shadow.addEllipse(centre + QPointF(0.35, -0.2) * radius, 0.62 * radius, 0.62 * radius)
    painter.fillPath(moon.subtracted(shadow), QColor(style.IVORY))


def _ridge(area: QRectF, left: float, right: float, ruggedness: float, seed: int) -> QPainterPath:
    path, steps = QPainterPath(area.bottomLeft()), 160
    for across in (step / steps for step in range(steps + 1)):
        peaks = math.sin(across * (37 - 9 * seed) + seed) + 0.5 * math.sin(across * (83 - 27 * seed) + 2)
        height = left + (right - left) * across + ruggedness * (0.35 + 0.5 * across) * peaks
        path.lineTo(area.width() * across, area.height() * (1 - height))
    path.lineTo(area.bottomRight())
    return path


def _winding(points: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for point in points[1:]:
        start = path.currentPosition()
        middle = (start.x() + point.x()) / 2
        path.cubicTo(QPointF(middle, start.y()), QPointF(middle, point.y()), point)
    return path
