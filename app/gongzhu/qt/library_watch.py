"""Notices the skins that another process, such as the studio, puts in the library or takes out."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from gongzhu.base import paths
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import MANIFEST
from gongzhu.skins.library.resolved_skin import places_of
from gongzhu.skins.parts.mix import Skin

_SETTLE_MS = 150


class LibraryWatch(QObject):
    changed = Signal()
    """The catalogue has forgotten what it knew of some skins."""
    arrived = Signal(list)
    """These skins were installed or updated from outside."""

    def __init__(self, parent: QObject, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self._catalogue = catalogue
        self._folder = paths.library_dir() / Skin.kind
        self._is_our_change = False
        self._watcher = QFileSystemWatcher(self)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._compare)
        self._watcher.directoryChanged.connect(lambda _: self._settle.start())
        self._known = self._read_stamps()

    @contextmanager
    def own_change(self) -> Iterator[None]:
        """What the game itself does to the library in this block is not announced as an arrival."""
        self._is_our_change = True
        try:
            yield
        finally:
            self._compare()
            self._is_our_change = False

    def _read_stamps(self) -> dict[str, tuple[int, int]]:
        """A skin's folder is the last of its folders to be moved into place, so its parts are there before it."""
        stamps = {}
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._watcher.directories():
                self._watcher.addPath(str(self._folder))
            for folder in self._folder.iterdir():
                with suppress(OSError):
                    status = (folder / MANIFEST).stat()
                    stamps[folder.name] = status.st_ino, status.st_mtime_ns
        return stamps

    def _compare(self) -> None:
        before, self._known = self._known, self._read_stamps()
        different = sorted({skin_id for skin_id, _ in before.items() ^ self._known.items()})
        for skin_id in different:
            for place in places_of(skin_id):
                self._catalogue.forget(*place)
        if different:
            self.changed.emit()
        skins = [skin for skin_id in different if (skin := self._catalogue.find(Skin, skin_id))]
        if skins and not self._is_our_change:
            self.arrived.emit(skins)
