"""Drawn images kept between runs. They are stored raw, which loads many times faster than PNG."""

import hashlib
import os
import struct
import threading
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QImage

from gongzhu.base.files import FileError, whole_file
from gongzhu.qt.images import FORMAT

_RENDERER_VERSION = 1  # raise it when the same data should look different
_HEADER = struct.Struct("<III")  # width, height, CRC-32 of the pixels


class DiskCache:
    """Never fails: a damaged entry is a miss, and is written again. The least recently used go first."""

    def __init__(self, folder: Path, capacity: int = 200_000_000) -> None:
        self._folder = folder
        self._capacity = capacity
        self._written_since_trim = capacity
        self._trimming = threading.Lock()

    def get(self, key: str) -> QImage | None:
        path = self._path(key)
        try:
            with path.open("rb") as stream:
                width, height, checksum = _HEADER.unpack(stream.read(_HEADER.size))
                if not 0 < 4 * width * height == path.stat().st_size - _HEADER.size:
                    return None
                image = QImage(width, height, FORMAT)
                stream.readinto(pixels := image.bits())
        except (OSError, struct.error):
            return None
        if zlib.crc32(pixels) != checksum:
            return None
        with suppress(OSError):
            os.utime(path)
        return image

    def put(self, key: str, image: QImage) -> None:
        plain = image.convertToFormat(FORMAT)
        pixels = plain.constBits()
        with suppress(FileError), whole_file(self._path(key), durable=False) as stream:
            stream.write(_HEADER.pack(plain.width(), plain.height(), zlib.crc32(pixels)))
            stream.write(pixels)
        with self._trimming:
            self._written_since_trim += plain.sizeInBytes()
            if self._written_since_trim >= self._capacity // 10:
                self._written_since_trim = 0
                with suppress(OSError):
                    self._trim()

    def _trim(self) -> None:
        entries = [(status.st_mtime_ns, status.st_size, p) for p in self._folder.iterdir() for status in [p.stat()]]
        room = self._capacity * 9 // 10
        for _, size, path in sorted(entries, reverse=True):
            room -= size
            if room < 0:
                with suppress(OSError):  # Windows deletes no file that is being read
                    path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / hashlib.sha256(f"{_RENDERER_VERSION}:{key}".encode()).hexdigest()[:40]
