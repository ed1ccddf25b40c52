"""The author's own copies: saved files, the recent ones, which skins are theirs, and drafts that outlive a crash."""

import json
import secrets
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from PySide6.QtCore import QLockFile, QObject, QTimer

from gongzhu.base import paths
from gongzhu.base.files import FileError, whole_file, write_whole
from gongzhu.base.messages import UserError, tr
from gongzhu.base.progress import check_stop
from gongzhu.qt.locks import try_lock
from gongzhu.qt.tasks import Task
from gongzhu.skins.exchange import bundles
from gongzhu.skins.exchange.archives import write_zip
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin
from gongzhu_studio.model.document import Document, SavedFile

_MOST_RECENT = 8
_DRAFT_EVERY_MS = 2000
_DRAFT, _NOTE, _LOCK = f"draft{bundles.SUFFIX}", "note.json", "lock"
_draft_writer = ThreadPoolExecutor(1, "drafts")


def save(resolved: ResolvedSkin, path: Path, catalogue: Catalogue, stop: threading.Event | None = None) -> SavedFile:
    """A bundle with the original pictures, but no card images, which makes it quick. Raises `UserError`."""
    with whole_file(path) as stream:
        write_zip(stream, bundles.members(resolved, catalogue, "high", rendered=False), path)
        check_stop(stop)
    _claim(resolved.skin)
    return SavedFile.at(path)


def install(resolved: ResolvedSkin, catalogue: Catalogue, stop: threading.Event) -> list[Skin]:
    _claim(resolved.skin)
    return install_skins([resolved], catalogue, stop, keep_names=False)


def is_own(skin: Skin) -> bool:
    """Whether it was made in the studio on this computer."""
    return _studio_path("own", skin.id).exists()


def is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return one == other


def recent_files() -> list[Path]:
    return list(filter(Path.is_file, _recent_paths()))


def note_recent(path: Path) -> None:
    listed = [path.absolute(), *(other for other in _recent_paths() if not is_same_file(path, other))]
    with suppress(FileError):
        write_whole(_studio_path("recent.json"), json.dumps(list(map(str, listed[:_MOST_RECENT]))).encode())


class _DraftNote(msgspec.Struct):
    """It goes through `json`, because msgspec's own JSON refuses a file name that is not UTF-8."""

    name: str
    path: str = ""
    stamp: str | None = None

    @property
    def saved_file(self) -> SavedFile | None:
        return SavedFile(Path(self.path), self.stamp) if self.path else None


@dataclass(frozen=True)
class Draft:
    """Work that a studio left behind when it stopped. The lock keeps other studios from offering it too."""

    folder: Path
    name: str
    saved_file: SavedFile | None
    lock: QLockFile

    @property
    def file(self) -> Path:
        return self.folder / _DRAFT

    def discard(self) -> None:
        self.lock.unlock()
        shutil.rmtree(self.folder, ignore_errors=True)


def abandoned_drafts() -> list[Draft]:
    drafts = []
    for folder in sorted(file.parent for file in _studio_path("drafts").glob(f"*/{_DRAFT}")):
        if lock := try_lock(folder / _LOCK):
            note = _DraftNote(name=tr("a skin"))
            with suppress(OSError, ValueError, msgspec.ValidationError):
                note = msgspec.convert(json.loads((folder / _NOTE).read_bytes()), _DraftNote)
            drafts.append(Draft(folder, note.name, note.saved_file, lock))
    return drafts


class DraftKeeper(QObject):
    """Keeps a draft for as long as the document has unsaved changes."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._folder = _studio_path("drafts") / secrets.token_hex(8)
        self._lock: QLockFile | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DRAFT_EVERY_MS)
        self._timer.timeout.connect(self.keep)
        document.changed.connect(self._schedule)

    def keep(self, superseded: Draft | None = None) -> None:
        """A recovered draft is let go only once this one is safely written."""
        document, resolved = self._document, self._document.resolved
        path, stamp = document.file or ("", None)
        note = _DraftNote(name=resolved.skin.name, path=str(path), stamp=stamp)
        if not document.is_modified:
            _draft_writer.submit(self._erase)
            return

        def write(_: object) -> None:
            write_whole(self._folder / _NOTE, json.dumps(msgspec.structs.asdict(note)).encode())
            self._lock = self._lock or try_lock(self._folder / _LOCK)
            save(resolved, self._folder / _DRAFT, document.catalogue)
            if superseded is not None:
                superseded.discard()

        Task(self, write, lambda _: None, self._report, _draft_writer.submit)

    def close(self) -> None:
        """The user has saved or given up the work."""
        self._timer.stop()
        self._document.changed.disconnect(self._schedule)
        _draft_writer.submit(self._erase).result()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _erase(self) -> None:
        if self._lock is not None:
            self._lock.unlock()
            self._lock = None
        shutil.rmtree(self._folder, ignore_errors=True)

    def _report(self, error: UserError) -> None:
        self._document.noted.emit(tr("No draft could be kept, so save your work. {cause}", cause=error.message))


def _claim(skin: Skin) -> None:
    """Without it the skin is next opened as a copy, which loses nothing."""
    with suppress(FileError):
        if not is_own(skin):
            write_whole(_studio_path("own", skin.id), b"")


def _recent_paths() -> list[Path]:
    """With those on a drive that is unplugged."""
    with suppress(OSError, ValueError, TypeError):
        return list(map(Path, json.loads(_studio_path("recent.json").read_bytes())))
    return []


def _studio_path(*names: str) -> Path:
    return paths.home().joinpath("studio", *names)
