"""Shows which picture we take for which card, and lets the user put it right."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QWidget

from gongzhu.base.messages import tr
from gongzhu.importing.layouts import Layout
from gongzhu.importing.naming import CardFiles, reordered
from gongzhu.importing.order import RANK_RUNS, Order
from gongzhu.qt.wording import listed
from gongzhu.rules import DECK, Card, Suit
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.part import LONGEST_NAME
from gongzhu.widgets.controls import STRETCH, Dialog, button, choice, label, named, row
from gongzhu.widgets.importing.slot import Slot

_SPARE_SIZE = 56, 76
_MOST_NAMED = 13


def _orders_for(guess: Layout) -> dict[Order, str]:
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

    def __init__(self, parent: QWidget, guess: Layout, thumbnails: Mapping[str, bytes]) -> None:
        super().__init__(parent, tr("Check the cards"))
        self.corrected: Layout | None = None
        self._guess = guess
        self._images = {file: QImage.fromData(content) for file, content in thumbnails.items()}
        self.slots: dict[Face, Slot] = {card: Slot(card.label, required=True) for card in DECK}
        self.slots[BACK] = Slot(tr("Card back"))
        unused = [file for file in thumbnails if file not in guess.files.values()]
        self.spares = [Slot() for _ in range(len(unused) + 1)]  # the last is for putting a picture aside
        self.suit_buttons = {suit: button(suit.symbol, self._suit_clicked) for suit in Suit}
        self.name = named(QLineEdit(guess.name[:LONGEST_NAME], maxLength=LONGEST_NAME), tr("Name"))
        self.shift_left = button(tr("Shift ranks left"), lambda: self._shift(1))
        self.shift_right = button(tr("Shift ranks right"), lambda: self._shift(-1))
        self.verdict = label(role="muted", wrap=True)
        self.consent = button(tr("Import"), self.accept, primary=True)
        self._order = guess.numbering.order if guess.numbering else Order()
        self._orders = _orders_for(guess)
        self.order = named(choice(self._orders, self._order), tr("The numbers run"))
        self.order.currentIndexChanged.connect(self._reorder)
        self._lay_out()
        for slot in self._all_slots():
            slot.clicked.connect(self._slot_clicked)
            slot.dropped.connect(partial(self._dropped, slot))
        self._place(self.spares, [*unused, None])
        self._place(self.slots.values(), [guess.files.get(face) for face in self.slots])
        self.name.setFocus()

    def accept(self) -> None:
        name = self.name.text().strip() or self._guess.name
        self.corrected = replace(self._guess, name=name, files=self._files(), numbering=None)
        super().accept()

    def _files(self) -> CardFiles:
        return {face: slot.file for face, slot in self.slots.items() if slot.file}

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(3)
        for suit, heading in self.suit_buttons.items():
            heading.setCheckable(True)
            heading.setAccessibleName(suit.title.translated())
            grid.addWidget(heading, suit, 0)
            for place, slot in enumerate(self._row(suit), 1):
                grid.addWidget(slot, suit, place)
        grid.addWidget(self.slots[BACK], 0, grid.columnCount())
        strip, tray = QWidget(), named(QScrollArea(widgetResizable=True), tr("Pictures not used"))
        for spare in self.spares:
            spare.setFixedSize(*_SPARE_SIZE)
            spare.setAccessibleName(tr("Pictures not used"))
        spares = row(*self.spares, STRETCH, spacing=3)
        spares.setContentsMargins(0, 0, 0, 0)
        strip.setLayout(spares)
        tray.setWidget(strip)
        tray.setFixedHeight(_SPARE_SIZE[1] + 14)
        tray.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        advice = tr("To swap two pictures, drag one onto the other, or click both. Click two suits to swap their rows.")
        self.name.setMaximumWidth(320)
        tools: list[QWidget] = [self.shift_left, self.shift_right]
        if self._orders:
            tools = [label(tr("The numbers run")), self.order]
            advice = f"{tr('The names are only numbers, so this order is a guess.')} {advice}"
        self.fill(
            row(label(tr("Check the cards"), "title"), STRETCH, *tools),
            label(advice, "muted", wrap=True),
            grid,
            row(label(tr("Pictures not used"), "muted"), tray),
            self.verdict,
            row(label(tr("Name")), self.name, STRETCH, button(tr("Cancel"), self.reject), self.consent),
        ).setStretch(2, 1)
        self.prefer_size(1180, 800)

    def _all_slots(self) -> list[Slot]:
        return [*self.slots.values(), *self.spares]

    def _row(self, suit: Suit) -> list[Slot]:
        return [self.slots[card] for card in DECK if card.suit is suit]

    def _slot_clicked(self) -> None:
        picked = [slot for slot in self._all_slots() if slot.isChecked()]
        if len(picked) == 2:
            self._swap(picked[:1], picked[1:])

    def _suit_clicked(self) -> None:
        picked = [suit for suit, heading in self.suit_buttons.items() if heading.isChecked()]
        if len(picked) == 2:
            self._swap(*map(self._row, picked))

    def _dropped(self, slot: Slot, point: QPoint) -> None:
        if isinstance(target := self.childAt(self.mapFromGlobal(point)), Slot):
            self._swap([slot], [target])

    def _swap(self, these: list[Slot], those: list[Slot]) -> None:
        self._place(these + those, [slot.file for slot in those + these])

    def _shift(self, places: int) -> None:
        for slots in map(self._row, Suit):
            self._place(slots, [slot.file for slot in slots[places:] + slots[:places]])

    def _reorder(self, index: int) -> None:
        before, self._order = self._order, list(self._orders)[index]
        files = reordered(self._files(), before, self._order)
        self._place(self.slots.values(), [files.get(face) for face in self.slots])

    def _place(self, slots: Iterable[Slot], files: list[str | None]) -> None:
        for slot, file in zip(slots, files, strict=True):
            slot.hold(file, self._images[file] if file else QImage())
        for each in (*self._all_slots(), *self.suit_buttons.values()):
            each.setChecked(False)
        missing = [card.label for card in DECK if self.slots[card].file is None]
        self.consent.setEnabled(not missing)
        if len(missing) > _MOST_NAMED:
            self.verdict.setText(tr("{count} cards still need a picture.", count=len(missing)))
        elif missing:
            self.verdict.setText(tr("Still missing: {cards}.", cards=listed(missing)))
        elif self.slots[BACK].file is None:
            self.verdict.setText(tr("All 52 cards have a picture. With no back of its own, the deck gets ours."))
        else:
            self.verdict.setText(tr("All 52 cards and the back have a picture."))
