"""Four kings: an emperor, a patriarch, a warrior and a merchant prince."""

from shapely import box

from art.canvas import Canvas
from art.designs.classic.dress import BROAD, HALF, PROP, arm, chain, cloth, court, fur, posed, puff, trellis
from art.designs.classic.faces import elder, elder_ahead, lips_in_beard, of_clubs, profile
from art.designs.classic.material import (
    AUBURN,
    BLUE,
    CHESTNUT,
    CORAL,
    DUSK,
    FLEURON,
    FOREST,
    GOLD,
    GREEN,
    IVORY,
    NAVY,
    RAVEN,
    RED,
    SKY,
    SNOW,
    STEEL,
    TAN,
    TEAL,
    WINE,
    Plate,
    braid,
    curl,
    gem,
    gilt,
    lock,
    pearls,
    ringlet,
    solid,
)
from art.designs.classic.props import axe, orb, sceptre, sword
from art.motifs import CLUB, DIAMOND, HEART, SPADE, rosette
from art.pen import (
    blend,
    flip,
    join,
    line,
    mirror,
    oval,
    polygon,
    put,
    ring,
    shape,
    stations,
    taper,
    tile,
)

_FLEUR = mirror(shape("0,-62! 9,-47 5,-32! 17,-40 25,-30 19,-20! 12,-24 7,-18 14,-5 26,2! 0,4!"), 0)


def _circlet(c: Canvas, first: str, second: str) -> None:
    gilt(c, shape("297,158! 368,146 447,158! 444,186! 368,175 301,186!"))
    for i, (x, y, a) in enumerate(stations("302,171 368,160 442,171", 20)):
        gem(c, oval(x, y, 7.5, 6, a) if i % 2 else put(DIAMOND, x, y, a, 0.16), second if i % 2 else first)
    pearls(c, "298,187 368,176 448,187", 3.6)


def _hearts(c: Canvas) -> None:
    cloth(c, BROAD, RED, FLEURON, 56, 33)
    trellis(c, shape("300,350! 272,470 290,640! 470,640! 482,470 450,340!") & HALF, NAVY, BLUE)
    for spec in ("280,400 256,500 276,650", "470,390 494,480 474,650"):
        braid(c, spec, 46, WINE, put(HEART, 0, 0, -90, 0.2) | oval(14, 0, 2), 28, HALF)
    cape = shape(
        "325,322! 240,346 168,384! 196,432 262,452 308,420 345,380! 400,380! 448,420 500,446 562,424 588,376! "
        "520,340 440,312!"
    )
    fur(
        c,
        cape,
        "186,386 230,372 276,366",
        "214,414 262,422 316,396",
        "490,362 525,366 566,380",
        "440,392 496,418 552,406",
    )
    with posed(c):
        c.paint(shape("305,175 292,260 304,325 380,360 452,325 462,240 444,172"), "#77768c")
        for spec in ("314,180 300,240 302,290 300,326", "306,178 288,222 287,258 283,288"):
            ringlet(c, SNOW, spec, 8, 1)
        for spec in (
            "428,176 438,232 434,290 438,332",
            "436,174 454,226 455,272 461,310",
            "442,172 466,212 472,246 478,276",
        ):
            ringlet(c, SNOW, spec, 9, -1)
        elder(c, SNOW, BLUE)
        c.paint(shape("314,290! 352,280! 416,280! 410,345! 320,345!"), SNOW[1])
        for spec in (
            "428,214 425,280 412,335 418,378",
            "306,250 305,300 318,344 312,378",
            "422,246 408,310 390,362 394,402",
            "318,288 322,330 336,372 328,408",
            "394,286 388,336 372,378 377,416",
            "338,294 338,340 350,380 342,414",
            "358,304 364,348 356,392 362,430",
        ):
            lock(c, SNOW, spec, 0, 27, 24, 0)
        lips_in_beard(c, 353)
        lock(c, SNOW, "353,305 355,326 350,354", 2, 20, 0)
        lock(c, SNOW, "351,281 376,286 400,298 422,292 426,276", 5, 22, 16, 8, 0)
        lock(c, SNOW, "350,281 331,286 312,297 294,291 291,277", 5, 20, 14, 7, 0)
        cap = c.paint(shape("305,165! 300,110 370,78 442,108 440,165!"), c.glow(350, 100, 100, RED, WINE), 2.4)
        c.paint(tile(oval(0, 0, 1.5), cap, 12, 10), GOLD)
        for x, a in ((308, -24), (437, 24)):
            gilt(c, put(_FLEUR, x, 160, a, 0.95) - box(0, 146, 296, 200) - box(448, 146, 750, 200))
            gem(c, put(oval(0, -31, 4.5), x, 160, a, 0.95), BLUE)
        for x, a in ((331, -12), (405, 12)):
            gilt(c, put(shape("-12,4! -4,-14 0,-42! 4,-14 12,4!"), x, 152, a), 2)
            gem(c, put(oval(0, -46, 6.5), x, 152, a), IVORY)
        gilt(c, put(_FLEUR, 367, 150, 0, 1.42))
        gem(c, put(HEART, 367, 106, 0, 0.2), RED)
        _circlet(c, RED, BLUE)
    with c.group(PROP):
        sword(c)
        arm(c, BLUE, GOLD)


