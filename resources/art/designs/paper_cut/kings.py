"""Half-length kings leaning out of the moon window."""

from art.canvas import Canvas
from art.designs.paper_cut import heads
from art.designs.paper_cut.material import (
    CARD,
    GOLD,
    JADE,
    PAPER,
    SKY,
    Sheet,
    band,
    cloth,
    curl,
    hollow,
    saw,
    slits,
)
from art.designs.paper_cut.window import MOON, TINTS, clouds, moon
from art.motifs import SUITS, petal, rosette
from art.pen import along, blend, join, line, mirror, oval, put, shape, spiral, taper

_GRIP = (566, 590)


def _arm_with_seal(s: Sheet, suit: str, weave: str) -> None:
    sleeve = shape("-176,76! -232,170 -256,280 -190,390 -50,400! -56,290 -50,216! -130,196! -134,120")
    folds = join(saw(z, 13) for z in blend("-232,250 -176,370 -60,386", "-160,200 -120,290 -60,300", 2))
    s.lay(sleeve, cloth(sleeve - folds.buffer(5), weave) | folds, PAPER, 6)
    s.lay(oval(62, 256, 58), oval(62, 256, 49) - put(SUITS[suit].buffer(1), 64, 256, 0, 0.7), GOLD, 5)
    solid, skin = hollow(shape("-60,232! -24,218 8,218 14,228! -6,235! 22,246 20,272 -6,288 -60,280!"), 4.5)
    s.lay(solid, skin - slits("-12,250 6,252 24,256", "-14,266 2,267 18,271", width=4), gap=3)
    band(s, "-54,222 -60,290 -54,390", 34)


def _dress(s: Sheet, suit: str, robe: str, sleeve: str, colour: str) -> None:
    s.within = MOON.buffer(3)
    with s.at(366, 470, 0, 1.04):
        body = shape("-50,-10! -150,30 -196,120 -200,420! 200,420! 190,120 150,26 56,-16!")
        s.lay(body, cloth(body, robe), colour, 4)
        band(s, "-150,318 0,336 170,316", 42)
        lobes = ((-138, 62), (-82, 106), (0, 124), (84, 104), (140, 58))
        collar = shape("-48,-12! -140,30! 0,130! 144,26! 56,-18! 4,44") | join(oval(x, y, 42) for x, y in lobes)
        cuts = join(saw(spiral(x, y, 33, 33, 190 - x / 3, -10 - x / 3), 11, 7, 2) for x, y in lobes)
        s.lay(collar, cuts | join(put(rosette(18, 6), x, y - 4) for x, y in lobes), GOLD, 5)
        band(s, "-50,-4 2,50 58,-10", 26, PAPER)
        far = shape("168,70! 190,150! 250,160! 270,270 230,380! 120,330 128,190")
        s.lay(far, cloth(far, sleeve), PAPER, 5)
        _arm_with_seal(s, suit, sleeve)
    s.within = CARD


def _fist(s: Sheet) -> None:
    """Closed round an upright shaft at the origin, with the wrist below."""
    fingers = join(line(f"-20,{y} 12,{y - 3}", 17) for y in (-20, -5, 10, 24))
    solid, skin = hollow(fingers | shape("0,-32 30,-20 36,20 22,50 -10,48"), 4.5)
    s.lay(solid, skin - join(taper(f"-30,{y} 12,{y - 3}", 4.4, 3.6, 0) for y in (-12, 3, 17)), gap=3)
    band(s, "-34,50 6,58 48,44", 30)


def _prop(s: Sheet, suit: str) -> None:
    """Drawn upright from the hand."""
    if suit != "S":
        s.lay(line("0,70 0,-240", 14), along(oval(0, 0, 3.2), "0,-40 0,-230", 16), gap=4)
    match suit:
        case "S":
            blade = shape("-23,-50! -21,-380! 0,-430! 21,-380! 23,-50!")
            s.lay(
                blade | line("0,0 0,70", 18),
                blade.buffer(-5) - line("0,0 0,-440", 4) - along(rosette(12, 4), "0,-80 0,-330", 36),
                SKY,
                4,
            )
            guard = mirror(oval(36, -58, 20) | oval(0, -52, 28, 22), 0)
            s.lay(guard, mirror(curl(36, -58, 13), 0) | oval(0, -52, 8), GOLD, 4)
        case "H":
            s.lay(taper("0,-40 16,-130 0,-220", 18, 30, 20), along(rosette(10, 4), "2,-60 16,-130 4,-200", 26), GOLD, 4)
            head = mirror(shape("0,-300! 30,-280 66,-250 56,-204 22,-200 0,-214!"), 0)
            s.lay(head, mirror(curl(36, -234, 24, -90), 0) | put(rosette(14, 4), 0, -272), JADE, 4)
        case "D":
            flames = join(
                taper(f"{x * 0.5},-220 {x * 1.2},-280 {x},-330 {x * 1.1},{abs(x) - 410}", 30, 36, 20, 0)
                for x in (-48, -24, 0, 24, 48)
            )
            s.lay(
                flames,
                slits(*(f"{x * 1.2},-290 {x},-330 {x * 1.05},{abs(x) - 390}" for x in (-46, -23, 0, 23, 46)), width=7),
                GOLD,
                4,
            )
            s.lay(oval(0, -250, 50), curl(0, -250, 38), PAPER, 4)
        case "C":
            axe = shape("0,-320! 40,-326 62,-366! 98,-290 62,-206! 40,-250 0,-256!")
            s.lay(axe, saw("68,-234 86,-290 68,-340", 18) | curl(38, -288, 19), SKY, 4)
            s.lay(line("0,-220 0,-340", 18) | put(petal(0, 90, 34), 0, -336, -90), put(petal(20, 72, 12), 0, -336, -90))


_WARDROBE = {
    "S": ("curls", "waves", SKY),
    "H": ("coins", "flowers", GOLD),
    "D": ("waves", "scales", SKY),
    "C": ("scales", "lozenges", JADE),
}


def king(suit: str) -> Canvas:
    s = moon(TINTS[suit])
    clouds(s, (150, 450, 0.85))
    _dress(s, suit, *_WARDROBE[suit])
    looks_right = suit in "HC"
    with s.at(378 if looks_right else 356, 334, 0, 1.16, looks_right):
        heads.face(s, "K", suit)
        heads.hair(s, "K")
        heads.crown(s, suit)
        heads.beard(s, suit)
    with s.at(*_GRIP, 5):
        _prop(s, suit)
    with s.at(*_GRIP):
        _fist(s)
    return s.pasted()
