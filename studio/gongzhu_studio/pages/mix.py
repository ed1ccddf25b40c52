"""Chooses each part of the skin from all that are installed."""

from contextlib import closing, suppress

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget

from gongzhu.base.messages import tr
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.errors import StorageError
from gongzhu.profiles.store import ProfileStore
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import SLOTS
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS
from gongzhu.widgets.controls import column, label, named, row
from gongzhu.widgets.offers import category_titles, no_effect_title
from gongzhu.widgets.skin_preview import Preview
from gongzhu_studio import widgets
from gongzhu_studio.model.document import Document
from gongzhu_studio.part_gallery import EditedCatalogue, PartGallery, choices_for, titles_of, wear


class MixPage(widgets.StudioPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document, tr("Every part is open here. Editing one edits your own copy."))
        self.slots = named(QListWidget(), tr("Kind of part"))
        self.slots.setObjectName("navigation")
        self.slots.setFixedWidth(160)
        titles = category_titles()
        self.slots.addItems([titles[slot if slot in MOMENTS else kind.kind] for slot, kind in SLOTS.items()])
        for place in range(len(SLOTS)):
            self.slots.item(place).setSizeHint(QSize(0, 38))
        self.slots.setCurrentRow(0)
        self.gallery = PartGallery(tr("Parts"), QSize(132, 99))
        self.preview = Preview()
        self._title, self._note = label(role="heading"), label(role="muted", wrap=True)
        self.lock_note = label(
            tr("You can edit and share it, but the game wears it only once it is unlocked."), wrap=True
        )
        side = column(self.preview, self._title, self._note, self.lock_note, spacing=6, grows=self.preview)
        layout = row(self.slots, self.gallery, side)
        layout.setStretch(1, 11)
        layout.setStretch(2, 10)
        self.fill(layout, 14)
        self.slots.currentRowChanged.connect(self.refresh)
        self.gallery.currentRowChanged.connect(self._wear)

    @property
    def slot(self) -> str:
        return list(SLOTS)[self.slots.currentRow()]

    def refresh(self) -> None:
        resolved, catalogue = self.document.resolved, self.document.catalogue
        parts, worn = choices_for(self.document, self.slot)
        scrolled = self.gallery.verticalScrollBar().value() if parts[-1:] == self.gallery.parts[-1:] else 0
        edited = EditedCatalogue(catalogue, resolved, self.document.earlier_parts.parts(self.slot))
        titles = titles_of(self.document, self.slot, parts, worn)
        self.gallery.show_parts(parts, edited, worn, titles, _last_players_collection(catalogue))
        self.lock_note.setVisible(bool(self.gallery.tiles[worn].price))
        if scrolled:
            self.gallery.doItemsLayout()
            self.gallery.verticalScrollBar().setValue(scrolled)
        part = parts[worn]
        self.preview.set_skin(resolved.deck, resolved.background)
        if self.slot in MOMENTS:
            self.preview.show_effect(part if isinstance(part, Effect) else None)
        else:
            self.preview.show_cards()
        origin = catalogue.find(type(part), part.origin) if part and part.origin else None
        self._title.setText(part.title if part else no_effect_title(self.slot))
        if resolved.design.finished_faces and self.slot in ("suits", "numbers"):
            self._note.setText(tr("These cards are finished pictures, so suits and numbers do not show on them."))
        elif origin is not None:
            self._note.setText(tr("Your own copy of {name}.", name=origin.title))
        else:
            self._note.setText(part.blurb if part else "")

    def _wear(self, place: int) -> None:
        with self.document.attempt():
            wear(self.document, self.slot, self.gallery.parts[place])


def _last_players_collection(catalogue: Catalogue) -> Collection | None:
    """None if the profiles cannot be read, which is for the game to report and repair."""
    with suppress(StorageError):
        database = Database.open(patience=1) if database_file().exists() else Database.in_memory()
        with closing(database):
            return Collection(ProfileStore(database).current().ledger, catalogue)
    return None
