"""Flared capitals with a fine line cut down each stroke."""

from art.numbers.lettering import Pen, Tint, number_style, softened, spine
from art.pen import Shape, join, line, put, rounded
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(22, 22)
GLYPHS = {
    "A": "10,104,26 25,58,20 45,4,22|45,4,22 65,58,22 80,104,28|21,74,17 69,74,17",
    "2": "10,33,22 19,14,18 38,9,19 59,30,23 42,58,20 11,90,21|8,90,20 42,90,19 73,89,25",
    "3": "6,20,22 20,11,18 37,9,19 56,27,21 28,48,17|28,48,17 48,52,19 60,70,23 36,91,19 19,89,18 4,79,24",
    "4": "58,0,23 58,56,22 58,100,27|56,4,18 30,38,16 6,72,18|2,72,19 48,72,18 84,72,23",
    "5": "68,10,24 42,10,19 11,10,20|20,0,20 17,30,18 14,56,19|13,52,16 37,44,19 61,67,23 36,91,19 19,89,18 4,79,24",
    "6": "62,8,23 26,21,19 11,62,23 39,92,19 66,68,22 42,45,18 13,60,16",
    "7": "0,10,24 34,10,19 72,10,20|62,10,20 41,52,20 29,104,27",
    "8": "39,8,18 15,27,20 39,48,18 66,71,22 39,92,19 12,71,22 39,48,18 63,27,20 39,8,18",
    "T": "18,0,23 18,50,21 18,100,26|16,7,15 8,15,14 0,21,15|72,9,19 49,50,22 72,91,19 95,50,22 72,9,19",
    "J": "50,0,27 50,44,21 48,74,21 27,91,19 2,80,23",
    "Q": "45,9,19 11,48,23 45,88,19 79,48,23 45,9,19|48,66,15 66,86,19 90,95,21",
    "K": "13,0,26 13,50,20 13,100,26|72,4,24 46,30,18 20,52,18|34,42,18 55,70,21 76,98,27",
}


def incised(spec: str, angle: float = 0) -> Shape:
    """The cut lies up and to the left of the middle: one in the middle would leave two strokes too thin to see."""
    body = softened(PEN.glyph(spec).buffer(0.6) & rounded(-20, -1.5, 140, 101.5), 1, 1)
    cut = join(line(spine(stroke), 2.6) for stroke in spec.split("|")) & body.buffer(-7)
    return put(body, angle=angle) - put(cut, -3, -2.5, angle)


def floor(glyph: Shape) -> list[Tint]:
    return [Tint(glyph.buffer(1.5).buffer(-2), 0.2)]


def build() -> NumberStyle:
    glyphs = {rank: incised(spec) for rank, spec in GLYPHS.items()}
    glyphs["9"] = put(incised(GLYPHS["6"], 180), 0, 100)
    return number_style("inline", "Inline", "Flared capitals with a fine line cut down each stroke.", glyphs, floor)
