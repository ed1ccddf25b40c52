"""The system's dialogs for choosing a file or a folder."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from gongzhu.base.files import portable_name


def pick_file(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object], *, save_as: str = "", folder: str = ""
) -> None:
    """Ask for a file to open or, given the name to suggest, one to save."""
    dialog = _file_dialog(parent, title, kinds, then)
    if folder and QDir(folder).exists():
        dialog.setDirectory(folder)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(save_as.rpartition(".")[2])
        dialog.selectFile(portable_name(save_as))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def pick_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, "", then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents if Path(documents).is_dir() else QDir.homePath(), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)), Qt.ConnectionType.QueuedConnection)
    return dialog
