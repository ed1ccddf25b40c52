"""The studio's icons and style, and the small pieces that its pages are built from."""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QPushButton, QScrollArea, QToolButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH
from gongzhu.render.pictures import picture
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.widgets import controls, theme
from gongzhu.widgets.controls import button, frame
from gongzhu.widgets.own_pictures import PictureSource
from gongzhu.widgets.questions import Question
from gongzhu_studio.model.document import Document

_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.7"'
    ' stroke-linecap="round" stroke-linejoin="round">{}</svg>'
)
_ICON_PIXELS = 72
ARROWS = {Qt.Key.Key_Left: -1 + 0j, Qt.Key.Key_Right: 1 + 0j, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class StudioPage(QWidget):
    """Only a page that is in view follows the document. Its `hint` shows in the status bar."""

    def __init__(self, document: Document, hint: str) -> None:
        super().__init__()
        self.document, self.hint = document, hint
        document.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def take_pictures(self, sources: Sequence[PictureSource], at: QPoint | None = None) -> bool:
        """Use pictures that were pasted, or dropped at a point, or say that this page has no use for them."""
        return False

    def take_picture(self, source: PictureSource) -> None:
        self.take_pictures([source])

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
    return theme.style_sheet(Path(__file__).with_name("studio.qss"))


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


def action(
    owner: QWidget, text: str, run: Callable[[], object], drawing: str = "", keys: str = "", on: bool | None = None
) -> QAction:
    """Its keys work whenever the owner is in view. Given `on`, it can be ticked."""
    made = controls.action(owner, text, run, keys)
    made.setCheckable(on is not None)
    made.setChecked(bool(on))
    if drawing in _drawings():
        made.setIcon(icon(drawing))
    if keys:
        owner.addAction(made)
    return made


class Commands(dict[str, QAction]):
    """A widget's actions by name. Each has the icon of its name, if there is one."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__()
        self._owner = owner

    def add(self, name: str, text: str, run: Callable[[], object], keys: str = "", on: bool | None = None) -> QAction:
        self[name] = action(self._owner, text, run, name, keys, on)
        return self[name]


def choices(owner: QWidget, titles: Mapping[str, str], choose: Callable[[str], object]) -> list[QAction]:
    """An action for each title, which passes on its key."""
    return [action(owner, title, partial(choose, key)) for key, title in titles.items()]


def menu(owner: QWidget, actions: Sequence[QAction | None], title: str = "") -> QMenu:
    """None is a separator."""
    made = QMenu(title, owner)
    for each in actions:
        if each is None:
            made.addSeparator()
        else:
            made.addAction(each)
    return made


def tool(does: QAction, *, labelled: bool = False, size: int = 20, popup: QMenu | None = None) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(does)
    made.setIconSize(QSize(size, size))
    made.setAccessibleName(does.iconText())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if labelled:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    if popup is not None:
        give_menu(made, popup)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


def menu_button(text: str, actions: Sequence[QAction | None], drawing: str = "") -> QPushButton:
    made = QPushButton(icon(drawing) if drawing else QIcon(), text)
    give_menu(made, menu(made, actions))
    return made


def give_menu(opener: QToolButton | QPushButton, popup: QMenu) -> None:
    """Qt does not tell a button that the pointer left it while its menu was open, so it would stay lit."""
    opener.setMenu(popup)
    popup.aboutToHide.connect(partial(opener.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))


def panel(role: str, layout: QLayout, across: int = 10, down: int = 10, *, width: int = 0) -> QFrame:
    """`role` is a name in a style sheet."""
    layout.setContentsMargins(across, down, across, down)
    made = frame(role, layout)
    if width:
        made.setFixedWidth(width)
    return made


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    """For a widget that paints itself. It shows the focus, for which the style sheet cannot reach it."""
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        yield painter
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


def ask(parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """The last answer is the usual one. There is always Cancel too."""
    *others, usual = answers
    question = Question(parent, title, text, usual, tr("Cancel"))
    question.accepted.connect(answers[usual])
    for answer in others:
        question.answers.insertWidget(0, other := button(answer, question.reject))
        other.clicked.connect(lambda _=False, then=answers[answer]: then())
    question.open()
