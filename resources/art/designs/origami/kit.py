"""What the dolls share. A head's origin is between its eyes; a body is drawn about x = 0."""

from typing import NamedTuple

from art.canvas import Canvas
from art.designs.origami.folds import (
    CORAL,
    RED,
    SKIN,
    SUMI,
    WHITE,
    Paper,
    fold,
    pleat,
    twin,
)
from art.designs.origami.models import at
from art.pen import oval, polygon


class Cuts(NamedTuple):
    """The pieces of one doll's face. An eye and its brow are the right one's, about its own middle."""

    jaw: tuple[int, int, int]
    """Half its width at the cheeks and at the chin, and the chin's depth."""
    nose: tuple[int, int]
    """Half its width, and its length."""
    lid: str
    white: str
    """Empty for a shut eye."""
    gaze: int
    brow: str
    mouth: str


_FACES = {
    "SK": Cuts(
        (84, 50, 120),
        (13, 58),
        "-22,4 -10,-6 14,-10 30,-10 14,-4 -8,-1",
        "-20,4 -8,-3 14,-7 26,-7 12,6 -8,8",
        0,
        "-28,-10 10,-40 48,-44:0;-28,-10 48,-44 14,-22:-2",
        "-30,88 -10,80 10,88 -10,90:-1",
    ),
    "HK": Cuts(
        (94, 60, 120),
        (27, 50),
        "-22,8 0,-14 26,8 1,-4",
        "",
        0,
        "-22,-36 8,-48 50,-14:0;-22,-36 50,-14 6,-30:-2",
        "-38,78 18,78 4,106 -24,106:-1",
    ),
    "DK": Cuts(
        (84, 50, 120),
        (22, 58),
        "-22,-8 26,-8 30,0 -22,-1",
        "-20,-2 26,-2 12,11 -8,11",
        9,
        "-26,-32 42,-34 42,-24:0;-26,-32 42,-24 -26,-18:-2",
        "-34,82 14,82 8,90 -28,90:-1",
    ),
    "CK": Cuts(
        (90, 56, 120),
        (16, 42),
        "-21,0 -10,-20 10,-20 23,0 8,-15 -8,-15",
        "-19,0 -9,-17 9,-17 20,0 10,16 -9,16",
        -5,
        "-24,-28 2,-56 36,-30:0;-24,-28 36,-30 3,-38:-2",
        "-24,82 4,82 6,98 -10,108 -26,98:-1",
    ),
    "HQ": Cuts(
        (90, 50, 116),
        (12, 46),
        "-22,-2 0,5 32,-8 22,6 0,12",
        "",
        0,
        "-10,-38 2,-48 18,-42 6,-32:0",
        "-24,76 -15,70 -10,73 -5,70 4,76 -10,80:-1.6;-24,76 -10,80 4,76 -3,90 -17,90:1",
    ),
    "DQ": Cuts(
        (80, 30, 130),
        (14, 60),
        "-22,6 -8,-8 14,-13 38,-19 25,-5 12,-7 -7,-2",
        "-20,5 -7,-4 13,-9 26,-7 11,6 -8,8",
        7,
        "-20,-20 16,-42 38,-40 16,-36:0",
        "-34,82 -18,78 -10,81 -2,77 22,73 -10,88:-1.6;-34,82 -10,88 22,73 2,94 -19,96:1",
    ),
    "CQ": Cuts(
        (86, 42, 120),
        (17, 44),
        "-21,4 -10,-17 11,-18 31,-6 22,0 10,-12 -7,-11",
        "-19,4 -8,-13 11,-14 23,-1 11,12 -8,12",
        -3,
        "-18,-40 8,-41 32,-26 8,-35:0",
        "-42,64 -10,73 24,64 -10,81:-1.6;-42,64 -10,81 24,64 4,87 -10,90 -24,87:1",
    ),
}


