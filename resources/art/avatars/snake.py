"""A scholarly snake in round spectacles."""

from art.avatars.portrait import DARK, GOLD, RED, WHITE, Portrait, avatar, pair, repeat
from art.motifs import DIAMOND, rosette
from art.pen import along, line, oval, polygon, put, rounded, shape, taper
from gongzhu.skins.parts.scenery import Avatar

SKIN, BELLY, MARK = "#7cc242", "#fdeeb0", "#3d8a3c"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#f78fb0", "#b0326e", repeat(rosette(15), 64))
    c.mass(taper("290,350 334,300 326,256 342,226", 44, 32, 18, 3), SKIN, 7)
    c.mass(oval(204, 318, 104, 36), MARK, 6)
    throat = "186,220 206,270 196,332"
    belly = line(throat, 46)
    c.coat(
        line("196,220 222,270 208,316", 80),
        SKIN,
        (belly, BELLY),
        (along(rounded(-1.5, -24, 1.5, 24), throat, 17) & belly, "#d1ac5c"),
    )
    for coil in ("112,326 200,348 292,324", "84,374 200,398 320,372"):
        c.coat(line(coil, 54), SKIN, (along(put(DIAMOND, scale=0.32), coil, 42), MARK), depth=9)
    with c.tilted(-8):
        head = pair("200,92! 262,104 302,156 304,206 262,246 200,258!")
        spots = put(DIAMOND, 200, 126, scale=0.3) | pair(put(DIAMOND, 232, 118, 20, 0.17))
        c.coat(head, SKIN, (shape("90,196! 200,224 310,196! 310,270! 90,270!"), BELLY), (spots, MARK))
        for x in (120, 280):
            c.blush(x, 204, 22)
        c.eyes(48, 166, 21, "#d98a14", lid=0.2)
        c.mass(
            taper("204,224 208,246 222,264", 9, 8, 7)
            | taper("220,262 222,274 220,288", 7, 6, 1)
            | taper("220,262 232,268 244,268", 7, 6, 1),
            RED,
            2,
            2.5,
        )
        c.paint(taper("132,208 200,224 268,208", 2, 6, 2) | pair(oval(212, 202, 3, 4.5, 25)), DARK)
        lenses = pair(oval(248, 166, 34))
        c.paint(lenses, WHITE, opacity=0.14)
        c.mass(
            lenses - lenses.buffer(-6) | line("184,162 200,155 216,162", 5) | pair(line("282,160 301,154", 5)),
            GOLD,
            2,
            2,
        )
        c.mass("158,104! 164,66! 236,66! 242,104! 200,98", "#34305c", 6)
        c.mass(polygon("122,62 200,40 278,62 200,82"), "#45407a", 4)
        c.mass(line("200,60 262,68! 266,92", 4) | taper("266,88 268,116", 8, 15), RED, 2, 2)
    return c


def build() -> Avatar:
    return avatar("snake", "Snake", "A scholarly snake in round spectacles.", draw)
