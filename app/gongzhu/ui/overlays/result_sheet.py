"""The end of a deal: each seat's cards and arithmetic, the winner, and what was earned."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from msgspec import Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.mode import Verdict
from gongzhu.profiles.profile import Reward
from gongzhu.qt import style
from gongzhu.qt.wording import listed, number, place_name, transformer_mark
from gongzhu.rules import SEATS, TRANSFORMER, Board, Cause, Length, Match, Score, places, side_totals
from gongzhu.table.arrangement import in_capture_order
from gongzhu.table.view import TableView
from gongzhu.ui.overlays.achievement_banner import AchievementBanner
from gongzhu.ui.overlays.chrome import Notices, centre_on
from gongzhu.widgets.card_strip import CardStrip, Portrait
from gongzhu.widgets.controls import (
    NO_MARGINS,
    STRETCH,
    button,
    column,
    container,
    frame,
    label,
    meter,
    press_focused_button,
    row,
)
from gongzhu.widgets.theme import icon

ButtonSpec = tuple[str, Callable[[], object]]
_WIDTH, _MOST_OF_THE_HEIGHT = 740, 0.96
_AFTER_CHINESE = r"(?<=[\u2e80-\uffef])(?=.)"


class SheetContents(Struct, frozen=True):
    """`match` includes the deal. `next_price` is that of the cheapest locked part, if any is left."""

    match: Match
    reward: Reward | None
    balance: int
    next_price: int | None
    verdict: Verdict | None = None
    status: str = ""

    @property
    def board(self) -> Board:
        return self.match.boards[-1]

    @property
    def ends_match(self) -> bool:
        return self.match.is_over and self.match.rules.length is not Length.ONE_DEAL

    @property
    def scores(self) -> tuple[int, ...]:
        """What the seats are ranked by: the match's totals at its end, and until then the deal's."""
        return self.match.totals if self.ends_match else self.board.totals


def headline(match: Match, names: Sequence[str], *, of_match: bool) -> str:
    """Who has won the match, or its last deal."""
    seats = match.winners if of_match else match.boards[-1].winners
    who = listed([names[seat] for seat in seats])
    if len(seats) == 4:
        return tr("The match is drawn") if of_match else tr("The deal is drawn")
    if len(seats) > 1 and not match.rules.partners:
        return tr("{names} share the match", names=who) if of_match else tr("{names} share the deal", names=who)
    if 0 in seats:
        return tr("You win the match!") if of_match else tr("You win the deal!")
    if match.rules.partners:
        return tr("{names} win the match", names=who) if of_match else tr("{names} win the deal", names=who)
    return tr("{name} wins the match", name=who) if of_match else tr("{name} wins the deal", name=who)


def losers(match: Match) -> list[int]:
    """The seats in last place, whom the game calls the Pig. A drawn match has none."""
    rank = places(match.totals, match.rules)
    return [seat for seat in SEATS if rank[seat] == max(rank) > 1]


def name_the_pig(match: Match, names: Sequence[str]) -> str:
    pigs = losers(match)
    if len(pigs) > 1:
        return tr("{names} are the Pigs", names=listed([names[seat] for seat in pigs]))
    if pigs == [0]:
        return tr("You are the Pig")
    return tr("{name} is the Pig", name=names[pigs[0]]) if pigs else ""


def arithmetic(score: Score) -> str:
    """The steps from the cards' sum to the score, each with what it comes to; nothing if the sum is the score."""
    steps = [reason for reason in score.reasons if reason.cause is not Cause.CARD]
    cards = score.total - sum(step.points for step in steps)
    first, *sums = map(style.signed, accumulate((step.points for step in steps), initial=cards))
    phrases = [f"{step.text.translated()} → {points}" for step, points in zip(steps, sums, strict=True)]
    return _spaced([tr("Cards {points}", points=first), *phrases]) if steps else ""


def _spaced(phrases: Iterable[str]) -> str:
    """A line breaks only between phrases, in Chinese too. A gap parts them, since a dot would dangle at the break."""
    return "\u2003\u2003".join(re.sub(_AFTER_CHINESE, "\u2060", phrase.replace(" ", "\u00a0")) for phrase in phrases)


