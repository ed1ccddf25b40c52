"""The end of a deal: each seat's cards and arithmetic, the winner, and what was earned."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.profiles.profile import Reward
from gongzhu.qt import style
from gongzhu.qt.wording import listed, number, place_name, transformer_mark
from gongzhu.rules import SEATS, TRANSFORMER, Board, Cause, Match, Score, places, side_totals
from gongzhu.table.arrangement import in_capture_order
from gongzhu.table.view import TableView
from gongzhu.ui.overlays.chrome import Notices, centre_on
from gongzhu.widgets.card_strip import CardStrip, Portrait
from gongzhu.widgets.controls import STRETCH, button, column, frame, label, meter, press_focused_button, row

Choice = tuple[str, Callable[[], object]]
_WIDTH = 740


@dataclass(frozen=True)
class Outcome:
    """`match` includes the deal. `next_price` is that of the cheapest locked part, if any is left."""

    match: Match
    reward: Reward | None
    balance: int
    next_price: int | None

    @property
    def board(self) -> Board:
        return self.match.boards[-1]


def headline(winners: Sequence[int], names: Sequence[str], *, of_match: bool, partners: bool) -> str:
    together = listed([names[seat] for seat in winners])
    if len(winners) == 4:
        return tr("The match is drawn") if of_match else tr("The deal is drawn")
    if len(winners) > 1 and not partners:
        return (
            tr("{names} share the match", names=together) if of_match else tr("{names} share the win", names=together)
        )
    if 0 in winners:
        return tr("You win the match!") if of_match else tr("You win!")
    if partners:
        return tr("{names} win the match", names=together) if of_match else tr("{names} win", names=together)
    return tr("{name} wins the match", name=together) if of_match else tr("{name} wins", name=together)


def arithmetic(score: Score) -> str:
    """The steps from the cards' sum to the score; nothing if the sum is the score."""
    steps = [reason for reason in score.reasons if reason.cause is not Cause.CARD]
    if not steps:
        return ""
    cards = sum(reason.points for reason in score.reasons if reason.cause is Cause.CARD)
    lines = [(tr("Cards", sense="their points"), cards), *((step.text.translated(), step.points) for step in steps)]
    return _dotted(tr("{reason}: {points}", reason=text, points=style.signed(points)) for text, points in lines)


def _dotted(phrases: Iterable[str]) -> str:
    """A line breaks only between phrases."""
    return "\u00a0\u00a0·  ".join(phrase.replace(" ", "\u00a0") for phrase in phrases)


