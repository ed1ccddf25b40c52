"""Soft, fat and bouncy, like piped icing."""

from art.numbers.lettering import Pen, number_style
from art.pen import put
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(22, 21, round_ends=True, squareness=2)
GLYPHS = {
    "A": "11,90 22,44 42,10 62,44 73,90|20,66 64,66",
    "2": "13,26 36,10 58,29 41,60 13,89! 40,87 63,89",
    "3": "14,19 36,10 55,27 32,48! 59,68 36,90 12,82",
    "4": "28,10 21,40 10,66! 42,66 70,65|54,34 54,90",
    "5": "58,11 38,12 19,11! 15,48! 38,43 60,66 37,90 12,83",
    "6": "52,10 22,28 11,64|O0,37,72,101",
    "7": "11,12 36,12 62,11! 42,48 30,90",
    "8": "O4,-1,68,55|O0,38,72,101",
    "T": "7,24 21,10! 21,90|O40,-1,106,101",
    "J": "54,10 55,44 53,74 32,90 11,74",
    "Q": "O0,-1,88,98|50,66 63,82 80,92",
    "K": "11,10 11,90|64,11 44,36 14,54|36,46 54,66 67,90",
}


def build() -> NumberStyle:
    glyphs = {rank: put(glyph, angle=3 if i % 2 else -3) for i, (rank, glyph) in enumerate(PEN.write(GLYPHS).items())}
    return number_style("rounded", "Rounded", "Soft, fat and bouncy, like piped icing.", glyphs)
