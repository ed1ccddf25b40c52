"""An archer, a sword dancer and a fisherman, each at full length."""

from shapely import box

from art.canvas import Canvas
from art.designs.lacquer.garden import cloud, moon, peony_bush, rock
from art.designs.lacquer.heads import hair, half_turned, in_profile, knot, wisp
from art.designs.lacquer.inlay import (
    BLUE,
    CINNABAR,
    COIN,
    GILT,
    GREEN,
    LAMELLA,
    PEARL,
    PINK,
    SCROLL,
    VIOLET,
    WHITE,
    Panel,
)
from art.designs.lacquer.limbs import bare_shin, boot, bracer, fist, skin
from art.designs.lacquer.robes import cloth, hem, streamer
from art.motifs import CLUB, HEART, SPADE, petal
from art.pen import blend, line, oval, polygon, put, rounded, shape, spiral, stations, taper, tile


def _bow(c: Panel) -> None:
    """Drawn full, with the grip at the origin and the arrow along +x."""
    c.stroke(["-104,-222! -272,0! -104,222!"], 2.6, PEARL)
    with c.group(copies=["scale(1 -1)"]):
        c.gold(taper("0,0 2,-50 -18,-120 -76,-182 -104,-222 -98,-256", 17, 24, 19, 13, 8))
        c.red(put(rounded(-13, -6, 13, 6, 2), 0, -58, -8) | put(rounded(-11, -5, 11, 5, 2), -76, -182, -42))


def _archer(c: Panel) -> None:
    moon(c, 380, 280, 190, CINNABAR)
    for x, y, size, way in ((636, 640, 0.85, -1), (650, 96, 0.7, -1), (76, 700, 0.6, 1)):
        cloud(c, x, y, size, way, WHITE)
    rock(c, "50,980! 62,912! 200,904 330,926 440,904 580,906! 610,980!")
    for turn in (-14, 0, 14):
        c.gold(put(line("0,0 -100,0", 4), 200, 604, 38 + turn), 1)
        c.shell(put(petal(-128, -72, 19), 200, 604, 38 + turn), PINK, seam=1.4)
    cloth(c, taper("172,580 290,680", 56, 44), CINNABAR, SCROLL)
    c.gold(line("191,560 156,602", 12))
    cloth(
        c,
        shape(
            "270,590! 228,660 176,728 160,786! 218,822! 272,782 332,708! 386,734 434,744! "
            "440,790! 516,790! 532,724 510,664 440,618 384,586!"
        ),
        WHITE,
        COIN,
        [
            "332,708 336,670 326,630",
            "434,744 462,722 474,694",
            "184,780 204,740 240,708",
            "214,796 256,764 284,716",
            "488,786 504,750 500,710",
        ],
    )
    boot(c, 478 + 786j, 474 + 870j, 0, 1, CINNABAR)
    boot(c, 190 + 800j, 142 + 872j, 0, -1, CINNABAR)
    for tasset, edge in (
        ("270,572! 238,622 206,672! 298,708! 324,584!", "212,672 294,704"),
        ("332,582! 384,698! 462,630! 420,598 384,568!", "388,692 458,632"),
    ):
        cloth(c, shape(tasset), BLUE, LAMELLA)
        hem(c, edge, 22, GILT)
    with c.group("translate(604 316) rotate(-13)"):
        _bow(c)
    cloth(
        c,
        shape("378,366! 430,350 480,338 514,322! 524,370! 492,394 442,420 394,446!"),
        GREEN,
        COIN,
        ["470,344 480,366 474,396"],
    )
    bracer(c, "512,347 576,327")
    cloth(
        c, shape("290,362! 244,390 240,450 266,520 268,580! 386,576! 388,510 410,440 398,376 346,356!"), BLUE, LAMELLA
    )
    c.red(line("270,572 328,582 386,568", 26) | taper("328,584 340,650 326,716", 22, 32, 4))
    c.gold(oval(328, 582, 21))
    c.gold(oval(334, 484, 44))
    skin(c, oval(334, 484, 34))
    c.paint(put(SPADE, 334, 483, 0, 0.46))
    skin(c, polygon("286,310 346,320 346,380 282,380"))
    c.gold(shape("276,352! 316,368 352,350! 366,380! 322,406 266,384!"))
    with c.group("translate(318 266) rotate(-8) scale(-1.1 1.1)"):
        wisp(c, "8,-128 50,-156 96,-128 122,-70", 36, WHITE)
        in_profile(c)
        cloth(c, shape("36,-40! 42,20 40,66! 96,56! 76,10 64,-40!"), BLUE, LAMELLA)
        c.gold(put(petal(0, 56, 16), 8, -108, -90) | oval(8, -112, 14, 9))
        bowl = c.shell(shape("-50,-40! -38,-88 8,-110 54,-88 66,-36!"), GREEN, 1200)
        c.score(bowl, blend("-46,-40 -34,-88 8,-110", "62,-40 50,-88 8,-110", 5), 2)
        c.gold(shape("-68,-44! -40,-58! 10,-56 70,-46! 72,-26! 10,-36 -44,-38!"))
        c.beads("-36,-48 10,-46 64,-36", 3.4, CINNABAR)
    cloth(
        c,
        shape("270,462! 200,452 136,428 114,398 136,374 222,366! 228,400! 272,400!"),
        GREEN,
        COIN,
        ["226,414 190,412 160,402", "250,446 210,438 176,426"],
    )
    bracer(c, "214,390 296,383")
    with c.group("translate(604 316) rotate(-13)"):
        c.gold(line("-272,0 70,0", 6), 1.6)
        skin(c, polygon("62,-14 108,0 62,14 70,0"))
    fist(c, 294, 384, -10)
    fist(c, 574, 330, -15)


