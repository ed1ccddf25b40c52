"""The layers that the page of photos makes are known by their names, so that the format needs no field for them."""

from gongzhu.base.messages import Message
from gongzhu.skins.parts.layers import Layer

PHOTO, CAPTION = Message("Photo"), Message("Caption")
TRANSLATED_NAMES = {PHOTO: ("相片", "照片"), CAPTION: ("相片標題", "照片标题")}
"""A layer keeps the name that it was given in the language of that day."""


def has_role(layer: Layer, role: Message) -> bool:
    return layer.name in (role.source, role.translated(), *TRANSLATED_NAMES[role])
