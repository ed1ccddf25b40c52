"""One red sheet and the holes cut in it. Slips of coloured paper, pasted behind, show through the holes."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import shapely

from art.canvas import Canvas
from art.motifs import DIAMOND, petal, rosette
from art.pen import (
    Path,
    Shape,
    along,
    curve,
    even,
    flip,
    join,
    line,
    oval,
    parts,
    put,
    rim,
    ring,
    rounded,
    shape,
    spiral,
    taper,
    tile,
)

RED, PAPER = "#c3161f", "#fcf3df"
GOLD, JADE, PINK, SKY = "#f9d572", "#b5dfc0", "#fbcfc6", "#b9dcec"
UNCUT = shapely.Polygon()
CARD = rounded(0, 0, 750, 1050)
Piece = tuple[Shape, Shape]
"""A silhouette and its cuts."""


class Sheet:
    def __init__(self) -> None:
        self.canvas = Canvas(RED)
        self.within = CARD
        self._red = UNCUT
        self._places: list[tuple[float, float, float, float, bool]] = []

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, scale: float = 1, flipped: bool = False) -> Iterator[None]:
        self._places.append((x, y, angle, scale, flipped))
        yield
        self._places.pop()

    def lay(self, solid: Shape, cuts: Shape = UNCUT, behind: str = PAPER, gap: float = 0) -> None:
        """Put a piece in front of the rest. A `gap` is cut round it, but for the bridges that hold it."""
        if gap:
            moat = solid.buffer(gap, 4)
            moat = self._placed(moat - along(rounded(-2, -12, 2, 12), rim(moat), 70))
            self._red -= moat
        solid, cuts = self._placed(solid), self._placed(cuts)
        if not cuts.is_empty:
            self.canvas.paint(solid.buffer(-1, 2).simplify(0.6), behind)
        self._red = (self._red - solid) | (solid - cuts)

    def pin(self, piece: Piece, x: float, y: float, angle: float = 0, behind: str = PAPER, gap: float = 0) -> None:
        self.lay(put(piece[0], x, y, angle), put(piece[1], x, y, angle), behind, gap)

    def blush(self, x: float, y: float, r: float) -> None:
        spot = self._placed(oval(x, y, r))
        self.canvas.paint(spot, self.canvas.glow(spot.centroid.x, spot.centroid.y, r * 1.1, "#f58f86/.8", "#f58f86/0"))

    def pasted(self, colour: str = "") -> Canvas:
        red = join(p for p in parts(self._red) if p.area > 24).simplify(0.25)
        self.canvas.paint(red, colour or self.canvas.glow(330, 460, 660, "#d61d23", "#ab0f19"))
        return self.canvas

    def _placed(self, g: Shape) -> Shape:
        for x, y, angle, scale, flipped in reversed(self._places):
            g = put(flip(g, 0) if flipped else g, x, y, angle, scale)
        return join(parts(shapely.make_valid(g) & self.within)) if self.within is not CARD else g.buffer(0)


def saw(spec: str | Path, depth: float, step: float = 7, spine: float = 3) -> Shape:
    """A crescent cut with teeth on its left side, longest in the middle: fur."""
    z = even(spec, 2 * max(3, int(abs(np.diff(curve(spec))).sum() / step)) + 1)
    normal = -1j * np.exp(1j * np.angle(np.gradient(z)))
    swell = np.sin(np.linspace(0, np.pi, len(z))).clip(0) ** 0.6
    teeth = z + normal * swell * depth * (np.arange(len(z)) % 2) * (1 + 0.25j)
    return shape(np.r_[teeth, (z - normal * swell * spine)[::-1]])


def curl(x: float, y: float, r: float, start: float = 0, way: int = 1) -> Shape:
    return taper(spiral(x, y, r, 1, start, start + way * 560), 1, r * 0.32, r * 0.24)


def slits(*specs: str | Path, width: float = 5) -> Shape:
    return join(taper(spec, width) for spec in specs)


def scalloped(g: Shape, r: float) -> Piece:
    """An edge of pierced lobes."""
    edge = rim(g)
    return g | along(oval(0, 0, r), edge, r * 1.8), along(oval(0, 0, r * 0.48), edge, r * 1.8)


def blossom(r: float) -> Piece:
    petals = ring(oval(0.58, 0, 0.28, 0.27) - oval(0, 0, 0.42) - line("0,0 .6,0", 0.07) - oval(0.62, 0, 0.08), 5, -90)
    cuts = petals | ring(petal(0.12, 0.34, 0.11), 10)
    return put(ring(oval(0.58, 0, 0.42), 5, -90) | oval(0, 0, 0.5), scale=r), put(cuts, scale=r)


def peony(r: float) -> Piece:
    def whorl(reach: float, size: float, count: int, start: float) -> Shape:
        bridges = ring(line(f"0,0 {r},0", 3.4), count, start + 180 / count)
        return ring(saw(spiral(reach, 0, size, size, 88, -88), size * 0.66, 6, 4), count, start) - bridges

    heart = ring(petal(r * 0.1, r * 0.36, r * 0.1), 10)
    cuts = join([whorl(r * 0.72, r * 0.26, 9, 0), whorl(r * 0.42, r * 0.21, 7, 20), heart])
    return ring(oval(r * 0.72, 0, r * 0.26 + 9), 9) | oval(0, 0, r * 0.8), cuts


def leaf(size: float) -> Piece:
    vein = join(taper(f"{x},2.5 {x + 10},{w / 2} {x + 22},{w}", 7) for x, w in ((14, 12), (31, 15), (48, 12), (64, 7)))
    return put(petal(0, 100, 46), scale=size / 100), put(vein | put(flip(vein, 0), angle=180), scale=size / 100)


def coin(r: float) -> Piece:
    square = rounded(-r * 0.2, -r * 0.2, r * 0.2, r * 0.2)
    lobes = ring(oval(0, 0, r * 0.82) & oval(r * 1.16, 0, r * 0.74), 4)
    return oval(0, 0, r), lobes | square


def cloud(scale: float) -> Piece:
    solid = join([oval(0, 0, 28), oval(-32, 14, 21), oval(32, 14, 21), taper("10,22 56,28 96,12", 24, 16, 0)])
    cuts = join([curl(0, 0, 20, 120), curl(-33, 15, 13, 40), curl(33, 15, 13, 200)])
    return put(solid, scale=scale), put(cuts, scale=scale)


def whirl(r: float) -> Shape:
    return ring(saw(f"{r * 0.16},0 {r * 0.6},{r * 0.2} {r * 0.8},{r * 0.66}", r * 0.26, 6), 7) | oval(0, 0, 4)


_WEAVES: dict[str, tuple[Shape, float, float]] = {
    "scales": (saw(spiral(0, -8, 19, 19, 168, 12), 11, 6, 2), 44, 24),
    "coins": (ring(put(petal(-15, 15, 11), 13, 13, -45), 4) | oval(0, 0, 4.5), 52, 26),
    "flowers": (rosette(19, 6), 46, 38),
    "lozenges": (put(DIAMOND, scale=0.3) - oval(0, 0, 4), 30, 19),
    "curls": (curl(0, 0, 16), 40, 33),
    "waves": (slits(*(spiral(0, 12, r, r, 195, 345) for r in (25, 15)), width=6) | oval(0, 7, 3), 52, 22),
    "plums": (ring(oval(10, 0, 5.4), 5, -90) | oval(22, 0, 2.6), 44, 34),
}


def cloth(g: Shape, weave: str, margin: float = 8) -> Shape:
    """The cuts that pattern a cloth, less the crumbs that its edge would leave."""
    motif, dx, dy = _WEAVES[weave]
    return join(p for p in parts(tile(motif, g.buffer(-margin), dx, dy)) if p.area > 16)


def band(sheet: Sheet, spec: str | Path, width: float, behind: str = GOLD) -> None:
    """A hem pierced with lozenges."""
    motif = put(DIAMOND, 0, 0, 0, width / 160) | oval(width * 0.42, 0, width / 11)
    sheet.lay(line(spec, width), along(motif, spec, width * 0.84), behind, gap=4.5)


def lotus(sheet: Sheet, x: float, y: float) -> None:
    """A bloom seen from the side, which opens upwards from x, y."""
    cuts = slits("30,-8 64,-12 96,-3", "30,8 64,12 96,3", width=9)
    for spread in (-80, 80, -52, 52, -26, 26, 0):
        sheet.pin((petal(0, 112, 52), cuts), x, y, spread - 90, PINK, 3.5)


def hollow(g: Shape, width: float = 5) -> Piece:
    """Only the outline is left, as for skin."""
    return g.buffer(width / 2), g.buffer(-width / 2)
