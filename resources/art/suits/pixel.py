"""Sprites on a grid of 13, and a coarser one for the corner. Each row is the left half, up to the middle column."""

from art.canvas import Canvas
from art.pen import Shape, crescent, join, put, rounded
from art.suits.cutting import BLACK, WHITE, flat, suit_set
from gongzhu.skins.parts.marks import SuitSet

LARGE = {
    "S": "......# .....## ....### ...#### ..##### .###### ####### ####### ####### .####.# ..##..# .....## ...####",
    "H": "....... ..###.. .#####. ####### ####### ####### ####### .###### ..##### ...#### ....### .....## ......#",
    "D": "......# .....## ....### ...#### ..##### .###### ####### .###### ..##### ...#### ....### .....## ......#",
    "C": "....### ...#### ...#### ...#### ....### .###.## ####### ####### ####### #####.# .###..# .....## ...####",
}
SMALL = {
    "S": "....# ...## ..### .#### ##### ##### .##.# ....# ..###",
    "H": ".##.. ####. ##### ##### ##### .#### ..### ...## ....#",
    "D": "....# ...## ..### .#### ##### .#### ..### ...## ....#",
    "C": "....## ...### ...### ....## .##..# ###### ###### ####.# .##..# ....## ...###",
}
GLINTS = {
    "S": ((5, 3), (4, 4), (3, 5), (2, 6)),
    "H": ((2, 3), (3, 3), (2, 4)),
    "D": ((5, 3), (4, 4), (3, 5)),
    "C": ((4, 1), (5, 1), (4, 2), (1, 6), (2, 6), (1, 7)),
}
CELL = 100 / 13


def sprite(halves: str) -> Shape:
    rows = [half + half[-2::-1] for half in halves.split()]
    cells = (rounded(x, y, x + 1, y + 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")
    return put(join(cells), -50, -50, scale=100 / len(rows))


def pip(c: Canvas, suit: str) -> None:
    body = c.paint(sprite(LARGE[suit]))
    c.paint(crescent(body, -CELL, 0) & crescent(body, 0, -CELL), BLACK, opacity=0.3)
    glints = join(rounded(x, y, x + 1, y + 1) for x, y in GLINTS[suit])
    c.paint(put(glints, -50, -50, scale=CELL), WHITE, opacity=0.7)


def build() -> SuitSet:
    return suit_set("pixel", "Pixel", "Eight-bit sprites with a glint.", pip, flat(lambda suit: sprite(SMALL[suit])))
