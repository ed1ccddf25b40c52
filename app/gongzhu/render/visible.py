"""Cuts a skin down to what its cards and its background show, so that an export gives nothing else away."""

import cmath
import io
import math
import re
import threading
from functools import partial

from PIL import Image, ImageChops, ImageFilter
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from gongzhu.base.files import unpacked
from gongzhu.base.progress import check_stop
from gongzhu.profiles.copies import makers_of
from gongzhu.qt.images import blank, painting
from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render import pictures
from gongzhu.render.layers import Fetch, Palette, paint_layer
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.scenery import render_background
from gongzhu.rules import Suit
from gongzhu.skins.exchange.metadata import encoded, without_metadata
from gongzhu.skins.library.adjusting import adjusted
from gongzhu.skins.library.better_pictures import LEFT_OUT_ALPHA, crop_box, pixel_size, pixels_a_unit
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin, named_by_content, slot_of, with_assets
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect_sound import samples_in, wav_of
from gongzhu.skins.parts.layers import UNADJUSTED, Layer, PictureLayer, SuitLayer
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.paint import CARD_HEIGHT, CARD_WIDTH
from gongzhu.skins.parts.scenery import Backdrop, Background

_LOW_RESOLUTION_SIDES = {"design": 560, "suits": 128, "numbers": 128, "background": 1280}
_PIXELS_A_UNIT, _SHRUNK_ABOVE = 1.1, 1.5
"""A picture keeps a little more than a printer's 300 dpi. One that is near enough is not worth encoding again."""
_CARD_QUALITY = 85
_SCALE = 0.5
"""Pixels of a mask to a unit of the card."""
_MASK_SIZE = round(CARD_WIDTH * _SCALE), round(CARD_HEIGHT * _SCALE)
_MARGIN = 2
"""Pixels of a mask that are kept round what shows, because smoothing reaches into them."""
_DRAWING_SIDE, _BLEED = 2400, 0.05
_SIDE_AT_FULL_BLUR = 144
_ANY_COLOUR = "#000000"


def visible_only(
    resolved: ResolvedSkin, catalogue: Catalogue, stop: threading.Event | None, *, low_resolution: bool
) -> ResolvedSkin:
    """Doing it twice changes nothing more. Raises `UserError`."""
    for part in resolved.own_parts(catalogue):
        side = _LOW_RESOLUTION_SIDES.get(slot_of(part), math.inf) if low_resolution else math.inf
        if isinstance(part, Design):
            part = part.but(layers=_visible_layers(resolved.deck, side, stop))
        elif isinstance(part, SuitSet):
            part = part.but(alternatives=(None,) * len(Suit))
        elif isinstance(part, Background) and part.assets():
            part = _visible_background(part).but(name=resolved.skin.name)  # it was named after its file
            side = min(side, _SIDE_AT_FULL_BLUR / part.blur) if part.blur else side
        resolved = resolved.wearing(with_assets(part, partial(_bare, side=side, stop=stop)))
    return resolved


def _bare(picture: Asset, side: float, stop: threading.Event | None) -> Asset:
    """The game's own art is known by its bytes, and so is left as it is."""
    check_stop(stop)
    if picture.is_sound:
        return named_by_content(wav_of(samples_in(picture)), ".wav")
    if not picture.is_vector and max(pixel_size(picture)) > side:
        return encoded(_shrunk(_pixels(picture), side), like=picture)
    return picture if makers_of(picture) else without_metadata(picture)


def _visible_background(background: Background) -> Background:
    def look(part: Background) -> list[QImage]:
        return [render_background(part, *size) for size in ((320, 140), (140, 240))]

    wanted = look(background)
    for layer in background.layers:
        lesser = background.but(
            layers=[each.but(picture=None) if each == layer else each for each in background.layers]
        )
        if layer.picture and look(lesser) == wanted:
            background = lesser
    return background.but(layers=[_cut_to_zoom(layer) for layer in background.layers])


