"""What is one step away from the table: the last trick, and the scoring cards still out."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget
from shiboken6 import isValid

from gongzhu.base.messages import tr
from gongzhu.qt.style import elided, signed
from gongzhu.qt.wording import transformer_mark
from gongzhu.rules import SCORING_CARDS, TRANSFORMER, card_value
from gongzhu.table.arrangement import in_capture_order
from gongzhu.table.narration import announce
from gongzhu.table.view import TableView
from gongzhu.ui.overlays.chrome import centre_on
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import column, label


class Panel(QFrame):
    """A panel over the middle of the table, which the next click or key puts away."""

    def __init__(self, view: TableView, title: str, note: str, *pieces: QWidget) -> None:
        super().__init__(view)
        self.setObjectName("sheet")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(title)
        unit = view.table_scene.layout.unit
        self.setStyleSheet(
            f"#heading {{ font-size: {round(19 * unit)}px }} #muted {{ font-size: {round(12 * unit)}px }}"
        )
        layout = column(
            label(title, "heading", centred=True), *pieces, label(note, "muted", centred=True), spacing=round(6 * unit)
        )
        for piece in pieces:
            layout.setAlignment(piece, Qt.AlignmentFlag.AlignHCenter)
        layout.setContentsMargins(*(round(each * unit) for each in (18, 10, 18, 12)))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        view.touched.connect(self.close)
        view.laid_out.connect(self.close)
        self.show()
        announce(self, "\n".join([title, *(piece.accessibleName() for piece in pieces), note]))
        centre_on(self, view)
        self.move(self.x(), round(view.table_scene.layout.prompt.bottom() + 4 * unit) - self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.close()


class Panels:
    """Shows one panel at a time."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._shown: dict[object, Panel] = {}
        """The last one opened, by the function that made it. It may have closed itself since."""

    def has_last_trick(self) -> bool:
        snapshot = self._view.table_scene.snapshot
        return snapshot is not None and bool(snapshot.view.board.tricks)

    def toggle_last_trick(self) -> None:
        self._toggle(_last_trick)

    def toggle_still_out(self) -> None:
        self._toggle(_still_out)

    def put_away(self) -> bool:
        """Says whether there was one."""
        showing = [panel for panel in self._shown.values() if isValid(panel) and not panel.isHidden()]
        for panel in showing:
            panel.close()
        return bool(showing)

    def _toggle(self, make: Callable[[TableView], Panel | None]) -> None:
        was_open = make in self._shown and isValid(self._shown[make]) and self._shown[make].isVisible()
        self.put_away()
        if not was_open and (panel := make(self._view)) is not None:
            self._shown = {make: panel}


def _last_trick(view: TableView) -> Panel | None:
    snapshot, appearance, unit = view.table_scene.snapshot, view.table_scene.appearance, view.table_scene.layout.unit
    if snapshot is None or not snapshot.view.board.tricks:
        return None
    trick = snapshot.view.board.tricks[-1]
    names = [appearance.seats[seat].name for seat, _ in trick.plays]
    width = view.table_scene.layout.card_width
    decks = {card: appearance.seats[seat].deck for seat, card in trick.plays}
    cards = CardStrip(
        appearance.deck, trick.cards, width, captions=names, caption_size=12 * unit, ringed=trick.top, other_decks=decks
    )
    leader, taker = (elided(name, 12, 190) for name in (names[0], appearance.seats[trick.winner].name))
    note = tr("Led by {leader}, taken by {taker}", leader=leader, taker=taker)
    return Panel(view, tr("Last trick"), note, cards)


def _still_out(view: TableView) -> Panel | None:
    snapshot, unit = view.table_scene.snapshot, view.table_scene.layout.unit
    if snapshot is None:
        return None
    board, cards = snapshot.view.board, in_capture_order(SCORING_CARDS)
    worths = {card: signed(card_value(card, board.rules, board.exposed)) for card in cards}
    worths[TRANSFORMER] = transformer_mark(board)
    strips = [
        CardStrip(
            view.table_scene.appearance.deck,
            half,
            round(56 * unit),
            captions=[tr("Yours") if card in snapshot.view.hand else worths[card] for card in half],
            caption_size=12 * unit,
            faded=SCORING_CARDS - board.still_out,
            mini=False,
        )
        for half in (cards[:8], cards[8:])
    ]
    note = tr("{count} of 16 are still to be taken", count=len(board.still_out))
    return Panel(view, tr("Scoring cards still out"), note, *strips)
