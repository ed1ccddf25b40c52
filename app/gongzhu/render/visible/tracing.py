"""The edges of a smooth mask as polygons, true to a small part of a pixel."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Loop = NDArray[np.complex128]
_HALF = 127.5


def boundaries(mask: Image.Image) -> list[Loop]:
    """Where the mask is half white. Filled by the even-odd rule, they give the mask again."""
    shades = np.pad(np.asarray(mask), 1)
    width, shades = shades.shape[1], shades.ravel()
    inside = shades > _HALF
    starts, ends, points = [], [], []
    # Each side of a pixel that parts white from black runs clockwise, from one of the pixel's corners to the next.
    sides = (-width, -1j, 0, 1), (1, 1, 1, width + 1), (width, 1j, width + 1, width), (-1, -1, width, 0)
    for neighbour, outwards, start, end in sides:
        pixels = np.flatnonzero(inside & ~np.roll(inside, -neighbour))
        here, there = shades[pixels].astype(float), shades[pixels + neighbour]
        centres = pixels % width - 0.5 + 1j * (pixels // width - 0.5)
        points.append(centres + outwards * (here - _HALF) / (here - there))
        starts.append(pixels + start)
        ends.append(pixels + end)
    by_start, by_end = (np.argsort(np.concatenate(corners), kind="stable") for corners in (starts, ends))
    onward, every_point = dict(zip(by_end.tolist(), by_start.tolist(), strict=True)), np.concatenate(points)
    loops = []
    while onward:
        first, side = onward.popitem()
        walk = [first]
        while side != first:
            walk.append(side)
            side = onward.pop(side)
        loops.append(every_point[walk])
    return loops


def thinned(loop: Loop, tolerance: float) -> Loop:
    """Douglas and Peucker's method: only the points without which it would stray by more than the tolerance."""
    closed = np.append(loop, loop[0])
    kept, spans = [0], [(0, len(loop))]
    while spans:
        first, last = spans.pop()
        offsets, chord = closed[first:last] - closed[first], closed[last] - closed[first]
        along = ((offsets / chord).real if chord else np.zeros(1)).clip(0, 1)
        strays = np.abs(offsets - along * chord)
        if strays[worst := int(strays.argmax())] > tolerance:
            kept.append(first + worst)
            spans += [(first, first + worst), (first + worst, last)]
    return loop[sorted(kept)]
