"""The achievements that a deal has earned, as gold plaques that spring in one after another."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.profiles.achievements import Achievement
from gongzhu.qt import style
from gongzhu.qt.images import painting, saved
from gongzhu.widgets.controls import NO_MARGINS, column, row, tooltip
from gongzhu.widgets.theme import icon

_MOST_IN_FULL, _MOST_IN_A_ROW = 3, 5
_FULL_HEIGHT, _BRIEF_HEIGHT = 74, 36
_ENTRANCE_MS, _BETWEEN_MS = 1300, 260
_SPRING_SHARE = 0.35
_NARROW = 200
_RAYS = 12
_INK = "#2a1d05"


class AchievementBanner(QWidget):
    def __init__(self, achievements: Sequence[Achievement], zoom: float) -> None:
        super().__init__()
        is_brief = len(achievements) > _MOST_IN_FULL
        best_first = sorted(achievements, key=lambda each: -each.coins)
        self.plaques = [Plaque(each, zoom, is_brief=is_brief) for each in best_first]
        rows = max(1 + is_brief, math.ceil(len(achievements) / _MOST_IN_A_ROW))
        across, gap = math.ceil(len(achievements) / rows), round(4 * zoom)
        lines = (self.plaques[start : start + across] for start in range(0, len(achievements), across))
        self.setLayout(column(*(row(*line, spacing=gap) for line in lines), spacing=gap, margins=NO_MARGINS))

    def animate(self) -> None:
        for place, plaque in enumerate(self.plaques):
            plaque.enter(place * _BETWEEN_MS)


class Plaque(QWidget):
    def __init__(self, achievement: Achievement, zoom: float, *, is_brief: bool) -> None:
        super().__init__()
        self._name, self._description = achievement.name.translated(), achievement.description.translated()
        self._coins = style.signed(achievement.coins)
        self._zoom, self._is_brief = zoom, is_brief
        self._progress = 1.0
        self.setFixedHeight(round(zoom * (_BRIEF_HEIGHT if is_brief else _FULL_HEIGHT)))
        self.setToolTip(tooltip(self._description))
        spoken = tr(
            "Achievement earned: {name}. {description} {coins} coins.",
            name=self._name,
            description=self._description,
            coins=self._coins,
        )
        self.setAccessibleName(spoken)

    @property
    def is_entering(self) -> bool:
        return self._progress < 1

    def enter(self, delay_ms: int) -> None:
        self._progress = 0
        entrance = QVariantAnimation(self)
        entrance.setStartValue(-delay_ms / _ENTRANCE_MS)
        entrance.setEndValue(1.0)
        entrance.setDuration(delay_ms + _ENTRANCE_MS)
        entrance.valueChanged.connect(self._set_progress)
        entrance.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._progress <= 0:
            return
        sprung = min(1, self._progress / _SPRING_SHARE)
        whole = QRectF(0, 0, self.width() / self._zoom, self.height() / self._zoom)
        outline = QPainterPath()
        outline.addRoundedRect(whole, 10, 10)
        with painting(self) as painter:
            painter.scale(self._zoom, self._zoom)
            painter.setOpacity(min(1, 2 * sprung))
            painter.fillPath(outline, self._gold(whole))
            painter.setClipPath(outline)
            radius = 0.3 * whole.height()
            size = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(sprung)
            self._paint_medal(painter, QPointF(1.5 * radius, whole.center().y()), radius * size)
            self._paint_words(painter, whole.adjusted(3.15 * radius, 3, -8, -3))

    def _set_progress(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def _gold(self, whole: QRectF) -> QLinearGradient:
        """Its gleam crosses from right to left, and comes to rest behind the medal."""
        shift = QPointF((1 - self._progress) * whole.width(), 0)
        gold = QLinearGradient(whole.topLeft() + shift, whole.topRight() + shift)
        gold.setSpread(QLinearGradient.Spread.ReflectSpread)
        for at, colour in ((0, "#fff3c4"), (0.3, "#f3d488"), (1, "#d9a94a")):
            gold.setColorAt(at, QColor(colour))
        return gold

    def _paint_medal(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        with saved(painter):
            painter.translate(centre)
            painter.scale(radius / 24, radius / 24)
            with saved(painter):
                painter.rotate(90 * QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(self._progress))
                painter.setBrush(QColor("#b3362c"))
                for _ in range(_RAYS):
                    painter.rotate(360 / _RAYS)
                    painter.drawPolygon(QPolygonF([QPointF(20, -7), QPointF(30, 0), QPointF(20, 7)]))
            painter.setPen(QPen(QColor(style.GOLD), 2))
            painter.setBrush(QColor("#8c211b"))
            painter.drawEllipse(QPointF(), 22, 22)
            trophy = icon("trophy", "#fff3c4").pixmap(96, 96)
            painter.drawPixmap(QRectF(-15, -15, 30, 30), trophy, QRectF(trophy.rect()))

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        def write(text: str, size: float, top: float, *, bold: bool, lines: int = 1) -> None:
            painter.setFont(style.font(size, bold=bold))
            if lines == 1:
                text = style.elided_for(painter, text, area.width())
            painter.drawText(area.adjusted(0, top, 0, 3), Qt.TextFlag.TextWordWrap, text)

        painter.setPen(QColor(_INK))
        coins = tr("{coins} coins", coins=self._coins)
        if self._is_brief:
            write(self._name, 13, -2, bold=True)
            write(coins, 11, 14, bold=False)
            return
        painter.setFont(style.font(11))
        wraps = painter.fontMetrics().horizontalAdvance(self._description) > area.width()
        top = -1 if wraps else 5
        write(f"{tr('Achievement earned')}  {self._coins}", 11, top, bold=True)
        write(self._name, 18 if area.width() > _NARROW else 15.5, top + 14, bold=True)
        write(self._description, 10.5 if wraps else 11, top + (37 if wraps else 39), bold=False, lines=2)
