"""The Monkey King, with his golden circlet and staff."""

from art.avatars.portrait import DARK, GOLD, RED, WHITE, Portrait, avatar, pair, repeat
from art.motifs import petal
from art.pen import line, oval, put, rounded, spiral, taper
from gongzhu.skins.parts.scenery import Avatar

FUR, SKIN = "#a8602c", "#ffd9b4"


def draw() -> Portrait:
    c = Portrait()
    c.ground("#6fe0c8", "#1f9a8c", repeat(line(spiral(0, 0, 15, 2, 180, 800), 4), 68))
    staff = line("290,400 334,90", 20)
    c.coat(staff, RED, (rounded(0, 0, 400, 136), GOLD), depth=5)
    c.robe(GOLD, taper("-14,4 0,-2 14,4", 7), DARK)
    c.mass("126,296! 200,300 274,296! 256,338 200,356 144,338", RED, 7)
    c.mass(put(petal(0, 62, 28), 200, 350, 40) | put(petal(0, 56, 26), 200, 350, 146), RED, 5)
    c.mass(oval(200, 350, 15, 14), RED, 4)
    with c.tilted(-7):
        c.coat(pair(oval(310, 206, 36, 40)), FUR, (pair(oval(310, 207, 23, 27)), "#f7b394"), depth=7)
        head = pair("200,56! 216,80! 234,68! 238,90! 288,128 306,196 310,250! 296,246! 292,280! 256,306 200,320!")
        face = pair("200,162! 238,138 282,176 272,230! 276,268 244,304 200,313!")
        c.coat(head, FUR, (face, SKIN), (pair("200,196! 212,168 246,156 272,188 244,228 200,232!"), "#f79a8c"))
        c.eyes(40, 194, 19, "#c47a12")
        c.grin(pair("200,258! 226,256 252,246! 236,284 200,298!"))
        c.paint(pair("200,260! 226,258 246,251! 241,264! 200,271!"), WHITE)
        c.mass(oval(200, 232, 17, 11), "#f0a888", 3, 2.5)
        c.paint(pair(oval(207, 233, 3, 4, 20)), DARK)
        c.mass(pair(line("296,150 256,130 216,130 205,114 216,103 226,112", 12)), GOLD, 3, 3)
    return c


def build() -> Avatar:
    return avatar("monkey", "Monkey", "The Monkey King, with his golden circlet and staff.", draw)
