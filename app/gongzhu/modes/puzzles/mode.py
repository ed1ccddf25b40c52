"""Puzzles from the last tricks of a deal."""

from dataclasses import dataclass

from gongzhu.base.messages import tr
from gongzhu.bots.goal_search import GoalSearch
from gongzhu.bots.puzzles import Puzzle, next_unsolved, puzzles, seat_name
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Choice, Command, Mode, TableMessage
from gongzhu.modes.occupants import Occupant, usual_occupants
from gongzhu.modes.puzzles.game import PuzzleGame
from gongzhu.profiles.puzzles import mark_solved, solved_ids
from gongzhu.qt.tasks import Task
from gongzhu.rules import CLASSIC, Board, Card, Deal


@dataclass
class PuzzleSession:
    """Where the player stands. It makes the mode, so it outlives a window that reopens in another language."""

    puzzle: Puzzle
    deal: Deal | None = None
    has_failed: bool = False

    def __call__(self, active: ActiveProfile) -> "PuzzleMode":
        return PuzzleMode(active, self)


class PuzzleMode(Mode):
    game: PuzzleGame

    def __init__(self, active: ActiveProfile, session: PuzzleSession) -> None:
        super().__init__(active)
        self._session = session
        self._profile = active.profile
        self._search = GoalSearch(self.puzzle.deal, self.puzzle.goal)
        self._searching: Task[list[Card]] | Task[int] | None = None
        self._slip: int | None = None
        """The ply of the card that threw the goal away."""
        self._earned = 0
        self._unsaved: list[Puzzle] = []
        self._next: Puzzle | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self._session.puzzle

    def start(self) -> None:
        self.game = PuzzleGame(self._session.deal or self.puzzle.deal, self.puzzle.goal, self._search)
        self.game.changed.connect(self._follow_game)
        self._slip, self._earned = None, 0
        self._follow_game()
        self.started.emit()

    def stop(self) -> None:
        if self._searching is not None:
            self._searching.cancel()
        self._save()

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        own, *others = usual_occupants(self._active.settings, self._profile.name, CLASSIC, (None, None, None))
        names = (seat_name(seat).translated() for seat in (1, 2, 3))
        return (own, *(Occupant(name, "", each.avatar) for name, each in zip(names, others, strict=True)))

    def commands(self) -> dict[str, Command]:
        commands = super().commands() | {"again": Command(self.try_again)}
        if self.game.outcome and self._next is not None:
            commands["next"] = Command(self.go_on)
        if self._session.has_failed and self.game.request:
            commands["hint"] = Command(self.hint)
        return commands

    def caption(self, gathered: Board) -> list[str]:
        return [tr("Puzzle {number} of {total}", number=self.puzzle.number, total=len(puzzles())), self.puzzle.title]

    def message(self, gathered: Board) -> TableMessage:
        puzzle, listing = self.puzzle, Choice(tr("All puzzles"), "puzzles")
        outcome = puzzle.goal.outcome(gathered)
        if outcome is None:
            choices = (listing, Choice(tr("Start over"), "again"))
            advice = (
                tr("Press Hint if you are stuck.")
                if self._session.has_failed
                else tr("All hands are shown, and all three play against you.")
            )
            text = f"{puzzle.task}\n{advice}"
            return TableMessage(text, puzzle.kind.heading.translated(), choices, has_main_choice=False)
        if outcome:
            title = tr("Solved! +{coins} coins", coins=self._earned) if self._earned else tr("Solved!")
            onward = [Choice(tr("Next puzzle"), "next")] if self._next else []
            return TableMessage(puzzle.why, title, (listing, *onward), tone="right")
        return TableMessage(
            self._failure(), tr("Not this time"), (listing, Choice(tr("Try again"), "again")), tone="wrong"
        )

    def try_again(self) -> None:
        self._session.deal = None
        self.start()

    def go_on(self) -> None:
        if self._next is not None:
            self._session.puzzle, self._session.has_failed = self._next, False
            self._search = GoalSearch(self.puzzle.deal, self.puzzle.goal)
            self.try_again()

    def hint(self) -> None:
        def show(cards: list[Card]) -> None:
            if cards:
                self.pointed_out.emit(cards[0], tr("{card} keeps your goal in reach.", card=cards[0].label))
            else:
                self._set_status(tr("No card can reach the goal now. Start over."))

        deal, search = self.game.deal, self._search
        self.stop()
        self._searching = Task(self, lambda _: search.winning_cards(deal), show)

    def _follow_game(self) -> None:
        self.stop()
        self._set_status("")
        self._session.deal = deal = self.game.deal
        if self.game.outcome:
            self._unsaved.append(self.puzzle)
            self._save()
            solved = self._active.attempt(lambda: solved_ids(self._profile)) or set()
            self._next = next_unsolved(solved | {self.puzzle.id}, after=self.puzzle.number)
        elif self.game.outcome is not None:
            self._session.has_failed = True
            search, start = self._search, len(self.puzzle.deal.board.plays)
            self._searching = Task(self, lambda _: search.first_slip(deal, start), self._name_slip)

    def _name_slip(self, ply: int) -> None:
        self._slip = ply
        self.changed.emit()

    def _failure(self) -> str:
        board = self.game.deal.board
        loss = self.puzzle.loss(board).translated()
        if self._slip is None:
            return loss
        card = board.plays[self._slip].label
        if self._slip == len(self.puzzle.deal.board.plays):
            return tr("{loss} Starting with {card} does not work.", loss=loss, card=card)
        return tr("{loss} You began well, but {card} let it slip.", loss=loss, card=card)

    def _save(self) -> None:
        """A solution that could not be stored is tried again at every card."""
        while self._unsaved:
            coins = self._active.attempt(lambda: mark_solved(self._profile, self._unsaved[0]))
            if coins is None:
                return
            self._earned = coins if self._unsaved.pop(0) is self.puzzle else 0
            self._active.coins_changed.emit()
