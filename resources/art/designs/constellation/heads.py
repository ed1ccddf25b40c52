"""Antique profiles, all facing left, and what each wears on its head."""

import numpy as np

from art.canvas import Canvas
from art.designs.constellation.material import (
    AZURE,
    CRIMSON,
    DUSK,
    GOLD,
    IVORY,
    PLATE,
    ROSE,
    SILVER,
    STARLIGHT,
    VERDIGRIS,
    carve,
    curl,
    cuts,
    gild,
    lock,
    paths,
    points,
    rayed,
    star,
    wing,
)
from art.features import Features
from art.motifs import petal
from art.pen import (
    Shape,
    along,
    even,
    join,
    line,
    oval,
    polygon,
    put,
    ring,
    rounded,
    shape,
    stations,
    taper,
    tile,
)
from art.traits import cast

_BACK_OF_FACE = " 440,380 430,256!"
_PROFILES = {
    "K": "300,246! 286,290 276,330 283,348! 267,372 251,403 257,416 278,420! 276,440 284,490 340,500 410,460",
    "Q": "304,246! 287,290 282,330 282,350 273,380 263,402 267,413 279,418! 278,427 273,436! 282,444! "
    "277,453 286,464 286,481 302,495 342,489 396,452",
    "J": "302,246! 286,290 279,330 285,351 275,378 262,399 266,412 280,417! 279,427 275,435! 283,443! "
    "279,453 286,464 281,484 297,502 348,497 404,458",
}


_FEATURES = Features(
    view="profile",
    eyes=("302,355 320,352 345,363; 305,369 322,370 345,363; 289,334 320,325 356,340",),
    nose="271,411 281,407 290,412; 286,393 297,403 292,416",
    mouth=(250 + 443j, 278 + 444j, 307 + 442j),
    chin=498,
    iris=8.6,
    lid=4.8,
    stroke=3.3,
    brows=(14, 5, 9),
    lips=13,
    ink=PLATE,
    crease=PLATE,
    lipstick="#c9485a",
    bare_lips="#dd9a8c",
    lashes=False,
    folds=True,
)
_CAST = cast(
    SK="lowered eyes, drooping brows, hooked nose, lined",
    HK="wide eyes, high brows, snub nose",
    DK="hooded eyes, level brows, long nose, lined",
    CK="fierce eyes, stern brows, broad nose",
    HQ="wide eyes, gentle brows, snub nose, smile, round face, freckles",
    DQ="narrow eyes, stern brows, hooked nose, thin lips, long face, mole",
    CQ="lowered eyes, high brows, small nose, full lips, pointed chin",
    SJ="fierce eyes, stern brows, hooked nose, frown, square jaw, scar",
    HJ="narrow eyes, level brows, long nose, smirk, long face",
    CJ="kind eyes, high brows, snub nose, grin, round face, dimples",
)


def neck(c: Canvas) -> None:
    g = shape("338,470! 440,420! 448,520 486,580 560,620! 420,740! 260,680! 296,616! 340,578 348,526")
    carve(c, g, IVORY, 20, (line("350,496 400,470 430,430", 26), 7, 0.4), depth=20)


def face(c: Canvas, rank: str, suit: str, brow: str = "") -> None:
    g = _FEATURES.outline(_CAST[suit + rank], shape(_PROFILES[rank] + _BACK_OF_FACE))
    shadows = [
        (oval(318, 349, 26, 10), 6, 0.42),
        (line("398,390 372,436 338,456", 16), 12, 0.12 if rank == "Q" else 0.34),
    ]
    carve(
        c,
        g,
        IVORY,
        125,
        *shadows,
        (line("294,366 298,398", 7), 4, 0.25),
        (line("286,256 360,290 400,360", 40), 10, 0.35),
        (line("280,486 340,490 400,450", 50), 9, -0.55),
        depth=12,
        edge=3,
    )
    c.paint(g, c.glow(338, 412, 54, "#e57d72/.45", "#e57d72/0"))
    _FEATURES.paint(c, _CAST[suit + rank], g, DUSK, brow)


def ear(c: Canvas) -> None:
    carve(
        c,
        shape("396,372 412,352 430,366 424,398 406,418 396,406"),
        IVORY,
        100,
        (oval(411, 386, 6, 12), 2, 0.9),
        depth=4,
    )
    c.paint(cuts("402,374 413,361 423,372 415,398", 2.4), PLATE)


