"""Shows which picture we take for which card, and lets the user put it right."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QWidget

from gongzhu.base.messages import tr
from gongzhu.importing.layouts import DeckLayout
from gongzhu.importing.naming import CardFiles, reordered
from gongzhu.importing.order import RANK_RUNS, Order
from gongzhu.qt.wording import listed
from gongzhu.rules import DECK, Card, Suit
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu.widgets.controls import NO_MARGINS, STRETCH, Dialog, button, container, label, named, row
from gongzhu.widgets.importing.picture_cell import PictureCell
from gongzhu.widgets.inputs import choice

_SPARE_SIZE = 56, 76
_MOST_NAMED = 13


def _orders_for(guess: DeckLayout) -> dict[Order, str]:
    """The ways in which its numbers could run through the ranks. Suits are put right by swapping rows."""
    if guess.numbering is None:
        return {}
    orders = {}
    for by_rank in (False, True) if guess.numbering.is_one_series else (False,):
        for ranks in RANK_RUNS:
            first, second, *_, last = (Card.of(Suit.SPADES, rank).rank_letter for rank in ranks)
            run = f"{first}, {second} … {last}"
            text = tr("{run}, four of each", run=run) if by_rank else tr("{run} in each suit", run=run)
            orders[Order(guess.numbering.order.suits, ranks, by_rank)] = text
    return orders


class GuessDialog(Dialog):
    """`corrected` is the user's answer once they have accepted."""

    def __init__(self, parent: QWidget, guess: DeckLayout, thumbnails: Mapping[str, bytes]) -> None:
        super().__init__(parent, tr("Check the cards"))
        self.corrected: DeckLayout | None = None
        self._guess = guess
        self._images = {file: QImage.fromData(content) for file, content in thumbnails.items()}
        self.cells: dict[Face, PictureCell] = {card: PictureCell(card.label, required=True) for card in DECK}
        self.cells[BACK] = PictureCell(tr("Card back"))
        unused = [file for file in thumbnails if file not in guess.files.values()]
        self.spares = [PictureCell() for _ in range(len(unused) + 1)]  # the last is for putting a picture aside
        self.suit_buttons = {suit: button(suit.symbol, self._suit_clicked) for suit in Suit}
        self.name = named(QLineEdit(guess.name[:LONGEST_NAME], maxLength=LONGEST_NAME), tr("Name"))
        self.shift_left = button(tr("Shift ranks left"), lambda: self._shift(1))
        self.shift_right = button(tr("Shift ranks right"), lambda: self._shift(-1))
        self.status = label(role="muted", wrap=True)
        self.import_button = button(tr("Import"), self.accept, primary=True)
        self._order = guess.numbering.order if guess.numbering else Order()
        self._orders = _orders_for(guess)
        self.order = named(choice(self._orders, self._order), tr("The numbers run"))
        self.order.currentIndexChanged.connect(self._reorder)
        self._lay_out()
        for cell in self._all_cells():
            cell.clicked.connect(self._cell_clicked)
            cell.dropped.connect(partial(self._dropped, cell))
        self._place(self.spares, [*unused, None])
        self._place(self.cells.values(), [guess.files.get(face) for face in self.cells])
        self.name.setFocus()

    def accept(self) -> None:
        name = self.name.text().strip() or self._guess.name
        self.corrected = replace(self._guess, name=name, files=self._files(), numbering=None)
        super().accept()

    def _files(self) -> CardFiles:
        return {face: cell.file for face, cell in self.cells.items() if cell.file}

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(3)
        for suit, heading in self.suit_buttons.items():
            heading.setCheckable(True)
            heading.setAccessibleName(suit.title.translated())
            grid.addWidget(heading, suit, 0)
            for place, cell in enumerate(self._row(suit), 1):
                grid.addWidget(cell, suit, place)
        grid.addWidget(self.cells[BACK], 0, grid.columnCount())
        tray = named(QScrollArea(widgetResizable=True), tr("Pictures not used"))
        for spare in self.spares:
            spare.setFixedSize(*_SPARE_SIZE)
            spare.setAccessibleName(tr("Pictures not used"))
        tray.setWidget(container(row(*self.spares, STRETCH, spacing=3, margins=NO_MARGINS)))
        tray.setFixedHeight(_SPARE_SIZE[1] + 14)
        tray.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        advice = tr("To swap two pictures, drag one onto the other, or click both. Click two suits to swap their rows.")
        self.name.setMaximumWidth(320)
        tools: list[QWidget] = [self.shift_left, self.shift_right]
        if self._orders:
            tools = [label(tr("The numbers run")), self.order]
            advice = f"{tr('The names do not settle the order, so this is a guess.')} {advice}"
        self.fill(
            row(label(tr("Check the cards"), "title"), STRETCH, *tools),
            label(advice, "muted", wrap=True),
            grid,
            row(label(tr("Pictures not used"), "muted"), tray),
            self.status,
            row(label(tr("Name")), self.name, STRETCH, button(tr("Cancel"), self.reject), self.import_button),
        ).setStretch(2, 1)
        self.prefer_size(1180, 800)

    def _all_cells(self) -> list[PictureCell]:
        return [*self.cells.values(), *self.spares]

    def _row(self, suit: Suit) -> list[PictureCell]:
        return [self.cells[card] for card in DECK if card.suit is suit]

    def _cell_clicked(self) -> None:
        picked = [cell for cell in self._all_cells() if cell.isChecked()]
        if len(picked) == 2:
            self._swap(picked[:1], picked[1:])

    def _suit_clicked(self) -> None:
        picked = [suit for suit, heading in self.suit_buttons.items() if heading.isChecked()]
        if len(picked) == 2:
            self._swap(*map(self._row, picked))

    def _dropped(self, cell: PictureCell, point: QPoint) -> None:
        if isinstance(target := self.childAt(self.mapFromGlobal(point)), PictureCell):
            self._swap([cell], [target])

    def _swap(self, these: list[PictureCell], those: list[PictureCell]) -> None:
        self._place(these + those, [cell.file for cell in those + these])

    def _shift(self, places: int) -> None:
        for cells in map(self._row, Suit):
            self._place(cells, [cell.file for cell in cells[places:] + cells[:places]])

    def _reorder(self, index: int) -> None:
        before, self._order = self._order, list(self._orders)[index]
        files = reordered(self._files(), before, self._order)
        self._place(self.cells.values(), [files.get(face) for face in self.cells])

    def _place(self, cells: Iterable[PictureCell], files: list[str | None]) -> None:
        for cell, file in zip(cells, files, strict=True):
            cell.hold(file, self._images[file] if file else QImage())
        for each in (*self._all_cells(), *self.suit_buttons.values()):
            each.setChecked(False)
        missing = [card.label for card in DECK if self.cells[card].file is None]
        self.import_button.setEnabled(not missing)
        if len(missing) > _MOST_NAMED:
            self.status.setText(tr("{count} cards still need a picture.", count=len(missing)))
        elif missing:
            self.status.setText(tr("Still missing: {cards}.", cards=listed(missing)))
        elif self.cells[BACK].file is None:
            self.status.setText(tr("All 52 cards have a picture. With no back of its own, the deck gets ours."))
        else:
            self.status.setText(tr("All 52 cards and the back have a picture."))
