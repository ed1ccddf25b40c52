"""Baize: short fibres matted in every direction, under a lamp."""

import numpy as np

from art.backgrounds.materials import Field, blur, clouds, lamp, lit, noise, relief, rgb, texture
from gongzhu.skins.parts.scenery import Background


def fibres(size: int, seed: int, count: int, length: int) -> Field:
    random = np.random.default_rng(seed)
    x, y = random.uniform(0, size, (2, count))
    heading, curl = random.uniform(0, 2 * np.pi, count), random.normal(0, 0.13, count)
    brightness = random.normal(0.2, 1, count)
    field = np.zeros((size, size))
    for i in range(length):
        x, y = x + np.cos(heading + curl * i), y + np.sin(heading + curl * i)
        np.add.at(field, (y.astype(int) % size, x.astype(int) % size), brightness)
    return blur(field, 0.6, normalise=True)


def nap(size: int) -> Field:
    return (
        0.04 * fibres(size, 1, 36_000, 15) + 0.022 * relief(noise(size, 2, 1.1)) + 0.009 * clouds(size, 3, 12, 3, 0.8)
    )


def build() -> Background:
    return Background(
        id="green-felt",
        name="Green felt",
        description="Deep baize with a fine nap, under a pool of lamplight.",
        layers=(
            texture("baize", lambda: lit(rgb("#105e3a"), nap(896)), 0.56, quality=92),
            lamp("#3fc080", 0.22, "#01140e", 0.88),
        ),
    )
