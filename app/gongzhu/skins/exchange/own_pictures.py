"""Parts made from the user's own pictures. Their ids come from their content, so making one twice makes it once."""

from pathlib import PurePath

from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import GREATEST_ZOOM, Avatar, Backdrop, Background

BACKGROUND_SIDE, AVATAR_SIDE = 3840, 512
MAGNIFICATIONS = {"fill": (1, GREATEST_ZOOM), "fit": (0.1, 1), "tile": (0.1, 1)}
_TILE_SIZE = 0.34
_BEHIND = "#14201d"


def own_background(picture: Asset, name: str) -> Background:
    layer = Backdrop(paint=_BEHIND, picture=picture)
    return Background(id=_id_of(picture), name=_printable(name), layers=(layer,), dim=0.25, vignette=0.3)


def fitted(background: Background, fit: str) -> Background:
    return _with_first_layer(background, fit=fit, size=_TILE_SIZE if fit == "tile" else 1, zoom=1)


def magnification(background: Background) -> float:
    first = background.layers[0]
    return first.zoom if first.fit == "fill" else first.size


def magnified(background: Background, factor: float) -> Background:
    """A picture that fills the table is zoomed into. One that is fitted or tiled stays whole, and changes its size."""
    fit = background.layers[0].fit
    least, most = MAGNIFICATIONS[fit]
    return _with_first_layer(background, **{"zoom" if fit == "fill" else "size": min(max(least, factor), most)})


def moved(background: Background, across: float, down: float) -> Background:
    """With its anchor moved, no further than the picture's edges."""
    x, y = background.layers[0].anchor
    return _with_first_layer(background, anchor=[min(max(0, each), 1) for each in (x + across, y + down)])


def own_avatar(picture: Asset, name: str) -> Avatar:
    return Avatar(id=_id_of(picture), name=_printable(name), picture=picture)


def _with_first_layer(background: Background, **changes: object) -> Background:
    first, *others = background.layers
    return background.but(layers=(first.but(**changes), *others))


def _id_of(picture: Asset) -> str:
    return f"own-{PurePath(picture.name).stem}"


def _printable(file_name: str) -> str:
    """A file's name may hold bytes of another encoding."""
    return file_name.encode(errors="replace").decode()[:32]
