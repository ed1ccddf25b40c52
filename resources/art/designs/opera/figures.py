"""The kings are painted 淨, the queens 旦, and the jacks 小生 and 武生."""

from art.canvas import Canvas
from art.designs.opera import costume, faces, headgear
from art.designs.opera.material import BLUE, GOLD, GREEN, INK, PINK, RED, TEAL, WHITE, YELLOW, Stage

CRIMSON = ("#d8452e", "#8e1620", "#420a16")
JADE = ("#1c8080", "#0f4c58", "#0a1e2c")
INDIGO = ("#3a62b8", "#1c2c70", "#0e1234")
PLUM = ("#9a4aa0", "#552268", "#220e34")
AMBER = ("#f2b84a", "#c56e1c", "#6a2a10")


def king(suit: str) -> Canvas:
    s = Stage()
    with s.at(375, 0):
        costume.backdrop(s, *{"S": CRIMSON, "H": AMBER, "D": INDIGO, "C": PLUM}[suit])
        if suit == "H":
            with s.at(282, 570, 2):
                costume.glaive(s)
        if suit == "C":
            with s.paired():
                s.pennant(36, GREEN, 540)
        colour, weave, collar, boss = {
            "S": (INK, "clouds", YELLOW, BLUE),
            "H": (GREEN, "scales", GREEN, RED),
            "D": (RED, "waves", RED, BLUE),
            "C": (BLUE, "mail", BLUE, GREEN),
        }[suit]
        costume.robe(s, colour, weave)
        costume.cloud_collar(s, collar, boss)
        with s.at(0, 10, 0, 1.04, 440):
            headgear.king_behind(s, suit)
            faces.painted(s, suit)
            faces.beard(s, suit)
            headgear.king_front(s, suit)
    return s


def queen(suit: str) -> Canvas:
    s = Stage()
    tilt = {"H": -5, "D": 0, "C": 6}[suit]
    with s.at(375, 0):
        costume.backdrop(s, *{"H": JADE, "D": INDIGO, "C": PLUM}[suit])
        if suit == "D":
            with s.paired():
                s.pennant(18, RED, 640)
                s.pennant(36, RED, 540)
        with s.at(0, 10, tilt, 1.08, 720):
            headgear.queen_behind(s, suit)
        costume.robe(
            s, *{"H": (RED, "clouds", GOLD), "D": (RED, "scales", GOLD), "C": (TEAL, "flowers", WHITE)}[suit], slope=30
        )
        if suit != "C":
            with s.at(0, 0, 0, 0.86, 740):
                costume.cloud_collar(s, *{"H": (BLUE, RED, GOLD), "D": (PINK, TEAL, WHITE)}[suit])
        with s.at(0, 10, tilt, 1.08, 720):
            faces.powdered(s, "Q", suit)
            headgear.queen_front(s, suit)
        if suit == "C":
            costume.lapels(s, BLUE)
        else:
            costume.neckband(s, TEAL if suit == "H" else BLUE)
        if suit != "D":
            with s.at(-196, 946, -4 if suit == "H" else -8):
                if suit == "H":
                    costume.folding_fan(s, "#ffdf80")
                else:
                    costume.round_fan(s)
                costume.water_sleeve(s)
    return s


def jack(suit: str) -> Canvas:
    s = Stage()
    tilt = {"S": -4, "H": 5, "C": 0}[suit]
    with s.at(375, 0):
        costume.backdrop(s, *{"S": AMBER, "H": CRIMSON, "C": JADE}[suit])
        if suit == "S":
            with s.at(226, 720, 14):
                costume.sword_hilt(s)
        if suit == "C":
            with s.paired():
                s.pennant(34, BLUE, 560)
            with s.at(276, 520, 3):
                costume.spear(s)
        with s.at(0, 18, tilt, 1.06 if suit == "C" else 1.14, 720):
            headgear.jack_behind(s, suit)
        costume.robe(
            s, *{"S": (INK, "waves", TEAL), "H": ("#9ccbf2", "clouds", BLUE), "C": (WHITE, "mail", BLUE)}[suit]
        )
        with s.at(0, 18, tilt, 1.06 if suit == "C" else 1.14, 720):
            faces.powdered(s, "J", suit)
            headgear.jack_front(s, suit)
        if suit == "H":
            costume.lapels(s, INK)
            with s.at(-200, 990, -10, 0.9):
                costume.folding_fan(s, WHITE)
                costume.water_sleeve(s)
        else:
            (costume.frogs if suit == "S" else costume.mirror_plate)(s)
            costume.neckband(s, BLUE if suit == "S" else RED)
    return s
