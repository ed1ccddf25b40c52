"""Slubbed indigo cotton, stitched with waves."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    clouds,
    grid,
    lamp,
    noise,
    ramp,
    scene,
    texture,
)
from art.canvas import Canvas
from art.pen import along, join, line, oval, put, spiral
from gongzhu.skins.parts.scenery import Background

SIZE = 960


def cotton() -> Field:
    x, y = grid(SIZE)
    weave = np.sin(x * SIZE * np.pi / 3) * np.sin(y * SIZE * np.pi / 3)
    slubs = noise(SIZE, 1, 22, 0.8) + noise(SIZE, 2, 0.8, 22)
    return ramp(
        0.45 + 0.07 * weave + 0.045 * slubs + 0.04 * clouds(SIZE, 3, 70, 4, 0.7), "#0b1430", "#1c2f5e", "#3d5b94"
    )


def stitches() -> Canvas:
    c = Canvas(view=(0, 0, 400, 200))
    covered = oval(-100, 50, 96) | oval(100, 50, 96) | oval(0, 100, 96)
    arcs = join(along(line("-3,0 3,0", 2), spiral(0, 0, radius, radius, 180, 360), 11) for radius in (96, 74, 52, 30))
    waves = join(put(arcs - covered.buffer(4), x * 200 + y % 2 * 100, y * 50) for x in range(-1, 3) for y in range(7))
    c.paint(put(waves, 0.6, 1), "#040818", opacity=0.45)
    c.paint(waves, "#cfdcf2", opacity=0.3)
    return c


def build() -> Background:
    return Background(
        id="indigo-cloth",
        name="Indigo cloth",
        description="Slubbed indigo cotton, stitched with waves.",
        layers=(
            texture("cotton", cotton, 0.75, quality=82),
            scene("stitches", stitches, fit="tile", size=0.25),
            lamp("#5f86d8", 0.1, "#030616", 0.8),
        ),
    )