def _cut_to_zoom(layer: Backdrop) -> Backdrop:
    """What is left is what a window of some shape would show."""
    if layer.picture is None or layer.zoom == 1 or makers_of(layer.picture):
        return layer
    whole = _pixels(layer.picture)
    box = pictures.pixel_box(QSize(*whole.size), layer.crop)
    pixels = whole.crop((box.x(), box.y(), box.x() + box.width(), box.y() + box.height()))
    return layer.but(picture=encoded(pixels, like=layer.picture), zoom=1)


def _visible_layers(deck: Deck, side: float, stop: threading.Event | None) -> list[Layer]:
    """From the front layer to the back, keeping for each face a mask of what the layers so far leave uncovered."""
    uncovered = dict.fromkeys(ALL_FACES, Image.new("L", _MASK_SIZE, 255))
    layers: list[Layer] = []
    for layer in reversed(deck.design.layers):
        check_stop(stop)
        faces = [face for face in ALL_FACES if layer.applies_to(face)]
        if not faces:
            continue
        alpha, in_view = _alpha(layer, deck.suits.shapes[0]), Image.new("L", _MASK_SIZE)
        for face in faces:
            in_view = ImageChops.lighter(in_view, uncovered[face])
        if ImageChops.darker(alpha, in_view).getbbox() is None:
            continue
        if not (layer.fine or isinstance(layer, SuitLayer)):  # the player can change what these cover
            see_through = alpha.point(lambda value: 255 * (value < 255))
            uncovered |= {face: ImageChops.darker(uncovered[face], see_through) for face in faces}
        is_own = not all(map(makers_of, layer.assets()))
        layer = layer.but(name="") if is_own else layer  # it was named after its file
        layers[:0] = (
            _cut_in_each_ink(layer, deck, in_view, side) if is_own and isinstance(layer, PictureLayer) else [layer]
        )
    return layers


def _cut_in_each_ink(layer: PictureLayer, deck: Deck, in_view: Image.Image, side: float) -> list[PictureLayer]:
    """Pixels cannot take a suit's ink, so a drawing that does becomes a layer a suit. The back has spades' ink."""
    cut = _cut(layer, in_view, side, deck.ink(Suit.SPADES))
    if cut is layer or b"currentColor" not in _svg_of(layer.picture):
        return [cut]
    layers = [cut.but(not_on=(*layer.not_on, *"HDC"))]
    for suit in list(Suit)[1:]:
        others = "back", *"SHDC".replace(suit.letter, "")
        layers.append(_cut(layer, in_view, side, deck.ink(suit)).but(not_on=(*layer.not_on, *others)))
    return [each for each in layers if any(map(each.applies_to, ALL_FACES))]


def _solid(_: Asset, width: int, height: int, ink: str) -> QImage:
    return blank(width, height, ink)


def _for_its_alpha(picture: Asset, width: int, height: int, ink: str) -> QImage:
    return (_solid if picture.name.endswith(".jpg") else pictures.picture)(picture, width, height, ink)


def _alpha(layer: Layer, suit: Asset, fetch: Fetch = _for_its_alpha) -> Image.Image:
    image = blank(*_MASK_SIZE)
    with painting(image) as painter:
        painter.scale(_SCALE, _SCALE)
        paint_layer(painter, layer, Palette(_ANY_COLOUR, _ANY_COLOUR, suit, fetch))
    return to_pillow(image).getchannel("A")


