"""Reads a stranger's zip in memory, within limits. Nothing is ever unpacked to disk under a name that it chose."""

import io
import lzma
import struct
import threading
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gongzhu.base.files import FileError, decode_names
from gongzhu.base.messages import Message
from gongzhu.base.progress import check_stop

MOST_BYTES, MOST_FILES = 300_000_000, 2000

_CHUNK = 1_000_000
_UTF8_NAME = 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, ValueError, OverflowError)


class Allowance:
    """The bytes that one import may still unpack."""

    def __init__(self, name: object) -> None:
        self._name, self._left = name, MOST_BYTES

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise FileError(self._name, Message("it unpacks to more than 300 MB"))


class _TooManyFilesError(Exception):
    pass


class _InChunks(io.BufferedReader):
    """A zip's list of files is read in one go, so this stops a huge list before it is parsed."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > 2 * _CHUNK:
            raise _TooManyFilesError
        return super().read(size)


class Archive:
    """`sizes` has each file by its name with forward slashes, less the litter that macOS adds."""

    def __init__(self, stream: Any, name: object, allowance: Allowance | None, stop: threading.Event | None) -> None:
        """With no allowance, only each read is limited. Raises `FileError`."""
        self.name, self._stop = name, stop
        with self._reading():
            self._zip = zipfile.ZipFile(_InChunks(stream))
            entries = _by_path(self._zip.infolist())
            self._entries = {path: entry for path, entry in entries.items() if not _is_litter(path)}
            if len(self._entries) > MOST_FILES:
                raise _TooManyFilesError
        self.sizes = {path: entry.file_size for path, entry in self._entries.items()}
        if allowance is not None:
            allowance.spend(sum(self.sizes.values()))

    def read(self, path: str, limit: int = MOST_BYTES) -> bytes:
        """Raises `FileError`."""
        if path not in self._entries:
            raise FileError(self.name, Message("it is incomplete: {member} is missing", member=path))
        entry = self._entries[path]
        if entry.file_size > limit:
            raise FileError(self.where(path), Message("it is larger than {size} MB", size=f"{limit / 1e6:g}"))
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(self.where(path), Message("it is encrypted, or packed in a way other than Deflate"))
        content = io.BytesIO()
        with self._reading(), self._zip.open(entry) as member:
            while chunk := member.read(_CHUNK):
                check_stop(self._stop)
                content.write(chunk)
        return content.getvalue()

    def where(self, path: str) -> str:
        return f"{self.name}: {path}"

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except _TooManyFilesError:
            raise FileError(self.name, Message("it holds more than 2,000 files")) from None
        except (*_DAMAGE, NotImplementedError) as error:
            cause = Message("it is not a zip, or is damaged or cut short ({cause})", cause=error)
            raise FileError(self.name, cause) from error


def _by_path(entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Names are decoded before backslashes are taken for slashes, because in Big5 one is half of 許, 功 and 蓋."""
    unmarked = [entry for entry in entries if not (entry.flag_bits & _UTF8_NAME or entry.orig_filename.isascii())]
    names = dict(zip(unmarked, decode_names([entry.orig_filename.encode("cp437") for entry in unmarked]), strict=True))
    return {names.get(entry, entry.filename).replace("\\", "/"): entry for entry in entries}


def _is_litter(path: str) -> bool:
    *folders, name = path.split("/")
    return "__MACOSX" in folders or not name or name.startswith("._") or name == ".DS_Store"
