"""The studio's window: menus, the rail of pages, and whatever is dropped or pasted on it."""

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
)
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QMainWindow, QMenu, QStackedWidget, QWidget

from gongzhu.base.messages import tr
from gongzhu.profiles.names import LONGEST_NAME
from gongzhu.render.image_loader import ImageLoader
from gongzhu.skins.exchange.bundles import SUFFIX
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.widgets.controls import STRETCH, Dialog, button, column, label, literal, named, row
from gongzhu.widgets.importing import pick_deck_folder, pick_skin
from gongzhu.widgets.languages import LanguageMenu
from gongzhu.widgets.own_pictures import Source
from gongzhu_studio import widgets
from gongzhu_studio.cards.page import CardsPage
from gongzhu_studio.effects.page import EffectsPage
from gongzhu_studio.file_actions import Filing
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
from gongzhu_studio.warning_light import WarningLight

_PAGES: dict[str, tuple[Callable[[Document], widgets.Page], str]] = {
    "photos": (PhotosPage, "photos"),
    "mix": (MixPage, "mix"),
    "cards": (CardsPage, "cards"),
    "marks": (MarksPage, "suit"),
    "effects": (EffectsPage, "effects"),
    "background": (BackgroundPage, "background"),
    "preview": (PreviewPage, "eye"),
}
_REMARK_MS = 8000
_PREFERRED_SIZE, _TITLE_BAR = QSize(1500, 940), QSize(4, 32)


def _page_titles() -> dict[str, str]:
    return {
        "photos": tr("Photos"),
        "mix": tr("Mix"),
        "cards": tr("Cards"),
        "marks": tr("Suits and\nnumbers"),
        "effects": tr("Effects"),
        "background": tr("Background"),
        "preview": tr("Preview"),
    }


class StudioWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet(widgets.style_sheet())
        catalogue = Catalogue()
        self.document = Document(templates.usual(catalogue), catalogue, self)
        self.filing = Filing(self, self.document)
        self.commands: dict[str, QAction] = {}
        self.start = StartPage(self.filing)
        self.pages: dict[str, widgets.Page] = {"start": self.start}
        self.light = WarningLight(self.document)
        self.banner = RecoveryBanner(self.filing)
        self.name = named(QLineEdit(maxLength=LONGEST_NAME), tr("The skin's name"))
        self._state, self._hint = label(role="muted"), label(role="muted")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.start)
        self._may_close = False
        self._last_worked_on = "cards"
        self._build_menus()
        self._header, self._rail = self._build_header(), self._build_rail()
        body = row(self._rail, self._stack, spacing=0)
        self.setCentralWidget(widgets.panel("", column(self.banner, self._header, body, spacing=0), 0, 0))
        self._hint.setMinimumWidth(1)
        self.statusBar().addWidget(self._hint, 1)
        self.statusBar().addPermanentWidget(self.light)
        self.light.hide()
        self.statusBar().setFixedHeight(self.fontMetrics().height() + 10)
        self.statusBar().setSizeGripEnabled(False)
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _TITLE_BAR).boundedTo(_PREFERRED_SIZE))

        self.document.changed.connect(self._describe)
        self.document.history.cleanChanged.connect(self._describe)
        self.document.remarked.connect(lambda text: self.statusBar().showMessage(text, _REMARK_MS))
        self.start.begun.connect(self.turn_to)
        self.start.resumed.connect(lambda: self.turn_to(self._last_worked_on))
        self.filing.opened.connect(lambda: self.turn_to("cards"))
        self.filing.installed.connect(lambda: self.turn_to("start").refresh())
        self.turn_to("start")

    @property
    def page(self) -> widgets.Page:
        current = self._stack.currentWidget()
        assert isinstance(current, widgets.Page)
        return current

    def turn_to(self, name: str) -> widgets.Page:
        """A page is built when it is first seen."""
        if name not in self.pages:
            self.pages[name] = _PAGES[name][0](self.document)
            self._stack.addWidget(self.pages[name])
        for bar in (self._header, self._rail):
            bar.setVisible(name != "start")
        self._stack.setCurrentWidget(self.pages[name])
        if name in _PAGES:
            self._last_worked_on = name
            self.commands[name].setChecked(True)
        for command in (*_PAGES, "save", "save-as", "copy-skin", "export", "use", "preview-window"):
            self.commands[command].setEnabled(self.filing.has_begun)
        self.page.setFocus()
        self.statusBar().clearMessage()
        self._hint.setText(self.page.hint)
        self._describe()
        return self.page

    def event(self, event: QEvent) -> bool:
        """Space presses the button that has the focus, even on a page where it is a shortcut."""
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if (
            is_space
            and event.type() == QEvent.Type.ShortcutOverride
            and isinstance(self.focusWidget(), QAbstractButton)
        ):
            event.accept()
            return True
        return super().event(event)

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
            self.filing.when_safe(self._close_anyway)
        else:
            self.light.stop()
            for loader in self.findChildren(ImageLoader):
                loader.stop()
            self.filing.drafts.close()

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _reopen(self) -> "StudioWindow":
        """The new window has its draft written before this one's is erased."""
        window = StudioWindow()
        if self.filing.has_begun:
            window.filing.has_begun = True
            window.document.take_over(self.document)
            window.filing.drafts.keep()
            window.turn_to(next(name for name, page in self.pages.items() if page is self.page))
        self._close_anyway()
        return window

    def _take(self, sources: Sequence[Source], at: QPoint | None = None) -> None:
        first = sources[0] if sources else None
        if first is None:
            self.document.remarked.emit(tr("Copy a picture or a picture file first."))
        elif isinstance(first, Path) and self._is_skin_or_deck(first):
            self.filing.open(first)
        elif self.page is self.start:
            self.start.begin_with_photos(lambda: self.page.take_pictures(sources))
        elif not self.page.take_pictures(sources, at):
            self.turn_to("photos").take_pictures(sources)

    def _is_skin_or_deck(self, path: Path) -> bool:
        """An SVG is art for the skin that is being edited, and a deck only on the start page."""
        suffixes = (SUFFIX, ".zip", ".desktop", ".txt", *((".svg", ".svgz") if self.page is self.start else ()))
        return path.is_dir() or path.suffix.lower() in suffixes

    def _paste(self) -> None:
        sources = sources_in(QGuiApplication.clipboard().mimeData())
        if sources or not self.page.paste():
            self._take(sources)

    def _describe(self) -> None:
        name, is_modified = self.document.resolved.skin.name, self.document.is_modified
        title = tr("{name} – Gong Zhu skin studio", name=name.replace("[*]", "[*][*]") + "[*]")
        self.setWindowTitle(title if self.filing.has_begun else tr("Gong Zhu skin studio"))
        self.setWindowModified(is_modified)
        self._state.setText(tr("Unsaved changes") if is_modified else "")
        if self.name.text().strip() != name:
            self.name.setText(name)

    def _command(self, name: str, text: str, run: Callable[[], object], keys: str = "", drawing: str = "") -> QAction:
        self.commands[name] = widgets.action(self, text, run, drawing, keys)
        return self.commands[name]

    def _build_menus(self) -> None:
        filing, history = self.filing, self.document.history
        recent = QMenu(tr("Open &recent"), self)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        files = [
            self._command("start", tr("&New…"), lambda: self.turn_to("start"), "Ctrl+N", "home"),
            self._command("open", tr("&Open…"), filing.ask_to_open, "Ctrl+O", "open"),
            recent.menuAction(),
            self._command("import", tr("&Import a skin or a deck…"), lambda: pick_skin(self, filing.install), "Ctrl+I"),
            self._command(
                "import-folder", tr("Import a &folder of cards…"), lambda: pick_deck_folder(self, filing.install)
            ),
            None,
            self._command("save", tr("&Save"), filing.save, "Ctrl+S", "save"),
            self._command("save-as", tr("Save &as…"), filing.save_as, "Ctrl+Shift+S"),
            self._command("copy-skin", tr("Make a &copy"), filing.make_copy),
            None,
            self._command(
                "export", tr("&Export…"), lambda: filing.ask_to_export(self.light.warnings), "Ctrl+E", "export"
            ),
            self._command("use", tr("&Use in game"), filing.use_in_game, "Ctrl+U", "play"),
            None,
            self._command("quit", tr("&Quit"), self.close, "Ctrl+Q; Ctrl+W"),
        ]
        self.commands["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        undo, redo = history.createUndoAction(self, tr("Undo")), history.createRedoAction(self, tr("Redo"))
        for name, each, keys in (("undo", undo, "Ctrl+Z"), ("redo", redo, "Ctrl+Shift+Z; Ctrl+Y")):
            each.setIcon(widgets.icon(name))
            each.setShortcuts(QKeySequence.listFromString(keys))
            self.commands[name] = each
        edits = [
            undo,
            redo,
            None,
            self._command("cut", tr("Cu&t"), lambda: self.page.copy(cut=True), "Ctrl+X"),
            self._command("copy", tr("&Copy"), lambda: self.page.copy(), "Ctrl+C"),
            self._command("paste", tr("&Paste"), self._paste, "Ctrl+V"),
        ]
        pages = QActionGroup(self)
        for number, (name, title) in enumerate(_page_titles().items(), 1):
            turn = self._command(
                name, title.replace("\n", " "), partial(self.turn_to, name), f"Ctrl+{number}", _PAGES[name][1]
            )
            turn.setIconText(title)
            pages.addAction(widgets.toggle(turn))
        beside = self._command(
            "preview-window", tr("Preview in its own &window"), self._open_preview, "Ctrl+P", "window"
        )
        menus: dict[str, Sequence[QAction | None]] = {
            tr("&File"): files,
            tr("&Edit"): edits,
            tr("&View"): [*pages.actions(), None, beside],
        }
        for title, actions in menus.items():
            self.menuBar().addMenu(widgets.menu(self, actions, title))
        self.languages = LanguageMenu(self, self._reopen)
        self.menuBar().addMenu(self.languages)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in storage.recent_files():
            menu.addAction(literal(str(path)), partial(self.filing.open, path))
        if menu.isEmpty():
            menu.addAction(tr("None")).setEnabled(False)

    def _build_header(self) -> QWidget:
        self.name.setObjectName("skin-name")
        self.name.setToolTip(tr("Click to rename"))
        self.name.setFixedWidth(330)
        self.name.textEdited.connect(
            lambda text: self.document.rename(text.strip() or self.document.resolved.skin.name, "name")
        )
        self.name.editingFinished.connect(self._finish_renaming)
        self.name.returnPressed.connect(lambda: self.page.setFocus())
        self.export_button = button(tr("Export…"), self.commands["export"].trigger)
        self.use_button = button(tr("Use in game"), self.commands["use"].trigger, primary=True)
        home, *tools = (widgets.tool(self.commands[name], size=22) for name in ("start", "undo", "redo", "save"))
        home.setFixedWidth(66)
        bar = row(home, self.name, STRETCH, self._state, *tools, self.export_button, self.use_button, spacing=8)
        return widgets.panel("header", bar, 10, 6)

    def _finish_renaming(self) -> None:
        self.document.end_gesture()
        self._describe()

    def _build_rail(self) -> QWidget:
        buttons = (widgets.tool(self.commands[name], labelled=True, size=26) for name in _PAGES)
        return widgets.panel("rail", column(*buttons, STRETCH, spacing=4), 4, 8)

    def _open_preview(self) -> None:
        beside = Dialog(self, tr("Preview"))
        beside.fill(PreviewPage(self.document)).setContentsMargins(0, 0, 0, 0)
        beside.prefer_size(900, 640)
        beside.show()
