"""The colours and type that the table and the dialogs share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QGuiApplication, QPainter

NIGHT = "#0e1715"
PANEL = "#172421"
RAISED = "#24362f"
LINE = "#3a4f47"
IVORY = "#f6eedb"
MUTED = "#a9b8ad"
GOLD = "#e8c06a"
GAIN = "#8fe0a4"
LOSS = "#ff9d8c"
DISPLAY_FAMILIES = ("Palatino", "Palatino Linotype", "Georgia", "Noto Serif", "P052", "DejaVu Serif")


def font(pixels: float, *, bold: bool = False) -> QFont:
    chosen = QGuiApplication.font()
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    return chosen


def elided(name: str, pixels: float, width: float) -> str:
    """Cut at its end, to fit the width in bold type of that size. A centred label would cut both ends."""
    return QFontMetrics(font(pixels, bold=True)).elidedText(name, Qt.TextElideMode.ElideRight, int(width))


def elided_for(painter: QPainter, text: str, width: float) -> str:
    """Cut at its end, to fit the width in the painter's font."""
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def paint_pill(painter: QPainter, area: QRectF, ground: QColor, ink: QColor, text: str = "") -> None:
    """A badge with round ends, and the text in its middle. The painter keeps the ink."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
    painter.setPen(ink)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def signed(points: int) -> str:
    """With a plus or a true minus, so that the sign never rests on colour."""
    return f"{points:+}".replace("-", "−") if points else "0"


def score_colour(points: int) -> str:
    return GAIN if points > 0 else LOSS if points < 0 else IVORY
