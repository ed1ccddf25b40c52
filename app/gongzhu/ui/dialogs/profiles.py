"""The manager of this computer's profiles."""

import threading
from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.transfer import SUFFIX, export_profile, import_profile
from gongzhu.qt import style
from gongzhu.qt.wording import number
from gongzhu.widgets.controls import STRETCH, Dialog, button, column, label, named, row
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.questions import Question, TextQuestion, confirm, tell, wait_for


class ProfilesDialog(Dialog):
    def __init__(self, parent: QWidget, active: ActiveProfile) -> None:
        super().__init__(parent, tr("Profiles"))
        self._active, self._store = active, active.store
        self._living: list[Profile] = []
        self._deleted: list[Profile] = []
        self.list = named(QListWidget(), tr("Profiles"))
        self.switch = button(tr("Play as this profile"), self._switch, primary=True)
        self.rename = button(tr("Rename…"), self._ask_to_rename)
        self.export = button(tr("Export…"), self._ask_to_export)
        self.delete = button(tr("Delete"), self._ask_to_delete)
        self.restore = button(tr("Restore"), self._restore)
        self.new = button(tr("New…"), lambda: TextQuestion(self, tr("New profile"), "", "", self._create).open())
        bring = button(tr("Import…"), lambda: pick_file(self, tr("Import a profile"), _file_kinds(), self.import_from))
        side = column(self.new, bring, STRETCH, self.rename, self.export, self.delete, self.restore, spacing=8)
        note = label(tr("Each profile keeps its own coins, cards, seats, rules and history."), "muted", wrap=True)
        self.fill(
            label(tr("Profiles"), "title"),
            note,
            row(self.list, side),
            row(STRETCH, button(tr("Close"), self.reject), self.switch),
        )
        self.list.currentRowChanged.connect(self._enable_buttons)
        self.list.itemDoubleClicked.connect(self.switch.click)
        self._reload(active.profile)
        self.prefer_size(600, 480)

    @property
    def selected(self) -> Profile:
        return [*self._living, *self._deleted][self.list.currentRow()]

    def export_to(self, path: Path, *, with_sign_ins: bool = False) -> None:
        profile, catalogue = self.selected, self._active.catalogue

        def write(stop: threading.Event, _progress: object) -> Path:
            export_profile(profile, catalogue, path, stop, with_sign_ins=with_sign_ins)
            return path

        if wait_for(self, tr("Exporting the profile"), write):
            tell(self, tr("Exported"), tr("“{name}” is now in {file}", name=profile.name, file=path))

    def import_from(self, path: Path) -> None:
        left_out: list[Message] = []
        work = partial(import_profile, self._store, self._active.catalogue, path, report=left_out.append)
        with self._active.library.own_change():
            profile = wait_for(self, tr("Importing the profile"), work)
        self._reload(profile or self.selected)
        if profile and left_out:
            tell(self, tr("Not everything came in"), "\n".join(each.translated() for each in left_out[:5]))

    def _reload(self, select: Profile) -> None:
        self.list.clear()
        self._living, self._deleted = self._store.profiles(), self._store.profiles(deleted=True)
        for profile in [*self._living, *self._deleted]:
            state = tr("{coins} coins", coins=number(profile.ledger.coins().balance))
            if profile in self._deleted:
                state = tr("Deleted; it can be restored")
            elif profile.id == self._active.profile.id:
                state = tr("{points}  ·  playing now", points=state)
            item = QListWidgetItem(f"{profile.name}\n{state}", self.list)
            item.setForeground(QColor(style.MUTED if profile in self._deleted else style.IVORY))
            if profile.id == select.id:
                self.list.setCurrentItem(item)
        self.list.setFocus()

    def _enable_buttons(self, place: int) -> None:
        is_living = 0 <= place < len(self._living)
        is_another = is_living and self.selected.id != self._active.profile.id
        self.rename.setEnabled(is_living)
        self.export.setEnabled(is_living)
        self.switch.setEnabled(is_another)
        self.delete.setEnabled(is_another)
        self.delete.setToolTip(tr("Switch to another profile first.") if is_living and not is_another else "")
        self.restore.setVisible(place >= len(self._living))
        self.delete.setVisible(place < len(self._living))

    def _create(self, name: str) -> None:
        self._reload(self._store.create(name))

    def _switch(self) -> None:
        self._active.switch(self.selected)
        self.accept()

    def _ask_to_rename(self) -> None:
        TextQuestion(self, tr("Rename the profile"), "", self.selected.name, self._rename).open()

    def _rename(self, name: str) -> None:
        profile = self._active.profile if self.selected.id == self._active.profile.id else self.selected
        self._store.rename(profile, name)
        if profile is self._active.profile:
            self._active.change(south=self._active.settings.south.but(name=""))
        self._reload(profile)

    def _ask_to_export(self) -> None:
        text = tr("The file holds the history and settings, and your skins with their original, uncropped pictures.")
        option = tr("Include sign-ins: whoever has the file can play as you online")
        question = Question(self, tr("Export the profile"), text, tr("Export…"), tr("Cancel"), option)
        question.accepted.connect(lambda: self._pick_export(with_sign_ins=question.option.isChecked()))
        question.open()

    def _pick_export(self, *, with_sign_ins: bool) -> None:
        export = partial(self.export_to, with_sign_ins=with_sign_ins)
        pick_file(self, tr("Export the profile"), _file_kinds(), export, save_as=self.selected.name + SUFFIX)

    def _ask_to_delete(self) -> None:
        text = tr("“{name}” leaves the leaderboard. You can restore it here at any time.", name=self.selected.name)
        confirm(self, tr("Delete this profile?"), text, tr("Delete"), self._delete)

    def _delete(self) -> None:
        self._store.delete(self.selected)
        self._reload(self.selected)

    def _restore(self) -> None:
        self._store.restore(self.selected)
        self._reload(self.selected)


def _file_kinds() -> str:
    return tr("Gong Zhu profiles (*{suffix});;All files (*)", suffix=SUFFIX)
