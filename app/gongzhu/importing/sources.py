"""The files of a deck, whether they lie in a folder, in a zip or alone. Only what is read counts towards a limit."""

import os
import re
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gongzhu.base.files import LARGEST_SVG, FileError, decode_names, decode_text, file_errors, read_bytes, unpacked
from gongzhu.base.messages import Message
from gongzhu.base.progress import check_stop
from gongzhu.rules import DECK
from gongzhu.skins.exchange import bundles, foreign_svg
from gongzhu.skins.exchange.archives import Archive

KDE_MANIFEST, PYSOL_MANIFEST = "index.desktop", "config.txt"
SVG_SUFFIXES = (".svg", ".svgz")
_ZIP_SUFFIXES, _ZIP_MAGIC = (".zip", bundles.SUFFIX), b"PK\x03\x04"
_CARD_ID = re.compile(rb"""id=["'](1_club|club_1)["']""")
_PICTURE_NAME = re.compile(r"(?i)\.(png|jpe?g|jfif|webp|gif|bmp|tiff?|avif|hei[cf]|svgz?)$")
_UNDECODED_BYTE = re.compile(r"[\udc80-\udcff]")
_LARGEST_TEXT = 1_000_000
_HEAD = 65536
_MOST_IN_A_FOLDER = 2000


@dataclass(frozen=True)
class DeckSource:
    """`sizes` has each file by its name with forward slashes. `title` is what to call a deck that has no name."""

    path: Path
    title: str
    sizes: Mapping[str, int]
    read: Callable[[str, int], bytes]
    where: Callable[[str], object]
    is_lone_file: bool = False

    def named(self, file_name: str) -> list[str]:
        return sorted(name for name in self.sizes if PurePosixPath(name).name.lower() == file_name)

    def pictures(self) -> list[str]:
        return sorted(filter(_PICTURE_NAME.search, self.sizes))

    def beside(self, neighbour: str, file_name: str) -> str | None:
        """Old decks come from systems that ignore case."""
        wanted = str(PurePosixPath(neighbour).parent / file_name)
        return wanted if wanted in self.sizes else next((n for n in self.sizes if n.lower() == wanted.lower()), None)

    def text(self, name: str) -> str:
        return decode_text(self.read(name, _LARGEST_TEXT), self.where(name))

    def title_of(self, name: str) -> str:
        return PurePosixPath(name).parent.name or self.title


def looks_like_skin(path: Path) -> bool:
    """Tells what is meant for importing from a picture or a record, without checking it."""
    with suppress(OSError, zlib.error, FileError):
        if path.is_dir() or _is_manifest(path) or path.suffix.lower() in _ZIP_SUFFIXES:
            return True
        head = _head(path)
        if foreign_svg.looks_like_svg(head):
            return bool(_CARD_ID.search(unpacked(read_bytes(path, LARGEST_SVG))))
        return head.startswith(_ZIP_MAGIC)
    return False


@contextmanager
def open_source(path: Path, stop: threading.Event | None = None) -> Iterator[DeckSource]:
    """Raises `FileError`."""
    with file_errors(path):
        if path.is_dir():
            yield _folder(path, stop)
        elif _is_manifest(path) and path.is_file():
            yield _folder(path.parent, stop)
        elif foreign_svg.looks_like_svg(head := _head(path)):
            yield _lone_svg(path)
        elif head.startswith(_ZIP_MAGIC[:2]) or path.suffix.lower() in _ZIP_SUFFIXES:
            with path.open("rb", buffering=0) as stream:
                archive = Archive(stream, path, None, stop)
                yield DeckSource(path, _title(path.stem), archive.sizes, archive.read, archive.where)
        else:
            raise FileError(path, Message("it is not a skin, an SVG sheet of cards, or a folder or zip of cards"))


def holds_bundles(source: DeckSource) -> bool:
    """A bundle that has lost its manifest is still one. A bundle that lies beside a deck's pictures is a stray."""
    is_bundle = source.path.is_file() and source.path.suffix.lower() == bundles.SUFFIX
    is_pack = any(name.lower().endswith(bundles.SUFFIX) for name in source.sizes) and len(source.pictures()) < len(DECK)
    return is_bundle or is_pack or bool(source.named(bundles.MANIFEST))


def _is_manifest(path: Path) -> bool:
    return path.name.lower() in (KDE_MANIFEST, PYSOL_MANIFEST)


def _head(path: Path) -> bytes:
    if path.exists() and not path.is_file():  # reading a pipe would wait for ever
        return b""
    with path.open("rb") as stream:
        return stream.read(_HEAD)


def _lone_svg(path: Path) -> DeckSource:
    title, sizes = _title(path.stem), {"sheet.svg": path.stat().st_size}
    return DeckSource(path, title, sizes, lambda _, limit: read_bytes(path, limit), lambda _: path, is_lone_file=True)


def _folder(path: Path, stop: threading.Event | None) -> DeckSource:
    root, files = path.resolve(), []
    for count, file in enumerate(_entries(root), 1):
        check_stop(stop)
        if file.is_file() and file.resolve().is_relative_to(root):  # a link may not lead out of the deck
            files.append(file.relative_to(root).as_posix())
        if len(files) > _MOST_IN_A_FOLDER or count > 2 * _MOST_IN_A_FOLDER:
            raise FileError(path, Message("it holds more than 2,000 files"))
    stored = _readable_names(files)
    sizes = {name: (root / file).stat().st_size for name, file in stored.items()}
    return DeckSource(
        path, _title(root.name), sizes, lambda name, limit: read_bytes(path / stored[name], limit), path.joinpath
    )


def _entries(folder: Path) -> Iterator[Path]:
    waiting = [folder]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if not entry.name.startswith(".") and entry.name != "__MACOSX":
                    yield Path(entry)
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(Path(entry))


def _readable_names(stored: list[str]) -> dict[str, str]:
    """From each name as its author saw it, to the name as stored. Linux keeps the bytes of a name from an old zip."""
    raw = [name for name in stored if _UNDECODED_BYTE.search(name)]
    decoded = dict(zip(raw, decode_names([os.fsencode(name) for name in raw]), strict=True))
    return {decoded.get(name, name): name for name in stored}


def _title(name: str) -> str:
    [title] = _readable_names([name])
    return title
