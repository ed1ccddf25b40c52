"""The pictures and sounds that parts name. In JSON an asset is a file name; in a loaded part it can give its bytes."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from gongzhu.base.files import file_errors, portable_name, read_bytes
from gongzhu.base.messages import Message

_PLAIN_FILE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}\.[a-z]+")
_PICTURE_SUFFIXES = (".svg", ".svgz", ".png", ".jpg", ".webp")
OpenAsset = Callable[[str], "Asset"]


class Asset(ABC):
    """An immutable picture or sound. `stamp` changes whenever its content does."""

    def __init__(self, name: str, stamp: str) -> None:
        self.name = name
        self.stamp = stamp

    @abstractmethod
    def read(self) -> bytes:
        """The content. Raises `FileError`."""

    @property
    def is_vector(self) -> bool:
        return self.name.endswith((".svg", ".svgz"))

    @property
    def is_sound(self) -> bool:
        return self.name.endswith(".wav")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and (self.name, self.stamp) == (other.name, other.stamp)

    def __hash__(self) -> int:
        return hash(self.stamp)

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def parse(value: object, open_asset: OpenAsset | None, suffixes: tuple[str, ...] = _PICTURE_SUFFIXES) -> "Asset":
        """From a file's name. Raises `ValueError`."""
        name = value.name if isinstance(value, Asset) else value
        is_plain = isinstance(name, str) and _PLAIN_FILE_NAME.fullmatch(name) and portable_name(name) == name
        if not (is_plain and str(name).endswith(suffixes)):
            raise ValueError(Message("must be a plain file name that ends in {endings}", endings=" / ".join(suffixes)))
        if isinstance(value, Asset):
            return value
        if not open_asset:
            raise ValueError(Message("names a file, but there is no folder to find it in"))
        return open_asset(str(name))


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
