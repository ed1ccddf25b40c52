"""Robots' heads, full face about x = 0, with the eyes near y = 260."""

from art.canvas import Canvas
from art.designs.circuit.material import (
    AMBER_LIGHT,
    BLUE,
    BLUE_LIGHT,
    CHIP,
    COPPER,
    EPOXY,
    ETCH,
    GOLD,
    GREEN_LIGHT,
    PINK,
    PURPLE,
    RED,
    RED_LIGHT,
    SILK,
    STEEL,
    TEAL,
    TIN,
    Finish,
    block,
    both,
    bus,
    chip,
    coil,
    led,
    matrix,
    octagon,
    plate,
    resistor,
    runs,
    strip,
    toroid,
    traces,
    twin,
    vias,
)
from art.pen import Shape, join, mirror, oval, polygon, rounded


def _king_face(c: Canvas, finish: Finish, socket: str, brow: str, nose: str) -> None:
    plate(c, mirror(block(90, 226, 130, 300, 12), 0), STEEL)
    traces(c, both("116,240 116,282"), ETCH, 3)
    plate(c, twin("0,180 104,180 104,320 64,360 0,360"), finish)
    c.paint(twin("104,270 104,320 64,360 40,360 40,330 80,290 84,290"), ETCH, opacity=0.16)
    c.paint(twin(socket), CHIP)
    plate(c, twin(brow), EPOXY, 1)
    plate(c, twin(nose), GOLD, 2.4)


def _mouth(c: Canvas, opening: str, moustache: str, finish: Finish) -> None:
    hole = c.paint(twin(opening), CHIP)
    c.paint(join(rounded(x - 4, 320, x + 4, 400) for x in range(-48, 49, 12)) & hole.buffer(-7), AMBER_LIGHT)
    plate(c, twin(moustache), finish)


def valve_king(c: Canvas) -> None:
    _king_face(
        c,
        (TIN[0], "#c4d2da"),
        "20,256 90,232 90,256 76,274 30,274",
        "12,252 12,232 92,202 104,222",
        "0,232 6,232 14,292 0,310",
    )
    for x in (-54, 54):
        led(c, x, 260, 9, BLUE_LIGHT)
    plate(c, twin("0,340 70,340 108,302 120,314 120,390 24,486 0,486"), EPOXY)
    traces(
        c, both("9,366 9,468;27,366 27,440;45,350 45,410 45,436;63,350 63,416;81,344 81,402;101,326 101,380"), TIN[0], 7
    )
    _mouth(c, "0,330 26,330 44,360 22,350 0,350", "0,306 60,306 84,330 112,330 92,350 66,350 44,328 0,328", SILK)
    for x, top in ((-92, 82), (92, 82), (-48, 62), (48, 62), (0, 36)):
        glass = rounded(x - 20, top, x + 20, 190, 19) | oval(x, top, 5, 8)
        c.paint(glass, c.glow(x, top + 50, 60, "#fff3b0", "#ff9a2a", "#7a3a1a"), 3, ink=TIN[0])
        c.stroke(runs(f"{x - 8},170 {x - 8},{top + 24} {x},{top + 36} {x + 8},{top + 24} {x + 8},170"), 3, "#fffbe6")
    plate(c, twin("0,130 24,154 48,130 70,152 94,128 106,140 124,122 124,178 108,194 0,194"), GOLD)
    vias(c, [complex(x, 172) for x in range(-96, 97, 32)], 9, RED[0])


