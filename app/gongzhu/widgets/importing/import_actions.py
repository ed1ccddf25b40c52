"""From choosing a path to having its skins in the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.file_pickers import pick_file, pick_folder
from gongzhu.widgets.questions import wait_for

_PATTERNS = "*.gzskin *.zip *.svg *.svgz index.desktop config.txt"


def import_skins(parent: QWidget, catalogue: Catalogue, path: Path) -> list[Skin]:
    """The skins installed: none if the user cancels, or has been told what is wrong with the path."""
    from gongzhu.importing.guess_preview import preview_guess
    from gongzhu.importing.install import install
    from gongzhu.widgets.importing.guess_dialog import GuessDialog

    found = wait_for(parent, tr("Looking for cards"), partial(preview_guess, path))
    if found is None:
        return []
    layout = found.layout
    if layout is not None:
        dialog = GuessDialog(parent, layout, found.thumbnails)
        dialog.exec()
        if (layout := dialog.corrected) is None:
            return []
    return wait_for(parent, tr("Importing"), partial(install, path, catalogue, corrected=layout)) or []


def pick_skin(parent: QWidget, then: Callable[[Path], object]) -> None:
    kinds = tr("Skins and decks ({patterns});;All files (*)", patterns=_PATTERNS)
    pick_file(parent, tr("Import a skin or a deck"), kinds, then)


def pick_deck_folder(parent: QWidget, then: Callable[[Path], object]) -> None:
    pick_folder(parent, tr("Import a folder of cards"), then)
