"""A teacher's quick figures, grainy from the board."""

import numpy as np
import shapely

from art.numbers.lettering import Pen, each, number_style
from art.pen import Shape, join, oval
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(18.5, 17.5, round_ends=True)
GLYPHS = {
    "A": "5,95 22,48 41,6! 58,50 76,94|10,73 40,70 70,68",
    "2": "10,24 34,6 56,27 38,62 9,92! 38,89 66,90",
    "3": "10,14 36,6 50,22 24,47! 50,52 57,74 34,94 7,86",
    "4": "26,6 19,36 8,64! 38,63 68,59|52,20 50,58 49,95",
    "5": "18,9 16,28 12,49! 38,42 58,66 38,92 8,87|20,10 42,8 63,5",
    "6": "46,5 20,32 9,72 32,94 58,72 42,50 12,68",
    "7": "6,12 34,9 61,7! 42,50 28,95|18,55 40,52 63,51",
    "8": "54,16 34,6 13,23 34,49 56,75 32,94 10,76 34,47 58,20",
    "T": "1,28 20,6! 18,50 18,95|70,7 46,36 48,80 68,93 90,58 82,16 62,12",
    "J": "18,10 44,8 72,6|48,9 50,50 46,82 26,94 7,76",
    "Q": "48,6 14,26 12,72 44,90 76,58 66,14 38,11|44,62 62,80 82,97",
    "K": "12,6 11,50 10,95|62,8 40,34 14,54! 42,70 67,94",
}


def grainy(glyph: Shape) -> Shape:
    random = np.random.default_rng(7)
    edge = shapely.get_coordinates(glyph.segmentize(1))
    spots = [*random.choice(edge, 170), *random.uniform(0, 100, (220, 2))]
    return glyph - join(
        oval(x, y, random.uniform(0.8, 2.6), random.uniform(0.4, 0.9), -55).simplify(0.2) for x, y in spots
    )


def build() -> NumberStyle:
    glyphs = each(PEN.write(GLYPHS), grainy)
    return number_style("chalk", "Chalk", "A teacher's quick figures, grainy from the board.", glyphs)
