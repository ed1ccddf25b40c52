"""Hands, and the cloth that all the courts wear."""

from art.canvas import Canvas
from art.designs.porcelain.material import DEEP, GLAZE, brush, wash
from art.pen import join, put, shape, taper

MIRRORED = "matrix(-1 0 0 1 750 0)"


def hand(c: Canvas, transform: str) -> None:
    """Closed round the origin, with the wrist along +x."""
    outline = (
        "50,-10! 28,-22 8,-29 -12,-27 -15,-18! -24,-12 -20,-3! -25,4 -19,11! -20,19 -12,22! -7,30 12,29 30,22 50,20!"
    )
    with c.group(transform):
        wash(c, shape(outline), GLAZE, 1.8, 2)
        brush(c, "-15,-18 2,-16 16,-10; -20,-3 -4,-4 10,-1; -19,11 -4,8 10,10; -12,22 0,19 10,20", 1.8)


def open_hand(c: Canvas, transform: str) -> None:
    """The wrist is at the origin, and the fingers point along +x."""
    outline = (
        "-8,-15! 12,-19 26,-34 40,-38 42,-31 34,-18! 62,-19 72,-13 68,-8! 76,-2 70,4! 71,11 62,14! 56,21 28,22 -8,15!"
    )
    with c.group(transform):
        wash(c, shape(outline), GLAZE, 1.8, 2)
        brush(c, "68,-8 56,-8 44,-7; 70,4 58,3 44,3; 62,14 52,13 42,12", 1.8)


def drape(c: Canvas, outline: str, tone: str, pattern: str, folds: str) -> None:
    g = wash(c, shape(outline), tone, 3, 11, pattern)
    creases = join(taper(s, 3, 4.4, 0) for s in folds.split(";"))
    c.paint(put(creases.buffer(4), 3, 5) & g, DEEP, opacity=0.25)
    c.paint(put(creases, -2, -3) & g, GLAZE)
    c.paint(creases & g)
