"""Underglaze painting: cobalt washes that pool inside darker brush lines, and a little copper red."""

import numpy as np

from art.canvas import Canvas
from art.motifs import rosette
from art.pen import (
    Shape,
    along,
    blend,
    crescent,
    curve,
    flip,
    join,
    line,
    mirror,
    oval,
    put,
    rim,
    ring,
    shape,
    spiral,
    taper,
    tile,
)

GLAZE, MIST, PALE, WASH, COBALT, DEEP = "#f5f8f6", "#dde7f4", "#b4caea", "#6e93d2", "#24469e", "#12256b"
COPPER, BLUSH, RUST = "#b0302e", "#e3a59c", "#7c1a20"
_POOLS = {GLAZE: PALE, MIST: PALE, PALE: WASH, WASH: COBALT, COBALT: DEEP, DEEP: DEEP, COPPER: RUST, BLUSH: COPPER}
_THIN = {
    GLAZE: GLAZE,
    MIST: GLAZE,
    PALE: MIST,
    WASH: PALE,
    COBALT: "#4a73c4",
    DEEP: COBALT,
    COPPER: "#cf5d52",
    BLUSH: "#f6e2dc",
}
LEAF = shape("0,0! 12,-6 14,-18 26,-22 34,-12! 46,-17 62,-12 76,-12 88,-22! 80,0 60,12 44,12! 38,23 24,22 14,8")
RIB = taper("4,0 44,0 78,-9", 3.6) | taper("16,-1 22,-7 24,-16", 2.6) | taper("18,2 26,8 31,17", 2.6)
PRUNUS = ring(oval(0.56, 0, 0.42), 5, -90) | oval(0, 0, 0.5)
_CURL = taper(spiral(0, 0, 13, 2, 100, 640), 1, 3.4, 2.4)
_REPEATS = {
    "prunus": (put(PRUNUS, scale=14) - oval(0, 0, 5) | oval(0, 0, 2.6) | oval(29, 0, 2.6), 58, 34),
    "cloud": (mirror(put(_CURL, 12, 0), 0) | taper("-30,14 -8,18 12,15 34,20", 4) | put(_CURL, 0, -15, 0, 0.7), 84, 46),
    "star": (rosette(13, 4) | oval(22, 0, 2), 44, 26),
    "scroll": (_CURL | taper("-2,13 12,14 24,2", 3), 40, 28),
    "shell": (line("-20,-6! 0,-17! 20,-6! 20,17!", 2.4) | put(rosette(11, 6), 0, 5), 40, 34),
    "aster": (rosette(20, 12) | put(LEAF, 20, 8, 20, 0.26) | put(LEAF, -20, -8, 200, 0.26), 88, 48),
}


def brush(c: Canvas, specs: str, width: float = 2.6, colour: str = DEEP) -> None:
    """Strokes that start with a nail's head and end in a rat's tail; semicolons part them."""
    c.paint(join(taper(s, width * 0.9, width, width * 0.7, 0) for s in specs.split(";")), colour)


def wash(c: Canvas, g: Shape, tone: str, edge: float = 2.2, pool: float = 7, pattern: str = "") -> Shape:
    """One form: a thinning wash, any repeat, the pigment that pools at its edge, and its outline."""
    x0, y0, x1, y1 = g.bounds
    c.paint(put(g.buffer(edge, 3), edge * 0.2, edge * 0.3), DEEP)
    c.paint(g, c.fade(x0, y0, x1, y1, _THIN[tone], tone, tone))
    if pattern:
        motif, dx, dy = _REPEATS[pattern]
        c.paint(tile(motif.simplify(0.25), g, dx, dy), GLAZE if tone in (WASH, COBALT, DEEP, COPPER) else COBALT)
    for depth in (pool, pool * 2.2) if pool else ():
        c.paint(crescent(g, -depth, -depth * 0.5), _POOLS[tone], opacity=0.36)
    return g


def band(c: Canvas, spec: str, width: float, tone: str = DEEP) -> None:
    """A hem with a running scroll."""
    wash(c, line(spec, width), GLAZE, 1.8, 0)
    c.paint(line(spec, width - 7), tone)
    c.paint(
        along(put(_CURL | taper("-2,13 12,13 26,-4", 3.4), scale=width / 46), spec, width * 0.72),
        COBALT if tone in (GLAZE, PALE) else GLAZE,
    )


def beads(c: Canvas, spec: str, r: float, tone: str = GLAZE) -> None:
    c.paint(along(oval(0, 0, r), spec, r * 2.3), tone, 1.4)


