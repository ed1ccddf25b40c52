"""Struck through a well-inked ribbon."""

import numpy as np
import shapely

from art.numbers.lettering import Pen, each, number_style, softened
from art.pen import Shape, join, oval
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(15.5, 13, round_ends=True, squareness=2.1)
GLYPHS = {
    "A": "/22,6 46,6 78,94|/44,8 12,94|/22,67 67,67|/2,94 25,94|/65,94 88,94",
    "2": "11,24 18,10 35,5 58,28 40,58 8,94! 62,94! 62,79|@13,25,9",
    "3": "12,14 34,5 55,25 30,47! 60,70 35,95 8,86|@13,16,8|@11,83,8",
    "4": "/49,94 49,6 44,6 5,67 67,67|/31,94 65,94",
    "5": "57,6! 16,6! 14,47! 36,38 60,66 34,95 8,85|@11,82,8",
    "6": "57,7 25,19 10,60 35,95 60,68 38,42 11,62|@56,9,8",
    "7": "7,22! 7,6! 61,6! 41,52 30,94|@30,92,8",
    "8": "O7,-1,63,52|O3,41,67,101",
    "T": "/3,16 21,6 21,94|/3,94 38,94|O48,-1,102,101",
    "J": "/26,6 76,6|54,6! 54,70! 32,95 9,82! 9,62",
    "Q": "O0,-1,78,91|40,86 22,102! 42,98 60,103 75,97",
    "K": "/15,6 15,94|/3,6 28,6|/3,94 28,94|/56,6 79,6|/69,7 16,58|37,42 57,62 70,94! 83,94",
}


def inked(glyph: Shape) -> Shape:
    """Ink gathers in the corners, and the weave of the ribbon roughens the edge."""
    random = np.random.default_rng(3)
    blotted = glyph.buffer(3.2).buffer(-3)
    edge = shapely.get_coordinates(blotted.segmentize(1))
    blots, gaps = (
        join(oval(x, y, random.uniform(0.5, 1.4)) for x, y in random.choice(edge, count)) for count in (110, 40)
    )
    return softened((blotted | blots) - gaps, 0.7, 1.2)


def build() -> NumberStyle:
    glyphs = each(PEN.write(GLYPHS), inked)
    return number_style("typewriter", "Typewriter", "Struck through a well-inked ribbon.", glyphs)
