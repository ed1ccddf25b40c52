"""An emitter's sprites as images."""

import math

from PySide6.QtGui import QImage

from gongzhu.qt.images import blank
from gongzhu.render.pictures import PictureError, aspect, picture
from gongzhu.skins.parts.effect_parts import Emitter
from gongzhu.skins.parts.effect_sprites import LONGEST_SIDE

_ROPE_DETAIL = 4  # a sprite that reaches is stretched to several times its size


class Sprites:
    """Each is drawn when it is first shown, at the largest size that it reaches, which spreads the work over frames."""

    def __init__(self, emitter: Emitter, card_pixels: float) -> None:
        """Raises `PictureError`."""
        self._emitter = emitter
        self._aspects = [aspect(sprite) for sprite in emitter.sprites]
        self._images: dict[tuple[int, int], QImage] = {}
        wanted = emitter.peak_size * card_pixels * (_ROPE_DETAIL if emitter.reach else 1)
        # A few sizes serve all windows, so that the cache is hit.
        self.pixels: int = min(LONGEST_SIDE, round(2 ** (math.ceil(4 * math.log2(max(wanted, 8))) / 4)))

    def image(self, number: int, ink: int) -> QImage:
        """`number` counts round the sprites."""
        number %= len(self._aspects)
        if (number, ink) not in self._images:
            width = min(self.pixels, LONGEST_SIDE * self._aspects[number])
            size = round(width), round(width / self._aspects[number])
            try:
                self._images[number, ink] = picture(self._emitter.sprites[number], *size, self._emitter.inks[ink])
            except PictureError:  # its file has gone since the effect began
                self._images[number, ink] = blank(1, 1)
        return self._images[number, ink]

    def draw_all(self) -> None:
        for number in range(len(self._aspects)):
            for ink in range(len(self._emitter.inks)):
                self.image(number, ink)
