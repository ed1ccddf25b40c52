"""Origami. Each flap is a polygon, with how much light it catches."""

from art.canvas import Canvas
from art.pen import Shape, join, polygon, put
from art.suits.cutting import BLACK, WHITE, flat, suit_set
from gongzhu.skins.parts.marks import SuitSet

STAND = [("0,14 0,50 -19,50", 0.22), ("0,14 19,50 0,50", -0.25)]
FLAPS = {
    "S": [
        *STAND,
        ("0,-50 0,16 -47,5", 0.3),
        ("0,-50 47,5 0,16", -0.08),
        ("-47,5 0,16 -16,31 -36,29", -0.15),
        ("47,5 36,29 16,31 0,16", -0.38),
        ("0,-50 0,16 -17,-2", 0.1),
        ("0,-50 17,-2 0,16", -0.3),
    ],
    "H": [
        ("0,-24 -19,-44 -33,-44 -50,-26 -50,-6 0,-6", 0.34),
        ("0,-24 19,-44 33,-44 50,-26 50,-6 0,-6", 0.14),
        ("-50,-6 0,-6 0,47", 0.06),
        ("50,-6 0,47 0,-6", -0.3),
        ("-50,-26 -26,-6 -50,-6", -0.12),
        ("50,-26 50,-6 26,-6", -0.36),
        ("0,-24 18,-6 -18,-6", -0.22),
    ],
    "D": [
        ("0,-50 0,14 -42,0", 0.34),
        ("0,-50 42,0 -11,0", 0.08),
        ("42,0 0,50 0,-14", -0.34),
        ("0,50 -42,0 11,0", -0.1),
        ("0,-14 0,0 -42,0", 0.18),
    ],
}
PETAL = [("0,3 -23,-27 -13,-47 0,-53", 0.26), ("0,3 0,-53 13,-47 23,-27", -0.24), ("0,-53 13,-47 0,-30 -13,-47", 0.06)]


def flaps(suit: str) -> list[tuple[Shape, float]]:
    if suit != "C":
        return [(polygon(corners), light) for corners, light in FLAPS[suit]]
    leaves = [(put(polygon(corners), 0, 1, turn, 0.94), light) for turn in (-100, 100, 0) for corners, light in PETAL]
    return [(polygon(corners), light) for corners, light in STAND] + leaves


def silhouette(suit: str) -> Shape:
    hub = [polygon("0,-12 12,4 3,26 -3,26 -12,4")] if suit == "C" else []
    return join([*hub, *(flap for flap, _ in flaps(suit))]).buffer(0.05).buffer(-0.05)


def pip(c: Canvas, suit: str) -> None:
    body = c.paint(silhouette(suit))
    layers = flaps(suit)
    for i, (flap, light) in enumerate(layers):
        seen = flap - join(above for above, _ in layers[i + 1 :])
        c.paint(seen, WHITE if light > 0 else BLACK, opacity=abs(light))
        c.paint((seen - put(seen, 0.8, 0.8)) & body.buffer(-0.8), WHITE, opacity=0.35)


def index(c: Canvas, suit: str) -> None:
    flat(silhouette)(c, suit)
    c.paint(silhouette(suit) & polygon("0,-51 0,51 -51,51 -51,-51"), WHITE, opacity=0.12)


def build() -> SuitSet:
    return suit_set("folded", "Folded", "Origami suits, all creases and flaps.", pip, index)
