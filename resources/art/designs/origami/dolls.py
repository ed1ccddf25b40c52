"""The courts as folded dolls."""

from art.canvas import Canvas
from art.designs.origami.folds import (
    BROWN,
    CHARCOAL,
    CORAL,
    GOLD,
    INDIGO,
    KRAFT,
    MATCHA,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SILVER,
    SKIN,
    SKY,
    SUMI,
    TEAL,
    WHITE,
    Paper,
    arrows,
    blossoms,
    fan,
    fold,
    hemp,
    mums,
    peak,
    pleat,
    tie_dye,
    twin,
    waves,
)
from art.designs.origami.jacks import jack_of_clubs, jack_of_hearts, jack_of_spades
from art.designs.origami.kit import collar, face, hand, kimono, seated, standing, whiskers
from art.designs.origami.models import at, blossom, butterfly, crane, creases, mountains, tulip


def king_of_spades(c: Canvas) -> None:
    seated(c, Paper(SKY, waves, INDIGO), RED, Paper(GOLD, tie_dye, WHITE))
    collar(c, 600, GOLD, RED, WHITE)
    with at(c, -238, 0):
        twin(c, SILVER, "0,330 -20,376 -20,680 0,680:2")
        twin(c, GOLD, "0,664 -54,656 -36,692 0,696:1;0,696 -12,696 -16,790 0,806:0")
    hand(c, -238, 732)
    hand(c, 0, 700)
    with at(c, 4, 330, 1.2):
        for side in (-1, 1):
            pleat(c, SILVER, f"{side * 92},-80 {side * 140},110", f"{side * 50},-80 {side * 60},130", 4)
        face(c, "SK", brows="#9aa3b8")
        fold(
            c,
            WHITE,
            "-86,20 -50,70 -10,270 -80,130:0.5;-50,70 -10,70 "
            "-10,270:-0.8;-10,70 40,70 -10,270:0;40,70 90,18 74,130 -10,270:-2",
        )
        whiskers(c, "SK", WHITE, "0,52 -46,56 -84,140:1;0,52 -84,140 -30,80 0,72:-0.6")
        twin(
            c,
            GOLD,
            "0,-226 -44,-100 0,-76:1.6;-66,-196 -92,-80 "
            "-56,-80:0;-66,-196 -56,-80 -20,-90:-1.4;-128,-170 -96,-70 -70,-100:2",
        )
        twin(c, GOLD, "-100,-106 0,-96 0,-58 -94,-66:1")
        peak(c, INDIGO, "0,-82 0,-112 22,-82 0,-54 -22,-82", 0.5)


def king_of_hearts(c: Canvas) -> None:
    standing(c, Paper(RED, mums, GOLD), Paper(WHITE, tie_dye, CORAL), Paper(PLUM, hemp, PINK), GOLD, 236)
    collar(c, 590, WHITE, INDIGO, WHITE)
    with at(c, -240, 470):
        twin(c, BROWN, "0,0 -9,0 -9,290 0,290:1")
        twin(c, GOLD, "0,-44 -36,-84 -76,-44 0,50:1.4")
        twin(c, RED, "0,-22 -30,-56 -52,-36 0,26:1.4", 0.4)
    hand(c, -240, 636)
    hand(c, 120, 668)
    with at(c, 0, 330, 1.2, 0, -1):
        for x in (-96, 100):
            for y in (50, -4, -56):
                fan(c, WHITE, x, y, 38, 8, bite=0)
        face(c, "HK", brows="#9aa3b8")
        fan(c, WHITE, -10, 62, 126, 12, -8, 188, 0.12)
        whiskers(c, "HK", SILVER, "0,52 -50,54 -116,34 -70,82:2;0,52 -70,82 0,74:0")
        twin(c, RED, "0,-196 -80,-176 -96,-80 0,-80:0.6")
        twin(c, GOLD, "0,-190 -16,-186 -20,-80 0,-80:1.6;-80,-184 -128,-152 -94,-70:2;-80,-184 -94,-70 -72,-80:-0.4")
        twin(c, GOLD, "0,-218 -16,-236 -36,-216 0,-176:1.6")
        pleat(c, GOLD, "-100,-102 -96,-60", "102,-102 98,-60", 12, bite=0.2)


