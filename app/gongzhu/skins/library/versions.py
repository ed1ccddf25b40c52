"""The skins and parts that were replaced or removed, and putting them back."""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gongzhu.base import paths
from gongzhu.base.files import FileError
from gongzhu.skins.library.better_pictures import pixel_size
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import read_part
from gongzhu.skins.library.installing import VERSIONS, replace_parts
from gongzhu.skins.library.resolved_skin import Place, places_of
from gongzhu.skins.parts.design import STAND_IN
from gongzhu.skins.parts.kinds import KINDS, parts_named_by
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part


@dataclass(frozen=True)
class Version:
    """One part, or a skin's own parts and then the skin."""

    parts: list[Part]
    folders: list[Path]
    kept_at: float

    def resolution(self) -> tuple[int, int] | None:
        """Of the largest picture in the first part that has any but drawings: the cards, if they have."""
        sizes = (max(map(pixel_size, part.assets()), key=max, default=(0, 0)) for part in self.parts)
        return next((size for size in sizes if any(size)), None)

    def restore(self, catalogue: Catalogue) -> None:
        """What it replaces becomes a version in turn. Raises `UserError`."""
        replace_parts(self.parts, catalogue)
        self.delete()

    def delete(self) -> None:
        for folder in self.folders:
            shutil.rmtree(folder, ignore_errors=True)


def kept_versions(catalogue: Catalogue) -> list[Version]:
    """The newest first. One that cannot be read is left alone."""
    kept = sorted(_kept_folders(), key=lambda each: each[0])
    skin_ids = {*catalogue.ids(Skin), *(part_id for _, (kind, part_id), _ in kept if kind is Skin)}
    owners = {place: (Skin, skin_id) for skin_id in skin_ids for place in places_of(skin_id)}
    groups: dict[tuple[float, Place], dict[Place, Path]] = defaultdict(dict)
    for kept_at, (kind, part_id), folder in kept:
        place = kind, part_id.removeprefix(STAND_IN)  # a stand-in is never restored, but is deleted with its design
        groups[kept_at, owners.get(place, place)][kind, part_id] = folder
    versions = []
    for (kept_at, (kind, part_id)), folders in reversed(groups.items()):
        with suppress(FileError):
            parts = {place: read_part(place[0], folder, place[1]) for place, folder in folders.items()}
            if all(part.id.startswith(STAND_IN) for part in parts.values()):
                continue
            main = parts.get((kind, part_id)) or catalogue.find(kind, part_id)
            if isinstance(main, Skin):  # a part that was not replaced with it is still in the library
                worn = [place for place in places_of(main.id) if place in parts_named_by(main.mix)]
                found = [*(parts.get(place) or catalogue.find(*place) for place in worn), main]
            else:
                found = [main]
            versions.append(Version([part for part in found if part], [*folders.values()], kept_at))
    return versions


def _kept_folders() -> Iterator[tuple[float, Place, Path]]:
    """The first release kept one version of each part in `replaced/`, and timed each part in `removed/` by itself."""
    library = paths.library_dir()
    for version in (*library.glob(f"{VERSIONS}/*/"), *library.glob("replaced/")):
        kept_at = int(version.name) / 1e9 if version.name.isdecimal() else version.stat().st_mtime
        for kind in KINDS.values():
            yield from ((kept_at, (kind, each.name), each) for each in version.glob(f"{kind.kind}/*/"))
    for folder in library.glob("removed/*/"):
        if named := re.fullmatch(rf"({'|'.join(KINDS)})-(.+)-(\d+)", folder.name):
            yield int(named[3]) // 60_000_000_000 * 60, (KINDS[named[1]], named[2]), folder
