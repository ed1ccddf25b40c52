"""Opening the database for a window, whatever state it is in."""

import os
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import Message, UserError, about_file, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.profiles import backups
from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.errors import DamagedDatabaseError, StorageError
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.store import ProfileStore
from gongzhu.qt.wording import date_and_time
from gongzhu.widgets.questions import Question, wait_for

_PATIENCE = 3


def open_profile(name: str | None) -> tuple[Profile, Message | None]:
    """The named profile, or the one used last, with what the user should be told.

    If the file cannot be used, the game is played in memory. Raises `UserError` if there is no such profile.
    """
    file = database_file()
    try:
        if file.exists() and not (os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)):
            raise StorageError(about_file(file, Message("it is read-only")))
        with ExitStack() as on_failure:
            store = ProfileStore(on_failure.enter_context(closing(Database.open(file, patience=_PATIENCE))))
            profile = store.current() if name is None else store.named(name)
            profile.settings()
            on_failure.pop_all()
        return profile, None
    except DamagedDatabaseError:
        return mend(None, file, name)
    except StorageError as error:
        return _unsaved(Database.in_memory(file), name, error.message)


class DatabaseRepair(QObject):
    """Mends damage that comes to light during play. The deal on the table goes on in the mended database."""

    def __init__(self, parent: QWidget, active: ActiveProfile, modes: ModeSwitcher) -> None:
        super().__init__(parent)
        self._parent, self._active, self._modes = parent, active, modes
        self._is_mending = False
        active.damaged.connect(self._mend, Qt.ConnectionType.QueuedConnection)

    def _mend(self) -> None:
        broken, unfinished = self._active.profile.database, self._modes.local.state
        if self._is_mending or broken.file is None:
            return
        self._is_mending = True
        self._modes.close()
        broken.close()
        profile, notice = mend(self._parent, broken.file, self._active.profile.name)
        self._active.switch(profile)
        self._modes.local.put_on_table(unfinished)
        self._active.report(notice)
        self._is_mending = False


def mend(parent: QWidget | None, file: Path, name: str | None) -> tuple[Profile, Message]:
    """Offer the last good backup. Unless the user agrees to something, the damaged file stays where it is."""
    backup = wait_for(parent, tr("Looking for a backup"), lambda *_: backups.last_good_backup(file))
    if backup is None:
        text = tr("{file} is damaged, and there is no good backup. It will be set aside, not deleted.", file=file)
        consent = tr("Start afresh")
    else:
        text = tr(
            "{file} is damaged. It will be set aside, not deleted. The last good backup is from {date}.",
            file=file,
            date=date_and_time(backup.stat().st_mtime),
        )
        consent = tr("Restore the backup")
    if not Question(parent, tr("Your profiles need mending"), text, consent, tr("Play without saving")).exec():
        return _unsaved(Database.in_memory(), name, about_file(file, Message("it is damaged, and was left alone")))
    try:
        aside = backups.set_aside(file, restore=backup)
        profile = _profile_in(Database.open(file, patience=_PATIENCE), name)
        return profile, Message("The damaged file is kept in {folder}", folder=aside)
    except StorageError as error:
        return _unsaved(Database.in_memory(), name, error.message)


def _unsaved(database: Database, name: str | None, cause: Message) -> tuple[Profile, Message]:
    return _profile_in(database, name), Message("You can play, but nothing will be saved. {cause}", cause=cause)


def _profile_in(database: Database, name: str | None) -> Profile:
    store = ProfileStore(database)
    try:
        return store.current() if name is None else store.named(name)
    except UserError:  # the backup is older than the profile
        return store.create(str(name))