def _spades(c: Canvas) -> None:
    cloth(c, BROAD, NAVY, put(SPADE, scale=0.24) | put(rosette(6, 4), 23, 0), 46, 30)
    trellis(c, box(270, 340, 480, 640) & HALF, WINE, RED)
    stole = shape("320,322! 236,344 214,420 232,520! 300,540! 290,440 330,380!")
    fur(
        c,
        stole | flip(stole) | shape("460,480! 524,480! 510,600! 450,600!"),
        "262,350 250,420 262,490",
        "488,350 500,420 482,560",
    )
    for spec in ("196,366 170,420 176,490", "554,368 576,440 560,590"):
        braid(c, spec, 38, RED, rosette(9, 4), 20, BROAD)
    with posed(c):
        c.paint(shape("305,175 288,260 300,335 368,360 436,335 448,260 431,175"), RAVEN[1])
        with c.group(copies=["matrix(-1 0 0 1 736 0)"]):
            for spec in ("436,176 464,226 462,270 480,310 470,344", "428,176 446,230 442,280 458,322 446,356"):
                lock(c, RAVEN, spec, 16, 28, 26, 0)
        elder_ahead(c, RAVEN, "#4a7a72")
        c.paint(shape("322,290! 368,278! 414,290! 400,380! 336,380!"), RAVEN[1])
        with c.group(copies=["matrix(-1 0 0 1 736 0)"]):
            for spec in (
                "429,216 428,286 420,344 426,394",
                "420,262 408,324 408,380 416,424",
                "398,290 390,344 396,396 404,446",
                "376,304 376,350 384,396 394,436",
            ):
                lock(c, RAVEN, spec, 0, 27, 24, 0)
        lips_in_beard(c, 368)
        lock(c, RAVEN, "368,306 368,330 368,366", 4, 22, 0)
        with c.group(copies=["matrix(-1 0 0 1 736 0)"]):
            lock(c, RAVEN, "368,281 392,286 410,306 432,322 448,314", 6, 20, 16, 8, 0)
        with c.group("translate(-3 0)"):
            c.paint(
                shape("305,165! 296,116 332,94 371,102! 410,94 446,116 439,165!"),
                c.glow(350, 110, 100, BLUE, NAVY),
                2.4,
            )
            for spec in ("304,160 292,118 328,92 371,104", "438,160 450,118 414,92 371,104", "371,150 371,104"):
                gilt(c, line(spec, 15), 2)
                pearls(c, spec, 4)
            for x, a in ((334, -8), (408, 8)):
                gilt(c, put(_FLEUR, x, 153, a, 0.7), 2)
            gilt(c, put(SPADE, 371, 82, 0, 0.38).buffer(4), 2)
            c.paint(put(SPADE, 371, 82, 0, 0.32))
            _circlet(c, BLUE, RED)
    with c.group(PROP):
        sceptre(c)
        arm(c, RED, GOLD)


def _diamonds(c: Canvas) -> None:
    cloth(c, BROAD, GOLD, put(DIAMOND, scale=0.36) - put(rosette(9, 4)) | oval(20, 0, 3), 40, 26, RED)
    mail = c.paint(shape("300,340! 250,420 270,640! 490,640! 510,420 450,330!") & HALF, NAVY, 2)
    c.paint(tile(oval(0, 0, 11, 12) - oval(0, -7, 11, 12), mail, 23, 13), STEEL)
    for spec in ("290,356 240,420 252,520", "464,350 514,430 500,600"):
        braid(c, spec, 46, RED, put(DIAMOND, 0, 0, 90, 0.22), 26, BROAD)
    c.paint(polygon("330,320 440,320 450,380 330,380"), TAN)
    braid(c, "304,362 380,388 470,350", 52, RED, rosette(12), 27)
    for x in (244, 508):
        gilt(c, put(ring(oval(24, 0, 8), 10) | oval(0, 0, 26), x, 392))
        gem(c, put(DIAMOND, x, 392, 0, 0.38), BLUE)
    with posed(c):
        c.paint(shape("380,170! 450,170! 468,250 456,325 400,325!"), AUBURN[1])
        profile(c, AUBURN, GREEN, "K")
        for spec in (
            "438,176 462,226 464,270 470,306",
            "422,176 442,232 442,286 448,326",
            "402,176 418,226 418,280 424,318",
        ):
            ringlet(c, AUBURN, spec, 9, -1)
        c.paint(shape("392,200! 406,290 370,360 310,370 314,308! 350,290 380,260"), AUBURN[1])
        for spec in (
            "384,296 366,346 336,380 322,410",
            "346,304 334,346 314,376 296,394",
            "322,304 312,334 298,358 280,368",
        ):
            lock(c, AUBURN, spec, 10, 30, 24, 0)
        for x, y, r in (
            (374, 340, 14),
            (394, 318, 15),
            (350, 336, 14),
            (326, 326, 14),
            (370, 310, 15),
            (398, 290, 14),
            (378, 282, 13),
            (394, 262, 13),
            (394, 238, 12),
            (392, 214, 13),
            (386, 194, 13),
        ):
            curl(c, AUBURN, x, y, r, x * 7, -1)
        lock(c, AUBURN, "308,278 330,283 348,302 366,304 372,290", 8, 19, 14, 7, 0)
        with c.group("translate(10 2)"):
            c.paint(shape("305,165! 320,122 372,108 424,122 440,165!"), WINE, 2.4)
            for x, a, h in ((308, -17, 78), (436, 17, 78), (338, -8, 82), (405, 8, 82), (371, 0, 78)):
                gilt(c, put(shape(f"-18,6! -8,-30 0,{-h}! 8,-30 18,6!"), x, 154, a), 4)
                gem(c, put(put(DIAMOND, 0, -h, 0, 0.24), x, 154, a), RED)
                gem(c, put(oval(0, -16, 5), x, 154, a), IVORY)
            _circlet(c, RED, GREEN)
    with c.group(PROP):
        axe(c)
        arm(c, RED, IVORY)


