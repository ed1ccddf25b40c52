"""Whether Chinese can be shown. Without a font for it, 拱豬 is two boxes."""

from contextlib import suppress

from PySide6.QtGui import QFontDatabase

from gongzhu.base import paths
from gongzhu.base.files import FileError, write_whole
from gongzhu.base.messages import Message

_CHINESE = (QFontDatabase.WritingSystem.TraditionalChinese, QFontDatabase.WritingSystem.SimplifiedChinese)


def has_chinese_font() -> bool:
    return any(QFontDatabase.families(script) for script in _CHINESE)


def missing_font_notice() -> Message | None:
    """What to tell the user, the first time that no font has Chinese; otherwise None."""
    told = paths.home() / "told-of-missing-font"
    if told.exists() or has_chinese_font():
        return None
    with suppress(FileError):
        write_whole(told, b"", durable=False)
    return Message(
        "No font on this computer has Chinese, so it shows as boxes. "
        "On Debian or Ubuntu: sudo apt install fonts-noto-cjk"
    )
