"""One card's part in an effect, as a function of time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from PySide6.QtGui import QImage

from gongzhu.animation.card_art import CardFrame, Faces, cast_shadow
from gongzhu.animation.effect_context import FLIGHT_Z, FLOOR_Z, TOP_Z, EffectContext
from gongzhu.animation.marks import Mark, Stamp
from gongzhu.animation.motion import Mover, offset, shaped
from gongzhu.animation.particles import Spray
from gongzhu.animation.pieces import CutCard
from gongzhu.animation.pose import Pose
from gongzhu.animation.spot import Spot, clamp, degrees_of, heading, shortest
from gongzhu.animation.trails import TRAIL_POINTS, trail_band
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import STILL, Anchor
from gongzhu.skins.parts.effect_tracks import Track

_TRAVEL = Track("0 brake 1")
_TURN = Track("0@0.05 ease 1@0.6")
_GLANCE = 0.02
_NEARLY_THERE = 0.9
_LEEWAY = 2.5
_CROWDED = 0.14


@dataclass
class Group:
    """Cards that move together. They join one by one, all before the first frame."""

    count: int = 1
    journeys: list[tuple[Pose, Pose]] = field(default_factory=list)
    flights: dict[int, "Flight"] = field(default_factory=dict)

    @cached_property
    def start(self) -> Spot:
        return _middle([start for start, _ in self.journeys])

    @cached_property
    def end(self) -> Spot:
        return _middle([end for _, end in self.journeys])


class Flight:
    """Times are milliseconds from the start of the whole group."""

    def __init__(
        self, effect: Effect, start: Pose, end: Pose, faces: Faces, context: EffectContext, group: Group, index: int = 0
    ) -> None:
        """Joins the group. Raises `PictureError`."""
        self.effect, self.start, self.end = effect, start, end
        self._faces, self._context, self._group, self._index = faces, context, group, index
        self.departure = effect.start_of(index)
        self.arrival = self.departure + effect.duration
        self.over = self.departure + effect.card_time
        self.unit = max(start.width, end.width, 1)
        # Dealt cards end at different sizes, and yet must keep in step.
        self._stride = start.width if effect.moment == "deal" else self.unit
        self._from, self._to = Spot.of(start), Spot.of(end)
        way = self._to.at - self._from.at
        self.forward = way / abs(way) if abs(way) > 1 else heading(end.rotation - 90)
        chance = Random(context.seed * 1000 + index)
        self._mover = Mover(effect.motion, index, group.count, chance)
        self._formation = Mover(effect.formation, index, group.count, chance) if effect.formation else None
        self._sprays = [Spray(emitter, self, context, chance, index) for emitter in effect.emitters]
        self._cut = CutCard(effect.pieces, self.forward / heading(start.rotation), chance) if effect.pieces else None
        self._whole_time = effect.moving_time(group.count) if effect.formation else self.arrival
        # When a hand closes up, a dozen cards each turn by a degree or so, which nobody can follow.
        self.leeway = 0 if effect.motion.spin or effect.motion.aim else _LEEWAY
        self._last_origin = (-1.0, self._from)
        group.journeys.append((start, end))
        group.flights[index] = self

    @property
    def moves_card(self) -> bool:
        """False for an effect that only surrounds a card."""
        on_card = any(spray.layer in ("face", "erase") for spray in self._sprays)
        return self.start != self.end or self.effect.motion != STILL or on_card or self._cut is not None

    def is_waiting(self, time: float) -> bool:
        return time < self.departure and self._formation is None

    def frame(self, time: float) -> tuple[CardFrame, list[Mark]]:
        """The card, and what is around it."""
        if self._is_lost_in_crowd(time):
            return CardFrame(replace(self._origin(time), opacity=0), False, self.start.z, self.unit), []
        look, own = self.look(time), time - self.departure
        marks: list[Mark] = []
        if time <= self.arrival:
            look.overlays, look.erasers = self._on_card("face", own), self._on_card("erase", own)
            share, pieces = own / self.effect.duration, self.effect.pieces
            if self._cut and pieces and pieces.during[0] < share < pieces.during[1]:
                marks += self._cut.at(share, self._look_at_share, self._faces, self._context.pixel_ratio)
                look.spot.opacity = 0
            elif look.spot.height > 0.02:
                marks.append(cast_shadow(look, self._context.pixel_ratio))
        for trail in self.effect.trails:
            ago = (trail.length * step / TRAIL_POINTS for step in range(TRAIL_POINTS + 1))
            points = [self._locate(time - each) for each in ago]
            marks += filter(None, [trail_band(trail, points, self.unit, min(look.z, self.end.z) - 0.03)])
        depths = {"floor": FLOOR_Z, "under": look.z - 0.01, "over": look.z + 0.01, "top": TOP_Z}
        for spray in self._sprays:
            if spray.layer in depths:
                marks += spray.at(own, depths[spray.layer])
        return look, marks

    def look(self, time: float) -> CardFrame:
        motion, share = self.effect.motion, self._share(time)
        values, origin = self._mover.at(share), self._origin(time)
        travel = values["travel"] if motion.travel else _TRAVEL(share)
        settle = clamp(values["settle"] if motion.settle else travel)
        at = origin.at + (self._to.at - origin.at) * travel + offset(values, self.forward) * self._stride
        rotation = origin.rotation + self._turn_needed * settle + (self._from.rotation - origin.rotation) * settle
        if self._formation:
            rotation += self._whole_turns * settle
        if values["aim"]:
            step = self._locate(time + _GLANCE * self.effect.duration) - at
            swerve = degrees_of(step / self.forward) if abs(step) > 1e-6 else 0
            rotation += values["aim"] * (shortest(degrees_of(self.forward) + 90 - rotation, 180) + swerve)
        spot = shaped(values, at, origin.width + (self._to.width - origin.width) * settle, rotation)
        if self._formation:
            spot.flip += origin.flip * (1 - settle)
            spot.tilt += origin.tilt * (1 - settle)
            spot.wide *= origin.wide + (1 - origin.wide) * settle
            spot.tall *= origin.tall + (1 - origin.tall) * settle
            spot.opacity *= origin.opacity + (1 - origin.opacity) * settle
        if self.start.face_up != self.end.face_up:
            spot.flip += 180 * clamp(values["turn"] if motion.turn else _TURN(share))
        # A card that is face down at both ends stays hidden, however it tumbles.
        face_up = (self.start.face_up or self.end.face_up) and self.start.face_up != spot.is_reversed
        if self.effect.moment == "deal":
            spot.flatten()
        # In a deal, fifty shadows would add up to black, and take a third of the time.
        shadow = self.effect.moment != "deal" or self._index == self._group.count - 1
        return CardFrame(spot, face_up, self._z(time, travel), self.unit, shadow, leeway=self.leeway)

    def anchor(self, name: Anchor, time: float) -> Spot:
        """`time` runs from this card's own start."""
        if name == "card":
            return self.look(self.departure + time).spot
        return self._origin(self.departure) if name == "start" else self._to

    def cards(self, time: float) -> Sequence[QImage]:
        picture = self._faces.showing(self.look(self.departure + time).face_up)
        return [] if picture is None else [picture]

    def _is_lost_in_crowd(self, time: float) -> bool:
        """Where a formation is dense, every second card is left out, or every fourth: it looks the same."""
        from_bottom = self._group.count - 1 - self._index
        if self._formation is None or self.effect.moment != "deal" or from_bottom <= 0 or time >= self.departure:
            return False
        below = self._group.flights.get(self._index + (from_bottom & -from_bottom))
        if below is None:
            return False
        own, other = self._origin(time), below._origin(time)
        gap = abs(own.at - other.at) / self._from.width + abs(own.rotation - other.rotation) / 90
        return gap < _CROWDED

    def _share(self, time: float) -> float:
        return clamp((time - self.departure) / self.effect.duration)

    def _look_at_share(self, share: float) -> CardFrame:
        return self.look(self.departure + share * self.effect.duration)

    def _locate(self, time: float) -> complex:
        share = self._share(time)
        values, origin = self._mover.at(share), self._origin(time).at
        travel = values["travel"] if self.effect.motion.travel else _TRAVEL(share)
        return origin + (self._to.at - origin) * travel + offset(values, self.forward) * self._stride

    def _origin(self, time: float) -> Spot:
        """The card's place in the formation, whose `travel` gathers the cards and whose `settle` squares them."""
        if self._formation is None:
            return self._from
        if self._last_origin[0] == time:
            return self._last_origin[1]
        values, start = self._formation.at(time / self._whole_time), self._from
        way = self._group.end.at - self._group.start.at
        at = start.at + (self._group.start.at - start.at) * values["travel"]
        at += offset(values, way / abs(way) if abs(way) > 1 else -1j) * start.width
        spot = shaped(values, at, start.width, start.rotation - shortest(start.rotation, 180) * values["settle"])
        self._last_origin = time, spot
        return spot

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
            waiting = FLIGHT_Z - self._index / 10
            return waiting if time < self.departure else self.end.z if travel > _NEARLY_THERE else waiting + 20
        if moment == "play":
            return FLIGHT_Z + 40
        return self.end.z if travel > _NEARLY_THERE else FLIGHT_Z + self.start.z / 20

    def _on_card(self, layer: str, time: float) -> tuple[Stamp, ...]:
        return tuple(stamp for spray in self._sprays if spray.layer == layer for stamp in spray.at(time, 0))


def _middle(poses: Sequence[Pose]) -> Spot:
    return Spot(sum(complex(pose.x, pose.y) for pose in poses) / len(poses), max(pose.width for pose in poses))
