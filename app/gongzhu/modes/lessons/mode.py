"""Lessons on the real table. Their deals are never stored, so they count in no statistics."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from msgspec import structs
from PySide6.QtCore import Signal

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.lessons.progress import COINS_PER_LESSON, LESSONS, LessonProgress
from gongzhu.modes.lessons.steps import Ask, Expose, JudgedAnswer, Lesson, Say, deal_for
from gongzhu.modes.mode import Choice, Command, Mode, ModeFactory, TableMessage
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.qt.wording import side_scores
from gongzhu.rules import SCORING_CARDS, Board, Card, Deal, View, parse_cards
from gongzhu.skins.parts.design import Design
from gongzhu.table.game import Game, Request


class LessonGame(Game):
    """It stands wherever the lesson puts it, and passes on what the learner does."""

    answered = Signal(object)

    def __init__(self, deal: Deal, request: Request | None) -> None:
        super().__init__()
        self.deal, self._request = deal, request
        self.is_held = False
        """The table has shown all of the trick that it holds."""

    @property
    def view(self) -> View:
        return self.deal.view(0)

    @property
    def request(self) -> Request | None:
        return self._request

    def play(self, card: Card) -> None:
        self.answered.emit({card})

    def expose(self, cards: Collection[Card]) -> None:
        self.answered.emit(set(cards))

    def advance(self) -> None:
        if self.holds_trick and not self.is_held:
            self.is_held = True
            self.changed.emit()

    def move_to(self, deal: Deal, request: Request | None, *, holds_trick: bool = False) -> None:
        self.deal, self._request, self.holds_trick = deal, request, holds_trick
        self.is_held = False
        self.changed.emit()


@dataclass
class Bookmark:
    """Outlives the mode, which is made again when the language changes. The step after the last is the summary."""

    lesson: Lesson
    step: int


def lessons_from(lesson: Lesson, step: int = 0) -> ModeFactory:
    return partial(LessonMode, bookmark=Bookmark(lesson, step))


class LessonMode(Mode):
    game: LessonGame
    _asked_at: Deal

    def __init__(self, active: ActiveProfile, bookmark: Bookmark) -> None:
        super().__init__(active)
        self._bookmark, self._progress = bookmark, LessonProgress(active.profile)
        self._judged: JudgedAnswer | None = None
        self._has_erred = False
        self._summary = TableMessage("")
        self._said: TableMessage | None = None
        self._unsaved: list[Lesson] = []
        """Finished, but they could not be stored. They are tried again at every step."""

    @property
    def lesson(self) -> Lesson:
        return self._bookmark.lesson

    @property
    def step(self) -> Say | None:
        """None once the lesson is over."""
        return next(iter(self.lesson.steps[self._bookmark.step :]), None)

    def start(self) -> None:
        self._judged, self._has_erred = None, False
        if self.step is None:
            self._finish()
        self._deal(self.lesson.deal_at(self._bookmark.step))

    def stop(self) -> None:
        self._save_finished()

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        active = self._active
        return usual_occupants(active.settings, active.profile.name, self.game.view.rules, levels=(None, None, None))

    def commands(self) -> dict[str, Command]:
        commands = super().commands() | {"again": Command(partial(self._open, self.lesson))}
        if self.step is None:
            if following := self._following():
                commands["next-lesson"] = Command(partial(self._open, following))
        elif self._judged is not None and not self._judged.is_right:
            commands["retry"] = commands["undo"] = Command(self._retry)
        elif self.game.request is None:
            commands["next-step"] = Command(self._next_step)
        else:
            commands["hint"] = Command(self._show_answer)
        return commands

    def match_totals(self, gathered: Board) -> None:
        """A lesson borrows a match's rules for a few tricks."""

    def caption(self, gathered: Board) -> list[str]:
        lines = [tr("Lesson {number} of {count}", number=LESSONS.index(self.lesson) + 1, count=len(LESSONS))]
        if gathered.rules.partners:
            lines.append(side_scores(gathered.totals, gathered.rules))
        return lines

    def message(self, gathered: Board) -> TableMessage:
        """The last words stay until the table has shown the plays that the next are about."""
        if gathered == self.game.deal.board or self.game.is_held:
            self._said = self._words()
            return self._said
        return structs.replace(self._said, choices=(), cards=()) if self._said else TableMessage("", self._title)

    @property
    def _title(self) -> str:
        return self.lesson.title.translated()

    def _words(self) -> TableMessage:
        step, judged = self.step, self._judged
        if step is None:
            return self._summary
        onward = (Choice(tr("Next"), "next-step"),)
        if judged is not None:
            taken = _worth_seeing(judged.deal.board)
            if judged.is_right:
                return TableMessage(judged.why.translated(), tr("Well played"), onward, taken, "right")
            again = (Choice(tr("Try again"), "retry"),)
            return TableMessage(judged.why.translated(), tr("Not quite"), again, taken, "wrong")
        if isinstance(step, Ask):
            cards = parse_cards(step.right if self._has_erred else step.point_at)
            return TableMessage(step.text.translated(), self._title, cards=cards)
        return TableMessage(
            step.text.translated(), self._title, onward, parse_cards(step.point_at), picture=step.picture
        )

    def _request(self) -> Request | None:
        return "expose" if isinstance(self.step, Expose) else "play" if isinstance(self.step, Ask) else None

    def _open(self, lesson: Lesson) -> None:
        self._bookmark.lesson, self._bookmark.step = lesson, 0
        self._store(0)
        self.start()

    def _deal(self, deal: Deal) -> None:
        self._asked_at, self._said = deal, None
        self.game = LessonGame(deal, self._request())
        self.game.answered.connect(self._judge)
        self.started.emit()

    def _judge(self, cards: Collection[Card]) -> None:
        if isinstance(step := self.step, Ask) and self._judged is None:
            self._judged = step.answered(self._asked_at, cards)
            last_trick = self._judged.deal.board.plays[-4:]
            # Once gathered, a trick with no scoring card would leave nothing for the verdict to point at.
            is_plain = bool(last_trick) and SCORING_CARDS.isdisjoint(last_trick)
            self.game.move_to(self._judged.deal, None, holds_trick=is_plain)

    def _retry(self) -> None:
        self._judged, self._has_erred = None, True
        if isinstance(self.step, Expose):  # or the cards picked before would still be picked
            self._deal(self._asked_at)
        else:
            self.game.move_to(self._asked_at, self._request())

    def _show_answer(self) -> None:
        self._has_erred = True
        self.changed.emit()

    def _next_step(self) -> None:
        self._bookmark.step += 1
        self._judged, self._has_erred = None, False
        if (step := self.step) is None:
            self._finish()
            self.game.move_to(self.game.deal, None)
            return
        self._store(self._bookmark.step)
        self._asked_at = deal_for(step, self.game.deal)
        if step.setup:
            self._deal(self._asked_at)
        else:
            self.game.move_to(self._asked_at, self._request())

    def _store(self, step: int) -> None:
        self._save_finished()
        self._active.attempt(lambda: self._progress.reach(self.lesson, step))

    def _save_finished(self) -> bool:
        """Says whether the last of them was paid for just now."""
        is_paid: bool | None = False
        while self._unsaved:
            if (is_paid := self._active.attempt(lambda: self._progress.finish(self._unsaved[0]))) is None:
                break
            del self._unsaved[0]
            self._active.coins_changed.emit()
        return bool(is_paid)

    def _following(self) -> Lesson | None:
        return next(iter(LESSONS[LESSONS.index(self.lesson) + 1 :]), None)

    def _finish(self) -> None:
        active, title, text = self._active, tr("Lesson complete"), self.lesson.summary.translated()
        aside = Choice(tr("All lessons"), "lessons")
        self._unsaved.append(self.lesson)
        if self._save_finished():
            title = tr("Lesson complete: +{coins} coins", coins=COINS_PER_LESSON)
            if active.attempt(self._can_buy_a_design):
                text = tr("{summary} You have enough coins for a new card design!", summary=text)
                aside = Choice(tr("Wardrobe"), "unlock")
        onward = Choice(tr("Next lesson"), "next-lesson") if self._following() else Choice(tr("Play a deal"), "leave")
        self._summary = TableMessage(text, title, (aside, onward), tone="right")

    def _can_buy_a_design(self) -> bool:
        collection = self._active.collection()
        design = collection.next_unlock([Design])
        return design is not None and collection.cost([design]) <= collection.balance


def _worth_seeing(board: Board) -> tuple[Card, ...]:
    """Of the last trick: its scoring cards, or else the card that took it."""
    if not board.tricks:
        return tuple(board.exposed)
    return tuple(SCORING_CARDS.intersection(board.tricks[-1].cards)) or (board.tricks[-1].top,)