def _clubs(c: Canvas) -> None:
    cloth(c, BROAD, GREEN, oval(0, 0, 21) - oval(0, 0, 18.5) | put(CLUB, scale=0.25), 50, 40)
    front = shape("300,340! 262,470 290,640! 470,640! 492,470 450,330!") & HALF
    cloth(c, front, RED, FLEURON, 56, 33)
    puff(c, 164, 420, 24, FOREST, IVORY)
    for spec, edge in (
        ("326,326! 250,348 196,400! 238,420! 220,452! 286,560! 296,440", "322,336 294,440 286,560"),
        ("430,320! 506,346 560,400! 518,420! 536,452! 468,620! 460,440", "434,330 462,440 468,620"),
    ):
        cloth(c, shape(spec) & HALF, GOLD, rosette(9, 4), 26, 16, WINE)
        braid(c, edge, 26, FOREST, oval(0, 0, 2.6), 10, HALF)
    chain(c, "304,420 326,470 376,486 430,472 452,416", BLUE)
    with posed(c, -1):
        c.paint(shape("305,175 292,250 304,305 380,340 452,305 462,240 444,172"), CHESTNUT[1])
        for x, y in (
            (296, 284),
            (452, 296),
            (290, 256),
            (462, 268),
            (438, 272),
            (294, 226),
            (466, 236),
            (442, 242),
            (300, 198),
            (456, 204),
            (436, 208),
        ):
            curl(c, CHESTNUT, x, y, 18, y * 5)
        of_clubs(c, "K", CHESTNUT)
        c.paint(shape("312,286! 352,280! 424,270! 412,360! 316,360!"), CHESTNUT[1])
        for spec, way in (
            ("428,222 428,276 420,312 434,340", -1),
            ("307,254 302,290 308,318 296,340", 1),
        ):
            ringlet(c, CHESTNUT, spec, 5, way)
        for spec in (
            "416,264 404,312 408,350 396,382 410,408",
            "316,284 320,322 314,354 322,382 308,404",
            "394,288 382,328 388,366 378,400 392,430",
            "334,296 342,332 334,368 342,400 328,428",
            "370,302 366,334 370,364 362,394",
            "352,306 354,334 350,356 356,378",
        ):
            lock(c, CHESTNUT, spec, 4, 27, 25, 16, 0)
        lips_in_beard(c, 353)
        lock(c, CHESTNUT, "351,281 374,286 394,302 414,302 420,286", 6, 21, 16, 9, 0)
        lock(c, CHESTNUT, "350,281 332,286 316,301 298,300 292,286", 6, 19, 14, 8, 0)
        cap = solid(c, shape("305,165! 280,122 310,86 372,74 434,86 464,122 440,165!"), GREEN)
        c.paint(join(taper(z, 3) for z in blend("310,160 286,116 350,76", "436,160 460,116 394,76", 6)) & cap, FOREST)
        for x, y, a, s in ((304, 130, -16, 0.46), (438, 130, 16, 0.46), (368, 114, 0, 0.66)):
            gilt(c, put(CLUB, x, y, a, s).buffer(2))
            gem(c, oval(x, y, 11 * s), RED)
        for x in (329, 409):
            gilt(c, polygon(f"{x - 9},156 {x},132 {x + 9},156"), 2)
            gem(c, oval(x, 134, 5), IVORY)
        _circlet(c, GREEN, RED)
    with c.group(PROP):
        orb(c)
        arm(c, WINE, GOLD)


def king(suit: str) -> Canvas:
    draw, ground, sash = {
        "S": (_spades, CORAL, WINE),
        "H": (_hearts, TEAL, NAVY),
        "D": (_diamonds, DUSK, NAVY),
        "C": (_clubs, SKY, FOREST),
    }[suit]
    c = Plate()
    with court(c, suit, ground, sash):
        draw(c)
    return c
