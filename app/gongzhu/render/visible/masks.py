"""Masks of the card, with a pixel to a unit, that say where a layer paints and where it can be seen."""

from PIL import Image, ImageChops, ImageFilter
from PySide6.QtGui import QImage

from gongzhu.qt.images import blank, painting
from gongzhu.render import pictures
from gongzhu.render.layers import Fetch, Palette, paint_layer
from gongzhu.skins.parts.assets import Asset, MemoryAsset
from gongzhu.skins.parts.layers import Layer
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom."""
CARD_SIZE = CARD_WIDTH, CARD_HEIGHT
ANY_COLOUR = "#000000"
_NO_SUIT = MemoryAsset("none.svg", b"")
_ANY = [0, *[255] * 255]


def solid(_: Asset, width: int, height: int, ink: str) -> QImage:
    return blank(width, height, ink)


def _for_its_alpha(picture: Asset, width: int, height: int, ink: str) -> QImage:
    return (solid if picture.name.endswith(".jpg") else pictures.picture)(picture, width, height, ink)


def alpha_of(layer: Layer, suit: Asset = _NO_SUIT, fetch: Fetch = _for_its_alpha) -> Image.Image:
    return alpha_in(layer, (0, 0, *CARD_SIZE), 1, suit, fetch)


def alpha_in(
    layer: Layer, area: Edges, zoom: int = 1, suit: Asset = _NO_SUIT, fetch: Fetch = _for_its_alpha
) -> Image.Image:
    left, top, right, bottom = area
    image = blank((right - left) * zoom, (bottom - top) * zoom)
    with painting(image) as painter:
        painter.scale(zoom, zoom)
        painter.translate(-left, -top)
        paint_layer(painter, layer, Palette(ANY_COLOUR, ANY_COLOUR, suit, fetch))
    return alpha_channel(image)


def alpha_channel(image: QImage) -> Image.Image:
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    size = alpha.width(), alpha.height()
    return Image.frombytes("L", size, bytes(alpha.constBits()), "raw", "L", alpha.bytesPerLine())


def hard(mask: Image.Image) -> Image.Image:
    """White wherever it is not black."""
    return mask.point(_ANY)


def both(one: Image.Image, other: Image.Image) -> Image.Image:
    return hard(ImageChops.darker(one, other))


def widened(mask: Image.Image, margin: int) -> Image.Image:
    return hard(hard(mask).filter(ImageFilter.BoxBlur(margin)))


def from_either_end(in_view: Image.Image, layer: Layer) -> Image.Image:
    """What is hidden of one copy of a mirrored layer may show in the other."""
    return ImageChops.lighter(in_view, in_view.rotate(180)) if layer.mirror else in_view
