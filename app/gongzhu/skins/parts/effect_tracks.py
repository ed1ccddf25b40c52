"""A number that changes over time, written as text: `"0 out 1.2@0.3 1"`.

Each number is a key. `@` gives its time, from 0 to 1; keys without one are spaced evenly between their neighbours.
A word before a key names the easing that leads to it. Without one, the curve passes smoothly through the keys.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from itertools import pairwise
from typing import Self

from gongzhu.base.messages import Message

MOST_KEYS = 80
LARGEST_VALUE = 7200


def _bounce(t: float) -> float:
    for end, middle, top in ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375)):
        if t < end / 2.75:
            return 7.5625 * (t - middle / 2.75) ** 2 + top
    return 7.5625 * (t - 2.625 / 2.75) ** 2 + 0.984375


EASINGS: dict[str, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
    "rush": lambda t: t**4,
    "brake": lambda t: 1 - (1 - t) ** 3,
    "ease": lambda t: t * t * (3 - 2 * t),
    "back": lambda t: 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
    "bounce": _bounce,
    "spring": lambda t: 1 - (1 - t) ** 3 * math.cos(t * 5 * math.pi),
    "hold": lambda t: 0.0,
}


class Track:
    """Call it with a time to get its value. Before the first key and after the last, the value stands still."""

    def __init__(self, source: str | float) -> None:
        """Raises `ValueError`."""
        self.source = source
        self.times, self.values, self._easings = _parse(str(source))
        self._slopes = _slopes(self.times, self.values)

    def __call__(self, time: float) -> float:
        times, values = self.times, self.values
        key = bisect_right(times, time)
        if key == len(times):
            return values[-1]
        if not key:
            return values[0]
        span = times[key] - times[key - 1]
        t, rise = (time - times[key - 1]) / span, values[key] - values[key - 1]
        if easing := self._easings[key]:
            return values[key - 1] + rise * easing(t)
        leaving, arriving = self._slopes[key - 1] * span, self._slopes[key] * span
        cubic = leaving + arriving - 2 * rise
        return values[key - 1] + t * (leaving + t * (rise - leaving - cubic + t * cubic))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Track) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"Track({self.source!r})"

    @classmethod
    def parse(cls, value: object, _: object) -> Self:
        """Raises `ValueError`."""
        if isinstance(value, Track):
            return value if isinstance(value, cls) else cls(value.source)
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise ValueError(Message('must be a number, or keys such as "0 out 1@0.3 0"'))
        return cls(value)


def _parse(text: str) -> tuple[list[float], list[float], list[Callable[[float], float] | None]]:
    words = text.split(maxsplit=2 * MOST_KEYS)
    if not 0 < sum(word not in EASINGS for word in words) <= MOST_KEYS or words[-1] in EASINGS:
        raise ValueError(Message("must have from 1 to {count} keys, and end with one", count=MOST_KEYS))
    values: list[float] = []
    easings = []
    given: dict[int, float] = {}
    for before, word in pairwise(["", *words]):
        if word not in EASINGS:
            value, at, time = word.partition("@")
            if at:
                given[len(values)] = _number(time, 0, 1)
            values.append(_number(value, -LARGEST_VALUE, LARGEST_VALUE))
            easings.append(EASINGS.get(before))
    known = sorted(({len(values) - 1: 1.0} | {0: 0.0} | given).items())
    times = [known[0][1]]
    for (first, start), (last, end) in pairwise(known):
        if end <= start:
            raise ValueError(Message("the times of its keys must rise"))
        times += [start + (end - start) * step / (last - first) for step in range(1, last - first)] + [end]
    return times, values, easings


def _number(word: str, lowest: float, highest: float) -> float:
    try:
        number = float(word)
    except ValueError:
        cause = Message("{word} is neither a number nor one of {known}", word=repr(word[:20]), known=", ".join(EASINGS))
        raise ValueError(cause) from None
    if not lowest <= number <= highest:
        raise ValueError(
            Message("{word} is not between {least} and {most}", word=word[:20], least=lowest, most=highest)
        )
    return number


def _slopes(times: list[float], values: list[float]) -> list[float]:
    """Slopes at which a cubic never overshoots a key."""
    chords = [(v1 - v0) / max(t1 - t0, 1e-9) for (t0, v0), (t1, v1) in pairwise(zip(times, values, strict=True))]
    inner = [2 * a * b / (a + b) if a * b > 0 else 0.0 for a, b in pairwise(chords)]
    return [chords[0], *inner, chords[-1]] if chords else [0.0]
