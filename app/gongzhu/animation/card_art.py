"""The images that a card is shown with: fitted to the screen's pixels, with a shadow, and turned ahead of time."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

from msgspec import Struct, structs
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from gongzhu.animation.drawables import PlacedImage, paint_drawables
from gongzhu.animation.geometry import Geometry
from gongzhu.animation.pose import Pose
from gongzhu.qt.images import blank, painting, resized
from gongzhu.render.cache.memory import MemoryCache
from gongzhu.render.cards import CARD_ASPECT, card_height

FINE_WIDTH = 280
"""Where a card is this many pixels wide, they are so small that nothing in motion needs filtering."""
_SHADOW_MARGIN = 0.075  # in card widths
_SHADOW_DROP = 0.018
_SHADOW_PIXELS = 120
_SHADOW_RINGS = 14
_WIDEST = 1500
_HALVED_BELOW = 0.56  # Qt's filter reads four pixels, so a picture shrunk by much more than this would glitter
_LEAST_KEPT_BYTES, _CARDS_KEPT = 8_000_000, 64
_kept: MemoryCache[Hashable] = MemoryCache(_LEAST_KEPT_BYTES)


class Faces(Struct):
    """A card's two pictures. Whoever draws the card holds this, and so sees them change."""

    front: QImage | None = None
    back: QImage | None = None

    def showing(self, face_up: bool) -> QImage | None:
        picture = self.front if face_up and self.front is not None else self.back
        return None if picture is None or picture.isNull() else picture


class Decoration(NamedTuple):
    """What an effect does to a card's own picture. Images are placed in card widths from the card's centre."""

    overlays: tuple[PlacedImage, ...] = ()
    erasers: tuple[PlacedImage, ...] = ()
    is_hidden: bool = False
    """Its pieces are shown in its place, or it is lost in a crowd."""


PLAIN, HIDDEN = Decoration(), Decoration(is_hidden=True)


class CardFrame(Struct):
    """How a card appears at one instant."""

    geometry: Geometry
    face_up: bool
    z: float
    full_width: float
    """The width for which its picture is prepared. It stays the same through a flight."""
    shadow: bool = True
    decoration: Decoration = PLAIN

    @property
    def is_shrunk(self) -> bool:
        return self.geometry.width < self.full_width * _HALVED_BELOW


def size_cache_for(card_pixels: float) -> None:
    """Keep enough for a hand and a trick of cards this wide, both upright and turned."""
    _kept.capacity = max(_LEAST_KEPT_BYTES, round(_CARDS_KEPT * 4 * CARD_ASPECT * card_pixels**2))


def resting_frame(pose: Pose) -> CardFrame:
    return CardFrame(Geometry.of(pose), pose.face_up, pose.z, pose.width)


def pixels_for(picture: QImage, device_width: float) -> int:
    """A picture that is within a pixel of the size is used as it is, because any scaling would soften it."""
    return picture.width() if abs(picture.width() - device_width) <= 1 else max(4, min(round(device_width), _WIDEST))


def centre_of(image: QImage) -> complex:
    return complex(image.width(), image.height()) / 2


def fitted(picture: QImage, pixels: int, *, shadow: bool = False) -> QImage:
    """The card at a width, in the middle of a clear margin that smooths its edges when it is turned."""

    def make() -> QImage:
        margin = round(pixels * _SHADOW_MARGIN) + 1 if shadow else 1
        card = resized(picture, pixels, card_height(pixels))
        size = card.width() + 2 * margin, card.height() + 2 * margin
        sheet = _remembered(size, lambda: resized(_shadow(), *size)).copy() if shadow else blank(*size)
        with QPainter(sheet) as painter:
            painter.drawImage(QRectF(margin, margin, card.width(), card.height()), card)
        return sheet

    return _remembered((picture.cacheKey(), pixels, shadow), make)


