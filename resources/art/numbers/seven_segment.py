"""A calculator's bars, with diagonals added for the letters, which would otherwise pass for an 8."""

from art.numbers.lettering import number_style, slanted, softened
from art.pen import Shape, join, polygon, put
from gongzhu.skins.parts.marks import NumberStyle

LIT = {
    "A": "v",
    "2": "abdeg",
    "3": "abcdg",
    "4": "BCFg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abC",
    "8": "abcdefg",
    "9": "abcdfg",
    "T": "1o",
    "J": "Bcdj",
    "Q": "abcdefq",
    "K": "EFk",
}


def bar(x: float, y: float, length: float, angle: float = 0) -> Shape:
    """Bars overlap, so that a small figure stays whole; the nicks in its edge show where they meet."""
    tip = length / 2 + 2.5
    flank = tip - 9
    edge = f"{-tip},0 {-flank},-9 {flank},-9 {tip},0 {flank},9 {-flank},9"
    return put(polygon(edge), x, y, angle)


def upright(x: float, top: float, bottom: float) -> Shape:
    return bar(x, (top + bottom) / 2, bottom - top, 90)


# A capital is a bar that meets no other at its far end, and so runs on to the figure's full height.
SEGMENTS = {
    "a": bar(36, 9, 54),
    "b": upright(63, 9, 50),
    "c": upright(63, 50, 91),
    "d": bar(36, 91, 54),
    "e": upright(9, 50, 91),
    "f": upright(9, 9, 50),
    "g": bar(36, 50, 54),
    "B": upright(63, 2, 54),
    "C": upright(63, 46, 98),
    "E": upright(9, 48, 98),
    "F": upright(9, 2, 52),
    "1": upright(-21, 2, 52) | upright(-21, 48, 98),
    "o": join([bar(29, 9, 40), bar(29, 91, 40), *(upright(x, y, y + 43) for x in (9, 49) for y in (9, 48))]),
    "j": upright(9, 64, 91),
    "k": polygon("9,50 20,36 54,0 74,0 74,5 34,50") | polygon("9,50 34,50 76,95 76,100 56,100 20,64"),
    "q": polygon("34,56 46,56 88,94 88,103 76,103 34,66"),
    "v": join(
        [
            polygon("0,54 30,0 39,0 39,22 18,58 9,64"),
            polygon("78,54 48,0 39,0 39,22 60,58 69,64"),
            bar(39, 66, 56),
            upright(9, 62, 98),
            upright(69, 62, 98),
        ]
    ),
}


def build() -> NumberStyle:
    glyphs = {rank: softened(join(SEGMENTS[name] for name in names), 0.5, 1) for rank, names in LIT.items()}
    return number_style("seven-segment", "Seven segment", "The slanted bars of a calculator.", slanted(glyphs, 6))
