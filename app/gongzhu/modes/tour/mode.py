"""One table of the tour. There is no undo, hint or replay, and every try has new deals, so a goal is always earned."""

from gongzhu.base.messages import UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.mode import Choice, Command, Failure, Mode, Verdict
from gongzhu.modes.occupants import Occupant, character_occupant
from gongzhu.modes.tour.progress import MovedOnError, TourProgress
from gongzhu.modes.tour.tables import TourTable
from gongzhu.profiles.errors import StorageError
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.wording import match_progress
from gongzhu.rules import Board, Length, Match


class TourMode(Mode):
    game: LocalGame
    state: MatchState

    def __init__(self, table: TourTable, active: ActiveProfile) -> None:
        super().__init__(active)
        self.table, self.table_id = table, table.id
        self._progress = TourProgress(active.profile, active.catalogue)
        self._levels = [character.rating for character in table.characters]
        self._last_saved = ""
        self._unsaved: list[MatchState] = []
        self._has_prize_to_come = False

    def start(self) -> None:
        try:
            self._last_saved = self._progress.saved(self.table)
            self._has_prize_to_come = self.table.id not in self._progress.won()
            state = MatchState.from_json(self._last_saved) if self._last_saved else None
        except UserError as error:
            self._fail(error)
            return
        if state is None:
            self._begin()
        else:
            self._put_on_table(state.following(self.table.rules, self._levels) if state.deal.board.is_over else state)

    def stop(self) -> None:
        self.retry_saving()

    def retry_saving(self) -> None:
        self._store()

    @property
    def match(self) -> Match:
        return self.state.standing

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        partners = self.table.rules.side_of(0)
        seated = enumerate(self.table.characters, 1)
        return super().occupants[0], *(character_occupant(each, is_partner=seat in partners) for seat, each in seated)

    @property
    def background(self) -> str:
        return self.table.background

    @property
    def verdict(self) -> Verdict:
        goal = self.table.goal
        note = tr("{goal}  ·  {standing}", goal=goal.text, standing=goal.standing(self.match.boards))
        titles = {True: tr("Goal met!"), False: tr("Not this time"), None: ""}
        return Verdict(note, titles[self._is_met])

    def can_edit_seat(self, seat: int) -> bool:
        return seat == 0

    def commands(self) -> dict[str, Command]:
        commands = super().commands()
        if self.state.deal.board.is_over and not self._is_met:
            commands["next"] = Command(self._next_deal if self._is_met is None else self._begin)
        return commands

    def caption(self, gathered: Board) -> list[str]:
        table, before = self.table, self.state.match
        standing = table.goal.standing([*before.boards, gathered]).translated()
        if table.rules.length is not Length.ONE_DEAL:
            standing = f"{match_progress(before, len(before.boards) + 1)}  ·  {standing}"
        return [
            tr("Table {number}  ·  {name}", number=table.number, name=table.name),
            tr("Goal: {goal}", goal=table.goal.text),
            standing,
        ]

    def result_choices(self) -> list[Choice]:
        scores = [Choice(tr("Score sheet"), "scores")] if len(self.match.boards) > 1 else []
        tour = Choice(tr("Back to the tour"), "tour")
        if self._is_met:
            return [*scores, Choice(tr("Collect your prize"), "tour") if self._has_prize_to_come else tour]
        return [*scores, tour, Choice(tr("Next deal") if self._is_met is None else tr("Try again"), "next")]

    @property
    def _is_met(self) -> bool | None:
        return self.table.goal.verdict(self.match)

    def _begin(self) -> None:
        self._put_on_table(MatchState.begin(Match(self.table.rules), self._levels))

    def _next_deal(self) -> None:
        self._put_on_table(self.state.following(self.table.rules, self._levels))

    def _put_on_table(self, state: MatchState) -> None:
        self.state = state
        self.game = LocalGame.resumed(state, self.table.players)
        self.game.changed.connect(self._save)
        if self._save():
            self.started.emit()

    def _save(self) -> bool:
        """Says whether play can go on."""
        self.state = self.game.recorded_in(self.state)
        self._unsaved = [*(state for state in self._unsaved if state.deal.board.is_over), self.state]
        if (error := self._store()) is not None:
            self.game.close()
            self._fail(error)
        return error is None

    def _store(self) -> MovedOnError | None:
        try:
            while self._unsaved:
                self._last_saved, self.reward = self._progress.save(self.table, self._unsaved[0], self._last_saved)
                del self._unsaved[0]
        except StorageError as error:
            self.reward = None
            self._active.report_storage(error)
        except MovedOnError as error:
            self._unsaved = []
            return error
        return None

    def _fail(self, error: UserError) -> None:
        remedy = Choice(tr("Back to the tour"), "tour")
        self.failed.emit(Failure(self.table.name.translated(), error.message.translated(), remedy))
