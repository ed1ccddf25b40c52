"""Wins in which creatures cross the table."""

from functools import partial
from typing import Any

from art.effects.kit import FADE_IN_OUT, FESTIVE, GOLDS, by, effect, emit, wave
from art.effects.sprites import creatures, festival, garden, light
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect_parts import Emitter

win = partial(effect, "win")
far = partial(emit, anchor="table")


def _dancer(art: Asset | tuple[Asset, ...], size: float, delay: int, **options: Any) -> Emitter:
    return far(art, size, 3400, delay=delay, x="-1.3 1.3", y=wave(0.36, 1.75, middle=-0.05), aim=1, **options)


EFFECTS = [
    win(
        "Dragon dance",
        "A dragon chases the flaming pearl.",
        5000,
        _dancer(creatures.dragon_tail, 1.35, 1640),
        *(
            _dancer(creatures.dragon_coil, 0.68 + step * 0.018, 1470 - step * 70, inks=("#e0232f",))
            for step in range(15)
        ),
        _dancer(creatures.dragon_head, 1.9, 380, frame_rate=3),
        far(creatures.pearl, 0.7, 3400, x="-1.3 1.3", y=wave(0.36, 1.75, middle=-0.05), spin="0 900"),
        far(
            festival.confetto,
            0.24,
            1500,
            by("chance", spin="0 400", tilt="0 700"),
            count=40,
            delay=300,
            period=3000,
            area="box",
            extent=(2, 1.4),
            y="-.3 .3",
            variety=0.4,
            inks=("#ffd23e", "#ff4d5e"),
            opacity=FADE_IN_OUT,
        ),
        poster=0.53,
    ),
    win(
        "Pig parade",
        "Pigs march by with their flags up.",
        5200,
        far(
            creatures.marching_pig,
            0.8,
            3000,
            count=6,
            period=2000,
            frame_rate=10,
            wide=-1,
            x="1.2 -1.2",
            y=wave(0.012, 9, middle=-0.38),
            inks=FESTIVE[2:4],
        ),
        far(
            creatures.marching_pig,
            1.55,
            3300,
            count=5,
            period=1900,
            frame_rate=8,
            x="-1.3 1.3",
            y=wave(0.025, 8, middle=0.25),
            spin=wave(3, 8, phase=0.25),
            inks=FESTIVE[:2],
        ),
        far(
            festival.note,
            0.3,
            1000,
            count=12,
            delay=500,
            period=3400,
            area="box",
            extent=(1.6, 0.1),
            y="0 -.22",
            inks=FESTIVE,
            spin=wave(14, 1),
            opacity=FADE_IN_OUT,
        ),
    ),
    win(
        "Sheep jump",
        "Count them over the fence.",
        4800,
        far(creatures.fence, 1.6, 4800, at=(0, 0.42), scale="0 back 1@.08 1@.93 0"),
        far(
            garden.grass,
            1,
            4800,
            count=9,
            even=True,
            area="box",
            extent=(2, 0.04),
            at=(0, 0.55),
            tall="0 back 1@.08 1@.93 0",
        ),
        far(
            creatures.leaping_sheep,
            1.55,
            2200,
            count=5,
            delay=150,
            period=2300,
            frame_rate=5,
            x="-1.25 1.25",
            y=".36 out .26 in .36 out .26 in .36@.28 out -.4@.5 in .36@.72 out .26 in .36 out .26 in .36",
            spin="0@.24 -28@.33 0@.5 26@.67 0@.76",
        ),
        far(
            light.star,
            0.26,
            700,
            count=25,
            burst=5,
            delay=1250,
            period=2300,
            at=(0, -0.5),
            speed=1.2,
            drag=4,
            inks=GOLDS[:1],
            spin="0 150",
            scale="1@.5 0",
        ),
        poster=0.52,
    ),
]
