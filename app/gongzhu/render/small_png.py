"""PNG with a palette that is chosen for size as well as for likeness. A bundle's finished images are most of its size.

The eye sees a step of two levels in a smooth ground, but not one of ten on a sharp edge, and it is the edges' many
shades that take the room. So each pixel has a tolerance, within which it takes a common colour, or its neighbour's.
"""

import math
import struct
import zlib

import deflate
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageStat

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]

_EDGE_SHADES = 8
_MOST_COLOURS = 256 - _EDGE_SHADES
_IS_EDGE = [0, *[255] * 254, 0]
_CONTRASTS = np.array([3, 6, 12, 24, 48, 96, 160])
_FINEST = np.array([1.5, 2.4, 3.2, 3.8, 4.2, 5, 6, 8], np.float32)
"""Tolerances, in levels of brightness, where neighbours differ by less than each of the contrasts, and by more."""
_COARSEST = np.array([1.4, 2.4, 3.8, 5.5, 8, 13, 20, 28], np.float32)
_PRICE_OF_A_BIT, _WORTH_OF_A_RUN = 0.4, 2.3
"""As squared errors, where 1 is that of the pixel's tolerance."""
_TO_SEEN = np.array([[0.299, -0.15, 0.56], [0.587, -0.3, -0.47], [0.114, 0.45, -0.09]], np.float32)
"""From RGB to brightness and two differences of hue, in which a distance is about what the eye makes of it."""
_SAMPLES, _REFINEMENTS, _BATCH = 4000, 4, 1024


