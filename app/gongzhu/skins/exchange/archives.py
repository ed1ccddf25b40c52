"""Zips: a stranger's is read in memory, within limits, and ours are written to keep within the same ones.

A zip may be of any size. The limit is on how much it grows, which is what tells a large one from a bomb.
"""

import io
import lzma
import struct
import threading
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any

from gongzhu.base.files import FileError, check_size, decode_names
from gongzhu.base.messages import Message
from gongzhu.base.progress import check_stop

MOST_BYTES, MOST_FILES = 300_000_000, 100_000
Member = tuple[str, bytes]

_CHUNK = 1_000_000
_UTF8_NAME = 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, ValueError, OverflowError)


class Allowance:
    """The bytes by which a zip, and the zips in it, may still grow as they are unpacked."""

    def __init__(self, name: object) -> None:
        self._name, self.left = name, MOST_BYTES

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise FileError(self._name, Message("it unpacks to more than 300 MB"))


class _TooManyFilesError(Exception):
    pass


class _InChunks(io.BufferedReader):
    """A zip's list of files is read in one go, so this stops a huge list before it is parsed."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > 300 * MOST_FILES + _CHUNK:
            raise _TooManyFilesError
        return super().read(size)


class Archive:
    """`sizes` has each file by its name with forward slashes, less the litter that macOS adds."""

    def __init__(self, stream: Any, name: object, allowance: Allowance | None, stop: threading.Event | None) -> None:
        """With no allowance, only each read is limited. Raises `FileError`."""
        self.name, self._stop = name, stop
        with self._reading():
            packed_size = stream.seek(0, io.SEEK_END)
            self._zip = zipfile.ZipFile(_InChunks(stream))
            entries = _by_path(self._zip.infolist())
            self._entries = {path: entry for path, entry in entries.items() if not _is_litter(path)}
            if len(self._entries) > MOST_FILES:
                raise _TooManyFilesError
        self.sizes = {path: entry.file_size for path, entry in self._entries.items()}
        if allowance is not None:
            allowance.spend(max(0, sum(self.sizes.values()) - packed_size))

    def read(self, path: str, limit: int | None = None) -> bytes:
        """Raises `FileError`."""
        if path not in self._entries:
            raise FileError(self.name, Message("it is incomplete: {member} is missing", member=path))
        entry = self._entries[path]
        check_size(entry.file_size, limit, self.where(path))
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
            raise FileError(self.name, _too_many_files()) from None
        except (*_DAMAGE, NotImplementedError) as error:
            cause = Message("it is not a zip, or is damaged or cut short ({cause})", cause=error)
            raise FileError(self.name, cause) from error


def _by_path(entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Names are decoded before backslashes are taken for slashes, because in Big5 one is half of 許, 功 and 蓋."""
    unmarked = [entry for entry in entries if not (entry.flag_bits & _UTF8_NAME or entry.orig_filename.isascii())]
    names = dict(zip(unmarked, decode_names([entry.orig_filename.encode("cp437") for entry in unmarked]), strict=True))
    return {names.get(entry, entry.filename).replace("\\", "/"): entry for entry in entries}


def write_zip(stream: IO[bytes], members: Iterable[Member], name: object, allowance: Allowance | None = None) -> None:
    """The same members give the same bytes. Raises `FileError` for more than could be read back."""
    allowance = allowance or Allowance(name)
    with zipfile.ZipFile(stream, "w") as archive:
        for count, (path, content) in enumerate(members):
            if count == MOST_FILES:
                raise FileError(name, _too_many_files())
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            if path.endswith((".json", ".svg")) and len(content) <= allowance.left:
                allowance.spend(len(content))
                entry.compress_type = zipfile.ZIP_DEFLATED
            archive.writestr(entry, content)


def _too_many_files() -> Message:
    return Message("it holds more than 100,000 files")


def _is_litter(path: str) -> bool:
    *folders, name = path.split("/")
    return "__MACOSX" in folders or not name or name.startswith("._") or name == ".DS_Store"
