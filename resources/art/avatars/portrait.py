"""What the avatars share: grounds, modelled masses, eyes and clothes. A portrait is 400 units square."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import shapely
from PIL import ImageColor

from art.canvas import Canvas
from art.drawings import drawing
from art.pen import Shape, crescent, flip, join, line, mirror, oval, polygon, put, ring, rounded, shape, taper, tile
from gongzhu.skins.parts.scenery import Avatar

SQUARE = rounded(0, 0, 400, 400)
DARK, WHITE, CREAM = "#2a1720", "#ffffff", "#fff4e2"
GOLD, RED, JADE = "#f4bd3e", "#d0302f", "#2fa583"


def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def darker(colour: str, amount: float) -> str:
    return mix(colour, "#3c0f2e", amount)


def pair(g: Shape | str) -> Shape:
    """With its mirror image about the middle of the portrait."""
    return mirror(shape(g) if isinstance(g, str) else g, 200)


def strokes(width: float, *paths: str) -> Shape:
    return join(taper(path, width) for path in paths)


def blossom(x: float, y: float, radius: float) -> Shape:
    return put(ring(oval(0.56 * radius, 0, 0.44 * radius), 5, -90) | oval(0, 0, 0.4 * radius), x, y)


def rays(count: int) -> Shape:
    return put(ring(polygon(f"0,0 300,{-470 / count} 300,{470 / count}"), count), 200, 210) & SQUARE


def repeat(motif: Shape, step: float) -> Shape:
    return tile(motif, SQUARE, step, step * 0.72)


class Portrait(Canvas):
    """Lit from the upper left. Each mass casts a shadow on those painted before it."""

    def __init__(self) -> None:
        super().__init__(DARK, (0, 0, 400, 400))
        self._figure: Shape = shapely.Polygon()

    def ground(self, light: str, deep: str, pattern: Shape) -> None:
        self.paint(SQUARE, self.glow(190, 160, 270, light, mix(light, deep, 0.4), deep))
        self.paint(pattern, WHITE, opacity=0.13)

    def tilted(self, degrees: float) -> AbstractContextManager[None]:
        return self.group(f"rotate({degrees} 200 260)")

    def mass(self, g: Shape | str, colour: str, depth: float = 10, outline: float = 4, *, cast: bool = True) -> Shape:
        g = (shape(g) if isinstance(g, str) else g).simplify(0.2)
        if cast:
            self.paint((put(g, depth * 0.25, depth * 0.9) - g) & self._figure, "#3c0f2e", opacity=0.22)
        x0, y0, x1, y1 = g.bounds
        tints = mix(colour, CREAM, 0.24), colour, darker(colour, 0.1)
        self.paint(g, self.fade(x0 + (x1 - x0) * 0.3, y0, x0 + (x1 - x0) * 0.7, y1, *tints))
        self.model(g, colour, depth, outline)
        self._figure |= g
        return g

    def model(self, g: Shape, colour: str, depth: float = 10, outline: float = 4) -> None:
        """The shadow, light and outline of a mass, which go over its markings."""
        self.paint(crescent(g, -depth, -depth * 0.8), darker(colour, 0.6), opacity=0.22)
        self.paint(crescent(g.buffer(-outline - 1), depth * 0.3, depth * 0.45), WHITE, opacity=0.3)
        if outline:
            self.paint(g, "none", outline, ink=mix(darker(colour, 0.72), DARK, 0.45))

    def coat(self, g: Shape | str, colour: str, *markings: tuple[Shape, str], depth: float = 12) -> Shape:
        """A mass with patches of other colours."""
        g = self.mass(g, colour, depth * 0.7, 0)
        for patch, tint in markings:
            self.paint(patch & g, tint)
        self.model(g, colour, depth)
        return g

    def blush(self, x: float, y: float, radius: float = 28, colour: str = "#f0566a") -> None:
        self.paint(oval(x, y, radius), self.glow(x, y, radius, f"{colour}/0.6", f"{colour}/0.35", f"{colour}/0"))

    def eye(self, x: float, y: float, r: float, iris: str = "#7a4420", *, side: int = 1, lid: float = 0) -> None:
        """`side` is 1 where the outer corner is on the right. `lid` is how far it has closed, from 0 to 1."""
        ball = oval(x, y, r, r * 1.12)
        opening = ball & oval(x, y + r * (1.1 + 2 * lid), r * 2.2, r * 2.25, 0)
        centre = x - side * r * 0.12
        self.paint(opening, WHITE)
        colours = self.fade(x, y - r, x, y + r, DARK, iris, mix(iris, "#ffe9a8", 0.45))
        self.paint(oval(centre, y + r * 0.04, r * 0.8, r * 0.94) & opening, colours)
        self.paint(oval(centre, y, r * 0.5, r * 0.6) & opening, DARK)
        self.paint(opening.buffer(1.6) - opening | crescent(opening.buffer(2), -side * 1.5, 5).buffer(1.2), DARK)
        glints = oval(centre - r * 0.3, y - r * (0.36 - lid), r * 0.27) | oval(
            centre + r * 0.33, y + r * 0.42, r * 0.12
        )
        self.paint(glints, WHITE)

    def eyes(self, apart: float, y: float, r: float, iris: str = "#7a4420", lid: float = 0) -> None:
        for side in (-1, 1):
            self.eye(200 + side * apart, y, r, iris, side=side, lid=lid)

    def grin(self, g: Shape) -> None:
        """An open mouth, with its tongue."""
        x0, y0, x1, y1 = g.bounds
        self.paint(g, "#6b1526")
        self.paint(oval((x0 + x1) / 2, y1, (x1 - x0) * 0.33, (y1 - y0) * 0.48) & g, "#f2748a")
        self.paint(g, "none", 3.5)

    def bead(self, x: float, y: float, r: float, colour: str) -> None:
        shades = self.glow(x - r * 0.35, y - r * 0.4, r * 1.5, mix(colour, WHITE, 0.7), colour, darker(colour, 0.45))
        self.paint(oval(x, y, r), shades, 2.5, ink=darker(colour, 0.7))

    def flower(self, x: float, y: float, radius: float, colour: str) -> None:
        self.mass(blossom(x, y, radius), colour, 4, 3)
        self.paint(put(ring(line(f"0,0 {radius * 0.55},0", 2.5), 5, -90), x, y), darker(colour, 0.35))
        self.bead(x, y, radius * 0.24, GOLD)

    def robe(self, colour: str, motif: Shape | None = None, trim: str = GOLD) -> Shape:
        """Shoulders, in cloth with a woven motif."""
        body = pair("200,280! 270,296 332,340 356,410! 200,410!")
        woven = [(tile(motif, body, 44, 30), mix(colour, trim, 0.55))] if motif else []
        return self.coat(body, colour, *woven)

    def stand_collar(self, colour: str, trim: str = GOLD) -> None:
        """A mandarin collar with a knotted button."""
        half = shape("201,300! 272,284! 280,318! 246,346 214,350 201,334!")
        for side in (half, flip(half, 200)):
            self.coat(side, colour, (side - side.buffer(-8), trim), depth=5)
        self.mass(line("168,372 232,372", 8) | pair(oval(234, 372, 10, 8)), trim, 3, 2.5)
        self.bead(200, 372, 9, trim)

    def crossed_collar(self, colour: str, under: str = CREAM) -> None:
        for path in ("146,288 168,338 226,392", "254,288 232,338 140,416"):
            band = line(path, 36)
            self.coat(band, colour, (crescent(band, 0, 15), under), depth=5)


def avatar(part_id: str, name: str, description: str, draw: Callable[[], Canvas]) -> Avatar:
    return Avatar(id=part_id, name=name, description=description, picture=drawing("portrait", draw))
