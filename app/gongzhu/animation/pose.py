"""Where and how a card rests."""

from msgspec import Struct


class Pose(Struct, frozen=True):
    """`x` and `y` are the card's centre and `width` its width, in scene units; `rotation` is clockwise degrees."""

    x: float = 0
    y: float = 0
    width: float = 100
    rotation: float = 0
    face_up: bool = False
    z: float = 0
