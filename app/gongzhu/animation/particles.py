"""An emitter at work. A particle's place is a function of time, so frames can be drawn in any order."""

import math
from collections.abc import Sequence
from random import Random
from typing import Protocol

from msgspec import Struct
from PySide6.QtGui import QImage

from gongzhu.animation.card_art import FINE_WIDTH, centre_of, fitted
from gongzhu.animation.drawables import PlacedImage
from gongzhu.animation.effect_context import EffectContext
from gongzhu.animation.geometry import Course, Geometry, degrees_of, heading
from gongzhu.animation.motion_tracks import MotionTracks, Values, offset, shaped
from gongzhu.animation.sprites import Sprites
from gongzhu.skins.parts.effect_parts import Anchor, Emitter

_FEW = 6
_GOLDEN_RATIO = 0.6180339887
_LOOK_AHEAD = 8  # milliseconds ahead, to see which way a particle is going


class ParticleHost(Protocol):
    """What particles belong to."""

    @property
    def unit(self) -> float:
        """A card's width."""

    @property
    def forward(self) -> complex:
        """The way that the journey goes."""

    def anchor(self, name: Anchor, time: float) -> Geometry: ...

    def cards(self, time: float) -> Sequence[QImage]:
        """The pictures that may be shown."""


class _Particle(Struct):
    birth: float
    life: float
    size: float
    place: complex
    launch: complex
    speed: float
    sprite: int
    ink: int
    tracks: MotionTracks
    origin: Geometry | None = None


