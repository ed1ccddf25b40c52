"""A card in a scene."""

from typing import NamedTuple

from PySide6.QtGui import QImage

from gongzhu.animation.card_art import FINE_WIDTH, CardFrame, Faces, aligned, card_stamp, resting_look, resting_stamp
from gongzhu.animation.marks import Stamp
from gongzhu.animation.pose import Pose
from gongzhu.animation.stage import StampItem, pixel_ratio_of

_SWIFT = 3  # scene units in a frame, past which the eye cannot tell that a card is drawn without filtering


class _Ready(NamedTuple):
    """An image that is already turned, and so can be moved about by plain copying."""

    kind: object
    picture_key: int
    rotation: float
    image: QImage


class CardItem(StampItem):
    """It knows its two pictures and nothing of the game. `pose` is where it belongs; `shown` is where it is now."""

    def __init__(self) -> None:
        super().__init__()
        self.pose = self.shown = Pose()
        self.faces = Faces()
        self._look = resting_look(self.pose)
        self._covered = False
        self._z = 0.0
        self._still = True
        self._ready = _Ready(None, 0, 0, QImage())
        self._subject: object = None
        self._is_loose = False

    def set_pictures(self, front: QImage | None, back: QImage | None, *, subject: object = None) -> bool:
        """Pictures of any size, stretched to the card. With no front, the card shows its back whichever way up.

        Fronts with the same `subject` are of the same card, so that the old may stand in for the new for a moment.
        Says whether either picture is new.
        """
        self._subject = _key(front) if subject is None else subject
        is_new = (_key(front), _key(back)) != (_key(self.faces.front), _key(self.faces.back))
        if is_new:
            self.faces.front, self.faces.back = front, back
            self._draw(pixel_ratio_of(self.scene()), smooth=False)
        return is_new

    @property
    def is_at_rest(self) -> bool:
        """Whether the card is at its pose, whole and opaque."""
        return self._look == resting_look(self.pose)

    def show_at(self, pose: Pose) -> None:
        self.shown, self._look = pose, resting_look(pose)
        self.sharpen()

    def show_look(self, look: CardFrame, pixel_ratio: float) -> None:
        """Show one frame of an effect."""
        spot = look.spot
        swift = abs(spot.at - self._look.spot.at) > _SWIFT or look.full_width * pixel_ratio >= FINE_WIDTH
        self._look, self._still = look, False
        self.shown = Pose(spot.at.real, spot.at.imag, spot.width, spot.rotation, look.face_up, look.z)
        self._draw(pixel_ratio, smooth=not swift)

    def loosen(self) -> None:
        """The card is about to move, so a new picture is not worth turning to the angle that it is leaving."""
        self._still, self._is_loose = False, True

    def prepare(self) -> None:
        """Make the image for the card's pose, which serves for the last few degrees of the way there."""
        look, pixel_ratio = resting_look(self.pose), pixel_ratio_of(self.scene())
        if stamp := resting_stamp(look, self.faces, pixel_ratio):
            self._make_ready(look, pixel_ratio, stamp.image)
        self._is_loose = False

    def sharpen(self) -> None:
        """The card will stay as it is for a while, so it is worth an image made for just this size and angle."""
        self._still, self._is_loose = True, False
        self._draw(pixel_ratio_of(self.scene()))

    def set_covered(self, covered: bool) -> None:
        if covered != self._covered:
            self._covered = covered
            self._draw(pixel_ratio_of(self.scene()))

    def _kind(self, look: CardFrame, pixel_ratio: float) -> object:
        return self._subject, look.face_up, look.spot.width, look.shadow, pixel_ratio

    def _make_ready(self, look: CardFrame, pixel_ratio: float, image: QImage) -> None:
        picture = self.faces.showing(look.face_up)
        self._ready = _Ready(self._kind(look, pixel_ratio), _key(picture), look.spot.rotation, image)

    def _is_ready_for(self, look: CardFrame, pixel_ratio: float) -> bool:
        ready, leeway = self._ready, 0 if self._still else look.leeway
        return (
            abs(look.spot.rotation - ready.rotation) <= leeway
            and ready.kind == self._kind(look, pixel_ratio)
            and (self._is_loose or ready.picture_key == _key(self.faces.showing(look.face_up)))
        )

    def _draw(self, pixel_ratio: float, *, smooth: bool = True) -> None:
        look, spot, ready = self._look, self._look.spot, self._ready
        if look.z != self._z:
            self._z = look.z
            self.setZValue(look.z)
        plain = spot.is_flat and not (look.overlays or look.erasers)
        if self._covered or not spot.opacity:
            self.show_stamp(None)
        elif plain and self._is_ready_for(look, pixel_ratio):
            self.show_stamp(Stamp(ready.image, aligned(ready.image, spot.at, pixel_ratio), spot.opacity, smooth=False))
        elif self._still:
            self.show_stamp(stamp := resting_stamp(look, self.faces, pixel_ratio))
            if plain and stamp:
                self._make_ready(look, pixel_ratio, stamp.image)
        else:
            self.show_stamp(card_stamp(look, self.faces, pixel_ratio, smooth=smooth))


def _key(picture: QImage | None) -> int:
    return 0 if picture is None else picture.cacheKey()