def curls(c: Canvas, specs: str, r: float, tint: str) -> None:
    for z in paths(specs):
        for i, (x, y, _) in enumerate(stations(z, r * 1.35)):
            curl(c, x + i % 2 * 5, y - i % 2 * 4, r * (0.9 + i % 3 * 0.1), tint)


def mane(c: Canvas, specs: str, tint: str, width: float = 44) -> None:
    for z in paths(specs):
        lock(c, z, tint, width * 0.6, width, width, width * 0.7, 0)


def beard(c: Canvas, suit: str, tint: str) -> None:
    c.paint(shape("390,370! 420,440 390,520 300,540 280,450! 340,446"), PLATE)
    if suit == "H":
        curls(c, "400,480 350,556 286,572;404,420 356,510 280,532;388,386 352,462 280,492", 22, tint)
    elif suit == "D":
        for x, top in ((394, 392), (368, 432), (342, 452), (316, 462), (290, 466)):
            lock(c, f"{x},{top} {x - 6},520 {x - 26},590", tint, 20, 30, 28)
            curl(c, x - 27, 592, 15, tint)
    else:
        flowing = {
            "S": "398,380 404,460 372,540 366,620;382,400 370,480 340,560 330,660;356,436 336,510 316,590 "
            "290,690;324,452 312,520 284,590 280,650;294,464 276,520 274,570 250,616",
            "C": "398,380 408,460 390,530 420,590;382,400 376,480 352,550 380,630;356,436 340,510 314,570 "
            "336,650;324,452 304,510 280,560 290,620 268,650;294,464 270,504 256,556 224,570",
        }
        mane(c, flowing[suit], tint, 38)
    c.paint(shape("274,444! 310,444! 292,460 276,458"), "#dd9a8c", 2, ink=PLATE)
    lock(c, "276,424 304,432 330,458 358,466 368,448", tint, 16, 28, 22, 12, 0)


def swept_hair(c: Canvas, tint: str) -> None:
    carve(c, shape("296,262 340,216 420,208 490,256 506,340 470,420 420,430 390,340"), tint, 30, base=0.3)
    for spec in (
        "330,226 410,222 470,264 496,330",
        "310,244 380,250 430,296 490,346",
        "296,256 350,274 392,324 440,346 486,366",
        "292,266 322,302 364,326 396,378 470,392",
    ):
        lock(c, spec, tint, 14, 42, 44, 24)


def pearls(c: Canvas, spec: str, r: float = 6) -> None:
    c.paint(along(oval(0, 0, r), spec, r * 2.1), IVORY, 1.6, ink=PLATE)


def circlet(c: Canvas, spec: str, width: float, jewel: str) -> None:
    gild(c, taper(spec, width, width))
    c.paint(along(oval(0, 0, width * 0.3, width * 0.22), spec, width), jewel, 1.8, ink=PLATE)


def turban(c: Canvas) -> None:
    for x, a in ((318, -16), (462, 24), (352, -6), (428, 14), (390, 4)):
        gild(c, put(shape("-30,0! -14,-56 0,-112! 14,-56 30,0!"), x, 214 + abs(a) * 0.5, a))
        c.paint(put(oval(0, -112, 7), x, 214 + abs(a) * 0.5, a), IVORY, 2, ink=PLATE)
    for i, spec in enumerate(
        (
            "292,236 370,196 460,208 504,262",
            "274,262 350,226 450,240 516,300",
            "300,214 380,256 460,286 512,336",
            "272,268 350,280 430,316 496,362",
        )
    ):
        lock(c, spec, GOLD if i == 2 else CRIMSON, 30, 52, 54, 26)
    gild(c, oval(298, 250, 22, 28))
    c.paint(oval(296, 250, 11, 16), AZURE, 2, ink=PLATE)


def radiate_crown(c: Canvas) -> None:
    for i, (x, y, _) in enumerate(stations("284,274 380,262 494,318", 27)):
        spike = put(polygon(f"-15,0 0,{-110 if i % 2 else -165} 15,0"), x, y, -26 + i * 11)
        gild(c, spike)
    circlet(c, "282,278 380,270 496,324", 32, CRIMSON)