class ParticleSystem:
    def __init__(
        self, emitter: Emitter, host: ParticleHost, context: EffectContext, chance: Random, first_ink: int = 0
    ) -> None:
        """Raises `PictureError`."""
        self.layer = emitter.layer
        self._emitter, self._host, self._context = emitter, host, context
        self._on_card = emitter.layer in ("face", "erase")
        self._width = 1 if self._on_card else host.unit
        # From the table's centre, 1 is the way to its edge, so that a celebration fills a window of any shape.
        on_table = emitter.anchor == "table" and not self._on_card
        self._unit = context.table.height() / 2 if on_table else self._width
        self._stretch = context.table.width() / max(context.table.height(), 1) if on_table else 1
        self._reach_at = complex(emitter.reach_at[0] * self._stretch, emitter.reach_at[1]) * self._unit
        self._first_ink = first_ink
        self._smooth = host.unit * context.pixel_ratio < FINE_WIDTH
        self._sprites = Sprites(emitter, host.unit * context.pixel_ratio)
        self._seed = chance.random()
        self._particles: list[_Particle] | None = None

    def at(self, time: float, z: float) -> list[PlacedImage]:
        emitter = self._emitter
        if not emitter.delay <= time <= emitter.end:
            return []
        if self._particles is None:
            self._particles = self._born(Random(self._seed))
        followed = self._anchor(emitter.anchor, time) if emitter.follow else None
        cards = [] if emitter.sprites else [fitted(card, self._sprites.pixels) for card in self._host.cards(time)]
        images = []
        for particle in self._particles:
            age = time - particle.birth
            if not 0 <= age <= particle.life:
                continue
            geometry = self._geometry(particle, age, followed)
            if (emitter.sprites or cards) and geometry.opacity > 0.01 and geometry.width > 0:
                number = particle.sprite + int(age * emitter.frame_rate / 1000)
                image = cards[number % len(cards)] if cards else self._sprites.image(number, particle.ink)
                if emitter.reach:
                    _stretch_to(geometry, self._anchor(emitter.reach, time).at + self._reach_at)
                transform = geometry.transform(image.width(), centre_of(image))
                images.append(PlacedImage(image, transform, geometry.opacity, z, self._smooth))
        return images

    def course(self) -> Course | None:
        """That of the first particle, unless it is drawn on the card's face."""
        if self._on_card:
            return None
        emitter, first = self._emitter, self._born(Random(self._seed))[0]

        def point_at(share: float) -> complex:
            followed = self._anchor(emitter.anchor, first.birth + share * first.life) if emitter.follow else None
            return self._geometry(first, share * first.life, followed).at

        rotation, zoom = self._axes(self._anchor(emitter.anchor, first.birth))
        across = heading(rotation) * zoom * self._unit
        return Course(point_at, first.birth, first.life, across * self._stretch, across * 1j)

    def _born(self, chance: Random) -> list[_Particle]:
        emitter = self._emitter
        bursts = -(-emitter.count // emitter.burst)
        # Steps of the golden ratio look like chance, but never clump.
        first = chance.random()
        shares = [(n + 0.5) / bursts if emitter.even else (first + n * _GOLDEN_RATIO) % 1 for n in range(bursts)]
        places = [_place(emitter, share, chance) for share in shares]
        thin = self._context.sparse and emitter.count > _FEW and emitter.variety > 0
        particles = []
        for index in range(0, emitter.count, 2 if thin else 1):
            burst, member = divmod(index, emitter.burst)
            place, outward = places[burst]
            share = shares[burst] if emitter.burst == 1 else (member + 0.5) / emitter.burst
            if emitter.direction is not None:
                direction = emitter.direction + emitter.spread * (share - 0.5)
            elif emitter.burst > 1 or outward is None:
                direction = 360 * share - 90
            else:
                direction = outward + emitter.spread * (chance.random() - 0.5)
            place += complex(*emitter.at)
            turn = burst if emitter.burst > 1 else index // 2 if thin else index
            particles.append(
                _Particle(
                    emitter.delay + emitter.period * burst / max(1, bursts - 1),
                    emitter.life * (1 - emitter.variety * chance.random() / 2),
                    emitter.size * (1 - emitter.variety * chance.random()),
                    complex(place.real * self._stretch, place.imag),
                    heading(direction),
                    emitter.speed * (1 - emitter.variety * chance.random()),
                    index // 2 if thin else index,
                    (turn + self._first_ink) % len(emitter.inks),
                    MotionTracks(emitter.motion, index, emitter.count, chance),
                )
            )
        return particles

    def _anchor(self, name: Anchor, time: float) -> Geometry:
        if self._on_card:
            return Geometry(0j, 1)
        if name == "table":
            return Geometry(complex(self._context.table.center().x(), self._context.table.center().y()), self._width)
        return self._host.anchor(name, time)

    def _geometry(self, particle: _Particle, age: float, origin: Geometry | None) -> Geometry:
        emitter = self._emitter
        if origin is None:
            origin = particle.origin = particle.origin or self._anchor(emitter.anchor, particle.birth)
        rotation, zoom = self._axes(origin)
        axes = heading(rotation) * zoom if rotation else zoom
        values = particle.tracks.at(age / particle.life)
        at = self._point(particle, age, values, origin.at, axes)
        if values["aim"]:
            soon = age + _LOOK_AHEAD
            step = self._point(particle, soon, particle.tracks.at(soon / particle.life), origin.at, axes) - at
            rotation = degrees_of(step if abs(step) > 1e-6 else particle.launch * axes) * values["aim"]
        geometry = shaped(values, at, particle.size * self._width * zoom, rotation)
        geometry.flatten()
        return geometry

    def _axes(self, origin: Geometry) -> tuple[float, float]:
        """How far offsets and sprites are turned, and enlarged."""
        if self._emitter.axes == "card":
            return origin.rotation, origin.width / self._width
        return degrees_of(self._host.forward) if self._emitter.axes == "journey" else 0.0, 1.0

    def _point(self, particle: _Particle, age: float, values: Values, origin: complex, axes: complex) -> complex:
        emitter, seconds = self._emitter, age / 1000
        if values["travel"]:
            origin += (self._anchor(emitter.towards, particle.birth + age).at - origin) * values["travel"]
        coasted = (1 - math.exp(-emitter.drag * seconds)) / emitter.drag if emitter.drag else seconds
        fallen = (seconds - coasted) / emitter.drag if emitter.drag else seconds * seconds / 2
        own = particle.place + particle.launch * particle.speed * coasted
        own += offset(values, particle.launch, self._stretch)
        return origin + (own * axes + 1j * emitter.gravity * fallen) * self._unit


def _place(emitter: Emitter, share: float, chance: Random) -> tuple[complex, float | None]:
    """A point of the emitter's area, and the way out from there."""
    width, height = emitter.extent
    if emitter.area == "point":
        return 0j, None
    if emitter.area == "box":
        point = complex((share - 0.5) * width, (chance.random() - 0.5) * height)
        return point, degrees_of(point)
    way = heading(360 * share - 90)
    if emitter.area == "edge":
        way /= max(abs(way.real), abs(way.imag))
    return complex(way.real * width, way.imag * height) / 2, 360 * share - 90


def _stretch_to(geometry: Geometry, end: complex) -> None:
    span = end - geometry.at
    geometry.at += span / 2
    geometry.rotation = degrees_of(span)
    geometry.wide = abs(span) / geometry.width
