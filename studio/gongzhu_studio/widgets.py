"""The studio's icons and style, and the small pieces that its pages are built from."""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import QPoint, QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QKeySequence, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QLayout, QMenu, QScrollArea, QToolButton, QWidget

from gongzhu.base import paths
from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.wording import without_mnemonic
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import Asset, MemoryAsset
from gongzhu.widgets.controls import frame
from gongzhu.widgets.own_pictures import PATTERNS, Source
from gongzhu.widgets.questions import wait_for
from gongzhu.widgets.theme import display_families
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.picture_import import take_picture

_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.7"'
    ' stroke-linecap="round" stroke-linejoin="round">{}</svg>'
)
_ICON_PIXELS = 72
ARROWS = {Qt.Key.Key_Left: -1 + 0j, Qt.Key.Key_Right: 1 + 0j, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class Page(QWidget):
    """Only a page that is in view follows the document."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.changed.connect(self._follow)

    @property
    def hint(self) -> str:
        return ""

    def refresh(self) -> None:
        raise NotImplementedError

    def take_pictures(self, sources: Sequence[Source], at: QPoint | None = None) -> bool:
        """Use pictures that were pasted, or dropped at a point, or say that this page has no use for them."""
        return False

    def copy(self, *, cut: bool = False) -> None:
        """Keep the selection for `paste`."""

    def paste(self) -> bool:
        return False

    def fill(self, layout: QLayout, margin: int = 0) -> None:
        layout.setContentsMargins(margin, margin, margin, margin)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()


def style_sheet() -> str:
    sheet = Template(Path(__file__).with_name("studio.qss").read_text("utf-8"))
    return sheet.substitute(vars(style), DISPLAY=display_families(), ICONS=paths.resource("icons", "ui").as_posix())


@cache
def _drawings() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("icons.toml").read_text("utf-8"))


@cache
def icon(name: str, colour: str = style.IVORY) -> QIcon:
    drawing, made = MemoryAsset("icon.svg", _ICON.format(_drawings()[name]).encode()), QIcon()
    for ink, mode, state in (
        (colour, QIcon.Mode.Normal, QIcon.State.Off),
        (style.GOLD, QIcon.Mode.Normal, QIcon.State.On),
        ("#5d6d65", QIcon.Mode.Disabled, QIcon.State.Off),
    ):
        made.addPixmap(QPixmap.fromImage(picture(drawing, _ICON_PIXELS, _ICON_PIXELS, ink)), mode, state)
    return made


def action(owner: QWidget, text: str, run: Callable[[], object], drawing: str = "", keys: str = "") -> QAction:
    """Its keys work whenever the owner is in view."""
    made = QAction(text, owner, iconText=without_mnemonic(text))
    made.setMenuRole(QAction.MenuRole.NoRole)
    if drawing:
        made.setIcon(icon(drawing))
    if keys:
        made.setShortcuts(QKeySequence.listFromString(keys))
        made.setToolTip(f"{made.iconText()} ({made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        owner.addAction(made)
    made.triggered.connect(lambda: run())
    return made


def toggle(made: QAction, *, on: bool = False) -> QAction:
    made.setCheckable(True)
    made.setChecked(on)
    return made


def menu(owner: QWidget, actions: Sequence[QAction | None], title: str = "") -> QMenu:
    """None is a separator."""
    made = QMenu(title, owner)
    for each in actions:
        if each is None:
            made.addSeparator()
        else:
            made.addAction(each)
    return made


def tool(does: QAction, *, labelled: bool = False, size: int = 20, choices: QMenu | None = None) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(does)
    made.setIconSize(QSize(size, size))
    made.setAccessibleName(does.iconText())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if labelled:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    if choices is not None:
        made.setMenu(choices)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def panel(role: str, layout: QLayout, across: int = 10, down: int = 10, *, width: int = 0) -> QFrame:
    """`role` is a name in a style sheet."""
    made = frame(role)
    layout.setContentsMargins(across, down, across, down)
    made.setLayout(layout)
    if width:
        made.setFixedWidth(width)
    return made


def paint_focus(painter: QPainter, widget: QWidget) -> None:
    """For a widget that paints itself, and so is out of the style sheet's reach."""
    if widget.hasFocus():
        painter.resetTransform()
        painter.setPen(QColor(style.GOLD))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def read_picture(parent: QWidget, source: Source, longest_side: int) -> Asset | None:
    return wait_for(parent, tr("Reading the picture"), lambda stop, _: take_picture(source, longest_side, stop))


def pick_pictures(parent: QWidget, then: Callable[[list[Path]], object]) -> None:
    kinds = tr("Pictures ({patterns});;All files (*)", patterns=PATTERNS)
    dialog = QFileDialog(parent, tr("Choose pictures"), "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: then(list(map(Path, names))), Qt.ConnectionType.QueuedConnection)
    dialog.open()
