"""Finds the built-in art in a user's own part, and makes a version of the part without it."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from gongzhu.base import paths
from gongzhu.base.files import FileError, unpacked
from gongzhu.profiles.prices import SOLD_KINDS
from gongzhu.skins.library.folders import MANIFEST
from gongzhu.skins.library.resolved_skin import Place
from gongzhu.skins.parts.assets import Asset, FileAsset
from gongzhu.skins.parts.design import STAND_IN, Design
from gongzhu.skins.parts.effect import FlourishEffect
from gongzhu.skins.parts.layers import Layer
from gongzhu.skins.parts.part import Part

_MOST_LAYERS = 500


@lru_cache(maxsize=8192)
def makers_of(picture: Asset) -> tuple[Place, ...]:
    """The flourishes, and the built-in parts of the kinds that are sold, that have this very picture, packed or not."""
    with suppress(FileError, OSError, zlib.error):
        if isinstance(picture, FileAsset) and not picture.is_vector and picture.path.stat().st_size not in _by_size():
            return ()
        content = unpacked(picture.read())
        alike = _by_size().get(len(content), [])
        return tuple(place for place, file in alike if unpacked(file.read_bytes()) == content)
    return ()


def stand_in_id(design_id: str) -> str:
    return STAND_IN + design_id[: 64 - len(STAND_IN)]


def stood_in_for(design_id: str) -> str | None:
    return design_id.removeprefix(STAND_IN) if design_id.startswith(STAND_IN) else None


def stand_in(copy: Design, free: Design, locked: Iterable[Part], is_locked: Callable[[Asset], bool]) -> Design:
    """The free design, with the layers that the user added to the copy laid over it."""
    taken = {_likeness(layer) for part in locked if isinstance(part, Design) for layer in part.layers}
    own = [
        layer
        for layer in copy.layers
        if not any(map(is_locked, layer.assets())) and (layer.assets() or _likeness(layer) not in taken)
    ]
    changes = {"id": stand_in_id(copy.id), "name": copy.name, "description": "", "author": copy.author}
    if copy.finished_faces:
        return copy.but(**changes, origin=None, layers=own)
    return free.but(**changes, layers=(*free.layers, *own[len(free.layers) - _MOST_LAYERS :]))


def _likeness(layer: Layer) -> tuple[str, str]:
    """A recoloured or moved layer is still the original's."""
    return layer.type, layer.name or layer.fingerprint


@cache
def _by_size() -> dict[int, list[tuple[Place, Path]]]:
    found = defaultdict(list)
    kinds: list[type[Part]] = [*SOLD_KINDS, FlourishEffect]
    for kind in kinds:
        for file in paths.resource(kind.kind).glob("*/*.*"):
            if file.name != MANIFEST:
                found[_unpacked_size(file)].append(((kind, file.parent.name), file))
    return dict(found)


def _unpacked_size(file: Path) -> int:
    if file.suffix != ".svgz":
        return file.stat().st_size
    with file.open("rb") as stream:
        stream.seek(-4, 2)  # gzip ends with the size
        return int.from_bytes(stream.read(), "little")
