"""The profile in use, for the windows: failed writes become a notice, and the game goes on."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from gongzhu.base.messages import Message, UserError
from gongzhu.bots.characters import CHARACTERS
from gongzhu.profiles import backups
from gongzhu.profiles.collection import Collection
from gongzhu.profiles.copies import stood_in_for
from gongzhu.profiles.errors import DamagedDatabaseError, StorageError
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.settings import Settings
from gongzhu.profiles.store import ProfileStore
from gongzhu.qt.library_watch import LibraryWatch
from gongzhu.qt.tasks import Task
from gongzhu.render.pictures import PictureError
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import brought_up_to_date
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import parts_named_by
from gongzhu.skins.parts.mix import Mix

T = TypeVar("T")


class ActiveProfile(QObject):
    leaving = Signal()
    """Another profile is about to take this one's place."""
    switched = Signal()
    settings_changed = Signal()
    coins_changed = Signal()
    noticed = Signal(Message)
    damaged = Signal(DamagedDatabaseError)
    settings: Settings
    sign_up_keys: dict[str, str]
    """For each server, the key of a sign-up that has had no answer yet."""
    _stored: Settings

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.catalogue = Catalogue()
        self._told: set[str] = set()
        self.library = LibraryWatch(self, self.catalogue)
        self.library.changed.connect(self.review_mix)
        self._load(profile)

    @property
    def levels(self) -> tuple[str, ...]:
        """What seats 1 to 3 count as."""
        return tuple(CHARACTERS[name].rating if name in CHARACTERS else name for name in self.players)

    @property
    def players(self) -> tuple[str, ...]:
        """Who plays in seats 1 to 3: each a level, or a character's id."""
        return tuple(
            seat.seated_character.id if seat.seated_character else seat.level for seat in self.settings.seats[1:]
        )

    def collection(self) -> Collection:
        return Collection(self.profile.ledger, self.catalogue)

    def switch(self, profile: Profile) -> None:
        self.leaving.emit()
        self.store_settings()
        self._load(profile)
        self.switched.emit()
        self.settings_changed.emit()
        self.coins_changed.emit()

    def change(self, **changes: Any) -> None:
        self.replace_settings(self.settings.but(**changes))

    def wear(self, mix: Mix) -> None:
        """Put the mix on, with a free part in place of each one that is locked. The hand takes its design too."""
        self.change(mix=self._wearable(mix), south=self.settings.south.but(back=None))

    def review_mix(self) -> None:
        """After the library or the collection has changed."""
        self.change(mix=self._reviewed_mix())

    def replace_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.store_settings()
        self.settings_changed.emit()

    def store_settings(self) -> None:
        """Store what has changed, or what failed to be stored before."""
        if self.settings != self._stored:
            stored = self.attempt(lambda: self.profile.change_settings(self._stored, self.settings))
            if stored is not None:
                self.settings = self._stored = stored

    def attempt(self, write: Callable[[], T]) -> T | None:
        """The result of a write, or None if it failed."""
        try:
            return write()
        except StorageError as error:
            self.report_storage(error)
            return None

    def report(self, message: Message) -> None:
        """Tell the user, unless they have been told this already."""
        if str(message) not in self._told:
            self._told.add(str(message))
            self.noticed.emit(message)

    def report_storage(self, error: UserError) -> None:
        if isinstance(error, DamagedDatabaseError):
            self.damaged.emit(error)
        else:
            self.report(
                Message("Could not save. You can play on, and the game will keep trying. {cause}", cause=error.message)
            )

    def picture_failed(self, error: UserError) -> None:
        """Let the part that holds the picture fall back, which names it. If there is no fallback, just say so."""
        if isinstance(error, PictureError) and self.catalogue.mark_broken(error.asset, error.message):
            self.settings_changed.emit()
        else:
            self.report(error.message)

    def back_up(self) -> None:
        """This is also what finds damage in the parts of the file that are seldom read."""
        if (file := self.profile.database.file) is not None:
            Task(self, lambda _: backups.back_up(file), lambda _: None, self.report_storage)

    def _load(self, profile: Profile) -> None:
        self.store, self.profile = ProfileStore(profile.database), profile
        self.sign_up_keys = {}
        self.settings = self._stored = profile.settings()
        self.attempt(lambda: self.store.use(profile))
        self.settings = self.settings.but(mix=self._reviewed_mix())

    def _reviewed_mix(self) -> Mix:
        """The user's own parts can gain or lose locked art while they are worn."""
        mix = self.settings.mix
        if all(self.catalogue.is_built_in(*place) for place in parts_named_by(mix)):
            return mix
        return self.attempt(lambda: self._wearable(mix)) or mix

    def _wearable(self, mix: Mix) -> Mix:
        mix = brought_up_to_date(mix.but(design=stood_in_for(mix.design) or mix.design), self.catalogue)
        collection = self.collection()
        wearable = collection.wearable(mix)
        if stood_in_for(wearable.design):
            try:
                self._keep(collection.stand_in(self.catalogue.get(Design, mix.design)))
            except UserError as error:
                self.report(error.message)
        return wearable

    def _keep(self, design: Design) -> None:
        """Writing it again would have every card drawn again."""
        kept = self.catalogue.find(Design, design.id)
        if kept is None or kept.dump() != design.dump():
            self.catalogue.add(design)
