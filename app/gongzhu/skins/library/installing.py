"""Puts skins and their own parts into the user's library: all of them, or none."""

import filecmp
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from gongzhu.base import paths
from gongzhu.base.files import FileError, move
from gongzhu.base.progress import check_stop
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import read_part, write_part
from gongzhu.skins.library.resolved_skin import SLOTS, ResolvedSkin, own_id
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part

Place = tuple[type[Part], str]


def install_skins(
    resolved_skins: Sequence[ResolvedSkin],
    catalogue: Catalogue,
    stop: threading.Event | None = None,
    *,
    keep_names: bool = True,
) -> list[Skin]:
    """Each skin replaces any with its id, whose last version is kept under `replaced/`. Raises `UserError`."""
    arriving: dict[Place, Part | None] = {}
    skins = []
    for resolved in resolved_skins:
        resolved = resolved.self_contained(catalogue)
        catalogue.forget(Skin, resolved.skin.id)
        earlier = catalogue.find(Skin, resolved.skin.id)
        skin = resolved.skin.but(name=earlier.name) if earlier and keep_names else resolved.skin
        arriving |= {(kind, own_id(skin.id, slot)): None for slot, kind in SLOTS.items()}
        arriving |= {(type(part), part.id): part for part in (*resolved.own_parts(catalogue), skin)}
        skins.append(skin)
    library = paths.library_dir()
    try:
        library.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".arriving-", dir=library, ignore_cleanup_errors=True) as scratch:
            for part in filter(None, arriving.values()):
                check_stop(stop)
                write_part(part, folder := Path(scratch, "new", part.kind, part.id))
                read_part(type(part), folder)  # one too large to read back must not replace one that works
            check_stop(stop)
            _swap([Path(kind.kind, part_id) for kind, part_id in arriving], Path(scratch), library)
    except OSError as error:
        raise FileError(library, error) from error
    for place in arriving:
        catalogue.forget(*place)
    return skins


def _swap(folders: list[Path], scratch: Path, library: Path) -> None:
    """A replaced version goes straight to `replaced/`, for `scratch` is deleted even if a move cannot be undone."""
    moved: list[tuple[Path, Path]] = []
    try:
        for folder in folders:
            current, new, kept = library / folder, scratch / "new" / folder, library / "replaced" / folder
            if not current.exists():
                moves = [(new, current)]
            elif _is_same(current, new):  # a second import must not push out what the first replaced
                moves = [(current, scratch / "old" / folder), (new, current)]
            else:
                moves = [(kept, scratch / "old" / folder), (current, kept), (new, current)]
            for source, target in moves:
                if source.exists():
                    _move(source, target)
                    moved.append((source, target))
    except BaseException:
        for source, target in reversed(moved):
            move(target, source)
        raise


def _is_same(folder: Path, other: Path) -> bool:
    names = [file.name for file in other.glob("*")]
    return bool(names) and filecmp.cmpfiles(folder, other, names, shallow=False)[0] == names


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    move(source, target)
