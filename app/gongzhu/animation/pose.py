"""Where and how a card rests."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pose:
    """`x` and `y` are the card's centre and `width` its width, in scene units; `rotation` is clockwise degrees."""

    x: float = 0
    y: float = 0
    width: float = 100
    rotation: float = 0
    face_up: bool = False
    z: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        """A pose on the straight way to another, turning the short way round."""
        turn = (other.rotation - self.rotation + 180) % 360 - 180
        return Pose(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.width + (other.width - self.width) * share,
            self.rotation + turn * share,
            other.face_up if share > 0.3 else self.face_up,
            other.z,
        )
