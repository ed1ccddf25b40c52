"""The Milky Way and a thin moon, over a line of firs."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    clouds,
    grid,
    mixed,
    noise,
    photograph,
    ramp,
    scene,
    step,
)
from art.canvas import Canvas
from art.pen import crescent, join, mirror, oval, polygon, put, ring, rounded
from gongzhu.skins.parts.scenery import Background

SIZE = 1024


def galaxy() -> Field:
    x, y = grid(SIZE)
    off_axis = y - 0.5 + 0.42 * (x - 0.5) + 0.012 * clouds(SIZE, 1, 40)
    band = np.exp(-((off_axis / 0.11) ** 2)) * (0.72 + 0.16 * clouds(SIZE, 7, 30, 6, 0.7))
    dust = np.exp(-(((off_axis - 0.01) / 0.035) ** 2)) * step(clouds(SIZE, 14, 22, 5, 0.65), -1.2, 1.4)
    sky = ramp(y, "#050820", "#0a1234", "#131d4c", "#243566")
    haze = ramp(0.5 + 0.25 * noise(SIZE, 20, 70), "#3f62b0", "#6a66b4", "#9468a8")
    return mixed(sky, haze, 0.5 * band * (1 - 0.75 * dust))


def stars() -> Canvas:
    c = Canvas(view=(0, 0, 1000, 1000))
    random = np.random.default_rng(8)
    for count, radius, colour, opacity in (
        (700, 0.7, "#b8c6ff", 0.45),
        (170, 1.05, "#ffffff", 0.65),
        (36, 1.5, "#ffeccb", 0.9),
    ):
        c.paint(join(oval(x, y, radius) for x, y in random.uniform(4, 996, (count, 2))), colour, opacity=opacity)
    for x, y in random.uniform(20, 980, (8, 2)):
        c.paint(oval(x, y, 13), c.glow(x, y, 13, "#bcd0ff/0.5", "#bcd0ff/0.1", "#bcd0ff/0"))
        c.paint(put(ring(polygon("0,-1.2 9,0 0,1.2"), 4), x, y), "#ffffff", opacity=0.85)
    return c


def moon() -> Canvas:
    c = Canvas(view=(0, 0, 400, 400))
    c.paint(oval(200, 200, 200), c.glow(200, 200, 200, "#c8d4ff/0.26", "#c8d4ff/0.09", "#c8d4ff/0.02", "#c8d4ff/0"))
    c.paint(oval(200, 200, 46), "#222c5c")
    c.paint(crescent(oval(200, 200, 46), -17, -11), "#f1ead0")
    return c


def firs() -> Canvas:
    c = Canvas(view=(0, 0, 1920, 1080))
    random = np.random.default_rng(3)
    fir = mirror(join(polygon(f"0,{i * 13 - 100} {7 + i * 3.2},{i * 13 - 74} 0,{i * 13 - 78}") for i in range(8)), 0)
    for colour, base, count in (("#111a40", 1046, 110), ("#060a1e", 1080, 70)):
        trees = (
            put(fir, x, base, scale=random.uniform(0.4, 0.8) + (abs(x - 960) / 960) ** 2 * 0.8)
            for x in random.uniform(0, 1920, count)
        )
        c.paint(join([rounded(0, base - 12, 1920, 1080), *trees]), colour)
    return c


def build() -> Background:
    return Background(
        id="night-sky",
        name="Night sky",
        description="The Milky Way and a thin moon, over a line of firs.",
        layers=(
            photograph("galaxy", galaxy, quality=92),
            scene("stars", stars, fit="tile"),
            scene("moon", moon, fit="fit", size=0.36, anchor=(0.16, 0.02)),
            scene("firs", firs, anchor=(0.5, 1)),
        ),
    )
