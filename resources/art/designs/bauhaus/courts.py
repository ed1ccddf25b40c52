"""Double-headed courts. Half a figure is drawn about x = 0, down to the middle of the card at y = 525."""

from art.canvas import Canvas
from art.designs.bauhaus.forms import (
    BLACK,
    BLUE,
    CORAL,
    FLESH,
    GREY,
    RED,
    WHITE,
    YELLOW,
    bar,
    checked,
    disc,
    dotted,
    hoop,
    pie,
    rings,
    ruled,
    target,
)
from art.motifs import SUITS
from art.pen import Shape, join, mirror, polygon, put, ring

UPPER = bar(-400, 0, 400, 525.5)
WEDGE = polygon("0,214 30,296 -26,296")


def pair(g: Shape) -> Shape:
    return mirror(g, 0)


def eye(c: Canvas, x: float, y: float, iris: str, r: float = 30, *, lashes: bool = False) -> None:
    lens = c.paint(pie(x, y - 8, r, 0, 180), WHITE)
    c.paint(disc(x, y - 1, r * 0.56) & lens, iris)
    c.paint(disc(x, y - 1, r * 0.3) & lens)
    if lashes:
        c.paint(pie(x, y - 8, r, 180, 360), iris if iris != BLACK else BLUE)
        c.paint(join(put(bar(r, -2.5, r + 13, 2.5), x, y - 8, angle) for angle in (45, 75, 105, 135)))
    c.paint(bar(x - r - 3, y - 13, x + r + 3, y - 7))


def shut_eye(c: Canvas, x: float, y: float, *, laughing: bool = False) -> None:
    if laughing:
        c.paint(hoop(x, y + 14, 32, 9) & pie(x, y + 14, 34, 190, 350))
    else:
        c.paint(hoop(x, y - 16, 34, 8) & pie(x, y - 16, 36, 15, 165))
        c.paint(join(put(bar(32, -2.5, 47, 2.5), x, y - 16, angle) for angle in (45, 75, 105, 135)))


def round_eye(c: Canvas, x: float, y: float, iris: str, gaze: float = 0) -> None:
    target(c, x, y, 30, WHITE)
    target(c, x + gaze, y, 18, iris, BLACK)


def full_face(c: Canvas, nose: Shape, colour: str = RED) -> None:
    head = c.paint(bar(-104, 160, 104, 276) | disc(0, 276, 104), FLESH)
    c.paint(head & bar(0, 0, 200, 500) - nose, CORAL)
    c.paint(nose & bar(-99, 0, 0, 500), colour)


def profile(c: Canvas, nose: Shape, cheek: str = CORAL, chin: Shape | None = None) -> None:
    """Facing left."""
    c.paint(bar(-20, 330, 66, 440), CORAL)
    c.paint(bar(-92, 160, 70, 326) | nose | (chin or disc(-36, 326, 56)) | pie(-36, 276, 106, 0, 90), FLESH)
    c.paint(disc(4, 304, 30), cheek)


def lips(c: Canvas, x: float, y: float) -> None:
    c.paint(pie(x - 13, y, 15, 180, 360) | pie(x + 13, y, 15, 180, 360) | pie(x, y + 3, 24, 0, 180), RED)


def hand(c: Canvas, x: float, y: float) -> None:
    c.paint(disc(x, y, 38), FLESH)
    c.paint(join(bar(x - 4, y + dy, x + 40, y + dy + 4) for dy in (-17, -2, 13)) & disc(x, y, 38))


