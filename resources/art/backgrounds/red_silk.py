"""Softly draped damask, woven with clouds and roundels."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    blur,
    grid,
    lamp,
    noise,
    ramp,
    relief,
    scene,
    texture,
)
from art.canvas import Canvas
from art.pen import flip, join, line, mirror, oval, put, ring, spiral, taper
from gongzhu.skins.parts.scenery import Background

SIZE = 1024


def drape() -> Field:
    x, y = grid(SIZE)
    phase = 2 * np.pi * (2 * x + 3 * y) + 1.5 * noise(SIZE, 3, 150)
    height = blur(
        np.sin(phase + 0.6 * np.sin(phase)) * (0.7 + 0.35 * noise(SIZE, 5, 110))
        + 0.25 * np.sin(2 * phase + noise(SIZE, 6, 120)),
        3,
    )
    slope = relief(height) / relief(height).std()
    tone = 0.46 + 0.1 * slope + 0.1 * np.exp(-((slope - 1.6) ** 2) * 1.5) + 0.012 * noise(SIZE, 7, 5, 0.5)
    return ramp(tone, "#33030c", "#7d0f1b", "#c2302e")


def damask() -> Canvas:
    c = Canvas(view=(0, 0, 400, 400))
    bars = (
        "0,-38! 0,38",
        "0,-26! 24,-26",
        "0,-13! 18,-13! 18,-19",
        "0,0! 38,0",
        "28,-22! 33,-11! 26,-11",
        "0,13! 18,13! 18,19",
        "0,26! 24,26",
        "28,22! 33,11! 26,11",
    )
    roundel = join(
        [
            mirror(join(line(bar, 4) for bar in bars), 0),
            oval(0, 0, 46) - oval(0, 0, 42),
            ring(line(spiral(55, 0, 8, 2, -100, 300), 2.6), 16),
        ]
    )
    curls = (spiral(0, -6, 20, 3, 150, 760), spiral(-27, 8, 14, 2, 300, -260), spiral(27, 8, 14, 2, 240, 800))
    cloud = join([*(line(curl, 3.2) for curl in curls), taper("-26,22 4,24 36,32 66,20", 3, 5, 0)])
    for motif, x, y in ((roundel, 100, 100), (roundel, 300, 300), (cloud, 296, 96), (flip(cloud, 0), 104, 296)):
        c.paint(put(motif, x, y), "#ffb060", opacity=0.13)
    return c


def build() -> Background:
    return Background(
        id="red-silk",
        name="Red silk",
        description="Softly draped damask, woven with clouds and roundels.",
        layers=(
            texture("drape", drape, 1.7, quality=92),
            scene("damask", damask, fit="tile", size=0.42),
            lamp("#ff6a4a", 0.08, "#1a0106", 0.75),
        ),
    )
