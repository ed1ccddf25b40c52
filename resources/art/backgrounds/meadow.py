"""Summer grass from above, with clover and a few daisies."""

import numpy as np
from PIL import Image, ImageDraw

from art.backgrounds.materials import Field, clouds, lamp, lit, noise, rgb, texture
from gongzhu.skins.parts.scenery import Background

SIZE = 2048


def grass() -> Field:
    random = np.random.default_rng(6)
    image = Image.new("RGB", (SIZE, SIZE), "#1f4c24")
    pencil = ImageDraw.Draw(image)

    def draw(outline: Field, colour: Field) -> None:
        outline = outline - SIZE * complex(outline.real.min() // SIZE, outline.imag.min() // SIZE)
        for dx in (0, SIZE) if outline.real.max() > SIZE else (0,):
            for dy in (0, SIZE) if outline.imag.max() > SIZE else (0,):
                pencil.polygon([(z.real - dx, z.imag - dy) for z in outline], tuple(int(v) for v in colour))

    def places(count: int) -> Field:
        return random.uniform(0, SIZE, count) + 1j * random.uniform(0, SIZE, count)

    disc = np.exp(1j * np.linspace(0, 2 * np.pi, 14))

    def flower(at: complex, petals: int, reach: float, width: float, colour: str) -> None:
        turns = np.exp(1j * (random.uniform(0, 7) + np.arange(petals) * 2 * np.pi / petals))
        for shift, tint in ((2 + 4j, "#1c4520"), (0, colour)):
            for turn in turns:
                draw(
                    at + shift + turn * (reach * (0.55 + 0.45 * disc.real) + 1j * width * disc.imag),
                    rgb(tint) * random.uniform(0.92, 1.05),
                )

    wind = noise(256, 1, 14)
    blade = np.array([-3, -2.5 - 16j, 2 - 32j, 9 - 46j, 5 - 30j, 2.5 - 15j, 3])
    for i, at in enumerate(places(46_000)):
        lean = 0.3 * wind[int(at.imag / 8), int(at.real / 8)] + random.normal(0, 0.36)
        shade = rgb("#27592a") + (rgb("#47853a") - rgb("#27592a")) * (i / 46_000 * 0.7 + random.uniform(0, 0.3))
        draw(at + blade * np.exp(1j * lean) * random.uniform(0.6, 1.2), shade)
    for patch in places(22):
        for at in patch + random.normal(0, 46, 9) + 1j * random.normal(0, 36, 9):
            flower(at, 3, 17, 7.5, "#44904c")
    for count, petals, reach, width, colour in ((22, 11, 16, 2.7, "#cfdcc0"), (20, 5, 9, 3.8, "#cfbb45")):
        for at in places(count):
            flower(at, petals, reach, width, colour)
            draw(at + disc * reach * 0.28, rgb("#d9a52c"))
    pixels = np.asarray(image.resize((SIZE // 2, SIZE // 2), Image.Resampling.BOX), float)
    return lit(pixels, 0.05 * clouds(SIZE // 2, 2, 60, 2) - 0.08)


def build() -> Background:
    return Background(
        id="meadow",
        name="Meadow",
        description="Summer grass from above, with clover and a few daisies.",
        layers=(
            texture("grass", grass, 1, quality=84),
            lamp("#d8f07a", 0.12, "#04180c", 0.8),
        ),
    )
