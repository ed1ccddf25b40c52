"""Wins of light, gold and cards. From the anchor `table`, a distance of 1 reaches the window's edge."""

from functools import partial

from art.effects.kit import FADE_IN_OUT, FADE_OUT, GOLDS, by, effect, emit, wave
from art.effects.sprites import festival, garden, light
from gongzhu.skins.parts.effect_parts import Emitter

win = partial(effect, "win")
far = partial(emit, anchor="table")
PINKS = ("#ffb3cd", "#ffd9e6", "#ff8fb3")


def _firework(turn: int, x: float, y: float) -> list[Emitter]:
    delay, ink = turn * 430, ("#ff5a6e", "#ffd75e", "#6fd8ff")[turn % 3]
    return [
        far(
            light.streak,
            0.8,
            480,
            delay=delay,
            at=(x, y),
            y=f"{1.1 - y:.2f} out 0",
            spin=-90,
            inks=GOLDS[:1],
            wide="1.4 .3",
        ),
        far(
            light.chrysanthemum,
            2.3,
            1100,
            delay=delay + 460,
            at=(x, y),
            inks=(ink,),
            scale=".1 brake 1@.6",
            y="0 in .06",
            opacity="1@.45 0",
        ),
        far(
            light.streak,
            0.6,
            1300,
            count=22,
            even=True,
            delay=delay + 460,
            at=(x, y),
            speed=1.7,
            drag=3,
            gravity=0.45,
            variety=0.25,
            aim=1,
            inks=(ink, ink, GOLDS[1]),
            wide="1.3 .4",
            opacity=FADE_OUT,
        ),
    ]


def _ring_of_cards(count: int, radius: float, size: float, turn: int, delay: int) -> Emitter:
    return far(
        (),
        size,
        4000 - delay,
        by("order", angle=180, spin=180),
        count=count,
        delay=delay,
        radius=f"0 brake {radius}@.2 {radius * 0.9:.2f}@.5 {radius}@.82 in 0",
        angle=f"0 {turn}",
        spin=f"90 {turn + 90}",
        scale="0 out 1@.12 1@.86 in 0",
    )


EFFECTS = [
    win(
        "Fireworks",
        "Rockets climb and bloom.",
        4400,
        *(
            part
            for turn, place in enumerate(
                ((-0.45, -0.35), (0.42, -0.45), (0, -0.1), (-0.62, 0.05), (0.6, -0.02), (-0.2, -0.5), (0.22, -0.3))
            )
            for part in _firework(turn, *place)
        ),
        poster=0.37,
    ),
    win(
        "Card fountain",
        "The pack spouts from the floor.",
        4400,
        far(
            (),
            0.6,
            1650,
            by("chance", spin="0 420"),
            count=56,
            period=2700,
            at=(0, 1.2),
            direction=-90,
            spread=40,
            speed=4.5,
            gravity=5.3,
            variety=0.14,
        ),
        far(
            light.sparkle,
            0.3,
            1300,
            count=30,
            period=2800,
            at=(0, 1.1),
            direction=-90,
            spread=55,
            speed=4.2,
            gravity=5,
            variety=0.4,
            inks=GOLDS,
            opacity=FADE_OUT,
        ),
    ),
    win(
        "Lanterns",
        "Red lanterns rise into the night.",
        5000,
        far(
            light.sparkle,
            0.2,
            1200,
            count=26,
            period=3400,
            area="box",
            extent=(2, 1.8),
            y="0 -.15",
            variety=0.5,
            inks=GOLDS,
            scale="0 1 0",
        ),
        far(
            festival.lantern,
            1.15,
            3200,
            by("chance", x=wave(0.03, 1.5), spin=wave(8, 2)),
            count=18,
            period=1800,
            area="box",
            extent=(1.9, 0),
            y="1.35 -1.4",
            variety=0.5,
            inks=("#e0162f",),
            opacity="1@.85 0",
        ),
        poster=0.48,
    ),
    win(
        "Coin rain",
        "It pours gold.",
        4400,
        far(
            festival.coin,
            0.62,
            1500,
            by("chance", flip="0 900", spin="40 90", x="0@.62 .12"),
            count=80,
            period=2800,
            area="box",
            extent=(2, 0),
            y="-1.15 in .9@.62 out .66@.78 in .9@.92",
            variety=0.45,
            opacity="1@.88 0",
        ),
        far(
            festival.ingot,
            0.85,
            1700,
            by("chance", spin="60 0@.6"),
            count=9,
            period=2500,
            area="box",
            extent=(1.7, 0),
            y="-1.2 bounce .82@.8",
            opacity="1@.88 0",
        ),
    ),
    win(
        "Spotlight",
        "The lights search the room, and find the winner.",
        4000,
        *(
            far(
                light.light_cone,
                3.6,
                4000,
                reach="table",
                reach_at=(side * 0.45, -1.1),
                travel="0@.3 ease 1@.52",
                x=f"{side * 0.6} {side * -0.5}@.2 {side * 0.3}@.38 0@.52",
                y=".3 .5@.2 .1@.38 0@.52",
                inks=("#fff3c2",),
                opacity="0 1@.06 1@.88 0",
            )
            for side in (-1, 1)
        ),
        *(
            far(
                light.light_pool,
                1.9,
                4000,
                travel="0@.3 ease 1@.52",
                x=f"{side * 0.6} {side * -0.5}@.2 {side * 0.3}@.38 0@.52",
                y=".3 .5@.2 .1@.38 0@.52",
                inks=("#fff3c2",),
                opacity="0 1@.06 1@.88 0",
            )
            for side in (-1, 1)
        ),
        emit(festival.coronet, 1.2, 2000, delay=2000, anchor="end", y="-1.8 bounce -.15@.35", opacity="0 1@.1 1@.8 0"),
        emit(
            light.sparkle,
            0.45,
            600,
            count=14,
            delay=2300,
            period=1100,
            anchor="end",
            area="box",
            extent=(2.2, 1.5),
            inks=GOLDS,
            scale="0 1 0",
        ),
        poster=0.72,
    ),
    win(
        "Blossom storm",
        "The wind strips a bough of its blossom.",
        4800,
        far(garden.bough, 3.6, 4800, at=(-1, -0.66), radius=0.5, angle=-6, spin=wave(2, 3), opacity="0 1@.08 1@.88 0"),
        far(
            garden.rose_petal,
            0.4,
            1900,
            by("chance", y=wave(0.16, 1, ends=0), spin="0 600", flip="0 500"),
            count=96,
            delay=200,
            period=2700,
            area="box",
            extent=(0.5, 0.5),
            at=(-0.8, -0.62),
            direction=22,
            spread=56,
            speed=2.2,
            variety=0.45,
            inks=PINKS,
            opacity=FADE_IN_OUT,
        ),
        far(
            garden.blossom,
            0.62,
            2000,
            by("chance", spin="0 300"),
            count=20,
            delay=200,
            period=2600,
            at=(-0.8, -0.62),
            direction=24,
            spread=56,
            speed=1.7,
            variety=0.4,
            inks=PINKS[1:2],
            opacity=FADE_IN_OUT,
        ),
    ),
    win(
        "Card mandala",
        "The cards turn in rings, like a kaleidoscope.",
        4000,
        _ring_of_cards(20, 0.74, 0.55, 100, 300),
        _ring_of_cards(12, 0.42, 0.5, -140, 150),
        far(festival.medallion, 1.55, 4000, spin="0 160", scale="0 back 1@.16 1@.9 in 0"),
    ),
]
