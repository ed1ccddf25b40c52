"""A profile's deals and matches against the computer players."""

from dataclasses import replace

from gongzhu import bots
from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.mode import Mode, Sequel
from gongzhu.modes.saved_game import SavedGame
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.style import signed
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import match_progress, rules_name
from gongzhu.rules import Board, Length, Match, Rules, side_totals
from gongzhu.table.view import TableView

_DEALS_BETWEEN_BACKUPS = 5


class LocalMode(Mode):
    match_state: MatchState
    game: LocalGame
    rules: Rules
    """For the next match."""

    def __init__(self, active: ActiveProfile, view: TableView) -> None:
        super().__init__(active, view)
        self._hinting: Task[bots.Hint] | None = None
        self._deals_finished = 0

    @property
    def standing(self) -> Match:
        if self.match_state.counted is not None:  # the match keeps the first result, so a replay's is shown by itself
            return Match(self.match_state.deal.rules).after(self.match_state.deal.board)
        return self.match_state.standing

    @property
    def can_undo(self) -> bool:
        return self.undo_point is not None

    @property
    def can_hint(self) -> bool:
        return self.game.request == "play"

    @property
    def undo_point(self) -> int | None:
        return self.game.undo_point(skip_forced=self._active.settings.auto_play)

    @property
    def help_would_cost(self) -> bool:
        return not (self.match_state.seen or self.match_state.assisted)

    def caption(self, gathered: Board) -> list[str]:
        match_state = self.match_state
        rules = match_state.deal.rules
        lines = [rules_name(rules)]
        if match_state.known_number is not None:
            lines[0] = tr("{rules}  ·  No. {number}", rules=lines[0], number=match_state.known_number)
        if rules.length is not Length.ONE_DEAL:
            lines.append(match_progress(match_state.match, len(match_state.match.boards) + 1))
        if rules.partners:
            scores = [sum(pair) for pair in zip(match_state.match.totals, gathered.totals, strict=True)]
            ours, theirs = side_totals(scores, rules)[:2]
            lines.append(tr("We {ours}  ·  They {theirs}", ours=signed(ours), theirs=signed(theirs)))
        elif match_state.match.boards:
            lines.append(tr("Your match so far: {points}", points=signed(match_state.match.totals[0])))
        if match_state.seen or match_state.assisted:
            lines.append(tr("Practice: no points") if match_state.seen else tr("With help: half points"))
        return lines

    def sequels(self) -> list[Sequel]:
        is_match = self.match_state.deal.rules.length is not Length.ONE_DEAL
        return [
            (tr("Replay this deal"), "again"),
            (tr("Wardrobe"), "wardrobe"),
            *([(tr("Score sheet"), "scores")] if is_match else []),
            (tr("New match") if is_match and self.match_state.standing.is_over else tr("Next deal"), "next"),
        ]

    def open(self, number: int | None = None, rules: Rules | None = None) -> None:
        """Resume the saved game. A game asked for by number or rules leaves any other in progress for later."""
        self._saved = SavedGame(self._active)
        self.rules = rules or self._active.settings.rules
        match_state = (
            None if number is not None else self._saved.resume(lambda saved: rules in (None, saved.deal.rules))
        )
        if match_state is None:
            self._saved.resume(lambda saved: not saved.has_progress)
            match_state = MatchState.begin(Match(self.rules), self._active.levels, number)
        elif match_state.deal.board.is_over:
            match_state = match_state.following(self.rules, self._active.levels)
        self.put_on_table(match_state)

    def resume(self) -> None:
        """Take the table back."""
        if self.match_state.deal.board.is_over:
            self.next_deal()
        else:
            self.put_on_table(self.match_state)

    def step_aside(self) -> None:
        self._drop_hint()

    def close(self) -> None:
        self._drop_hint()
        self._view.stop()
        self._saved.close()

    def start(self, match_state: MatchState) -> None:
        """Leave this deal for another."""
        if self.match_state.is_under_way:
            self._saved.abandon(self.match_state)
        self.put_on_table(match_state)

    def new_match(self, number: int | None = None) -> None:
        self.start(MatchState.begin(Match(self.rules), self._active.levels, number))

    def next_deal(self) -> None:
        """Once a match is over, a game left waiting by another window comes before a new one."""
        waiting = self._saved.resume(lambda saved: saved.is_under_way) if self.match_state.standing.is_over else None
        self.start(waiting or self.match_state.following(self.rules, self._active.levels))

    def play_again(self) -> None:
        self.start(self.match_state.again(self._active.levels))

    def undo(self) -> None:
        if (ply := self.undo_point) is not None:
            self.match_state = replace(self.match_state, assisted=True)
            self.game.rewind(ply)

    def hint(self) -> None:
        if self.game.request == "play":
            self.match_state = replace(self.match_state, assisted=True)
            self._save()
            view = self.game.view
            self._hinting = Task(
                self,
                lambda stop: bots.hint(view, stop),
                lambda hint: self._view.point_out(hint.card, hint.reason.translated()),
            )

    def seat_levels(self) -> None:
        self.game.levels = (None, *self._active.levels)
        self.match_state = self.match_state.facing(self._active.levels)

    def put_on_table(self, match_state: MatchState) -> None:
        """Unlike `start`, this abandons nothing."""
        self.match_state, self.reward = match_state, None
        self.game = LocalGame(match_state.deal, (None, *self._active.levels), exposing_done=match_state.exposing_done)
        self.game.changed.connect(self._save)
        self._save()
        self._take_table()

    def _save(self) -> None:
        self._drop_hint()
        self.match_state = replace(self.match_state, deal=self.game.deal, exposing_done=self.game.exposing_done)
        self.reward = self._saved.save(self.match_state)
        if self.reward is not None:
            self._deals_finished += 1
            if self._deals_finished % _DEALS_BETWEEN_BACKUPS == 1:
                self._active.back_up()

    def _drop_hint(self) -> None:
        if self._hinting is not None:
            self._hinting.cancel()
