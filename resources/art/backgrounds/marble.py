"""Green-black marble with pale veins and a thread of gold."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    clouds,
    grid,
    lamp,
    mixed,
    noise,
    ramp,
    rgb,
    step,
    texture,
    warped,
)
from gongzhu.skins.parts.scenery import Background

SIZE = 1536


def veins(seed: int, slope: tuple[int, int], wander: float, width: float) -> Field:
    """Where a roughened wave crosses zero; they swell and fade along their length."""
    x, y = grid(SIZE)
    wave = np.sin(np.pi * (slope[0] * x + slope[1] * y) + wander * clouds(SIZE, seed, 170, 7, 0.4))
    swell = step(noise(SIZE, seed + 20, 90), -2.2, 1.8)
    return swell * (np.exp(-abs(wave) / (width * (0.3 + swell))) + 0.22 * np.exp(-abs(wave) / (width * 11)))


def slab() -> Field:
    drift = 40 * clouds(SIZE, 1, 60, 5)
    stone = ramp(0.45 + 0.14 * warped(clouds(SIZE, 9, 70, 7, 0.72), drift, -drift), "#0c1316", "#1d2c2f", "#38504f")
    for seed, slope, wander, width, colour, strength in (
        (30, (2, 3), 0.42, 0.035, "#b9cbc8", 0.36),
        (40, (5, 6), 0.9, 0.035, "#8fa8a6", 0.26),
        (50, (-2, 7), 1.0, 0.025, "#7d9896", 0.24),
        (60, (3, 2), 0.5, 0.011, "#d6ad5c", 0.5),
    ):
        stone = mixed(stone, rgb(colour), strength * veins(seed, slope, wander, width))
    return stone


def build() -> Background:
    return Background(
        id="marble",
        name="Marble",
        description="Green-black marble with pale veins and a thread of gold.",
        layers=(
            texture("slab", slab, 1.6, quality=92),
            lamp("#b5dcd8", 0.06, "#020607", 0.6),
        ),
    )
