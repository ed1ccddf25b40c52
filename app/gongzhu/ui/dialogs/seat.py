"""A seat's name, picture, card design and level."""

from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.coins import LEVEL_FACTORS
from gongzhu.profiles.names import clean_name
from gongzhu.qt.wording import level_names, usual_seat_name
from gongzhu.render import image_requests
from gongzhu.rules import SEATS
from gongzhu.skins.exchange.own_pictures import own_avatar
from gongzhu.skins.exchange.photos import open_photo, photo_asset
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.installing import install_parts
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.scenery import Avatar
from gongzhu.ui.dialogs.character_choice import CharacterChoice
from gongzhu.ui.dialogs.crop import CropDialog
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row
from gongzhu.widgets.gallery import Gallery, GalleryTile
from gongzhu.widgets.inputs import choice, chosen
from gongzhu.widgets.offers import design_picture
from gongzhu.widgets.own_pictures import pick_picture
from gongzhu.widgets.questions import wait_for

_PORTRAIT, _DESIGN, _PHOTO_SIDE = 60, QSize(104, 70), 2048


class SeatDialog(Dialog):
    def __init__(self, parent: QWidget, active: ActiveProfile, seat: int) -> None:
        titles = (tr("Your seat"), tr("The seat on the left"), tr("The seat opposite"), tr("The seat on the right"))
        super().__init__(parent, titles[seat])
        self._active, self._seat, self._before = active, seat, active.settings.seats[seat]
        self._usual_name = usual_seat_name(seat, active.profile.name)
        self.name = QLineEdit(self._before.name or self._usual_name, placeholderText=self._usual_name)
        self.name.home(True)  # a long name shows its beginning
        levels = {
            level: tr("{level}: coins ×{factor:g}", level=name, factor=LEVEL_FACTORS[level])
            for level, name in level_names().items()
        }
        self.level = choice(levels, self._before.level)
        self.level_for_all = QCheckBox(tr("For all three players"))
        self.error = label(role="error", wrap=True)
        self.avatars = Gallery(QSize(_PORTRAIT, _PORTRAIT), named=False)
        self.avatars.setAccessibleName(tr("Picture"))
        self.designs = Gallery(_DESIGN)
        self.designs.setAccessibleName(tr("Card design"))
        self.designs.setFixedHeight(self.designs.cell.height() + 14)
        self._list_avatars(self._before.avatar)
        self._list_designs()
        self.character = CharacterChoice(active, seat)
        self.character.currentIndexChanged.connect(self._follow_character)
        self._follow_character()

        form = QFormLayout(horizontalSpacing=16)
        if seat:
            form.addRow(tr("Character"), self.character)
        form.addRow(tr("Name"), self.name)
        if seat:
            form.addRow(tr("Level"), row(self.level, self.level_for_all, grows=self.level))
        else:
            form.addRow("", label(tr("This is also the name of your profile."), "muted"))
        photo = button(tr("Use a photo…"), lambda: pick_picture(self, self.use_photo))
        note = label(tr("For the cards that this seat holds and plays."), "muted")
        answers = button(tr("Cancel"), self.reject), button(tr("Save"), self.accept, primary=True)
        self.fill(
            label(titles[seat], "title"),
            form,
            row(label(tr("Picture"), "strong"), STRETCH, photo),
            self.avatars,
            row(label(tr("Card design"), "strong"), note, STRETCH),
            self.designs,
            row(self.error, *answers, grows=self.error),
        ).setSpacing(9)
        self.prefer_size(650, 570 if seat else 530)

    def use_photo(self, path: Path) -> None:
        photo = wait_for(self, tr("Reading the picture"), lambda *_: open_photo(path, _PHOTO_SIDE))
        if photo is not None:
            crop = CropDialog(self, photo)
            crop.accepted.connect(lambda: self._add_avatar(own_avatar(photo_asset(crop.cropped()), path.stem)))
            crop.open()

    def accept(self) -> None:
        try:
            name = clean_name(self.name.text()) if self.name.text().strip() else ""
            if self._seat == 0 and name != self._before.name:
                self._active.store.rename(self._active.profile, name or self._usual_name)
                name = ""
        except UserError as error:
            self.error.setText(error.message.translated())
            return
        avatar, design = self.avatars.currentRow(), self.designs.currentRow()
        after = self._before.but(
            name="" if name == self._usual_name else name,
            avatar=self._avatar_ids[avatar] if avatar >= 0 else self._before.avatar,
            back=self._design_ids[design] if design >= 0 else self._before.back,
            level=chosen(self.level),
            character=self.character.character,
        )
        settings = self._active.settings.with_seat(self._seat, after)
        if self.level_for_all.isChecked() and self.level_for_all.isEnabled():
            for seat in SEATS[1:]:
                settings = settings.with_seat(seat, settings.seats[seat].but(level=after.level))
        self._active.replace_settings(settings)
        super().accept()

    def _follow_character(self) -> None:
        """A character brings its own name, level, picture and cards."""
        for own in (self.name, self.level, self.level_for_all, self.avatars, self.designs):
            own.setEnabled(self.character.character is None)

    def _add_avatar(self, avatar: Avatar) -> None:
        try:
            install_parts([avatar], self._active.catalogue)
        except UserError as error:
            self.error.setText(error.message.translated())
            return
        self._list_avatars(avatar.id)
        self.avatars.setFocus()

    def _list_avatars(self, current: str) -> None:
        avatars = self._active.catalogue.all(Avatar, self._active.report)
        self._avatar_ids = [avatar.id for avatar in avatars]
        tiles = [GalleryTile(each.title, partial(_portrait, each)) for each in avatars]
        self.avatars.present(tiles, self._avatar_ids.index(current) if current in self._avatar_ids else -1)

    def _list_designs(self) -> None:
        active, collection = self._active, self._active.collection()
        deck = Deck.of(active.settings.mix, active.catalogue, active.report)
        designs = [design for design in active.catalogue.all(Design, active.report) if not collection.cost([design])]
        self._design_ids = [None, *(design.id for design in designs)]
        decks = [
            (tr("As the skin"), deck),
            *((design.title, structs.replace(deck, design=design)) for design in designs),
        ]
        tiles = [GalleryTile(title, partial(design_picture, each)) for title, each in decks]
        current = self._before.back
        self.designs.present(tiles, self._design_ids.index(current) if current in self._design_ids else -1)
        self.designs.scrollTo(self.designs.currentIndex())


def _portrait(avatar: Avatar, size: QSize) -> image_requests.ImageRequest:
    return image_requests.avatar(avatar.picture, size.width())