def king_of_spades(c: Canvas) -> None:
    c.paint(bar(-190, 30, 190, 525), RED)
    robe = c.paint(pair(pie(170, 525, 160, 270, 360) | bar(0, 365, 170, 525)), BLUE)
    c.paint(pair(rings(170, 525, 140, 36, 0.3) & pie(170, 525, 160, 270, 360)), WHITE)
    c.paint(bar(-170, 365, 170, 525) & robe, WHITE)
    c.paint(dotted(bar(-170, 365, 170, 525), 40, 7))
    c.paint(pair(bar(104, 170, 146, 345)))
    c.paint(pair(ruled(bar(104, 170, 146, 345), 90, 14, 0.25)), WHITE)
    full_face(c, WEDGE)
    for x in (-54, 54):
        eye(c, x, 236, BLUE)
    c.paint(pair(polygon("18,214 92,188 92,206")))
    beard = c.paint(polygon("-104,296 104,296 104,370 0,520 -104,370"))
    c.paint(ruled(beard, 90, 16, 0.22), WHITE)
    c.paint(pie(0, 344, 26, 0, 180), RED)
    c.paint(pair(pie(4, 374, 78, 270, 360) - disc(4, 404, 68)), WHITE)
    c.paint(pair(polygon("0,44 44,130 68,58 96,130 146,70 128,176 0,176")), YELLOW)
    c.paint(bar(-128, 150, 128, 178))
    c.paint(dotted(bar(-126, 150, 126, 178), 28, 7), YELLOW)
    c.paint(put(SUITS["S"], 0, 112, 0, 0.5))
    c.paint(polygon("270,30 296,70 296,370 244,370 244,70"), GREY)
    c.paint(polygon("270,30 296,70 296,370 270,370"))
    c.paint(bar(210, 360, 330, 386) | bar(259, 380, 281, 470) | disc(270, 482, 20), YELLOW)
    hand(c, 270, 426)


def king_of_hearts(c: Canvas) -> None:
    c.paint(disc(26, 266, 228), BLUE)
    c.paint(hoop(26, 266, 250, 5) & bar(-60, 0, 400, 400))
    robe = c.paint(disc(0, 765, 420) & UPPER, RED)
    c.paint(rings(0, 765, 390, 56, 0.4) & robe, YELLOW)
    for y in (204, 270, 336):
        for x in (-126, 126):
            target(c, x, y, 36, WHITE, BLACK, WHITE)
    full_face(c, disc(0, 274, 30))
    for x in (-54, 54):
        shut_eye(c, x, 236, laughing=True)
    c.paint(pair(pie(54, 212, 36, 180, 360) - disc(54, 226, 36)), WHITE)
    c.paint(pie(0, 330, 150, 0, 180) | pair(pie(104, 330, 44, 180, 270)), WHITE)
    c.paint(rings(0, 330, 134, 20, 0.2) & pie(0, 330, 150, 0, 180))
    c.paint(pie(0, 334, 30, 0, 180), RED)
    c.paint(pair(pie(50, 298, 50, 0, 180) - disc(62, 282, 34)))
    c.paint(pie(0, 160, 100, 180, 360), RED)
    c.paint(
        pair(pie(66, 128, 66, 150, 360) - disc(66, 128, 44) | bar(0, 60, 13, 160) | bar(110, 126, 132, 160))
        | bar(-132, 146, 132, 180),
        YELLOW,
    )
    c.paint(dotted(bar(-132, 146, 132, 180), 33, 9), RED)
    c.paint(put(SUITS["H"], 0, 54, 0, 0.5), RED)
    c.paint(bar(272, 170, 290, 500))
    target(c, 281, 140, 58, YELLOW, WHITE, RED)
    c.paint(bar(247, 214, 315, 228) | bar(258, 240, 304, 254))
    hand(c, 281, 430)


