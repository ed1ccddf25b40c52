"""The making of a suit set. Suits are drawn about the origin, within 50 units of it each way."""

from collections.abc import Callable, Mapping
from functools import partial

import shapely

from art.canvas import Canvas
from art.drawings import drawing
from art.pen import Shape, join, line, mirror, oval, polygon, put, shape
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.marks import SuitSet

Painter = Callable[[Canvas, str], object]
Suits = Mapping[str, Shape]
WHITE, BLACK = "#ffffff", "#000000"
TREFOIL_CENTRES = ((0, -29), (29.5, 12), (-29.5, 12))
_VIEW = (-51, -51, 102, 102)
_ROUND_LEAF = oval(0, 0, 21)


def both_sides(*halves: str | Shape) -> Shape:
    """Right halves, given as curves or shapes, with their mirror image."""
    return mirror(join(shape(half) if isinstance(half, str) else half for half in halves), 0)


def fitted(g: Shape, size: float = 100) -> Shape:
    """Centred on the origin, with its longer side `size` long."""
    x0, y0, x1, y1 = g.bounds
    return put(put(g, -(x0 + x1) / 2, -(y0 + y1) / 2), scale=size / max(x1 - x0, y1 - y0))


def softened(g: Shape, outer: float, inner: float = 0) -> Shape:
    return g.buffer(inner).buffer(-inner - outer).buffer(outer)


def trefoil(leaf: Shape = _ROUND_LEAF) -> Shape:
    """A club for the index, less its foot.

    The leaves stand a pixel apart on the smallest card. Any closer, and they blur into a spade.
    """
    leaves = (put(leaf, x, y) | line(f"0,5 {x},{y}", 12) for x, y in TREFOIL_CENTRES)
    return join([*leaves, polygon("-6,5 6,5 3,20 -3,20")]).buffer(1.5).buffer(-1.5)


def inset(g: Shape, distance: float) -> Shape:
    return g.buffer(-distance, join_style="mitre", mitre_limit=2)


def edge(g: Shape, width: float) -> Shape:
    """A line along the outline."""
    return shapely.boundary(g).buffer(width / 2)


def flat(shapes: Callable[[str], Shape]) -> Painter:
    """Paints a suit's shape in plain ink."""
    return lambda c, suit: c.paint(shapes(suit))


def suit_set(
    part_id: str, name: str, description: str, pip: Painter, index: Painter | None = None, *, four_colour: bool = False
) -> SuitSet:
    return SuitSet(
        id=part_id,
        name=name,
        description=description,
        shapes=_drawings(pip, ""),
        index_shapes=_drawings(index, "-index") if index else None,
        four_colour=four_colour,
    )


def _drawings(painter: Painter, suffix: str) -> tuple[Asset, ...]:
    def draw(suit: str) -> Canvas:
        c = Canvas(view=_VIEW)
        painter(c, suit)
        return c

    return tuple(drawing(suit + suffix, partial(draw, suit)) for suit in "SHDC")
