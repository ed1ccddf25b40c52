"""A low-contrast sans with an open 4, a flat-topped 3 and a straight-backed 6, so that no two figures blur together."""

from art.numbers.lettering import Pen, number_style
from gongzhu.skins.parts.marks import NumberStyle

PEN = Pen(25, 21, squareness=2.5)
GLYPHS = {
    "A": "^0,100 32,0 62,0 94,100 66,100 47,30 28,100|[22,62,72,82",
    "2": "14,33 22,15 41,9 66,30 51,55 14,88|[2,78,80,100|-[-20,100,90,120",
    "3": "[6,0,76,21|^76,21 50,46 22,58 22,39 42,20|22,48 44,48 68,69 40,91 8,78",
    "4": "^22,0 49,0 26,60 86,60 86,82 0,82 0,60|[47,32,72,100",
    "5": "^13,0 74,0 74,21 34,21 30,50 7,55|15,50 42,44 68,67 39,91 7,79",
    "6": "O0,33,82,101.5|#30,0! 60,0! 29,48! 22,68! 4,52!",
    "7": "^0,0 78,0 78,20 42,100 13,100 49,22 0,22",
    "8": "O5,-1.5,77,56|O0,38,82,101.5",
    "T": "^0,12 17,0 35,0 35,100 10,100 10,29 0,34|O43,-1.5,115,101.5",
    "J": "56,0! 56,64! 49,85 33,91 18,85 11,66|[24,0,60,21",
    "Q": "O0,-1.5,90,100|^35,56 60,56 98,104 72,104",
    "K": "[0,0,26,100|^56,0 87,0 52,46 90,100 58,100 33,62 22,74 22,44",
}


def build() -> NumberStyle:
    glyphs = PEN.write(GLYPHS)
    return number_style("jumbo", "Jumbo", "Wide, heavy and open, to be read across a room.", glyphs)
