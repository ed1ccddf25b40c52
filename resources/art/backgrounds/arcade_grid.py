"""A glowing grid that runs to a striped sun."""

import numpy as np

from art.backgrounds.materials import (
    lamp,
    scene,
)
from art.canvas import Canvas
from art.pen import join, line, oval, rounded, shape
from gongzhu.skins.parts.scenery import Background

HORIZON = 400


def landscape() -> Canvas:
    c = Canvas(view=(0, 0, 1920, 1080))
    random = np.random.default_rng(11)
    c.paint(rounded(0, 0, 1920, HORIZON), c.fade(0, 0, 0, HORIZON, "#07051a", "#130a32", "#45155a"))
    c.paint(
        join(rounded(x, y, x + 3, y + 3) for x, y in random.uniform(0, (1916, 300), (110, 2))), "#b9c4ff", opacity=0.45
    )
    slits = join(rounded(0, HORIZON - 14 - i * 22, 1920, HORIZON - 3 - i * 23.5) for i in range(6))
    c.paint(oval(960, HORIZON - 30, 190) - slits, c.fade(0, 180, 0, HORIZON, "#f0904a/0.5", "#e0308a/0.36"))
    for side in (-1, 1):
        xs = 960 + side * np.linspace(250, 1000, 11)
        tops = xs + 1j * (HORIZON - np.linspace(0, 190, 11) * np.resize([1, 0.55], 11) * random.uniform(0.7, 1, 11))
        feet = xs + side * 30 + 1j * HORIZON
        c.paint(shape(np.r_[tops, feet[-1]]), "#0f0a2c")
        c.stroke([tops, np.ravel([tops, feet], "F")], 1.6, "#3fc8f0", 0.36)
    floor = rounded(0, HORIZON, 1920, 1080)
    c.paint(floor, c.fade(0, HORIZON, 0, 1080, "#2a0f4a", "#120a2e", "#0c0822", "#0a071c"))
    rails = [f"{960 + i * 26},{HORIZON} {960 + i * 230},1080" for i in range(-38, 39)]
    rungs = [f"0,{y:.1f} 1920,{y:.1f}" for y in HORIZON - 88 + 768 / np.linspace(1.06, 8.7, 26)]
    # Qt fills many small paths far sooner than it strokes one that crosses itself.
    for wire in rails + rungs:
        c.paint(line(wire, 2.2) & floor, "#c04af0", opacity=0.42)
    c.paint(
        rounded(0, HORIZON - 50, 1920, HORIZON + 50),
        c.fade(0, HORIZON - 50, 0, HORIZON + 50, "#e040b0/0", "#e040b0/0.22", "#e040b0/0"),
    )
    return c


def build() -> Background:
    return Background(
        id="arcade-grid",
        name="Arcade grid",
        description="A glowing grid that runs to a striped sun.",
        layers=(
            scene("landscape", landscape, anchor=(0.5, 0.4)),
            lamp("#140a30", 0.45, "#03020c", 0.55, (0.5, 0.52)),
        ),
    )
