"""Where something is at one instant. Points are complex numbers: x + yj."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtGui import QTransform

from gongzhu.animation.pose import Pose

_EYE_DISTANCE = 3.2  # in widths: the nearer, the stronger the perspective


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def degrees_of(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def shortest(turn: float, period: float = 360) -> float:
    return (turn + period / 2) % period - period / 2


def clamp(value: float, lowest: float = 0.0, highest: float = 1.0) -> float:
    return lowest if value < lowest else highest if value > highest else value


class Course(NamedTuple):
    """The way that one card or particle goes, for an editor to show."""

    point_at: Callable[[float], complex]
    """Given a share of its time."""
    start: float
    length: float
    across: complex
    down: complex
    """With `across`, how far it moves for one unit of the channels `x` and `y`."""
    forward: complex = 1


class Geometry(Struct):
    at: complex
    width: float
    rotation: float = 0
    wide: float = 1
    tall: float = 1
    skew: float = 0
    flip: float = 0
    tilt: float = 0
    opacity: float = 1
    height: float = 0

    @staticmethod
    def of(pose: Pose) -> "Geometry":
        return Geometry(complex(pose.x, pose.y), pose.width, pose.rotation)

    @property
    def is_reversed(self) -> bool:
        """Whether its other side is towards the eye."""
        return (abs(shortest(self.flip)) > 90) != (abs(shortest(self.tilt)) > 90)

    @property
    def is_flat(self) -> bool:
        """Whether it lies on the table in its own shape."""
        return self.wide == self.tall == 1 and not (self.skew or self.flip % 180 or self.tilt % 180)

    def flatten(self) -> None:
        """Show a turn in depth by narrowing alone, which is several times quicker to draw than perspective."""
        if self.flip or self.tilt:
            self.wide *= abs(math.cos(math.radians(self.flip)))
            self.tall *= abs(math.cos(math.radians(self.tilt)))
            self.flip = self.tilt = 0

    def transform(self, pixels: float, origin: complex, *, mirrors: bool = False) -> QTransform:
        """Maps an image's `origin` to the geometry, and `pixels` of it to the geometry's width.

        Past a quarter turn in depth the image is taken to be of the other side, unless it `mirrors`.
        """
        unit = cmath.rect(self.width / pixels, math.radians(self.rotation))
        across, down = unit * self.wide, unit * complex(self.skew, self.tall)
        if not (self.flip or self.tilt):
            corner = self.at - across * origin.real - down * origin.imag
            return QTransform(across.real, across.imag, down.real, down.imag, corner.real, corner.imag)
        flip, tilt = (heading(turn if mirrors else shortest(turn, 180)) for turn in (self.flip, self.tilt))
        far_x, far_y = flip.imag / (pixels * _EYE_DISTANCE), tilt.imag / (pixels * _EYE_DISTANCE)
        across, down = across * flip.real + self.at * far_x, down * tilt.real + self.at * far_y
        corner = self.at - across * origin.real - down * origin.imag
        depth = 1 - far_x * origin.real - far_y * origin.imag
        return QTransform(across.real, across.imag, far_x, down.real, down.imag, far_y, corner.real, corner.imag, depth)
