"""A calico lucky cat, who winks and beckons good cards."""

from art.avatars.portrait import DARK, GOLD, JADE, RED, Portrait, avatar, pair, rays, strokes
from art.pen import (
    flip,
    join,
    line,
    oval,
    shape,
    taper,
)
from gongzhu.skins.parts.scenery import Avatar

FUR, GINGER, SOOT = "#fffaf2", "#f29a3c", "#4a3c48"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#ffa85c", "#dd4a38", rays(20))
    c.mass(pair("200,280! 270,296 312,346 326,410! 200,410!"), FUR)
    c.coat(oval(200, 340, 66, 56), JADE, (oval(200, 340, 66, 56) - oval(200, 340, 58, 48), GOLD), depth=5)
    c.mass(line("124,298 200,326 276,298", 22), RED, 5)
    c.bead(200, 352, 20, GOLD)
    c.paint(line("182,348 218,348", 2.5) | line("200,358 200,371", 3) | oval(200, 358, 4), "#7a4a14")
    with c.tilted(-6):
        ear = shape("226,116! 262,80 302,62! 314,112 304,168!")
        for side, colour in ((ear, SOOT), (flip(ear, 200), GINGER)):
            c.coat(side, colour, (pair("252,122! 292,86! 294,144!"), "#f7a8b0"), depth=7)
        patches = (oval(128, 128, 66, 62), GINGER), (oval(282, 122, 54, 46), SOOT)
        tabby = strokes(9, "142,112 150,130 152,152", "166,104 172,122 172,144", "116,128 126,142 130,158")
        c.coat(pair("200,104! 270,120 310,176 318,240 274,298 200,314!"), FUR, *patches, (tabby, "#c4661e"))
        for x in (122, 278):
            c.blush(x, 250, 27)
        c.eye(148, 204, 22, "#3f9e5c", side=-1)
        c.paint(taper("228,212 251,194 277,210", 4, 9, 4), DARK)
        c.grin(oval(200, 268, 15, 19) & shape("170,268! 200,256! 230,268! 230,300! 170,300!"))
        c.paint(pair("200,244! 230,250! 216,265 200,256!"), FUR)
        c.paint(line("200,244 200,256", 3.5) | pair(taper("200,255 216,265 234,252", 4, 5, 2)), DARK)
        c.mass(pair("200,230! 210,230 213,235 200,246!"), "#f07c96", 2, 3)
        c.paint(pair(strokes(3, "262,240 298,232 336,234", "262,253 296,256 330,268")), "#6d5868")
    c.mass(line("316,366 326,320 322,280", 58) | oval(321, 268, 35, 33), FUR, 9)
    c.paint(join([oval(321, 280, 14, 11), oval(302, 262, 6, 7), oval(320, 253, 6, 7), oval(339, 261, 6, 7)]), "#f58ca0")
    return c


def build() -> Avatar:
    return avatar("cat", "Cat", "A calico lucky cat, who winks and beckons good cards.", draw)
