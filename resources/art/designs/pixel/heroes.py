"""The courts as a party of adventurers. The face is rows 28 to 48, and the feet stand on row 91."""

from art.canvas import Canvas
from art.designs.pixel import levels
from art.designs.pixel.faces import FACES, JAWS, MOUTHS
from art.designs.pixel.screen import (
    BLACK,
    BLUE,
    CHECKER,
    COPPER,
    GOLD,
    GREEN,
    ICE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SNOW,
    STEEL,
    STONE,
    TAN,
    WHITE,
    WOOD,
    Mask,
    Ramp,
    Screen,
    X,
    Y,
    blob,
    both,
    box,
    cells,
    disc,
    grown,
    poly,
    repeat,
    twin,
)
from art.pen import line

EMBLEMS = {
    "S": "...e... ..eee.. .eeeee. eeeeeee eeeeeee .e.e.e. ..eee..",
    "H": ".ee.ee. eweeeee eeeeeee eeeeeee .eeeee. ..eee.. ...e...",
    "D": "...e... ..eee.. .eweee. eeeeeee .eeeee. ..eee.. ...e...",
    "C": "..eee.. ..eee.. ..eee.. eeeeeee eeeeeee ee.e.ee ..eee..",
}
ERMINE = repeat("x x", 6, 3)
STRANDS = (abs(X) + Y // 5) % 3 == 0


def rod(spec: str, width: float) -> Mask:
    return cells(line(spec, width))


def emblem(s: Screen, suit: str, x: int, y: int, colour: str) -> None:
    s.stamp(x - 3, y - 3, EMBLEMS[suit], e=colour)


def face(s: Screen, card: str, skin: Ramp, hair: Ramp, iris: Ramp) -> None:
    s.solid(both(disc(11, 39, 1, 2)), skin)
    s.solid(twin(f"0,27! 10,27! {JAWS.get(card, '10,40 7,46 0,49!')}"), skin, (Y < 31, skin.dark))
    s.stamp(
        -10,
        33,
        FACES[card],
        mirrored=True,
        h=STEEL.dark if hair == SNOW else hair.dark,
        i=iris.dark,
        I=iris.mid,
        s=skin.dark,
        l=skin.light,
        p=RED.light,
        r=RED.mid,
    )


def mane(s: Screen, mask: Mask, hair: Ramp) -> None:
    s.solid(mask, hair, (STRANDS, hair.dark))


def beard(s: Screen, card: str, spec: str, hair: Ramp, moustache: str) -> None:
    mane(s, twin(spec), hair)
    s.solid(twin(moustache), hair, edge=hair.dark if hair != SNOW else STEEL.dark)
    s.stamp(-4, 46, MOUTHS[card], mirrored=True, r=RED.light)


def band(s: Screen, jewel: Ramp, y: int = 27) -> None:
    s.solid(box(-12, y, 12, y + 3), GOLD)
    for x in (-9, -1, 7):
        s.stamp(x, y + 1, "wjj jjd", j=jewel.mid, d=jewel.dark)


def boots(s: Screen, hose: Ramp, leather: Ramp) -> None:
    for side in (-1, 1):
        s.solid(poly(f"{side * 2},72 {side * 9},72 {side * 10},86 {side * 4},86"), hose)
        s.solid(
            poly(f"{side * 3},83 {side * 10},83 {side * 10},87 {side * 13},89 {side * 13},91 {side * 3},91"),
            leather,
            (Y == 85, leather.dark),
        )


def arm(s: Screen, spec: str, sleeve: Ramp, cuff: Ramp) -> None:
    x, y = map(int, spec.split()[-1].split(","))
    limb = s.solid(rod(spec, 6), sleeve)
    s.solid(limb & disc(x, y, 4), cuff)


def fist(s: Screen, x: int, y: int, skin: Ramp = SKIN) -> None:
    s.stamp(
        x - 3, y - 3, ".ooooo. olmmmmo odddmmo ommmmmo odddmdo ommmddo .ooooo.", l=skin.light, m=skin.mid, d=skin.dark
    )


def robed(s: Screen, suit: str, cape: Ramp, tunic: Ramp, weave: Mask, girth: int = 11) -> None:
    s.solid(twin("0,48! 14,50 19,70 20,88! 0,88!"), cape, (repeat(".x. xxx .x.", 6, 5), cape.light), depth=2)
    s.solid(box(-20, 86, 20, 89), SNOW, (ERMINE, BLACK))
    boots(s, STONE, WOOD)
    s.solid(twin(f"0,49! 9,50! {girth},66 {girth},81! 0,83!"), tunic, (weave, tunic.dark), (Y > 79, GOLD.mid), depth=2)
    s.solid(box(-girth, 71, girth, 74), WOOD)
    s.solid(disc(0, 73, 5), GOLD)
    emblem(s, suit, 0, 73, RED.mid if suit in "HD" else BLACK)
    arm(s, "-13,55 -17,63 -22,64", cape, SNOW)
    arm(s, "13,55 18,63 13,68", cape, SNOW)
    s.solid(twin("0,46! 12,47 18,54 13,58 0,56!"), SNOW, (ERMINE, BLACK))


def sword(s: Screen, x: int, top: int, grip: int) -> None:
    s.solid(
        poly(f"{x},{top} {x + 2},{top + 3} {x + 2},{grip} {x - 2},{grip} {x - 2},{top + 3}"), SNOW, (x == X, STEEL.dark)
    )
    s.solid(box(x - 1, grip, x + 1, grip + 5) | disc(x, grip + 6, 1.5), GOLD)
    s.solid(
        box(x - 6, grip - 5, x + 6, grip - 4)
        | box(x - 6, grip - 7, x - 5, grip - 4)
        | box(x + 5, grip - 7, x + 6, grip - 4),
        GOLD,
    )


def king_of_spades(s: Screen) -> None:
    robed(s, "S", BLUE, STEEL, CHECKER)
    mane(s, twin("0,26! 13,28 15,42 17,50! 0,50!"), SNOW)
    face(s, "SK", SKIN, SNOW, BLUE)
    beard(s, "SK", "0,43! 7,43 10,39! 10,50 5,60 0,67!", SNOW, "0,42! 5,42 9,46 9,50! 5,46 0,44!")
    s.solid(both(poly("0,10 3,21 7,13 9,21 14,15 12,27 0,27")), GOLD)
    emblem(s, "S", 0, 22, BLACK)
    band(s, BLUE)
    sword(s, -25, 32, 64)
    fist(s, -25, 64, STEEL)
    fist(s, 11, 69, STEEL)


def king_of_hearts(s: Screen) -> None:
    robed(s, "H", RED, GOLD, X % 4 == 2, 14)
    for y, x in ((46, 13), (40, 14), (34, 13)):
        s.solid(both(disc(x, y, 3)), SNOW)
    face(s, "HK", SKIN, SNOW, GREEN)
    beard(s, "HK", "0,43! 7,43 10,40! 12,50 7,57 0,59!", SNOW, "0,42! 5,42 9,43 13,40! 10,46 5,46 0,44!")
    dome = twin("0,17! 7,14 14,18 11,27! 0,27!")
    s.solid(dome, RED, (grown(grown(~dome)) | (abs(X) < 2), GOLD.mid), (grown(~dome) & CHECKER, WHITE))
    s.solid(disc(0, 11, 5), GOLD)
    emblem(s, "H", 0, 11, RED.mid)
    band(s, GREEN)
    s.solid(disc(-25, 51, 5, 7) & (Y > 49) | box(-26, 56, -24, 70) | box(-29, 70, -21, 71), GOLD, (Y == 50, RED.dark))
    emblem(s, "H", -25, 44, RED.light)
    fist(s, -25, 64)
    fist(s, 11, 69)


def king_of_diamonds(s: Screen) -> None:
    robed(s, "D", COPPER, BLUE, ((X + Y) % 6 == 0) | ((X - Y) % 6 == 0))
    mane(s, twin("0,26! 13,28 14,46! 0,46!"), STONE)
    face(s, "DK", TAN, STONE, WOOD)
    beard(s, "DK", "0,43! 7,43 10,39! 9,52 7,62! 0,62!", STONE, "0,42! 6,42 12,41! 8,45 0,44!")
    s.solid(disc(0, 22, 14, 8), SNOW, ((Y - abs(X) // 2) % 4 == 0, STEEL.mid))
    s.solid(both(poly("0,7 6,18 3,24 7,23 11,15 15,22 12,28 0,28")), GOLD)
    emblem(s, "D", 0, 18, RED.mid)
    band(s, ICE)
    s.solid(box(-26, 48, -24, 91), GOLD, (Y % 5 == 0, GOLD.dark))
    s.solid(poly("-25,34 -19,42 -25,51 -31,42"), RED, (poly("-25,36 -25,42 -29,42"), PINK.light), depth=2)
    fist(s, -25, 64, TAN)
    fist(s, 11, 69, TAN)


def king_of_clubs(s: Screen) -> None:
    robed(s, "C", GREEN, RED, (X % 4 == 0) | (Y % 4 == 0), 13)
    mane(s, twin("0,26! 13,28 17,40! 15,40! 18,48! 0,50!"), COPPER)
    face(s, "CK", SKIN, COPPER, GREEN)
    beard(s, "CK", "0,43! 7,43 10,39! 12,52 7,68! 3,62 0,56!", COPPER, "0,42! 6,42 13,47! 6,46 0,44!")
    s.solid(both(box(4, 60, 10, 61)), GOLD)
    s.solid(both(blob("12,28! 19,23 19,12! 16,19 11,22!")), SNOW)
    s.solid(disc(0, 26, 11, 9) & (Y < 28), STEEL)
    s.solid(both(box(0, 14, 1, 27) | disc(0, 12, 2) | disc(3, 16, 2) | poly("3,27 9,18 12,20 12,27")), GOLD)
    band(s, GREEN)
    s.solid(box(-26, 48, -24, 80), WOOD, (Y % 3 == 0, WOOD.dark))
    s.solid(box(-33, 41, -17, 51), STEEL, (abs(X + 25) == 6, GOLD.mid))
    emblem(s, "C", -25, 46, STONE.dark)
    fist(s, -25, 64)
    fist(s, 11, 69)


def gowned(s: Screen, suit: str, silk: Ramp, lining: Ramp, weave: Mask, skin: Ramp, hem: int) -> None:
    s.solid(twin(f"0,63! 6,64! {hem - 6},74 {hem},89! 0,91!"), silk, (weave, silk.light), depth=3)
    s.solid(twin("0,65! 2,65! 7,78 9,91! 0,91!"), lining, ((Y + abs(X) // 2) % 5 == 0, lining.dark), edge=GOLD.mid)
    for x in range(2 - hem, hem, 4):
        s.solid(disc(x, 90, 2, 1), SNOW, edge="")
    s.solid(twin("0,48! 3,48! 4,51! 9,53 6,64! 0,68!"), silk, (disc(0, 50, 8, 6), skin.mid), (Y >= 64, GOLD.mid))
    s.stamp(-4, 51, "w.......w .w.....w. ..wwgww.. ...ggg... ....g....", g=RED.mid if suit != "D" else ICE.mid)
    s.solid(rod("-11,56 -15,63 -21,62", 3) | rod("11,56 14,63 9,68", 3), skin)
    for x in (-10, 10):
        s.solid(disc(x, 55, 3), lining)
    s.solid(disc(8, 68, 2), skin)


def fringe(s: Screen, hair: Ramp, spec: str) -> None:
    s.solid(
        twin(spec), hair, ((Y - abs(X) // 2 == 26) & (X % 3 != 0), hair.light), ((abs(X) - Y // 2) % 4 == 0, hair.dark)
    )


def queen_of_hearts(s: Screen) -> None:
    mane(s, twin("0,22! 12,26 16,40 16,50 21,62 15,70! 0,64!"), GOLD)
    gowned(s, "H", RED, SNOW, repeat("x.x xxx .x.", 8, 5), SKIN, 20)
    face(s, "HQ", SKIN, GOLD, BLUE)
    fringe(s, GOLD, "0,22! 10,24 14,33 12,48! 10,36 5,32 0,28!")
    s.solid(both(poly("0,15 3,20 6,15 8,20 11,17 9,25 0,24")), SNOW, (repeat("x", 4, 22), RED.mid))
    s.solid(disc(0, 12, 4), GOLD)
    emblem(s, "H", 0, 13, RED.mid)
    s.solid(box(-24, 48, -23, 72), GOLD)
    s.solid(disc(-27, 42, 3) | disc(-20, 42, 3) | poly("-30,44 -17,44 -23.5,51"), RED, (disc(-27, 41, 0.7), WHITE))
    fist(s, -23, 62)


def queen_of_diamonds(s: Screen) -> None:
    mane(s, twin("0,22! 12,25 16,38 17,52! 0,52!"), Ramp(BLACK, STONE.dark, STONE.light))
    gowned(s, "D", ICE, SNOW, ((X + Y) % 6 == 0) | ((X - Y) % 6 == 0), TAN, 18)
    face(s, "DQ", TAN, STONE, GREEN)
    s.solid(
        twin("0,22! 11,24 15,34 15,50! 11,50! 11,32! 0,32!"),
        STONE,
        (both(box(11, 44, 16, 50)) & (Y % 2 == 0), GOLD.mid),
    )
    s.solid(both(poly("0,8 4,17 2,22 5,22 8,13 10,22 15,18 12,28 0,26")), GOLD)
    emblem(s, "D", 0, 17, RED.mid)
    s.stamp(-10, 27, "g.g.g.g.g.g ..........g", mirrored=True, g=ICE.mid)
    s.solid(disc(-25, 52, 7), PURPLE, (disc(-28, 49, 1), WHITE), depth=2)
    emblem(s, "D", -25, 52, ICE.light)
    s.solid(box(-29, 59, -21, 60), GOLD)
    fist(s, -24, 63, TAN)


def queen_of_clubs(s: Screen) -> None:
    s.solid(
        both(blob("6,56! 16,40 29,34! 26,50 17,58! 24,66 22,74! 12,68")),
        ICE,
        ((X - Y) % 5 == 0, ICE.light),
        edge=ICE.dark,
    )
    mane(s, twin("0,22! 12,26 15,40 14,52! 0,52!"), RED)
    gowned(s, "C", PURPLE, GREEN, repeat(".x. x.x .x.", 6, 4), SKIN, 20)
    s.solid(both(poly("10,37 19,32 12,42")), SKIN)
    face(s, "CQ", SKIN, RED, GREEN)
    fringe(s, RED, "0,22! 10,24 13,32 11,38! 7,32! 5,33! 0,29!")
    for y in range(66, 42, -4):
        s.solid(disc(10 + y // 4 % 2, y, 2), RED)
    s.solid(both(poly("0,18 4,22 8,16 9,22 13,20 11,26 0,24")), GOLD)
    s.solid(disc(0, 11, 2) | both(disc(3, 15, 2)) | box(0, 12, 0, 20), GOLD, (disc(0, 14, 1), GREEN.mid))
    s.solid(box(-24, 54, -23, 72), GREEN)
    for x, y in ((-27, 52), (-20, 52), (-23, 47)):
        s.solid(disc(x, y, 3), SNOW, (disc(x, y, 0.7), GOLD.mid))
    fist(s, -23, 63)


def tunic(s: Screen, cloth: Ramp, hose: Ramp, leather: Ramp, *marks: tuple[Mask, str]) -> None:
    boots(s, hose, leather)
    s.solid(twin("0,49! 10,51! 9,66! 12,76! 0,77!"), cloth, *marks, depth=2)
    s.solid(box(-9, 66, 9, 68), WOOD, (abs(X) < 3, GOLD.mid), ((abs(X) < 2) & (Y == 67), BLACK))


def jack_of_spades(s: Screen) -> None:
    s.solid(blob("-8,50! -16,70 -22,84! -8,82 6,86 18,80! 10,50!"), RED, depth=2)
    tunic(s, BLUE, STEEL, STEEL, (Y > 74, GOLD.mid))
    arm(s, "-12,55 -17,63 -22,63", STEEL, STEEL)
    s.solid(both(disc(12, 53, 4, 3)), STEEL)
    mane(s, blob("-2,20! 0,11 10,9 19,16 21,30! 14,22 6,19"), RED)
    s.solid(disc(0, 36, 14, 16) & (Y < 50), STEEL, depth=2)
    face(s, "SJ", SKIN, WOOD, BLUE)
    s.solid(both(poly("0,29 10,29 10,35 7,31 5,33 2,31 0,32")), WOOD, edge="")
    s.solid(twin("0,22! 14,26! 14,31! 0,28!"), STEEL, ((X % 3 == 0) & (abs(Y - 25 - abs(X) / 4) < 1.3), BLACK))
    sword(s, -25, 34, 63)
    fist(s, -25, 63, STEEL)
    shield = blob("6,57! 14,55! 22,57! 21,70 14,78! 7,70")
    s.solid(shield, SNOW, (grown(grown(~shield)), GOLD.mid))
    emblem(s, "S", 14, 65, BLACK)


def jack_of_hearts(s: Screen) -> None:
    tunic(s, RED, SNOW, RED, (X % 4 == 0, GOLD.mid))
    mane(s, twin("0,24! 12,27 15,40 13,47! 0,47!"), WOOD)
    arm(s, "12,54 17,61 20,57", PURPLE, SNOW)
    s.solid(twin("0,48! 9,48! 11,53! 4,54! 0,51!"), SNOW)
    face(s, "HJ", SKIN, WOOD, WOOD)
    s.solid(poly("-11,27 11,27 11,37 8,32 2,31 0,33 -4,31 -8,33 -11,37"), WOOD)
    s.solid(blob("-12,29! -17,23 -6,17 10,19 16,26 12,30!"), PURPLE, (Y > 27, GOLD.mid))
    mane(s, blob("6,26! 7,15 14,9 22,9! 17,14 13,22"), SNOW)
    emblem(s, "H", 6, 26, RED.mid)
    s.solid(rod("0,66 24,52", 3) | rod("23,52 27,53", 4), WOOD)
    s.solid(blob("6,62! -4,61 -13,66 -12,75 -3,76 3,69"), COPPER, (disc(-3, 67, 2), BLACK), depth=2)
    s.fill(rod("-9,71 22,53", 0.8), GOLD.light)
    arm(s, "-12,54 -18,62 -14,67", PURPLE, SNOW)
    fist(s, -11, 69)
    fist(s, 18, 57)
    for x, y in ((-29, 48), (-22, 38)):
        s.stamp(x, y, "..ooooo ..ooooo ..o...o ..o...o ooo.ooo ooo.ooo")


def jack_of_clubs(s: Screen) -> None:
    s.solid(rod("12,66 19,46", 5), WOOD)
    s.solid(rod("18,44 20,38", 2) | rod("21,45 24,40", 2), SNOW)
    tunic(s, GREEN, WOOD, TAN, (rod("9,52 -9,66", 2.4), WOOD.dark), ((Y > 73) & (X % 4 == 0), BLACK))
    arm(s, "-12,54 -18,60 -24,61", SNOW, WOOD)
    arm(s, "12,54 17,62 13,67", SNOW, WOOD)
    s.solid(both(poly("0,48 10,48 15,55 10,54 8,58 4,55 0,60")), RED)
    mane(s, both(poly("0,26 12,26 16,35 14,36 16,42 12,43 12,46 0,46")), STONE)
    face(s, "CJ", TAN, STONE, WOOD)
    s.solid(poly("-11,27 11,27 11,36 8,31 5,33 3,31 0,34 -2,31 -6,33 -8,31 -11,36"), STONE)
    s.solid(blob("-12,27! -4,18 9,13! 13,27!"), GREEN, depth=2)
    s.solid(blob("8,24! 12,15 20,9! 17,18"), RED)
    s.solid(poly("-19,30 -6,25 14,22 14,29"), GREEN, (Y > 28, GREEN.dark))
    s.fill(box(-21, 40, -21, 83), WHITE)
    s.solid(rod("-20,38 -23,43 -28,52 -27,61 -28,70 -23,80 -20,85", 2.2), GOLD)
    fist(s, -27, 61, TAN)
    fist(s, 11, 68, TAN)


PARTY = {
    "SK": (king_of_spades, levels.dungeon),
    "HK": (king_of_hearts, levels.hall),
    "DK": (king_of_diamonds, levels.cave),
    "CK": (king_of_clubs, levels.peaks),
    "HQ": (queen_of_hearts, levels.palace),
    "DQ": (queen_of_diamonds, levels.desert),
    "CQ": (queen_of_clubs, levels.forest),
    "SJ": (jack_of_spades, levels.keep),
    "HJ": (jack_of_hearts, levels.meadow),
    "CJ": (jack_of_clubs, levels.sunset),
}


def court(rank: str, suit: str) -> Canvas:
    s, (hero, level) = Screen(), PARTY[suit + rank]
    level(s)
    levels.fade_corners(s)
    hero(s)
    return s.canvas()
