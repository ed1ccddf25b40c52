"""A card in a scene."""

from msgspec import structs
from PySide6.QtCore import Property, QPointF, QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsObject

from gongzhu.animation.card_art import (
    FINE_WIDTH,
    PLAIN,
    CardFrame,
    Decoration,
    Faces,
    centre_of,
    moving_image,
    resting_image,
)
from gongzhu.animation.drawables import PlacedImage
from gongzhu.animation.geometry import Geometry
from gongzhu.animation.item_pool import ImageItem, pixel_ratio_of
from gongzhu.animation.pose import Pose


def _shape_property(name: str) -> Property:
    def write(item: "CardItem", value: float) -> None:
        if value != getattr(item._shape, name):
            setattr(item._shape, name, value)
            item._place_image()

    return Property(float, lambda item: getattr(item._shape, name), write)


class CardItem(QGraphicsObject):
    """It knows its two pictures and nothing of the game. `pose` is where it belongs; `shown` is where it is now.

    It is one unit wide, so its `scale` is its width. A child paints it, because painting in Python waits for the GIL.
    """

    wide = _shape_property("wide")
    tall = _shape_property("tall")
    skew = _shape_property("skew")
    flip = _shape_property("flip")
    tilt = _shape_property("tilt")

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(QGraphicsObject.GraphicsItemFlag.ItemHasNoContents)
        self.pose = Pose()
        self.faces = Faces()
        self._child = ImageItem(self)
        self._shape = Geometry(0j, 1)
        self._frame = CardFrame(self._shape, False, 0, self.pose.width)
        """All that decides the image. Its geometry is read from the properties before each use."""
        self._image, self._pixels = QImage(), 1.0
        self._is_sharp = True
        self._smooth = self._is_shrunk = self._is_covered = self._keeps_image = False

    def _read_face(self) -> float:
        return float(self._frame.face_up)

    def _write_face(self, face: float) -> None:
        if (face > 0.5) != self._frame.face_up:
            self._frame.face_up = face > 0.5
            self._draw()

    face = Property(float, _read_face, _write_face)
    """From 0 for the back to 1 for the front."""

    @property
    def shown(self) -> Pose:
        home = QPointF(self.pose.x, self.pose.y)
        at = home if self.pos() == home else self.pos()  # Qt takes points a hair apart as equal, and makes no such move
        return Pose(at.x(), at.y(), self.scale(), self.rotation(), self._frame.face_up, self.zValue())

    @property
    def is_at_rest(self) -> bool:
        """Whether the card is at its pose, whole and opaque."""
        return self.shown == self.pose and self._is_plain and self.opacity() == 1

    def boundingRect(self) -> QRectF:
        return QRectF()

    def set_pictures(self, front: QImage | None, back: QImage | None) -> bool:
        """Pictures of any size, stretched to the card. With no front, it shows its back. Says whether either is new."""
        is_new = (_key(front), _key(back)) != (_key(self.faces.front), _key(self.faces.back))
        self.faces.front, self.faces.back = front, back
        if is_new and not self._keeps_image:
            self._draw()
        return is_new

    def set_covered(self, covered: bool) -> None:
        if covered != self._is_covered:
            self._is_covered = covered
            self._draw()

    def show_at(self, pose: Pose, *, sharp: bool = True) -> None:
        """Whole and opaque. Unless `sharp`, an image that will nearly do is kept until `sharpen`."""
        will_do = self._is_plain and (pose.face_up, pose.width) == (self._frame.face_up, self.scale())
        self.setPos(pose.x, pose.y)
        self.setRotation(pose.rotation)
        self.setScale(pose.width)
        self.setZValue(pose.z)
        self.setOpacity(1)
        self._shape = Geometry(0j, 1)
        self._frame = CardFrame(self._shape, pose.face_up, pose.z, max(pose.width, self._frame.full_width))
        if sharp:
            self.sharpen()
        elif will_do:
            self._keeps_image = True
            self._place_image()
        else:
            self._is_sharp = False
            self._draw()

    def sharpen(self) -> None:
        """The card will keep its size and angle for a while, so it is worth an image made for just those."""
        self._is_sharp, self._frame.full_width = True, self.scale()
        self._draw()

    def soften(self, frame: CardFrame, *, swift: bool) -> None:
        """The card is turning or changing shape, as in this frame, so its image is transformed as it is painted."""
        own, smooth = self._frame, not swift and self._pixels < FINE_WIDTH
        wanted = frame.full_width, frame.shadow, frame.is_shrunk, smooth
        if self._is_sharp or wanted != (own.full_width, own.shadow, self._is_shrunk, self._smooth):
            own.full_width, own.shadow, self._is_shrunk, self._smooth = wanted
            self._is_sharp = False
            self._draw()

    def decorate(self, decoration: Decoration) -> None:
        if decoration != self._frame.decoration:
            self._frame.decoration = decoration
            self._is_sharp = False
            self._draw()

    @property
    def _is_plain(self) -> bool:
        return self._shape.is_flat and self._frame.shadow and self._frame.decoration == PLAIN

    def _draw(self) -> None:
        frame, ratio, picture = self._frame, pixel_ratio_of(self.scene()), self.faces.showing(self._frame.face_up)
        frame.geometry = structs.replace(self._shape, width=self.scale(), rotation=self.rotation())
        self._keeps_image = False
        if picture is None or self._is_covered or frame.decoration.is_hidden:
            self._image = QImage()
        elif self._is_sharp:
            self._image, self._pixels = resting_image(frame, picture, ratio), self.scale() * ratio
        else:
            self._image, self._pixels = moving_image(frame, picture, ratio)
        self._place_image()

    def _place_image(self) -> None:
        # A sharp image is turned already. With the item's turn undone, Qt copies it to whole pixels.
        geometry = Geometry(0j, 1, -self.rotation()) if self._is_sharp else self._shape
        transform = geometry.transform(self._pixels or 1, centre_of(self._image))
        self._child.show_image(PlacedImage(self._image, transform, smooth=self._smooth and not self._is_sharp))


def _key(picture: QImage | None) -> int:
    return 0 if picture is None else picture.cacheKey()
