"""Smoked bamboo slats, bound with dark thread."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    grid,
    lamp,
    lit,
    mixed,
    noise,
    ramp,
    rgb,
    step,
    texture,
)
from gongzhu.skins.parts.scenery import Background

SIZE, SLATS = 1280, 40


def mat() -> Field:
    x, y = grid(SIZE)
    random = np.random.default_rng(2)
    slat, across = (y * SLATS).astype(int), y * SLATS % 1
    from_node = ((x * 2 + random.random(SLATS)[slat]) % 1 - 0.5) * SIZE / 2
    node = (
        0.1 * np.exp(-(((from_node - 5) / 3) ** 2))
        - 0.2 * np.exp(-((from_node / 2.5) ** 2))
        - 0.09 * np.exp(-((from_node / 26) ** 2))
    )
    tone = (
        0.55
        + random.normal(0, 0.06, SLATS)[slat]
        + 0.05 * noise(SIZE, 1, 50, 0.7)
        + 0.04 * noise(SIZE, 2, 120, 6)
        + node
    )
    roundness = np.sin(np.pi * across).clip(0) ** 0.35
    cane = lit(ramp(tone, "#392a14", "#6e572c", "#97804a"), 0.5 * (roundness - 1) + 0.16 * (0.5 - across))
    for offset, turn in ((-5, 0), (5, 1)):
        distance = abs((x * 4 % 1 - 0.5) * SIZE / 4 - offset - 2 * (across - 0.5))
        over = (slat + turn) % 2
        cane = lit(cane, -0.3 * step(distance, 8, 2) * over)
        thread = lit(
            rgb("#33401f"), 0.5 * (roundness - 0.8) + 0.2 * np.sin((x + y) * SIZE * np.pi / 4) - 0.08 * distance
        )
        cane = mixed(cane, thread, step(distance, 4, 2.6) * over)
    return cane


def build() -> Background:
    return Background(
        id="bamboo-mat",
        name="Bamboo mat",
        description="Smoked bamboo slats, bound with dark thread.",
        layers=(
            texture("mat", mat, 1.05),
            lamp("#ffe9a0", 0.08, "#100e03", 0.85),
        ),
    )
