"""A small table on which an effect is shown off: where the cards start and end at each moment."""

from typing import NamedTuple

from PySide6.QtCore import QSizeF

from gongzhu.animation.geometry import heading
from gongzhu.animation.pose import Pose
from gongzhu.skins.parts.mix import CAPTURES, Moment

_ROOM: dict[Moment, tuple[float, float]] = {
    "deal": (8.4, 6.6),
    "play": (5.3, 4.0),
    "land": (3.4, 3.1),
    "take": (5.8, 4.5),
    "hover": (2.1, 2.35),
    "win": (7.5, 5.8),
    "pig": (5.8, 4.5),
    "sheep": (5.8, 4.5),
}
"""The least width and height that a moment needs, in card widths."""


class Journey(NamedTuple):
    start: Pose
    end: Pose


def preview_layout(moment: Moment, size: QSizeF) -> list[Journey]:
    """A journey for each card. For a win or a capture there is one, which goes nowhere: it marks the seat."""
    across, down = _ROOM[moment]
    unit = max(4, min(size.width() / across, size.height() / down))
    middle = complex(size.width(), size.height()) / 2

    def pose(at: complex, scale: float = 1, rotation: float = 0, face_up: bool = True, z: float = 0) -> Pose:
        point = middle + at * unit
        return Pose(point.real, point.imag, unit * scale, rotation, face_up, z)

    if moment == "deal":
        edge = complex(min(middle.real / unit, 5.5), middle.imag / unit)
        return [
            Journey(pose(-0.2j, 0.85, face_up=False, z=52 - index), pose(*_dealt(index, edge))) for index in range(52)
        ]
    if moment == "play":
        return [Journey(pose(-1.65 + 0.95j, 1, -8), pose(1.1 - 0.3j, 1, 5))]
    if moment == "take":
        trick = [(0.55j, 3), (-0.8, -5), (-0.55j, 4), (0.8, -3)]
        return [
            Journey(pose(at - 0.6 - 0.05j, 1, turn, z=z), pose(2.1 + 1.45j, 0.55, face_up=False, z=z))
            for z, (at, turn) in enumerate(trick)
        ]
    at = 0.9j if moment in CAPTURES else {"win": 1.9j, "hover": 0.25j}.get(moment, 0.1j)
    still = pose(at, rotation=-4 if moment == "land" else 0)
    return [Journey(still, still)]


def _dealt(index: int, edge: complex) -> tuple[complex, float, float, bool, float]:
    place, seat = divmod(index, 4)
    along = place - 6
    if seat == 0:
        return complex(along * 0.36, edge.imag - 0.95 + along**2 * 0.004), 1, along * 1.4, True, 100 + place
    outward = heading(90 - 90 * seat)
    at = complex(outward.real * (edge.real - 0.65), outward.imag * (edge.imag - 0.62)) + outward * 1j * along * 0.17
    return at, 0.62, 90 * (seat % 2), False, 60 + place