def _cut(layer: PictureLayer, in_view: Image.Image, side: float, ink: str) -> PictureLayer:
    """The picture as adjusted, cut to its crop and its size, and blanked where masked, covered or off the card."""
    density = pixels_a_unit(layer)
    whole = adjusted(_pixels(layer.picture, ink, reduction=max(1, density / _PIXELS_A_UNIT)), layer.adjustments)
    left, top, right, bottom = crop_box(whole.size, layer.crop)
    edges = math.floor(left + 1e-3), math.floor(top + 1e-3), math.ceil(right - 1e-3), math.ceil(bottom - 1e-3)
    pixels = whole.crop(edges)
    is_cropped = _count_drawn(pixels) < _count_drawn(whole) or _runs_off_its_page(layer.picture)
    shown = _shown_in_box(layer, in_view)
    is_intact = not is_cropped and density <= _SHRUNK_ABOVE and layer.adjustments == UNADJUSTED
    if is_intact and not _is_drawn_beyond(pixels, shown):
        return layer
    slivers = left - edges[0], top - edges[1], edges[2] - right, edges[3] - bottom
    crop = [max(0, sliver / length) for sliver, length in zip(slivers, 2 * pixels.size, strict=True)]
    scale = _PIXELS_A_UNIT * max(layer.box.width / pixels.width, layer.box.height / pixels.height)
    pixels = _shrunk(pixels, min(side, math.ceil(scale * max(pixels.size))))
    left_out = Image.new("RGBA", pixels.size, (128, 128, 128, LEFT_OUT_ALPHA))
    pixels = Image.composite(pixels, left_out, _stretched(shown, pixels.size, _MARGIN))
    return layer.but(picture=encoded(pixels, layer.picture, _CARD_QUALITY), crop=crop, adjustments=UNADJUSTED)


def _is_drawn_beyond(pixels: Image.Image, shown: Image.Image) -> bool:
    beyond = ImageChops.invert(_stretched(shown, pixels.size, 2 * _MARGIN))
    return _count_drawn(Image.composite(pixels, Image.new("RGBA", pixels.size), beyond)) > 0


def _shown_in_box(layer: PictureLayer, in_view: Image.Image) -> Image.Image:
    """A mask of the layer's box, upright, that is white where the picture shows on some card."""
    if layer.mirror:
        in_view = ImageChops.lighter(in_view, in_view.rotate(180))
    solid = layer.but(mirror=False, stroke=None, opacity=1, adjustments=UNADJUSTED)
    area = _alpha(solid, layer.picture, _solid)
    shown, (x, y) = ImageChops.darker(area, in_view).point(lambda value: 255 * (value > 0)), layer.box.centre
    size = math.ceil(layer.box.width * _SCALE), math.ceil(layer.box.height * _SCALE)
    turn = cmath.rect(1, math.radians(layer.rotation))
    corner = (complex(x, y) - complex(layer.box.width, layer.box.height) / 2 * turn) * _SCALE
    to_card = turn.real, -turn.imag, corner.real, turn.imag, turn.real, corner.imag
    upright = shown.transform(size, Image.Transform.AFFINE, to_card, Image.Resampling.BILINEAR)
    return upright.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if layer.flipped else upright


def _stretched(mask: Image.Image, size: tuple[int, int], margin: int) -> Image.Image:
    """With a margin, and one more pixel at the new size, for a picture that is coarser than the mask."""
    wider = mask.filter(ImageFilter.BoxBlur(margin)).point(lambda value: 255 * (value > 0))
    stretched = wider.resize(size, Image.Resampling.BOX).point(lambda value: 255 * (value > 0))
    return stretched.filter(ImageFilter.BoxBlur(margin // _MARGIN)).point(lambda value: 255 * (value > 0))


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


def _pixels(picture: Asset, ink: str = _ANY_COLOUR, reduction: float = 1) -> Image.Image:
    """A JPEG comes smaller by up to `reduction`, which is far quicker than to shrink it afterwards."""
    if not picture.is_vector:
        image = Image.open(io.BytesIO(picture.read()))
        image.draft(None, (math.ceil(image.width / reduction), math.ceil(image.height / reduction)))
        return image.convert("RGBA")
    aspect = pictures.aspect(picture)
    height = _DRAWING_SIDE / max(1, aspect)
    return to_pillow(pictures.picture(picture, round(height * aspect), round(height), ink))


def _shrunk(pixels: Image.Image, side: float) -> Image.Image:
    if max(pixels.size) > side:
        pixels.thumbnail((int(side), int(side)), Image.Resampling.LANCZOS)
    return pixels
