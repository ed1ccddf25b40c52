"""Make-up. Each face is drawn as its right half; the eyes are at y 515."""

from art.designs.opera.material import BLUE, GOLD, INK, RED, WHITE, Silk, Stage, scroll
from art.features import Features
from art.motifs import SUITS
from art.pen import Shape, flip, join, mirror, oval, put, rounded, shape, taper
from art.traits import cast

_MASK = shape("0,340! 100,360 142,440 146,540 126,640 70,720 0,740!")
_BLUSH = "#ef9f9a"
BLACK_HAIR: Silk = ("#8e96b8", INK, "#000000")
_BEARDS: dict[str, Silk] = {
    "S": BLACK_HAIR,
    "H": ("#6f7898", INK, "#000000"),
    "D": ("#8d93a8", "#f4f1ea", "#555a70"),
    "C": ("#ff9a70", "#b5201c", "#4e0a0c"),
}
_FEATURES = Features(
    view="ahead",
    eyes=("27,533 46,511 72,505 99,502; 27,533 54,533 80,526 99,502; 20,483 56,465 90,454 121,448",),
    nose="19,588 25,598 21,606 9,606 0,612 -9,606 -21,606 -25,598 -19,588",
    mouth=(-36 + 645j, 647j, 36 + 645j),
    chin=708,
    iris=14,
    lid=10,
    stroke=4.2,
    brows=(0, 7, 19),
    lips=15,
    ink=INK,
    crease="#c98d78",
    nose_ink="#a9544a",
    lipstick="#d5182c",
    bare_lips="#d88a72",
    white="#fffdf8",
    wing=0.32,
    lashes=False,
)
_CAST = cast(
    HQ="kind eyes, looks left, high brows, snub nose, smile, round face",
    DQ="fierce eyes, stern brows, long nose, thin lips, long face",
    CQ="lowered eyes, gentle brows, small nose, pursed lips, pointed chin",
    SJ="fierce eyes, looks right, stern brows, broad nose, frown, square jaw",
    HJ="kind eyes, looks left, gentle brows, small nose, smile, pointed chin",
    CJ="wide eyes, level brows, snub nose, grin, round face",
)


def _strokes(width: float, *specs: str) -> Shape:
    return join(taper(spec, width) for spec in specs)


def _cross_face(s: Stage) -> None:
    """Black wings on white, under a crescent moon."""
    s.both(_MASK, WHITE, 3)
    s.both(_MASK & shape("0,620! 70,610 160,540! 160,740! 0,740!"), RED)
    s.both(shape("0,340! 44,340! 30,400 15,450 10,500 16,550! 0,560!"))
    socket = shape("15,522! 40,492 84,470 120,438 146,400! 148,480 120,540 84,570 58,556 36,560!")
    s.both((socket.buffer(5) | taper("40,578 80,590 118,566 148,518", 14)) & _MASK, _BLUSH)
    s.both((socket | shape("20,492! 30,448 62,404 84,356! 130,400! 104,434 62,460")) & _MASK)
    s.both(scroll(84, 418, 19, 120) | _strokes(5, "30,474 44,446 66,428", "72,548 108,530 136,470"), WHITE)
    s.both(shape("0,540! 14,548 22,574 40,592 34,612 16,614 0,622!"), WHITE, 3)
    s.both(scroll(24, 598, 12, 260) | shape("0,560! 7,584 12,606 0,618!"))
    s.paint(oval(0, 424, 21) - oval(8, 417, 18), WHITE)


def _red_face(s: Stage) -> None:
    """The loyal general: silkworm brows over narrow phoenix eyes."""
    s.both(_MASK, s.glow(0, 540, 190, "#ea3a30", RED, "#a8141f"), 3)
    s.both(taper("16,486 40,458 78,452 104,428 134,414", 4, 30, 24, 18, 0))
    s.both(_strokes(3, "34,468 70,455 110,426"), GOLD)
    s.both(taper("20,532 60,512 104,498 144,460", 2, 40, 26, 0))
    s.both(_strokes(5, "6,470 16,440 8,420 24,398", "30,432 44,412 70,404", "44,552 84,552 120,524"))
    s.both(
        _strokes(5, "14,530 16,566 34,596", "36,590 38,608 20,614", "44,584 68,604 80,636")
        | taper("-20,612 0,620 20,612", 6)
    )
    s.paint(oval(-92, 580, 5) | oval(74, 574, 4))


