"""Riven slate flags, laid in courses."""

import numpy as np

from art.backgrounds.materials import (
    Field,
    blur,
    clouds,
    grid,
    lamp,
    lit,
    noise,
    ramp,
    relief,
    step,
    texture,
    warped,
)
from gongzhu.skins.parts.scenery import Background

SIZE = 1280


def flags() -> Field:
    x, y = grid(SIZE)
    course = (y * 3).astype(int)
    lengthwise = (x * 2 + np.array([0, 0.45, 0.72])[course]) % 2
    flag = course * 2 + lengthwise.astype(int)
    bed = noise(SIZE, 1, 130, 46) + 0.3 * noise(SIZE, 2, 30, 12) + 0.09 * clouds(SIZE, 3, 7, 3, 0.6)
    layers = warped(bed, flag * 210.0, flag * 330.0) * 2.2
    cleft = np.floor(layers) + step(layers % 1, 0.88, 1)
    joint = np.minimum((0.5 - abs(y * 3 % 1 - 0.5)) / 3, (0.5 - abs(lengthwise % 1 - 0.5)) / 2) * SIZE
    bevel = step(joint + 0.8 * noise(SIZE, 8, 5), 0.5, 6)
    tone = 0.5 + 0.05 * np.sin(flag * 2.4) + 0.015 * cleft + 0.03 * clouds(SIZE, 9, 30, 6, 0.85)
    light = (
        0.17 * relief(blur(cleft, 0.8))
        + 0.018 * relief(noise(SIZE, 20, 1.6, 0.9))
        + 0.22 * relief(bevel)
        + 0.45 * (bevel - 1)
    )
    return lit(ramp(tone, "#1d232b", "#39434f", "#5a6672"), light)


def build() -> Background:
    return Background(
        id="slate",
        name="Slate",
        description="Riven slate flags, laid in courses.",
        layers=(
            texture("flags", flags, 1.35),
            lamp("#b8cce4", 0.08, "#05070b", 0.78),
        ),
    )
