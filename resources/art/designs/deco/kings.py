"""Four kings: of the skyline, the ballroom, the bank and the garden."""

from shapely import affinity, box

from art.canvas import Canvas
from art.designs.deco.heads import ahead, circlet, hand, limb, placed, profile, waves
from art.designs.deco.material import (
    BLACK,
    BRONZE,
    CHEVRON,
    CORAL,
    CREAM,
    GILT,
    GOLD,
    IVORY,
    JADE,
    JET,
    LOZENGE,
    NIGHT,
    PLUM,
    SHELL,
    SILVER,
    Poster,
    Tint,
    hoop,
)
from art.designs.deco.stage import fountain, sky, skyline, sun, zigzags
from art.motifs import CLUB, DIAMOND, HEART, SPADE
from art.pen import along, join, mirror, oval, polygon, put, ring, rounded, shape, spiral, taper

_MIRRORED = ["matrix(-1 0 0 1 750 0)"]


def _moustache(c: Poster, tint: Tint, spec: str) -> None:
    c.spray(mirror(taper(spec, 8, 12, 6, 0), 0), tint, 1.2)


def _spades(c: Poster) -> None:
    sun(c, NIGHT, JADE, 260, 164)
    skyline(c)
    with c.group(copies=_MIRRORED):
        c.pleats("400,420! 420,1020!", "540,420! 566,1020!", 5, NIGHT, JET)
    c.figured(polygon("310,400 440,400 452,1020 298,1020"), CREAM, CHEVRON, 32, 16, "#a8782c")
    with c.group(copies=_MIRRORED):
        limb(c, "520,450 552,610 430,632", NIGHT, 80, 44)
        for drop, tint in ((52, GOLD), (26, JET), (0, GOLD)):
            c.spray(
                polygon(
                    f"375,{366 + drop} 440,{366 + drop} {590 - drop / 2},{400 + drop} "
                    f"{572 - drop / 2},{430 + drop} 375,{430 + drop * 1.8}"
                ),
                tint,
            )
    c.pleats("351,700! 357,950! 375,1000!", "399,700! 393,950! 375,1000!", 2, SILVER)
    c.spray(
        rounded(364, 580, 386, 690) | polygon("290,680 460,680 440,698 410,698 400,716 350,716 340,698 310,698"), GOLD
    )
    c.spray(put(SPADE, 375, 566, 0, 0.66), JET, 3)
    hand(c, 326, 622, 0)
    hand(c, 426, 646, 180, way=-1)
    with placed(c):
        waves(c, polygon("-52,-50 52,-50 76,84 -76,84"), JET, turn_by=90)
        ahead(c, "SK")
        beard = mirror(shape("0,64! 18,60 26,42! 40,36 48,14! 46,110! 32,110! 32,136! 17,136! 17,160! 0,160!"), 0)
        waves(c, beard, JET, turn_by=90)
        c.beads("-44,104 44,104", 4, GILT)
        _moustache(c, JET, "0,41 16,43 28,54 30,72")
        for x, tall in ((-48, 64), (48, 64), (-32, 88), (32, 88)):
            c.spray(put(polygon(f"-12,0 0,{-tall} 12,0") | put(SPADE, 0, -tall, 0, 0.18), x, -56, x / 3), GOLD, 1.4)
        c.spray(polygon("-5,-130 0,-172 5,-130"), GOLD, 1.4)
        for y, r in ((-118, 22), (-98, 32), (-76, 43), (-54, 54)):
            c.spray(oval(0, y, r, r * 1.1) & box(-99, -300, 99, y) | box(-r, y, r, -50), GOLD, 1.6)
            c.paint(put(ring(polygon(f"{r * 0.6},-4 {r * 0.98},0 {r * 0.6},4"), 14, -90), 0, y) & box(-99, -300, 99, y))
        circlet(c, JADE)


