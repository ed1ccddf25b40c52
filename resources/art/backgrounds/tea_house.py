"""Bamboo shadows on a lattice screen, and a pot of tea on the table."""

import numpy as np

from art.backgrounds.materials import (
    lamp,
    scene,
    wash,
)
from art.canvas import Canvas
from art.motifs import petal
from art.pen import along, join, line, oval, put, ring, rounded, shape, stations, taper
from gongzhu.skins.parts.paint import Gradient
from gongzhu.skins.parts.scenery import Backdrop, Background


def lattice() -> Canvas:
    c = Canvas(view=(0, 0, 400, 400))
    paths = (
        "0,132! 55,132! 132,55! 132,0",
        "0,96! 40,96! 96,40! 96,0",
        "0,96! 0,200",
        "96,0! 200,0",
        "94,94! 150,150",
        "150,200! 150,150! 200,150",
    )
    bars = put(ring(join(line(path, 6) for path in paths), 4), 200, 200)
    c.paint(put(bars, 2.5, 3), "#120804", opacity=0.2)
    c.paint(bars, "#2c180d", opacity=0.62)
    return c


def bamboo() -> Canvas:
    c = Canvas(view=(150, 0, 550, 900))
    random = np.random.default_rng(4)
    for culm, width, opacity in (
        ("520,900 500,400 430,0", 13, 0.3),
        ("610,900 612,400 580,0", 19, 0.5),
        ("680,900 676,400 690,0", 11, 0.38),
    ):
        pieces = [along(rounded(-62, -width / 2, 62, width / 2, 3), culm, 128)]
        for x, y, _ in list(stations(culm, 128))[2:]:
            heading = random.uniform(150, 215)
            leaves = (
                put(petal(0, random.uniform(70, 110), 15), reach, 0, random.uniform(-75, 20))
                for reach in (50, 90, 90, 130, 130, 130)
            )
            pieces.append(put(join([line("0,0 130,0", 2.5), *leaves]), x, y, heading))
        c.paint(join(pieces), "#120c04", opacity=opacity)
    return c


def tea_set() -> Canvas:
    c = Canvas(view=(0, 0, 520, 400))
    c.paint(oval(250, 326, 210, 24), "#000000", opacity=0.3)
    c.paint(rounded(50, 300, 450, 324, 7), c.fade(0, 300, 0, 324, "#6b4222", "#2c180c"))
    clay = c.glow(150, 214, 130, "#b06a42", "#7a3c24", "#5c2a18")
    c.paint(line("118,218 76,216 76,258 116,274", 12) | taper("236,268 270,246 280,216 298,204", 34, 22, 14, 11), clay)
    c.paint(oval(180, 246, 76, 57) | rounded(142, 290, 218, 304, 4), clay)
    c.paint(oval(180, 195, 42, 12) | oval(180, 176, 10), clay, 1.5, ink="#3c1a10")
    c.paint(taper("126,240 136,220 156,210", 7), "#ffd9b0", opacity=0.35)
    for x in (334, 402):
        cup = shape("-28,-38! 28,-38! 22,-14 11,-4! 11,0! -11,0! -11,-4! -22,-14")
        c.paint(put(cup, x, 303), c.fade(x - 28, 0, x + 28, 0, "#9db8a0", "#4d6a5a"))
        c.paint(oval(x, 265, 27, 5.5), "#7a5a1c", 2, ink="#b4c9b2")
    steam = taper("334,252 322,206 346,156 330,90", 11) | taper("402,252 412,212 392,170 404,126", 8)
    c.paint(steam, c.fade(0, 250, 0, 90, "#ffeedd/0.26", "#ffeedd/0.04"))
    return c


def table() -> Backdrop:
    stops = (
        (0, "#00000000"),
        (0.72, "#0e060300"),
        (0.779, "#0e0603a0"),
        (0.78, "#6b4222"),
        (0.786, "#44240f"),
        (1, "#24120a"),
    )
    return Backdrop(paint=Gradient(stops=stops))


def build() -> Background:
    return Background(
        id="tea-house",
        name="Tea house",
        description="Bamboo shadows on a lattice screen, and a pot of tea on the table.",
        layers=(
            wash("#4a3018", "#6a4824", "#5a3a1c"),
            scene("bamboo", bamboo, fit="fit", anchor=(1, 0)),
            scene("lattice", lattice, fit="tile", size=0.3, anchor=(0.5, 0.78), opacity=0.55),
            table(),
            lamp("#e0a050", 0.14, "#0e0603", 0.8),
            scene("tea-set", tea_set, fit="fit", size=0.34, anchor=(0.01, 0.93)),
        ),
    )
