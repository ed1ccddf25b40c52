"""Changes the user's library, wholly or not at all. What leaves it is kept under `versions/`."""

import filecmp
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from gongzhu.base import paths
from gongzhu.base.files import file_errors, move
from gongzhu.base.progress import check_stop
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import read_part, write_part
from gongzhu.skins.library.resolved_skin import Place, ResolvedSkin, places_of
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part

VERSIONS = "versions"


def install_skins(
    resolved_skins: Sequence[ResolvedSkin],
    catalogue: Catalogue,
    stop: threading.Event | None = None,
    *,
    keep_names: bool = True,
) -> list[Skin]:
    """Each skin takes the place of any with its id. Raises `UserError`."""
    parts: list[Part] = []
    for resolved in resolved_skins:
        resolved = resolved.self_contained(catalogue)
        catalogue.forget(Skin, resolved.skin.id)
        earlier = catalogue.find(Skin, resolved.skin.id) if keep_names else None
        skin, name = resolved.skin, (earlier or resolved.skin).name
        # Parts that are named after the skin follow it.
        parts += [part.but(name=name) if part.name == skin.name else part for part in resolved.own_parts(catalogue)]
        parts.append(skin.but(name=name))
    install_parts(parts, catalogue, stop)
    return [part for part in parts if isinstance(part, Skin)]


def install_parts(parts: Sequence[Part], catalogue: Catalogue, stop: threading.Event | None = None) -> None:
    """As `replace_parts`, but a picture never gives way to a smaller copy of itself."""
    from gongzhu.skins.library.better_pictures import with_better_pictures

    best = []
    for part in parts:
        check_stop(stop)
        catalogue.forget(type(part), part.id)
        installed = catalogue.find(type(part), part.id)
        best.append(with_better_pictures(part, installed) if installed else part)
    replace_parts(best, catalogue, stop)


def replace_parts(
    parts: Sequence[Part], catalogue: Catalogue, stop: threading.Event | None = None, *, remove: Sequence[Part] = ()
) -> None:
    """A skin is replaced, removed and kept together with its own parts. Raises `UserError`."""
    places = dict.fromkeys((type(part), part.id) for part in (*parts, *remove))
    groups = [places_of(part_id) for kind, part_id in places if kind is Skin]
    grouped = {place for group in groups for place in group}
    groups[:0] = [[place] for place in places if place not in grouped]
    library = paths.library_dir()
    with file_errors(library):
        library.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".arriving-", dir=library, ignore_cleanup_errors=True) as scratch:
            for part in parts:
                check_stop(stop)
                write_part(part, folder := Path(scratch, "new", part.kind, part.id))
                read_part(type(part), folder)  # one too large to read back must not replace one that works
            check_stop(stop)
            _swap(groups, Path(scratch), library)
    for place in (*places, *grouped):
        catalogue.forget(*place)


def _swap(groups: list[list[Place]], scratch: Path, library: Path) -> None:
    """What is replaced goes straight to its version, for `scratch` is deleted even if a move cannot be undone."""
    new, kept_at = scratch / "new", time.time_ns()
    while (version := library / VERSIONS / str(kept_at)).exists():  # Windows's clock ticks slowly
        kept_at += 1
    moved: list[tuple[Path, Path]] = []
    try:
        for group in groups:
            folders = [Path(kind.kind, part_id) for kind, part_id in group]
            old = scratch / "old" if all(_is_same(library / each, new / each) for each in folders) else version
            for each in folders:
                for source, target in (library / each, old / each), (new / each, library / each):
                    if source.exists():
                        target.parent.mkdir(parents=True, exist_ok=True)
                        move(source, target)
                        moved.append((source, target))
    except BaseException:
        for source, target in reversed(moved):
            move(target, source)
        raise


def _is_same(folder: Path, other: Path) -> bool:
    names = sorted({file.name for file in (*folder.glob("*"), *other.glob("*"))})
    return filecmp.cmpfiles(folder, other, names, shallow=False)[0] == names