def king_of_diamonds(c: Canvas) -> None:
    seated(c, Paper(ORANGE, hemp, WHITE), INDIGO, Paper(PLUM, mums, GOLD))
    collar(c, 610, INDIGO, WHITE, RED)
    with at(c, -226, 640, 1, -6):
        twin(c, BROWN, "0,-130 -8,-130 -8,140 0,140:1")
        peak(c, RED, "0,-170 0,-262 66,-170 0,-78 -66,-170")
        peak(c, GOLD, "0,-170 0,-214 32,-170 0,-126 -32,-170", 0.5)
    hand(c, -218, 716, KRAFT)
    hand(c, 14, 700, KRAFT)
    with at(c, 4, 334, 1.2):
        twin(c, CHARCOAL, "-84,-90 -118,-10 -104,100 0,100 0,-90:0")
        face(c, "DK", KRAFT)
        fold(c, CHARCOAL, "-86,16 -56,66 -70,110:1.5;90,14 44,66 60,110:-1")
        pleat(c, CHARCOAL, "-72,62 -78,224", "58,62 62,224", 8, bite=0.1)
        whiskers(c, "DK", CHARCOAL, "0,52 -44,54 -118,76:3;0,52 -118,76 0,76:1")
        for x, top in ((-78, -178), (78, -178), (0, -232)):
            peak(c, GOLD, f"{x},{top + 66} {x * 1.16},{top} {x + 46},{top + 66} {x * 0.9},-64 {x - 46},{top + 66}")
            peak(c, TEAL, f"{x},{top + 66} {x},{top + 40} {x + 16},{top + 66} {x},{top + 92} {x - 16},{top + 66}", 0.4)
        twin(c, RED, "-98,-88 0,-84 0,-58 -94,-62:1")


def king_of_clubs(c: Canvas) -> None:
    twin(c, Paper(PLUM, tie_dye, PINK), "-150,460 -290,920 -100,900:0;-150,460 -100,900 0,900 0,460:-2")
    standing(c, Paper(TEAL, arrows, WHITE), Paper(MATCHA, mums, WHITE), CHARCOAL, RED, 180)
    collar(c, 590, GOLD, WHITE)
    with at(c, -244, 470):
        twin(c, GOLD, "0,0 -9,0 -9,480 0,480:1")
        for angle in (-90, 90, 0):
            with at(c, 0, 0, 1, angle):
                peak(c, MATCHA, "0,-44 0,0 -34,-44 -18,-76 18,-76 34,-44")
    hand(c, -244, 640)
    hand(c, 120, 668)
    with at(c, 0, 330, 1.2, 0, -1):
        twin(c, "#c4582a", "-84,-90 -134,10 -70,0:1;-100,-20 -144,90 -60,90:-0.6")
        face(c, "CK", brows="#c4582a")
        with at(c, -10, 0):
            twin(c, "#d96b2e", "-82,16 -96,120 -56,236:1.6;-82,16 -56,236 -40,66:0;-40,66 -56,236 0,150 0,66:-1")
        whiskers(c, "CK", ORANGE, "0,52 -50,54 -112,104:2;0,52 -112,104 0,74:0")
        pleat(c, GOLD, "-96,-60 -124,-190", "98,-60 126,-190", 8, bite=0.4)
        for x in (-124, -62, 1, 64, 126):
            fan(c, WHITE, x, -194, 15, 6, bite=0)
        twin(c, TEAL, "-102,-92 0,-92 0,-60 -96,-60:1")


def coiffure(c: Canvas, paper: str) -> None:
    fold(
        c,
        paper,
        "-10,-124 -84,-104 -112,-20 -10,-72:2.4;-112,-20 -88,50 -72,-34 "
        "-10,-72:0.6;-10,-124 84,-106 118,-20 -10,-72:0.8;118,-20 92,50 70,-36 -10,-72:-1.2",
    )


def queen_of_hearts(c: Canvas) -> None:
    twin(c, CHARCOAL, "-100,250 -160,420 -190,640 0,600 0,250:0")
    for i, hem in enumerate((MATCHA, GOLD, WHITE, PINK)):
        twin(
            c,
            hem,
            f"-120,560 {-330 + 22 * i},{880 - 12 * i} {-190 + 8 * i},{970 - 22 * i} 0,{930 - 10 * i} 0,560:0.4",
            0.6,
        )
    pleat(c, RED, "-30,700 -110,956", "30,700 110,956", 6)
    twin(
        c,
        Paper(RED, blossoms, WHITE),
        "-60,440 -136,486 0,700 0,440:1;-136,486 -246,800 "
        "-110,650:1.8;-136,486 -110,650 -20,670:-0.6;-246,800 -110,650 -20,670 -150,876:0",
    )
    collar(c, 640, PINK, GOLD, MATCHA, WHITE, SKIN)
    fan(c, Paper(GOLD, blossoms, WHITE), 0, 760, 160, 14, 208, 332)
    fan(c, BROWN, 0, 760, 60, 14, 208, 332)
    hand(c, 0, 756)
    with at(c, 4, 326, 1.2):
        face(c, "HQ")
        coiffure(c, CHARCOAL)
        twin(c, CHARCOAL, "-88,-10 -116,-20 -130,170 -96,140:1.4", 0.6)
        twin(c, GOLD, "-46,-164 -56,-100 -10,-110:0;-96,-150 -70,-92 -36,-108:2;0,-180 -28,-106 0,-100:1.6")
        twin(c, RED, "0,-192 -15,-208 -32,-190 0,-154:1.6", 0.5)
        blossom(c, 104, -66, 38)


