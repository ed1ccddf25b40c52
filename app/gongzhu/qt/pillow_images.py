"""Between Qt's images and Pillow's."""

from PIL import Image
from PySide6.QtGui import QImage

from gongzhu.qt.images import FORMAT


def to_pillow(image: QImage) -> Image.Image:
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (plain.width(), plain.height()), bytes(plain.constBits()))


def to_qt(picture: Image.Image) -> QImage:
    content = picture.convert("RGBA").tobytes()
    return QImage(content, picture.width, picture.height, QImage.Format.Format_RGBA8888).convertToFormat(FORMAT)
