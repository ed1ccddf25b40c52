"""Reading files as people save them, and writing them whole or not at all."""

import errno
import math
import os
import re
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gongzhu.base.messages import Message, UserError, about_file

LARGEST_SVG = 32_000_000
_PAUSES_FOR_OPEN_FILES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()
_TEXT_ENCODINGS = ("utf_8", "utf_16", "utf_32", "cp950", "gb18030", "cp1252")
_NAME_ENCODINGS = ("utf_8", "cp950", "gb18030", "cp850")
_FORBIDDEN_IN_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class FileError(UserError):
    """A file could not be read or written. The message names it."""

    def __init__(self, name: object, cause: Message | OSError) -> None:
        super().__init__(about_file(name, _explained(cause) if isinstance(cause, OSError) else cause))


def _explained(error: OSError) -> Message | str:
    """The system's own words, made translatable for the failures that people meet most."""
    usual = {
        errno.ENOENT: Message("No such file or directory"),
        errno.EACCES: Message("Permission denied"),
        errno.EISDIR: Message("Is a directory"),
        errno.ENOSPC: Message("No space left on device"),
        errno.EROFS: Message("Read-only file system"),
    }
    return usual.get(error.errno or 0) or error.strerror or str(error)


@contextmanager
def file_errors(name: object) -> Iterator[None]:
    """Turn the system's errors into a `FileError` that names the file."""
    try:
        yield
    except OSError as error:
        raise FileError(name, error) from error


def check_size(size: int, limit: int | None, name: object) -> None:
    if limit is not None and size > limit:
        raise FileError(name, Message("it is larger than {size} MB", size=f"{limit / 1e6:g}"))


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """The file's content. A file of more than `limit` bytes is refused unread."""
    with file_errors(path):
        check_size(path.stat().st_size, limit, path)
        return path.read_bytes()


def unpacked(content: bytes, limit: int = LARGEST_SVG) -> bytes:
    """At most `limit` bytes of the content, unzipped if it is gzip. Raises `zlib.error`."""
    if content.startswith(b"\x1f\x8b"):
        return zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(content, limit)
    return content[:limit]


def decode_text(data: bytes, name: object, encodings: Sequence[str] = _TEXT_ENCODINGS) -> str:
    """Text whose encoding is not declared. Not for JSON, which is Unicode and would be misread. Raises `FileError`."""
    from charset_normalizer import from_bytes

    # Short texts are told apart only among few encodings, and lists of names are too unlike prose for any threshold.
    readings = from_bytes(data, cp_isolation=list(encodings), threshold=math.inf, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if best is None:
        raise FileError(name, Message("it is not text; save it as UTF-8"))
    return str(best)


def decode_names(names: Sequence[bytes]) -> list[str]:
    """File names from one zip or folder, read together because each is too short to tell its encoding."""
    lines = b"\n".join(name.replace(b"\n", b" ") for name in names)
    return decode_text(lines, "", _NAME_ENCODINGS).split("\n") if names else []


def portable_name(name: str) -> str:
    """The nearest name that a file may have on every system."""
    name = _FORBIDDEN_IN_NAMES.sub("_", name).rstrip(". ")
    return f"_{name}" if not name or _DEVICE_NAME.fullmatch(name) else name


def move(source: Path, target: Path) -> None:
    """Rename a file or folder, replacing any file at `target`. Raises `OSError`.

    Windows refuses while either is open, as a new file often is for a moment, in a virus scanner or a search indexer.
    """
    for pause in _PAUSES_FOR_OPEN_FILES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


@contextmanager
def whole_file(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """A stream whose content replaces `path` only if the block ends normally. Caches need not be `durable`."""
    target = Path(os.path.realpath(path))  # a link, perhaps into a synced folder, stays a link
    draft = target.parent / f".{os.urandom(8).hex()}.part"
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):  # a rename would destroy a device or a pipe
            raise FileError(path, Message("it is not an ordinary file"))
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            if sys.platform != "win32" and path.is_file():  # a private file stays private
                draft.chmod(path.stat().st_mode)
            yield stream
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        move(draft, target)
    except OSError as error:
        raise FileError(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    with whole_file(path, durable=durable) as stream:
        stream.write(data)
