"""A short notation for glyphs, and the making of a number style from them.

Capitals stand between y = 0 and y = 100. A glyph is pieces with "|" between them:

    x,y x,y ...        a stroke of the pen, through points as in `art.pen.curve`
    x,y,w x,y,w ...    a stroke that is w wide at each point
    /x,y x,y ...       a stroke of the pen with straight sides
    =w x,y x,y ...     straight lines w wide
    #x,y x,y ...       a filled curve
    &x,y ~x,y ...      a filled outline with handles, as in `cubics`
    ^x,y x,y ...       a filled polygon
    [x0,y0,x1,y1       a filled box
    Ox0,y0,x1,y1       a bowl that fills the box
    @x,y,r             a ball
    _x0,x1,y           a serif on the line y, bracketed to the stroke that it meets
    -PIECE             cut away from what came before
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity

from art.canvas import INK, Canvas
from art.drawings import drawing
from art.numbers.cubics import cubics
from art.pen import Path, Shape, curve, join, oval, parts, polygon, put, shape
from gongzhu.rules.cards import RANK_LETTERS
from gongzhu.skins.parts.marks import NumberStyle

Glyphs = dict[str, Shape]
_MARGIN = 1
_OVERSHOOT = 1.5


class Tint(NamedTuple):
    """A halo or a shadow, painted under the glyph."""

    shape: Shape
    opacity: float


@dataclass(frozen=True)
class Pen:
    """An oval nib, `thick` across and `thin` high until it is turned by `angle`."""

    thick: float
    thin: float
    angle: float = 0
    round_ends: bool = False
    squareness: float = 2.2
    """Of bowls: 2 is an ellipse."""
    serif: float = 0
    bracket: float = 0

    def write(self, glyphs: Mapping[str, str]) -> Glyphs:
        """A 9 that is not given is the 6, turned."""
        written = {rank: self.glyph(spec) for rank, spec in glyphs.items()}
        if "9" not in written and "6" in written:
            written["9"] = put(written["6"], 70, 100, 180)
        return written

    def glyph(self, spec: str) -> Shape:
        body: Shape = shapely.Polygon()
        for piece in spec.split("|"):
            if piece[0] == "-" and piece[1] in "#&^[@=":
                body -= self._piece(piece[1:], body)
            else:
                body = join([body, self._piece(piece, body)])
        return body.buffer(0.1, 2).buffer(-0.1, 2)

    def stroke(self, z: Path) -> Shape:
        """With square ends, one that stops on the baseline or the cap line is cut level there."""
        heights = z[0].imag, z[-1].imag
        level = [not self.round_ends and height in (0, 100) for height in heights]
        if level[0]:
            z = np.r_[z[0] + 40 * np.sign(z[0] - z[1]), z]
        if level[1]:
            z = np.r_[z, z[-1] + 40 * np.sign(z[-1] - z[-2])]
        z = z * np.exp(-1j * np.radians(self.angle))
        track = shapely.LineString(np.c_[z.real / self.thick, z.imag / self.thin])
        ends, joins = ("round", "round") if self.round_ends else ("flat", "mitre")
        swept = track.buffer(0.5, 12, cap_style=ends, join_style=joins, mitre_limit=8)
        swept = put(affinity.scale(swept, self.thick, self.thin, origin=(0, 0)), angle=self.angle)
        top, bottom = (y if y in heights else y + overshoot for y, overshoot in ((0, -_OVERSHOOT), (100, _OVERSHOOT)))
        return swept & shapely.box(-200, top, 400, bottom) if any(level) else swept

    def _piece(self, piece: str, body: Shape) -> Shape:
        rest = piece[1:]
        match piece[0]:
            case "/":
                return self.stroke(points(rest))
            case "=":
                width, _, path = rest.partition(" ")
                return Pen(float(width), float(width), round_ends=self.round_ends).stroke(points(path))
            case "#":
                return shape(rest)
            case "&":
                return cubics(rest)
            case "^":
                return polygon(rest)
            case "[":
                return shapely.box(*_numbers(rest))
            case "O":
                return self._bowl(*_numbers(rest))
            case "@":
                x, y, radius = _numbers(rest)
                return put(oval(0, 0, 20), x, y, scale=radius / 20)
            case "_":
                return self._serif(body, *_numbers(rest))
        if piece.split()[0].count(",") == 2:
            return swelling(piece, round_ends=self.round_ends)
        return self.stroke(_smooth(piece))

    def _bowl(self, x0: float, y0: float, x1: float, y1: float) -> Shape:
        t = np.linspace(0, 2 * np.pi, 160, endpoint=False)
        x, y = (np.sign(v) * abs(v) ** (2 / self.squareness) for v in (np.cos(t), np.sin(t)))
        rx, ry = (x1 - x0) / 2, (y1 - y0) / 2
        counter = put(shape(x * (rx - self.thick) + 1j * y * (ry - self.thin)), angle=self.angle / 3)
        return put(shape(x * rx + 1j * y * ry) - counter, x0 + rx, y0 + ry)

    def _serif(self, body: Shape, x0: float, x1: float, y: float) -> Shape:
        inward = 1 if y < 50 else -1
        slab = shapely.box(x0, y, x1, y + inward * self.serif)
        near = body & shapely.box(x0, y, x1, y + inward * (self.serif + 1.6 * self.bracket))
        foot = join([slab, *(part for part in parts(near) if part.intersects(slab))])
        return foot.buffer(self.bracket).buffer(-self.bracket) | slab


def points(spec: str) -> Path:
    return np.array([complex(*_numbers(word)) for word in spec.split()])


def spine(spec: str) -> Path:
    """The middle line of a stroke through "x,y,width ..."."""
    return _smooth(" ".join(word.rpartition(",")[0] + "!" * word.endswith("!") for word in spec.split()))


def swelling(spec: str, *, round_ends: bool = False) -> Shape:
    """A stroke through "x,y,width ..."."""
    knots = [_numbers(word.rstrip("!")) for word in spec.split()]
    z = spine(spec)
    places = [0]
    for x, y, _ in knots[1:]:
        places.append(places[-1] + int(np.flatnonzero(abs(z[places[-1] :] - complex(x, y)) < 1e-6)[0]))
    step = np.interp(np.arange(len(z)), places, np.arange(len(knots)))
    eased = step - 0.7 * np.sin(2 * np.pi * step) / (2 * np.pi)
    half = np.interp(eased, np.arange(len(knots)), [knot[2] for knot in knots]) / 2
    across = np.exp(1j * np.linspace(0, 2 * np.pi, 32, endpoint=False)) if round_ends else np.array([1j, -1j])
    edge = z[:, None] + (half * np.sign(np.gradient(z)))[:, None] * across
    if not round_ends:
        edge = np.column_stack([_faired(side) for side in edge.T])
    pairs = np.c_[edge[:-1], edge[1:]]
    return join(shapely.convex_hull(shapely.multipoints(np.dstack([pairs.real, pairs.imag])))).buffer(0.2, 1)


def cells(bitmap: str, size: float) -> list[tuple[float, float]]:
    """Where each "#" lies, in rows with spaces between them."""
    return [(x * size, y * size) for y, row in enumerate(bitmap.split()) for x, mark in enumerate(row) if mark == "#"]


def each(glyphs: Glyphs, change: Callable[[Shape], Shape]) -> Glyphs:
    return {rank: change(glyph) for rank, glyph in glyphs.items()}


def slanted(glyphs: Glyphs, degrees: float) -> Glyphs:
    return each(glyphs, lambda glyph: affinity.skew(glyph, -degrees, origin=(0, 50)))


def softened(glyph: Shape, outer: float, inner: float = 0) -> Shape:
    """With its outer and inner corners rounded."""
    return glyph.buffer(inner).buffer(-inner - outer).buffer(outer)


def number_style(
    part_id: str, name: str, description: str, glyphs: Glyphs, tints: Callable[[Shape], Sequence[Tint]] = lambda _: ()
) -> NumberStyle:
    """Every glyph gets the height of them all, and its own width."""
    layers = {rank: [*tints(glyphs[rank]), Tint(glyphs[rank], 1)] for rank in RANK_LETTERS}
    _, top, _, bottom = shapely.total_bounds([tint.shape for stack in layers.values() for tint in stack])

    def draw(rank: str) -> Canvas:
        left, _, right, _ = shapely.total_bounds([tint.shape for tint in layers[rank]])
        view = (left - _MARGIN, top - _MARGIN, right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN)
        c = Canvas(view=view)
        for tint in layers[rank]:
            c.paint(tint.shape.simplify(0.04), INK, opacity=tint.opacity)
        return c

    assets = {rank: drawing(rank, partial(draw, rank)) for rank in RANK_LETTERS}
    return NumberStyle(id=part_id, name=name, description=description, glyphs=assets)


def _smooth(spec: str) -> Path:
    """A stroke that ends where it began has no corner there."""
    *words, last = spec.split()
    return curve(" ".join(words), closed=True) if last == words[0] else curve(spec)


def _faired(z: Path) -> Path:
    """Without the lumps that a changing width leaves on the inside of a curve. The ends stay where they are."""
    window = np.hanning(17)
    padded = np.pad(z, len(window) // 2, "reflect", reflect_type="odd")
    return np.asarray(np.convolve(padded, window / window.sum(), "valid"), np.complex128)


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.split(",")]
