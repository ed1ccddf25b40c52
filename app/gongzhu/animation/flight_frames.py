"""One card's part in an effect, as a function of time."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random

from msgspec import Struct, field
from PySide6.QtGui import QImage

from gongzhu.animation.card_art import HIDDEN, PLAIN, CardFrame, Decoration, Faces, cast_shadow
from gongzhu.animation.cut_card import CutCard
from gongzhu.animation.drawables import Drawable, PlacedImage
from gongzhu.animation.effect_context import FLIGHT_Z, FLOOR_Z, TOP_Z, EffectContext
from gongzhu.animation.geometry import Course, Geometry, clamp, degrees_of, heading, shortest
from gongzhu.animation.motion_tracks import MotionTracks, offset, shaped
from gongzhu.animation.particles import ParticleSystem
from gongzhu.animation.pose import Pose
from gongzhu.animation.trails import TRAIL_POINTS, trail_band
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import STILL, Anchor
from gongzhu.skins.parts.effect_tracks import Track

_TRAVEL = Track("0 brake 1")
_TURN = Track("0@0.05 ease 1@0.6")
_LOOK_AHEAD = 0.02
_NEARLY_THERE = 0.9
_CROWDED = 0.14
_ON_CARD = ("face", "erase")


class CardGroup(Struct, dict=True):
    """Cards that move together. They join one by one, all before the first frame."""

    count: int = 1
    journeys: list[tuple[Pose, Pose]] = field(default_factory=list)
    flights: dict[int, "Flight"] = field(default_factory=dict)

    @cached_property
    def start(self) -> Geometry:
        return _middle([start for start, _ in self.journeys])

    @cached_property
    def end(self) -> Geometry:
        return _middle([end for _, end in self.journeys])


class Flight:
    """Times are milliseconds from the start of the whole group."""

    def __init__(
        self,
        effect: Effect,
        start: Pose,
        end: Pose,
        faces: Faces,
        context: EffectContext,
        group: CardGroup,
        index: int = 0,
    ) -> None:
        """Joins the group. Raises `PictureError`."""
        self.effect, self.start, self.end = effect, start, end
        self._faces, self._context, self._group, self.index = faces, context, group, index
        self.departure = effect.start_of(index)
        self.first_move = 0 if effect.formation else self.departure
        self.arrival = self.departure + effect.duration
        self.over = self.departure + effect.card_time
        self.unit = max(start.width, end.width, 1)
        # Dealt cards end at different sizes, and yet must keep in step.
        self._stride = start.width if effect.moment == "deal" else self.unit
        self._from, self._to = Geometry.of(start), Geometry.of(end)
        way = self._to.at - self._from.at
        self.forward = way / abs(way) if abs(way) > 1 else heading(end.rotation - 90)
        chance = Random(context.seed * 1000 + index)
        self._tracks = MotionTracks(effect.motion, index, group.count, chance)
        self._formation = MotionTracks(effect.formation, index, group.count, chance) if effect.formation else None
        self.systems = [ParticleSystem(emitter, self, context, chance, index) for emitter in effect.emitters]
        self._cut = CutCard(effect.pieces, self.forward / heading(start.rotation), chance) if effect.pieces else None
        self._decorates = bool(effect.pieces) or any(each.layer in _ON_CARD for each in effect.emitters)
        self._whole_time = effect.moving_time(group.count) if effect.formation else self.arrival
        self._origin = lru_cache(16)(self._place_in_formation) if effect.formation else lambda _: self._from
        group.journeys.append((start, end))
        group.flights[index] = self

    @property
    def moves_card(self) -> bool:
        """False for an effect that only surrounds a card."""
        return self.start != self.end or self.effect.motion != STILL or self._decorates

    @property
    def has_particles(self) -> bool:
        """Whether there is anything to show around the card."""
        effect = self.effect
        is_raised = any(each.height for each in (effect.motion, *effect.motion.vary))
        has_emitters = any(each.layer not in _ON_CARD for each in effect.emitters)
        return bool(has_emitters or effect.trails or effect.pieces or is_raised)

    def course(self) -> Course:
        start, length = self.departure, self.effect.duration
        across = complex(self._stride)
        return Course(
            lambda share: self._locate(start + share * length), start, length, across, across * 1j, self.forward
        )

    def on_card(self, time: float) -> Decoration:
        if not self._decorates or time > self.arrival:
            return PLAIN
        own, pieces = time - self.departure, self.effect.pieces
        return Decoration(
            self._in_layer("face", own),
            self._in_layer("erase", own),
            pieces is not None and pieces.during[0] < own / self.effect.duration < pieces.during[1],
        )

    def around_card(self, time: float) -> list[Drawable]:
        frame, own = self.card_at(time), time - self.departure
        drawables: list[Drawable] = []
        if self._cut and self.on_card(time).is_hidden:
            drawables += self._cut.at(self._share(time), self._frame_at_share, self._faces, self._context.pixel_ratio)
        elif time < self.arrival + (self.effect.moment == "hover") and frame.geometry.height > 0.02:
            drawables.append(cast_shadow(frame, self._context.pixel_ratio))
        for trail in self.effect.trails:
            ago = (trail.length * step / TRAIL_POINTS for step in range(TRAIL_POINTS + 1))
            points = [self._locate(time - each) for each in ago]
            drawables += filter(None, [trail_band(trail, points, self.unit, min(frame.z, self.end.z) - 0.03)])
        depths = {"floor": FLOOR_Z, "under": frame.z - 0.01, "over": frame.z + 0.01, "top": TOP_Z}
        for system in self.systems:
            if system.layer in depths:
                drawables += system.at(own, depths[system.layer])
        return drawables

    def card_at(self, time: float) -> CardFrame:
        if self._is_lost_in_crowd(time):
            return CardFrame(self._origin(time), self.start.face_up, self._z(time, 0), self.unit, False, HIDDEN)
        motion, share = self.effect.motion, self._share(time)
        values, origin = self._tracks.at(share), self._origin(time)
        travel = values["travel"] if motion.travel else _TRAVEL(share)
        settle = clamp(values["settle"] if motion.settle else travel)
        at = origin.at + (self._to.at - origin.at) * travel + offset(values, self.forward) * self._stride
        rotation = origin.rotation + self._turn_needed * settle + (self._from.rotation - origin.rotation) * settle
        if self._formation:
            rotation += self._whole_turns * settle
        if values["aim"]:
            step = self._locate(time + _LOOK_AHEAD * self.effect.duration) - at
            swerve = degrees_of(step / self.forward) if abs(step) > 1e-6 else 0
            rotation += values["aim"] * (shortest(degrees_of(self.forward) + 90 - rotation, 180) + swerve)
        geometry = shaped(values, at, origin.width + (self._to.width - origin.width) * settle, rotation)
        if self._formation:
            geometry.flip += origin.flip * (1 - settle)
            geometry.tilt += origin.tilt * (1 - settle)
            geometry.wide *= origin.wide + (1 - origin.wide) * settle
            geometry.tall *= origin.tall + (1 - origin.tall) * settle
            geometry.opacity *= origin.opacity + (1 - origin.opacity) * settle
        if self.start.face_up != self.end.face_up:
            geometry.flip += 180 * clamp(values["turn"] if motion.turn else _TURN(share))
        # A card that is face down at both ends stays hidden, however it tumbles.
        face_up = (self.start.face_up or self.end.face_up) and self.start.face_up != geometry.is_reversed
        if self.effect.moment == "deal":
            geometry.flatten()
        # In a deal, fifty shadows would add up to black, and take a third of the time.
        shadow = self.effect.moment != "deal" or self.index == self._group.count - 1
        return CardFrame(geometry, face_up, self._z(time, travel), self.unit, shadow)

    def anchor(self, name: Anchor, time: float) -> Geometry:
        """`time` runs from this card's own start."""
        if name == "card":
            return self.card_at(self.departure + time).geometry
        return self._origin(self.departure) if name == "start" else self._to

    def cards(self, time: float) -> Sequence[QImage]:
        picture = self._faces.showing(self.card_at(self.departure + time).face_up)
        return [] if picture is None else [picture]

    def _is_lost_in_crowd(self, time: float) -> bool:
        """Where a formation is dense, every second card is left out, or every fourth: it looks the same."""
        from_bottom = self._group.count - 1 - self.index
        if self._formation is None or self.effect.moment != "deal" or from_bottom <= 0 or time >= self.departure:
            return False
        below = self._group.flights.get(self.index + (from_bottom & -from_bottom))
        if below is None:
            return False
        own, other = self._origin(time), below._origin(time)
        gap = abs(own.at - other.at) / self._from.width + abs(own.rotation - other.rotation) / 90
        return gap < _CROWDED

    def _share(self, time: float) -> float:
        return clamp((time - self.departure) / self.effect.duration)

    def _frame_at_share(self, share: float) -> CardFrame:
        return self.card_at(self.departure + share * self.effect.duration)

    def _locate(self, time: float) -> complex:
        share = self._share(time)
        values, origin = self._tracks.at(share), self._origin(time).at
        travel = values["travel"] if self.effect.motion.travel else _TRAVEL(share)
        return origin + (self._to.at - origin) * travel + offset(values, self.forward) * self._stride

    def _place_in_formation(self, time: float) -> Geometry:
        """The formation's `travel` gathers the cards, and its `settle` squares them."""
        assert self._formation is not None
        values, start = self._formation.at(time / self._whole_time), self._from
        way = self._group.end.at - self._group.start.at
        at = start.at + (self._group.start.at - start.at) * values["travel"]
        at += offset(values, way / abs(way) if abs(way) > 1 else -1j) * start.width
        return shaped(values, at, start.width, start.rotation - shortest(start.rotation, 180) * values["settle"])

    @cached_property
    def _turn_needed(self) -> float:
        return shortest(self.end.rotation - self.start.rotation)

    @cached_property
    def _whole_turns(self) -> float:
        """The turns that the formation has given the card, which it need not unwind."""
        spun = self._origin(self.departure).rotation - self._from.rotation - self._turn_needed
        return spun - shortest(spun)

    def _z(self, time: float, travel: float) -> float:
        moment = self.effect.moment
        if moment in ("land", "hover") or time >= self.arrival:
            return self.end.z
        if moment == "deal":
            waiting = FLIGHT_Z - self.index / 10
            return waiting if time < self.departure else self.end.z if travel > _NEARLY_THERE else waiting + 20
        if moment == "play":
            return FLIGHT_Z + 40
        return self.end.z if travel > _NEARLY_THERE else FLIGHT_Z + self.start.z / 20

    def _in_layer(self, layer: str, time: float) -> tuple[PlacedImage, ...]:
        return tuple(placed for system in self.systems if system.layer == layer for placed in system.at(time, 0))


def _middle(poses: Sequence[Pose]) -> Geometry:
    return Geometry(sum(complex(pose.x, pose.y) for pose in poses) / len(poses), max(pose.width for pose in poses))
