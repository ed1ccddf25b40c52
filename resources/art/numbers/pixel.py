"""An arcade face, seven cells tall, with stems two cells wide."""

from art.numbers.lettering import cells, number_style
from art.pen import join, rounded
from gongzhu.skins.parts.marks import NumberStyle

BITMAPS = {
    "A": "..##.. .####. ##..## ##..## ###### ##..## ##..##",
    "2": ".####. ##..## ....## ..###. .##... ##.... ######",
    "3": "#####. ....## ....## .####. ....## ....## #####.",
    "4": "...##. ..###. .#.##. #..##. ###### ...##. ...##.",
    "5": "###### ##.... #####. ....## ....## ##..## .####.",
    "6": "..###. .##... ##.... #####. ##..## ##..## .####.",
    "7": "###### ....## ...##. ...##. ..##.. ..##.. ..##..",
    "8": ".####. ##..## ##..## .####. ##..## ##..## .####.",
    "9": ".####. ##..## ##..## .##### ....## ...##. .###..",
    "T": ".##..####. ###.##..## .##.##..## .##.##..## .##.##..## .##.##..## .##..####.",
    "J": "..#### ....## ....## ....## ##..## ##..## .####.",
    "Q": ".#####. ##...## ##...## ##...## ##.#### .#####. .....##",
    "K": "##..## ##.##. ####.. ###... ####.. ##.##. ##..##",
}


def build() -> NumberStyle:
    glyphs = {rank: join(rounded(x, y, x + 14, y + 14) for x, y in cells(rows, 14)) for rank, rows in BITMAPS.items()}
    return number_style("pixel", "Pixel", "Chunky figures from an arcade screen.", glyphs)
