"""Form over time: each deal's score, and their moving average."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import painting

AVERAGED_OVER = 10
_FEWEST_SLOTS = 20


class FormChart(QWidget):
    def __init__(self) -> None:
        super().__init__(minimumHeight=130)
        self.scores: Sequence[int] = ()

    def plot(self, scores: Sequence[int]) -> None:
        self.scores = scores
        self.setAccessibleName(tr("Scores of the last {count} deals", count=len(scores)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setFont(style.font(12))
            painter.setPen(QColor(style.MUTED))
            if self.scores:
                self._paint_chart(painter, QRectF(self.rect()).adjusted(48, 10, -6, -10))
            else:
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Finish a deal, and your form will show here.")
                )

    def _paint_chart(self, painter: QPainter, area: QRectF) -> None:
        scores = self.scores
        reach = -(-max(100, *map(abs, scores)) // 100) * 100
        slot = area.width() / max(_FEWEST_SLOTS, len(scores))

        def point(place: float, score: float) -> QPointF:
            return QPointF(area.left() + (place + 0.5) * slot, area.center().y() - score / reach * area.height() / 2)

        for level in (reach, reach // 2, 0, -reach // 2, -reach):
            y = point(0, level).y()
            painter.setPen(QColor(style.MUTED if level == 0 else style.RAISED))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(style.MUTED))
            painter.drawText(
                QRectF(0, y - 10, area.left() - 8, 20),
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                style.signed(level),
            )
        for place, score in enumerate(scores):
            colour = QColor(style.score_colour(score))
            colour.setAlpha(120)
            painter.fillRect(QRectF(point(place - 0.34, 0), point(place + 0.34, score)).normalized(), colour)
        averages = (fmean(scores[max(0, place + 1 - AVERAGED_OVER) : place + 1]) for place in range(len(scores)))
        painter.setPen(QPen(QColor(style.GOLD), 2.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF([point(place, average) for place, average in enumerate(averages)]))
