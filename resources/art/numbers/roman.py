"""II to X, in capitals as if cut in stone.

A small card gives a rank ten pixels across, and strokes can be counted only if each has about three. So nothing is
drawn wider than the index, and VIII stands in two rows, with the V above.
"""

from art.numbers.lettering import Pen, each, number_style, softened
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(21, 10, serif=7, bracket=6)


def stems(*middles: float, width: float, top: float = 0, serif: float = 4) -> str:
    """An I at each of `middles`."""
    half = width / 2
    return "|".join(
        f"[{x - half},{top},{x + half},100"
        f"|_{x - half - serif},{x + half + serif},{top}|_{x - half - serif},{x + half + serif},100"
        for x in middles
    )


GLYPHS = {
    "A": "^41,-1 51,-1 85,100 61,100 36,20|=11 13,100 44,6|[24,61,64,71|_0,30,100|_51,93,100",
    "2": stems(17, 59, width=21, serif=7),
    "3": stems(12, 47, 82, width=18),
    "4": stems(13, width=18) + "|^34,0 53,0 67,66 66,100 57,100|=11 85,0 61,100|_31,57,0|_74,95,0",
    "5": "^8,0 32,0 52,72 49,101 39,101|=11 75,0 44,100|_0,42,0|_58,88,0",
    "6": stems(82, width=18) + "|^4,0 23,0 37,66 36,100 27,100|=11 55,0 31,100|_0,27,0|_44,64,0",
    "7": stems(60, 87, width=14, serif=3) + "|^2,0 17,0 27,64 26,100 18,100|=9 40,0 22,100|_-1,20,0|_32,47,0",
    "8": stems(12, 46, 80, width=17, top=63) + "|^15,0 35,0 51,33 47,53 44,53|^66,0 77,0 47,53 42,43|_7,42,0|_58,85,0",
    "9": stems(13, width=18) + "|^35,0 54,0 92,100 73,100|=11 85,0 41,100|_32,58,0|_74,95,0|_32,53,100|_69,95,100",
    "T": "^7,0 31,0 81,100 57,100|=11 72,0 15,100|_0,41,0|_56,86,0|_0,32,100|_47,88,100",
    "J": "#26,0! 48,0! 48,62! 38,90 3,102! 1,93! 21,84 26,62!|_10,64,0",
    "Q": "O0,-1.5,88,92|36,72,9 54,87,17 74,97,13 93,97,4",
    "K": "[10,0,31,100|=11 70,0 28,52|#30,52! 46,37! 72,76 92,94! 92,100! 69,99 53,85!|_0,42,0|_0,42,100|_53,86,0",
}


def build() -> NumberStyle:
    glyphs = each(PEN.write(GLYPHS), lambda glyph: softened(glyph, 0.5, 0.8))
    return number_style("roman", "Roman", "II to X, in capitals as if cut in stone.", glyphs)
