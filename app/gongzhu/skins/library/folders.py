"""A part on disk: a folder with `part.json` and its pictures."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from gongzhu.base.files import FileError, read_bytes, write_whole
from gongzhu.base.messages import Message
from gongzhu.skins.parts.assets import Asset, FileAsset
from gongzhu.skins.parts.part import PART_FORMAT, Part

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


def parse_part(kind: type[P], manifest: bytes, file: object, open_asset: Callable[[str], Asset]) -> P:
    """Raises `FileError`, which names `file`."""
    try:
        data = json.loads(manifest)
    except UnicodeDecodeError as error:
        raise FileError(file, Message("it is not text in UTF-8 or UTF-16")) from error
    except (ValueError, RecursionError) as error:
        raise FileError(file, Message("it is not valid JSON: {cause}", cause=error)) from error
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > PART_FORMAT:
        raise FileError(file, Message("format {version} is from a newer Gong Zhu; update the game", version=version))
    try:
        return kind.model_validate(data, context=open_asset)
    except ValidationError as error:
        raise FileError(file, first_fault(error)) from error


def write_part(part: Part, folder: Path) -> None:
    """The manifest goes last, so that it never names a picture that is not there yet."""
    for asset in part.assets():
        if not (isinstance(asset, FileAsset) and asset.path == folder / asset.name):
            write_whole(folder / asset.name, asset.read())
    write_whole(folder / MANIFEST, manifest_of(part))


def manifest_of(part: Part) -> bytes:
    data = {"format": part.format, **part.model_dump(mode="json", exclude_defaults=True)}
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def cause_of(error: ValidationError) -> object:
    """The `Message` that one of our validators raised, or else the English text."""
    fault = error.errors()[0]
    raised = fault.get("ctx", {}).get("error")
    return raised.args[0] if isinstance(raised, ValueError) and raised.args else fault["msg"]


def first_fault(error: ValidationError) -> Message:
    fault = error.errors()[0]
    return Message("{field}: {cause}", field=".".join(map(str, fault["loc"])) or MANIFEST, cause=cause_of(error))
