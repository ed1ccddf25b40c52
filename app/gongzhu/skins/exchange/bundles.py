"""Reads and writes `.gzskin` bundles, and packs of them. See docs/bundles.md."""

import io
import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from gongzhu.base.files import FileError, file_errors
from gongzhu.base.messages import Message
from gongzhu.rules import DECK
from gongzhu.skins.exchange import photos
from gongzhu.skins.exchange.archives import Allowance, Archive, Member
from gongzhu.skins.exchange.vetting import check_picture, check_raster
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import LARGEST_MANIFEST, manifest_of, parse_fields, parse_part
from gongzhu.skins.library.resolved_skin import SLOTS, ResolvedSkin, slot_of
from gongzhu.skins.parts.assets import Asset, MemoryAsset
from gongzhu.skins.parts.formats import FORMAT_1_MOMENTS, NEWEST_FORMAT, format_of
from gongzhu.skins.parts.mix import MOMENTS, NO_EFFECT, Mix, Skin, SkinLabel
from gongzhu.skins.parts.part import LONGEST_NAME, Part

SUFFIX = ".gzskin"
MANIFEST, PREVIEW, COVER, BACKGROUND = "skin.json", "preview.png", "cover.jpg", "background.jpg"
PACK_MANIFEST = "pack.json"
CARD_FILES = {face: f"cards/{face or 'back'}.png" for face in (*DECK, None)}
Resolution = Literal["high", "low"]
_LATER_SLOTS: dict[str, str] = {moment: NO_EFFECT for moment in MOMENTS if moment not in FORMAT_1_MOMENTS}
"""Left out while they are empty, because format 1 does not have them."""


class Manifest(SkinLabel):
    resolution: Resolution
    rendered: bool = True
    """The bundle has the preview, the background and the 53 cards as images."""
    parts: dict[str, str]
    """For each slot, a built-in part's id, `none`, or `parts/SLOT.json`."""


def members(
    resolved: ResolvedSkin, catalogue: Catalogue, resolution: Resolution, *, rendered: bool
) -> Iterator[Member]:
    """All of a bundle but the rendered images."""
    resolved = resolved.self_contained(catalogue)
    own = {slot_of(part): part for part in resolved.own_parts(catalogue)}
    parts = {slot: resolved.parts[slot].id if slot in resolved.parts else NO_EFFECT for slot in SLOTS}
    parts |= {slot: _part_file(slot) for slot in own}
    parts = {slot: name for slot, name in parts.items() if name != _LATER_SLOTS.get(slot)}
    label = {field: value for field in Part.field_names() if (value := getattr(resolved.skin, field)) is not None}
    label |= {field: value for field, value in resolved.skin.dump().items() if field != "mix"}
    manifest = label | {"resolution": resolution, "rendered": rendered, "parts": parts}
    needed = NEWEST_FORMAT if parts.keys() & _LATER_SLOTS else format_of((resolved.skin, *own.values()))
    yield MANIFEST, _json({"format": needed, **manifest})
    for slot in sorted(own):
        if len(content := manifest_of(own[slot])) > LARGEST_MANIFEST:
            cause = Message("its outlines come to more than 8 MB; delete some text or pen strokes")
            raise FileError(resolved.skin.name, cause)
        yield _part_file(slot), content
    pictures = {asset.name: asset for part in own.values() for asset in part.assets()}
    for name in sorted(pictures):
        yield _asset_file(name), pictures[name].read()


def pack_manifest(name: str) -> Member:
    """A game that does not know it passes over it, so it leaves a pack's format as it was."""
    return PACK_MANIFEST, _json({"format": 1, "name": name})


def pack_name(path: Path) -> str:
    """Empty for anything but a pack that has a name."""
    with suppress(OSError, FileError, LookupError, TypeError), path.open("rb", buffering=0) as stream:
        archive = Archive(stream, path, Allowance(path), None)
        for member in (each for each in archive.sizes if each.rpartition("/")[2] == PACK_MANIFEST):
            name = str(parse_fields(archive.read(member, LARGEST_MANIFEST), path)["name"])
            return "".join(filter(str.isprintable, name[:LONGEST_NAME]))
    return ""


def is_studio_file(path: Path) -> bool:
    """Whether it is a bundle as the studio saves one, which may be the only home of the original pictures."""
    with suppress(OSError, FileError, ValueError, AttributeError), path.open("rb", buffering=0) as stream:
        manifest = Archive(stream, path, Allowance(path), None).read(MANIFEST, LARGEST_MANIFEST)
        return json.loads(manifest).get("rendered") is False
    return False