def ribbon(c: Canvas, spec: str, tone: str, width: float = 24) -> None:
    wash(c, taper(spec, width * 0.6, width, width * 0.4, width, width * 0.5, width, 2), tone, 1.8, 3)
    c.paint(taper(spec, 1.8), _POOLS[tone])


def lotus(c: Canvas, x: float, y: float, r: float, count: int = 8, red: bool = False) -> None:
    blade = mirror(shape("0,-20! 19,-44 28,-68 24,-83 13,-87! 8,-97 0,-101!"), 0).simplify(0.3)
    veins = [f"{v / 3},-40 {v},-62 {v * 0.9},{abs(v) - 86}" for v in (-12, -6, 0, 6, 12)]
    tones = (RUST, RUST, COPPER, COPPER, BLUSH) if red else (DEEP, DEEP, COBALT, COBALT, PALE)
    c.paint(oval(x, y, r * 0.8), GLAZE)
    for i, size in enumerate((1, 0.73, 0.47) if r > 34 else (1,)):
        scale = r * size / 100
        turns = [f"rotate({360 * k / count:g})" for k in range(1, count)]
        with c.group(f"translate({x} {y}) rotate({i * 180 / count:g}) scale({scale:.3f})"), c.group(copies=turns):
            c.paint(blade, GLAZE, 1.8 / scale)
            c.paint(blade.buffer(-4.5), c.glow(0, 0, 100, *tones))
            if r * size > 44:
                c.stroke(veins, 1.5, MIST, 0.7)
    c.paint(oval(x, y, r * 0.22), GLAZE, 1.8)
    c.paint(put(ring(oval(r * 0.13, 0, r * 0.036), 7) | oval(0, 0, r * 0.04), x, y), COBALT)


def leaf(c: Canvas, x: float, y: float, angle: float, size: float = 0.7, tone: str = COBALT) -> None:
    wash(c, put(LEAF, x, y, angle, size), tone, 1.5, 0)
    c.paint(put(RIB, x, y, angle, size), GLAZE)


def blossom(c: Canvas, x: float, y: float, r: float, tone: str = GLAZE) -> None:
    c.paint(put(PRUNUS, x, y, x, r), tone, 1.6)
    c.paint(put(ring(oval(0.5, 0, 0.075), 10) | oval(0, 0, 0.2), x, y, x, r), COBALT if tone == GLAZE else GLAZE)


def cloud(c: Canvas, x: float, y: float, size: float, tone: str = PALE) -> None:
    """A ruyi cloud; a negative size trails to the left."""

    def at(g: Shape) -> Shape:
        return put(g if size > 0 else flip(g, 0), x, y, 0, abs(size))

    lobes = ((0, -18, 24), (-30, 2, 20), (28, 2, 19), (-2, 14, 17))
    body = at(join([*(oval(*lobe) for lobe in lobes), taper("20,12 56,18 80,6 112,12", 26, 16, 8, 0)]))
    wash(c, body, GLAZE, 1.8, 0)
    c.paint(body.buffer(-3.6), c.glow(x, y, 56 * abs(size), _POOLS[tone], tone, tone))
    c.paint(at(join(taper(spiral(a, b, r - 4, 1, 90, 640), 0.5, 3, 2.4) for a, b, r in lobes[:3])), GLAZE)


def sea(c: Canvas, top: float) -> None:
    """Rows of combed waves under curls of white foam."""
    crest = "-70,40 -34,4 6,-16 44,-6 70,40"
    for row, y in enumerate(np.arange(top, 1030, 42)):
        with (
            c.group(f"translate({row % 2 * 55 + 100} {y})"),
            c.group(copies=[f"translate({110 * i})" for i in range(1, 6)]),
        ):
            g = shape(np.r_[curve(crest), 70j])
            c.paint(g, c.fade(0, -10, 0, 50, PALE, COBALT), 2.2)
            c.stroke(blend(crest, "-20,60 4,48 20,60", 7), 1.6, DEEP)
            foam = along(oval(0, 0, 7), "-30,0 6,-17 44,-7", 11) | oval(46, 2, 11)
            c.paint(foam, GLAZE, 1.6)
            c.stroke([spiral(46, 2, 8, 1, -120, 300)], 1.5)


def pearled(c: Canvas, g: Shape, r: float = 2.4) -> None:
    c.paint(along(oval(0, 0, r), rim(g.buffer(-r * 2.6)), r * 3.6), GLAZE)
