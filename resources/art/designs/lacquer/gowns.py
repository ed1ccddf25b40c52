"""The queens' dress: narrow at the shoulder and waist, with a sweeping skirt and sleeves that trail."""

import numpy as np

from art.designs.lacquer.inlay import CINNABAR, GILT, GREEN, LACQUER, SCROLL, Panel
from art.designs.lacquer.limbs import skin
from art.designs.lacquer.robes import MIRRORED, Stuff, cloth, hand, hem, streamer
from art.pen import Shape, blend, curve, mirror, oval, polygon, put, shape


def skirt(c: Panel, stuff: Stuff, motif: Shape, pleats: Stuff, edging: Stuff) -> None:
    """An overskirt that parts over pleats."""
    guides = "334,570 296,690 256,850 150,1000", "416,570 454,690 494,850 600,1000"
    c.score(c.lay(shape(np.r_[curve(guides[0]), curve(guides[1])[::-1]]), pleats), blend(*guides, 13), 3.6, pleats)
    with c.group(copies=[MIRRORED]):
        cloth(c, shape("378,570! 404,720 466,850 586,930! 520,820 472,680 422,570!"), stuff, motif)
        hem(c, "384,600 406,722 468,850 580,926", 17, edging)


def _cloud_collar(c: Panel, stuff: Stuff) -> None:
    lappet = oval(4, 0, 20) | oval(-6, -15, 15) | oval(-6, 15, 15) | polygon("-36,-10 0,-17 33,0 0,17 -36,10")
    for angle in (26, 154, 58, 122, 90):
        z = 375 + 398j + 72 * np.exp(1j * np.radians(angle))
        c.gold(put(lappet.buffer(3), z.real, z.imag, angle))
        c.lay(put(lappet, z.real, z.imag, angle), stuff)
        c.paint(put(SCROLL, z.real, z.imag, angle + 90, 0.9), GILT if stuff == CINNABAR else LACQUER)
    c.beads("342,410 375,434 408,410", 5.4)


def bodice(c: Panel, stuff: Stuff, motif: Shape, collar: Stuff, girdle: Stuff) -> None:
    cloth(c, mirror(shape("375,400! 410,400! 456,430 450,500 420,570! 375,570!")), stuff, motif)
    skin(c, mirror(shape("375,350! 398,350! 400,392 424,414! 404,466 375,490!")))
    _cloud_collar(c, collar)
    for spec in ("368,580 344,680 366,770 340,880", "382,580 404,670 386,760 412,860"):
        streamer(c, girdle, spec)
    c.lay(shape("322,540! 375,548 428,540! 422,566 426,588! 375,596 324,588! 328,566"), girdle)
    c.gold(oval(375, 570, 19))
    c.shell(oval(375, 570, 12), GREEN, seam=1.2)


def lifted_arm(c: Panel, stuff: Stuff, motif: Shape, cuff: Stuff) -> None:
    """The hand closes round a stem at x 164, y 500."""
    sleeve = shape(
        "320,412! 282,434 258,490 240,536! 196,520! 168,600 160,700 112,800! 200,770 258,690 286,580 312,500"
    )
    cloth(
        c,
        sleeve,
        stuff,
        motif,
        [*blend("204,550 184,680 136,780", "270,570 240,690 170,770", 2), "240,536 256,552 262,576"],
    )
    hand(c, "translate(200 534) rotate(222) scale(.86 -.86)")
    hem(c, "198,526 172,600 162,700 118,794", 20, cuff)


def trailing_arm(c: Panel, stuff: Stuff, motif: Shape, cuff: Stuff, scarf: Stuff) -> None:
    """The hand lets a silk scarf trail."""
    streamer(c, scarf, "606,552 650,570 640,630 690,690")
    hand(c, "translate(568 566) rotate(-14) scale(.86)")
    sleeve = shape("430,412! 468,434 494,490 524,530 572,544! 566,640 582,770! 516,716 474,610 440,504")
    cloth(c, sleeve, stuff, motif, blend("480,540 500,640 560,740", "550,560 548,650 570,740", 2))
    hem(c, "570,550 564,640 580,764", 20, cuff)
