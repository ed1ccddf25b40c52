"""Opening, saving, exporting and installing. Nothing here drops work without asking."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.base.progress import Progress
from gongzhu.importing.bundle_import import open_skins
from gongzhu.qt.wording import listed
from gongzhu.render.exporting import export
from gongzhu.skins.exchange.bundles import SUFFIX, read_bundles
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.widgets.controls import STRETCH, Dialog, button, chosen, label, row
from gongzhu.widgets.importing import import_skins, pick_skin
from gongzhu.widgets.questions import confirm, pick_file, tell, wait_for
from gongzhu_studio.export_dialog import ExportDialog
from gongzhu_studio.model import storage
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.printing import write_pdf
from gongzhu_studio.model.templates import new_id, starting_from

Then = Callable[[], object]
Writer = Callable[[Path, threading.Event, Progress], object]


def _nothing() -> None:
    pass


def _skin_files() -> str:
    return tr("Gong Zhu skins ({patterns});;All files (*)", patterns=f"*{SUFFIX}")


class UnsavedQuestion(Dialog):
    def __init__(self, parent: QWidget, name: str, save: Then, discard: Then) -> None:
        super().__init__(parent, tr("Save your changes?"))
        self.save = button(tr("Save"), partial(self._answer, save), primary=True)
        self.discard = button(tr("Discard changes"), partial(self._answer, discard))
        self.fill(
            label(tr("Save your changes?"), "heading"),
            label(tr("{name} has changes that are not saved.", name=name), wrap=True),
            row(self.discard, STRETCH, button(tr("Cancel"), self.reject), self.save),
        )
        self.setMinimumWidth(460)
        self.save.setFocus()

    def _answer(self, then: Then) -> None:
        self.accept()
        then()


class Filing(QObject):
    opened = Signal()
    installed = Signal()

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self.document = document
        self.drafts = storage.DraftKeeper(document)
        self.has_begun = False
        self._window = window

    def when_safe(self, then: Then) -> None:
        """Go on once the work is saved, or given up."""
        if self.document.is_modified:
            UnsavedQuestion(self._window, self.document.resolved.skin.name, partial(self.save, then), then).open()
        else:
            then()

    def begin(self, make: Callable[[], ResolvedSkin], then: Then) -> None:
        def go() -> None:
            if (resolved := wait_for(self._window, tr("Opening"), lambda *_: make())) is not None:
                self._load(resolved, None)
                then()

        self.when_safe(go)

    def ask_to_open(self) -> None:
        pick_skin(self._window, self.open)

    def open(self, path: Path) -> None:
        """A bundle is edited where it lies. Anything else is imported first."""
        if path.suffix.lower() != SUFFIX:
            self.install(path)
            return
        catalogue = self.document.catalogue
        resolved_skins = wait_for(self._window, tr("Opening"), partial(open_skins, path, catalogue))
        if resolved_skins and len(resolved_skins) > 1:
            text = tr(
                "{file} is a pack of {count} skins. Install them, and then choose one to edit?",
                file=path.name,
                count=len(resolved_skins),
            )
            confirm(self._window, tr("This is a pack"), text, tr("Install"), partial(self.install, path))
        elif resolved_skins:
            self.when_safe(partial(self._show_opened, resolved_skins[0], path))

    def recover(self, draft: storage.Draft, then: Then) -> None:
        def go() -> None:
            read = partial(read_bundles, draft.file, self.document.catalogue)
            if resolved_skins := wait_for(self._window, tr("Opening"), lambda stop, _: read(stop)):
                self._load(resolved_skins[0], draft.saved_at, modified=True)
                self.drafts.keep(superseded=draft)
                self.opened.emit()
                then()

        self.when_safe(go)

    def save(self, then: Then = _nothing) -> None:
        if self.document.path is None:
            self.save_as(then)
        else:
            self._save_to(self.document.path, then)

    def save_as(self, then: Then = _nothing) -> None:
        name = self.document.resolved.skin.name + SUFFIX
        pick_file(self._window, tr("Save the skin"), _skin_files(), partial(self._save_to, then=then), save_as=name)

    def make_copy(self) -> None:
        """Go on with another skin, which will never take the place of this one."""
        self._load(self.document.resolved.labelled(id=new_id()), None, modified=True)
        self.document.remarked.emit(tr("This is now a separate skin, with all your changes. Give it a name."))

    def install(self, path: Path) -> None:
        """Any skin, pack or deck. If it is one skin, it is opened too."""
        catalogue = self.document.catalogue
        if skins := import_skins(self._window, catalogue, path):
            self.installed.emit()
            if len(skins) == 1:
                self.begin(partial(starting_from, skins[0], catalogue), self.opened.emit)
            self.document.remarked.emit(tr("Installed {names}.", names=listed([skin.name for skin in skins])))

    def use_in_game(self) -> None:
        resolved, catalogue = self.document.resolved, self.document.catalogue
        if wait_for(
            self._window, tr("Installing"), lambda stop, _: install_skins([resolved], catalogue, stop, keep_names=False)
        ):
            if self.document.path is None:  # the library is its only home, and the start page opens it from there
                self.document.history.setClean()
            text = tr(
                "{name} is in the game's wardrobe. If the game is open, it offers to wear it now.",
                name=resolved.skin.name,
            )
            tell(self._window, tr("Ready to play"), text)

    def ask_to_export(self, warnings: str) -> None:
        dialog = ExportDialog(self._window, self.document, warnings)
        dialog.accepted.connect(partial(self._choose_export_file, dialog))
        dialog.open()

    def _load(self, resolved: ResolvedSkin, path: Path | None, *, modified: bool = False) -> None:
        self.has_begun = True
        self.document.load(resolved, path, modified=modified)

    def _show_opened(self, resolved: ResolvedSkin, path: Path) -> None:
        storage.note_recent(path)
        self._load(resolved, path)
        self.opened.emit()

    def _save_to(self, path: Path, then: Then) -> None:
        """A second file is a second skin, or installing one would replace the other."""
        document = self.document
        is_second_file = document.path is not None and not _is_same_file(path, document.path)
        resolved = document.resolved.labelled(id=new_id()) if is_second_file else document.resolved
        if self._write(tr("Saving"), path, lambda to, stop, _: storage.save(resolved, to, document.catalogue, stop)):
            document.reidentify(resolved.skin.id)
            document.path = path
            document.history.setClean()
            storage.note_recent(path)
            document.remarked.emit(tr("Saved {file}", file=path))
            then()

    def _choose_export_file(self, dialog: ExportDialog) -> None:
        document, form = self.document, dialog.form
        document.change(
            document.resolved.labelled(author=dialog.author.text(), licence=dialog.licence.text()), tr("Sign")
        )
        resolved, catalogue, companions, paper = (
            document.resolved,
            document.catalogue,
            dialog.companions,
            str(chosen(dialog.paper)),
        )

        def write(path: Path, stop: threading.Event, progress: Progress) -> None:
            if form == "pdf":
                write_pdf(resolved, path, paper, stop, progress)
            else:
                resolved_skins = [resolved, *(ResolvedSkin.of(skin, catalogue) for skin in companions)]
                export(resolved_skins, path, "low" if form == "low" else "high", catalogue, stop, progress)

        def export_to(path: Path) -> None:
            if document.path is not None and _is_same_file(path, document.path) and (form != "high" or companions):
                text = tr(
                    "{file} is your own copy, with the original pictures. Export under another name.", file=path.name
                )
                tell(self._window, tr("That did not work"), text)
            elif self._write(tr("Exporting"), path, write):
                document.remarked.emit(tr("Exported {file}", file=path))

        name = tr("{name} (small)", name=resolved.skin.name) if form == "low" else resolved.skin.name
        kinds, suffix = ("PDF (*.pdf)", ".pdf") if form == "pdf" else (_skin_files(), SUFFIX)
        pick_file(self._window, tr("Export"), kinds, export_to, save_as=name + suffix)

    def _write(self, title: str, path: Path, write: Writer) -> bool:
        def work(stop: threading.Event, progress: Progress) -> bool:
            write(path, stop, progress)
            return True

        return bool(wait_for(self._window, title, work))


def _is_same_file(one: Path, other: Path) -> bool:
    return one.resolve() == other.resolve()
