"""A card cut into pieces."""

from collections.abc import Callable
from random import Random

from msgspec import Struct, field
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPen, QPolygonF, QTransform

from gongzhu.animation.card_art import FINE_WIDTH, CardFrame, Faces, centre_of, fitted, pixels_for
from gongzhu.animation.drawables import PlacedImage
from gongzhu.animation.geometry import clamp, degrees_of, heading
from gongzhu.animation.motion_tracks import MotionTracks, offset, shaped
from gongzhu.qt.images import blank, painting, resized
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.skins.parts.effect_parts import Pieces

Polygon = list[complex]
"""Corners, in card widths from the card's centre."""


class _Piece(Struct):
    outline: Polygon
    centre: complex
    lateness: float
    tracks: MotionTracks
    images: dict[int, tuple[QImage, complex]] = field(default_factory=dict)
    """By the key of the card's image: the piece's image, and the card's centre in it."""


class CutCard:
    def __init__(self, pieces: Pieces, forward: complex, chance: Random) -> None:
        """`forward` is the way of the journey, as the card sees it."""
        self._spec = pieces
        outlines = _shards(pieces, chance) if pieces.cut == "shards" else _grid(pieces)
        centres = [sum(outline) / len(outline) for outline in outlines]
        ranks = [chance.random() if pieces.order == "chance" else -(centre / forward).real for centre in centres]
        first, spread = min(ranks), max(ranks) - min(ranks) or 1
        right, bottom = max(0.01, *(c.real for c in centres)), max(0.01, *(c.imag for c in centres))
        self._pieces = []
        for index, (outline, centre) in enumerate(zip(outlines, centres, strict=True)):
            grid = complex(centre.real / right, centre.imag / bottom)
            tracks = MotionTracks(pieces.motion, index, len(outlines), chance, grid)
            self._pieces.append(_Piece(outline, centre, (ranks[index] - first) / spread * pieces.lag, tracks))

    def at(
        self, share: float, frame_at: Callable[[float], CardFrame], faces: Faces, pixel_ratio: float
    ) -> list[PlacedImage]:
        """The pieces at a share of the card's time. `frame_at` gives the whole card at any share."""
        images = []
        frames: dict[float, CardFrame] = {}
        for piece in self._pieces:
            own = clamp((share - piece.lateness) / (1 - self._spec.lag))
            frame = frames[own] = frames.get(own) or frame_at(own)
            values = piece.tracks.at(own)
            pivot = 0j if self._spec.hinged else piece.centre
            geometry = shaped(values, pivot + offset(values, piece.centre / (abs(piece.centre) or 1)), 1, 0)
            folded_over = self._spec.hinged and geometry.is_reversed
            picture = faces.showing(frame.face_up and not folded_over)
            opacity = geometry.opacity * frame.geometry.opacity
            if picture is None or opacity < 0.01 or not geometry.width or not frame.geometry.width:
                continue
            pixels = pixels_for(picture, frame.full_width * pixel_ratio)
            image, origin = self._image(piece, fitted(picture, pixels), pixels)
            on_card = geometry.transform(pixels, origin + pivot * pixels, mirrors=True)
            transform = on_card * frame.geometry.transform(1, 0j)
            images.append(PlacedImage(image, transform, opacity, frame.z + folded_over / 1000, pixels < FINE_WIDTH))
        return images

    def _image(self, piece: _Piece, card: QImage, pixels: int) -> tuple[QImage, complex]:
        key = card.cacheKey()
        if key not in piece.images:
            corners = [centre_of(card) + corner * pixels for corner in piece.outline]
            polygon = QPolygonF([QPointF(corner.real, corner.imag) for corner in corners])
            box = polygon.boundingRect().toAlignedRect()
            image = blank(box.width() + 2, box.height() + 2)
            with painting(image) as painter:
                painter.setTransform(QTransform.fromTranslate(1 - box.x(), 1 - box.y()))
                if self._spec.cut == "shards":
                    painter.setBrush(QBrush(card))
                    painter.setPen(QPen(QColor(255, 255, 255, 170), 1))
                    painter.drawPolygon(polygon)
                elif self._spec.cut == "pixels":
                    painter.fillRect(box, resized(card.copy(box), 3, 3).pixelColor(1, 1))
                else:
                    painter.drawImage(QRectF(box), card, QRectF(box))
            piece.images[key] = image, centre_of(card) - complex(box.x() - 1, box.y() - 1)
        return piece.images[key]


def _grid(pieces: Pieces) -> list[Polygon]:
    def corner(column: int, row: int) -> complex:
        return complex(column / pieces.columns - 0.5, (row / pieces.rows - 0.5) * CARD_ASPECT)

    return [
        [corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)]
        for row in range(pieces.rows)
        for column in range(pieces.columns)
    ]


def _shards(pieces: Pieces, chance: Random) -> list[Polygon]:
    """As glass breaks: `columns` cracks run out from a blow, and `rows` rings cross them."""
    blow = complex(chance.uniform(-0.12, 0.12), chance.uniform(-0.2, 0.2))
    count = max(4, pieces.columns)
    corners = [complex(0.5, 0.5), complex(-0.5, 0.5), complex(-0.5, -0.5), complex(0.5, -0.5)]
    ends = [*corners]
    for extra in range(count - 4):
        side = corners[extra % 4] * heading(45)
        ends.append(side * 0.5**0.5 * complex(1, chance.uniform(-0.6, 0.6)))
    ends.sort(key=degrees_of)
    ends = [complex(end.real, end.imag * CARD_ASPECT) for end in ends]
    rays = []
    for end in ends:
        inner = [(ring + chance.uniform(-0.3, 0.3)) / pieces.rows for ring in range(1, pieces.rows)]
        rays.append([blow + (end - blow) * share for share in (0, *inner, 1)])
    return [
        [left[ring], left[ring + 1], right[ring + 1], right[ring]]
        for left, right in zip(rays, [*rays[1:], rays[0]], strict=True)
        for ring in range(pieces.rows)
    ]