def _hearts(c: Poster) -> None:
    sun(c, PLUM, NIGHT, 270, 168)
    cape = c.pleats("400,390 380,700 330,1020", "480,390 600,600 700,1020", 7, CORAL)
    c.paint(along(put(HEART, 0, 0, 0, 0.26), "340,930 500,900 680,840", 46) & cape, IVORY)
    c.pleats("300,660! 290,1020!", "430,660! 400,1020!", 2, JET)
    c.spray(polygon("340,376 420,376 440,690 300,690 284,440"), CREAM)
    c.figured(polygon("296,540 352,580 420,540 430,680 356,716 300,684"), GOLD, CHEVRON, 32, 14, GOLD[2])
    c.spray(shape("334,384! 274,416! 280,600 268,760! 312,680! 318,520"), JET)
    c.spray(shape("410,380! 470,410! 450,620 440,860! 390,690! 380,520"), JET)
    c.paint(along(oval(0, 0, 4), "350,460 350,570", 26))
    c.figured(
        shape("400,350! 500,330! 540,420 470,560 420,720! 400,520"), CREAM, put(LOZENGE, scale=0.6), 34, 28, BLACK
    )
    limb(c, "286,440 226,600 166,512", JET, 54, 34, CREAM)
    c.spray(mirror(shape("138,404! 188,404! 170,432 142,442! 141,520! 164,532! 138,532!"), 138), GOLD, 1.6)
    c.paint(join(hoop(x, y, r, 2) for x, y, r in ((130, 388, 6), (152, 376, 8), (136, 356, 5), (170, 350, 4))), IVORY)
    hand(c, 168, 514, -130, CREAM, -1)
    with placed(c):
        waves(c, shape("0,-50! 52,-50! 70,20 84,70! 10,76!"), SILVER, turn_by=70)
        profile(c, "HK")
        waves(c, shape("10,-44! 50,-50! 62,60! 22,56 16,0"), SILVER, turn_by=70)
        waves(c, shape("20,6! 28,60 -10,110 -72,142! -56,96 -46,60! -22,56 -4,36"), SILVER, turn_by=120)
        c.spray(taper("-50,39 -30,42 -12,52 2,40", 7, 13, 8, 0), SILVER, 1.2)
        for x, tall in ((-44, 62), (44, 62), (-23, 78), (23, 78), (0, 92)):
            c.spray(put(polygon(f"-13,0 0,{-tall} 13,0"), x, -56, x / 3), GOLD, 1.4)
            c.spray(put(put(HEART, 0, -tall, 0, 0.18), x, -56, x / 3), CORAL, 1.2)
        circlet(c, CORAL)


def _diamonds(c: Poster) -> None:
    zigzags(c, JADE)
    for size, tint in ((15.6, JET), (13.6, CORAL)):
        c.spray(put(affinity.scale(LOZENGE, 1.5, 1), 375, 270, 0, size), tint, down=True)
    c.pleats("310,700! 320,1020!", "440,700! 430,1020!", 2, JET)
    c.spray(polygon("320,370 430,370 450,720 375,750 300,720"), CREAM)
    c.spray(polygon("300,470 330,440 450,640 440,700"), CORAL)
    c.fan(375, 560, 40, (0, 360), 10, GOLD)
    c.spray(put(DIAMOND, 375, 560, 0, 0.34), NIGHT)
    with c.group(copies=_MIRRORED):
        c.figured(
            shape("420,390! 540,410! 530,700 560,1020! 440,1020! 420,700"),
            NIGHT,
            LOZENGE - put(LOZENGE, scale=0.7),
            26,
            19,
        )
    limb(c, "246,440 176,610 262,690", NIGHT, 66, 42)
    limb(c, "504,440 556,630 606,560", NIGHT, 66, 42)
    with c.group(copies=_MIRRORED):
        c.pleats("410,360! 420,520 404,720!", "510,330! 548,440! 410,724!", 4, GOLD, JET)
    hand(c, 264, 690, 40, CREAM)
    c.spray(rounded(622, 470, 636, 1020), GOLD)
    c.pleats("629,384! 594,432! 629,484!", "629,384! 664,432! 629,484!", 4, SILVER)
    hand(c, 604, 562, -56, CREAM)
    with placed(c):
        c.spray(oval(0, -10, 57, 50), SILVER, 1.6)
        ahead(c, "DK")
        waves(c, mirror(shape("0,62! 16,61 30,50 47,22! 42,70 0,132!"), 0), SILVER, 5, 90)
        _moustache(c, SILVER, "0,40 18,45 40,42 54,24")
        c.paint(hoop(24, 0, 18, 3.4), GOLD[2])
        c.stroke(["40,8 58,60 52,110"], 1.4, GILT)
        c.spray(polygon("-52,-56 -62,-112 62,-112 52,-56"), JET, 1.6)
        for x, size in ((-46, 2.1), (46, 2.1), (-25, 2.5), (25, 2.5), (0, 3.1)):
            c.spray(put(LOZENGE, x * 1.1, -58 - size * 15, x / 5, size), GOLD, 1.4)
            c.paint(put(LOZENGE, x * 1.1, -58 - size * 15, x / 5, size / 2), CORAL[1])
        circlet(c, NIGHT)


