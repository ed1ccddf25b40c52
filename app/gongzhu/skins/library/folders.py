"""A part on disk: a folder with `part.json` and its pictures."""

import json
from pathlib import Path
from typing import Any, TypeVar

from gongzhu.base.files import FileError, read_bytes, write_whole
from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import FileAsset, OpenAsset
from gongzhu.skins.parts.data import DataError
from gongzhu.skins.parts.formats import NEWEST_FORMAT, format_of
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.spelling import respelled

MANIFEST = "part.json"
LARGEST_MANIFEST = 8_000_000
P = TypeVar("P", bound=Part)


def read_part(kind: type[P], folder: Path, part_id: str = "") -> P:
    """Its id must be the folder's name, unless another is given. Raises `FileError`, naming the file and the fault."""
    path = folder / MANIFEST
    part = parse_part(kind, read_bytes(path, LARGEST_MANIFEST), path, lambda name: FileAsset(folder / name))
    if part.id != (part_id or folder.name):
        raise FileError(path, Message("its id is {id}, but its folder is {folder}", id=part.id, folder=folder.name))
    return part


def parse_part(kind: type[P], manifest: bytes, file: object, open_asset: OpenAsset) -> P:
    """Raises `FileError`, which names `file`."""
    try:
        return kind.parse(parse_fields(manifest, file), open_asset)
    except DataError as error:
        raise FileError(file, error.message) from error


def parse_fields(manifest: bytes, file: object) -> Any:
    """The JSON, less its `format`. Raises `FileError`."""
    try:
        data = json.loads(manifest, object_hook=respelled)
    except UnicodeDecodeError as error:
        raise FileError(file, Message("it is not text in UTF-8 or UTF-16")) from error
    except (ValueError, RecursionError) as error:
        raise FileError(file, Message("it is not valid JSON: {cause}", cause=error)) from error
    version = data.pop("format", 1) if isinstance(data, dict) else 1
    if not isinstance(version, int | float) or version < 1:
        raise FileError(file, Message("its format must be a number from 1 to {newest}", newest=NEWEST_FORMAT))
    if version > NEWEST_FORMAT:
        raise FileError(file, Message("format {version} is from a newer Gong Zhu; update the game", version=version))
    return data


def write_part(part: Part, folder: Path) -> None:
    """The manifest goes last, so that it never names a picture that is not there yet."""
    for asset in part.assets():
        if not (isinstance(asset, FileAsset) and asset.path == folder / asset.name):
            write_whole(folder / asset.name, asset.read())
    write_whole(folder / MANIFEST, manifest_of(part))


def manifest_of(part: Part) -> bytes:
    data = {"format": format_of(part), **part.dump()}
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()