def _gold_face(s: Stage) -> None:
    """A god's face, with cloud brows."""
    s.both(_MASK, s.glow(0, 500, 200, "#ffe28a", "#f2b632", "#c07c16"), 3)
    brow = join([oval(48, 452, 26), oval(84, 430, 27), oval(114, 420, 20), taper("14,492 30,466 60,450", 0, 30, 30)])
    s.both(brow.buffer(5) & _MASK, RED)
    s.both(brow, WHITE, 2)
    s.both(scroll(50, 452, 18, 160) | scroll(86, 430, 19, 160), BLUE)
    socket = shape("18,524! 50,490 100,478 144,456! 130,520 98,548 92,590! 66,556 40,552")
    s.both(socket.buffer(5) & _MASK, WHITE)
    s.both(socket & _MASK)
    s.both(scroll(116, 584, 20, 240) | shape("0,380! 14,410 18,440 0,474!"), RED)
    s.both(shape("0,520! 10,560 36,590 34,612 0,622!"), RED, 2.5)
    s.both(scroll(21, 598, 12, 260) | taper("0,540 0,600", 6), GOLD)


def _blue_face(s: Stage) -> None:
    """The bold outlaw, with hooks on his brow."""
    s.both(_MASK, s.glow(0, 520, 190, "#3f86e6", "#2a62c4", "#173a8a"), 3)
    flame = shape("12,494! 22,440 52,410 56,376! 78,404! 104,378! 106,410! 138,408! 108,450 56,470")
    s.both(flame.buffer(6) & _MASK, WHITE)
    s.both(flame & _MASK, RED, 2)
    s.both(taper("24,476 50,440 88,426 92,440", 2, 11, 8, 0), GOLD)
    socket = shape("16,526! 50,490 104,478 144,452! 136,506 106,548 60,556")
    s.both((socket.buffer(7) | taper("50,580 96,584 140,540", 12)) & _MASK, WHITE)
    s.both(socket & _MASK)
    s.both(oval(0, 424, 15, 22) | taper("0,440 0,560", 6, 12), GOLD, 1.5)
    s.both(shape("0,548! 18,560 42,590 36,614 0,622!"), WHITE, 2.5)
    s.both(scroll(24, 596, 14, 260) | oval(0, 580, 8, 16), RED)


def painted(s: Stage, suit: str) -> None:
    {"S": _cross_face, "H": _red_face, "D": _gold_face, "C": _blue_face}[suit](s)
    eye = shape("34,528! 58,512 110,494! 90,519 62,529" if suit == "H" else "34,528! 56,504 108,490! 92,520 62,532")
    if suit != "H":
        s.both(eye.buffer(3.5), GOLD)
    s.both(eye, WHITE, 2)
    look = {"S": 0, "H": -7, "D": 0, "C": 7}[suit]
    s.paint(mirror(eye, 0) & (oval(66 + look, 510, 16) | oval(look - 66, 510, 16)))
    s.paint(oval(61 + look, 515, 3.4) | oval(look - 71, 515, 3.4), "#fff")
    s.both(_MASK, s.glow(0, 520, 170, "#fff/.1", "#fff/0", "#200/0", "#200/.35"))


