"""The boys of New Year window flowers, at full length: with a gong, astride a carp, and running with a flag."""

from art.canvas import Canvas
from art.designs.paper_cut.heads import boy_face, lock, pompom
from art.designs.paper_cut.limbs import fist, shoe
from art.designs.paper_cut.material import (
    GOLD,
    PAPER,
    PINK,
    SKY,
    Sheet,
    band,
    cloth,
    coin,
    hollow,
    lotus,
    saw,
    scalloped,
    slits,
)
from art.designs.paper_cut.window import TINTS, clouds, moon
from art.motifs import CLUB, HEART, SPADE, petal, rosette
from art.pen import along, blend, join, line, mirror, oval, put, ring, rounded, shape, spiral, taper


def _trousers(s: Sheet, outline: str, knees: tuple[tuple[float, float], ...], *folds: str) -> None:
    cuts = join([*(put(rosette(27, 8), x, y) for x, y in knees), *(saw(fold, 14) for fold in folds)])
    s.lay(shape(outline), cuts, PAPER, 5)


def _garment(s: Sheet, outline: str, weave: str, behind: str) -> None:
    s.lay(shape(outline), cloth(shape(outline), weave, 10), behind, 5)


def _bib(s: Sheet, x: float, y: float, angle: float) -> None:
    with s.at(x, y, angle):
        s.lay(*scalloped(oval(0, 0, 70, 44), 12), PAPER, 4)


def _gong_beater(s: Sheet) -> None:
    clouds(s, (170, 600, 0.75))
    shoe(s, 296, 774, 0, flipped=True)
    shoe(s, 540, 690, -52)
    _trousers(
        s,
        "272,570! 246,640 238,704 264,766! 326,764! 336,716 356,666! 420,690 "
        "476,712 522,718! 548,664! 506,618 430,566!",
        ((286, 690), (470, 660)),
        "350,652 396,664 430,682",
    )
    band(s, "268,764 322,762", 24)
    band(s, "522,712 546,668", 24)
    _garment(s, "400,388! 460,394 494,378 510,346! 560,370! 540,430 486,464 410,474!", "plums", PAPER)
    _garment(s, "290,400! 236,420! 206,384! 160,414! 186,474 236,496 296,482!", "plums", PAPER)
    _garment(s, "300,370! 272,410 274,500 254,592! 350,612 446,578! 426,490 420,400 386,364!", "scales", GOLD)
    band(s, "262,588 350,606 438,576", 28)
    s.lay(line("566,326 584,430", 6) | line("566,326 612,440", 6))
    s.lay(
        oval(592, 500, 78),
        put(ring(petal(58, 73, 9), 24), 592, 500) | oval(592, 500, 52) - put(SPADE, 592, 498, 0, 0.8),
        GOLD,
        5,
    )
    fist(s, 550, 328, 26)
    band(s, "512,350 556,370", 24)
    s.lay(line("132,402 218,292", 13), gap=3)
    pompom(s, 220, 288, 24)
    fist(s, 162, 368, -48, flipped=True)
    band(s, "164,412 204,386", 24)
    _bib(s, 346, 384, -4)
    with s.at(350, 278, 5):
        lock(s, "0,-140 -44,-180 -100,-172 -136,-130", 12, 38, 28, 0)
        boy_face(s, "S")
        dome = shape("-94,-46! -72,-110 0,-140 72,-110 94,-46!")
        ribs = [taper(z[16:], 1, 8, 12) for z in blend("-2,-138 -70,-108 -90,-52", "2,-138 70,-108 90,-52", 6)]
        s.lay(dome | oval(0, -146, 15), join(ribs), SKY, 4)
        band(s, "-86,-48 0,-62 86,-48", 28)
        s.pin(coin(24), 6, -66, 0, GOLD, 3)


def _carp(s: Sheet) -> None:
    for fin, first, last in (
        (
            "540,640! 530,560 548,486! 590,540 596,566! 630,540 676,540! 650,620 584,676!",
            "550,640 540,560 552,496",
            "580,664 640,610 666,546",
        ),
        ("400,780! 440,812 506,800! 480,750!", "410,780 440,800 470,806", "450,760 480,780 496,796"),
    ):
        s.lay(shape(fin), slits(*blend(first, last, 5), width=7) & shape(fin).buffer(-5), GOLD, 4)
    _garment(
        s, "104,600! 170,560 280,566 400,616 490,636 552,612! 588,660! 520,744 390,790 240,762 140,690", "scales", GOLD
    )
    head = shape("96,596! 160,560 226,556! 250,650 216,752! 140,694 98,640! 122,626!")
    eye = oval(168, 612, 25) - oval(161, 610, 17) | oval(157, 605, 4.5)
    s.lay(head, eye | saw("204,732 232,650 214,572", 20) | slits("122,650 150,672 186,668", width=8), PAPER, 5)