def face(c: Canvas, card: str, skin: str = SKIN, brows: str = SUMI) -> None:
    cuts, lady = _FACES[card], card[1] == "Q"
    (cheek, jaw, chin), (wing, nose) = cuts.jaw, cuts.nose
    fold(
        c,
        skin,
        f"-82,-90 -10,-90 -10,44 {-cheek},22:1.5;"
        f"-10,-90 84,-90 {cheek + 4},20 -10,44:-0.3;"
        f"{-cheek},22 -10,44 -10,{chin} {-jaw - 8},94:0.2;"
        f"-10,44 {cheek + 4},20 {jaw},94 -10,{chin}:-0.9",
    )
    fold(c, skin, f"-10,-14 {-10 - wing},{nose - 8} -10,{nose}:2;-10,-14 {wing - 8},{nose - 8} -10,{nose}:-2.2", 0.3)
    for x, side in ((-48, -1), (36, 1)):
        with at(c, x, 0, 1, 0, side):
            if cuts.white:
                white = c.paint(polygon(cuts.white), WHITE)
                c.paint(oval(side * cuts.gaze + 1, 0, 10) & white, SUMI)
                c.paint(oval(side * (cuts.gaze - 3) + 1, 0, 2.6), WHITE)
            c.paint(polygon(cuts.lid), SUMI)
            fold(c, brows, cuts.brow, 0 if lady else 0.4)
            if lady:
                c.paint(polygon("-8,40 8,26 26,38 10,54"), CORAL, opacity=0.55)
    if lady:
        fold(c, RED, cuts.mouth, 0.2)


def whiskers(c: Canvas, card: str, paper: str, spec: str) -> None:
    fold(c, RED, _FACES[card].mouth, 0)
    with at(c, -10, 0):
        twin(c, paper, spec, 0.7)


def hand(c: Canvas, x: float, y: float, skin: str = SKIN) -> None:
    with at(c, x, y):
        fold(c, skin, "-28,-18 10,-26 32,2 -30,6:1;-30,6 32,2 14,28 -24,26:-1;-14,-14 -4,-38 22,-14:-0.2", 0.6)


def collar(c: Canvas, depth: float, *papers: str) -> None:
    """Kimono collars, from the outermost in."""
    for i, paper in enumerate(papers):
        half, foot = 112 - 19 * i, depth - 32 * i
        twin(c, paper, f"{-half},452 {-half + 40},420 0,420 0,{foot}:1", 0.5)


def seated(c: Canvas, robe: Paper, lining: str, skirt: Paper) -> None:
    twin(c, skirt, "0,730 -250,850 0,900:0.6;-250,850 -196,950 0,900:-1;-196,950 0,950 0,900:-2")
    twin(c, lining, "-150,480 -318,770 -230,850 -60,760:0")
    twin(c, robe, "-70,436 -176,480 0,760:1.6;-70,436 0,760 0,436:0.4;0,760 -84,740 -64,890 0,920:0")
    twin(
        c,
        robe,
        "-176,480 -300,756 -140,650:1;-176,480 -140,650 "
        "-30,664:-0.8;-300,756 -140,650 -30,664 -44,730:2;-300,756 -44,730 -214,822:-1",
    )
    twin(c, WHITE, "-30,660 -58,654 -74,744 -44,734:0", 0.5)


def standing(c: Canvas, robe: Paper, sleeves: Paper, skirt: Paper | str, sash: str, wings: int) -> None:
    twin(c, WHITE, "-50,930 -130,930 -150,972 -46,972:0")
    for side in (-1, 1):
        pleat(c, skirt, f"{side * 92},680 {side * 190},944", f"0,680 {side * 6},944", 5)
    twin(c, sleeves, "-120,470 -250,600 -110,640:1.5;-250,600 -226,790 -110,640:0;-110,640 -226,790 -120,750:-1.6")
    twin(c, robe, f"-70,436 {-wings},470 -84,690:1.6;-70,436 -84,690 0,690 0,436:0")
    twin(c, sash, "-98,668 0,668 0,716 -98,716:0.5")
    twin(c, sash, "0,692 -58,660 -58,728:2;0,692 -34,780 -8,770:0", 0.6)


def kimono(c: Canvas, robe: Paper, obi: Paper, *hems: str) -> None:
    twin(c, obi, "0,640 -200,520 -170,700:-0.6")
    for i, hem in enumerate(hems):
        twin(c, hem, f"0,700 -80,720 {-232 + 26 * i},{950 - 8 * i} 0,{976 - 20 * i}:0.4", 0.6)
    fold(c, robe, "-84,690 84,690 20,904 -160,920:0.6;84,690 164,916 20,904:-1.8;-84,690 60,690 -60,860:1.6")
    twin(c, robe, "-60,440 -132,484 -80,690 0,690 0,440:0.6")
    twin(c, obi, "-92,610 0,616 0,704 -86,698:1")
    twin(c, hems[0], "-92,650 0,656 0,668 -90,662:1", 0.4)
    twin(c, hems[-1], "-140,520 -240,650 -226,868 -130,800:-0.5", 0.6)
    twin(c, robe, "-132,484 -226,636 -96,620:1.8;-226,636 -96,620 -116,780:0.2;-226,636 -116,780 -210,842:-1.2")
