"""Limestone peaks in evening mist, and one boat on the river."""

import numpy as np

from art.backgrounds.materials import (
    lamp,
    scene,
    wash,
)
from art.canvas import Canvas
from art.pen import Shape, crescent, join, line, mirror, oval, polygon, put, shape, taper
from gongzhu.skins.parts.scenery import Background

RANGES = ((560, 330, "#415c66", 11), (680, 380, "#344e58", 9), (810, 400, "#273f48", 8), (930, 470, "#182c34", 7))
MIST = "#587278"


def peaks(base: float, height: float, count: int, seed: int) -> Shape:
    """Higher towards the sides, which leaves the middle of the table calm."""
    random = np.random.default_rng(seed)
    x = np.linspace(0, 1920, 480)
    ridge = np.zeros_like(x)
    for centre in np.linspace(0, 1920, count * 2) + random.normal(0, 36, count * 2):
        rise = height * random.uniform(0.45, 1) * (0.22 + 0.78 * (abs(centre - 960) / 960) ** 1.3)
        ridge = np.maximum(ridge, rise * np.exp(-(abs((x - centre) / (40 + rise * random.uniform(0.13, 0.24))) ** 2.5)))
    crags = np.convolve(random.normal(0, 9, 480), np.hanning(9) / 4, "same") + random.normal(0, 1, 480)
    return shape(np.r_[x + 1j * (base - ridge + crags), 1920 + 1j * (base + 90), 1j * (base + 90)])


def hills() -> Canvas:
    c = Canvas(view=(0, 0, 1920, 1080))
    c.paint(oval(1330, 250, 58), c.fade(0, 192, 0, 310, "#d9866a/0.8", "#d9866a/0.25"))
    for seed, (base, height, colour, count) in enumerate(RANGES):
        ridge = peaks(base, height, count, seed)
        c.paint(
            ridge,
            c.fade(0, base - height * 0.7, 0, base + 90, colour, colour, f"{colour}/0.95", f"{MIST}/0.6", f"{MIST}/0"),
        )
        c.paint(crescent(ridge, -22, 12), c.fade(0, base - height, 0, base - 50, "#0c1a20/0.2", "#0c1a20/0"))
    bird = mirror(taper("0,0 7,-6 18,-5", 3, 2.6, 0), 0)
    c.paint(join(put(bird, *at) for at in ((1210, 250, -10, 1), (1252, 286, 6, 0.8), (1172, 296, -4, 0.7))), "#1c2f37")
    boat = join(
        [
            shape("-70,-12! 0,-4 74,-16! 40,6 -40,6"),
            shape("-30,-4! -22,-24 10,-24 18,-4!"),
            taper("40,-6 41,-22 40,-36", 9, 10, 4),
            polygon("28,-34 40,-43 53,-34"),
            line("30,-46 70,18", 1.6),
        ]
    )
    c.paint(put(boat, 430, 990), "#13232a")
    c.paint(
        join(taper(f"{x},{y} {x + 150},{y}", 2.4) for x, y in ((330, 1004), (400, 1014), (1380, 1000), (1460, 1022))),
        "#a9c0c2",
        opacity=0.25,
    )
    return c


def build() -> Background:
    return Background(
        id="misty-hills",
        name="Misty hills",
        description="Limestone peaks in evening mist, and one boat on the river.",
        layers=(
            wash("#2c404c", "#4b636c", "#5d767b", "#526c72", "#2a4048"),
            scene("hills", hills, anchor=(0.5, 0.62)),
            lamp("#587278", 0.05, "#08141a", 0.5),
        ),
    )
