"""The part of an effect that belongs to a whole group of cards, or to none."""

from collections.abc import Sequence
from random import Random

from PySide6.QtGui import QImage

from gongzhu.animation.drawables import Drawable
from gongzhu.animation.effect_context import CELEBRATION_Z, FLIGHT_Z, FLOOR_Z, TOP_Z, EffectContext
from gongzhu.animation.flight_frames import CardGroup
from gongzhu.animation.geometry import Geometry
from gongzhu.animation.particles import ParticleSystem
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import Anchor


class GroupParticles:
    """`start` and `end` are the middle of the group's. `card` goes from one to the other, by the effect's `travel`."""

    def __init__(self, effect: Effect, context: EffectContext, group: CardGroup, cards: Sequence[QImage] = ()) -> None:
        """The group has its first member. Raises `PictureError`."""
        self._effect, self._group, self._cards = effect, group, cards
        self.unit = max(1, *(pose.width for pose in group.journeys[0]))
        self.over = max((prop.end for prop in effect.props), default=0)
        chance = Random(-context.seed - 1)
        self.systems = [ParticleSystem(prop, self, context, chance) for prop in effect.props]
        top = TOP_Z if effect.moves_cards else CELEBRATION_Z
        self._depths = {"floor": FLOOR_Z, "under": FLIGHT_Z - 9, "over": TOP_Z - 9, "top": top}

    @property
    def forward(self) -> complex:
        way = self._group.end.at - self._group.start.at
        return way / abs(way) if abs(way) > 1 else -1j

    def anchor(self, name: Anchor, time: float) -> Geometry:
        start, end, effect = self._group.start, self._group.end, self._effect
        if name != "card" or effect.motion.travel is None:
            return end if name == "end" else start
        travel = effect.motion.travel((time - effect.delay) / effect.duration)
        return Geometry(start.at + (end.at - start.at) * travel, start.width + (end.width - start.width) * travel)

    def cards(self, time: float) -> Sequence[QImage]:
        return self._cards

    def frame(self, time: float) -> list[Drawable]:
        return [placed for system in self.systems for placed in system.at(time, self._depths[system.layer])]
