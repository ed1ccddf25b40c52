"""Who made a part, and on what terms."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.parts.part import Part
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, named, row


class Credits(Dialog):
    def __init__(self, parent: QWidget, part: Part) -> None:
        super().__init__(parent, tr("Author and licence"))
        self.author = label(tr("By {author}.", author=part.author) if part.author else tr("It names no author."))
        self.author.setWordWrap(True)
        self.licence = named(QPlainTextEdit(readOnly=True), tr("Licence"))
        self.licence.setPlainText(part.licence or tr("It came with no licence text."))
        close = button(tr("Close"), self.accept, primary=True)
        self.fill(label(part.title, "heading"), self.author, self.licence, row(STRETCH, close))
        self.prefer_size(620, 460)
