"""The skin being edited, and its history."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin, slot_of
from gongzhu.skins.parts.data import DataError
from gongzhu.skins.parts.part import Part
from gongzhu_studio.model.earlier_parts import EarlierParts


class SavedFile(NamedTuple):
    """A file, with its size and time as we last knew them."""

    path: Path
    stamp: str | None

    @staticmethod
    def at(path: Path) -> "SavedFile":
        with suppress(OSError):
            return SavedFile(path.absolute(), f"{path.stat().st_size}:{path.stat().st_mtime_ns}")
        return SavedFile(path.absolute(), None)

    @property
    def has_changed(self) -> bool:
        return SavedFile.at(self.path).stamp not in (None, self.stamp)


class Document(QObject):
    changed = Signal()
    replaced = Signal()
    """Another skin has been opened."""
    noted = Signal(str)
    """Text for the status bar."""

    def __init__(self, resolved: ResolvedSkin, catalogue: Catalogue) -> None:
        super().__init__()
        self.resolved, self.catalogue = resolved, catalogue
        self.file: SavedFile | None = None
        self.is_open = False
        self.earlier_parts = EarlierParts()
        self.history = QUndoStack(self)
        self.history.indexChanged.connect(self.changed)
        self._gesture = 0

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def load(self, resolved: ResolvedSkin, file: SavedFile | None = None, *, modified: bool = False) -> None:
        self.resolved, self.file, self.is_open = resolved, file, True
        self.earlier_parts = EarlierParts()
        with QSignalBlocker(self):
            self.history.clear()
        if modified:
            self.history.resetClean()
        self.replaced.emit()
        self.changed.emit()

    def mark_saved(self, file: SavedFile, skin_id: str) -> None:
        """It may have been saved as another skin, which undo does not take back."""
        self.resolved, self.file = self.resolved.labelled(id=skin_id), file
        self.history.setClean()
        self.changed.emit()

    def report(self, fault: Message | UserError) -> None:
        self.noted.emit((fault.message if isinstance(fault, UserError) else fault).translated())

    def change(self, resolved: ResolvedSkin, text: str, gesture: Hashable = None) -> None:
        """Changes in a row with the same `gesture` are one step to undo, until `end_gesture`."""
        if resolved != self.resolved:
            self.history.push(_Edit(self, resolved, text, gesture and (gesture, self._gesture)))

    def end_gesture(self) -> None:
        self._gesture += 1

    def edit(self, part: Part, text: str, gesture: Hashable = None) -> None:
        """Wear a changed part."""
        if part != self.resolved.parts.get(slot_of(part)):
            self.change(self.resolved.wearing(self.owned(part)), text, gesture)

    def owned(self, part: Part) -> Part:
        """The part as this skin's own. A built-in one is copied, and the copy remembers it."""
        if not self.catalogue.is_built_in(type(part), part.id):
            return part
        is_renamed = part.name != self.catalogue.get(type(part), part.id).name
        name = part.name if is_renamed else self.resolved.skin.name
        return part.but(id=f"own-{slot_of(part)}", origin=part.id, name=name, description="")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """An edit that breaks a limit of the format is left undone, and the user is told which."""
        try:
            yield
        except DataError as error:
            self.noted.emit(tr("That goes too far: {cause}", cause=error.cause))
            self.changed.emit()

    def restore(self, resolved: ResolvedSkin) -> None:
        """For the undo stack alone."""
        skin_id = self.resolved.skin.id
        self.resolved = resolved if resolved.skin.id == skin_id else resolved.labelled(id=skin_id)


class _Edit(QUndoCommand):
    def __init__(self, document: Document, after: ResolvedSkin, text: str, gesture: Hashable) -> None:
        super().__init__(text)
        self._document, self.before = document, document.resolved
        self.after, self.gesture = after, gesture

    def id(self) -> int:
        return 1 if self.gesture else -1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not isinstance(other, _Edit) or other.gesture != self.gesture:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self._document.restore(self.after)

    def undo(self) -> None:
        self._document.restore(self.before)
