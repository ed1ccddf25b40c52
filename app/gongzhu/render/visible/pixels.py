"""Cuts a picture or a pattern's tile down to the pixels that show."""

import cmath
import io
import math
import re
from itertools import product

from PIL import Image, ImageChops
from PySide6.QtSvg import QSvgRenderer

from gongzhu.base.files import unpacked
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render import pictures
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.visible.masks import ANY_COLOUR, alpha_of, both, from_either_end, hard, solid, widened
from gongzhu.rules import Suit
from gongzhu.skins.exchange.metadata import encoded
from gongzhu.skins.library.adjusting import adjusted
from gongzhu.skins.library.better_pictures import LEFT_OUT_ALPHA, crop_box, pixels_a_unit
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import UNADJUSTED, PatternLayer, PictureLayer

Pictured = PictureLayer | PatternLayer
_PIXELS_A_UNIT, _SHRUNK_ABOVE = 1.1, 1.5
"""A picture keeps a little more than a printer's 300 dpi. One that is near enough is not worth encoding again."""
_CARD_QUALITY = 85
_MARGIN = 4
"""Units of the card that are kept round what shows, because smoothing reaches into them."""
_DRAWING_SIDE, _BLEED = 2400, 0.05


def visible_pixels(layer: Pictured, deck: Deck, in_view: Image.Image, side: float) -> list[Pictured]:
    """Pixels cannot take a suit's ink, so a drawing that does becomes a layer a suit. The back has spades' ink."""
    shown = _shown_in_box(layer, in_view)

    def cut_in(suit: Suit) -> Pictured:
        if isinstance(layer, PatternLayer):
            return _cut_tile(layer, shown, side, deck.ink(suit))
        return _cut(layer, shown, side, deck.ink(suit))

    cut = cut_in(Suit.SPADES)
    if cut is layer or b"currentColor" not in _svg_of(layer.picture):
        return [cut]
    layers = [cut.but(not_on=(*layer.not_on, *"HDC"))]
    for suit in list(Suit)[1:]:
        others = "back", *"SHDC".replace(suit.letter, "")
        layers.append(cut_in(suit).but(not_on=(*layer.not_on, *others)))
    return [each for each in layers if any(map(each.applies_to, ALL_FACES))]


def pixels_of(picture: Asset, ink: str = ANY_COLOUR, reduction: float = 1) -> Image.Image:
    """A JPEG comes smaller by up to `reduction`, which is far quicker than to shrink it afterwards."""
    if not picture.is_vector:
        image = Image.open(io.BytesIO(picture.read()))
        image.draft(None, (math.ceil(image.width / reduction), math.ceil(image.height / reduction)))
        return image.convert("RGBA")
    aspect = pictures.aspect(picture)
    height = _DRAWING_SIDE / max(1, aspect)
    return to_pillow(pictures.picture(picture, round(height * aspect), round(height), ink))


def shrunk(pixels: Image.Image, side: float) -> Image.Image:
    if max(pixels.size) > side:
        pixels.thumbnail((int(side), int(side)), Image.Resampling.LANCZOS)
    return pixels


def _cut(layer: PictureLayer, shown: Image.Image, side: float, ink: str) -> PictureLayer:
    """The picture as adjusted, cut to its crop and its size, and blanked where masked, covered or off the card."""
    density = pixels_a_unit(layer)
    whole = adjusted(pixels_of(layer.picture, ink, reduction=max(1, density / _PIXELS_A_UNIT)), layer.adjustments)
    left, top, right, bottom = crop_box(whole.size, layer.crop)
    edges = math.floor(left + 1e-3), math.floor(top + 1e-3), math.ceil(right - 1e-3), math.ceil(bottom - 1e-3)
    pixels = whole.crop(edges)
    is_cropped = _count_drawn(pixels) < _count_drawn(whole) or _runs_off_its_page(layer.picture)
    is_intact = not is_cropped and density <= _SHRUNK_ABOVE and layer.adjustments == UNADJUSTED
    if is_intact and not _is_drawn_beyond(pixels, widened(shown, 2 * _MARGIN)):
        return layer
    slivers = left - edges[0], top - edges[1], edges[2] - right, edges[3] - bottom
    crop = [max(0, sliver / length) for sliver, length in zip(slivers, 2 * pixels.size, strict=True)]
    pixels = _blanked(pixels, widened(shown, _MARGIN), (layer.box.width, layer.box.height), side)
    return layer.but(picture=encoded(pixels, layer.picture, _CARD_QUALITY), crop=crop, adjustments=UNADJUSTED)