def lamp_king(c: Canvas) -> None:
    _king_face(
        c,
        PINK,
        "20,262 42,236 68,236 90,262 90,276 74,276 62,260 48,260 36,276 20,276",
        "20,216 34,202 76,202 98,226 84,226 70,214 38,214",
        "0,266 16,266 30,280 30,296 18,308 0,308",
    )
    traces(c, both("30,268 46,248 64,248 80,268"), BLUE_LIGHT, 6)
    for x, y in ((100, 328), (-100, 328), (84, 384), (-84, 384), (0, 444), (44, 420), (-44, 420), (0, 390)):
        plate(c, octagon(x, y, 36), COPPER)
        coil(c, x, y, 29, "#6e2c12", 10, 1 if x > 0 else -1)
    _mouth(
        c,
        "0,326 54,326 54,348 26,378 0,378",
        "0,306 56,306 70,320 86,304 86,290 100,304 100,322 80,342 56,342 42,328 0,328",
        COPPER,
    )
    crown = plate(
        c,
        twin("0,60 14,74 14,104 40,130 56,114 56,84 80,84 80,114 96,130 116,110 116,92 140,92 140,160 106,194 0,194"),
        GOLD,
    )
    traces(c, both("0,180 0,110;26,180 26,160 68,118;56,180 90,180 126,144 126,120"), RED[1], 5)
    c.paint(crown & rounded(-150, 184, 150, 200), GOLD[1])
    for x, y in ((0, 58), (-68, 74), (68, 74), (-128, 82), (128, 82)):
        led(c, x, y, 15, RED_LIGHT)


def heatsink_king(c: Canvas) -> None:
    _king_face(
        c, GOLD, "26,254 44,238 62,238 80,254 62,270 44,270", "18,214 88,214 88,226 18,226", "0,226 12,226 12,304 0,304"
    )
    led(c, -53, 254, 8, AMBER_LIGHT)
    plate(c, octagon(56, 250, 46), STEEL)
    c.paint(octagon(56, 250, 33), CHIP)
    led(c, 56, 250, 21, RED_LIGHT)
    plate(c, twin("0,340 74,340 108,306 108,400 0,400"), EPOXY)
    for i, x in enumerate(range(0, 101, 20)):
        plate(c, mirror(block(x - 7, 364 - max(0, i - 2) * 16, x + 7, 480 - i * 14, 4), 0), TIN, 2)
    _mouth(c, "0,326 34,326 34,354 0,354", "0,306 70,306 88,324 88,380 68,360 68,338 58,328 0,328", STEEL)
    for x, top in ((-90, 92), (90, 92), (-46, 70), (46, 70), (0, 44)):
        plate(c, rounded(x - 20, top, x + 20, 170, 6), BLUE)
        plate(c, block(x - 20, top - 4, x + 20, top + 12, 4), TIN, 1.5)
        c.paint(rounded(x + 5, top + 18, x + 13, 166), SILK[1])
    plate(c, twin("0,116 36,152 66,122 96,152 128,120 128,174 108,194 0,194"), GOLD)
    for x in (-66, 0, 66):
        led(c, x, 164, 10, BLUE_LIGHT)


def aerial_king(c: Canvas) -> None:
    _king_face(
        c, COPPER, "0,228 98,228 98,260 84,274 0,274", "0,210 104,210 104,222 0,222", "0,284 34,284 42,304 0,304"
    )
    for x, r in ((-72, 4), (-48, 5), (-22, 8), (12, 12), (46, 8), (72, 5)):
        led(c, x, 251, r, GREEN_LIGHT)
    plate(c, twin("0,340 70,340 106,304 124,322 124,380 96,408 96,440 56,480 20,444 20,420 0,400"), SILK)
    traces(c, both("110,328 110,374 80,404 80,432;88,346 88,370 58,400 58,452;62,360 62,372 36,398 36,436"), TEAL[1], 6)
    _mouth(c, "0,326 58,326 58,344 46,356 0,356", "0,306 92,306 116,282 116,310 96,330 0,330", SILK)
    traces(c, both("0,120 0,42;0,100 34,66 34,50;84,130 84,70;84,116 116,84 116,66"), GOLD[0], 8)
    plate(c, twin("0,96 42,138 84,96 126,138 126,176 108,194 0,194"), GOLD)
    for x in (-76, 0, 76):
        chip(c, x, 160, 16, 22)
        led(c, x, 160, 7, GREEN_LIGHT)


