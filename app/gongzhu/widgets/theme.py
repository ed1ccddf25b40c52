"""Gives every window and dialog the table's style, whatever the system's theme."""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from gongzhu.base import paths
from gongzhu.qt import style
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import FileAsset

_NARROWER_THAN_DEJAVU = ["Inter", "Noto Sans", "Open Sans", "Cantarell", "DejaVu Sans"]
# Many characters are drawn differently in Taiwan and on the mainland, and Qt's own fallback may be Japanese.
_CHINESE_TEXT = {
    QLocale.Script.TraditionalHanScript: ["PingFang TC", "Microsoft JhengHei UI", "Noto Sans CJK TC", "Noto Sans TC"],
    QLocale.Script.SimplifiedHanScript: ["PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC", "Noto Sans SC"],
}
_CHINESE_DISPLAY = {
    QLocale.Script.TraditionalHanScript: ["Songti TC", "Noto Serif CJK TC", "Noto Serif TC"],
    QLocale.Script.SimplifiedHanScript: ["Songti SC", "Noto Serif CJK SC", "Noto Serif SC"],
}
_ICON_PIXELS = 96


def apply_theme(application: QApplication) -> None:
    """The fonts follow the default locale."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    if chinese := _CHINESE_TEXT.get(QLocale().script()):
        font.setFamilies([*chinese, font.family()])
    elif QFontInfo(font).family() == "DejaVu Sans":
        font.setFamilies(_NARROWER_THAN_DEJAVU)
    font.setPointSizeF(max(font.pointSizeF(), 10.5))
    application.setFont(font)

    palette = QPalette(QColor(style.RAISED), QColor(style.NIGHT))
    role = QPalette.ColorRole
    for colour, roles in {
        style.IVORY: (role.WindowText, role.Text, role.ButtonText, role.HighlightedText),
        style.PANEL: (role.Base, role.AlternateBase),
        style.LINE: (role.Highlight,),
        style.GOLD: (role.Link, role.Accent),
        style.MUTED: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    application.setPalette(palette)

    application.setStyleSheet(style_sheet(Path(__file__).with_name("theme.qss")))
    application.setWindowIcon(QIcon(str(paths.resource("icons", "gongzhu.svg"))))


def style_sheet(template: Path) -> str:
    """With our colours, the fonts of headings and the folder of icons filled in."""
    script = QLocale().script()
    families = [*_CHINESE_DISPLAY.get(script, ()), *_CHINESE_TEXT.get(script, ()), *style.DISPLAY_FAMILIES]
    display, icons = ", ".join(f'"{family}"' for family in families), paths.resource("icons", "ui").as_posix()
    return Template(template.read_text("utf-8")).substitute(vars(style), DISPLAY=display, ICONS=icons)


@cache
def icon(name: str, colour: str = style.GOLD) -> QIcon:
    drawing = FileAsset(paths.resource("icons", "ui", f"{name}.svg"))
    made = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, "#5d6d65")):
        made.addPixmap(QPixmap.fromImage(picture(drawing, _ICON_PIXELS, _ICON_PIXELS, ink)), mode)
    return made