class ResultSheet(QFrame):
    """It covers the table. The last of `choices` is the main one, which Enter takes."""

    def __init__(self, view: TableView, outcome: Outcome, choices: Sequence[Choice]) -> None:
        super().__init__(view)
        self.setObjectName("scrim")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._view, self._outcome, self._appearance = view, outcome, view.table.appearance
        self._zoom = min(view.table.layout.unit, view.table.layout.unit**0.7)
        sizes = {"QWidget": 13, "#title": 25, "#figure": 21, "#muted": 11.5, "#badge": 10.5}
        self.setStyleSheet("".join(f"{who} {{ font-size: {self._px(size)}px }}" for who, size in sizes.items()))

        board, match = outcome.board, outcome.match
        names = [seat.name for seat in self._appearance.seats]
        ends_match = match.is_over and len(match.boards) > 1
        winners = match.winners if ends_match else board.winners
        self.title = label(
            headline(winners, names, of_match=ends_match, partners=board.rules.partners),
            "title",
            wrap=True,
            centred=True,
        )
        self.buttons = [button(text, act, primary=(text, act) == choices[-1]) for text, act in choices]
        rank = places(board.totals, board.rules)
        order = sorted(SEATS, key=lambda seat: (rank[seat], board.rules.side_of(seat), -board.totals[seat]))
        seats = column(*(self._seat_row(seat, rank[seat]) for seat in order), spacing=self._px(4))
        layout = column(
            self.title, seats, self._reward(), row(*self.buttons[:-1], STRETCH, self.buttons[-1]), spacing=self._px(8)
        )
        layout.setContentsMargins(self._px(16), self._px(8), self._px(16), self._px(14))
        sheet = frame("sheet")
        sheet.setParent(self)
        sheet.setLayout(layout)
        self.setGeometry(view.rect())
        self.show()
        sheet.resize(self._px(_WIDTH), layout.totalHeightForWidth(self._px(_WIDTH)))
        centre_on(sheet, self)
        self.buttons[-1].setFocus()

    @property
    def summary(self) -> str:
        return "\n".join([self.title.text(), *([self.earned.text()] if self._outcome.reward else [])])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_focused_button(self, event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """The buttons under the sheet are out of reach, but a notice lies over it."""
        if not self.isVisible():  # Qt is finding the focus a new home
            return super().focusNextPrevChild(forward)
        notices = [each for notice in self._view.findChildren(Notices) for each in notice.findChildren(QAbstractButton)]
        stops = [each for each in (*self.buttons, *notices) if each.isVisible()]
        place = next((place for place, each in enumerate(stops) if each.hasFocus()), 0)
        stops[(place + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.touched.emit()

    def _px(self, size: float) -> int:
        return round(size * self._zoom)

    def _seat_row(self, seat: int, place: int) -> QWidget:
        board, match, dress = self._outcome.board, self._outcome.match, self._appearance.seats[seat]
        score = board.scores[seat]
        name = QFontMetrics(style.font(self._px(13), bold=True)).elidedText(
            dress.name, Qt.TextElideMode.ElideRight, self._px(104)
        )
        standing = [label(place_name(place), "muted")]
        if score.all_hearts:
            standing.append(label(tr("Grand Slam") if score.grand_slam else tr("All Hearts"), "badge"))
        who = QWidget()
        who.setFixedWidth(self._px(108))
        who.setLayout(
            lines := column(
                STRETCH, label(name, "strong"), row(*standing, STRETCH, spacing=self._px(5)), STRETCH, spacing=1
            )
        )
        lines.setContentsMargins(0, 0, 0, 0)

        total = label(style.signed(score.total), "figure")
        total.setStyleSheet(f"color: {style.score_colour(score.total)}")
        totals = [total]
        if len(match.boards) > 1:
            totals.append(
                label(tr("Match {points}", points=style.signed(side_totals(match.totals, board.rules)[seat])), "muted")
            )
        elif board.rules.partners:
            totals.append(
                label(tr("Side {points}", points=style.signed(side_totals(board.totals, board.rules)[seat])), "muted")
            )
        for each in totals:
            each.setAlignment(Qt.AlignmentFlag.AlignRight)

        strip = frame("winning-row" if place == 1 else "row")
        strip.setMinimumHeight(self._px(62))
        layout = row(
            Portrait(dress.portrait, self._px(42)),
            who,
            self._cards(score),
            column(STRETCH, *totals, STRETCH, spacing=0),
            spacing=self._px(8),
        )
        layout.setStretch(2, 1)
        layout.setContentsMargins(self._px(9), self._px(2), self._px(12), self._px(2))
        strip.setLayout(layout)
        return strip

    def _cards(self, score: Score) -> QLayout:
        if not score.cards:
            return column(label(tr("No scoring cards"), "muted"))
        values = {
            reason.cards[0]: style.signed(reason.points) for reason in score.reasons if reason.cause is Cause.CARD
        }
        values.setdefault(TRANSFORMER, transformer_mark(self._outcome.board))
        cards = in_capture_order(score.cards)
        step = self._px(min(35, 448 // len(cards)))
        captions = [values[card] for card in cards]
        width = min(self._px(29), step - 2)
        strip = CardStrip(
            self._appearance.deck, cards, width, step=step, captions=captions, caption_size=step * 0.33, mini=True
        )
        steps = arithmetic(score)
        return column(strip, *([label(steps, "muted", wrap=True)] if steps else []), spacing=0)

    def _reward(self) -> QLayout:
        outcome, reward = self._outcome, self._outcome.reward
        if reward is None:
            return column(label(tr("This deal could not be saved yet. The game will keep trying."), "error", wrap=True))
        lines = [(line.text.translated(), line.points) for line in reward.earnings]
        lines += [(tr("★ {name}", name=feat.name), feat.points) for feat in reward.achievements]
        reckoning = _dotted(f"{text} {style.signed(points)}" if points else text for text, points in lines)
        self.earned = label(tr("{points} points", points=style.signed(reward.points)), "figure")
        self.earned.setStyleSheet(f"color: {style.GOLD}")
        if outcome.next_price is None:
            outlook = tr("Your collection is complete")
        elif outcome.balance >= outcome.next_price:
            outlook = tr("{points} points: something to unlock!", points=number(outcome.balance))
        else:
            outlook = tr("{points} more to the next unlock", points=outcome.next_price - outcome.balance)
        towards = meter(outcome.balance, outcome.next_price) if outcome.next_price else meter(1, 1)
        towards.setAccessibleName(outlook)
        towards.setFixedWidth(self._px(210))
        layout = row(
            self.earned,
            label(reckoning, "muted", wrap=True),
            column(STRETCH, label(outlook, "muted"), towards, STRETCH, spacing=3),
            spacing=self._px(14),
        )
        layout.setStretch(1, 1)
        layout.setContentsMargins(self._px(6), 0, self._px(6), 0)
        return layout
