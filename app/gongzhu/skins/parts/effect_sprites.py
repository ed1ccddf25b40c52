"""Limits on sprites, which are drawn while the player watches and so must be quick to draw."""

import io
import zlib

from gongzhu.base.files import unpacked
from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset

LARGEST_FILE = 300_000
LONGEST_SIDE = 1024
_UNREADABLE = Message("{name} is not a readable picture")


def check_sprite(sprite: Asset) -> None:
    """Raises `ValueError`, or `FileError` if the sprite cannot be read."""
    try:
        content = unpacked(sprite.read(), LARGEST_FILE + 1) if sprite.is_vector else sprite.read()
    except zlib.error:
        raise ValueError(_UNREADABLE.filled(name=sprite.name)) from None
    if len(content) > LARGEST_FILE:
        raise ValueError(Message("{name} is over {size} KB", name=sprite.name, size=LARGEST_FILE // 1000))
    if not sprite.is_vector and _longest_side(sprite.name, content) > LONGEST_SIDE:
        raise ValueError(Message("{name} is over {size} pixels on a side", name=sprite.name, size=LONGEST_SIDE))


def _longest_side(name: str, content: bytes) -> int:
    from PIL import Image  # no built-in effect needs it

    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            return max(image.size)
    except Image.DecompressionBombError:
        return LONGEST_SIDE + 1
    except (OSError, ValueError):
        raise ValueError(_UNREADABLE.filled(name=name)) from None
