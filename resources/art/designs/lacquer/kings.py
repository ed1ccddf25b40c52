"""Four emperors."""

import numpy as np

from art.canvas import Canvas
from art.designs.lacquer.garden import cloud, moon, pine, plum
from art.designs.lacquer.heads import BOTH_SIDES, ahead, half_turned, pendant, placed, wisp
from art.designs.lacquer.inlay import (
    BLUE,
    CINNABAR,
    COIN,
    GILT,
    GREEN,
    LACQUER,
    LAMELLA,
    OXBLOOD,
    PEARL,
    PINK,
    SCROLL,
    VIOLET,
    WHITE,
    Nacre,
    Panel,
)
from art.designs.lacquer.robes import (
    MIRRORED,
    Stuff,
    cloth,
    folded_sleeves,
    hand,
    hanging_sleeve,
    hem,
    pauldrons,
    raised_sleeve,
    robe,
    sash,
    shaft,
)
from art.motifs import CLUB, DIAMOND, HEART, SPADE, petal
from art.pen import (
    along,
    blend,
    curve,
    line,
    mirror,
    oval,
    polygon,
    put,
    ring,
    rounded,
    shape,
    spiral,
    stations,
    taper,
    tile,
)


def _whiskers(c: Panel, x: float, stuff: Stuff, length: float) -> None:
    for spec in (f"46,26 40,80 {x + 28},{length * 0.8}", f"-46,30 -42,80 {x - 26},{length * 0.8}"):
        wisp(c, spec, 17, stuff)
    wisp(c, f"{x},63 {x + 3},{length * 0.55} {x - 3},{length * 0.8} {x + 2},{length}", 40, stuff)
    for way in (-1, 1):
        wisp(c, f"{x + way * 2},41 {x + way * 20},47 {x + way * 28},70 {x + way * 30},96", 9, stuff)


def _band(c: Panel, nacre: Nacre) -> None:
    c.gold(shape("-55,-56! 0,-62 58,-56! 56,-34! 0,-41 -53,-34!"), 1.6)
    for x, y, _ in stations("-52,-45 0,-51 55,-45", 18):
        c.shell(oval(x, y, 5.6), nacre, seam=1.2)


def _king_of_spades(c: Panel) -> None:
    moon(c, 375, 300, 196, CINNABAR)
    for x, y, way in ((620, 130, -1), (640, 420, -1), (110, 440, 1), (96, 640, 1), (660, 600, -1)):
        cloud(c, x, y, 0.95, way, WHITE)
    robe(c, GILT, SCROLL, CINNABAR, CINNABAR)
    hem(c, "375,720 375,1000", 66, GILT)
    folded_sleeves(c, BLUE, SCROLL, GILT)
    with c.group(copies=[MIRRORED]):
        c.gold(oval(514, 716, 52))
        c.paint(put(ring(put(SCROLL, 32, 0, 90, 0.9), 6), 514, 716) | put(SPADE, 514, 716, 0, 0.3))
    with placed(c):
        ahead(c, "SK")
        _whiskers(c, 0, LACQUER, 170)
        crown = c.gold(polygon("-50,-50 -40,-116 40,-116 50,-50"))
        c.paint(tile(put(SCROLL, scale=0.6), crown, 26, 16), OXBLOOD)
        c.gold(line("-84,-72 84,-72", 6))
        _band(c, GREEN)
        c.shell(polygon("-104,-122 -74,-146 74,-146 104,-122"), BLUE, 900)
        for x in range(-99, 100, 18):
            pendant(c, x, -116, 36 if abs(x) < 60 else 96, GREEN)
        c.gold(rounded(-108, -124, 108, -113))
    c.shell(polygon("375,574 396,598 394,690 356,690 354,598"), GREEN)
    c.paint(along(oval(0, 0, 3), "375,600 375,680", 16))
    c.shell(rounded(346, 650, 404, 696, 20), WHITE, 90000)
    c.stroke((f"352,{y} 388,{y + 2}" for y in (662, 672, 682)), 1.5)


def _king_of_hearts(c: Panel) -> None:
    moon(c, 370, 300, 170, BLUE)
    pine(c)
    robe(c, CINNABAR, SCROLL, GILT, GILT)
    sash(c, GREEN)
    hanging_sleeve(c, CINNABAR, SCROLL, WHITE)
    raised_sleeve(c, CINNABAR, SCROLL, WHITE)
    c.gold(taper("186,700 168,610 184,520 170,450", 20, 14, 16, 22))
    c.gold(oval(170, 412, 32) | oval(140, 436, 27) | oval(200, 436, 27))
    c.shell(oval(170, 414, 24) | oval(142, 436, 19) | oval(198, 436, 19), GREEN)
    c.paint(put(SCROLL, 170, 430, 0, 1.8))
    hand(c)
    with placed(c):
        half_turned(c, "HK")
        _whiskers(c, -12, WHITE, 190)
        for angle, size in ((-132, 100), (-48, 100), (-112, 112), (-68, 112), (-90, 126)):
            c.gold(put(petal(0, size, 46), 2, -44, angle), 1.6)
            c.red(put(petal(size - 48, size - 14, 15), 2, -44, angle))
            c.shell(put(oval(size + 3, 0, 5), 2, -44, angle), WHITE, seam=1.2)
        dome = c.gold(shape("-53,-50! -44,-90 2,-104 48,-90 57,-50!"))
        c.paint(tile(put(SCROLL, scale=0.6), dome, 26, 16), OXBLOOD)
        c.shell(put(HEART, -4, -84, 0, 0.3), PINK)
        _band(c, BLUE)


