"""One bent tube to a figure, with a glint along it and a soft halo."""

from art.numbers.lettering import Pen, Tint, each, number_style
from art.pen import Shape, crescent
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(18, 18, round_ends=True)
GLYPHS = {
    "A": "5,94! 30,15! 41,6 52,15! 77,94|14,71 68,71",
    "2": "7,28 34,6 61,29 42,53 15,68 7,84! 7,94! 62,94",
    "3": "8,6! 58,6! 30,41! 62,67 35,94 7,80",
    "4": "26,6! 5,58! 6,67 15,71! 74,71|56,24 56,94",
    "5": "59,6! 12,6! 12,44! 37,44! 63,69 37,94! 8,94",
    "6": "52,6 17,26 6,66 35,94 64,68 37,43 9,56",
    "7": "6,22! 6,6! 64,6! 26,94",
    "8": "35,6 11,25 35,47 63,71 35,94 7,71 35,47 59,25 35,6",
    "T": "0,17! 12,6! 12,94|65,6 86,27! 86,73! 65,94 44,73! 44,27! 65,6",
    "J": "28,6! 60,6! 60,67! 33,94 6,68",
    "Q": "44,6 7,48 44,91 80,48 44,6|50,64 82,94",
    "K": "7,6 7,94|68,6! 30,48! 71,94",
}


def glinting(tube: Shape) -> Shape:
    """The glint keeps to one side, and leaves the rest of the tube solid enough for a small card."""
    return tube - crescent(tube.buffer(-3.6), 1.5, 1.5)


def halo(glyph: Shape) -> list[Tint]:
    tube = glyph.buffer(1.5).buffer(-1.5)
    return [Tint(tube.buffer(reach), 0.09) for reach in (5.5, 4, 2.6, 1.3)]


def build() -> NumberStyle:
    glyphs = each(PEN.write(GLYPHS), glinting)
    return number_style("neon", "Neon", "One bent tube to a figure, with a soft halo.", glyphs, halo)
