"""Drawing without a display, for commands that write pictures."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage

from gongzhu.base.files import write_whole


def start_offscreen() -> None:
    """Fonts and image plugins need an application, though no window opens."""
    if QGuiApplication.instance() is None:
        if sys.platform != "win32":  # off screen, Qt finds none of its fonts
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication([])


def encoded(image: QImage, file_format: str = "png", quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, file_format, quality)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def save_picture(image: QImage, path: Path) -> None:
    """JPEG or WebP if the name asks for it, else PNG. Raises `FileError`."""
    file_format = {".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}.get(path.suffix.lower(), "png")
    write_whole(path, encoded(image, file_format, -1 if file_format == "png" else 88))