def _clubs(c: Poster) -> None:
    sky(c, NIGHT)
    fountain(c)
    c.spray(oval(375, 256, 164), CREAM, 4, down=True)
    c.figured(shape("330,370! 240,410! 250,700 200,1020! 520,1020! 484,700 480,410! 410,370!"), JADE, SHELL, 42, 20)
    c.pleats("400,400! 410,1020!", "446,400! 490,1020!", 3, GOLD, JET)
    c.pleats("250,420 180,600 190,860", "300,440 310,600 370,670", 5, JADE, JET)
    limb(c, "262,440 226,610 340,650", JADE, 66, 44)
    hand(c, 344, 650, 10, BRONZE)
    limb(c, "472,440 520,620 580,560", JADE, 66, 44)
    c.spires(368, 366, 186, (4, 176), 11, GOLD)
    c.fan(368, 366, 118, (4, 176), 11, JET, CORAL)
    c.spray(rounded(604, 470, 620, 1020), GOLD)
    c.fan(612, 484, 56, (-170, -10), 7, GOLD)
    c.spray(put(CLUB, 612, 414, 0, 0.9), JET, 4)
    hand(c, 580, 560, -44, BRONZE)
    with placed(c, -1):
        profile(c, "CK", BRONZE)
        c.spray(shape("12,-50! 54,-50! 84,30 60,70 22,50"), JET, 1.6)
        c.spray(shape("18,0! 28,60! 0,140! -56,128! -46,60! -20,56 0,34"), JET, 1.6)
        for x, y in (
            (30, -24),
            (48, -20),
            (34, -2),
            (56, 2),
            (40, 20),
            (64, 24),
            (52, 44),
            (14, 44),
            (8, 66),
            (-12, 72),
            (-34, 74),
        ):
            c.stroke([spiral(x, y, 9, 1, 0, 640)], 1.4, GILT)
        c.stroke((f"{x},86 {x - 9},{138 + x / 4}" for x in range(-42, 12, 7)), 1.4, GILT)
        c.spray(taper("-50,39 -30,42 -14,54 -12,68", 7, 12, 8, 0), JET, 1.2)
        c.spray(polygon("-52,-56 -60,-112 60,-112 52,-56"), CORAL, 1.6)
        for x, top in ((-46, -118), (46, -118), (-24, -104), (24, -104), (0, -134)):
            c.spray(
                put(rounded(-13, -26, 13, 0) | rounded(-8, -42, 8, 0) | rounded(-3.5, top + 56, 3.5, 0), x, -56, x / 7),
                GOLD,
                1.4,
            )
            if top < -110:
                c.spray(put(put(CLUB, 0, top + 48, 0, 0.26), x, -56, x / 7), JADE, 1.2)
        circlet(c, JADE)


def king(suit: str) -> Canvas:
    c = Poster()
    {"S": _spades, "H": _hearts, "D": _diamonds, "C": _clubs}[suit](c)
    return c
