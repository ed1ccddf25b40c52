"""Robes, sleeves and hands."""

from collections.abc import Iterable

import numpy as np

from art.designs.lacquer.inlay import (
    CINNABAR,
    FRET,
    GILT,
    GREEN,
    LACQUER,
    LAMELLA,
    OXBLOOD,
    WHITE,
    Nacre,
    Panel,
)
from art.motifs import rosette
from art.pen import (
    Path,
    Shape,
    along,
    blend,
    curve,
    line,
    mirror,
    oval,
    polygon,
    put,
    rounded,
    shape,
    stations,
    taper,
    tile,
)

Stuff = Nacre | str
MIRRORED = "matrix(-1 0 0 1 750 0)"


def cloth(c: Panel, g: Shape, stuff: Stuff, motif: Shape, folds: Iterable[str | Path] = ()) -> Shape:
    c.lay(g, stuff)
    dark = stuff in (CINNABAR, LACQUER)
    dx, dy = (20, 12) if motif is LAMELLA else (58, 38)
    c.paint(
        tile(motif.simplify(0.25), g, dx, dy),
        GILT if dark else OXBLOOD if stuff == GILT else LACQUER,
        opacity=0.9 if dark else 0.6,
    )
    c.score(g, folds, 4.4)
    return g


def hem(c: Panel, spec: str, width: float, stuff: Stuff) -> None:
    c.lay(line(spec, width), stuff)
    c.paint(along(put(FRET, scale=width / 27), spec, width * 0.82), GILT if stuff in (CINNABAR, LACQUER) else LACQUER)


def streamer(c: Panel, stuff: Stuff, spec: str) -> None:
    c.score(c.lay(taper(spec, 10, 26, 10, 26, 4), stuff), [spec], 2, stuff)


def robe(c: Panel, stuff: Stuff, motif: Shape, collar: Stuff, skirt: Stuff) -> None:
    """Crossed at the throat, over a long skirt."""
    cloth(c, shape("336,430! 256,474 240,620! 256,760! 494,760! 510,620! 494,474 414,430!"), stuff, motif)
    guides = "270,700 246,860 196,1020", "480,700 504,860 554,1020"
    c.score(c.lay(shape(np.r_[curve(guides[0]), curve(guides[1])[::-1]]), skirt), blend(*guides, 11), 4, skirt)
    c.shell(polygon("344,400 406,400 412,450 375,510 338,450"), WHITE, 90000)
    hem(c, "328,440 356,500 400,540", 26, collar)
    hem(c, "422,440 386,520 300,610", 26, collar)


def sash(c: Panel, stuff: Stuff) -> None:
    for spec in ("362,720 336,820 356,900 326,990", "388,720 416,810 398,890 430,980"):
        c.lay(taper(spec, 16, 26, 30, 20), stuff)
    c.lay(line("268,700 375,716 482,700", 34), stuff)
    for x, y, a in stations("268,700 375,716 482,700", 42):
        c.shell(put(rounded(-13, -10, 13, 10, 3), x, y, a), WHITE, seam=1.6)
    c.beads("375,736 375,800", 4, GILT)
    c.shell(oval(375, 824, 24) - oval(375, 824, 9), GREEN)


def folded_sleeves(c: Panel, stuff: Stuff, motif: Shape, cuff: Stuff) -> None:
    """The hands meet, hidden, at y 660."""
    with c.group(copies=[MIRRORED]):
        sleeve = shape("450,452! 530,486 586,610 612,760 566,880 460,900 402,850! 378,630! 470,610! 462,530")
        cloth(
            c,
            sleeve,
            stuff,
            motif,
            [
                *blend("440,640 450,780 470,890", "540,620 596,740 570,860", 3),
                "470,612 520,606 560,630",
                "472,560 510,560 550,590",
            ],
        )
        hem(c, "394,636 402,750 420,850", 34, cuff)


def hanging_sleeve(c: Panel, stuff: Stuff, motif: Shape, cuff: Stuff) -> None:
    sleeve = shape("452,452! 526,486 574,610 590,760 566,880! 460,850 420,720! 480,660! 466,540")
    cloth(
        c,
        sleeve,
        stuff,
        motif,
        [*blend("470,700 480,780 500,860", "550,640 576,750 560,870", 2), "480,660 520,640 560,650"],
    )
    hand(c, "translate(428 716) rotate(200) scale(1 -1)")
    hem(c, "436,692 444,770 474,846", 28, cuff)


def raised_sleeve(c: Panel, stuff: Stuff, motif: Shape, cuff: Stuff) -> None:
    """The hand closes round a shaft at x 170, y 600."""
    sleeve = shape("298,452! 240,480 222,560! 196,612! 150,730 160,870! 250,850 296,740 292,580")
    cloth(
        c,
        sleeve,
        stuff,
        motif,
        [*blend("210,640 180,740 180,860", "270,600 284,720 246,840", 3), "222,560 244,590 250,640"],
    )
    hem(c, "200,622 164,730 168,858", 28, cuff)


def hand(c: Panel, placing: str = "translate(206 626) rotate(214) scale(1 -1)") -> None:
    with c.group(placing):
        c.shell(shape("-2,-13! 16,-19 32,-30 48,-28! 38,-16! 58,-14 68,0 60,17 30,21 -2,14!"), WHITE, 90000, 2)
        c.stroke(["40,-5 65,-5", "40,4 66,4", "38,12 58,13"], 1.5)


def pauldrons(c: Panel, stuff: Stuff) -> None:
    with c.group(copies=[MIRRORED]):
        cloth(c, shape("440,446! 520,470 566,570! 480,596! 462,520"), stuff, LAMELLA)
        hem(c, "484,592 524,586 562,568", 22, CINNABAR)
    c.gold(oval(375, 606, 50))
    c.shell(oval(375, 606, 36), WHITE, 90000)
    c.paint(put(rosette(28, 8), 375, 606), CINNABAR)
    c.red(shape("326,430! 375,456 424,430! 440,466! 375,504 310,466!"))
    c.red(mirror(taper("375,496 400,520 410,556", 24)) | oval(375, 496, 12))


def shaft(c: Panel, top: float, bottom: float, stuff: Stuff = GILT) -> None:
    c.lay(rounded(163, top, 177, bottom, 5), stuff)
