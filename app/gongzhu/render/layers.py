"""Paints one layer of a design. The painter's units are the card's."""

import math
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QTransform

from gongzhu.qt.images import saved, texture, to_brush, to_path, to_rect
from gongzhu.render.pictures import aspect, picture
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import (
    UNADJUSTED,
    Adjustments,
    BaseLayer,
    FillLayer,
    FrameLayer,
    Layer,
    OutlineLayer,
    PatternLayer,
    PictureLayer,
    SuitLayer,
    TextLayer,
)
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Paint

CARD_CENTRE = QPointF(CARD_WIDTH / 2, CARD_HEIGHT / 2)
_LONGEST_SIDE = 6000
AnyLayer = TypeVar("AnyLayer", bound=BaseLayer)
Fetch = Callable[[Asset, int, int, str], QImage]


def adjusted_image(image: QImage, adjustments: Adjustments) -> QImage:
    # Pillow is slow to import, and few skins need it.
    from gongzhu.qt.pillow_images import to_pillow, to_qt
    from gongzhu.skins.library.adjusting import adjusted

    return to_qt(adjusted(to_pillow(image), adjustments))


class Palette(Struct, frozen=True):
    """What `ink`, `paper` and a suit layer mean on the card being drawn."""

    ink: str
    paper: str
    suit: Asset
    fetch: Fetch = picture
    """Gives a layer's picture. An editor that cannot wait may answer with one of another size."""
    adjust: Callable[[QImage, Adjustments], QImage] = adjusted_image

    def brush(self, paint: Paint | None, area: QRectF) -> QBrush:
        return QBrush() if paint is None else to_brush(paint, area, self.ink, self.paper)


def paint_layer(painter: QPainter, layer: Layer, palette: Palette) -> None:
    area = to_rect(layer.box)
    for half_turn in (0, 180) if layer.mirror else (0,):
        with saved(painter):
            rotate_about(painter, CARD_CENTRE, half_turn)
            painter.setTransform(layer_transform(layer), combine=True)
            painter.setOpacity(layer.opacity)
            _paint_in_place(painter, layer, area, palette)


def unmirrored_copies(layer: AnyLayer) -> list[AnyLayer]:
    """The one or two layers that paint the same with no mirror. Unchecked, as checking a long outline is slow."""
    if not layer.mirror:
        return [layer]
    box = layer.box
    opposite = box.unchecked(x=CARD_WIDTH - box.x - box.width, y=CARD_HEIGHT - box.y - box.height)
    turned = {"box": opposite, "rotation": (layer.rotation + 180) % 360}
    return [layer.unchecked(mirror=False, **changes) for changes in ({}, turned)]


def layer_transform(layer: Layer) -> QTransform:
    """From the layer's box to the card."""
    x, y = layer.box.centre
    return QTransform.fromTranslate(x, y).rotate(layer.rotation).scale(-1 if layer.flipped else 1, 1).translate(-x, -y)


def rotate_about(painter: QPainter, centre: QPointF, degrees: float) -> None:
    painter.translate(centre)
    painter.rotate(degrees)
    painter.translate(-centre)


def paint_mark(painter: QPainter, mark: Asset, area: QRectF, ink: str, *, squeeze: float = 1) -> None:
    """A suit or a glyph, centred in the area. One too wide narrows by up to `squeeze` before it shrinks."""
    natural_width = area.height() * aspect(mark)
    width = min(natural_width, area.width())
    height = area.height() * min(1, width / natural_width / squeeze)
    target = QRectF(0, 0, width, height)
    target.moveCenter(area.center())
    painter.drawImage(target, _for_device(painter, mark, target.size(), ink))


def _paint_in_place(painter: QPainter, layer: Layer, area: QRectF, palette: Palette) -> None:
    match layer:
        case FillLayer():
            painter.setBrush(palette.brush(layer.paint, area))
            painter.drawRoundedRect(area, layer.radius, layer.radius)
        case FrameLayer():
            painter.setPen(QPen(palette.brush(layer.paint, area), layer.thickness, j=Qt.PenJoinStyle.MiterJoin))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, layer.radius, layer.radius)
        case PatternLayer():
            tile = QRectF(area.topLeft(), QSizeF(*layer.tile))
            image = _for_device(painter, layer.picture, tile.size(), palette.ink, palette.fetch)
            painter.setBrush(texture(image, tile))
            painter.drawRoundedRect(area, layer.radius, layer.radius)
        case OutlineLayer():
            stroke = palette.brush(layer.stroke, area)
            painter.setPen(QPen(stroke, layer.thickness, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(palette.brush(layer.fill, area))
            painter.drawPath(path := to_path(layer.outline, area))
            if isinstance(layer, TextLayer) and layer.stroke is not None:
                painter.fillPath(path, painter.brush())  # the line is a halo, and must not thin the letters
        case PictureLayer():
            _paint_picture(painter, layer, area, palette)
        case SuitLayer():
            paint_mark(painter, palette.suit, area, palette.ink)


def _paint_picture(painter: QPainter, layer: PictureLayer, area: QRectF, palette: Palette) -> None:
    left, top, right, bottom = layer.crop
    width, height = area.width() / max(0.01, 1 - left - right), area.height() / max(0.01, 1 - top - bottom)
    uncropped = QRectF(area.x() - left * width, area.y() - top * height, width, height)
    size = uncropped.size().transposed() if layer.adjustments.quarter_turns % 2 else uncropped.size()
    image = _for_device(painter, layer.picture, size, palette.ink, palette.fetch)
    if layer.adjustments != UNADJUSTED:
        image = palette.adjust(image, layer.adjustments)
    if layer.mask:
        painter.fillPath(to_path(layer.mask, area), texture(image, uncropped))
    else:
        with saved(painter):
            painter.setClipRect(area)
            painter.drawImage(uncropped, image)
    if layer.stroke is not None:
        edge = to_path(layer.mask or "M 0 0 L 1 0 L 1 1 L 0 1 Z", area)
        painter.strokePath(edge, QPen(palette.brush(layer.stroke, area), layer.thickness, j=Qt.PenJoinStyle.RoundJoin))


def _for_device(painter: QPainter, asset: Asset, size: QSizeF, ink: str, fetch: Fetch = picture) -> QImage:
    """The asset with as many pixels as it will cover."""
    zoom = math.sqrt(abs(painter.deviceTransform().determinant()))
    zoom = min(zoom, _LONGEST_SIDE / max(size.width(), size.height()))
    return fetch(asset, round(size.width() * zoom), round(size.height() * zoom), ink)