def king_of_diamonds(c: Canvas) -> None:
    c.paint(polygon("20,40 250,270 20,500 -210,270") & UPPER, YELLOW)
    c.paint(ruled(polygon("90,30 345,30 345,285"), 45, 22, 0.3), RED)
    robe = c.paint(polygon("-345,525 -140,380 150,380 345,525"), BLUE)
    c.paint(checked(robe, 46, 45), WHITE)
    c.paint(bar(20, 170, 150, 300) | pie(20, 300, 130, 0, 90))
    profile(c, polygon("-92,214 -136,298 -92,298"))
    eye(c, -46, 234, BLUE)
    c.paint(polygon("-92,192 -6,206 -6,216 -92,212"))
    beard = c.paint(polygon("-92,298 -40,298 10,330 40,256 76,256 76,420 -140,500"))
    c.paint(ruled(beard & bar(-200, 372, 200, 525), -20, 18, 0.25), YELLOW)
    c.paint(polygon("-104,334 -40,340 -108,356"), RED)
    c.paint(polygon("-92,298 -50,298 -6,350 -54,326 -122,326"), WHITE)
    c.paint(pie(60, 256, 30, 270, 450), FLESH)
    for x, colour in ((-70, RED), (110, RED), (20, BLUE)):
        top = 30 if x == 20 else 62
        c.paint(polygon(f"{x},{top} {x + 45},{top + 52} {x + 45},160 {x - 45},160 {x - 45},{top + 52}"), colour)
        c.paint(put(SUITS["D"], x, top + 58, 0, 0.5), WHITE)
    c.paint(bar(-115, 152, 155, 182))
    c.paint(ruled(bar(-115, 160, 155, 174), 90, 28), YELLOW)
    c.paint(pie(240, 210, 104, 305, 415) & bar(260, 0, 400, 525), BLUE)
    c.paint(bar(250, 110, 268, 500))
    hand(c, 259, 440)


def king_of_clubs(c: Canvas) -> None:
    c.paint(bar(-195, 225, 195, 525) | pie(0, 225, 195, 180, 360))
    robe = c.paint(pair(bar(0, 380, 200, 525) | bar(0, 428, 272, 525) | bar(0, 476, 345, 525)), YELLOW)
    c.paint(checked(robe, 48.4), RED)
    c.paint(put(ruled(put(robe, 0, -522), 0, 48.4, 0.12), 0, 522))
    with c.group("scale(-1 1)"):
        c.paint(bar(20, 170, 140, 370), WHITE)
        c.paint(ruled(bar(70, 170, 140, 370), 90, 16, 0.25), BLUE)
        profile(c, pie(-91, 298, 62, 180, 270))
        round_eye(c, -46, 246, BLACK, -8)
        c.paint(bar(-96, 196, -4, 214), WHITE)
        beard = c.paint(pie(-92, 326, 170, 0, 90) | pie(78, 326, 70, 180, 270), WHITE)
        c.paint(rings(-92, 326, 156, 22, 0.3) & beard - disc(-92, 326, 56), BLUE)
        c.paint(pie(-92, 326, 40, 0, 90), RED)
        c.paint(pie(-70, 340, 44, 180, 360), WHITE)
        for x in (-76, 8, 92):
            c.paint(polygon(f"{x},84 {x + 40},160 {x - 40},160"), YELLOW)
            c.paint(put(ring(disc(0, -19, 17), 3) | disc(0, 0, 9), x, 84), YELLOW)
        c.paint(bar(-116, 152, 140, 182), RED)
        c.paint(dotted(bar(-116, 152, 140, 182), 33, 7), WHITE)
    c.paint(bar(268, 130, 284, 440) | bar(238, 160, 314, 176))
    c.paint(disc(276, 290, 64), BLUE)
    c.paint(pie(276, 290, 64, 0, 90) | pie(276, 290, 64, 180, 270), RED)
    c.paint(put(SUITS["C"], 276, 100, 0, 0.9))
    hand(c, 276, 410)


