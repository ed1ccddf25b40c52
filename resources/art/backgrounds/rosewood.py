"""A polished rosewood table with brass fretwork in its corners."""

from functools import partial

import numpy as np

from art.backgrounds.materials import (
    Field,
    lamp,
    noise,
    ramp,
    scene,
    texture,
    warped,
    wash,
)
from art.canvas import Canvas
from art.pen import (
    flip,
    join,
    line,
    put,
)
from gongzhu.skins.parts.scenery import Background

SIZE = 1280


def veneer() -> Field:
    sway = 26 * noise(SIZE, 1, 110, 170) + 4 * noise(SIZE, 2, 24, 50)
    figure = warped(noise(SIZE, 3, 16, 400) + 0.7 * noise(SIZE, 4, 4, 260), sway, 0 * sway)
    streaks = warped(noise(SIZE, 5, 1.3, 160), sway, 0 * sway)
    tone = 0.56 + 0.12 * figure + 0.06 * streaks - 0.2 * np.exp(-((figure * 4) ** 2)) + 0.025 * noise(SIZE, 6, 0.6, 4)
    return ramp(tone, "#1c0809", "#451512", "#6c2a1b")


def fret(right: int, low: int) -> Canvas:
    c = Canvas(view=(0, 0, 300, 300))
    paths = ("290,16! 56,16! 56,76! 36,76", "16,16! 36,16! 36,76", "220,28! 76,28! 76,44! 96,44! 96,37")
    key = join(line(path, 2.4) for path in paths)
    whole = key | flip(put(key, angle=90), 0)
    with c.group(f"translate({300 * right} {300 * low}) scale({1 - 2 * right} {1 - 2 * low})"):
        c.paint(put(whole, 1, 1), c.glow(0, 0, 290, "#000000/0.6", "#000000/0.4", "#000000/0"))
        c.paint(whole, c.glow(0, 0, 290, "#f0cd7c/0.8", "#c99a45/0.6", "#c99a45/0"))
    return c


def build() -> Background:
    return Background(
        id="rosewood",
        name="Rosewood",
        description="A polished rosewood table with brass fretwork in its corners.",
        layers=(
            texture("veneer", veneer, 1.3),
            wash(
                "#ffd9c000", "#ffd9c000", "#ffd9c016", "#ffd9c000", "#ffd9c00a", "#ffd9c000", start=(0, 0), end=(1, 0.8)
            ),
            lamp("#d9603a", 0.08, "#0c0204", 0.75),
            *(
                scene(f"fret-{x}{y}", partial(fret, x, y), fit="fit", size=0.36, anchor=(x, y))
                for x in (0, 1)
                for y in (0, 1)
            ),
        ),
    )