def moving_image(frame: CardFrame, picture: QImage, pixel_ratio: float) -> tuple[QImage, int]:
    """The card upright, to be turned as it is drawn, and the card's width in that image."""
    pixels = pixels_for(picture, frame.full_width * pixel_ratio)
    if frame.is_shrunk:
        pixels = max(4, pixels // 2)
    return _decorated(fitted(picture, pixels, shadow=frame.shadow), pixels, frame.decoration), pixels


def resting_image(frame: CardFrame, picture: QImage, pixel_ratio: float) -> QImage:
    """The card already turned, for the screen's own pixels: sharp, and drawn by a plain copy."""
    pixels = pixels_for(picture, frame.geometry.width * pixel_ratio)
    image = _decorated(fitted(picture, pixels, shadow=frame.shadow), pixels, frame.decoration)
    centred = structs.replace(frame.geometry, at=0j, width=pixels)
    if frame.decoration != PLAIN or not centred.is_flat:
        return _turned(image, centred)
    if turn := round(centred.rotation, 2) % 360:
        return _remembered((picture.cacheKey(), pixels, frame.shadow, turn), lambda: _turned(image, centred))
    return image


def cast_shadow(frame: CardFrame, pixel_ratio: float) -> PlacedImage:
    """The shadow that a raised card leaves on the table."""
    geometry, pixels = frame.geometry, max(4, min(round(frame.full_width * pixel_ratio), _WIDEST))
    size = round(pixels * (1 + 2 * _SHADOW_MARGIN)), round(pixels * (CARD_ASPECT + 2 * _SHADOW_MARGIN))
    shadow = _remembered(size, lambda: resized(_shadow(), *size))
    below = structs.replace(
        geometry, at=geometry.at + complex(0.16, 0.3) * geometry.height * frame.full_width, width=geometry.width * 0.94
    )
    below.flatten()
    opacity = geometry.opacity * min(0.8, geometry.height * 4)
    return PlacedImage(shadow, below.transform(pixels, centre_of(shadow)), opacity, frame.z - 0.02, smooth=False)


def _remembered(key: Hashable, make: Callable[[], QImage]) -> QImage:
    image = _kept.get(key)
    if image is None:
        _kept.put(key, image := make())
    return image


@cache
def _shadow() -> QImage:
    margin, drop = _SHADOW_PIXELS * _SHADOW_MARGIN, _SHADOW_PIXELS * _SHADOW_DROP
    image = blank(round(_SHADOW_PIXELS + 2 * margin), round(_SHADOW_PIXELS * CARD_ASPECT + 2 * margin))
    card = QRectF(margin + drop / 3, margin + drop, _SHADOW_PIXELS, _SHADOW_PIXELS * CARD_ASPECT)
    with painting(image) as painter:
        for ring in range(_SHADOW_RINGS):
            depth = (ring + 1) / _SHADOW_RINGS
            grow = (margin - drop) * (1 - 1.3 * depth)
            painter.setBrush(QColor(8, 6, 12, round(2 + 15 * depth**1.5)))
            painter.drawRoundedRect(card.adjusted(-grow, -grow, grow, grow), 7 + grow, 7 + grow)
    return image


def _turned(image: QImage, geometry: Geometry) -> QImage:
    # Doubling the pixels first halves the reach of Qt's bilinear filter, which would otherwise blur fine lines.
    times = 2 if geometry.width < FINE_WIDTH else 1
    image = image.scaled(image.size() * times, mode=Qt.TransformationMode.FastTransformation)
    transform = geometry.transform(geometry.width * times, centre_of(image))
    bounds = transform.mapRect(QRectF(image.rect()))
    reach_x, reach_y = max(-bounds.left(), bounds.right()), max(-bounds.top(), bounds.bottom())
    sheet = blank(min(round(2 * reach_x), 3 * _WIDEST), min(round(2 * reach_y), 3 * _WIDEST))
    with painting(sheet) as painter:
        painter.setTransform(transform * QTransform.fromTranslate(sheet.width() / 2, sheet.height() / 2))
        painter.drawImage(0, 0, image)
    return sheet


def _decorated(sheet: QImage, pixels: int, decoration: Decoration) -> QImage:
    if decoration == PLAIN:
        return sheet
    sheet = sheet.copy()
    with painting(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pixels < FINE_WIDTH)
        height = card_height(pixels)
        painter.setClipRect((sheet.width() - pixels) // 2, (sheet.height() - height) // 2, pixels, height)
        painter.setTransform(QTransform(pixels, 0, 0, pixels, sheet.width() / 2, sheet.height() / 2))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        paint_drawables(painter, decoration.overlays)
        painter.setClipping(False)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        paint_drawables(painter, decoration.erasers)
    return sheet
