"""A profile's deals and matches against the computer players."""

from typing import Any

from msgspec import structs

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.mode import Choice, Command, Confirmation, Mode
from gongzhu.modes.saved_game import SavedGame
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import match_lines, rules_name
from gongzhu.rules import Board, Deal, Length, Match, Rules

_DEALS_BETWEEN_BACKUPS = 5


class LocalMode(Mode):
    state: MatchState
    game: LocalGame
    rules: Rules
    """For the next match."""

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__(active)
        self._hinting: Task[Any] | None = None
        self._deals_finished = 0
        active.settings_changed.connect(self._follow_levels)

    def open(self, number: int | None = None, rules: Rules | None = None) -> None:
        """Resume the saved game. A game asked for by number or rules leaves any other in progress for later."""
        self._saved = SavedGame(self._active)
        self.rules = rules or self._active.settings.rules
        state = None if number is not None else self._saved.resume(lambda saved: rules in (None, saved.deal.rules))
        if state is None:
            self._saved.resume(lambda saved: not saved.has_progress)
            state = MatchState.begin(Match(self.rules), self._active.levels, number)
        elif state.deal.board.is_over:
            state = state.following(self.rules, self._active.levels)
        self.put_on_table(state)

    def take_over(self, closed: "LocalMode") -> None:
        """Go on where another window left off, even at a result."""
        self._saved = SavedGame(self._active)
        self._saved.resume(lambda saved: saved.deal_key == closed.state.deal_key)
        self.rules = closed.rules
        self.put_on_table(closed.state)
        self.reward = closed.reward or self.reward

    def close(self) -> None:
        self.stop()
        self._saved.close()

    def start(self) -> None:
        if self.state.deal.board.is_over:
            self.next_deal()
        else:
            self.put_on_table(self.state)

    def stop(self) -> None:
        if self._hinting is not None:
            self._hinting.cancel()

    @property
    def match(self) -> Match:
        return self.state.standing

    @property
    def result(self) -> Match:
        """The match keeps a deal's first result, so a replay's is shown by itself."""
        return self.match if self.state.counted is None else super().match

    @property
    def cost_of_new_match(self) -> Confirmation | None:
        text = tr("A deal that you leave unfinished counts as abandoned.")
        return Confirmation(tr("Leave this game?"), text, tr("Leave")) if self.state.has_progress else None

    def commands(self) -> dict[str, Command]:
        commands = {"again": Command(self.play_again, self._cost_of_replay())}
        if self.state.deal.board.is_over:
            commands["next"] = Command(self.next_deal)
        if self._undo_point() is not None:
            commands["undo"] = Command(self.undo, self._cost_of_help(tr("Undo", sense="take back a card")))
        if self.game.request is not None:
            commands["hint"] = Command(self.hint, self._cost_of_help(tr("Show a hint")))
        return commands

    def caption(self, gathered: Board) -> list[str]:
        state, rules = self.state, self.state.deal.rules
        lines = [rules_name(rules)]
        if state.known_number is not None:
            lines[0] = tr("{rules}  ·  No. {number}", rules=lines[0], number=state.known_number)
        lines += match_lines(state.match, gathered)
        if state.seen or state.assisted:
            lines.append(tr("Practice: no coins") if state.seen else tr("With help: half the coins"))
        return lines

    def result_choices(self) -> list[Choice]:
        is_match = self.state.deal.rules.length is not Length.ONE_DEAL
        return [
            Choice(tr("Replay this deal"), "again"),
            Choice(tr("Wardrobe"), "wardrobe"),
            *([Choice(tr("Score sheet"), "scores")] if is_match else []),
            Choice(tr("New match") if is_match and self.match.is_over else tr("Next deal"), "next"),
        ]

    def new_match(self, number: int | None = None) -> None:
        self.leave_for(MatchState.begin(Match(self.rules), self._active.levels, number))

    def next_deal(self) -> None:
        """Once a match is over, a game left waiting by another window comes before a new one."""
        waiting = self._saved.resume(lambda saved: saved.is_under_way) if self.match.is_over else None
        self.leave_for(waiting or self.state.following(self.rules, self._active.levels))

    def play_again(self) -> None:
        self.leave_for(self.state.again(self._active.levels))

    def practise(self, deal: Deal) -> None:
        """Play on from a position in a past deal."""
        self.leave_for(MatchState.practice(deal, self._active.levels))

    def undo(self) -> None:
        if (ply := self._undo_point()) is not None:
            self.state = structs.replace(self.state, assisted=True)
            self.game.rewind(ply)

    def hint(self) -> None:
        from gongzhu.bots.coach import exposing_hint, hint

        self.state, view = structs.replace(self.state, assisted=True), self.game.view
        self._save()
        names = [each.name for each in self.occupants]
        if self.game.request == "expose":
            self._hinting = Task(
                self,
                lambda _: exposing_hint(view),
                lambda advice: self.exposing_advised.emit(advice.cards, advice.reason.translated()),
                lambda error: self._active.report(error.message),
            )
        else:
            self._hinting = Task(
                self,
                lambda stop: hint(view, stop, names),
                lambda advice: self.pointed_out.emit(advice.card, advice.reason.translated()),
                lambda error: self._active.report(error.message),
            )

    def leave_for(self, state: MatchState) -> None:
        """A deal that is under way counts as abandoned."""
        if self.state.is_under_way:
            self._saved.abandon(self.state)
        self.put_on_table(state)

    def put_on_table(self, state: MatchState) -> None:
        self.state, self.reward = state.facing(self._active.levels), None
        self.game = LocalGame.resumed(state, self._active.players)
        self.game.changed.connect(self._save)
        self._save()
        self.started.emit()

    def _undo_point(self) -> int | None:
        return self.game.undo_point(skip_forced=self._active.settings.auto_play)

    def _cost_of_replay(self) -> Confirmation | None:
        if self.state.seen or self.state.deal.board.is_over:
            return None
        text = tr("You have seen these cards, so the deal will earn no coins.")
        return Confirmation(tr("Replay this deal?"), text, tr("Replay", sense="play it again"))

    def _cost_of_help(self, consent: str) -> Confirmation | None:
        if self.state.seen or self.state.assisted or not self._active.settings.warn_of_cost:
            return None
        text = tr("A deal in which you use undo or hints earns half its coins. Your score is not affected.")
        return Confirmation(tr("Help costs coins"), text, consent, lambda: self._active.change(warn_of_cost=False))

    def _follow_levels(self) -> None:
        self.game.levels = (None, *self._active.players)
        self.state = self.state.facing(self._active.levels)

    def _save(self) -> None:
        self.stop()
        self.state = self.game.recorded_in(self.state)
        self.reward = self._saved.save(self.state)
        if self.reward is not None:
            self._deals_finished += 1
            if self._deals_finished % _DEALS_BETWEEN_BACKUPS == 1:
                self._active.back_up()
