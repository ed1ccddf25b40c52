"""Chamfered sign-painter's blocks that cast a shadow."""

from art.numbers.lettering import Pen, Tint, number_style
from art.pen import Shape, join, parts, put, rim, shape
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(19, 18)
GLYPHS = {
    "A": "/9.5,100 9.5,27 26,9 44,9 60.5,27 60.5,100|[10,54,60,71",
    "2": "/9.5,32 9.5,19 20,9 46,9 56.5,19 56.5,39 9.5,70 9.5,91 66,91",
    "3": "/9.5,29 9.5,19 20,9 46,9 56.5,19 56.5,39 46,49 24,49|/36,49 46,49 56.5,59 56.5,81 46,91 20,91 9.5,81 9.5,70",
    "4": "[40,0,59,100|^28,0 44,0 44,12 19,58 69,58 69,76 0,76 0,55",
    "5": "/63,9 10.5,9 10.5,47 46,47 56.5,57 56.5,81 46,91 20,91 9.5,81 9.5,72",
    "6": "/56.5,28 56.5,19 46,9 20,9 9.5,19 9.5,81 20,91 46,91 56.5,81 56.5,59 46,49 10,49",
    "7": "^0,0 66,0 66,20 38,100 17,100 45,18 18,18 18,30 0,30",
    "8": "/33,9 20,9 10.5,19 10.5,39 20,49 46,49 55.5,39 55.5,19 46,9 32,9"
    "|/33,49 20,49 9.5,59 9.5,81 20,91 46,91 56.5,81 56.5,59 46,49 32,49",
    "T": "^0,12 11,0 27,0 27,100 8,100 8,26 0,26|/72,9 60,9 51,19 51,81 60,91 84,91 93,81 93,19 84,9 71,9",
    "J": "/52.5,0 52.5,81 42,91 20,91 9.5,81 9.5,62|[28,0,60,18",
    "Q": "/36,9 23,9 9.5,22 9.5,76 23,89 49,89 62.5,76 62.5,22 49,9 35,9|^30,62 48,62 80,103 60,103",
    "K": "[0,0,19,100|^47,0 70,0 40,47 72,100 49,100 25,60 15,60 15,38 24,38",
}


def shadow(glyph: Shape) -> list[Tint]:
    """None falls in a counter, which it would fill on a small card."""
    cast = join(put(glyph, step / 2, step / 2) for step in range(17)).buffer(0.5).buffer(-0.5).simplify(0.4)
    solid = join(shape(rim(part)) for part in parts(glyph))
    return [Tint(cast - solid.buffer(2, join_style="mitre"), 0.32)]


def build() -> NumberStyle:
    glyphs = PEN.write(GLYPHS)
    return number_style(
        "block-shadow", "Block shadow", "Chamfered sign-painter's blocks that cast a shadow.", glyphs, shadow
    )