def _cut_tile(layer: PatternLayer, shown: Image.Image, side: float, ink: str) -> PatternLayer:
    """The tile, blanked where no copy of it shows."""
    pixels = pixels_of(layer.picture, ink)
    if not _is_drawn_beyond(pixels, _folded(widened(shown, 2 * _MARGIN), layer.tile)):
        return layer
    pixels = _blanked(pixels, _folded(widened(shown, _MARGIN), layer.tile), layer.tile, side)
    return layer.but(picture=encoded(pixels, layer.picture, _CARD_QUALITY))


def _folded(mask: Image.Image, tile: tuple[float, float]) -> Image.Image:
    """A mask of one tile, with all the others laid over it."""
    width, height = map(math.ceil, tile)
    folded = Image.new("L", (width, height))
    for column, row in product(range(math.ceil(mask.width / tile[0])), range(math.ceil(mask.height / tile[1]))):
        x, y = round(column * tile[0]), round(row * tile[1])
        folded = ImageChops.lighter(folded, mask.crop((x, y, x + width, y + height)))
    return folded


def _blanked(pixels: Image.Image, kept: Image.Image, units: tuple[float, float], side: float) -> Image.Image:
    """With no more pixels than so many units of the card need."""
    scale = _PIXELS_A_UNIT * max(units[0] / pixels.width, units[1] / pixels.height)
    pixels = shrunk(pixels, min(side, math.ceil(scale * max(pixels.size))))
    left_out = Image.new("RGBA", pixels.size, (128, 128, 128, LEFT_OUT_ALPHA))
    return Image.composite(pixels, left_out, _stretched(kept, pixels.size, 1))


def _is_drawn_beyond(pixels: Image.Image, kept: Image.Image) -> bool:
    beyond = ImageChops.invert(_stretched(kept, pixels.size, 2))
    return _count_drawn(Image.composite(pixels, Image.new("RGBA", pixels.size), beyond)) > 0


def _stretched(mask: Image.Image, size: tuple[int, int], margin: int) -> Image.Image:
    """The margin is in pixels of the new size, for a picture that is coarser than the mask."""
    return widened(mask.resize(size, Image.Resampling.BOX), margin)


def _shown_in_box(layer: Pictured, in_view: Image.Image) -> Image.Image:
    """A mask of the layer's box, upright, that is white where the picture shows on some card."""
    plain = layer.but(mirror=False, opacity=1)
    plain = plain.but(stroke=None, adjustments=UNADJUSTED) if isinstance(plain, PictureLayer) else plain
    shown = both(alpha_of(plain, fetch=solid), from_either_end(in_view, layer))
    size = math.ceil(layer.box.width), math.ceil(layer.box.height)
    turn = cmath.rect(1, math.radians(layer.rotation))
    corner = complex(*layer.box.centre) - complex(layer.box.width, layer.box.height) / 2 * turn
    to_card = turn.real, -turn.imag, corner.real, turn.imag, turn.real, corner.imag
    upright = hard(shown.transform(size, Image.Transform.AFFINE, to_card, Image.Resampling.BILINEAR))
    return upright.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if layer.flipped else upright


def _runs_off_its_page(picture: Asset) -> bool:
    """People leave sketches and spare parts beside the page."""
    if not picture.is_vector:
        return False
    drawing = QSvgRenderer(re.sub(rb"(?s)(<svg[^>]*>)(.*)</svg", rb'\1<g id="all-of-it">\2</g></svg', _svg_of(picture)))
    page = drawing.viewBoxF()
    bleed = _BLEED * max(page.width(), page.height())
    bounds = drawing.boundsOnElement("all-of-it")
    return not bounds.isEmpty() and not page.adjusted(-bleed, -bleed, bleed, bleed).contains(bounds)


def _svg_of(picture: Asset) -> bytes:
    return unpacked(picture.read()) if picture.is_vector else b""


def _count_drawn(pixels: Image.Image) -> int:
    return sum(pixels.getchannel("A").histogram()[LEFT_OUT_ALPHA + 1 :])