def _queen_face(c: Canvas, finish: Finish, jaw: str, eye: str, lines: str, lips: str) -> None:
    plate(c, block(-26, 360, 26, 440), STEEL)
    c.stroke(runs("-26,398 26,398;-26,412 26,412"), 4, GOLD[0])
    plate(c, twin(f"0,160 90,160 {jaw}"), finish)
    c.paint(twin(eye), CHIP)
    c.stroke(both(lines), 4, CHIP)
    c.paint(mirror(octagon(55, 314, 15), 0), RED[0], opacity=0.3)
    mouth = c.paint(twin(lips), RED[0])
    c.paint(mouth.buffer(-11) | mouth & rounded(-40, 345, 40, 347.6), ETCH)


def _tiara(c: Canvas, half: str, light: str, height: float) -> None:
    plate(c, twin(half), GOLD)
    led(c, 0, height, 12, light)
    vias(c, [complex(x, height + 18) for x in (-56, -32, 32, 56)], 6, SILK[0])


def ribbon_queen(c: Canvas) -> None:
    hair = "0,150 70,150 128,208 128,330 160,362 160,450"
    plate(c, twin("0,130 80,130 130,200 130,420 0,420"), PURPLE)
    _queen_face(
        c,
        SILK,
        "94,320 78,356 40,380 0,380",
        "20,268 38,246 62,246 78,260 82,282 20,282",
        "66,246 76,234;74,256 88,246;24,228 36,218 62,218;0,316 4,316 10,310",
        "0,340 8,336 18,340 34,334 26,350 12,359 0,359",
    )
    for x in (-49, 49):
        led(c, x, 266, 10, BLUE_LIGHT)
    for way in (-1, 1):
        with c.group(f"scale({way} 1)"):
            plate(c, polygon("0,170 60,170 100,210 100,250 60,210 20,210 0,190"), PURPLE)
            c.paint(strip(hair, 80), ETCH)
            for z, colour in zip(
                bus(hair, 6, 12.5), ("#e8433f", "#f58a1f", "#ffd83a", "#46c85a", "#2f8fe8", "#9552d6"), strict=True
            ):
                c.paint(strip(z, 10.5), colour)
            chip(c, 160, 452, 14, 44, 90)
    _tiara(c, "0,44 34,78 34,98 60,72 78,90 78,104 100,82 100,126 76,150 0,150", RED_LIGHT, 108)


def toroid_queen(c: Canvas) -> None:
    plate(c, twin("0,120 70,120 120,170 120,300 0,300"), COPPER)
    _queen_face(
        c,
        ("#ffffff", TIN[0]),
        "90,290 62,340 14,394 0,394",
        "16,276 34,260 68,254 92,236 80,264 58,278",
        "18,250 56,226 76,226;0,322 8,312 5,286",
        "0,340 6,335 12,335 24,346 10,357 0,357",
    )
    for x in (-38, 56):
        led(c, x, 267, 7, AMBER_LIGHT)
    plate(c, twin("2,124 70,124 116,170 116,250 96,250 60,208 30,208 2,180"), COPPER)
    traces(c, both("12,142 62,142 100,180 100,226;12,160 54,160 82,188 82,204;16,178 46,178 58,190"), "#6e2c12", 4)
    for x in (-140, 140):
        traces(c, f"{x},300 {x},380", GOLD[0], 5)
        led(c, x, 384, 12, BLUE_LIGHT)
        toroid(c, x, 262, 66)
    _tiara(c, "0,36 26,62 26,84 52,58 78,84 78,116 62,132 0,132", BLUE_LIGHT, 94)


