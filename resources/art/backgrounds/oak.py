"""Oiled oak planks, with arching grain and open pores."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    grid,
    lamp,
    lit,
    noise,
    ramp,
    relief,
    step,
    texture,
)
from gongzhu.skins.parts.scenery import Background

SIZE, PLANKS = 1536, 8


def planks() -> Field:
    x, y = grid(SIZE)
    random = np.random.default_rng(4)
    plank, across = (y * PLANKS).astype(int), y * PLANKS % 1
    lengthwise = (x + random.permutation(PLANKS)[plank] / PLANKS) % 1
    # A plank is a slightly slanting cut through the rings of a trunk.
    depth = 0.25 + 0.9 * lengthwise * random.uniform(0.3, 0.9, PLANKS)[plank]
    radius = np.hypot(across - random.uniform(0.1, 0.9, PLANKS)[plank], depth)
    rings = (radius * 24 + 0.7 * noise(SIZE, 1, 110, 22) + 0.09 * noise(SIZE, 2, 16, 1.5)) % 1
    late_wood = rings**2.2 * step(rings, 1, 0.86)
    pores = step(noise(SIZE, 3, 7, 0.6), 0.9, 2.4) * (0.4 + late_wood)
    tone = (
        0.6 - 0.3 * late_wood - 0.2 * pores + 0.05 * noise(SIZE, 5, 150, 4) + random.uniform(-0.1, 0.1, PLANKS)[plank]
    )
    joint = np.minimum(np.minimum(across, 1 - across) / PLANKS, np.minimum(lengthwise, 1 - lengthwise)) * SIZE
    height = step(joint, 0, 3.5)
    return lit(ramp(tone, "#3c2410", "#684422", "#8d6435"), 0.55 * (height - 1) + 0.16 * relief(height))


def build() -> Background:
    return Background(
        id="oak",
        name="Oak",
        description="Oiled oak planks, with arching grain and open pores.",
        layers=(
            texture("planks", planks, 1.5),
            lamp("#ffc678", 0.12, "#140a03", 0.82),
        ),
    )
