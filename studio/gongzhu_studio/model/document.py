"""The skin being edited, and its history."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gongzhu.base.messages import tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import cause_of
from gongzhu.skins.library.resolved_skin import ResolvedSkin, slot_of
from gongzhu.skins.parts.part import Part


class Document(QObject):
    changed = Signal()
    replaced = Signal()
    """Another skin has been opened."""
    remarked = Signal(str)

    def __init__(self, resolved: ResolvedSkin, catalogue: Catalogue, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.resolved, self.catalogue = resolved, catalogue
        self.path: Path | None = None
        self.history = QUndoStack(self)
        self._gesture = 0

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    def load(self, resolved: ResolvedSkin, path: Path | None = None, *, modified: bool = False) -> None:
        self.resolved, self.path = resolved, path
        self.history.clear()
        if modified:
            self.history.resetClean()
        self.replaced.emit()
        self.changed.emit()

    def take_over(self, other: "Document") -> None:
        """Go on with another window's skin, and with all that could be undone or redone there."""
        steps = [step for step in map(other.history.command, range(other.history.count())) if isinstance(step, _Step)]
        self.load(other.resolved, other.path, modified=other.history.cleanIndex() < 0)
        for count, step in enumerate(steps, 1):
            self.resolved = step.before
            self.history.push(_Step(self, step.after, step.text(), None))
            if count == other.history.cleanIndex():
                self.history.setClean()
        self.history.setIndex(other.history.index())
        self.resolved = other.resolved
        self.changed.emit()

    def change(self, resolved: ResolvedSkin, text: str, gesture: Hashable = None) -> None:
        """Changes in a row with the same `gesture` are one step to undo, until `end_gesture`."""
        if resolved != self.resolved:
            self.history.push(_Step(self, resolved, text, gesture and (gesture, self._gesture)))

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
        return part.but(id=f"own-{slot_of(part)}", origin=part.id, name=self.resolved.skin.name, description="")

    def rename(self, name: str, gesture: Hashable = None) -> None:
        """Its own parts are listed in the game under the same name."""
        resolved = self.resolved.labelled(name=name)
        for part in resolved.own_parts(self.catalogue):
            if part.name == self.resolved.skin.name:
                resolved = resolved.wearing(part.but(name=name))
        self.change(resolved, tr("Rename"), gesture)

    def reidentify(self, skin_id: str) -> None:
        """Make it another skin from now on, which undo does not take back."""
        self.resolved = self.resolved.labelled(id=skin_id)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """An edit that breaks a limit of the format is left undone, and the user is told which."""
        try:
            yield
        except ValidationError as error:
            self.remarked.emit(tr("That goes too far: {cause}", cause=cause_of(error)))
            self.changed.emit()

    def show(self, resolved: ResolvedSkin) -> None:
        skin_id = self.resolved.skin.id
        self.resolved = resolved if resolved.skin.id == skin_id else resolved.labelled(id=skin_id)
        self.changed.emit()


class _Step(QUndoCommand):
    def __init__(self, document: Document, after: ResolvedSkin, text: str, gesture: Hashable) -> None:
        super().__init__(text)
        self._document, self.before = document, document.resolved
        self.after, self.gesture = after, gesture

    def id(self) -> int:
        return 1 if self.gesture else -1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not isinstance(other, _Step) or other.gesture != self.gesture:
            return False
        self.after = other.after
        return True

    def redo(self) -> None:
        self._document.show(self.after)

    def undo(self) -> None:
        self._document.show(self.before)
