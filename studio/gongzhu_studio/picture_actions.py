"""Takes the user's pictures behind a progress dialog, and says what could not be used."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import Face
from gongzhu.widgets.own_pictures import PATTERNS, PictureSource
from gongzhu.widgets.questions import tell, wait_for
from gongzhu_studio.model import portraits
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.picture_import import faces_named_by, take_photos, take_picture

_MOST_NAMED = 5


def read_picture(parent: QWidget, source: PictureSource, longest_side: int) -> Asset | None:
    return wait_for(parent, tr("Reading the picture"), lambda stop, _: take_picture(source, longest_side, stop))


def pick_pictures(parent: QWidget, then: Callable[[list[Path]], object]) -> None:
    kinds = tr("Pictures ({patterns});;All files (*)", patterns=PATTERNS)
    dialog = QFileDialog(parent, tr("Choose pictures"), "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: then(list(map(Path, names))), Qt.ConnectionType.QueuedConnection)
    dialog.open()


def place_photos(
    parent: QWidget,
    document: Document,
    sources: Sequence[PictureSource],
    meant: Mapping[Face, PictureSource] | None = None,
) -> None:
    """Each on the card that it is `meant` for, which by default is the one in its name, and the rest on the courts."""
    batch = wait_for(parent, tr("Reading the photos"), partial(take_photos, sources, meant or faces_named_by(sources)))
    if batch is None or not batch.photos:
        return
    photos, named, refusals = batch
    with document.attempt():
        document.edit(portraits.with_photos(document.resolved.design, photos, named), tr("Add photos"))
    if left_over := len(sources) - len(photos) - len(refusals):
        document.noted.emit(tr("There are only twelve courts. Photos left over: {count}.", count=left_over))
    if refusals:
        causes = [error.message.translated() for error in refusals[:_MOST_NAMED]]
        more = [tr("And {count} more.", count=len(refusals) - _MOST_NAMED)] if len(refusals) > _MOST_NAMED else []
        tell(parent, tr("Some photos were left out"), "\n".join(causes + more))
