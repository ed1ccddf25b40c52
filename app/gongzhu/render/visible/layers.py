"""Goes through a design's layers from the front, and keeps of each what those before it leave in view."""

import threading
from functools import reduce

from PIL import Image, ImageChops

from gongzhu.base.progress import check_stop
from gongzhu.profiles.copies import makers_of
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.visible.masks import CARD_SIZE, alpha_of, both
from gongzhu.render.visible.outlines import Outlined, hides_its_outline, visible_shapes
from gongzhu.render.visible.pixels import Pictured, visible_pixels
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import Layer, SuitLayer

_SEE_THROUGH = [*[255] * 255, 0]


def visible_layers(deck: Deck, side: float, stop: threading.Event | None) -> list[Layer]:
    """`side` is the most pixels that a picture may have along one."""
    uncovered = dict.fromkeys(ALL_FACES, Image.new("L", CARD_SIZE, 255))
    waiting, layers = list(deck.design.layers), list[Layer]()
    while waiting:
        check_stop(stop)
        layer = waiting.pop()
        faces = [face for face in ALL_FACES if layer.applies_to(face)]
        if not faces:
            continue
        masks = {id(uncovered[face]): uncovered[face] for face in faces}  # most faces share theirs with others
        alpha, in_view = alpha_of(layer, deck.suits.shapes[0]), reduce(ImageChops.lighter, masks.values())
        if both(alpha, in_view).getbbox() is None:
            continue
        if isinstance(layer, Outlined) and hides_its_outline(layer, in_view):
            shapes = visible_shapes(layer, in_view)
            if len(shapes) != 1:
                waiting += shapes  # they may cover each other
                continue
            layer, alpha = shapes[0], alpha_of(shapes[0])
        if not (layer.fine or isinstance(layer, SuitLayer)):  # the player can change what these cover
            see_through = alpha.point(_SEE_THROUGH)
            masks = {key: ImageChops.darker(mask, see_through) for key, mask in masks.items()}
            uncovered |= {face: masks[id(uncovered[face])] for face in faces}
        if isinstance(layer, Pictured) and not makers_of(layer.picture):
            layers[:0] = visible_pixels(layer.but(name=""), deck, in_view, side)  # it was named after its file
        else:
            layers.insert(0, layer)
    return layers
