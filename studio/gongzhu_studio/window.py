"""The studio's window: menus, the bar of pages, and whatever is dropped or pasted on it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QMainWindow, QMenu, QStackedWidget, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.qt.application import on_file_open
from gongzhu.render.image_loader import ImageLoader
from gongzhu.skins.exchange.bundles import SUFFIX
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, button, column, label, literal, named, row
from gongzhu.widgets.importing.import_actions import pick_deck_folder, pick_skin
from gongzhu.widgets.languages import LanguageMenu
from gongzhu.widgets.own_pictures import PictureSource
from gongzhu_studio import widgets
from gongzhu_studio.cards.page import CardsPage
from gongzhu_studio.effects.page import EffectsPage
from gongzhu_studio.file_actions import FileActions
from gongzhu_studio.model import storage, templates
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.picture_import import sources_in
from gongzhu_studio.pages.background import BackgroundPage
from gongzhu_studio.pages.marks import MarksPage
from gongzhu_studio.pages.mix import MixPage
from gongzhu_studio.pages.photos import PhotosPage
from gongzhu_studio.pages.preview import PreviewPage
from gongzhu_studio.pages.start import StartPage
from gongzhu_studio.recovery import RecoveryBanner
from gongzhu_studio.warnings_button import WarningsButton

_PAGES: dict[str, tuple[Callable[[Document], widgets.StudioPage], Message]] = {
    "photos": (PhotosPage, Message("Photos")),
    "mix": (MixPage, Message("Mix")),
    "cards": (CardsPage, Message("Cards")),
    "marks": (MarksPage, Message("Suits and\nnumbers")),
    "effects": (EffectsPage, Message("Effects")),
    "background": (BackgroundPage, Message("Background")),
    "preview": (PreviewPage, Message("Preview")),
}
_NOTE_MS = 8000
_PREFERRED_SIZE, _TITLE_BAR = QSize(1500, 940), QSize(4, 32)


class StudioWindow(QMainWindow):
    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        self.setStyleSheet(widgets.style_sheet())
        self.document = document or Document(templates.usual(catalogue := Catalogue()), catalogue)
        self.files = FileActions(self.document, self)
        self.commands = widgets.Commands(self)
        self.start = StartPage(self.document, self.files)
        self.pages: dict[str, widgets.StudioPage] = {"start": self.start}
        self.warnings_button = WarningsButton(self.document)
        self.banner = RecoveryBanner(self.files)
        self.name = named(QLineEdit(maxLength=LONGEST_NAME), tr("The skin's name"))
        self._state, self._hint = label(role="muted"), label(role="muted")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.start)
        self._may_close = False
        self._last_worked_on = "cards"
        self._build_menus()
        self._header, self._page_bar = self._build_header(), self._build_page_bar()
        body = row(self._page_bar, self._stack, spacing=0)
        self.setCentralWidget(widgets.panel("", column(self.banner, self._header, body, spacing=0), 0, 0))
        self._hint.setMinimumWidth(1)
        self.statusBar().addWidget(self._hint, 1)
        self.statusBar().addPermanentWidget(self.warnings_button)
        self.warnings_button.hide()
        self.statusBar().setFixedHeight(self.fontMetrics().height() + 10)
        self.statusBar().setSizeGripEnabled(False)
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _TITLE_BAR).boundedTo(_PREFERRED_SIZE))

        self.document.changed.connect(self._describe)
        self.document.noted.connect(self._show_note)
        self.statusBar().messageChanged.connect(self._fit_warnings)
        self.start.resumed.connect(lambda: self.show_page(self._last_worked_on))
        self.files.opened.connect(self.show_page)
        on_file_open(self.files.open)
        self.show_page("start")

    @property
    def page(self) -> widgets.StudioPage:
        current = self._stack.currentWidget()
        assert isinstance(current, widgets.StudioPage)
        return current

    def show_page(self, name: str) -> widgets.StudioPage:
        """A page is built when it is first seen."""
        if name not in self.pages:
            self.pages[name] = _PAGES[name][0](self.document)
            self._stack.addWidget(self.pages[name])
        for bar in (self._header, self._page_bar):
            bar.setVisible(name != "start")
        if self.pages[name].isVisible():
            self.pages[name].refresh()
        self._stack.setCurrentWidget(self.pages[name])
        if name in _PAGES:
            self._last_worked_on = name
            self.commands[name].setChecked(True)
        for command in (*_PAGES, "save", "save-as", "copy-skin", "export", "play", "window"):
            self.commands[command].setEnabled(self.document.is_open)
        self.page.setFocus()
        self.statusBar().clearMessage()
        self._hint.setText(self.page.hint)
        self._fit_warnings()
        self._describe()
        return self.page

    def event(self, event: QEvent) -> bool:
        """Space presses the button that has the focus, even on a page where it is a shortcut."""
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        is_on_button = is_space and isinstance(self.focusWidget(), QAbstractButton)
        if is_on_button and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_warnings()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasImage() or any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """The work is put off, because the program that the drag came from waits for this to return."""
        at = self.page.mapFrom(self, event.position().toPoint())
        QTimer.singleShot(0, self, partial(self._take, sources_in(event.mimeData()), at))
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.document.is_modified and not self._may_close:
            event.ignore()
            self.files.when_safe(self._close_anyway)
        else:
            self.warnings_button.stop()
            for loader in self.findChildren(ImageLoader):
                loader.stop()
            self.files.drafts.close()

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _reopen(self) -> "StudioWindow":
        """The new window has its draft written before this one's is erased."""
        window = StudioWindow(self.document)
        window.files.drafts.keep()
        window.show_page(next(name for name, page in self.pages.items() if page is self.page))
        self._close_anyway()
        return window

    def _take(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> None:
        first = sources[0] if sources else None
        if first is None:
            self.document.noted.emit(tr("Copy a picture or a picture file first."))
        elif isinstance(first, Path) and self._is_skin_or_deck(first):
            self.files.open(first)
        elif self.page is self.start:
            self.start.begin_with_photos(lambda: self.page.take_pictures(sources))
        elif not self.page.take_pictures(sources, at):
            self.show_page("photos").take_pictures(sources)

    def _is_skin_or_deck(self, path: Path) -> bool:
        """An SVG is art for the skin that is being edited, and a deck only on the start page."""
        suffixes = (SUFFIX, ".zip", ".desktop", ".txt", *((".svg", ".svgz") if self.page is self.start else ()))
        return path.is_dir() or path.suffix.lower() in suffixes

    def _paste(self) -> None:
        sources = sources_in(QGuiApplication.clipboard().mimeData())
        if sources or not self.page.paste():
            self._take(sources)

    def _show_note(self, text: str) -> None:
        self.statusBar().showMessage(text, _NOTE_MS)

    def _fit_warnings(self) -> None:
        beside = self.statusBar().currentMessage() or self._hint.text()
        self.warnings_button.fit(self.width() - self._hint.fontMetrics().horizontalAdvance(beside))

    def _describe(self) -> None:
        name, is_modified = self.document.resolved.skin.name, self.document.is_modified
        title = tr("{name} – Gong Zhu skin studio", name=name.replace("[*]", "[*][*]") + "[*]")
        self.setWindowTitle(title if self.document.is_open else tr("Gong Zhu skin studio"))
        self.setWindowModified(is_modified)
        self._state.setText(tr("Unsaved changes") if is_modified else "")
        if self.name.text().strip() != name:
            self.name.setText(name)

    def _build_menus(self) -> None:
        files, history, add = self.files, self.document.history, self.commands.add
        recent = QMenu(tr("Open &recent"), self)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        file_menu = [
            add("home", tr("&New…"), lambda: self.show_page("start"), "Ctrl+N"),
            add("open", tr("&Open…"), lambda: pick_skin(self, files.open), "Ctrl+O"),
            recent.menuAction(),
            add("import", tr("&Import a skin or a deck…"), lambda: pick_skin(self, files.install), "Ctrl+I"),
            add("import-folder", tr("Import a &folder of cards…"), lambda: pick_deck_folder(self, files.install)),
            None,
            add("save", tr("&Save"), files.save, "Ctrl+S"),
            add("save-as", tr("Save &as…"), files.save_as, "Ctrl+Shift+S"),
            add("copy-skin", tr("Make a &copy"), files.make_copy),
            None,
            add("export", tr("&Export…"), lambda: files.ask_to_export(self.warnings_button.cautions), "Ctrl+E"),
            add("play", tr("&Use in game"), files.use_in_game, "Ctrl+U"),
            None,
            add("quit", tr("&Quit"), self.close, "Ctrl+Q; Ctrl+W"),
        ]
        self.commands["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        undo, redo = history.createUndoAction(self, tr("Undo")), history.createRedoAction(self, tr("Redo"))
        for name, each, keys in (("undo", undo, "Ctrl+Z"), ("redo", redo, "Ctrl+Shift+Z; Ctrl+Y")):
            each.setIcon(widgets.icon(name))
            each.setShortcuts(QKeySequence.listFromString(keys))
            self.commands[name] = each
        clipboard = [
            add("cut", tr("Cu&t"), lambda: self.page.copy(cut=True), "Ctrl+X"),
            add("copy", tr("&Copy"), lambda: self.page.copy(), "Ctrl+C"),
            add("paste", tr("&Paste"), self._paste, "Ctrl+V"),
        ]
        pages = QActionGroup(self)
        for number, (name, (_, message)) in enumerate(_PAGES.items(), 1):
            title, show = message.translated(), partial(self.show_page, name)
            pages.addAction(add(name, title.replace("\n", " "), show, f"Ctrl+{number}", on=False)).setIconText(title)
        beside = add("window", tr("Preview in its own &window"), self._open_preview, "Ctrl+P")
        self.menuBar().addMenu(widgets.menu(self, file_menu, tr("&File")))
        self.menuBar().addMenu(widgets.menu(self, [undo, redo, None, *clipboard], tr("&Edit")))
        self.menuBar().addMenu(widgets.menu(self, [*pages.actions(), None, beside], tr("&View")))
        self.languages = LanguageMenu(self, self._reopen)
        self.menuBar().addMenu(self.languages)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in storage.recent_files():
            menu.addAction(literal(str(path)), partial(self.files.open, path))
        if menu.isEmpty():
            menu.addAction(tr("None")).setEnabled(False)

    def _build_header(self) -> QWidget:
        self.name.setObjectName("skin-name")
        self.name.setToolTip(tr("Click to rename"))
        self.name.setFixedWidth(330)
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._finish_renaming)
        self.name.returnPressed.connect(lambda: self.page.setFocus())
        self.export_button = button(tr("Export…"), self.commands["export"].trigger)
        self.use_button = button(tr("Use in game"), self.commands["play"].trigger, primary=True)
        home, *tools = (widgets.tool(self.commands[name], size=22) for name in ("home", "undo", "redo", "save"))
        home.setFixedWidth(66)
        bar = row(home, self.name, STRETCH, self._state, *tools, self.export_button, self.use_button, spacing=8)
        return widgets.panel("header", bar, 10, 6)

    def _rename(self, text: str) -> None:
        document = self.document
        if name := text.strip():
            document.change(templates.renamed(document.resolved, name, document.catalogue), tr("Rename"), "name")

    def _finish_renaming(self) -> None:
        self.document.end_gesture()
        self._describe()

    def _build_page_bar(self) -> QWidget:
        buttons = (widgets.tool(self.commands[name], labelled=True, size=26) for name in _PAGES)
        return widgets.panel("page-bar", column(*buttons, STRETCH, spacing=4), 4, 8)

    def _open_preview(self) -> None:
        beside = Dialog(self, tr("Preview"))
        beside.fill(PreviewPage(self.document), margins=NO_MARGINS)
        beside.prefer_size(900, 640)
        beside.show()