def _sword_dancer(c: Panel) -> None:
    moon(c, 390, 300, 196)
    peony_bush(c, "120,990 76,880 100,780 84,690", 44, PINK, WHITE)
    for x, y, size in ((660, 110, 0.6), (652, 470, 0.8)):
        cloud(c, x, y, size, -1, PINK)
    rock(c, "240,980! 280,930! 330,912! 480,910! 530,936! 560,980!")
    streamer(c, GILT, "440,580 520,570 590,620 690,590")
    streamer(c, GILT, "440,590 510,640 540,720 570,800")
    cloth(
        c,
        shape("360,610! 366,700 380,770 392,806! 460,806! 478,750 472,670 452,590!"),
        VIOLET,
        COIN,
        ["412,800 404,750 410,700", "444,800 456,750 446,700"],
    )
    boot(c, 426 + 802j, 424 + 874j, 0, -1, CINNABAR)
    cloth(
        c,
        shape("380,580! 300,556 228,552 192,584 200,640 222,694! 286,672! 284,652! 340,680 404,680!"),
        VIOLET,
        COIN,
        ["284,652 266,626 244,610", "290,580 330,610 372,620", "232,680 218,640 220,600"],
    )
    boot(c, 254 + 684j, 284 + 756j, -62, -1, CINNABAR)
    cloth(
        c,
        shape("340,570! 346,630 372,690! 440,686 506,650! 476,606 448,564!"),
        GREEN,
        COIN,
        ["400,590 412,630 426,680"],
    )
    hem(c, "376,686 440,682 502,650", 20, CINNABAR)
    cloth(
        c,
        shape("330,392! 280,420 236,444! 196,428! 176,478! 214,506 256,510 334,474!"),
        GREEN,
        COIN,
        ["236,444 244,466 238,494"],
    )
    bracer(c, "194,456 134,428", CINNABAR)
    with c.group("translate(138 430) rotate(26) scale(-1 1)"):
        skin(c, shape("-4,-15! 14,-20 36,-22 82,-24 87,-16 82,-6 50,-3! 52,14 36,24 12,19 -4,15!"))
        c.stroke(["48,-13 84,-15", "16,2 34,-2 44,6 32,13", "38,14 46,18"], 1.7)
    cloth(
        c,
        shape("430,386! 480,352 516,318! 506,272! 560,252! 590,310 580,354 530,408 462,462!"),
        GREEN,
        COIN,
        ["516,318 540,324 560,342", "470,410 510,384 534,352"],
    )
    bracer(c, "535,270 514,196", CINNABAR)
    cloth(c, shape("362,372! 314,400 310,460 336,524 338,580! 450,574! 452,516 474,450 462,386 416,366!"), GREEN, COIN)
    skin(c, polygon("362,330 416,330 420,380 386,430 356,384"))
    hem(c, "352,382 370,420 398,448", 22, CINNABAR)
    hem(c, "424,376 394,438 344,500", 22, CINNABAR)
    c.gold(line("342,566 394,574 446,560", 30))
    c.red(put(HEART, 388, 574, 0, 0.42))
    with c.group("translate(505 164) rotate(8)"):
        wisp(c, "56,0 92,10 112,50 104,104", 24, CINNABAR)
        c.shell(polygon("-40,-13 -290,-11 -324,0 -290,11 -40,13"), WHITE)
        c.stroke(["-40,0 -316,0"], 1.6)
        c.red(line("-36,0 46,0", 13))
        c.gold(line("-46,-26 -36,0 -46,26", 13) | oval(50, 0, 12))
    fist(c, 514, 196, -98, -1)
    with c.group("translate(384 288) rotate(-6) scale(1.02)"):
        for tail in ("56,-42 76,-58 92,-56 106,-72", "56,-40 76,-34 88,-16 104,-14"):
            c.red(taper(tail, 8, 16, 12, 0))
        knot(c, 44, -92, 25, 22, 30)
        half_turned(c, "HJ")
        hair(c, "-50,-34 0,-46 40,-32 46,20", "-54,-50 -14,-90 54,-68 56,-4", strands=5)
        c.red(line("-50,-46 0,-54 56,-42", 13))
        c.shell(oval(-12, -54, 10), GREEN, seam=1.4)


