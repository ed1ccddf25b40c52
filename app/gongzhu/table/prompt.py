"""The line above the hand: whose turn it is, the suit led, why a card was refused, and the one thing on offer."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.table.arrangement import Snapshot
from gongzhu.table.narration import announce

_REMARK_MS = 4000


def situation(snapshot: Snapshot, names: Sequence[str]) -> str:
    board, led = snapshot.view.board, snapshot.trick.suit
    if snapshot.dealing:
        return tr("Dealing…")
    if snapshot.request == "expose":
        return tr("Pick cards to expose: they count double.")
    if snapshot.lingering:
        return tr("{name} takes the trick", name=names[board.turn]) if board.turn else tr("You take the trick")
    if board.is_over:
        return tr("The deal is over")
    name = names[board.turn]
    if led is None:
        return tr("Your lead: play any card") if snapshot.request else tr("{name} to lead", name=name)
    suit = tr("{symbol} {suit}", symbol=led.symbol, suit=led.title)
    if not snapshot.request:
        return tr("{name} to play  ·  {suit} led", name=name, suit=suit)
    if any(card.suit is led for card in snapshot.view.hand):
        return tr("Your turn: follow {suit}", suit=suit)
    return tr("Your turn: no {suit}, so play any card", suit=suit)


class Prompt(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("prompt")
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.button = QPushButton()
        self.button.setObjectName("primary")
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.hide()
        self._row = QHBoxLayout(self)
        self._row.addWidget(self.label, 1)
        self._row.addWidget(self.button)
        self._area, self._unit = QRectF(), 1.0
        self._situation, self._is_urgent = "", False
        self._remark = ""
        self._expiry = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._expiry.timeout.connect(lambda: self.remark(""))

    def place(self, area: QRectF, unit: float) -> None:
        self._area, self._unit = area, unit
        self._refresh()

    def describe(self, text: str, offer: str, *, urgent: bool) -> None:
        if text != self._situation:
            self._remark = ""
            self._expiry.stop()
        self._situation, self._is_urgent = text, urgent
        self.button.setText(offer)
        self.button.setVisible(bool(offer))
        self._refresh()

    def remark(self, text: str, *, lasting: bool = False) -> None:
        """Say something in place of the situation, for a few seconds or until the situation changes."""
        self._remark = text
        announce(self, text)
        if text and not lasting:
            self._expiry.start()
        else:
            self._expiry.stop()
        self._refresh()

    def _refresh(self) -> None:
        unit, text = self._unit, self._remark or self._situation
        ground, ink = (style.IVORY, style.NIGHT) if self._remark else (style.PANEL, style.IVORY)
        edge = style.GOLD if self._is_urgent else style.LINE
        sheet = (
            f"#prompt {{ background: {ground}; border: 1px solid {edge}; border-radius: {int(14 * unit)}px }}"
            f"QLabel {{ color: {style.GOLD if self._is_urgent and not self._remark else ink} }}"
            f"QLabel, QPushButton {{ font-size: {round(13 * unit)}px; font-weight: 600 }}"
            f"QPushButton {{ padding: {round(2 * unit)}px {round(11 * unit)}px; border-radius: {int(10 * unit)}px }}"
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        side_gap, edge_gap = round(14 * unit), round(3 * unit)
        # Only on one line does the button follow the bubble's curve, and a remark may have several.
        is_snug = not self.button.isHidden() and not self._remark
        self._row.setContentsMargins(side_gap, edge_gap, 4 if is_snug else side_gap, edge_gap)
        self.label.setText(text)
        is_list = "\n" in text
        self.label.setAlignment(Qt.AlignmentFlag.AlignVCenter if is_list else Qt.AlignmentFlag.AlignCenter)
        self.label.setWordWrap(False)
        self._row.invalidate()
        width = min(self.sizeHint().width(), int(self._area.width()))
        self.label.setWordWrap(width < self.sizeHint().width())
        height = max(
            round(30 * unit), self.sizeHint().height() if not self.label.wordWrap() else self.heightForWidth(width)
        )
        self.setGeometry(round(self._area.center().x() - width / 2), round(self._area.bottom() - height), width, height)
