"""The wardrobe: choosing a part wears it at once, and a locked one is tried on in the preview."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.names import clean_name
from gongzhu.profiles.settings import Favourite
from gongzhu.qt.wording import number
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS, Mix, Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Background
from gongzhu.ui.wardrobe import notes, own_skins
from gongzhu.ui.wardrobe.all_cards import AllCards
from gongzhu.ui.wardrobe.background_controls import BackgroundControls
from gongzhu.ui.wardrobe.credits import Credits
from gongzhu.ui.wardrobe.skin_contents import SkinContents
from gongzhu.widgets.controls import STRETCH, Dialog, ElidedLabel, button, column, label, named, row
from gongzhu.widgets.gallery import Gallery, GalleryTile
from gongzhu.widgets.importing.import_actions import pick_deck_folder, pick_skin
from gongzhu.widgets.offers import (
    FAVOURITES,
    Offer,
    category_of,
    category_titles,
    is_listed,
    offers_in,
    picture_of,
    random_mix,
)
from gongzhu.widgets.own_pictures import PictureSource, pick_picture, source_in, wear_as_background
from gongzhu.widgets.questions import TextQuestion, confirm, tell
from gongzhu.widgets.skin_preview import Preview

_TILE, _SMALLEST_PREVIEW = QSize(140, 102), QSize(250, 150)
_CHOOSABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class Wardrobe(Dialog):
    unlocked = Signal()

    def __init__(self, parent: QWidget, active: ActiveProfile) -> None:
        super().__init__(parent, tr("Wardrobe"))
        self._active = active
        self._collection = active.collection()
        self.offers: list[Offer] = []
        self._prices: list[int] = []
        self._trying: Offer | None = None
        self._described: Offer | None = None
        self._categories = list(category_titles())
        self.navigation = named(QListWidget(), tr("Kinds of part"))
        self.navigation.setObjectName("navigation")
        self.navigation.addItems(list(category_titles().values()))
        self.navigation.setFixedWidth(self.navigation.sizeHintForColumn(0) + 16)
        self.navigation.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.gallery = Gallery(_TILE)
        self.gallery.show_at_least(columns=2)
        self.preview = Preview()
        self.preview.setMinimumSize(_SMALLEST_PREVIEW)
        self.preview.showcase.animator.reduce_motion = active.settings.reduce_motion
        self.controls = BackgroundControls(parent.size())
        self.contents = SkinContents(active.catalogue, self._collection)
        self.only_affordable = QCheckBox(tr("Only what I can unlock now"))
        self._balance, self.note = label(role="strong"), label(role="muted", wrap=True)
        self._name, self._description = ElidedLabel(role="heading"), label(role="muted", wrap=True)
        self._description.setFixedHeight(3 * self._description.fontMetrics().lineSpacing())
        self._description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.unlock = button("", self._buy, primary=True)
        self.unlock.setDefault(False)
        self._name.setMinimumHeight(self.unlock.sizeHint().height())  # or the button would resize the preview
        self.remove = button(tr("Remove"), self._ask_to_remove)
        self.rename = button(tr("Rename…"), self._ask_for_name)
        self.credits = button(tr("Credits"), self._show_credits)
        self.add_skin = button(tr("Import a file…"), lambda: pick_skin(self, self._import))
        self.add_folder = button(tr("Import a folder…"), lambda: pick_deck_folder(self, self._import))
        self.add_picture = button(tr("Use a picture of my own…"), lambda: pick_picture(self, self._use_picture))
        self.surprise = button(tr("Surprise me"), self._surprise)
        self.versions = button(tr("Earlier versions…"), self._show_versions)
        self._lay_out()
        self._connect()
        self.navigation.setCurrentRow(0)
        self.gallery.setFocus()

    @property
    def category(self) -> str:
        return self._categories[self.navigation.currentRow()]

    def open_category(self, category: str) -> None:
        if self.navigation.item(self._categories.index(category)).flags() != _CHOOSABLE:
            self.only_affordable.setChecked(False)
        self.navigation.setCurrentRow(self._categories.index(category))

    def show_part(self, part: Part) -> None:
        self.open_category(category_of(part))
        self._reload_offers()
        self._trying = next((offer for offer in self.offers if offer.part and offer.part.id == part.id), None)
        self._refresh()
        self.gallery.scrollTo(self.gallery.currentIndex())

    def show_affordable(self) -> None:
        self.only_affordable.setChecked(True)

    def done(self, result: int) -> None:
        self.controls.frame.finish()
        super().done(result)

    def save_favourite(self, text: str) -> None:
        """Raises `UserError`."""
        settings, name = self._active.settings, clean_name(text)
        if any(each.name == name for each in settings.favourites):
            raise UserError(Message("There is already a favourite named “{name}”.", name=name))
        self._active.change(favourites=(*settings.favourites, Favourite(name=name, mix=settings.mix)))
        self.open_category(FAVOURITES)
        self._reload_offers()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        from gongzhu.importing.sources import looks_like_skin

        source = source_in(event.mimeData())
        if isinstance(source, Path) and looks_like_skin(source):
            QTimer.singleShot(0, self, partial(self._import, source))
        else:
            QTimer.singleShot(0, self, partial(self._use_picture, source))

    def _lay_out(self) -> None:
        for tool in (self.credits, self.rename, self.remove):
            tool.setStyleSheet("padding: 7px 8px")
        heading = row(self._name, STRETCH, self.unlock)
        tools = row(self.credits, STRETCH, self.rename, self.remove, spacing=4)
        detail = column(self.preview, self.controls, heading, self._description, self.contents, tools, spacing=6)
        for growing in (self.preview, self.controls):
            detail.setStretchFactor(growing, 1)
        offers = column(self.note, self.gallery, row(self.add_picture, self.add_skin, self.add_folder))
        body = row(self.navigation, offers, detail, spacing=8, grows=offers)
        body.setStretchFactor(detail, 1)
        save = button(tr("Save as a favourite…"), self._ask_for_favourite)
        all_cards = button(tr("All 52 cards"), lambda: AllCards(self, self._deck()).open())
        foot = row(self.surprise, save, all_cards, self.versions, STRETCH, button(tr("Done"), self.accept))
        head = row(label(tr("Wardrobe"), "title"), STRETCH, self.only_affordable, self._balance, spacing=24)
        self.fill(head, body, foot, margins=(16, 12, 16, 14), grows=body).setSpacing(10)
        self.setAcceptDrops(True)
        self.prefer_size(1200, 740)

    def _connect(self) -> None:
        self.navigation.currentRowChanged.connect(self._reload_offers)
        self.gallery.currentRowChanged.connect(self._choose)
        self.gallery.itemEntered.connect(self._point_at)
        self.controls.frame.adjusted.connect(self._adjust_background)
        self.only_affordable.toggled.connect(self._filter)
        self.preview.loader.failed.connect(self._active.picture_failed)
        self._active.settings_changed.connect(self._refresh)
        self._active.library.changed.connect(self._reload_offers)
        paste = QShortcut(QKeySequence.StandardKey.Paste, self)
        paste.activated.connect(lambda: self._use_picture(source_in(QGuiApplication.clipboard().mimeData())))

    def _mix(self) -> Mix:
        """What the preview shows."""
        worn = self._active.settings.mix
        return self._trying.applied_to(worn) if self._trying else worn

    def _deck(self) -> Deck:
        active = self._active
        return Deck.of(self._mix(), active.catalogue, active.report, low_resolution=active.settings.low_resolution)

    def _locked(self, offer: Offer | None) -> list[Part]:
        if offer is None or offer.part is None:
            return []
        if isinstance(offer.part, Skin):
            return self._collection.locked_in(offer.part.mix)
        return self._collection.locked([offer.part])

    def _is_own(self, offer: Offer | None) -> bool:
        part = offer.part if offer else None
        return part is not None and not self._active.catalogue.is_built_in(type(part), part.id)

    def _is_worn(self, offer: Offer) -> bool:
        worn = self._active.settings.mix
        mix = offer.applied_to(worn)
        is_worn_in_part = self._is_own(offer) and isinstance(offer.part, Skin | Design)
        return worn == mix or (is_worn_in_part and worn == self._collection.wearable(mix))

    def _installed_skin(self) -> Skin | None:
        part = self._described.part if self._described else None
        return own_skins.skin_with(part, self._active.catalogue) if part and self.category != FAVOURITES else None

    def _offers_in(self, category: str) -> list[Offer]:
        offers = offers_in(category, self._active)
        return list(filter(self._is_affordable, offers)) if self.only_affordable.isChecked() else offers

    def _is_affordable(self, offer: Offer) -> bool:
        return 0 < self._collection.cost(self._locked(offer)) <= self._collection.balance

    def _disable_empty_categories(self, but: str = "") -> None:
        for place, category in enumerate(self._categories):
            is_empty = self.only_affordable.isChecked() and category != but and not self._offers_in(category)
            self.navigation.item(place).setFlags(Qt.ItemFlag.NoItemFlags if is_empty else _CHOOSABLE)

    def _filter(self, only_affordable: bool) -> None:
        self._disable_empty_categories()
        if not only_affordable:
            shown = self._described
            self._reload_offers()
            if shown and shown.part and self.category != FAVOURITES:
                self.show_part(shown.part)
            return
        # A whole skin comes last, as its price is several parts'.
        liked_first = [*([self.category] if self.category != Skin.kind else []), *self._categories[1:], Skin.kind]
        parts = (offer.part for category in liked_first for offer in self._offers_in(category) if offer.part)
        if part := next(parts, None):
            self.show_part(part)
        else:
            self._reload_offers()

    def _reload_offers(self) -> None:
        self.controls.frame.finish()
        self.offers, self._trying = self._offers_in(self.category), None
        for place, category in enumerate(self._categories):
            self.navigation.setRowHidden(place, not is_listed(category, self._active.catalogue))
        self.gallery.setAccessibleName(self.navigation.currentItem().text())
        self.add_skin.setVisible(self.category in (Skin.kind, Design.kind))
        self.add_folder.setVisible(self.category in (Skin.kind, Design.kind))
        self.add_picture.setVisible(self.category == Background.kind)
        self._reprice()
        self._refresh()

    def _reprice(self) -> None:
        self._prices = [self._collection.cost(self._locked(offer)) for offer in self.offers]

    def _wear(self) -> None:
        """What is being tried on. Only a new design takes the place of one that the person's seat has of its own."""
        if self._trying and isinstance(self._trying.part, Skin | Design):
            self._active.wear(self._mix())
        else:
            self._active.change(mix=self._mix())

    def _choose(self, place: int) -> None:
        self.controls.frame.finish()
        self._trying = offer = self.offers[place]
        if not self._locked(offer) or (self._is_own(offer) and isinstance(offer.part, Skin | Design)):
            self._wear()
        else:
            self._refresh()

    def _point_at(self, item: QListWidgetItem) -> None:
        self._play(self.offers[self.gallery.row(item)])

    def _play(self, offer: Offer | None) -> None:
        if self.category in MOMENTS:
            self.preview.show_effect(offer.part if offer and isinstance(offer.part, Effect) else None)
        else:
            self.preview.show_cards()

    def _refresh(self) -> None:
        active, worn = self._active, self._active.settings.mix
        tiles = [
            GalleryTile(offer.title, partial(picture_of, offer, worn, active.catalogue), self._is_worn(offer), price)
            for offer, price in zip(self.offers, self._prices, strict=True)
        ]
        offer = self._trying or next((offer for offer, tile in zip(self.offers, tiles, strict=True) if tile.worn), None)
        self.preview.set_skin(
            self._deck(), active.catalogue.get_or_fallback(Background, self._mix().background, active.report)
        )
        self.gallery.present(tiles, self.offers.index(offer) if offer else -1)
        self._play(offer)
        self._describe(offer)
        self.note.setText(self._category_note())
        self.note.setVisible(bool(self.note.text()))

    def _category_note(self) -> str:
        if self.offers:
            return notes.about_category(self.category, self._deck().design)
        if self.only_affordable.isChecked():
            return notes.about_next_unlock(self._collection)
        return tr("Put together a mix that you like, then save it as a favourite.")

    def _describe(self, offer: Offer | None) -> None:
        self._described, is_own = offer, self._is_own(offer)
        locked, balance, catalogue = self._locked(offer), self._collection.balance, self._active.catalogue
        cost, part = self._collection.cost(locked), offer.part if offer else None
        self._name.setText(offer.title if offer else tr("Your own mix"))
        words = notes.about_offer(offer, self._deck().design, locked, cost - balance, is_own=is_own) if offer else ""
        self._description.setText(words)
        self._balance.setText(tr("{coins} coins to spend", coins=number(balance)))
        self.unlock.setText(tr("Unlock for {coins} coins", coins=number(cost)))
        self.contents.present(part.mix if isinstance(part, Skin) else self._mix())
        self.contents.setVisible(self.category in (Skin.kind, FAVOURITES))
        self.unlock.setVisible(bool(locked))
        self.unlock.setEnabled(cost <= balance)
        self.remove.setVisible(is_own)
        self.rename.setVisible(self._installed_skin() is not None)
        self.credits.setVisible(part is not None and bool(part.author or part.licence))
        own = catalogue.find(Background, part.id) if is_own and isinstance(part, Background) else None
        own = own if own and own.layers[0].picture else None
        # What goes must go first, or the window would grow to hold both.
        if own is None:
            self.controls.control(None)
        for displaced in (self.preview, self._description):
            displaced.setVisible(own is None)
        self.controls.control(own)

    def _buy(self) -> None:
        self._trying = self._described
        self.gallery.setFocus()  # the button is about to go, and the next one is “Surprise me”
        try:
            self._collection.buy(self._locked(self._described))
        except UserError as error:
            tell(self, tr("Nothing was unlocked"), error.message.translated())
            self._reprice()
            self._refresh()
            return
        if self.only_affordable.isChecked():
            self.offers = [offer for offer in self.offers if offer is self._trying or self._is_affordable(offer)]
            self._disable_empty_categories(but=self.category)
        self._reprice()
        self.unlocked.emit()
        self._active.coins_changed.emit()
        self._wear()
        self._active.review_mix()

    def _surprise(self) -> None:
        self.controls.frame.finish()
        self._trying = None
        self._active.wear(random_mix(self._active, self._collection))

    def _use_picture(self, source: PictureSource | None) -> None:
        self.controls.frame.finish()
        self._trying = None
        if wear_as_background(self, self._active, source):
            self.open_category(Background.kind)
            self._reload_offers()

    def _import(self, path: Path) -> None:
        self.only_affordable.setChecked(False)
        self._trying = None
        if skins := own_skins.import_and_wear(self, self._active, path):
            self.show_part(skins[0])

    def _show_versions(self) -> None:
        from gongzhu.ui.wardrobe.versions import VersionsDialog

        dialog = VersionsDialog(self, self._active)
        dialog.accepted.connect(self._reload_offers)
        dialog.open()

    def _show_credits(self) -> None:
        if self._described and self._described.part:
            Credits(self, self._described.part).open()

    def _ask_for_favourite(self) -> None:
        TextQuestion(self, tr("Name this mix"), "", "", self.save_favourite).open()

    def _ask_for_name(self) -> None:
        if skin := self._installed_skin():
            TextQuestion(
                self, tr("Rename the skin"), "", skin.name, partial(own_skins.rename, self._active, skin)
            ).open()

    def _adjust_background(self, background: Background) -> None:
        self._active.catalogue.add(background)
        self.offers = self._offers_in(self.category) if self.category == Background.kind else self.offers
        self._active.settings_changed.emit()

    def _ask_to_remove(self) -> None:
        self.controls.frame.finish()
        offer, skin = self.offers[self.gallery.currentRow()], self._installed_skin()
        if skin is None:
            text = tr("“{name}” will leave the wardrobe.", name=offer.title)
        else:
            text = tr("The skin “{name}” will leave the wardrobe, with the parts that came with it.", name=skin.title)
        confirm(self, tr("Remove it?"), text, tr("Remove"), lambda: self._remove(offer, skin))

    def _remove(self, offer: Offer, skin: Skin | None) -> None:
        active, part = self._active, offer.part
        self.offers, self._prices, self._trying = [], [], None
        if self.category == FAVOURITES:
            active.change(favourites=tuple(each for each in active.settings.favourites if each.name != offer.title))
        elif part is not None:
            own_skins.remove(active, skin or part)
        self._reload_offers()
