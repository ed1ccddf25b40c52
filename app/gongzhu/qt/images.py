"""Small conversions between our data and Qt's painting types."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QRadialGradient,
    QTransform,
)

from gongzhu.skins.parts.paint import Box, Paint

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def blank(width: int, height: int, fill: QColor | Qt.GlobalColor | str = Qt.GlobalColor.transparent) -> QImage:
    image = QImage(max(1, width), max(1, height), FORMAT)
    image.fill(QColor(fill))
    return image


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """A smooth painter with no pen. It ends even on an exception, where an open painter would crash Qt."""
    with QPainter(device) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def resized(image: QImage, width: int, height: int) -> QImage:
    return image.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)


def texture(image: QImage, area: QRectF) -> QBrush:
    """A brush that lays one copy of the image over the area."""
    brush = QBrush(image)
    brush.setTransform(
        QTransform(area.width() / image.width(), 0, 0, area.height() / image.height(), area.x(), area.y())
    )
    return brush


def to_rect(box: Box) -> QRectF:
    return QRectF(box.x, box.y, box.width, box.height)


def to_colour(colour: str, ink: str = "#000000", paper: str = "#ffffff") -> QColor:
    """Our colours end with the alpha, as in CSS; Qt's begin with it."""
    code = {"ink": ink, "paper": paper}.get(colour, colour)
    return QColor(f"#{code[7:]}{code[1:7]}")


def to_brush(paint: Paint, area: QRectF, ink: str = "#000000", paper: str = "#ffffff") -> QBrush:
    if isinstance(paint, str):
        return QBrush(to_colour(paint, ink, paper))
    start, end = QPointF(*paint.start), QPointF(*paint.end)
    radius = abs(complex(*paint.end) - complex(*paint.start))
    gradient = QLinearGradient(start, end) if paint.type == "linear" else QRadialGradient(start, radius)
    for position, colour in paint.stops:
        gradient.setColorAt(position, to_colour(colour, ink, paper))
    brush = QBrush(gradient)
    brush.setTransform(QTransform(area.width(), 0, 0, area.height(), area.x(), area.y()))
    return brush


def to_path(outline: str, area: QRectF) -> QPainterPath:
    """The outline, stretched until its bounds are the area."""
    path = QPainterPath()
    steps = {"M": (path.moveTo, 2), "L": (path.lineTo, 2), "Q": (path.quadTo, 4), "C": (path.cubicTo, 6)}
    words = iter(outline.split())
    for letter in words:
        step, count = steps.get(letter, (path.closeSubpath, 0))
        step(*[float(next(words)) for _ in range(count)])  # type: ignore[operator]
    bounds = path.boundingRect()
    fit = QTransform.fromTranslate(area.center().x(), area.center().y())
    fit.scale(area.width() / (bounds.width() or 1), area.height() / (bounds.height() or 1))
    return fit.translate(-bounds.center().x(), -bounds.center().y()).map(path)