def _carp_rider(s: Sheet) -> None:
    _carp(s)
    solid, skin = hollow(
        shape("296,660! 302,706 322,742! 296,756 274,766 280,783 330,782 366,774 364,740! 368,700 362,656!"), 6
    )
    s.lay(
        solid,
        skin - join(taper(toe, 4.4, 3.6, 0) for toe in ("276,764 284,768 296,768", "288,756 296,760 306,760")),
        gap=5,
    )
    s.lay(line("318,738 366,734", 11), along(oval(0, 0, 2.8), "320,738 364,734", 10), GOLD)
    _trousers(
        s,
        "350,530! 296,556 272,598 290,672! 368,666! 368,640! 440,636 478,596 456,530!",
        ((326, 604),),
        "380,622 430,618 456,584",
    )
    band(s, "294,670 364,664", 24)
    _garment(s, "430,392! 486,422! 518,412! 540,464! 482,496 430,476!", "flowers", PAPER)
    with s.at(578, 350, 10, 0.8):
        s.lay(line("0,0 0,146", 11), gap=3)
        lotus(s, 0, 0)
    _garment(s, "330,394! 262,420! 222,392! 188,434! 236,486 280,492 334,474!", "flowers", PAPER)
    with s.at(384, 474):
        jacket = shape("-44,-100! -66,-60 -76,20 -70,76! 0,94 80,70! 74,0 64,-70 40,-104!")
        s.lay(
            jacket,
            oval(0, 22, 44) - put(HEART, 0, 22, 0, 0.64) | put(ring(petal(48, 62, 8), 20), 0, 22) & jacket.buffer(-5),
            GOLD,
            5,
        )
    fist(s, 564, 424, 76)
    band(s, "520,416 536,462", 24)
    with s.at(200, 408, -50):
        fingers = join(put(line("0,-20 0,-54", 15), angle=angle) for angle in (-24, -8, 8, 24))
        solid, skin = hollow(fingers | oval(0, -16, 22, 24) | line("10,-8 36,-24", 15))
        s.lay(solid, skin - join(put(taper("0,-64 0,-36", 4.4, 3.6, 1), angle=angle) for angle in (-16, 0, 16)), gap=3)
    band(s, "192,432 220,394", 24)
    _bib(s, 382, 384, 4)
    with s.at(376, 278, 8, flipped=True):
        for spec in ("0,-100 -14,-140 -44,-160", "0,-100 14,-140 44,-160", "0,-100 0,-140 0,-178"):
            lock(s, spec, 14, 30, 0, strands=1)
        boy_face(s, "H")
        forelock = mirror(shape("0,-104! 36,-94 46,-70 26,-52 0,-38!"), 0)
        s.lay(put(forelock, 4), put(mirror(slits("8,-92 12,-72 5,-52", "22,-88 30,-72 18,-58", width=4), 0), 4))
        s.lay(mirror(taper("68,-70 84,-38 86,-6", 4, 20, 0), 0))
        s.lay(rounded(-18, -120, 18, -100, 6), along(oval(0, 0, 3.6), "-15,-110 15,-110", 10), GOLD, 3)


def _tiger_hood(s: Sheet) -> None:
    for x in (-68, 68):
        s.lay(oval(x, -140, 32), saw(spiral(x, -140, 23, 23, 40, -220), 13), PINK, 3)
    hood = mirror(shape("0,-160! 80,-124 106,-50 104,10! 84,-8! 70,-44 0,-54!"), 0)
    eye = oval(40, -102, 21, 18) - oval(37, -102, 10) | saw("68,-116 44,-130 16,-120", -12, 6, -2)
    stripes = slits("0,-150 14,-150", "0,-138 12,-138", "58,-72 76,-76 92,-84", "72,-58 86,-56 98,-60", width=7)
    muzzle = taper("2,-88 16,-70 44,-76", 7) | shape("0,-104! 13,-100 0,-86!") | line("0,-152 0,-126", 5)
    s.lay(hood, mirror(eye | stripes | muzzle, 0), GOLD, 4)
    s.lay(along(shape("-7,0! 7,0! 0,12!"), "-60,-48 0,-56 60,-48", 16))


def _flag_runner(s: Sheet) -> None:
    clouds(s, (350, 776, 0.8), (620, 570, 0.6))
    shoe(s, 226, 720, 14, flipped=True)
    shoe(s, 556, 664, -84, flipped=True)
    _trousers(
        s,
        "296,556! 232,572 194,616 198,706! 262,716! 276,664! 330,672 366,664! 410,718 "
        "462,738 548,696! 546,634! 476,650! 446,562!",
        ((246, 620), (450, 690)),
        "290,650 330,658 366,648",
    )
    band(s, "202,706 258,714", 24)
    band(s, "546,640 548,692", 24)
    flag = shape("520,170! 590,220 690,250! 636,300 600,346 536,352!")
    solid, eyelets = scalloped(flag, 10)
    s.lay(solid, eyelets | oval(584, 280, 42) - put(CLUB, 584, 279, 0, 0.64), GOLD, 5)
    s.lay(line("552,520 518,160", 13) | put(petal(0, 56, 26), 518, 164, -95), gap=3)
    _garment(s, "384,390! 450,420 470,436! 506,420! 524,474! 466,510 396,478!", "curls", PAPER)
    _garment(s, "280,410! 232,446! 196,424! 166,470! 216,516 254,514 304,484!", "curls", PAPER)
    _garment(s, "280,386! 262,430 284,510 284,590! 370,598 462,556! 424,480 402,400 364,370!", "coins", GOLD)
    band(s, "290,588 370,592 454,556", 28)
    fist(s, 546, 436, 76)
    band(s, "504,424 520,470", 24)
    fist(s, 154, 428, -56, flipped=True)
    band(s, "170,468 194,428", 24)
    _bib(s, 326, 396, -10)
    with s.at(310, 294, -10, flipped=True):
        boy_face(s, "C")
        _tiger_hood(s)


def jack(suit: str) -> Canvas:
    s = moon(TINTS[suit])
    {"S": _gong_beater, "H": _carp_rider, "C": _flag_runner}[suit](s)
    return s.pasted()
