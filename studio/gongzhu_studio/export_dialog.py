"""Asks what to export, and for whom."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QRadioButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.controls import STRETCH, Dialog, button, choice, column, label, named, row
from gongzhu_studio.model.document import Document


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, warnings: str) -> None:
        super().__init__(parent, tr("Export"))
        skin, catalogue = document.resolved.skin, document.catalogue
        self.forms = {
            "high": QRadioButton(tr("High resolution: 750 × 1050 cards, with the pictures as they are")),
            "low": QRadioButton(tr("Low resolution: 200 × 280 cards, in a small file")),
            "pdf": QRadioButton(tr("A PDF to print and cut, at poker size")),
        }
        self.forms["high"].setChecked(True)
        self.paper = named(choice({"a4": tr("A4"), "letter": tr("Letter")}), tr("Paper"))
        self.author = named(QLineEdit(skin.author, maxLength=200, placeholderText=tr("Your name")), tr("Author"))
        self.licence = named(QLineEdit(skin.licence, maxLength=40_000), tr("Licence"))
        self.licence.setPlaceholderText(tr("Licence, such as CC BY 4.0"))
        installed = catalogue.all(Skin, lambda message: document.remarked.emit(message.translated()))
        others = (each for each in installed if each.id != skin.id)
        self._others = sorted(others, key=lambda each: catalogue.is_built_in(Skin, each.id))
        self.pack = named(QListWidget(), tr("Other skins"))
        self.pack.setFixedHeight(128)
        for other in self._others:
            QListWidgetItem(other.title, self.pack).setCheckState(Qt.CheckState.Unchecked)
        self.consent = button(tr("Export…"), self.accept, primary=True)
        self.fill(
            label(tr("Export {name}", name=skin.name), "heading"),
            column(self.forms["high"], self.forms["low"], row(self.forms["pdf"], self.paper, STRETCH), spacing=8),
            row(self.author, self.licence),
            column(label(tr("Tick other skins to send them together, as one pack."), "muted"), self.pack, spacing=4),
            *([label(warnings, "warning", wrap=True)] if warnings else []),
            row(STRETCH, button(tr("Cancel"), self.reject), self.consent),
        )
        self.setMinimumWidth(560)
        self.paper.setEnabled(False)
        self.forms["pdf"].toggled.connect(self._offer_for)

    @property
    def form(self) -> str:
        return next(name for name, option in self.forms.items() if option.isChecked())

    @property
    def companions(self) -> list[Skin]:
        ticks = (self.pack.item(place).checkState() for place in range(self.pack.count()))
        return [skin for skin, tick in zip(self._others, ticks, strict=True) if tick == Qt.CheckState.Checked]

    def _offer_for(self, is_pdf: bool) -> None:
        self.paper.setEnabled(is_pdf)
        for field in (self.author, self.licence, self.pack):
            field.setEnabled(not is_pdf)
