"""Pictures to be drawn, each with a key that says all that it depends on."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QImage

from gongzhu.render import cards, pictures, scenery
from gongzhu.render.mini_cards import render_index_card, render_mini_card
from gongzhu.rules import Card
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import Face
from gongzhu.skins.parts.scenery import Background


class Priority(IntEnum):
    OUT_OF_VIEW = auto()
    THUMBNAIL = auto()
    IN_VIEW = auto()


class ImageRequest(Struct, frozen=True):
    key: str
    draw: Callable[[], QImage]
    priority: Priority = Priority.IN_VIEW


def card(deck: Deck, face: Face, width: float, points: int | None = None) -> ImageRequest:
    pixels = cards.LOW_RESOLUTION_WIDTH if deck.low_resolution else round(width)
    key = f"card {deck.fingerprint} {face} {pixels} {points}"
    return ImageRequest(key, partial(cards.render_card, deck, face, pixels, points=points))


def mini_card(deck: Deck, face: Card, width: float) -> ImageRequest:
    return ImageRequest(
        f"mini {deck.fingerprint} {face} {round(width)}", lambda: render_mini_card(deck, face, round(width))
    )


def index_card(deck: Deck, face: Card, width: float) -> ImageRequest:
    return ImageRequest(
        f"index {deck.fingerprint} {face} {round(width)}", lambda: render_index_card(deck, face, round(width))
    )


def background(part: Background, width: float, height: float, *, low_resolution: bool = False) -> ImageRequest:
    zoom = min(1, scenery.LOW_RESOLUTION_WIDTH / width) if low_resolution else 1
    size = round(width * zoom), round(height * zoom)
    return ImageRequest(f"background {part.fingerprint} {size}", lambda: scenery.render_background(part, *size))


def whole_picture(asset: Asset, longest_side: int) -> ImageRequest:
    def draw() -> QImage:
        aspect = pictures.aspect(asset)
        height = longest_side / max(1, aspect)
        return pictures.picture(asset, round(height * aspect), round(height))

    return ImageRequest(f"whole {asset.stamp} {longest_side}", draw)


def avatar(portrait: Asset, size: float) -> ImageRequest:
    return ImageRequest(f"avatar {portrait.stamp} {round(size)}", lambda: scenery.render_avatar(portrait, round(size)))