def queen_of_hearts(c: Canvas) -> None:
    c.paint(disc(10, 262, 216), YELLOW)
    c.paint(put(ring(bar(222, -3, 240, 3), 48), 10, 262) & bar(-150, 0, 200, 420))
    hair = c.paint(pie(0, 270, 168, 180, 360) | bar(-168, 270, 168, 440))
    c.paint(
        join(hoop(0, 270, r, 3) & bar(-200, 0, 200, 270) | pair(bar(r - 3, 270, r, 440)) for r in (122, 138, 154))
        & hair,
        WHITE,
    )
    robe = c.paint(
        pair(pie(0, 745, 400, 270, 360)) & bar(-400, 420, 400, 525.5) | pair(pie(240, 525, 105, 180, 360)), RED
    )
    c.paint(pair(rings(240, 525, 88, 32, 0.4) & UPPER) & robe, WHITE)
    c.paint(bar(-36, 360, 36, 430) | pie(0, 420, 84, 0, 180), FLESH)
    c.paint(put(ring(disc(0, 62, 9), 18), 0, 420) & bar(-99, 425, 99, 525), BLUE)
    full_face(c, WEDGE, CORAL)
    for x in (-54, 54):
        eye(c, x, 236, BLUE, lashes=True)
    c.paint(pair(bar(0, 150, 110, 250) - disc(0, 300, 134) - pie(0, 250, 84, 270, 360)))
    c.paint(pair(disc(66, 302, 22)), RED)
    lips(c, 0, 332)
    c.paint(pair(pie(0, 60, 96, 0, 90) - disc(48, 50, 42)), RED)
    c.paint(pair(disc(92, 56, 12)), BLUE)
    c.paint(put(SUITS["H"], 0, 52, 0, 0.46), RED)
    c.paint(dotted(bar(-60, 110, 60, 134), 24, 7), WHITE)
    c.paint(bar(275, 250, 285, 430) | pie(285, 370, 56, 270, 360))
    c.paint(pie(280, 210, 56, 0, 180) | polygon("224,210 224,160 252,196 280,150 308,196 336,160 336,210"), BLUE)
    hand(c, 280, 420)


def queen_of_diamonds(c: Canvas) -> None:
    c.paint(bar(-190, 30, 60, 525), BLUE)
    c.paint(checked(bar(60, 30, 345, 144), 57, 0, 60, 30), GREY)
    robe = c.paint(polygon("-320,525 -60,400 100,400 330,525"), YELLOW)
    c.paint(put(ring(polygon("0,0 600,0 600,90"), 22), 20, 340) & robe, BLACK)
    c.paint(pie(22, 404, 96, 0, 180), WHITE)
    c.paint(rings(22, 404, 84, 24, 0.3) & pie(22, 404, 96, 0, 180), RED)
    target(c, 168, 200, 78, RED, WHITE, RED, WHITE, RED)
    c.paint(disc(24, 246, 126), RED)
    profile(c, polygon("-92,190 -146,298 -92,298"), RED, polygon("-92,326 -104,392 -30,382 -30,326"))
    eye(c, -46, 234, BLUE, lashes=True)
    c.paint(
        (disc(24, 246, 126) | bar(-100, 150, 0, 200))
        & disc(60, 110, 176) - bar(-200, 186, -20, 400) - disc(-20, 256, 70),
        RED,
    )
    c.paint(rings(60, 110, 160, 22, 0.16) & disc(24, 246, 120) - bar(-200, 180, -20, 400) - disc(-20, 256, 76), YELLOW)
    c.paint(polygon("-100,314 -58,330 -98,348 -88,330"), RED)
    c.paint(put(SUITS["D"], 68, 336, 0, 0.7), YELLOW)
    c.paint(polygon("-100,156 -112,64 -60,112 -24,36 12,112 66,64 56,156"), YELLOW)
    c.paint(put(SUITS["D"], -24, 116, 0, 0.44), RED)
    for i in range(6):
        c.paint(pie(250, 440, 140, 216 + i * 16, 232 + i * 16), (BLUE, WHITE)[i % 2])
    hand(c, 250, 444)


