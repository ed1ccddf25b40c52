"""Short ways to write effects and their sprites."""

import gzip
import math
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from art.canvas import Canvas
from art.drawings import Generated
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect import Effect, FlourishEffect
from gongzhu.skins.parts.effect_parts import Emitter, Motion, Pieces, Trail, Variation

Draw = Callable[[Canvas], object]
FADE_OUT = "1@0.6 0"
FADE_IN_OUT = "0 1@0.15 1@0.7 0"
POP = "0 back 1@0.25"
GOLDS = ("#ffd75e", "#fff3c2", "#ffb02e")
FESTIVE = ("#ff4d5e", "#ffd23e", "#3ec7ff", "#7be06b", "#ff8ad8", "#ffffff")


def drawn(name: str, width: float, height: float, draw: Draw) -> Asset:
    """A sprite with the origin at its centre. One that points somewhere points to the right."""

    @cache
    def make() -> bytes:
        canvas = Canvas(view=(-width / 2, -height / 2, width, height))
        draw(canvas)
        return gzip.compress(canvas.svg().encode(), mtime=0)

    return Generated(f"{name.replace('_', '-')}.svgz", make)


def sprite(width: float = 100, height: float = 0) -> Callable[[Draw], Asset]:
    return lambda draw: drawn(draw.__name__, width, height or width, draw)


def sprites(count: int, width: float = 100, height: float = 0) -> Callable[[Any], tuple[Asset, ...]]:
    """Variants, or the frames of an animation. The function is given the number of each as `n`."""
    return lambda draw: tuple(
        drawn(f"{draw.__name__}-{n + 1}", width, height or width, partial(draw, n=n)) for n in range(count)
    )


def wave(size: float, cycles: float, *, middle: float = 0, phase: float = 0, ends: float = 1) -> str:
    """A sine as a track. With `ends` at 0 it swells from nothing and dies away."""
    steps = max(8, round(cycles * 8))
    keys = []
    for step in range(steps + 1):
        share = step / steps
        swell = ends + (1 - ends) * min(1, 1.6 * math.sin(math.pi * share))
        keys.append(round(middle + size * swell * math.sin(math.tau * (cycles * share + phase)), 3) + 0.0)
    return " ".join(f"{key:g}" for key in keys)


def by(what: str, **tracks: Any) -> Variation:
    return Variation.parse({"by": what, **tracks})


def move(*vary: Variation, **tracks: Any) -> Motion:
    return Motion.parse({"vary": vary, **tracks})


def emit(art: Asset | tuple[Asset, ...], size: float, life: int, *vary: Variation, **options: Any) -> Emitter:
    """The options are the emitter's fields and its motion's tracks, mixed."""
    tracks = {name: options.pop(name) for name in list(options) if name in Motion.field_names()}
    fields = {"sprites": art if isinstance(art, tuple) else (art,), "size": size, "life": life, **options}
    return Emitter.parse({**fields, "motion": move(*vary, **tracks)})


def cut(columns: int, rows: int, *vary: Variation, **options: Any) -> Pieces:
    tracks = {name: options.pop(name) for name in list(options) if name in Motion.field_names()}
    return Pieces.parse({"columns": columns, "rows": rows, **options, "motion": move(*vary, **tracks)})


def trail(*colours: str, **options: Any) -> Trail:
    return Trail.parse({"colours": colours, **options})


def effect(moment: str, name: str, description: str, duration: int, *parts: Any, **options: Any) -> Effect:
    """`parts` are a motion, emitters, trails and pieces, in any order. The id is made from the name."""
    fields = {
        "id": name.lower().replace(" ", "-"),
        "name": name,
        "description": description,
        "moment": "win" if moment == "flourish" else moment,
        "duration": duration,
        "props" if moment in ("win", "flourish") else "emitters": [p for p in parts if isinstance(p, Emitter)],
        "trails": [part for part in parts if isinstance(part, Trail)],
        "pieces": next((part for part in parts if isinstance(part, Pieces)), None),
        "motion": next((part for part in parts if isinstance(part, Motion)), move()),
    }
    return (FlourishEffect if moment == "flourish" else Effect).parse({**fields, **options})
