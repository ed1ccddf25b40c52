"""Asks what to export, and for whom, and says how large it will be."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QLineEdit, QListWidget, QListWidgetItem, QRadioButton, QStackedWidget, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.qt.images import blank, painting, resized
from gongzhu.qt.tasks import Task
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest
from gongzhu.render.previews import ALL_FACES
from gongzhu.render.printing import BLEED, PRINT_HEIGHT, PRINT_WIDTH, print_warning, render_with_bleed
from gongzhu.render.thumbnails import deck_thumbnail
from gongzhu.rules import PIG
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import BACK
from gongzhu.skins.parts.mix import LONGEST_VERSION, Skin
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, button, column, container, label, named, row
from gongzhu.widgets.inputs import choice, chosen
from gongzhu_studio.model.checks import Caution
from gongzhu_studio.model.document import Document
from gongzhu_studio.model.export_job import BUNDLE_FORMS, ExportJob, LastExport
from gongzhu_studio.model.portraits import selector

_COVER_SIZE, _PROOF_SIZE = QSize(256, 192), QSize(340, 225)
_DEBOUNCE_MS = 400


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, cautions: Sequence[Caution]) -> None:
        super().__init__(parent, tr("Export"))
        self._document, skin = document, document.resolved.skin
        self.forms = {
            "high": QRadioButton(tr("To play, in high resolution: 750 × 1050 cards")),
            "low": QRadioButton(tr("To play, in low resolution: 200 × 280 cards, in a small file")),
            "print": QRadioButton(tr("For a card printer: 825 × 1125 pictures with a bleed, in a zip")),
            "pdf": QRadioButton(tr("A PDF to print and cut, at poker size")),
        }
        self.forms["high"].setChecked(True)
        papers = {"a4": tr("A4"), "letter": tr("Letter"), "card": tr("One card to a page")}
        self.paper = named(choice(papers), tr("Paper"))
        self.author = _field(skin.author or LastExport.read().author, 200, tr("Author"), tr("Your name"))
        self.version = _field(skin.version, LONGEST_VERSION, tr("Version"))
        self.description = _field(skin.description, 200, tr("Description"))
        self.licence = _field(skin.licence, 40_000, tr("Licence"), tr("Licence, such as CC BY 4.0"))
        self.pack_name = _field("", LONGEST_NAME, tr("The pack's name"))
        faces = {selector(face): face.label if face else tr("Back", sense="of a card") for face in reversed(ALL_FACES)}
        self.cover_cards = [named(choice(faces, name), tr("A card on the cover")) for name in skin.cover]
        self.cover = named(QLabel(scaledContents=True), tr("Cover"))
        self.proof = named(QLabel(scaledContents=True), tr("Preview"))
        self.pack = named(QListWidget(), tr("Other skins"))
        self._others = self._list_other_skins()
        self.size_note, self._advice = label(role="muted", wrap=True), label(wrap=True)
        soft = print_warning(document.resolved.deck)
        self.print_warning = label(soft.translated() if soft else "", "warning", wrap=True)
        self._cautions, self.warnings = cautions, label(role="warning", wrap=True)
        self._options = QStackedWidget()
        self._options.addWidget(self._bundle_options())
        self._options.addWidget(self._print_options())
        self.consent = button(tr("Export…"), self.accept, primary=True)
        *plain_forms, pdf = self.forms.values()
        self.fill(
            label(tr("Export {name}", name=skin.name), "heading"),
            column(*plain_forms, row(pdf, self.paper, STRETCH), spacing=4),
            self._options,
            self.warnings,
            row(self.size_note, button(tr("Cancel"), self.reject), self.consent, grows=self.size_note),
        ).setSpacing(10)
        self.setMinimumWidth(700)

        self._loader = ImageLoader(self)
        self._loader.changed.connect(self._show_pictures)
        self._measuring: Task[int] | None = None
        self._debounce = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce.timeout.connect(self._measure)
        for option in self.forms.values():
            option.toggled.connect(self._follow)
        for box in (self.paper, *self.cover_cards):
            box.currentIndexChanged.connect(self._follow)
        self.pack.itemChanged.connect(self._follow)
        self.finished.connect(self._stop_measuring)
        self.finished.connect(self._loader.stop)
        self._follow()

    @property
    def job(self) -> ExportJob:
        form = next(name for name, option in self.forms.items() if option.isChecked())
        resolved, catalogue, paper = self._document.resolved, self._document.catalogue, str(chosen(self.paper))
        if form not in BUNDLE_FORMS:
            return ExportJob(resolved, catalogue, form, paper)
        others = tuple(skin for skin, item in self._others if item.checkState() == Qt.CheckState.Checked)
        return ExportJob(self._labelled(), catalogue, form, paper, others, self.pack_name.text().strip() * bool(others))

    def _labelled(self) -> ResolvedSkin:
        return self._document.resolved.labelled(
            author=self.author.text(),
            version=self.version.text(),
            description=self.description.text(),
            licence=self.licence.text(),
            cover=tuple(map(chosen, self.cover_cards)),
        )

    def _list_other_skins(self) -> list[tuple[Skin, QListWidgetItem]]:
        document, catalogue = self._document, self._document.catalogue
        others = (each for each in catalogue.all(Skin, document.report) if each.id != document.resolved.skin.id)
        own_first = sorted(others, key=lambda each: catalogue.is_built_in(Skin, each.id))
        listed = [(other, QListWidgetItem(other.title, self.pack)) for other in own_first]
        for _, item in listed:
            item.setCheckState(Qt.CheckState.Unchecked)
        return listed

    def _bundle_options(self) -> QWidget:
        self.cover.setFixedSize(_COVER_SIZE)
        self.version.setFixedWidth(110)
        self.pack.setFixedHeight(92)
        for box in self.cover_cards:
            box.setFixedWidth(_COVER_SIZE.width() // 3 - 2)
        cover = column(label(tr("Cover"), "muted"), self.cover, row(*self.cover_cards, spacing=3), STRETCH, spacing=6)
        words = column(
            row(self.author, self.version, spacing=6),
            self.description,
            self.licence,
            label(tr("Tick other skins to send them together, as one pack."), "muted"),
            self.pack,
            self.pack_name,
            spacing=6,
        )
        return container(row(cover, words, spacing=16, margins=NO_MARGINS, grows=words))

    def _print_options(self) -> QWidget:
        self.proof.setFixedSize(_PROOF_SIZE)
        note = label(tr("The dashes show the cut, and are not printed."), "muted")
        words = column(self._advice, self.print_warning, STRETCH)
        return container(row(column(self.proof, note, STRETCH), words, spacing=16, margins=NO_MARGINS, grows=words))

    def _follow(self) -> None:
        job = self.job
        self._options.setCurrentIndex(job.form not in BUNDLE_FORMS)
        self._advice.setText(_advice_for(job))
        cautions = [each for each in self._cautions if job.form in BUNDLE_FORMS or not each.is_for_screens]
        self.warnings.setText("\n".join(each.message.translated() for each in cautions))
        self.warnings.setVisible(bool(cautions))
        self.paper.setEnabled(job.form == "pdf")
        self.pack_name.setEnabled(bool(job.others))
        self._request_picture(job)
        self._stop_measuring()
        self.size_note.setText(tr("Working out the size…"))
        self._debounce.start()

    def _request_picture(self, job: ExportJob) -> None:
        deck, ground, skin, ratio = (
            job.resolved.deck,
            job.resolved.background,
            job.resolved.skin,
            self.devicePixelRatioF(),
        )
        if job.form in BUNDLE_FORMS:
            key = f"cover {deck.fingerprint} {ground.fingerprint} {skin.cover} {ratio}"
            draw = partial(deck_thumbnail, deck, ground, _COVER_SIZE * ratio, skin.cover_faces)
            self._loader.want({"cover": ImageRequest(key, draw)})
        else:
            draw = partial(_proof, deck, _PROOF_SIZE * ratio)
            self._loader.want({"proof": ImageRequest(f"proof {deck.fingerprint} {ratio}", draw)})

    def _show_pictures(self) -> None:
        for name, holder in ("cover", self.cover), ("proof", self.proof):
            if (image := self._loader.image(name)) is not None:
                holder.setPixmap(QPixmap.fromImage(image))

    def _measure(self) -> None:
        self._measuring = Task(self, self.job.size, self._show_size, self._show_failure)

    def _stop_measuring(self) -> None:
        self._debounce.stop()
        if self._measuring is not None:
            self._measuring.cancel()

    def _show_size(self, size: int) -> None:
        amount = QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        self.size_note.setText(tr("The file will be {size}.", size=amount))

    def _show_failure(self, error: UserError) -> None:
        self.size_note.setText(error.message.translated())


def _field(text: str, longest: int, name: str, hint: str = "") -> QLineEdit:
    field = named(QLineEdit(maxLength=longest, placeholderText=hint or name), name)
    field.setToolTip(name)
    field.setText(text)
    field.setCursorPosition(0)
    return field


def _proof(deck: Deck, size: QSize) -> QImage:
    """A face and the back as they are printed, with the cut marked."""
    image, scale = blank(size.width(), size.height()), size.height() / PRINT_HEIGHT
    width, inset = round(PRINT_WIDTH * scale), BLEED * scale
    with painting(image) as painter:
        painter.setPen(QPen(QColor("#ff4040"), 1, Qt.PenStyle.DashLine))
        for face, left in (PIG, 0), (BACK, size.width() - width):
            painter.drawImage(left, 0, resized(render_with_bleed(deck, face), width, size.height()))
            painter.drawRect(QRectF(left, 0, width, size.height()).adjusted(inset, inset, -inset, -inset))
    return image


def _advice_for(job: ExportJob) -> str:
    if job.form == "print":
        return tr("One PNG for each card and one for the back, at 300 dpi. Order poker size, 63.5 × 88.9 mm.")
    if job.paper == "card":
        return tr("Each page is a card with 3.175 mm of bleed all round, and each face is followed by its back.")
    return tr("Print at 100%, on both sides, turned on the long edge. Then cut between the crop marks.")