def queen_of_clubs(c: Canvas) -> None:
    c.paint(pie(-190, 525, 495, 270, 360) & bar(-190, 0, 345, 525), RED)
    c.paint(dotted(bar(120, 30, 345, 255) - disc(-190, 525, 510), 32, 7), BLUE)
    with c.group("scale(-1 1)"):
        fall = c.paint(pie(20, 260, 146, 180, 360) & bar(-92, 0, 200, 300) | bar(20, 260, 166, 450), YELLOW)
        c.paint(
            join(
                hoop(20, 260, r, 4) & bar(-100, 0, 200, 260) | bar(16 + r, 260, 20 + r, 450) for r in (68, 88, 108, 128)
            )
            & fall
        )
        robe = c.paint(pie(20, 525, 110, 180, 360) | pie(-190, 525, 110, 180, 360) | pie(230, 525, 110, 180, 360), BLUE)
        c.paint(join(rings(x, 525, 88, 36, 0.4) for x in (-190, 230)) & robe, WHITE)
        profile(c, disc(-94, 278, 22), RED)
        shut_eye(c, -46, 236)
        c.paint(pie(76, 158, 112, 90, 180) | pie(-92, 158, 44, 0, 90), YELLOW)
        c.paint(rings(76, 158, 96, 20, 0.18) & pie(76, 158, 112, 90, 180))
        c.paint(hoop(-84, 306, 36, 7) & pie(-84, 306, 40, 20, 98))
        c.paint(dotted(bar(-32, 408, 80, 436), 28, 13), WHITE)
        c.paint(polygon("-84,150 -104,80 -44,112 0,60 44,112 104,80 84,150"), BLUE)
        c.paint(join(disc(x, y, 17) for x, y in ((-104, 72), (104, 72), (0, 50))))
        c.paint(put(SUITS["C"], 0, 120, 0, 0.42), WHITE)
    c.paint(bar(252, 290, 262, 430))
    c.paint(put(ring(disc(0, -38, 26), 6), 257, 270), WHITE)
    target(c, 257, 270, 26, YELLOW, BLACK)
    hand(c, 257, 414)


def jack_of_spades(c: Canvas) -> None:
    c.paint(polygon("-190,30 345,30 345,130 -190,525"), YELLOW)
    robe = c.paint(polygon("-250,525 -190,410 210,410 270,525"))
    c.paint(ruled(robe, 0, 28, 0.3), WHITE)
    c.paint(pie(-215, 525, 130, 180, 300) | pie(215, 525, 130, 240, 360), BLUE)
    for i in range(6):
        c.paint(pie(20, 220, 186, 250 + i * 20, 268 + i * 20), RED)
    c.paint(disc(20, 220, 132), YELLOW)
    profile(c, bar(-124, 200, -90, 292), chin=bar(-98, 326, -30, 382))
    c.paint(bar(-74, 228, -14, 238) | pie(-52, 236, 15, 0, 180))
    c.paint(bar(-98, 330, -50, 337))
    c.paint(pie(14, 200, 112, 180, 360) | bar(36, 199, 126, 350) | polygon("126,350 170,390 36,390 36,350"), BLUE)
    c.paint(polygon("-156,200 -80,140 60,200"))
    c.paint(dotted(bar(70, 250, 126, 362), 28, 5), WHITE)
    target(c, 60, 200, 36, WHITE, RED)
    c.paint(polygon("-44,410 90,410 23,500"), RED)
    c.paint(bar(276, 130, 290, 500))
    c.paint(put(SUITS["S"], 283, 116, 0, 1.1))
    c.paint(polygon("290,200 345,236 290,272"), RED)
    hand(c, 283, 430)