def fibre_queen(c: Canvas) -> None:
    plate(c, twin("0,116 80,116 140,176 140,330 168,358 132,394 0,394"), BLUE)
    traces(c, both("104,200 104,350 84,370;122,190 122,338 142,358"), BLUE_LIGHT, 5)
    _queen_face(
        c,
        PINK,
        "90,346 56,384 0,384",
        "20,258 36,270 66,270 86,254 86,264 68,280 34,280 20,268",
        "44,278 42,290;58,278 60,290;72,274 80,286;26,232 72,232;0,310 12,310",
        "0,328 10,328 19,337 19,357 10,366 0,366",
    )
    plate(c, twin("0,120 76,120 110,154 110,230 88,208 0,208"), BLUE)
    traces(
        c, both("10,130 10,192;30,130 30,180;50,130 50,192;62,134 72,144 72,182;78,136 94,152 94,192"), BLUE_LIGHT, 4
    )
    for x, y in ((-112, 62), (-60, 46), (60, 46), (112, 62)):
        traces(c, f"{x * 0.5},120 {x},{120 - abs(x) / 2} {x},{y}", GOLD[0], 7)
        led(c, x, y, 11, GREEN_LIGHT)
    _tiara(c, "0,50 44,94 88,94 88,118 70,136 0,136", GREEN_LIGHT, 98)


def _screen_face(c: Canvas, case: Shape, finish: Finish, rows: str, light: str) -> None:
    plate(c, block(-36, 360, 36, 440), STEEL)
    c.stroke(runs("-36,396 36,396;-36,410 36,410"), 4, ETCH)
    plate(c, case, finish)
    c.paint(
        case.buffer(-20, join_style="mitre") & rounded(-150, 208, 150, 400),
        c.glow(0, 280, 150, "#ffffff", light),
        6,
        ink=CHIP,
    )
    matrix(c, rows, 0, 288, 15, CHIP)


def headphone_jack(c: Canvas) -> None:
    _screen_face(
        c,
        block(-124, 176, 124, 382, 14),
        TIN,
        "########### #####.##### .###...###. ........... ........#.. ....####... ...........",
        BLUE_LIGHT,
    )
    plate(c, twin("0,88 66,88 120,142 120,200 0,200"), BLUE)
    traces(c, both("20,96 56,132 56,164;70,116 96,142 96,164"), SILK[0])
    plate(c, polygon("-126,180 150,180 186,216 60,216 48,204 -126,204"), RED)
    plate(c, block(-16, 72, 16, 90), RED)
    led(c, 0, 146, 14, AMBER_LIGHT)
    plate(c, mirror(block(118, 234, 160, 336, 16), 0), RED)
    traces(c, "-140,330 -140,366 -106,400 -70,400", GOLD[0], 7)


def propeller_jack(c: Canvas) -> None:
    _screen_face(
        c,
        oval(0, 274, 128, 116),
        GOLD,
        ".......##.. .###...##.. .......##.. ........... ..#######.. ...#####... ....###....",
        AMBER_LIGHT,
    )
    for x in (-138, 138):
        resistor(c, x, 284, 90, 1.1)
    plate(c, block(-7, 66, 7, 120, 2), TIN)
    plate(c, twin("0,62 30,62 48,44 130,44 146,60 128,78 0,78"), SILK)
    led(c, 0, 68, 12, RED_LIGHT)
    cap = plate(c, twin("0,108 60,108 116,164 116,196 0,196"), RED)
    plate(c, cap & twin("0,100 18,100 50,132 50,200 0,200"), SILK, 2)
    plate(c, block(-132, 182, 132, 206, 8), BLUE)
    vias(c, [complex(x, 194) for x in range(-110, 111, 22)], 6, GOLD[0])


def helmet_jack(c: Canvas) -> None:
    _screen_face(
        c,
        twin("0,176 122,176 122,310 46,396 0,396"),
        SILK,
        ".###...###. .#.#...#.#. .###...###. ........... .....#..... ....#.#.... .....#.....",
        GREEN_LIGHT,
    )
    for z, finish in zip(bus("0,130 0,84 30,54 110,54 140,84 140,120", 3, 14), (RED, GOLD, RED), strict=True):
        plate(c, strip(z, 11), finish, 2)
    plate(c, twin("0,106 70,106 146,182 146,330 116,360 116,232 94,210 22,210 0,232"), PURPLE)
    traces(c, both("22,124 62,124 130,192 130,314;22,146 54,146 96,188;22,168 42,168 60,186"), GOLD[0], 5)
    plate(c, twin("0,96 12,96 12,200 0,212"), GOLD)