def _carp(c: Panel) -> None:
    """Hooked at the origin, and thrashing."""
    for fin in (
        "-8,200! -56,214 -88,262! -44,254! -24,300! 2,256 10,210!",
        "-30,70! -70,96 -66,130! -30,110!",
        "44,70! 76,110 66,170! 36,160!",
    ):
        c.score(c.gold(shape(fin)), (f"0,{y} -50,{y + 40} -90,{y + 84}" for y in (56, 190, 206, 226)), 2)
    body = c.red(shape("0,0! 36,34 54,100 42,170 6,224! -14,208! -10,168 -32,110 -30,44"))
    c.paint(tile(line(spiral(0, 0, 10, 10, 10, 170), 2), body & box(-99, 68, 99, 220), 20, 12), GILT)
    c.stroke(["-30,60 6,70 44,54"], 3, GILT)
    c.paint(oval(10, 36, 9), PEARL)
    c.paint(oval(10, 35, 4.6))


def _fisherman(c: Panel) -> None:
    moon(c, 340, 270, 176, BLUE)
    cloud(c, 646, 86, 0.7, -1, WHITE)
    cloud(c, 72, 440, 0.5, 1, WHITE)
    for spec in ("70,900 58,700 72,540", "96,900 84,780 50,690"):
        c.gold(taper(spec, 8, 6, 2))
        for i, (x, y, heading) in enumerate(stations(spec, 60)):
            c.shell(put(petal(0, 64, 15), x, y, heading + (30 if i % 2 else -24)), GREEN, seam=1.6)
    c.stroke(["140,588 170,562 216,556"], 3, GILT)
    creel = c.gold(shape("126,590! 180,580! 180,606! 208,650 192,700 140,708 112,664 130,616!"))
    c.paint(tile(LAMELLA, creel, 20, 12))
    bare_shin(c, 226 + 760j, 180 + 868j, 10, -1)
    bare_shin(c, 424 + 680j, 470 + 826j, -17, 1)
    hull = c.gold(shape("40,866! 150,900 330,898 480,860 596,806! 560,890 470,970! 110,970!"))
    c.score(hull, blend("40,866 300,902 596,806", "80,950 300,990 540,900", 3), 3)
    cloth(
        c,
        shape(
            "216,570! 200,650 186,720 178,764! 262,790! 290,730 306,682! 348,690 380,690! "
            "386,716! 470,690! 458,636 420,604 330,562!"
        ),
        CINNABAR,
        SCROLL,
        ["306,682 300,650 280,620", "380,690 400,668 404,640", "214,760 226,716 246,680"],
    )
    for cuff in ("186,766 254,788", "394,716 464,694"):
        c.score(c.shell(line(cuff, 26), WHITE), [cuff], 2.4)
    skin(c, taper("372,452 406,436 440,396", 46, 44, 32))
    cloth(c, shape("300,378! 350,398 396,424! 376,482! 340,476 296,456!"), GREEN, COIN)
    c.shell(line("394,428 376,478", 20), WHITE)
    cloth(
        c,
        shape("228,366! 182,398 184,470 212,540 196,626! 280,630 360,596! 332,546 334,460 326,390 284,358!"),
        GREEN,
        COIN,
    )
    skin(c, shape("232,330! 288,330! 292,380 296,430 290,490! 254,430 230,380!"))
    hem(c, "224,376 250,436 288,500", 18, WHITE)
    hem(c, "296,368 302,430 292,500", 18, WHITE)
    c.red(line("214,560 274,562 334,544", 22))
    c.gold(taper("322,580 384,488 450,370 530,210 600,150 650,176", 15, 12, 8, 4))
    c.stroke(["650,176 628,350"], 2.2, PEARL)
    with c.group("translate(628 346) rotate(6) scale(1.1)"):
        _carp(c)
    cloth(c, shape("216,400! 176,410 164,470 178,522! 244,504! 240,460"), GREEN, COIN)
    skin(c, shape("186,516! 196,556 224,572 286,550 334,526! 326,496! 280,510 244,526! 238,504!"))
    c.shell(line("182,518 240,500", 20), WHITE)
    for reach, angles in ((128, (104, 122, 140, 158)), (92, (112, 132, 152, 170))):
        for angle in angles:
            c.gold(put(petal(26, reach, 28), 244, 362, angle), 1.6)
    for angle in (48, 30, 12):
        c.gold(put(petal(22, 100, 26), 280, 362, angle), 1.6)
    fist(c, 330, 511, -4)
    fist(c, 424, 414, -52)
    with c.group("translate(258 276) rotate(-9) scale(-1.06 1.06)"):
        half_turned(c, "CJ")
        hair(c, "-48,-28 0,-36 40,-28 46,16", "-50,-50 0,-60 56,-50 56,-4", strands=4)
        hat = c.gold(shape("-118,-34! -50,-80 2,-126! 50,-80 104,-34! 2,-42"))
        c.score(hat, (f"2,-126 {x},-30" for x in range(-130, 140, 16)), 1.6)
        c.score(hat, (f"-130,{y + 4} 2,{y} 130,{y + 4}" for y in (-50, -70, -92)), 1.8)
        c.black(put(CLUB, 2, -134, 0, 0.26))


def jack(suit: str) -> Canvas:
    c = Panel()
    {"S": _archer, "H": _sword_dancer, "C": _fisherman}[suit](c)
    return c
