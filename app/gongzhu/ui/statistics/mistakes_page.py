"""The kinds of mistake that a person makes, and positions from their own deals to try again."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from gongzhu.base.messages import UserError, tr
from gongzhu.bots import Mistake
from gongzhu.bots.mistake_kinds import Kind, kind_of
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.reviewer import Reviewer
from gongzhu.profiles.history import Filter, History
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import date_and_time
from gongzhu.rules import Deal
from gongzhu.skins.library.deck import Deck
from gongzhu.ui.statistics.mistake_words import kind_words
from gongzhu.widgets.card_strip import CardStrip
from gongzhu.widgets.controls import (
    NO_MARGINS,
    STRETCH,
    TAB_MARGINS,
    button,
    column,
    container,
    frame,
    label,
    meter,
    named,
    row,
)
from gongzhu.widgets.inputs import choice, chosen, set_options

RECENT_DEALS = 20
_SEARCHED = 200
"""Rows of history in which to find them, among practice and abandoned deals."""


class CostlyPlay(NamedTuple):
    deal: Deal
    mistake: Mistake


class MistakesPage(QWidget):
    try_wanted = Signal(Deal)
    review_wanted = Signal(Deal, int)

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        self._active, self._words = active, kind_words()
        self._deck = Deck.of(active.settings.mix, active.catalogue, active.report)
        self._loading: Task[dict[Deal, float]] | None = None
        self._ended_at: dict[Deal, float] = {}
        self._by_kind: dict[Kind, list[CostlyPlay]] = {}
        self._picked: Kind | None = None
        self.shown: list[CostlyPlay] = []
        self.try_buttons: list[QPushButton] = []
        self.review_buttons: list[QPushButton] = []
        self.reviewer = Reviewer(self, active)

        self._pictures = {kind: CardStrip(self._deck, [words.picture], 62) for kind, words in self._words.items()}
        self.rank, self.name, self.advice = label(role="muted"), label(role="heading"), label(wrap=True)
        words = column(STRETCH, self.rank, self.name, self.advice, STRETCH, spacing=2)
        headline = frame("card", row(*self._pictures.values(), words, spacing=14, margins=(14, 9, 14, 9), grows=words))
        self.kinds = named(choice({}), tr("Kind of mistake"))
        self.kinds.setSizeAdjustPolicy(self.kinds.SizeAdjustPolicy.AdjustToContents)
        self.status, self._bar = label(role="muted"), meter(0, 100)
        self.failure = label(role="error", wrap=True)
        self._bar.setFixedWidth(140)
        self.cancel = button(tr("Cancel"), self.reviewer.cancel)
        self.resume = button(tr("Review the rest"), lambda: self.reviewer.start(self.reviewer.deals))
        self._list = named(QScrollArea(widgetResizable=True), tr("Positions to try again"))
        progress = row(self.kinds, STRETCH, self.status, self._bar, self.cancel, self.resume)
        self.setLayout(column(headline, progress, self.failure, self._list, margins=TAB_MARGINS, grows=self._list))
        self.kinds.activated.connect(self._pick_kind)
        self.reviewer.changed.connect(self._follow_reviewer)
        self.reviewer.progressed.connect(self._bar.setValue)

    def load(self, only: Filter) -> None:
        self.stop()
        history = self._active.profile.history
        self._loading = Task(self, lambda _: _recent_deals(history, only), self._review, self._fail)
        self._follow_reviewer()

    def stop(self) -> None:
        if self._loading is not None:
            self._loading.cancel()
        self.reviewer.cancel()

    def _review(self, ended_at: dict[Deal, float]) -> None:
        self._loading, self._ended_at = None, ended_at
        self.reviewer.start(list(ended_at))

    def _fail(self, error: UserError) -> None:
        self._active.report_storage(error)
        self._review({})

    def _follow_reviewer(self) -> None:
        reviews, deals = self.reviewer.reviews, self.reviewer.deals
        is_working = self.reviewer.is_working or self._loading is not None
        self.failure.setText(self.reviewer.failure)
        self.failure.setVisible(bool(self.reviewer.failure))
        self._bar.setVisible(is_working)
        self.cancel.setVisible(self.reviewer.is_working)
        self.resume.setVisible(not is_working and len(reviews) < len(deals))
        counted = tr("Recent deals reviewed: {done} of {total}", done=len(reviews), total=len(deals))
        self.status.setText(counted if deals else "")
        by_kind = _by_kind([CostlyPlay(deal, each) for deal, mistakes in reviews.items() for each in mistakes])
        if by_kind != self._by_kind:
            self._by_kind = by_kind
            self._list_kinds()
        self.kinds.setVisible(bool(by_kind))
        self._show_kind()
        if not by_kind:
            self._say_there_are_none(is_working=is_working)

    def _list_kinds(self) -> None:
        names = {
            kind: tr("{kind} ({count})", kind=self._words[kind].name, count=len(plays))
            for kind, plays in self._by_kind.items()
        }
        set_options(self.kinds, names, self._picked)

    def _pick_kind(self) -> None:
        self._picked = next(kind for kind in Kind if kind is chosen(self.kinds))
        self._show_kind()

    def _show_kind(self) -> None:
        commonest = next(iter(self._by_kind), None)
        kind = self._picked if self._picked in self._by_kind else commonest
        for pictured, picture in self._pictures.items():
            picture.setVisible(pictured is kind)
        self.rank.setVisible(kind is not None)
        self._list_positions(self._by_kind[kind] if kind else [])
        if kind is None:
            return
        count, total = len(self._by_kind[kind]), sum(map(len, self._by_kind.values()))
        rivals = (len(plays) for other, plays in self._by_kind.items() if other is not kind)
        self.rank.setText(
            tr("Your most frequent mistake  ·  costly plays: {count} of {total}", count=count, total=total)
            if count > max(rivals, default=1)
            else tr("Costly plays: {count} of {total}", count=count, total=total)
        )
        self.name.setText(self._words[kind].name)
        self.advice.setText(self._words[kind].advice)

    def _say_there_are_none(self, *, is_working: bool) -> None:
        if is_working:
            name, advice = tr("Looking through your deals…"), tr("Each is reviewed once, and the review is kept.")
        elif self.reviewer.reviews:
            name, advice = tr("No costly plays"), tr("Well played: no card cost you clearly more than another.")
        else:
            name = tr("Nothing reviewed yet")
            advice = tr("The coach looks through your finished deals, and offers the costly moments to try again.")
        self.name.setText(name)
        self.advice.setText(advice)

    def _list_positions(self, plays: list[CostlyPlay]) -> None:
        if plays != self.shown:
            self.shown, self.try_buttons, self.review_buttons = plays, [], []
            scrolled = self._list.verticalScrollBar().value()
            positions = column(*map(self._position, plays), STRETCH, spacing=6, margins=NO_MARGINS)
            self._list.setWidget(container(positions))
            self._list.verticalScrollBar().setValue(scrolled)

    def _position(self, play: CostlyPlay) -> QWidget:
        """It keeps the better card to itself, for the person to find."""
        deal, mistake = play
        before = deal.rewound(mistake.ply)
        hand = CardStrip(self._deck, sorted(before.view(0).hand), 24, step=25, ringed=mistake.played)
        cost = tr("{card} cost about {points} points", card=mistake.played.label, points=mistake.points)
        when = tr("Trick {trick}  ·  {when}", trick=mistake.ply // 4 + 1, when=date_and_time(self._ended_at[deal]))
        self.review_buttons.append(button(tr("Review"), partial(self.review_wanted.emit, deal, mistake.ply)))
        self.try_buttons.append(button(tr("Try again"), partial(self.try_wanted.emit, before)))
        words = column(STRETCH, label(cost, "strong"), label(when, "muted"), STRETCH, spacing=0)
        pieces = (words, STRETCH, hand, self.review_buttons[-1], self.try_buttons[-1])
        return frame("row", row(*pieces, spacing=6, margins=(12, 4, 8, 4)))


def _recent_deals(history: History, only: Filter) -> dict[Deal, float]:
    """With the time at which each ended, newest first."""
    counted = [past for past in history.page(only, limit=_SEARCHED) if past.finished and not past.is_practice]
    deals = {}
    for past in counted[:RECENT_DEALS]:
        with suppress(UserError):  # a record that was damaged in an imported profile
            deals[past.deal] = past.ended_at
    return deals


def _by_kind(plays: list[CostlyPlay]) -> dict[Kind, list[CostlyPlay]]:
    """The most frequent kind first, and within a kind, the costliest play first."""
    groups: dict[Kind, list[CostlyPlay]] = defaultdict(list)
    for play in sorted(plays, key=lambda play: -play.mistake.points):
        groups[kind_of(*play)].append(play)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))
