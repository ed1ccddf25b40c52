"""The garden behind the figures."""

from art.canvas import Canvas
from art.designs.porcelain.frame import FRET
from art.designs.porcelain.material import COBALT, COPPER, GLAZE, MIST, PALE, WASH, blossom, cloud, leaf, lotus, wash
from art.motifs import petal
from art.pen import along, curve, join, line, oval, put, rounded, shape, stations, taper


def tree(c: Canvas, plant: str) -> None:
    """Rises at the right of the panel and leans over its top."""
    if plant == "bamboo":
        for spec in ("650,740 630,480 560,180", "690,640 660,460 640,300"):
            c.paint(along(rounded(-27, -6, 27, 6, 3), spec, 58), WASH, 1.6)
        spray = join(put(petal(4, size, 14), angle=a) for a, size in ((-40, 58), (-6, 74), (30, 66), (66, 48)))
        c.paint(
            join(
                put(spray, *s)
                for s in (
                    (566, 200, 150),
                    (610, 380, 170),
                    (650, 420, 40),
                    (556, 140, 190),
                    (640, 500, 20),
                    (600, 330, -10),
                    (260, 80, 100),
                    (190, 170, 40),
                )
            ),
            COBALT,
        )
        return
    wash(
        c,
        taper("690,700 650,560 664,440 590,330 560,200 480,100 400,70", 44, 30, 20, 12, 3)
        | taper("640,400 590,410 540,380", 12, 3)
        | taper("566,230 530,230 500,200", 9, 2),
        WASH,
        2.2,
        4,
    )
    if plant == "willow":
        for x, y, drop in (
            (440, 76, 70),
            (484, 100, 120),
            (520, 130, 190),
            (552, 180, 220),
            (600, 340, 150),
            (640, 400, 170),
            (684, 420, 170),
            (270, 60, 130),
            (230, 80, 170),
            (196, 120, 150),
        ):
            spec = f"{x},{y} {x - 10},{y + drop / 2} {x - 4},{y + drop}"
            c.stroke([spec], 1.4, COBALT)
            c.paint(along(put(petal(0, 20, 5), angle=28) | put(petal(5, 24, 5), angle=-28), spec, 17), COBALT)
        return
    for x, y, r in (
        (540, 150, 38),
        (470, 96, 32),
        (520, 226, 30),
        (630, 362, 42),
        (560, 384, 32),
        (668, 452, 36),
        (250, 116, 36),
        (206, 176, 30),
    ):
        if plant == "pine":
            c.paint(oval(x, y, r), PALE, opacity=0.8)
            c.paint(join(put(taper(f"3,0 {r + 3},0", 1, 2.4, 0), x, y, a) for a in range(0, 360, 15)), COBALT)
        else:
            blossom(c, x, y, r * 0.56, COPPER if r < 37 else GLAZE)
            blossom(c, x + 26, y + 22, r * 0.3)


def sky(c: Canvas) -> None:
    c.paint(rounded(10, 10, 740, 1040), c.glow(375, 400, 520, GLAZE, GLAZE, MIST, PALE))
    for spec in (
        "10,620! 44,520! 62,500 78,540! 96,470! 118,440 134,490! 150,484 166,540! 200,560! 260,640!",
        "480,640! 560,540! 580,500 600,520! 628,450! 648,436 664,500! 690,490 710,560! 740,640!",
    ):
        c.paint(shape(spec), c.fade(0, 430, 0, 630, WASH, PALE + "/0"))
        c.stroke([spec], 1.6, c.fade(0, 430, 0, 600, COBALT, COBALT + "/0"))


def garden(c: Canvas, plant: str, terrace: bool) -> None:
    sky(c)
    tree(c, plant)
    if not terrace:
        cloud(c, 96, 640, 0.9)
        cloud(c, 650, 650, -0.9)
        return
    wash(c, line("10,640 740,640", 12), PALE, 1.8, 2)
    c.paint(along(put(FRET, scale=1.5), "10,678 740,678", 52), COBALT)
    wash(c, line("10,714 740,714", 12), PALE, 1.8, 2)
    for x, _, _ in stations("-190,0 940,0", 565):
        wash(c, rounded(x - 9, 620, x + 9, 740) | oval(x, 608, 13, 17), GLAZE, 2, 3)


def flowering_stem(c: Canvas, stem: str, red: bool = False) -> None:
    c.paint(taper(stem, 6, 5, 3), COBALT)
    for i, (x, y, heading) in enumerate(stations(stem, 30)):
        leaf(c, x, y, heading + (48 if i % 2 else -48), 0.5, WASH)
    tip = curve(stem)[-1]
    lotus(c, tip.real, tip.imag, 30, red=red)


def lawn(c: Canvas) -> None:
    """Left almost bare, so that a dark figure stands clear of it."""
    sky(c)
    turf = shape("100,930! 240,900 380,916 520,896 660,920! 660,1040! 100,1040!")
    c.paint(turf, c.fade(0, 900, 0, 1020, PALE, WASH), 1.8, ink=COBALT)
    tuft = join(put(taper("0,0 16,-2 32,3", 4, 3, 0), angle=angle) for angle in (-150, -120, -90, -60, -30))
    c.paint(join(put(tuft, x, y) for x, y in ((226, 906), (290, 962), (470, 984), (334, 916), (546, 900))), COBALT)
    for x, y, r in ((374, 984, 17), (250, 938, 12), (336, 972, 10)):
        blossom(c, x, y, r)
