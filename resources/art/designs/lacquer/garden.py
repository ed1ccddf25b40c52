"""Moon, clouds, waves, trees and flowers."""

from shapely import box

from art.designs.lacquer.inlay import BLUE, CINNABAR, GILT, GREEN, PINK, Nacre, Panel
from art.pen import along, even, join, line, oval, put, ring, rounded, shape, spiral, stations, taper


def moon(c: Panel, x: float, y: float, r: float, stuff: Nacre | str = GILT) -> None:
    for reach in (18, 40, 70):
        c.dust(oval(x, y, r + reach) - oval(x, y, r), 190)
    c.lay(oval(x, y, r), stuff)


def cloud(c: Panel, x: float, y: float, size: float, way: int = 1, stuff: Nacre | str = GILT) -> None:
    with c.group(f"translate({x} {y}) scale({size * way} {size})"):
        lobes = ((-34, 6, 21), (32, 6, 22), (0, 16, 19), (0, -12, 27))
        c.lay(taper("20,14 66,26 96,10 134,16", 30, 18, 10, 0), stuff)
        for u, v, r in lobes:
            c.score(c.lay(oval(u, v, r), stuff), [spiral(u, v, r * 0.82, 2, 120, 720)], 3, stuff)


def waves(c: Panel, top: int, nacre: Nacre = BLUE) -> None:
    for row, y in enumerate(range(top + 56, 1110, 36)):
        for x in range(39 - row % 2 * 56, 780, 112):
            c.paint(oval(x, y, 60))
            crown = box(0, 0, 750, y - 4)
            c.shell((oval(x, y, 58) - oval(x, y, 47)) & crown, nacre, seam=0)
            c.stroke((spiral(x, y, r, r, 185, 355) for r in (41, 33, 25)), 2.6, GILT)


def rock(c: Panel, spec: str) -> None:
    stone = c.black(shape(spec))
    c.dust(stone, 26)
    c.paint(stone - put(stone, 0, 9), GILT)


def _bough(c: Panel, spec: str, width: float) -> None:
    wood = c.gold(taper(spec, width, width * 0.6, width * 0.25))
    c.paint(along(taper("-9,-2 0,2 9,-1", 2.4), spec, 19) & wood, "#6a4210")


def blossom(c: Panel, x: float, y: float, r: float, nacre: Nacre) -> None:
    c.shell(put(ring(oval(0.6, 0, 0.42), 5) | oval(0, 0, 0.5), x, y, x * 3, r), nacre, seam=1.6)
    c.paint(put(ring(line("0,0 .5,0", 0.07) | oval(0.52, 0, 0.08), 5) | oval(0, 0, 0.2), x, y, x * 3, r), CINNABAR)


def plum(c: Panel, nacre: Nacre) -> None:
    boughs = (
        "730,420 660,300! 668,200! 560,110! 440,76",
        "664,290! 590,250! 556,190",
        "668,200! 690,120! 650,60",
        "700,370! 630,420! 600,490",
        "20,600! 90,520! 84,430! 150,370",
    )
    for i, spec in enumerate(boughs):
        _bough(c, spec, 12 if i else 30)
    for spec in boughs:
        for x, y, _ in stations(spec, 52):
            blossom(c, x + c.dice.uniform(-16, 16), y + c.dice.uniform(-16, 16), c.dice.uniform(15, 25), nacre)


def pine(c: Panel) -> None:
    boughs = (
        "680,860 700,640 664,480 690,330 640,190 500,100",
        "680,340 620,330 570,370",
        "650,200 690,130 660,80",
        "20,560 80,500 130,490",
    )
    for i, spec in enumerate(boughs):
        _bough(c, spec, 16 if i else 54)
    for x, y in (
        (470, 100),
        (540, 86),
        (660, 88),
        (600, 130),
        (570, 160),
        (676, 240),
        (610, 270),
        (590, 366),
        (660, 400),
        (70, 470),
        (136, 480),
        (100, 420),
    ):
        tuft = c.shell(oval(x, y + 12, 50, 46) & box(0, 0, 750, y + 6), GREEN)
        c.paint(put(ring(line("8,0 52,0", 1.8), 28), x, y + 12) & tuft)


def bamboo(c: Panel) -> None:
    for spec in ("640,1000 650,500 620,20", "690,900 700,500 694,20", "60,1000 50,600 66,300"):
        c.gold(line(spec, 15))
        c.paint(along(rounded(-1.5, -9, 1.5, 9), spec, 84))
    for x, y, angle in (
        (622, 80, 150),
        (690, 170, 130),
        (640, 270, 100),
        (696, 390, 140),
        (650, 520, 70),
        (58, 380, 40),
        (50, 740, 30),
        (52, 840, -40),
        (540, 50, 160),
    ):
        for spread, size in ((-36, 72), (34, 76), (0, 96)):
            c.shell(put(taper(f"4,0 {size / 2},3 {size},0", 3, 19, 12, 0), x, y, angle + spread), GREEN, seam=1.6)


def leaf(c: Panel, x: float, y: float, angle: float, size: float) -> None:
    blade = shape("0,0! 24,-20 50,-30! 52,-14! 76,-14 100,0! 76,14 52,14! 50,30! 24,20")
    c.shell(put(blade, x, y, angle, size / 100), GREEN, seam=1.8)
    c.paint(
        put(
            join(taper(s, 3) for s in ("0,0 50,0 90,0", "16,0 32,-10 44,-22", "16,0 32,10 44,22")),
            x,
            y,
            angle,
            size / 100,
        )
    )


def peony(c: Panel, x: float, y: float, r: float, nacre: Nacre = PINK) -> None:
    lobe = shape("0,0! 50,-36 76,-40 88,-22! 100,-10 97,6! 98,24 80,36 50,34")
    veins = join(taper(f"44,{v / 2} 64,{v} 84,{v * 1.2}", 2.2) for v in (-16, -5, 6, 17))
    for size, count in ((1, 8), (0.72, 6), (0.44, 5)):
        for i in range(count):
            angle = 360 * i / count + size * 70
            c.shell(put(lobe, x, y, angle, r * size / 100), nacre, 9000, 1.6)
            c.paint(put(veins, x, y, angle, r * size / 100), opacity=0.6)
    c.gold(put(ring(oval(r * 0.12, 0, r * 0.06), 7) | oval(0, 0, r * 0.1), x, y), 1.4)


def peony_bush(c: Panel, stem: str, r: float, *nacres: Nacre) -> None:
    _bough(c, stem, 16)
    for i, (x, y, a) in enumerate(stations(stem, 44)):
        leaf(c, x, y, a + (50 if i % 2 else -50), 60)
    for z, nacre in zip(even(stem, len(nacres) + 2)[2:], nacres, strict=True):
        spray_of_peony(c, z.real, z.imag, r, nacre)


def spray_of_peony(c: Panel, x: float, y: float, r: float, nacre: Nacre = PINK) -> None:
    for angle in (20, 85, 160, 230, 300):
        leaf(c, x, y, angle, r * 1.7)
    peony(c, x, y, r, nacre)
