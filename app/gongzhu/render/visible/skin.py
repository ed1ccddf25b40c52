"""What an export keeps of each of a skin's own parts."""

import math
import threading
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from gongzhu.base.files import FileError
from gongzhu.base.messages import Message
from gongzhu.base.progress import check_stop
from gongzhu.profiles.copies import makers_of
from gongzhu.render import pictures
from gongzhu.render.scenery import render_background
from gongzhu.render.visible.drawings import without_unseen_shapes
from gongzhu.render.visible.layers import visible_layers
from gongzhu.render.visible.pixels import pixels_of, shrunk
from gongzhu.rules import Suit
from gongzhu.skins.exchange.metadata import encoded, without_metadata
from gongzhu.skins.library.better_pictures import pixel_size
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin, named_by_content, slot_of, with_assets
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect_sound import samples_in, wav_of
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.scenery import Backdrop, Background

_LOW_RESOLUTION_SIDES = {"design": 560, "suits": 128, "numbers": 128, "background": 1280}
_SIDE_AT_FULL_BLUR = 144
_MOST_LAYERS = 500


def visible_only(
    resolved: ResolvedSkin, catalogue: Catalogue, stop: threading.Event | None, *, low_resolution: bool
) -> ResolvedSkin:
    """Doing it twice changes nothing more. Raises `UserError`."""
    for part in resolved.own_parts(catalogue):
        side = _LOW_RESOLUTION_SIDES.get(slot_of(part), math.inf) if low_resolution else math.inf
        if isinstance(part, Design):
            layers = visible_layers(resolved.deck, side, stop)
            if len(layers) > _MOST_LAYERS:
                cause = Message("cutting away what is hidden would leave more than {count} layers", count=_MOST_LAYERS)
                raise FileError(resolved.skin.name, cause)
            part = part.but(layers=layers)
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
        return encoded(shrunk(pixels_of(picture), side), like=picture)
    if makers_of(picture):
        return picture
    picture = without_metadata(picture)
    return without_unseen_shapes(picture, stop) if picture.is_vector else picture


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
    whole = pixels_of(layer.picture)
    box = pictures.pixel_box(QSize(*whole.size), layer.crop)
    pixels = whole.crop((box.x(), box.y(), box.x() + box.width(), box.y() + box.height()))
    return layer.but(picture=encoded(pixels, like=layer.picture), zoom=1)
