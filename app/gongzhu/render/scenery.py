"""Draws backgrounds and avatars."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from gongzhu.qt.images import blank, painting, resized, to_brush
from gongzhu.render.pictures import aspect, cropped_picture, picture
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.paint import Gradient
from gongzhu.skins.parts.scenery import Backdrop, Background, Crop

FetchCrop = Callable[[Asset, Crop, int, int], QImage]
LOW_RESOLUTION_WIDTH = 1280
_BAND = 128  # QPainter holds the GIL, so large areas are painted a band at a time


def render_background(background: Background, width: int, height: int, fetch: FetchCrop = cropped_picture) -> QImage:
    """Raises `PictureError`."""
    image = blank(width, height, "black")
    whole = QRectF(image.rect())
    with painting(image) as painter:
        for layer in background.layers:
            painter.setOpacity(layer.opacity)
            if layer.paint is not None:
                _fill(painter, whole, to_brush(layer.paint, whole))
            if layer.picture is not None:
                _paint_picture(painter, layer, layer.picture, whole, fetch)
    if background.blur:
        image = blurred(image, background.blur * min(width, height) / 36)
    with painting(image) as painter:
        if background.dim:
            _fill(painter, whole, QBrush(QColor.fromRgbF(0, 0, 0, background.dim)))
        if background.vignette:
            stops = tuple(
                (step / 8, f"#000000{round(255 * background.vignette * (step / 8) ** 2.4):02x}") for step in range(9)
            )
            shade = Gradient(type="radial", start=(0.5, 0.46), end=(1.24, 0.46), stops=stops)
            _fill(painter, whole, to_brush(shade, whole))
    return image


def render_avatar(portrait: Asset, size: int) -> QImage:
    """A square picture cut to a circle. Raises `PictureError`."""
    disc = blank(size, size)
    with painting(disc) as painter:
        painter.setBrush(QBrush(resized(picture(portrait, 2 * size, 2 * size), size, size)))
        painter.drawEllipse(QRectF(disc.rect()))
    return disc


def blurred(image: QImage, radius: float) -> QImage:
    """Shrinking, then enlarging in steps, comes close to a Gaussian blur at a small part of its cost."""
    shrink = max(1.0, radius)
    soft = image
    while shrink > 1:
        soft = resized(soft, max(1, round(image.width() / shrink)), max(1, round(image.height() / shrink)))
        shrink /= 1.7
    return resized(soft, image.width(), image.height())


def picture_size(layer: Backdrop, picture_aspect: float, table: QSizeF) -> QSizeF:
    """Of what the layer's zoom leaves of its picture."""
    heights = table.height(), table.width() / picture_aspect
    height = max(heights) if layer.fit == "fill" else min(heights) * layer.size
    return QSizeF(height * picture_aspect, height)


def _paint_picture(painter: QPainter, layer: Backdrop, asset: Asset, whole: QRectF, fetch: FetchCrop) -> None:
    size = picture_size(layer, aspect(asset), whole.size())
    image = fetch(asset, layer.crop, round(size.width()), round(size.height()))
    corner = QPointF(
        round((whole.width() - image.width()) * layer.anchor[0]),
        round((whole.height() - image.height()) * layer.anchor[1]),
    )
    brush = QBrush(image)
    brush.setTransform(QTransform.fromTranslate(corner.x(), corner.y()))
    _fill(painter, whole if layer.fit == "tile" else QRectF(corner, image.size().toSizeF()) & whole, brush)


def _fill(painter: QPainter, area: QRectF, brush: QBrush) -> None:
    for top in range(int(area.top()), int(area.bottom()), _BAND):
        painter.fillRect(QRectF(area.left(), top, area.width(), _BAND) & area, brush)
