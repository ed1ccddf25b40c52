"""Moving, scaling and turning a box by its handles. Points are complex numbers, in the card's units."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH, Box

MIDDLE = complex(CARD_WIDTH, CARD_HEIGHT) / 2
CORNERS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
HANDLES = (*CORNERS, -1j, 1 + 0j, 1j, -1 + 0j)
TURN_HANDLE = 0j
SAFE_MARGIN = 40
_SMALLEST, _LARGEST, _FARTHEST = 4, 3000, 1400
_THINNEST = 0.01  # a level line has no height
_TURN_STEP, _TURN_PULL = 15, 3


@dataclass(frozen=True)
class Placement:
    centre: complex
    size: complex
    rotation: float = 0

    @staticmethod
    def of(box: Box, rotation: float = 0) -> "Placement":
        return Placement(complex(*box.centre), complex(box.width, box.height), rotation)

    @property
    def box(self) -> Box:
        x, y = (round(min(_FARTHEST, max(-_FARTHEST, part)), 2) for part in (self.centre.real, self.centre.imag))
        width, height = (round(min(_LARGEST, max(_THINNEST, part)), 2) for part in (self.size.real, self.size.imag))
        return Box.around(x, y, width, height)

    @property
    def turn(self) -> complex:
        return cmath.rect(1, math.radians(self.rotation))

    def point(self, handle: complex) -> complex:
        return self.centre + complex(handle.real * self.size.real, handle.imag * self.size.imag) / 2 * self.turn

    def contains(self, point: complex) -> bool:
        local = (point - self.centre) / self.turn
        return abs(local.real) <= self.size.real / 2 and abs(local.imag) <= self.size.imag / 2

    def moved(self, offset: complex) -> "Placement":
        return replace(self, centre=self.centre + offset)

    def resized(self, handle: complex, to: complex, *, keep_shape: bool) -> "Placement":
        """The opposite handle stays where it is."""
        anchor = self.point(-handle)
        local = (to - anchor) / self.turn
        width = max(_SMALLEST, local.real * handle.real) if handle.real else self.size.real
        height = max(_SMALLEST, local.imag * handle.imag) if handle.imag else self.size.imag
        size = complex(width, height)
        if keep_shape and handle in CORNERS:
            along = complex(local.real * handle.real, local.imag * handle.imag) * self.size.conjugate()
            size = self.size * max(_SMALLEST / abs(self.size), along.real / abs(self.size) ** 2)
        grown = Placement(0, size, self.rotation)
        return grown.moved(anchor - grown.point(-handle))

    def turned_towards(self, point: complex, *, snap: bool) -> "Placement":
        degrees = math.degrees(cmath.phase((point - self.centre) * 1j))
        nearest = round(degrees / _TURN_STEP) * _TURN_STEP
        return replace(self, rotation=nearest if snap and abs(degrees - nearest) < _TURN_PULL else round(degrees, 1))


@dataclass
class Snapper:
    """Draws points to the card's edges, margins and centre, and to other boxes. `snapped` has the lines that pulled."""

    others: Sequence[Box]
    reach: float
    snapped: tuple[float | None, float | None] = field(default=(None, None))

    def pull(self, points: Sequence[complex]) -> complex:
        xs = _lines(CARD_WIDTH, ((box.x, box.width) for box in self.others))
        ys = _lines(CARD_HEIGHT, ((box.y, box.height) for box in self.others))
        dx, x = self._nearest(xs, [point.real for point in points])
        dy, y = self._nearest(ys, [point.imag for point in points])
        self.snapped = x, y
        return complex(dx, dy)

    def _nearest(self, lines: list[float], values: list[float]) -> tuple[float, float | None]:
        near = [(line - value, line) for value in set(values) for line in lines if abs(line - value) <= self.reach]
        return min(near, key=lambda pair: abs(pair[0]), default=(0, None))


def _lines(extent: float, spans: Iterable[tuple[float, float]]) -> list[float]:
    spans = [(0, extent), (SAFE_MARGIN, extent - 2 * SAFE_MARGIN), *spans]
    return [start + share * length for start, length in spans for share in (0.5, 0, 1)]
