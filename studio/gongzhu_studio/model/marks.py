"""Makes suits, glyphs and sprites from fonts, drawings and pictures."""

from collections import defaultdict
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps
from PySide6.QtCore import QRectF

from gongzhu.base.files import unpacked
from gongzhu.base.messages import Message, UserError
from gongzhu.profiles.copies import makers_of
from gongzhu.qt.images import to_path
from gongzhu.rules.cards import RANK_LETTERS
from gongzhu.skins.parts.assets import Asset
from gongzhu_studio.model.outlines import SHAPES, as_complex, inked_svg, lettering, outline_of, polygon

TRACING_SIDE = 480
USUAL_THRESHOLD = 0.45
_LEAST_CONTRAST = 54  # so that the grain of a blank page is no shape
_SMALLEST_LOOP, _MOST_POINTS = 12, 12_000
_SMOOTHING, _THINNING = 5, 3


def rank_text(letter: str) -> str:
    return "10" if letter == "T" else letter


def glyphs_from_font(family: str, *, bold: bool) -> dict[str, Asset]:
    """All share one line, with room for the tail of a J or a Q, and so one size of type. Raises `UserError`."""
    paths = {letter: lettering(rank_text(letter), family, bold=bold) for letter in RANK_LETTERS}
    if any(path.isEmpty() for path in paths.values()):
        raise UserError(Message("{font} has no outlines for some of the figures and letters.", font=family))
    line, glyphs = reduce(QRectF.united, (path.boundingRect() for path in paths.values())), {}
    for letter, path in paths.items():
        area = path.boundingRect()
        glyphs[letter] = inked_svg(
            outline_of(path), QRectF(-4, line.top() - area.top(), area.width() + 8, line.height())
        )
    return glyphs


def typed_mark(text: str, family: str, *, bold: bool) -> Asset:
    """Raises `UserError`."""
    path = lettering(text, family, bold=bold)
    if path.isEmpty():
        raise UserError(Message("Type something that shows."))
    area = path.boundingRect()
    return inked_svg(outline_of(path), QRectF(0, 0, area.width(), area.height()))


def stock_mark(shape: str) -> Asset:
    area = QRectF(0, 0, 100, 100)
    loops = to_path(SHAPES[shape], QRectF(0, 0, 1000, 1000)).toSubpathPolygons()
    return inked_svg(polygon([as_complex(point) / 10 for point in loops[0].toList()]), area)


def has_own_colours(mark: Asset) -> bool:
    """Whether it is an author's picture that does not take the ink."""
    return not (makers_of(mark) or (mark.is_vector and b"currentColor" in unpacked(mark.read())))


class Tracing(NamedTuple):
    outline: str
    bounds: QRectF

    @property
    def mark(self) -> Asset:
        return inked_svg(self.outline, self.bounds.adjusted(-1, -1, 1, 1))


def trace(picture: Image.Image, threshold: float = USUAL_THRESHOLD) -> Tracing:
    """The silhouette: what is not transparent or, in an opaque picture, what is unlike its edge. Raises `UserError`."""
    picture = ImageOps.contain(picture.convert("RGBA"), (TRACING_SIDE, TRACING_SIDE))
    soft = ImageFilter.GaussianBlur(1.2)
    strength = np.asarray(picture.getchannel("A").filter(soft)) / 255
    if (strength > 0.5).all():
        colours = np.asarray(picture.convert("RGB").filter(soft)).astype(int)
        edge = np.median(np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]]), axis=0)
        distance = np.abs(colours - edge).max(axis=2)
        strength = distance / max(_LEAST_CONTRAST, distance.max())
    loops = [_smoothed(loop) for loop in _boundaries(strength > threshold) if len(loop) >= _SMALLEST_LOOP]
    if not loops:
        raise UserError(Message("There is no shape to be seen in it."))
    points = np.concatenate(loops)
    if len(points) > _MOST_POINTS:
        raise UserError(Message("It is too detailed to trace. Use a simple shape on a plain ground."))
    view = QRectF(points.real.min(), points.imag.min(), np.ptp(points.real), np.ptp(points.imag))
    return Tracing(" ".join(polygon(loop.tolist()) for loop in loops), view)


def _boundaries(solid: NDArray[np.bool_]) -> list[list[complex]]:
    """Closed walks along the pixel edges that part solid from empty."""
    padded = np.pad(solid, 1)
    onward: dict[complex, list[complex]] = defaultdict(list)
    for shift, axis, start, end in ((1, 0, 0, 1), (-1, 1, 1, 1 + 1j), (-1, 0, 1 + 1j, 1j), (1, 1, 1j, 0)):
        for y, x in np.argwhere(padded & ~np.roll(padded, shift, axis)).tolist():
            onward[complex(x, y) + start].append(complex(x, y) + end)
    loops = []
    for first in list(onward):
        loop = [first]
        while onward[loop[-1]]:
            loop.append(onward[loop[-1]].pop())
        loops.append(loop[1:])
    return loops


def _smoothed(loop: list[complex]) -> NDArray[np.complex128]:
    points = np.array(loop)
    return np.asarray(np.mean([np.roll(points, shift) for shift in range(_SMOOTHING)], axis=0)[::_THINNING])
