"""Each figure cut out of a solid disc, like a pool ball."""

import numpy as np
import shapely

from art.numbers.lettering import Pen, each, number_style
from art.pen import Shape, oval, put, rounded
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(20, 18, squareness=2.1)
GLYPHS = {
    "A": "^0,96 31,0 51,0 82,96 60,96 41,30 22,96|[20,62,62,79",
    "2": "11,32 18,14 35,8 57,29 45,53 12,91|[1,82,68,100|-[-20,100,90,120|-[-20,70,1,110",
    "3": "10,24 19,11 34,8 54,26 44,43 26,48|26,48 47,53 57,71 34,92 17,87 8,73",
    "4": "[40,0,60,100|^38,0 44,20 19,60 72,60 72,78 -2,78 -2,62",
    "5": "/61,9 20,9 14,52|14,50 35,43 58,67 34,92 18,88 7,77",
    "6": "O0,35,70,101.5|#32,0! 55,0! 27,43! 18,68! 5,51!",
    "7": "^2,0 70,0 70,15 34,100 12,100 46,19 2,19",
    "8": "O4,-1.5,64,54|O0,38,68,101.5",
    "T": "[0,4,20,96|O34,0,102,100",
    "J": "48,0! 48,68! 42,87 27,92 14,87 6,74",
    "Q": "O0,0,88,96|=17 44,58 80,96",
    "K": "[0,2,20,98|^46,2 71,2 35,47 73,98 48,98 18,56 18,38",
}


def in_disc(glyph: Shape) -> Shape:
    """As large as it can be and still leave a rim."""
    left, _, right, _ = glyph.bounds
    centred = put(glyph, -(left + right) / 2, -50)
    reach = np.hypot(*shapely.get_coordinates(centred).T).max()
    return oval(0, 0, 50) - put(centred, scale=min(0.76, 46.5 / reach))


def in_cushion(glyph: Shape) -> Shape:
    """Two figures would be too small in a disc, so theirs is squared."""
    left, _, right, _ = glyph.bounds
    return rounded(-50, -50, 50, 50, 32) - put(put(glyph, -(left + right) / 2, -50), scale=0.77)


def build() -> NumberStyle:
    figures = PEN.write(GLYPHS)
    glyphs = each(figures, in_disc) | {"T": in_cushion(figures["T"])}
    return number_style("roundel", "Roundel", "Each figure cut out of a solid disc, like a pool ball.", glyphs)
