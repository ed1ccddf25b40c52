"""The layers that the page of photos makes are known by their names, so that the format needs no field for them."""

from gongzhu.base.languages import LANGUAGES, translator
from gongzhu.base.messages import Message
from gongzhu.skins.parts.layers import Layer

PHOTO, CAPTION = Message("Photo"), Message("Caption")


def has_role(layer: Layer, role: Message) -> bool:
    """A layer keeps the name that it was given in the language of that day."""
    return any(layer.name == role.translated(translator(language)) for language in LANGUAGES)
