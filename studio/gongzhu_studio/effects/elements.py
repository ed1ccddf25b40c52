"""The things that an effect is made of, each by its path in the effect, and new ones to add."""

from collections.abc import Iterator
from typing import NamedTuple

from gongzhu.animation.effect_set import plain_effect
from gongzhu.base.messages import tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.effect import LIMITS, Effect, FlourishEffect
from gongzhu.skins.parts.effect_parts import Emitter, Factor, Motion, Pieces, Trail, Variation
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu.skins.parts.mix import CAPTURES, Moment
from gongzhu_studio.model import dotted

_SPARKS = 14


class Element(NamedTuple):
    title: str
    path: str
    """What the form edits. It is empty for the effect itself."""
    tracks: str | None
    """What the timeline edits."""
    start: float
    length: float


def first_effect(moment: Moment, name: str, catalogue: Catalogue) -> Effect:
    """What the game shows when a skin has no effect for the moment, as an effect of the skin's own."""
    if moment not in CAPTURES:
        return plain_effect(moment).but(id=f"own-{moment}", name=name)
    flourish = catalogue.get(FlourishEffect, moment)
    pig, sheep = (tr("Dust"), tr("Hoofprints"), tr("The Pig")), (tr("Sunburst"), tr("Coins"), tr("The Sheep"))
    rows = zip(flourish.props, pig if moment == "pig" else sheep, strict=True)
    props = tuple(prop.but(name=title) for prop, title in rows)
    return Effect(id=f"own-{moment}", name=name, moment=moment, duration=flourish.duration, props=props)


def elements_of(effect: Effect) -> list[Element]:
    """Each is followed by its variations."""
    found = []
    for element in _plain_elements(effect):
        found.append(element)
        for place in range(len(dotted.read(effect, element.tracks).vary) if element.tracks else 0):
            path = f"{element.tracks}.vary.{place}"
            found.append(element._replace(title="    " + tr("Variation {n}", n=place + 1), path=path, tracks=path))
    return found


def _plain_elements(effect: Effect) -> Iterator[Element]:
    cards = LIMITS[effect.moment].cards
    if cards:
        yield Element(tr("The card"), "", "motion", effect.delay, effect.duration)
    else:
        yield Element(tr("The effect"), "", None, 0, effect.duration)
    if effect.formation is not None:
        yield Element(tr("Formation"), "formation", "formation", 0, effect.moving_time(cards))
    if effect.pieces is not None:
        yield Element(tr("Pieces"), "pieces", "pieces.motion", effect.delay, effect.duration)
    for place, emitter in enumerate(effect.emitters):
        path, start = f"emitters.{place}", effect.delay + emitter.delay
        yield Element(emitter.name or tr("Particles {n}", n=place + 1), path, f"{path}.motion", start, emitter.life)
    for place, prop in enumerate(effect.props):
        path = f"props.{place}"
        yield Element(prop.name or tr("Prop {n}", n=place + 1), path, f"{path}.motion", prop.delay, prop.life)
    for place, trail in enumerate(effect.trails):
        title = trail.name or tr("Trail {n}", n=place + 1)
        yield Element(title, f"trails.{place}", None, effect.delay, effect.duration)


def with_particles(effect: Effect, sprite: Asset, *, as_prop: bool = False) -> tuple[Effect, str]:
    """A burst that keeps within the moment's limits, and its path. Raises `DataError` if there is no room."""
    limits = LIMITS[effect.moment]
    as_prop = as_prop or not 0 < limits.cards <= 4
    count = 4 * _SPARKS if effect.moment == "win" else _SPARKS
    life = min(
        1800 if effect.moment == "win" else 900,
        int(limits.showing - effect.moving_time(limits.cards) + effect.duration),
    )
    period = min(effect.duration, life // 2) if effect.moment == "play" and not as_prop else 0
    emitter = Emitter(
        sprites=(sprite,),
        inks=("#ffd75e", "#ff8fb3", "#8fd8ff"),
        count=count,
        life=life - period,
        period=period,
        size=0.34,
        variety=0.4,
        speed=3,
        drag=1.5,
        gravity=1.2,
        anchor="end" if effect.moment in CAPTURES else "table" if as_prop else "card",
        motion=Motion(scale=Factor("0 out 1@0.2"), opacity=Factor("1@0.6 0")),
    )
    return _appended(effect, "props" if as_prop else "emitters", emitter)


def with_trail(effect: Effect) -> tuple[Effect, str]:
    return _appended(effect, "trails", Trail(colours=("#fff3c2", "#ff8f4a")))


def with_pieces(effect: Effect) -> tuple[Effect, str]:
    scatter = Variation(by="chance", x=Track("0 0.5 0"), spin=Track("0 60 0"))
    return effect.but(pieces=effect.pieces or Pieces(columns=2, rows=2, motion=Motion(vary=(scatter,)))), "pieces"


def with_formation(effect: Effect) -> tuple[Effect, str]:
    return effect.but(formation=effect.formation or Motion(spin=Track("0 360"))), "formation"


def with_variation(effect: Effect, element: Element) -> tuple[Effect, str]:
    motion = (element.tracks or "motion").partition(".vary")[0]
    return _appended(effect, f"{motion}.vary", Variation(by="chance", spin=Track("0 45 0")))


def _appended(effect: Effect, path: str, item: object) -> tuple[Effect, str]:
    items = dotted.read(effect, path)
    return dotted.written(effect, path, (*items, item)), f"{path}.{len(items)}"
