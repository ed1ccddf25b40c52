"""Sets the language of the windows, and the menu that chooses it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gongzhu.base import messages, paths
from gongzhu.base.files import FileError
from gongzhu.base.languages import ENGLISH, LANGUAGES, best_language, choose_language, chosen_language
from gongzhu.base.messages import tr
from gongzhu.qt.fonts import has_chinese_font
from gongzhu.widgets.questions import tell
from gongzhu.widgets.theme import apply_theme

_CONTEXT = "gongzhu"
_PROPERTY = "language"
_translators: list[QTranslator] = []
_reopened: set[QWidget] = set()
"""A window without a parent lives only as long as Python holds it."""


def preferred_language() -> str:
    return chosen_language() or best_language(QLocale.system().uiLanguages())


def current_language() -> str:
    return str(_application().property(_PROPERTY) or ENGLISH)


def apply_language(language: str) -> None:
    """Set the words, dates and fonts of every window that is made from now on."""
    application = _application()
    while _translators:
        application.removeTranslator(_translators.pop())
    if language == ENGLISH:
        messages.set_translator(messages.untranslated)
    else:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ours = _compiled(language)
        for file in (Path(qt_folder, f"qtbase_{language}.qm"), ours.with_stem(f"qt_gaps_{language}"), ours):
            translator = QTranslator()
            if translator.load(str(file)):
                application.installTranslator(translator)
                _translators.append(translator)
        messages.set_translator(partial(QCoreApplication.translate, _CONTEXT))
    # The system's own way with dates is kept wherever it is in the right language.
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    application.setProperty(_PROPERTY, language)
    apply_theme(application)


def warn_if_unreadable(window: QWidget) -> None:
    """The warning is in English because Chinese cannot be shown."""
    language = current_language()
    if language == ENGLISH:
        return
    if not _compiled(language).exists():
        tell(window, "The translation is missing", f"{_compiled(language)} is not there. Install the game again.")
    elif not has_chinese_font():
        tell(window, "No font has Chinese", "Install one. On Debian or Ubuntu: sudo apt install fonts-noto-cjk")


class LanguageMenu(QMenu):
    """`reopen` closes `window` and returns a new one, in the language that has just been chosen, to take its place."""

    def __init__(self, window: QWidget, reopen: Callable[[], QWidget]) -> None:
        super().__init__(tr("L&anguage 語言"), window)
        self._window, self._reopen = window, reopen
        self.choices: dict[str | None, QAction] = {}
        group = QActionGroup(self)
        for language, name in [(None, tr("As the system")), *LANGUAGES.items()]:
            action = self.choices[language] = group.addAction(self.addAction(name))
            action.setCheckable(True)
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.setData(language)
        # Queued, so that the menu has finished with the click before its window goes.
        group.triggered.connect(self._choose, Qt.ConnectionType.QueuedConnection)
        self._tick()

    def _tick(self) -> None:
        follows_system = chosen_language() is None and current_language() == preferred_language()
        self.choices[None if follows_system else current_language()].setChecked(True)

    def _choose(self, action: QAction) -> None:
        choice: str | None = action.data()
        window = self._window_in(choice or best_language(QLocale.system().uiLanguages()))
        try:
            choose_language(choice)
        except FileError as error:
            tell(window, tr("The language will not be remembered"), error.message.translated())
        for menu in window.findChildren(LanguageMenu):
            menu._tick()
        warn_if_unreadable(window)

    def _window_in(self, language: str) -> QWidget:
        if language == current_language():
            return self._window
        application, geometry = _application(), self._window.saveGeometry()
        quits = application.quitOnLastWindowClosed()
        application.setQuitOnLastWindowClosed(False)
        try:
            apply_language(language)
            window = self._reopen()
            window.restoreGeometry(geometry)
            window.show()
        finally:
            application.setQuitOnLastWindowClosed(quits)
        _reopened.add(window)
        window.destroyed.connect(lambda: _reopened.discard(window))
        self._window.deleteLater()
        return window


def _compiled(language: str) -> Path:
    return paths.data_dir("translations") / f"gongzhu_{language}.qm"


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application
