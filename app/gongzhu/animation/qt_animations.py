"""Qt animations for an effect. Their times are real ones: the effect's, multiplied by the pace."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractAnimation, QParallelAnimationGroup, QPointF, QPropertyAnimation

from gongzhu.animation.card_art import HIDDEN, PLAIN, CardFrame
from gongzhu.animation.card_item import CardItem
from gongzhu.animation.flight_frames import Flight

_KEY_MS, _DEAL_KEY_MS = 16, 32
_KEYS_AT_ONCE = 6
_SWIFT = 0.18  # scene units in a millisecond, past which the eye cannot tell that a card is drawn without filtering
_PROPERTIES = ("pos", "z", "opacity", "rotation", "scale", "face", "wide", "tall", "skew", "flip", "tilt")
_KEEP_SHARP = {"pos", "z", "opacity"}


class FlightAnimation(QParallelAnimationGroup):
    """A property animation for each of a card's properties that its flight changes.

    Key values are worked out a few at a time, as they come due: those of a whole deal would hold up the window.
    """

    def __init__(self, item: CardItem, flight: Flight, pace: float) -> None:
        super().__init__()
        self._item, self._flight, self._pace = item, flight, pace
        self._length = max(1, round((flight.arrival - flight.first_move) * pace))
        self._step = _DEAL_KEY_MS if flight.effect.moment == "deal" else _KEY_MS
        self._frames: dict[int, CardFrame] = {}
        self._animations: dict[str, QPropertyAnimation] = {}
        self._set_keys("pos", {0.0: item.pos(), 1.0: item.pos()})

    def updateCurrentTime(self, now: int) -> None:
        key = now // self._step
        if key not in self._frames or key + 1 not in self._frames:
            self._key_from(key)
        frame, following = self._frames[key], self._frames[key + 1]
        if frame.decoration is following.decoration is HIDDEN:
            self._item.decorate(HIDDEN)
            return
        super().updateCurrentTime(now)
        decoration = self._flight.on_card(self._effect_time(now))
        if not (frame.shadow and decoration == PLAIN and _KEEP_SHARP.issuperset(self._animations)):
            self._item.soften(frame, swift=abs(following.geometry.at - frame.geometry.at) > _SWIFT * self._step)
        self._item.decorate(decoration)

    def _effect_time(self, now: int) -> float:
        return self._flight.first_move + now / self._pace if now < self._length else self._flight.arrival

    def _key_from(self, first: int) -> None:
        flight, known = self._flight, self._frames
        # The cards of a group take turns, so that no one frame works out the keys of them all.
        keys = range(first, first + 1 + _KEYS_AT_ONCE - (first + flight.index // 2) % _KEYS_AT_ONCE)
        shares = [min(1.0, key * self._step / self._length) for key in keys]
        self._frames = {key: known.get(key) or flight.card_at(self._effect_time(key * self._step)) for key in keys}
        if all(frame.decoration is HIDDEN for frame in self._frames.values()):
            return
        for name, values in zip(_PROPERTIES, zip(*map(_values, self._frames.values()), strict=True), strict=True):
            if name in self._animations or values.count(self._item.property(name)) < len(values):
                self._set_keys(name, {0.0: values[0], 1.0: values[-1]} | dict(zip(shares, values, strict=True)))

    def _set_keys(self, name: str, keys: dict[float, Any]) -> None:
        if name not in self._animations:
            self._animations[name] = QPropertyAnimation(self._item, name.encode(), self)
            self._animations[name].setDuration(self._length)
        animation = self._animations[name]
        animation.setKeyValues(list(keys.items()))
        if animation.state() != self.state():  # Qt starts only those that the group began with
            animation.start()
            if self.state() == QAbstractAnimation.State.Paused:
                animation.pause()


class FrameAnimation(QAbstractAnimation):
    """Gives `show` an effect's time at every frame, for particles: they are too many to have properties each."""

    def __init__(self, show: Callable[[float], None], start: float, end: float, pace: float) -> None:
        super().__init__()
        self._show, self._start, self._end, self._pace = show, start, end, pace
        self._length = max(1, round((end - start) * pace))

    def duration(self) -> int:
        return self._length

    def updateCurrentTime(self, now: int) -> None:
        self._show(self._start + now / self._pace if now < self._length else self._end)


def _values(frame: CardFrame) -> tuple[Any, ...]:
    """In the order of `_PROPERTIES`. Qt interpolates only between values of one type."""
    now = frame.geometry
    numbers = frame.z, now.opacity, now.rotation, now.width, frame.face_up, now.wide, now.tall, now.skew, now.flip
    return QPointF(now.at.real, now.at.imag), *map(float, numbers), float(now.tilt)