def _king_of_diamonds(c: Panel) -> None:
    moon(c, 375, 296, 176, GREEN)
    plum(c, WHITE)
    with c.group(MIRRORED):
        robe(c, GILT, COIN, BLUE, VIOLET)
        sash(c, CINNABAR)
        hanging_sleeve(c, GILT, COIN, BLUE)
        raised_sleeve(c, GILT, COIN, BLUE)
        c.red(shape("150,586! 110,540 116,480! 132,500! 134,456 160,416! 166,462! 192,446! 190,486! 208,486! 200,550"))
        c.shell(oval(156, 546, 36), WHITE, 90000)
        c.stroke([spiral(156, 546, 28, 2, 0, 700)], 1.6)
        hand(c)
        with placed(c):
            half_turned(c, "DK")
            for spec in ("48,20 44,66 20,104", "-46,34 -44,72 -30,104", "28,56 16,96 -4,128", "-12,63 -14,100 -24,142"):
                wisp(c, spec, 28, LACQUER)
            for spec in ("-12,41 10,48 34,38", "-15,41 -34,48 -54,38"):
                wisp(c, spec, 11, LACQUER)
            guides = "-50,-50 -58,-116 -20,-166 40,-160", "54,-50 72,-90 76,-130 50,-156"
            c.red(shape(np.r_[curve(guides[0]), curve(guides[1])[::-1]]))
            for rib in blend(*guides, 5):
                c.gold(line(rib, 5), 1)
                c.paint(along(oval(0, 0, 3.4), rib, 18), PEARL)
            c.gold(line("-78,-76 90,-70", 6) | oval(92, -70, 7))
            c.gold(shape("-32,-56! -34,-90 -10,-116! 14,-90 12,-56!"))
            c.shell(put(DIAMOND, -10, -84, 0, 0.34), BLUE, seam=1.4)
            _band(c, PINK)


def _king_of_clubs(c: Panel) -> None:
    moon(c, 375, 300, 186, VIOLET)
    for x, y, way in ((630, 120, -1), (650, 330, -1), (646, 560, -1)):
        cloud(c, x, y, 0.95, way)
    robe(c, GILT, LAMELLA, CINNABAR, GREEN)
    with c.group(copies=[MIRRORED]):
        cloth(c, shape("384,710! 484,700! 526,900! 396,920!"), GILT, LAMELLA)
    sash(c, CINNABAR)
    hanging_sleeve(c, GREEN, SCROLL, CINNABAR)
    raised_sleeve(c, GREEN, SCROLL, CINNABAR)
    pauldrons(c, GILT)
    c.shell(polygon("190,250 207,284 188,560 156,558 170,282"), WHITE)
    c.stroke(["190,256 172,556"], 1.6)
    shaft(c, 570, 660, CINNABAR)
    c.gold(put(CLUB, 171, 560, 0, 0.6) | oval(170, 666, 15))
    hand(c)
    with placed(c):
        with c.group(copies=BOTH_SIDES):
            c.red(taper("50,-46 92,-64 108,-20 86,20 104,64", 8, 14, 14, 10, 0))
        ahead(c, "CK")
        with c.group(copies=BOTH_SIDES):
            for spec in ("48,10 58,44 78,62", "44,36 48,72 64,96", "30,56 30,92 40,120", "10,63 12,100 4,136"):
                wisp(c, spec, 26, WHITE)
            wisp(c, "2,41 22,48 42,36", 12, WHITE)
        for x, size in ((-48, 0.74), (48, 0.74), (-27, 0.88), (27, 0.88), (0, 1.1)):
            flame = mirror(shape("0,-92! 8,-72 22,-54 17,-30! 20,-14 14,0! 0,0!"), 0)
            c.gold(put(flame, x, -54, x / 2.6, size), 1.6)
            c.shell(put(put(CLUB, 0, -48, 0, 0.27), x, -54, x / 2.6, size), GREEN, seam=1.2)
        _band(c, PINK)


def king(suit: str) -> Canvas:
    c = Panel()
    {"S": _king_of_spades, "H": _king_of_hearts, "D": _king_of_diamonds, "C": _king_of_clubs}[suit](c)
    return c