def beard(s: Stage, suit: str) -> None:
    hair = _BEARDS[suit]
    locks = {
        "S": (
            ("108,622 132,700 126,790 150,872", 46),
            ("84,630 102,720 88,820 104,922", 56),
            ("50,636 62,740 48,850 56,950", 60),
        ),
        "H": (
            ("132,570 146,680 132,790 156,900", 26),
            ("70,640 80,740 62,860 74,960", 36),
            ("30,660 34,780 26,900 30,990", 50),
        ),
        "D": (
            ("116,610 134,700 128,790 112,880", 50),
            ("84,630 98,720 90,820 74,912", 56),
            ("46,636 54,740 48,850 36,936", 60),
        ),
        "C": (
            ("122,590 152,650 176,700 214,706", 44),
            ("108,622 134,700 146,770 186,810", 54),
            ("80,630 96,730 100,810 130,880", 58),
            ("44,636 54,740 50,840 66,916", 60),
        ),
    }[suit]
    with s.paired():
        for spec, w in locks:
            s.lock(spec, (w * 0.7, w, w * 0.85, 0), hair)
    s.lock("0,640 0,800 0,960", (56, 70, 60, 0), hair)
    s.both(shape("0,650! 26,652 50,676! 24,684 0,690!"), INK if suit == "C" else "#b81c26", 2)
    s.both(taper("-48,677 -22,667 0,668 22,667 48,677", 7), WHITE if suit == "C" else INK)
    with s.paired():
        s.lock("2,634 44,638 88,666 108,730 98,800", (20, 34, 30, 18, 0), hair, 5)


def powdered(s: Stage, rank: str, suit: str) -> None:
    """The 旦 and the young 生: white powder, rouge that fades from the eyes, and brows drawn up by the headband."""
    woman, person = rank == "Q", _CAST[suit + rank]
    plain = shape(
        "0,370! 96,390 122,480 112,580 76,660 30,700 0,706!"
        if woman
        else "0,370! 104,390 128,480 125,580 108,652 48,702 0,710!"
    )
    outline = _FEATURES.outline(person, plain)
    s.both(shape("0,640! 58,640! 60,780! 0,800!"), s.fade(0, 690, 0, 760, "#cf9c90", "#fae6d8"), 2.4)
    if not woman:
        s.both(oval(128, 548, 15, 36, 10), "#f6cdb8", 2.4)
    s.both(outline, "#fff5ec" if woman else "#f8dcc0")
    rouge = "#ea3a68" if woman else "#e8503c"
    with s.paired():
        clear_of_nose = shape("8,470! 130,420! 130,720! 46,720! 38,610 18,550")
        s.paint(
            outline & clear_of_nose,
            s.glow(62, 510, 128 if woman else 76, rouge + "/.95", rouge + "/.55", rouge + "/.14", rouge + "/0"),
        )
        s.paint(
            rounded(0, 440, 56, 690),
            s.fade(6, 0, 44, 0, *(("#fff5ec" if woman else "#f8dcc0") + a for a in ("/1", "/.45", "/0"))),
        )
    s.both(outline, "none", 2.6)
    if not woman:
        blaze = "0,396! 9,430 16,470 0,486!" if suit != "H" else "0,430! 20,446 24,470 0,490!"
        s.both(shape(blaze), s.fade(0, 410, 0, 490, RED, RED + "/.8", RED + "/0"))
    s.paint(flip(taper("16,530 12,562 17,588", 2), 0), "#d89a8c")
    _FEATURES.paint(s, person, mirror(outline, 0))


def side_pieces(s: Stage, stone: str) -> None:
    """Hair pasted flat round a woman's face, each curl with its stone."""
    with s.paired():
        s.lock("104,400 124,490 116,580 88,660", (50, 40, 26, 0), BLACK_HAIR, 4)
        for x, y in ((104, 430), (74, 402), (38, 386)):
            s.paint(oval(x, y, 25, 29))
            s.paint(oval(x, y + 2, 19, 22) - oval(x, y, 19, 22), "#6f7898")
            s.gem(x, y - 6, 13, stone)
    s.paint(oval(0, 384, 25, 29))
    s.gem(0, 380, 17, RED)


def badge(s: Stage, y: float, suit: str, colour: str) -> None:
    s.enamel(oval(0, y, 36), colour)
    s.pearls(f"0,{y - 30} 30,{y} 0,{y + 30}", 4.6)
    s.pearls(f"0,{y - 30} -30,{y} 0,{y + 30}", 4.6)
    s.paint(put(SUITS[suit], 0, y - 1, 0, 0.38), GOLD, 1)
