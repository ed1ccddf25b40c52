"""Strings of red lanterns over the roofs of the old town."""

from functools import partial

import numpy as np

from art.backgrounds.materials import (
    scene,
    wash,
)
from art.canvas import Canvas
from art.pen import (
    join,
    line,
    mirror,
    oval,
    put,
    rounded,
    shape,
    stations,
    taper,
)
from gongzhu.skins.parts.scenery import Background


def lantern(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.group(f"translate({x:.0f} {y:.0f}) scale({scale})"):
        c.paint(oval(0, 52, 100), c.glow(0, 52, 100, "#ff6a30/0.4", "#ff5030/0.13", "#ff5030/0"))
        c.paint(line("0,0 0,100", 2), "#8a5a28")
        c.paint(rounded(-15, 16, 15, 88, 3), "#c8923a")
        c.paint(oval(0, 52, 40, 31), c.glow(0, 56, 44, "#ffc46a", "#ee5a2c", "#9c1a20"))
        c.paint(join(oval(0, 52, r, 31) - oval(0, 52, r - 1.2, 31) for r in (9, 22, 33)), "#7c1218", opacity=0.5)
        c.paint(taper("0,96 0,110 1,130", 5, 9, 11), "#b82a26")


def strings(right: int) -> Canvas:
    c = Canvas(view=(0, 0, 800, 460))
    with c.group("translate(800 0) scale(-1 1)" if right else ""):
        for cord, gap, scale, opacity in (
            ("0,60 380,88 760,-4", 108, 0.46, 0.55),
            ("0,190 250,140 500,-4", 138 + 34 * right, 0.86, 0.95),
        ):
            with c.group(opacity=opacity):
                c.stroke([cord], 2, "#0c0614")
                for x, y, _ in stations(cord, gap):
                    lantern(c, x, y, scale)
    return c


def town() -> Canvas:
    c = Canvas(view=(0, 0, 1920, 1080))
    random = np.random.default_rng(5)
    for x, y, r in random.uniform((0, 160, 2), (1920, 860, 6), (46, 3)):
        c.paint(oval(x, y, r * 3.4), c.glow(x, y, r * 3.4, "#ff9a48/0.24", "#ff9a48/0"))
        c.paint(rounded(x - r * 0.5, y - r * 0.7, x + r * 0.5, y + r * 0.7, r * 0.3), "#ffb866", opacity=0.5)
    roof = mirror(shape("0,-52! 50,-52! 58,-62! 62,-48! 84,-22 122,-16! 104,-2 72,2! 72,200! 0,200!"), 0)
    pagoda = join([line("0,-290 0,-200", 4), *(put(roof, 0, -i * 52, scale=0.72 - i * 0.1) for i in range(5))])
    for colour, base, scale, gap in (("#2c1434", 960, 0.62, 128), ("#130a1e", 1030, 1.0, 226)):
        houses = [(x, base + random.uniform(-22, 26)) for x in range(30, 1980, gap)]
        towers = [put(pagoda, 1640, 900), put(pagoda, 250, 940, scale=0.7)] if scale < 1 else []
        c.paint(
            join([*towers, rounded(0, base + 40, 1920, 1080), *(put(roof, x, y, scale=scale) for x, y in houses)]),
            colour,
        )
        panes = (
            put(rounded(dx, 14, dx + 12, 34), x, y, scale=scale)
            for x, y in houses
            for dx in (-46, -30, 18, 34)
            if random.random() < 0.5
        )
        c.paint(join(panes), "#f0923c", opacity=0.55 * scale)
    return c


def build() -> Background:
    return Background(
        id="lantern-night",
        name="Lantern night",
        description="Strings of red lanterns over the roofs of the old town.",
        layers=(
            wash("#0f0b26", "#1b1238", "#2c1642", "#4d1e44", "#86363e"),
            scene("town", town, anchor=(0.5, 1)),
            *(scene(f"strings-{x}", partial(strings, x), fit="fit", size=0.42, anchor=(x, 0)) for x in (0, 1)),
        ),
    )
