"""The author's own copies: saved files, the list of recent ones, and drafts that outlive a crash."""

import json
import secrets
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from gongzhu.base import paths
from gongzhu.base.files import FileError, whole_file, write_whole
from gongzhu.base.messages import UserError, tr
from gongzhu.base.progress import check_stop
from gongzhu.qt.tasks import Task
from gongzhu.skins.exchange import bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu_studio.model.document import Document

_MOST_RECENT = 8
_DRAFT_EVERY_MS = 2000
_DRAFT, _NOTE, _LOCK = f"draft{bundles.SUFFIX}", "note.json", "lock"
_scribe = ThreadPoolExecutor(1, "drafts")


def save(resolved: ResolvedSkin, path: Path, catalogue: Catalogue, stop: threading.Event | None = None) -> None:
    """A bundle with the original pictures, but no card images, which makes it quick. Raises `UserError`."""
    with whole_file(path) as stream:
        bundles.write_zip(stream, bundles.members(resolved, catalogue, "high", rendered=False), path)
        check_stop(stop)


def recent_files() -> list[Path]:
    with suppress(OSError, ValueError, TypeError):
        return [path for path in map(Path, json.loads(_recent_list().read_bytes())) if path.is_file()]
    return []


def note_recent(path: Path) -> None:
    listed = list(dict.fromkeys([path.absolute(), *recent_files()]))[:_MOST_RECENT]
    with suppress(FileError):
        write_whole(_recent_list(), json.dumps(list(map(str, listed))).encode(), durable=False)


@dataclass(frozen=True)
class Draft:
    """Work that a studio left behind when it stopped. The lock keeps other studios from offering it too."""

    folder: Path
    name: str
    saved_at: Path | None
    lock: QLockFile

    @property
    def file(self) -> Path:
        return self.folder / _DRAFT

    def discard(self) -> None:
        self.lock.unlock()
        shutil.rmtree(self.folder, ignore_errors=True)


def abandoned_drafts() -> list[Draft]:
    drafts = []
    for folder in sorted(file.parent for file in _drafts_folder().glob(f"*/{_DRAFT}")):
        if (lock := _lock(folder)).isLocked():
            name, saved_at = tr("a skin"), None
            with suppress(OSError, ValueError, LookupError, TypeError):
                note = json.loads((folder / _NOTE).read_bytes())
                name, saved_at = str(note["name"]), Path(note["path"]) if note["path"] else None
            drafts.append(Draft(folder, name, saved_at, lock))
    return drafts


class DraftKeeper(QObject):
    """Keeps a draft for as long as the document has unsaved changes."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._folder = _drafts_folder() / secrets.token_hex(8)
        self._lock: QLockFile | None = None
        self._task: Task[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DRAFT_EVERY_MS)
        self._timer.timeout.connect(self.keep)
        document.changed.connect(self._schedule)
        document.history.cleanChanged.connect(self._schedule)

    def keep(self, superseded: Draft | None = None) -> None:
        """A recovered draft is let go only once this one is safely written."""
        document = self._document
        resolved, note = document.resolved, {"name": document.resolved.skin.name, "path": str(document.path or "")}
        if not document.is_modified:
            _scribe.submit(self._erase)
            return

        def write(_: object) -> None:
            write_whole(self._folder / _NOTE, json.dumps(note).encode())
            self._lock = self._lock or _lock(self._folder)
            save(resolved, self._folder / _DRAFT, document.catalogue)
            if superseded is not None:
                superseded.discard()

        self._task = Task(self, write, lambda _: None, self._complain, _scribe.submit)

    def close(self) -> None:
        """The user has saved or given up the work."""
        self._timer.stop()
        self._document.history.blockSignals(True)  # it signals as it is destroyed
        _scribe.submit(self._erase).result()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _erase(self) -> None:
        if self._lock is not None:
            self._lock.unlock()
            self._lock = None
        shutil.rmtree(self._folder, ignore_errors=True)

    def _complain(self, error: UserError) -> None:
        self._document.remarked.emit(tr("No draft could be kept, so save your work. {cause}", cause=error.message))


def _lock(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / _LOCK))
    lock.setStaleLockTime(0)  # stale only when its process is gone
    lock.tryLock(0)
    return lock


def _drafts_folder() -> Path:
    return paths.home() / "studio" / "drafts"


def _recent_list() -> Path:
    return paths.home() / "studio" / "recent.json"