def require_no_studio_file(path: Path) -> None:
    """For an export that would replace it. Raises `FileError`."""
    if is_studio_file(path):
        raise FileError(path, Message("it is the studio's own file, with the original pictures; choose another name"))


def read_bundles(path: Path, catalogue: Catalogue, stop: threading.Event | None = None) -> list[ResolvedSkin]:
    """The skins of a bundle or a pack, checked in every way short of drawing them. Raises `FileError`."""
    if path.is_dir():
        raise FileError(path, Message("it is a folder, not a bundle or a pack"))
    allowance = Allowance(path)
    with file_errors(path), path.open("rb", buffering=0) as stream:
        archive = Archive(stream, path, allowance, stop)
        resolved_skins = _skins_in(archive, catalogue)
        for name in sorted(name for name in archive.sizes if name.lower().endswith(SUFFIX)):
            inner = Archive(io.BytesIO(archive.read(name)), archive.where(name), allowance, stop)
            resolved_skins += _skins_in(inner, catalogue) or [_Reader(inner, "", catalogue).read()]
    if not resolved_skins:
        raise FileError(path, Message("it is not a skin: {member} is missing", member=MANIFEST))
    if len({resolved.skin.id for resolved in resolved_skins}) < len(resolved_skins):
        raise FileError(path, Message("it holds two skins with the same id"))
    return resolved_skins


def _json(data: object) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def _part_file(slot: str) -> str:
    return f"parts/{slot}.json"


def _asset_file(name: str) -> str:
    return f"sounds/{name}" if name.endswith(".wav") else f"pictures/{name}"


def _skins_in(archive: Archive, catalogue: Catalogue) -> list[ResolvedSkin]:
    folders = sorted(name.removesuffix(MANIFEST) for name in archive.sizes if name.rpartition("/")[2] == MANIFEST)
    return [_Reader(archive, folder, catalogue).read() for folder in folders]


class _Reader:
    """Reads the bundle that lies in one folder of an archive."""

    def __init__(self, archive: Archive, folder: str, catalogue: Catalogue) -> None:
        self._archive, self._folder, self._catalogue = archive, folder, catalogue
        self._picture = cache(self._read_picture)

    def read(self) -> ResolvedSkin:
        manifest = parse_part(Manifest, self._read(MANIFEST, LARGEST_MANIFEST), self._where(MANIFEST), self._picture)
        if (_LATER_SLOTS | manifest.parts).keys() != SLOTS.keys():
            cause = Message("it is incomplete: its parts must be {slots}", slots=", ".join(SLOTS))
            raise FileError(self._where(MANIFEST), cause)
        worn = {slot: name for slot, name in manifest.parts.items() if slot not in MOMENTS or name != NO_EFFECT}
        parts = [self._part(slot, name) for slot, name in worn.items()]
        for name in (PREVIEW, BACKGROUND, *CARD_FILES.values()) if manifest.rendered else ():
            check_raster(self._read(name, photos.MOST_BYTES), name, self._where(name))
        skin = Skin(**{field: getattr(manifest, field) for field in SkinLabel.field_names()}, mix=Mix())
        return ResolvedSkin.assemble(skin, parts).self_contained(self._catalogue)

    def _part(self, slot: str, name: str) -> Part:
        kind, part = SLOTS[slot], None
        if name == _part_file(slot):
            part = parse_part(kind, self._read(name, LARGEST_MANIFEST), self._where(name), self._picture)
            part = part.but(id=f"own-{slot}")  # whatever id it claims, it is not a built-in part
        elif self._catalogue.is_built_in(kind, name):
            part = self._catalogue.get(kind, name)
        if part is None:
            cause = Message("it needs {kind}/{id}, which this Gong Zhu does not have", kind=kind.kind, id=name[:64])
            raise FileError(self._archive.name, cause)
        if slot_of(part) != slot:
            cause = Message("{name} is made for another moment of the game", name=part.name)
            raise FileError(self._archive.name, cause)
        return part

    def _read_picture(self, name: str) -> Asset:
        path = _asset_file(name)
        picture = MemoryAsset(name, self._read(path, photos.MOST_BYTES))
        check_picture(picture, self._where(path))
        return picture

    def _read(self, path: str, limit: int) -> bytes:
        return self._archive.read(self._folder + path, limit)

    def _where(self, path: str) -> str:
        return self._archive.where(self._folder + path)