def queen_of_diamonds(c: Canvas) -> None:
    kimono(c, Paper(TEAL, mums, GOLD), Paper(RED, hemp, GOLD), WHITE, CORAL, GOLD)
    collar(c, 600, GOLD, RED, WHITE, SKIN)
    hand(c, -206, 618)
    hand(c, 84, 640)
    with at(c, -214, 546, 1.0):
        crane(c, WHITE)
    with at(c, 0, 330, 1.2, 0, -1):
        peak(c, CHARCOAL, "0,-40 -70,-130 70,-130 152,-50 128,50 -128,50 -150,-50")
        face(c, "DQ")
        coiffure(c, CHARCOAL)
        twin(c, GOLD, "-70,-90 -176,-140 -170,-122 -70,-82:1;-84,-66 -190,-84 -186,-68 -84,-58:0", 0.5)
        for x, top in ((-58, -180), (58, -180), (0, -224)):
            peak(c, GOLD, f"{x},{top + 50} {x * 1.2},{top} {x + 32},{top + 50} {x * 0.8},-92 {x - 32},{top + 50}")
        peak(c, RED, "0,-168 0,-194 16,-168 0,-138 -16,-168", 0.4)
        for y in (-46, -14, 18):
            peak(c, CORAL, f"-176,{y} -176,{y - 16} -164,{y} -176,{y + 16} -188,{y}", 0.4)


def queen_of_clubs(c: Canvas) -> None:
    kimono(c, Paper(PLUM, blossoms, PINK), Paper(GOLD, waves, WHITE), RED, WHITE, MATCHA)
    collar(c, 600, MATCHA, PINK, WHITE, SKIN)
    with at(c, -222, 490, 1.3, -6):
        tulip(c, RED)
    hand(c, -206, 628)
    hand(c, 84, 640)
    with at(c, 4, 330, 1.2):
        for x in (-108, 112):
            fan(c, BROWN, x, -74, 56, 8, bite=0)
        face(c, "CQ")
        fold(
            c,
            BROWN,
            "-10,-124 -84,-104 -98,-46 -10,-52:1.6;-10,-124 84,-106 102,-46 "
            "-10,-52:-0.8;-98,-46 -78,-48 -80,90 -104,50:0;102,-46 80,-48 82,90 108,50:-2",
        )
        pleat(c, GOLD, "-60,-96 -92,-190", "60,-96 92,-190", 6, bite=0.42)
        for x in (-66, 0, 68):
            blossom(c, x, -100, 30, WHITE if x else PINK)


DOLLS = {
    "SK": (king_of_spades, "#4a5a80", RED),
    "HK": (king_of_hearts, "#bfe0d6", INDIGO),
    "DK": (king_of_diamonds, "#2f5f86", SKY),
    "CK": (king_of_clubs, "#f3d9a4", INDIGO),
    "HQ": (queen_of_hearts, "#f7d3d3", TEAL),
    "DQ": (queen_of_diamonds, "#f29a7c", PLUM),
    "CQ": (queen_of_clubs, "#d5e6b5", CORAL),
    "SJ": (jack_of_spades, "#3f7f6c", SKY),
    "HJ": (jack_of_hearts, "#a9d6ea", GOLD),
    "CJ": (jack_of_clubs, "#d9c8e8", PLUM),
}


def court(rank: str, suit: str) -> Canvas:
    c, (doll, ground, halo) = Canvas(SUMI), DOLLS[suit + rank]
    creases(c, ground, 1.1)
    if rank == "J":
        peak(c, halo, "400,340 400,50 690,340 400,630 110,340", relief=1.2)
    else:
        fan(
            c,
            Paper(halo, blossoms, ground) if rank == "Q" else halo,
            396,
            340,
            250,
            32 if rank == "Q" else 40,
            bite=0.03 if rank == "Q" else 0.1,
        )
    mountains(
        c, {"S": "#7d93b5", "H": "#6fae9f", "D": "#a06a8c", "C": "#8fae7a"}[suit], CHARCOAL if rank == "K" else INDIGO
    )
    with at(c, 664, 100, 0.56, 10):
        (butterfly if rank == "Q" else crane)(c, RED if rank == "J" else WHITE)
    with at(c, 386, 0):
        doll(c)
    for x, y, r in ((66, 976, 34), (132, 1004, 22)):
        blossom(c, x, y, r)
    return c