def small_png(picture: Image.Image, coarseness: float = 0) -> bytes:
    """The picture is RGBA, and opaque but for an edge of about one colour, as a card with round corners is.

    A `coarseness` of up to 1 roughens fine detail. That passes in an ornament, but would change the eyes of a face.
    """
    # Columns come first, because runs are made by going across them.
    *channels, alpha = (np.asarray(band) for band in picture.transpose(Image.Transpose.TRANSPOSE).split())
    kinds, kind_of_pixel = _distinct(_kinds_of(channels))
    colours, tolerances = _colours_and_tolerances(kinds, _FINEST * (_COARSEST / _FINEST) ** coarseness)
    sample, areas = _sample(kind_of_pixel, len(kinds))
    palette, bits = _palette_for(colours[sample], tolerances[sample], areas)
    indexes = _indexes(kind_of_pixel, colours, tolerances, palette @ _TO_SEEN, bits) + _EDGE_SHADES
    np.copyto(indexes, alpha // (256 // _EDGE_SHADES), where=alpha < 255)
    edge = bytes(ImageStat.Stat(picture, picture.getchannel("A").point(_IS_EDGE)).median[:3])
    alphas = bytes(range(0, 256, 256 // _EDGE_SHADES))
    level = 10 if coarseness < 1 else 11  # twice as slow, so it is kept for when no more detail can be given up
    return _png(indexes.T, edge * _EDGE_SHADES + palette.tobytes(), alphas, level)


def _png(indexes: Bytes, palette: bytes, alphas: bytes, level: int) -> bytes:
    """Not by Pillow, because libdeflate packs the same pixels a tenth smaller than zlib does."""
    height, width = indexes.shape
    rows = np.pad(indexes, ((0, 0), (1, 0)))  # each begins with its filter, which is none
    chunks = [
        b"IHDR" + struct.pack(">II5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"tRNS" + alphas,
        b"IDAT" + deflate.zlib_compress(rows.tobytes(), level),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _kinds_of(channels: list[Bytes]) -> NDArray[np.uint32]:
    """Four bytes for each pixel: its colour, and which tolerance it has. Most pixels are like many others."""
    contrast = Image.fromarray(np.maximum.reduce([_spread(channel) for channel in channels]))
    grade = np.asarray(contrast.point(np.searchsorted(_CONTRASTS, np.arange(256), "right").tolist()))
    # Where there is grain or an edge, the last bit is nothing but more work.
    coarse = (grade > 0).view(np.uint8)
    bands = [Image.fromarray(band) for band in (*(channel & ~coarse for channel in channels), grade)]
    return np.asarray(Image.merge("RGBA", bands)).view(np.uint32)[..., 0]


def _spread(channel: Bytes) -> Bytes:
    """Between the least and the most of each three by three pixels."""
    padded, extremes = np.pad(channel, 1, "edge"), []
    for extreme in np.maximum, np.minimum:
        rows = extreme(extreme(padded[:-2], padded[1:-1]), padded[2:])
        extremes.append(extreme(extreme(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:]))
    return np.asarray(extremes[0] - extremes[1])


def _distinct(values: NDArray[np.uint32]) -> tuple[NDArray[np.uint32], NDArray[np.int32]]:
    """As `np.unique` with its inverse, which is several times slower for sorting every value and its place apart."""
    flat = values.ravel()
    starts = np.flatnonzero(np.r_[True, flat[1:] != flat[:-1]])
    in_order = np.sort(flat[starts].astype(np.uint64) << 32 | np.arange(len(starts), dtype=np.uint64))
    ordered = (in_order >> 32).astype(np.uint32)
    is_new, numbers = np.r_[True, ordered[1:] != ordered[:-1]], np.empty(len(starts), np.int32)
    numbers[in_order.astype(np.uint32)] = np.cumsum(is_new, dtype=np.int32) - 1
    return ordered[is_new], numbers.repeat(np.diff(starts, append=flat.size)).reshape(values.shape)


def _colours_and_tolerances(kinds: NDArray[np.uint32], by_grade: Floats) -> tuple[Floats, Floats]:
    rgb, grade = np.split(kinds.view(np.uint8).reshape(-1, 4), [3], axis=1)
    return (rgb + 0.5 * (grade > 0)).astype(np.float32) @ _TO_SEEN, by_grade[grade.ravel()]


def _sample(kind_of_pixel: NDArray[np.int32], kinds: int) -> tuple[NDArray[np.int64], Floats]:
    """Some kinds, and how much of the picture each stands for. By area alone, a jewel's colour would be missed."""
    chance = np.random.default_rng(0)
    by_area, by_kind = chance.choice(kind_of_pixel.ravel(), _SAMPLES), chance.choice(kinds, _SAMPLES)
    return np.r_[by_area, by_kind], np.array([1, 0.1], np.float32).repeat(_SAMPLES)


def _palette_for(colours: Floats, tolerances: Floats, areas: Floats) -> tuple[Bytes, Floats]:
    """In RGB, with the bits that each colour will take to write. It has no more than the tolerances need."""
    weights, planes = tolerances**-2, colours.T.copy()
    misfits, chosen = np.full(len(colours), np.inf, np.float32), list[Floats]()
    while len(chosen) < _MOST_COLOURS and misfits[worst := misfits.argmax()] > 1:
        chosen.append(colours[worst])
        misfits = np.minimum(misfits, np.square(planes - colours[worst, :, None]).sum(axis=0) * weights)
    palette, bits = np.array(chosen), np.zeros(len(chosen), np.float32)
    for _ in range(_REFINEMENTS):
        best = _costs(colours, tolerances, palette, bits).argmin(axis=1)
        _, best = np.unique(best, return_inverse=True)
        sums = np.stack([np.bincount(best, weights * plane) for plane in planes], axis=1)
        palette = (sums / np.bincount(best, weights)[:, None]).astype(np.float32)
        uses = np.bincount(best, areas * tolerances)  # a smooth ground is written in runs, and counts for little
        bits = np.log2(uses.sum() / uses).astype(np.float32)
    return (palette @ np.linalg.inv(_TO_SEEN)).round().clip(0, 255).astype(np.uint8), bits


def _costs(colours: Floats, tolerances: Floats, palette: Floats, bits: Floats) -> Floats:
    """Of each colour taking each of the palette's: the squared error, less the colour's own square, and the bits."""
    pixels = np.column_stack([colours, np.ones_like(tolerances), _PRICE_OF_A_BIT * tolerances**2])
    return np.asarray(pixels @ np.vstack([-2 * palette.T, np.square(palette).sum(axis=1), bits]))


def _indexes(
    kind_of_pixel: NDArray[np.int32], colours: Floats, tolerances: Floats, palette: Floats, bits: Floats
) -> Bytes:
    """Each pixel takes the colour to its left if that is nearly as good as its best."""
    best, width = np.empty(len(colours), np.uint8), math.ceil(len(palette) / 8)
    will_do = np.empty((len(colours), width), np.uint8)  # a bit for each of the palette's, as a photo has many colours
    for first in range(0, len(colours), _BATCH):
        batch = slice(first, first + _BATCH)
        costs = _costs(colours[batch], tolerances[batch], palette, bits)
        best[batch] = costs.argmin(axis=1)
        limits = costs[np.arange(len(costs)), best[batch]] + _WORTH_OF_A_RUN * tolerances[batch] ** 2
        will_do[batch] = np.packbits(costs <= limits[:, None], axis=1, bitorder="little")
    indexes = best.take(kind_of_pixel)
    for left, column, rows in zip(indexes, indexes[1:], kind_of_pixel[1:] * width, strict=False):
        np.copyto(column, left, where=(will_do.take(rows + (left >> 3)) >> (left & 7) & 1).view(bool))
    return indexes
