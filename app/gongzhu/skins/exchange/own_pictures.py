"""Parts made from the user's own pictures. Their ids come from their content, so making one twice makes it once."""

from pathlib import PurePath

from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Avatar, Backdrop, Background

BACKGROUND_SIDE, AVATAR_SIDE = 3840, 512
_TILE_SIZE = 0.34
_BEHIND = "#14201d"


def own_background(picture: Asset, name: str) -> Background:
    layer = Backdrop(paint=_BEHIND, picture=picture)
    return Background(id=_id_of(picture), name=_printable(name), layers=(layer,), dim=0.25, vignette=0.3)


def adjusted(background: Background, fit: str, dim: float, blur: float) -> Background:
    first, *others = background.layers
    return background.but(
        layers=(first.but(fit=fit, size=_TILE_SIZE if fit == "tile" else 1), *others), dim=dim, blur=blur
    )


def own_avatar(picture: Asset, name: str) -> Avatar:
    return Avatar(id=_id_of(picture), name=_printable(name), picture=picture)


def _id_of(picture: Asset) -> str:
    return f"own-{PurePath(picture.name).stem}"


def _printable(file_name: str) -> str:
    """A file's name may hold bytes of another encoding."""
    return file_name.encode(errors="replace").decode()[:32]
