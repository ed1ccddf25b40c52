"""The background as the table shows it: at its final size, with the ring that marks the middle."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPen

from gongzhu.qt.images import painting, resized
from gongzhu.render import image_requests
from gongzhu.table.appearance import Appearance
from gongzhu.table.layout import TableLayout


def table_background(appearance: Appearance, layout: TableLayout, pixel_ratio: float) -> image_requests.ImageRequest:
    size = round(layout.width * pixel_ratio), round(layout.height * pixel_ratio)
    background = image_requests.background(appearance.background, *size, low_resolution=appearance.deck.low_resolution)
    centre, unit = layout.centre, layout.unit
    radius = min(1.45 * layout.card_width, layout.prompt.top() - centre.y() - layout.margin)

    def draw() -> QImage:
        image = resized(background.draw(), *size)
        with painting(image) as painter:
            painter.scale(pixel_ratio, pixel_ratio)
            painter.setPen(QPen(QColor(255, 236, 190, 46), 1.5 * unit))
            painter.setBrush(QColor(0, 0, 0, 20))
            painter.drawEllipse(centre, radius, radius)
            beads = QPen(QColor(255, 236, 190, 52), 2.2 * unit, c=Qt.PenCapStyle.RoundCap)
            beads.setDashPattern([0.01, 3.5])
            painter.setPen(beads)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius - 7 * unit, radius - 7 * unit)
        return image

    return image_requests.ImageRequest(f"table {background.key} {size} {pixel_ratio}", draw)