class ResultSheet(QFrame):
    """It covers the table. The last of `choices` is the main one, which Enter takes."""

    unlock_wanted = Signal()

    def __init__(
        self,
        view: TableView,
        notices: Notices,
        contents: SheetContents,
        choices: Sequence[ButtonSpec],
        shrink: float = 1,
    ) -> None:
        super().__init__(view)
        self.setObjectName("scrim")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._view, self._contents, self._appearance = view, contents, view.table_scene.appearance
        self._notices = notices
        usual_zoom = min(view.table_scene.layout.unit, view.table_scene.layout.unit**0.7)
        self._zoom, width = shrink * usual_zoom, round(_WIDTH * usual_zoom)
        sizes = {"QWidget": 13, "#title": 25, "#figure": 21, "#muted": 11.5, "#badge": 10.5}
        self.setStyleSheet("".join(f"{who} {{ font-size: {self._px(size)}px }}" for who, size in sizes.items()))

        board, match = contents.board, contents.match
        names = [style.elided(seat.name, self._px(25), self._px(260)) for seat in self._appearance.seats]
        self.title = label(headline(match, names, of_match=contents.ends_match), "title", wrap=True, centred=True)
        self._headings = [self.title]
        if contents.verdict is not None:
            self.title.setText(contents.verdict.title or self.title.text())
            self._headings.append(label(contents.verdict.note, "strong", wrap=True, centred=True))
        elif contents.ends_match:
            standings = "  ·  ".join(filter(None, (tr("Final standings"), name_the_pig(match, names))))
            self._headings.append(label(standings, "strong", wrap=True, centred=True))
        self.buttons = [button(text, act, primary=(text, act) == choices[-1]) for text, act in choices]
        rank = places(contents.scores, board.rules)
        order = sorted(SEATS, key=lambda seat: (rank[seat], board.rules.side_of(seat), -contents.scores[seat]))
        seats = column(*(self._seat_row(seat, rank[seat]) for seat in order), spacing=self._px(4))
        buttons = row(*self.buttons[:-1], STRETCH, self.buttons[-1])
        achievements = contents.reward.achievements if contents.reward else ()
        self.banner = AchievementBanner(achievements, self._zoom) if achievements else None
        self.unlock: QPushButton | None = None
        reward = [self.banner, self._reward()] if self.banner else [self._reward()]
        layout = column(column(*self._headings, spacing=0), seats, *reward, buttons, spacing=self._px(8))
        if contents.status:
            fitted = style.elided(contents.status, self._px(12), self._px(_WIDTH - 80))
            self._headings.append(status := label(fitted, "badge", centred=True))
            status.setStyleSheet(f"font-size: {self._px(12)}px; font-weight: 600; background: {style.IVORY}")
            layout.insertWidget(layout.count() - 1, status, alignment=Qt.AlignmentFlag.AlignRight)
        layout.setContentsMargins(self._px(16), self._px(8), self._px(16), self._px(14))
        sheet = frame("sheet", layout)
        sheet.setParent(self)
        self.setGeometry(view.rect())
        self.show()
        sheet.resize(width, layout.totalHeightForWidth(width))
        self.share_that_fits = _MOST_OF_THE_HEIGHT * view.height() / sheet.height()
        """Below 1 the sheet is too tall for the table, and this is the `shrink` to make it again with."""
        centre_on(sheet, self)
        self.buttons[-1].setFocus()

    @property
    def summary(self) -> str:
        lines = [each.text() for each in [*self._headings, *([self.earned] if self._contents.reward else [])]]
        return "\n".join(lines + [plaque.accessibleName() for plaque in (self.banner.plaques if self.banner else ())])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press_focused_button(self, event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """The buttons under the sheet are out of reach, but not those of a notice."""
        if not self.isVisible():  # Qt is finding the focus a new home
            return super().focusNextPrevChild(forward)
        buttons = *self.buttons, self._notices.offer, self._notices.dismissal, self.unlock
        stops = [each for each in buttons if each is not None and each.isVisible()]
        place = next((place for place, each in enumerate(stops) if each.hasFocus()), 0)
        stops[(place + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._view.touched.emit()

    def _px(self, size: float) -> int:
        return round(size * self._zoom)

    def _seat_row(self, seat: int, place: int) -> QWidget:
        board, match, player = self._contents.board, self._contents.match, self._appearance.seats[seat]
        score = board.scores[seat]
        name = style.elided(player.name, self._px(13), self._px(104))
        standing = [label(place_name(place), "muted")]
        if self._contents.ends_match and seat in losers(match):
            standing.append(label(tr("The Pig"), "badge"))
        elif score.all_hearts:
            standing.append(label(tr("Grand Slam") if score.grand_slam else tr("All Hearts"), "badge"))
        badges = row(*standing, STRETCH, spacing=self._px(5))
        who = container(column(STRETCH, label(name, "strong"), badges, STRETCH, spacing=1, margins=NO_MARGINS))
        who.setFixedWidth(self._px(108))
        portrait, cards = Portrait(player.portrait, self._px(42)), self._cards(score)
        margins = self._px(9), self._px(2), self._px(12), self._px(5)
        layout = row(portrait, who, cards, self._totals(seat), spacing=self._px(8), margins=margins, grows=cards)
        strip = frame("winning-row" if place == 1 else "row", layout)
        strip.setMinimumHeight(self._px(62))
        return strip

    def _totals(self, seat: int) -> QLayout:
        board, match, ends_match = self._contents.board, self._contents.match, self._contents.ends_match
        own, side, total = board.totals[seat], *(side_totals(each.totals, board.rules)[seat] for each in (board, match))
        figure = label(style.signed(total if ends_match else own), "figure")
        figure.setStyleSheet(f"color: {style.score_colour(total if ends_match else own)}")
        of_side, of_match = (
            tr("Side {points}", points=style.signed(side)),
            tr("Match {points}", points=style.signed(total)),
        )
        if ends_match:
            of_side = tr("Side, this deal {points}", points=style.signed(side))
        if board.rules.partners:  # on a name plate, "Match" is the seat's own total
            of_match = tr("Side, match {points}", points=style.signed(total))
        notes = (
            (tr("This deal {points}", points=style.signed(own)), ends_match),
            (of_side, board.rules.partners),
            (of_match, len(match.boards) > 1 and not ends_match),
        )
        meaning = [label(tr("Side, total") if board.rules.partners else tr("Total"), "muted")] if ends_match else []
        lines = [row(STRETCH, label(text, "muted")) for text, applies in notes if applies]
        return column(STRETCH, row(STRETCH, *meaning, figure, spacing=self._px(6)), *lines, STRETCH, spacing=0)

    def _cards(self, score: Score) -> QLayout:
        if not score.cards:
            return column(label(tr("No scoring cards"), "muted"))
        values = {each.cards[0]: style.signed(each.points) for each in score.reasons if each.cause is Cause.CARD}
        values.setdefault(TRANSFORMER, transformer_mark(self._contents.board))
        cards = in_capture_order(score.cards)
        room = 384 if self._contents.board.rules.partners else 416  # a side's totals take more words
        step = self._px(min(35, room // len(cards)))
        captions = [values[card] for card in cards]
        width = min(self._px(29), step - 2)
        strip = CardStrip(
            self._appearance.deck, cards, width, step=step, captions=captions, caption_size=step * 0.33, mini=True
        )
        steps = arithmetic(score)
        return column(strip, *([label(steps, "muted", wrap=True)] if steps else []), spacing=0)

    def _reward(self) -> QLayout:
        reward = self._contents.reward
        if reward is None:
            return column(label(tr("This deal could not be saved yet. The game will keep trying."), "error", wrap=True))
        lines = [(line.text.translated(), line.coins) for line in reward.earnings]
        if reward.achievements:
            lines.append((tr("Achievements"), sum(each.coins for each in reward.achievements)))
        reckoning = _spaced(f"{text} {style.signed(coins)}" if coins else text for text, coins in lines)
        self.earned = label(tr("{coins} coins", coins=style.signed(reward.coins)), "figure")
        self.earned.setStyleSheet(f"color: {style.GOLD}")
        details, margins = label(reckoning, "muted", wrap=True), (self._px(6), 0, 0, 0)
        return row(self.earned, details, self._outlook(), spacing=self._px(14), margins=margins, grows=details)

    def _outlook(self) -> QLayout:
        balance, price = self._contents.balance, self._contents.next_price
        if price is not None and balance >= price:
            self.unlock = button(tr("Something to unlock!"), self.unlock_wanted.emit)
            self.unlock.setIcon(icon("wardrobe"))
            self.unlock.setStyleSheet(f"color: {style.GOLD}; font-weight: 600")
            return row(label(tr("{coins} coins to spend", coins=number(balance)), "muted"), self.unlock)
        if price is None:
            outlook, towards = tr("Your collection is complete"), meter(1, 1)
        else:
            outlook = tr("Cheapest unlock: {balance} of {price} coins", balance=number(balance), price=number(price))
            towards = meter(balance, price)
        towards.setAccessibleName(outlook)
        towards.setFixedWidth(self._px(210))
        return column(STRETCH, label(outlook, "muted"), towards, STRETCH, spacing=3)
