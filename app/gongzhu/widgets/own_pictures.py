"""The user's own pictures, however they arrive: chosen, dropped or pasted. Pillow loads when the first one is read."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.qt.headless import encoded
from gongzhu.skins.library.installing import install_parts
from gongzhu.skins.parts.scenery import Background
from gongzhu.widgets.file_pickers import pick_file
from gongzhu.widgets.questions import tell, wait_for

if TYPE_CHECKING:
    from PIL import Image

PictureSource = Path | QImage
PATTERNS = "*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff *.avif *.svg *.svgz *.heic *.heif *.hif *.jfif"


def pick_picture(parent: QWidget, then: Callable[[Path], object]) -> None:
    pick_file(parent, tr("Choose a picture"), tr("Pictures ({patterns});;All files (*)", patterns=PATTERNS), then)


def source_in(data: QMimeData | None) -> PictureSource | None:
    """A file is preferred, because a file manager may offer its icon as the image."""
    if data is None:
        return None
    files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return files[0] if files else QImage(data.imageData()) if data.hasImage() else None


def load(source: PictureSource, longest_side: int) -> "Image.Image":
    """Slow. Raises `FileError`."""
    from gongzhu.skins.exchange.photos import open_photo, read_photo

    if isinstance(source, Path):
        return open_photo(source, longest_side)
    return read_photo(encoded(source, "png", 90), tr("Pasted picture"), longest_side)


def wear_as_background(parent: QWidget, active: ActiveProfile, source: PictureSource | None) -> Background | None:
    """Copy the picture into the user's library, and lay it on the table."""
    if source is None:
        advice = tr("Copy a picture or a picture file first, or drop a file on the table.")
        tell(parent, tr("There is no picture"), advice)
        return None
    background = wait_for(parent, tr("Reading the picture"), lambda *_: _background_of(source))
    if background is not None:
        if active.catalogue.find(Background, background.id) is None:
            install_parts([background], active.catalogue)
        active.change(mix=active.settings.mix.but(background=background.id))
    return background


def _background_of(source: PictureSource) -> Background:
    from gongzhu.skins.exchange.own_pictures import BACKGROUND_SIDE, own_background
    from gongzhu.skins.exchange.photos import photo_asset

    name = source.stem if isinstance(source, Path) else tr("Pasted picture")
    return own_background(photo_asset(load(source, BACKGROUND_SIDE)), name)