def mural_crown(c: Canvas) -> None:
    def seated(g: Shape) -> Shape:
        return put(g, 388, 280, 10)

    wall = polygon("-104,0 -114,-110 114,-110 104,0") | join(rounded(x - 25, -150, x + 25, -60) for x in (-92, 0, 92))
    carve(
        c,
        seated(wall - join(rounded(x - 4, -152, x + 4, -136) for x in (-101, -83, -9, 9, 83, 101))),
        GOLD,
        100,
        depth=30,
    )
    c.paint(
        seated(
            join(rounded(x - 8, -116, x + 8, -76, 7) for x in (-88, 0, 88))
            | join(rounded(x - 11, -70, x + 11, -26, 10) for x in (-46, 46))
        ),
        PLATE,
    )
    circlet(c, "280,264 386,274 494,302", 34, VERDIGRIS)


def shell_crown(c: Canvas) -> None:
    for x, y, a, size in ((304, 268, -22, 0.85), (474, 296, 32, 0.85), (390, 262, 6, 1.25)):
        for fan in (-42, 42, -21, 21, 0):
            gild(c, put(shape("-4,0! -17,-76 0,-112! 17,-76 4,0!"), x, y, a + fan * 0.8, size), a + fan + 90)
        c.paint(put(oval(0, -30, 13), x, y, a, size), IVORY, 2, ink=PLATE)
    circlet(c, "282,278 384,272 496,316", 30, IVORY)


def wreath(c: Canvas) -> None:
    for x, y, a in stations("484,330 400,262 300,250", 30):
        for side in (-38, 38):
            carve(c, put(petal(0, 56, 22), x, y, a + side), VERDIGRIS, a, depth=5)
    for x, y, r in ((322, 244, 25), (392, 258, 30), (460, 306, 34)):
        carve(c, put(ring(oval(r * 0.58, 0, r * 0.46), 6), x, y), ROSE, 40, (oval(x, y, r * 0.55), 3, 0.7), depth=5)
        c.paint(oval(x, y, r * 0.28), GOLD, 2, ink=PLATE)


def diadem(c: Canvas) -> None:
    gild(c, shape("292,262! 284,170! 316,206! 338,146! 366,206! 402,166! 412,232! 452,212! 448,310! 380,268"))
    for x, y in points("284,164 338,138 404,160 456,206"):
        star(c, x, y, 20)
    circlet(c, "290,256 372,258 450,306", 22, AZURE)


def crescent_moon(c: Canvas) -> None:
    gild(c, oval(340, 176, 76) - oval(334, 146, 64))
    star(c, 334, 158, 28)
    pearls(c, "292,262 366,250 430,290", 8)


def helmet(c: Canvas) -> None:
    roots, tips = even("336,216 420,190 500,240 516,320", 15), even("270,140 420,86 580,190 600,400", 15)
    for root, tip in zip(roots[::-1], tips[::-1], strict=True):
        lock(c, np.array([root, tip]), CRIMSON, 18, 36, 44, 10)
    gild(c, taper("330,214 420,188 498,238 516,324", 24, 24))
    bowl = shape("282,296! 310,232 400,204 482,250 502,340 496,410 530,456! 470,452 440,420! 434,350! 380,320")
    carve(c, bowl, SILVER, -50, depth=36)
    gild(c, shape("244,300! 290,268 370,284 424,330! 408,352! 340,314"))
    c.paint(put(rayed(30), 428, 268), GOLD, 2, ink=PLATE)
    curl(c, 420, 340, 21, GOLD)


def phrygian_cap(c: Canvas) -> None:
    cap = shape("296,270! 322,220 338,194! 296,192 290,150 350,122 444,164 502,270 502,384! 410,310")
    carve(c, cap, CRIMSON, -40, (line("338,194 374,194 400,220", 10), 6, 0.7), depth=36)
    c.paint(tile(rayed(9, 6), cap.buffer(-8), 46, 34), STARLIGHT)
    circlet(c, "290,270 400,300 502,384", 26, CRIMSON)


def winged_hat(c: Canvas) -> None:
    carve(c, shape("300,268! 330,204 410,184 480,232 494,320!"), GOLD, -40, depth=34)
    carve(c, shape("220,252! 300,250 420,278 560,362! 470,346 370,306 290,284"), GOLD, 14, depth=10)
    wing(c, "416,270 404,220 420,176", (10, -30), (120, 170), 5, SILVER)
    curl(c, 412, 268, 16, GOLD)
