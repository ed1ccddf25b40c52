"""Chooses each part of the skin from all that are installed."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget

from gongzhu.base.messages import tr
from gongzhu.skins.library.resolved_skin import SLOTS, slot_of
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.controls import column, label, named, row
from gongzhu.widgets.shelves import shelf_titles
from gongzhu.widgets.skin_preview import Preview
from gongzhu_studio import widgets
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.portraits import with_photos_of
from gongzhu_studio.shelf import Dressed, Shelf


def choices_for(document: Document, slot: str) -> tuple[list[Part | None], int]:
    """Every installed part that fits the slot, and the place of the one worn. An edited one is put first."""
    installed = document.catalogue.all(SLOTS[slot], lambda message: document.remarked.emit(message.translated()))
    parts: list[Part | None] = [None] if slot in MOMENTS else []
    worn = document.resolved.parts.get(slot)
    parts += [
        part for part in installed if slot_of(part) == slot and (worn is None or part.id != worn.id or part == worn)
    ]
    if worn not in parts:
        parts.insert(0, worn)
    return parts, parts.index(worn)


def wear(document: Document, slot: str, part: Part | None) -> None:
    """Photos move to a new design with the user."""
    resolved, before = document.resolved, document.resolved.parts.get(slot)
    if part == before:
        return
    if part is None:
        document.change(resolved.without_effect(next(each for each in MOMENTS if each == slot)), tr("Choose a part"))
        return
    if isinstance(part, Design) and (with_photos := with_photos_of(resolved.design, part)) != part:
        part = document.owned(with_photos)
    resolved = resolved.wearing(part)
    # Another skin's part is copied now, because that skin may be replaced or removed at any time.
    if not document.catalogue.is_built_in(type(part), part.id):
        resolved = resolved.self_contained(document.catalogue)
    document.change(resolved, tr("Choose a part"))
    if before is not None and not document.catalogue.is_built_in(type(before), before.id):
        document.remarked.emit(tr("This takes the place of the one that you edited. Undo brings that back."))


class MixPage(widgets.Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.slots = named(QListWidget(), tr("Kind of part"))
        self.slots.setObjectName("navigation")
        self.slots.setFixedWidth(160)
        titles = shelf_titles()
        self.slots.addItems([titles[slot if slot in MOMENTS else kind.kind] for slot, kind in SLOTS.items()])
        for place in range(len(SLOTS)):
            self.slots.item(place).setSizeHint(QSize(0, 38))
        self.slots.setCurrentRow(0)
        self.shelf = Shelf(tr("Parts"), QSize(132, 99))
        self.preview = Preview()
        self._title, self._note = label(role="heading"), label(role="muted", wrap=True)
        side = column(self.preview, self._title, self._note, spacing=6)
        side.setStretch(0, 1)
        layout = row(self.slots, self.shelf, side)
        layout.setStretch(1, 11)
        layout.setStretch(2, 10)
        self.fill(layout, 14)
        self.slots.currentRowChanged.connect(self.refresh)
        self.shelf.currentRowChanged.connect(lambda place: wear(document, self.slot, self.shelf.parts[place]))

    @property
    def slot(self) -> str:
        return list(SLOTS)[self.slots.currentRow()]

    @property
    def hint(self) -> str:
        return tr("Every part is open here. Editing one edits your own copy.")

    def refresh(self) -> None:
        resolved, catalogue = self.document.resolved, self.document.catalogue
        parts, worn = choices_for(self.document, self.slot)
        scrolled = self.shelf.verticalScrollBar().value() if parts[-1:] == self.shelf.parts[-1:] else 0
        self.shelf.stock(parts, Dressed(catalogue, resolved), worn)
        if scrolled:
            self.shelf.doItemsLayout()
            self.shelf.verticalScrollBar().setValue(scrolled)
        part = parts[worn]
        self.preview.dress(resolved.deck, resolved.background)
        if self.slot in MOMENTS:
            self.preview.show_effect(part if isinstance(part, Effect) else None)
        else:
            self.preview.show_cards()
        origin = catalogue.find(type(part), part.origin) if part and part.origin else None
        self._title.setText(part.title if part else tr("None"))
        if resolved.design.finished_faces and self.slot in ("suits", "numbers"):
            self._note.setText(tr("These cards are finished pictures, so suits and numbers do not show on them."))
        elif origin is not None:
            self._note.setText(tr("Your own copy of {name}.", name=origin.title))
        else:
            self._note.setText(part.blurb if part else "")
