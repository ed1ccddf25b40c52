"""Warnings about a skin that would disappoint on the table or in an export."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from gongzhu.base.messages import Message
from gongzhu.qt.images import to_rect
from gongzhu.render.legibility import faults
from gongzhu.render.previews import ALL_FACES
from gongzhu.skins.library.better_pictures import pixel_size, pixels_a_unit
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import PictureLayer, TextLayer
from gongzhu.skins.parts.paint import WHOLE_CARD
from gongzhu_studio.model.arranging import bounds

_TOLERATED = 0.75
_WIDEST_COMMON_SCREEN = 1920


class Caution(NamedTuple):
    message: Message
    is_for_screens: bool = False
    """Print has its own measure of what is sharp, and no background."""


def warnings_about(resolved: ResolvedSkin, catalogue: Catalogue) -> list[Caution]:
    """Slow. Faults of one kind are told once, with a count. Raises `PictureError`."""
    own, found = resolved.own_parts(catalogue), []
    if resolved.design in own:
        illegible = [] if resolved.design.finished_faces else _once_each(faults(resolved.deck))
        found += [Caution(Message("Hard to read. {fault}", fault=fault)) for fault in illegible]
        found += [Caution(each, is_for_screens=True) for each in _once_each(_small_pictures(resolved))]
        found += map(Caution, _once_each(_cut_words(resolved)))
    if resolved.background in own:
        found += [Caution(each, is_for_screens=True) for each in _small_background(resolved)]
    return found


def _once_each(found: Iterable[Message]) -> list[Message]:
    kinds: dict[str, list[Message]] = {}
    for fault in dict.fromkeys(found):
        kinds.setdefault(fault.source, []).append(fault)
    return [
        Message("{fault} ({count} more like it)", fault=first, count=len(others)) if others else first
        for first, *others in kinds.values()
    ]


def _small_pictures(resolved: ResolvedSkin) -> Iterator[Message]:
    for layer in resolved.design.layers:
        shown_on = [face for face in ALL_FACES if layer.applies_to(face)]
        if isinstance(layer, PictureLayer) and not layer.picture.is_vector and shown_on:
            pixels = round(pixels_a_unit(layer) * layer.box.width)
            if pixels < _TOLERATED * layer.box.width:
                yield Message(
                    "The picture on {card} will look soft at high resolution: it has {has} pixels across, not {needs}.",
                    card=shown_on[0].label if shown_on[0] else Message("the back"),
                    has=pixels,
                    needs=round(layer.box.width),
                )


def _cut_words(resolved: ResolvedSkin) -> Iterator[Message]:
    """Words follow the part of a photo that they lie on, even when a new frame cuts that part off."""
    for layer in resolved.design.layers:
        if isinstance(layer, TextLayer) and not to_rect(WHOLE_CARD).contains(to_rect(bounds([layer]).box)):
            for face in islice(filter(layer.applies_to, ALL_FACES), 1):
                card = face.label if face else Message("the back")
                yield Message("On {card}, “{text}” runs off the card.", card=card, text=" ".join(layer.text.split()))


def _small_background(resolved: ResolvedSkin) -> Iterator[Message]:
    background = resolved.background
    for layer in background.layers:
        is_stretched = layer.fit == "fill" and not background.blur and background.origin is None
        if layer.picture is not None and not layer.picture.is_vector and is_stretched:
            width = pixel_size(layer.picture)[0]
            if width < _TOLERATED * _WIDEST_COMMON_SCREEN:
                yield Message("The background will look soft on a large screen: it has {has} pixels across.", has=width)
