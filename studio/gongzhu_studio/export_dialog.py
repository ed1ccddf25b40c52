"""Asks what to export, and for whom."""

import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QRadioButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.base.progress import Progress
from gongzhu.render.exporting import export
from gongzhu.skins.exchange.bundles import SUFFIX
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.controls import STRETCH, Dialog, button, choice, chosen, column, label, named, row
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.printing import write_pdf


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, warnings: str) -> None:
        super().__init__(parent, tr("Export"))
        self._document = document
        skin, catalogue = document.resolved.skin, document.catalogue
        self.forms = {
            "high": QRadioButton(tr("High resolution: 750 × 1050 cards, with the pictures at full size")),
            "low": QRadioButton(tr("Low resolution: 200 × 280 cards, in a small file")),
            "pdf": QRadioButton(tr("A PDF to print and cut, at poker size")),
        }
        self.forms["high"].setChecked(True)
        self.paper = named(choice({"a4": tr("A4"), "letter": tr("Letter")}), tr("Paper"))
        self.author = named(QLineEdit(skin.author, maxLength=200, placeholderText=tr("Your name")), tr("Author"))
        self.licence = named(QLineEdit(skin.licence, maxLength=40_000), tr("Licence"))
        self.licence.setPlaceholderText(tr("Licence, such as CC BY 4.0"))
        others = (each for each in catalogue.all(Skin, document.report) if each.id != skin.id)
        self.pack = named(QListWidget(), tr("Other skins"))
        self.pack.setFixedHeight(128)
        own_first = sorted(others, key=lambda each: catalogue.is_built_in(Skin, each.id))
        self._others = [(other, QListWidgetItem(other.title, self.pack)) for other in own_first]
        for _, item in self._others:
            item.setCheckState(Qt.CheckState.Unchecked)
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
    def file_name(self) -> str:
        """Never the name that Save suggests."""
        name = self._document.resolved.skin.name
        names = {"high": tr("{name} (to share)", name=name), "low": tr("{name} (small)", name=name)}
        return name + ".pdf" if self.form == "pdf" else names[self.form] + SUFFIX

    def writer(self) -> Callable[[Path, threading.Event, Progress], Path]:
        """Signs the skin, and gives what writes it as chosen here. That runs on any thread, and outlives the dialog."""
        document, form, paper = self._document, self.form, str(chosen(self.paper))
        document.change(document.resolved.labelled(author=self.author.text(), licence=self.licence.text()), tr("Sign"))
        resolved, catalogue = document.resolved, document.catalogue
        ticked = [skin for skin, item in self._others if item.checkState() == Qt.CheckState.Checked]

        def write(path: Path, stop: threading.Event, progress: Progress) -> Path:
            if form == "pdf":
                write_pdf(resolved, path, paper, stop, progress)
            else:
                skins = [resolved, *(ResolvedSkin.of(skin, catalogue) for skin in ticked)]
                export(skins, path, "low" if form == "low" else "high", catalogue, stop, progress)
            return path

        return write

    def _offer_for(self, is_pdf: bool) -> None:
        self.paper.setEnabled(is_pdf)
        for field in (self.author, self.licence, self.pack):
            field.setEnabled(not is_pdf)
