"""Quilted casino cloth, with a suit woven into each lozenge."""

import numpy as np

from art.backgrounds.green_felt import nap
from art.backgrounds.materials import (
    Field,
    blur,
    grid,
    lamp,
    lit,
    rgb,
    scene,
    texture,
)
from art.canvas import Canvas
from art.motifs import SUITS
from art.pen import along, join, line, put, rounded
from gongzhu.skins.parts.scenery import Background

SIZE = 0.44


def quilt() -> Field:
    x, y = grid(768)
    puff = (abs(np.sin(2 * np.pi * (x + y))) * abs(np.sin(2 * np.pi * (x - y)))) ** 0.4
    return lit(rgb("#17417e"), 0.8 * nap(768) + 3.4 * np.gradient(blur(puff, 3), axis=0) + 0.26 * (puff - 0.7))


def embroidery() -> Canvas:
    c = Canvas(view=(0, 0, 400, 400))
    seams = [f"{x},0 {x + lean},400" for x in range(-400, 801, 200) for lean in (400, -400)]
    c.paint(
        join(along(line("-3.4,0 3.4,0", 1.4), seam, 14.14) for seam in seams) & rounded(0, 0, 400, 400),
        "#9cc0f2",
        opacity=0.3,
    )
    for row in range(5):
        for column in range(5):
            if (row + column) % 2:
                suit = ("SC" if row % 2 else "HD")[(row // 2 + column // 2) % 2]
                c.paint(put(SUITS[suit], column * 100, row * 100, scale=0.36), "#8fb8f5", opacity=0.12)
    return c


def build() -> Background:
    return Background(
        id="blue-felt",
        name="Blue felt",
        description="Quilted casino cloth, with a suit woven into each lozenge.",
        layers=(
            texture("quilt", quilt, SIZE),
            scene("embroidery", embroidery, fit="tile", size=SIZE),
            lamp("#4d94f0", 0.2, "#020a20", 0.88),
        ),
    )