def jack_of_hearts(c: Canvas) -> None:
    for x, top in zip(range(-165, 166, 66), (230, 120, 70, 70, 66, 140), strict=True):
        c.paint(bar(x - 30, top, x + 30, 460) | disc(x, top, 30), BLUE)
    robe = c.paint(pair(polygon("0,400 150,400 330,525 0,525")), WHITE)
    c.paint(checked(robe, 52, 45), RED)
    c.paint(pie(0, 290, 140, 180, 360) | bar(-140, 290, 140, 318))
    c.paint(bar(-40, 360, 40, 420) | pie(0, 420, 40, 0, 180), CORAL)
    c.paint(pair(polygon("40,396 150,400 96,490 0,462")), YELLOW)
    c.paint(pair(polygon("0,466 54,440 54,500") | disc(0, 468, 14)))
    c.paint(pair(disc(108, 268, 24)), CORAL)
    full_face(c, pie(0, 296, 26, 180, 360))
    for x in (-52, 52):
        round_eye(c, x, 238, BLUE, 9)
    c.paint(hoop(0, 304, 46, 8) & pie(0, 304, 50, 25, 155))
    c.paint(join(pie(x, 174, 27, 0, 180) for x in (-81, -27, 27, 81)))
    c.paint(pie(0, 170, 124, 180, 360), RED)
    c.paint(pie(0, 170, 124, 246, 294), WHITE)
    c.paint(bar(-124, 156, 200, 180) | disc(0, 44, 16), YELLOW)
    c.paint(put(SUITS["H"], 0, 88, 0, 0.44), RED)
    c.paint(hoop(280, 340, 48, 14))
    c.paint(polygon("280,330 226,200 334,200") | bar(272, 280, 288, 490), RED)
    c.paint(bar(220, 188, 340, 204))
    c.paint(rings(280, 176, 80, 24, 0.25) & pie(280, 176, 90, 235, 305))
    hand(c, 280, 440)


def jack_of_clubs(c: Canvas) -> None:
    c.paint(bar(-190, 130, 210, 525), BLUE)
    c.paint(disc(220, 140, 110), YELLOW)
    robe = c.paint(polygon("-330,525 -330,470 -100,404 70,404 330,470 330,525"), WHITE)
    c.paint(ruled(robe & bar(-400, 0, -20, 600), 60, 40) | ruled(robe & bar(-20, 0, 400, 600), -60, 40))
    with c.group("scale(-1 1)"):
        c.paint(bar(30, 170, 126, 290) | pie(30, 290, 96, 0, 90))
        profile(c, polygon("-92,236 -134,270 -92,296"))
        shut_eye(c, -50, 234, laughing=True)
        c.paint(pie(-88, 316, 46, 0, 82), RED)
        c.paint(bar(-88, 316, -44, 328), WHITE)
        c.paint(polygon("-20,170 126,170 126,270 40,270 40,210"))
        c.paint(pie(56, 276, 26, 270, 450), FLESH)
        c.paint(pie(150, 150, 130, 200, 270), YELLOW)
        c.paint(ruled(pie(150, 150, 130, 200, 270), 0, 18, 0.25))
        c.paint(polygon("-104,180 50,50 132,180"), RED)
        c.paint(polygon("-170,186 140,130 140,186"), WHITE)
        c.paint(put(SUITS["C"], 104, 162, 0, 0.38))
        c.paint(polygon("-40,396 86,396 120,470 56,450 23,510 -10,450 -74,470"), RED)
    c.paint(hoop(130, 350, 210, 16) & bar(250, 0, 400, 525))
    c.paint(bar(248, 180, 253, 520))
    c.paint(polygon("190,440 286,360 316,400 270,470"), RED)
    hand(c, 312, 370)


FIGURES = {
    "SK": king_of_spades,
    "HK": king_of_hearts,
    "DK": king_of_diamonds,
    "CK": king_of_clubs,
    "HQ": queen_of_hearts,
    "DQ": queen_of_diamonds,
    "CQ": queen_of_clubs,
    "SJ": jack_of_spades,
    "HJ": jack_of_hearts,
    "CJ": jack_of_clubs,
}


def court(rank: str, suit: str) -> Canvas:
    c = Canvas(BLACK)
    with c.double_headed(), c.group("translate(375 0)"):
        FIGURES[suit + rank](c)
    return c
