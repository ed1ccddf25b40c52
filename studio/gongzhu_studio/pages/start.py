"""The first page: ways to begin, and earlier work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.controls import STRETCH, button, column, label, literal, row, tooltip
from gongzhu_studio import widgets
from gongzhu_studio.file_actions import Filing
from gongzhu_studio.model import templates
from gongzhu_studio.model.storage import recent_files
from gongzhu_studio.shelf import Shelf

_RECENT_SHOWN = 4


class StartPage(widgets.Page):
    begun = Signal(str)
    """With the name of the page to turn to."""
    resumed = Signal()

    def __init__(self, filing: Filing) -> None:
        super().__init__(filing.document)
        self._filing = filing
        catalogue = self.document.catalogue
        self.photos = _way(
            "photos",
            tr("Family photos"),
            tr("Put the people you love on the kings, queens and jacks. It takes five minutes."),
            self.begin_with_photos,
        )
        self.blank = _way(
            "pen",
            tr("Blank cards"),
            tr("Draw a whole pack of your own, layer by layer."),
            lambda: filing.begin(lambda: templates.blank(catalogue), lambda: self.begun.emit("cards")),
        )
        opening = _way(
            "open",
            tr("Open a skin"),
            tr("Go on with a saved skin, one that a friend sent, or a deck from another game."),
            filing.ask_to_open,
        )
        self.photos.setObjectName("first-way")
        self.shelf = Shelf(tr("Skins"), QSize(172, 122))
        self.shelf.itemClicked.connect(self._begin_from_shelf)
        self.shelf.itemActivated.connect(self._begin_from_shelf)
        self._recent = row()
        self.resume = button("", self.resumed.emit, primary=True)
        title = label(tr("Skin studio"), "title")
        title.setStyleSheet("font-size: 34px;")
        layout = column(
            row(
                column(title, label(tr("Design your own cards, play with them, and share them."), "muted"), spacing=0),
                STRETCH,
                self.resume,
            ),
            row(self.photos, self.blank, opening, spacing=14),
            self._recent,
            label(tr("Or start from any skin"), "heading"),
            self.shelf,
            spacing=14,
        )
        self.fill(layout)
        layout.setContentsMargins(44, 22, 44, 0)

    @property
    def hint(self) -> str:
        return tr("You can also drop photos or a skin anywhere on this window.")

    def refresh(self) -> None:
        catalogue = self.document.catalogue
        skins = catalogue.all(Skin, lambda message: self.document.remarked.emit(message.translated()))
        usable = [skin for skin in skins if catalogue.find(Design, skin.mix.design)]
        self.shelf.stock(sorted(usable, key=lambda skin: catalogue.is_built_in(Skin, skin.id)), catalogue)
        self.resume.setText(literal(tr("Back to {name}", name=self.document.resolved.skin.name)))
        self.resume.setVisible(self._filing.has_begun)
        while (item := self._recent.takeAt(0)) is not None:
            if (widget := item.widget()) is not None:
                widget.deleteLater()
        files = recent_files()[:_RECENT_SHOWN]
        if files:
            self._recent.addWidget(label(tr("Recent"), "muted"))
        for path in files:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 170)
            opener = button(name, partial(self._filing.open, path))
            opener.setToolTip(tooltip(str(path)))
            self._recent.addWidget(opener)
        self._recent.addStretch()

    def begin_with_photos(self, then: Callable[[], object] = lambda: None) -> None:
        def turn() -> None:
            self.begun.emit("photos")
            then()

        self._filing.begin(partial(templates.usual, self.document.catalogue, tr("Our family")), turn)

    def _begin_from_shelf(self) -> None:
        skin = self.shelf.parts[self.shelf.currentRow()]
        if isinstance(skin, Skin) and self.isVisible() and QApplication.activeModalWidget() is None:
            make = partial(templates.starting_from, skin, self.document.catalogue)
            self._filing.begin(make, lambda: self.begun.emit("cards"))


def _way(drawing: str, title: str, words: str, go: Callable[[], object]) -> QPushButton:
    made = button("", go)
    made.setObjectName("way")
    made.setAccessibleName(title)
    made.setAccessibleDescription(words)
    made.setMinimumHeight(124)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    picture = QLabel(pixmap=widgets.icon(drawing, style.GOLD).pixmap(56, 56))
    layout = row(
        picture,
        column(STRETCH, label(title, "heading"), label(words, "muted", wrap=True), STRETCH, spacing=3),
        spacing=16,
    )
    layout.setContentsMargins(20, 10, 16, 10)
    layout.setStretch(1, 1)
    made.setLayout(layout)
    for child in made.findChildren(QWidget):
        child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return made
