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
from gongzhu.widgets.importing.import_actions import pick_skin
from gongzhu_studio import widgets
from gongzhu_studio.file_actions import FileActions
from gongzhu_studio.model import templates
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.storage import recent_files
from gongzhu_studio.part_gallery import PartGallery

_RECENT_SHOWN = 4


class StartPage(widgets.StudioPage):
    resumed = Signal()

    def __init__(self, document: Document, files: FileActions) -> None:
        super().__init__(document, tr("You can also drop photos or a skin anywhere on this window."))
        self._files, catalogue = files, document.catalogue
        words = tr("Put the people you love on the kings, queens and jacks. It takes five minutes.")
        self.photos = _start_button("photos", tr("Family photos"), words, self.begin_with_photos)
        words, blank = tr("Draw a whole pack of your own, layer by layer."), partial(templates.blank, catalogue)
        self.blank = _start_button("pen", tr("Blank cards"), words, lambda: files.begin(blank))
        words = tr("Go on with a saved skin, one that a friend sent, or a deck from another game.")
        opening = _start_button("open", tr("Open a skin"), words, lambda: pick_skin(self, files.open))
        self.photos.setObjectName("first-start")
        self.gallery = PartGallery(tr("Skins"), QSize(172, 122))
        self.gallery.itemClicked.connect(self._begin_from_gallery)
        self.gallery.itemActivated.connect(self._begin_from_gallery)
        self._recent = row()
        self.resume = button("", self.resumed.emit, primary=True)
        title = label(tr("Skin studio"), "title")
        title.setStyleSheet("font-size: 34px;")
        heading = column(title, label(tr("Design your own cards, play with them, and share them."), "muted"), spacing=0)
        layout = column(
            row(heading, STRETCH, self.resume),
            row(self.photos, self.blank, opening, spacing=14),
            self._recent,
            label(tr("Or start from any skin"), "heading"),
            self.gallery,
            spacing=14,
        )
        self.fill(layout)
        layout.setContentsMargins(44, 22, 44, 0)

    def refresh(self) -> None:
        catalogue = self.document.catalogue
        skins = catalogue.all(Skin, self.document.report)
        usable = [skin for skin in skins if catalogue.find(Design, skin.mix.design)]
        self.gallery.show_parts(sorted(usable, key=lambda skin: catalogue.is_built_in(Skin, skin.id)), catalogue)
        self.resume.setText(literal(tr("Back to {name}", name=self.document.resolved.skin.name)))
        self.resume.setVisible(self.document.is_open)
        while (item := self._recent.takeAt(0)) is not None:
            if (widget := item.widget()) is not None:
                widget.deleteLater()
        files = recent_files()[:_RECENT_SHOWN]
        if files:
            self._recent.addWidget(label(tr("Recent"), "muted"))
        for path in files:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 170)
            opener = button(name, partial(self._files.open, path))
            opener.setToolTip(tooltip(str(path)))
            self._recent.addWidget(opener)
        self._recent.addStretch()

    def begin_with_photos(self, then: Callable[[], object] = lambda: None) -> None:
        self._files.begin(partial(templates.usual, self.document.catalogue, tr("Our family")), "photos", then)

    def _begin_from_gallery(self) -> None:
        skin = self.gallery.parts[self.gallery.currentRow()]
        if isinstance(skin, Skin) and self.isVisible() and QApplication.activeModalWidget() is None:
            self._files.begin(partial(templates.starting_from, skin, self.document.catalogue))


def _start_button(drawing: str, title: str, words: str, go: Callable[[], object]) -> QPushButton:
    made = button("", go)
    made.setObjectName("start")
    made.setAccessibleName(title)
    made.setAccessibleDescription(words)
    made.setMinimumHeight(124)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    picture = QLabel(pixmap=widgets.icon(drawing, style.GOLD).pixmap(56, 56))
    texts = column(STRETCH, label(title, "heading"), label(words, "muted", wrap=True), STRETCH, spacing=3)
    made.setLayout(row(picture, texts, spacing=16, margins=(20, 10, 16, 10), grows=texts))
    for child in made.findChildren(QWidget):
        child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return made
