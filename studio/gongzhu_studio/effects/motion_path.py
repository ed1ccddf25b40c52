"""The way that a card or a particle goes, as points to drag. A point is a key in each of two tracks of offsets."""

from typing import NamedTuple

from gongzhu.animation.geometry import Course
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_parts import Motion
from gongzhu.skins.parts.effect_tracks import Track
from gongzhu_studio.effects.elements import Element
from gongzhu_studio.effects.keys import Key, keys_of, source_of, with_new_key
from gongzhu_studio.model import dotted

_STILL, _SETTLING = Track("0 0"), Track("0 ease 0")
_SAME_TIME = 0.005


class MotionPath(NamedTuple):
    """Times are shares of the element's life."""

    effect: Effect
    tracks: str
    channels: tuple[str, str]
    course: Course
    fixed: tuple[float, ...]
    """The ends that the game decides."""

    @staticmethod
    def of(effect: Effect, element: Element, course: Course) -> "MotionPath":
        """A card's path is measured along its journey, so that it turns to suit each seat."""
        assert element.tracks is not None
        motion: Motion = dotted.read(effect, element.tracks)
        fixed = () if element.path else (0.0,) if effect.moment == "hover" else (0.0, 1.0)
        has_journey = not element.path and effect.moment not in ("land", "hover")
        if has_journey and (motion.ahead or motion.side or not (motion.x or motion.y)):
            turned = course._replace(across=course.across * course.forward, down=course.down * course.forward)
            return MotionPath(effect, element.tracks, ("ahead", "side"), turned, fixed)
        return MotionPath(effect, element.tracks, ("x", "y"), course, fixed)

    @property
    def times(self) -> list[float]:
        """Those of the points that can be dragged."""
        keyed = {time for name in self.channels for time in self._track(name).times} | {0.0, 1.0}
        return sorted(time for time in keyed if time not in self.fixed)

    def key_at(self, time: float) -> tuple[str, int] | None:
        """A channel that has a key for this point, and the key's place in it."""
        found = (
            (name, place)
            for name in reversed(self.channels)
            if (track := dotted.read(self.effect, f"{self.tracks}.{name}"))
            for place, each in enumerate(track.times)
            if abs(each - time) < _SAME_TIME
        )
        return next(found, None)

    def moved(self, time: float, by: complex) -> Effect:
        """With a point at this time, shifted by so many pixels. Raises `DataError`."""
        effect = self.effect
        for name, axis in zip(self.channels, (self.course.across, self.course.down), strict=True):
            keys, place = with_new_key(self._track(name), time)
            keys[place] = keys[place]._replace(value=keys[place].value + (by / axis).real)
            effect = self._with_keys(effect, name, keys)
        return effect

    def without(self, time: float) -> Effect:
        effect = self.effect
        for name in self.channels:
            keys = [key for key in keys_of(self._track(name)) if abs(key.time - time) >= _SAME_TIME]
            effect = self._with_keys(effect, name, keys if any(key.value for key in keys) else [])
        return effect

    def _track(self, name: str) -> Track:
        """One that stands still before its first key or after its last gets keys there, which hold it in place."""
        track = dotted.read(self.effect, f"{self.tracks}.{name}") or (_SETTLING if 1 in self.fixed else _STILL)
        for end in (0, 1):
            track = Track(source_of(with_new_key(track, end)[0]))
        return track

    def _with_keys(self, effect: Effect, name: str, keys: list[Key]) -> Effect:
        return dotted.written(effect, f"{self.tracks}.{name}", source_of(keys) or None)
