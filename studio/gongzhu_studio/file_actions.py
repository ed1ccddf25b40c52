"""Opening, saving, exporting and installing. Nothing here drops work without asking."""

import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.importing.install import open_skins
from gongzhu.qt.programs import start_game
from gongzhu.qt.running_games import is_game_running
from gongzhu.qt.wording import listed
from gongzhu.skins.exchange.bundles import SUFFIX, is_studio_file, pack_name
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.importing.import_actions import import_skins
from gongzhu.widgets.questions import confirm, tell, wait_for
from gongzhu_studio import widgets
from gongzhu_studio.export_dialog import ExportDialog
from gongzhu_studio.model import storage, templates
from gongzhu_studio.model.checks import Caution
from gongzhu_studio.model.document import Document, SavedFile
from gongzhu_studio.model.export_job import BUNDLE_FORMS, LastExport
from gongzhu_studio.model.portraits import faces_with_photos

Then = Callable[[], object]
_SECONDS_TO_START = 8


def _skin_files() -> str:
    return tr("Gong Zhu skins ({patterns});;All files (*)", patterns=f"*{SUFFIX}")


class FileActions(QObject):
    opened = Signal(str)
    """With the name of the page to show."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self.drafts = storage.DraftKeeper(document, self)
        self._document, self._catalogue, self._parent = document, document.catalogue, parent
        self._game_is_due = 0.0
        """Until then, a game that was started from here may not yet show that it runs."""

    def when_safe(self, then: Then) -> None:
        """Go on once the work is saved, or given up."""
        if self._document.is_modified:
            text = tr("{name} has changes that are not saved.", name=self._document.resolved.skin.name)
            answers: dict[str, Then] = {tr("Discard changes"): then, tr("Save"): partial(self.save, then)}
            widgets.ask(self._parent, tr("Save your changes?"), text, answers)
        else:
            then()

    def begin(self, make: Callable[[], ResolvedSkin], page: str = "cards", then: Then = lambda: None) -> None:
        def go() -> None:
            if (resolved := wait_for(self._parent, tr("Opening"), lambda *_: make())) is not None:
                self._load(resolved, page=page)
                then()

        self.when_safe(go)

    def open(self, path: Path) -> None:
        """A bundle is opened. Anything else is imported first."""
        if path.suffix.lower() != SUFFIX:
            self.install(path)
            return
        skins = wait_for(self._parent, tr("Opening"), partial(open_skins, path, self._catalogue))
        if skins and len(skins) > 1:
            text = tr(
                "{file} is a pack of {count} skins. Install them, and then choose one to edit?",
                file=pack_name(path) or path.name,
                count=len(skins),
            )
            confirm(self._parent, tr("This is a pack"), text, tr("Install"), partial(self.install, path))
        elif skins:
            self.when_safe(partial(self._edit_file, skins[0], path))

    def recover(self, draft: storage.Draft, then: Then) -> None:
        def go() -> None:
            if skins := wait_for(self._parent, tr("Opening"), partial(open_skins, draft.file, self._catalogue)):
                if storage.is_own(skins[0].skin):
                    self._load(skins[0], draft.saved_file, modified=True)
                else:  # an earlier release's draft, which may be of anyone's skin
                    self._load(templates.separate(skins[0], self._catalogue), modified=True)
                self.drafts.keep(superseded=draft)
                then()

        self.when_safe(go)

    def save(self, then: Then = lambda: None) -> None:
        file = self._document.file
        if file is None:
            self.save_as(then)
        elif file.has_changed:
            text = tr("{file} has been changed by another window or program.", file=file.path.name)
            replace = partial(self._save_to, file.path, then)
            answers = {tr("Replace it"): replace, tr("Save under another name…"): partial(self.save_as, then)}
            widgets.ask(self._parent, tr("Keep both versions?"), text, answers)
        else:
            self._save_to(file.path, then)

    def save_as(self, then: Then = lambda: None) -> None:
        name = self._document.resolved.skin.name + SUFFIX
        pick_file(self._parent, tr("Save the skin"), _skin_files(), partial(self._save_to, then=then), save_as=name)

    def make_copy(self) -> None:
        self._document.load(templates.separate(self._document.resolved, self._catalogue), modified=True)
        self._document.noted.emit(tr("This is now a separate skin, with all your changes. Give it a name."))

    def install(self, path: Path) -> None:
        """Any skin, pack or deck. If it is one skin, it is opened too."""
        if skins := import_skins(self._parent, self._catalogue, path):
            self.opened.emit("start")
            if len(skins) == 1:
                self.begin(partial(templates.starting_from, skins[0], self._catalogue))
            self._document.noted.emit(tr("Installed {names}.", names=listed([skin.name for skin in skins])))

    def use_in_game(self) -> None:
        resolved = self._document.resolved

        def install_and_play(stop: threading.Event, _: object) -> bool:
            """Says whether it started the game."""
            [skin] = storage.install(resolved, self._catalogue, stop)
            if is_game_running() or time.monotonic() < self._game_is_due:
                return False
            start_game(wearing=skin.id)
            self._game_is_due = time.monotonic() + _SECONDS_TO_START
            return True

        has_started, name = wait_for(self._parent, tr("Installing"), install_and_play), resolved.skin.name
        if has_started:
            self._document.noted.emit(tr("Starting the game with {name}…", name=name))
        elif has_started is not None:
            text = tr("{name} is in the wardrobe. Go to the game, which offers to wear it now.", name=name)
            tell(self._parent, tr("Ready to play"), text)

    def ask_to_export(self, cautions: Sequence[Caution]) -> None:
        dialog = ExportDialog(self._parent, self._document, cautions)
        dialog.accepted.connect(partial(self._choose_export_file, dialog))
        dialog.open()

    def _load(
        self, resolved: ResolvedSkin, file: SavedFile | None = None, page: str = "cards", *, modified: bool = False
    ) -> None:
        self._document.load(resolved, file, modified=modified)
        self.opened.emit(page)

    def _edit_file(self, resolved: ResolvedSkin, path: Path) -> None:
        """Only the author's own saved file is edited where it lies: an export holds less than the skin it came from."""

        def in_place() -> None:
            storage.note_recent(path)
            self._load(resolved, SavedFile.at(path))

        def as_copy() -> None:
            self._load(templates.derived(resolved, self._catalogue))
            self._document.noted.emit(tr("This is your own copy. {name} stays as it is.", name=resolved.skin.name))

        if not is_studio_file(path):
            as_copy()
            if faces_with_photos(resolved.design):
                text = tr(
                    "An export holds only what its cards show, so moving a caption or changing the design can leave "
                    "gaps in its photos. The file that its author saved has them whole."
                )
                tell(self._parent, tr("This is an export"), text)
        elif storage.is_own(resolved.skin):
            in_place()
        else:
            text = tr("If {name} is someone else's, edit a copy, so that theirs is kept.", name=resolved.skin.name)
            answers = {tr("It is mine"): in_place, tr("Edit a copy"): as_copy}
            widgets.ask(self._parent, tr("Is this your own skin?"), text, answers)

    def _save_to(self, path: Path, then: Then) -> None:
        """A second file is a second skin, or installing one would replace the other."""
        document, resolved = self._document, self._document.resolved
        if document.file is not None and not storage.is_same_file(path, document.file.path):
            resolved = resolved.labelled(id=templates.new_id())
        if file := wait_for(
            self._parent, tr("Saving"), lambda stop, _: storage.save(resolved, path, self._catalogue, stop)
        ):
            document.mark_saved(file, resolved.skin.id)
            storage.note_recent(path)
            document.noted.emit(tr("Saved {file}", file=path))
            then()

    def _choose_export_file(self, dialog: ExportDialog) -> None:
        job, last = dialog.job, LastExport.read()

        def export_to(path: Path) -> None:
            if is_studio_file(path):
                text = tr(
                    "{file} is your own copy, with the original pictures. Export under another name.", file=path.name
                )
                tell(self._parent, tr("That did not work"), text)
            elif wait_for(self._parent, tr("Exporting"), partial(job.write, path)):
                self._document.change(job.resolved, tr("Describe the skin"))
                author = job.resolved.skin.author if job.form in BUNDLE_FORMS else last.author
                LastExport(author=author, folder=str(path.absolute().parent)).keep()
                self._document.noted.emit(tr("Exported {file}", file=path))

        kinds = {"print": "ZIP (*.zip)", "pdf": "PDF (*.pdf)"}.get(job.form, _skin_files())
        pick_file(self._parent, tr("Export"), kinds, export_to, save_as=job.file_name, folder=last.folder)
