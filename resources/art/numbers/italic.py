"""A chancery hand, written with a broad nib."""

from art.numbers.lettering import Pen, number_style, slanted
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(22, 6.5, angle=-32, round_ends=True)
GLYPHS = {
    "A": "-4,92 6,93 24,56 44,5! 59,52 72,90 82,92|15,67 42,66 62,67",
    "2": "10,22 32,6 52,25 36,58 6,93! 32,91 54,94 65,85",
    "3": "11,17 32,6 49,22 24,46! 54,67 30,94 5,88",
    "4": "42,5 24,38 1,70! 36,70 72,69|53,26 53,95",
    "5": "60,5 44,9 19,7! 13,44! 34,41 54,66 29,94 5,89",
    "6": "54,6 24,20 10,62 30,94 54,68 36,43 14,54",
    "7": "4,16 14,7 38,9 60,7! 36,50 22,95",
    "8": "33,6 13,24 32,48 53,73 30,94 9,75 32,48 51,22 33,6",
    "T": "0,19 14,6! 14,92|2,95 25,93|69,6 46,50 67,94 91,50 69,6",
    "J": "34,10 42,6 52,6|52,7 52,62 44,90 24,97 7,88 6,72",
    "Q": "42,6 10,50 38,91 71,46 42,6|30,84 52,94 72,103 86,97",
    "K": "2,10 16,6! 16,92|3,95 27,93|70,7 60,8 42,30 20,49! 34,50 52,80 66,94 77,91",
}


def build() -> NumberStyle:
    glyphs = slanted(PEN.write(GLYPHS), 11)
    return number_style("italic", "Italic", "A chancery hand, written with a broad nib.", glyphs)
