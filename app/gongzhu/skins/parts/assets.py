"""The pictures that parts name. In JSON an asset is a file name; in a loaded part it can give its bytes."""

import hashlib
import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from pydantic_core import core_schema

from gongzhu.base.files import file_errors, portable_name, read_bytes

_PLAIN_FILE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}\.(svg|svgz|png|jpg|webp)")


class Asset(ABC):
    """An immutable picture. `stamp` changes whenever its content does."""

    def __init__(self, name: str, stamp: str) -> None:
        self.name = name
        self.stamp = stamp

    @abstractmethod
    def read(self) -> bytes:
        """The content. Raises `FileError`."""

    @property
    def is_vector(self) -> bool:
        return self.name.endswith((".svg", ".svgz"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and (self.name, self.stamp) == (other.name, other.stamp)

    def __hash__(self) -> int:
        return hash(self.stamp)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(
            _validate, serialization=core_schema.plain_serializer_function_ser_schema(_serialise, info_arg=True)
        )


class FileAsset(Asset):
    """Read only when drawn, so that listing the catalogue touches no art."""

    def __init__(self, path: Path) -> None:
        with file_errors(path):
            status = path.stat()
        # Escaped, because a folder's name may hold bytes that are not UTF-8.
        super().__init__(path.name, f"{str(path)!a}:{status.st_size}:{status.st_mtime_ns}")
        self.path = path

    def read(self) -> bytes:
        return read_bytes(self.path)

    def __str__(self) -> str:
        return str(self.path)


class MemoryAsset(Asset):
    def __init__(self, name: str, content: bytes) -> None:
        super().__init__(name, hashlib.sha256(content).hexdigest())
        self._content = content

    def read(self) -> bytes:
        return self._content


def _validate(value: object, info: core_schema.ValidationInfo) -> Asset:
    """The validation context is the function that opens an asset by name."""
    name = value.name if isinstance(value, Asset) else value
    if not isinstance(name, str) or not _PLAIN_FILE_NAME.fullmatch(name) or portable_name(name) != name:
        raise ValueError("must be a plain file name that ends in .svg, .svgz, .png, .jpg or .webp")
    if isinstance(value, Asset):
        return value
    if not info.context:
        raise ValueError("names a file, but there is no folder to find it in")
    asset: Asset = info.context(name)
    return asset


def _serialise(asset: Asset, info: core_schema.SerializationInfo) -> str:
    """The serialisation context, if any, is the function that gives an asset's text."""
    text: str = info.context(asset) if info.context else asset.name
    return text
