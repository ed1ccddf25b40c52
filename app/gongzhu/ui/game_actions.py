"""The commands that change the game, each asking first if it would cost the player something."""

import re
import unicodedata
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local import LocalMode
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.wording import number
from gongzhu.rules import LAST_DEAL_NUMBER, Deal, Rules
from gongzhu.ui.dialogs.rules import RulesDialog
from gongzhu.widgets.questions import Question, TextQuestion, confirm


class GameActions:
    def __init__(self, window: QWidget, active: ActiveProfile, play: LocalMode) -> None:
        self._window, self._active, self._play = window, active, play

    def new_game(self) -> None:
        self._leave_match(self._play.new_match)

    def play_again(self) -> None:
        if self._play.match_state.seen or self._play.match_state.deal.board.is_over:
            self._play.play_again()
        else:
            text = tr("You have seen these cards, so the deal will earn no points.")
            confirm(
                self._window, tr("Replay this deal?"), text, tr("Replay", sense="play it again"), self._play.play_again
            )

    def play_on(self, deal: Deal) -> None:
        self._leave_match(lambda: self._play.start(MatchState.practice(deal, self._active.levels)))

    def ask_for_number(self) -> None:
        note = tr("A number is the same deal for everyone, for ever. A deal chosen by number earns no points.")
        TextQuestion(
            self._window,
            tr("Play deal number"),
            note,
            str(self._play.match_state.known_number or ""),
            self._play_number,
        ).open()

    def ask_for_rules(self) -> None:
        dialog = RulesDialog(self._window, self._play.rules)
        dialog.accepted.connect(lambda: self._use_rules(dialog.rules))
        dialog.open()

    def undo(self) -> None:
        self._with_help(tr("Undo", sense="take back a card"), self._play.undo)

    def hint(self) -> None:
        self._with_help(tr("Show a hint"), self._play.hint)

    def _play_number(self, text: str) -> None:
        digits = re.sub(r"[\s,#]", "", unicodedata.normalize("NFKC", text))
        if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) > LAST_DEAL_NUMBER:
            raise UserError(Message("Type a whole number up to {last}.", last=number(LAST_DEAL_NUMBER)))
        self._leave_match(lambda: self._play.new_match(int(digits)))

    def _use_rules(self, rules: Rules) -> None:
        self._play.rules = rules
        self._active.change(rules=rules)
        if rules == self._play.match_state.deal.rules:
            return
        if not self._play.match_state.has_progress:
            self._play.new_match()
            return
        text = tr("The new rules apply from the next game. Starting it now abandons this one.")
        question = Question(self._window, tr("Start a new game?"), text, tr("Start now"), tr("Finish this one first"))
        question.accepted.connect(self._play.new_match)
        question.open()

    def _leave_match(self, then: Callable[[], object]) -> None:
        if self._play.match_state.has_progress:
            text = tr("A deal that you leave unfinished counts as abandoned.")
            confirm(self._window, tr("Leave this game?"), text, tr("Leave"), then)
        else:
            then()

    def _with_help(self, consent: str, then: Callable[[], object]) -> None:
        if not (self._play.help_would_cost and self._active.settings.warn_of_cost):
            then()
            return
        text = tr("A deal in which you use undo or hints earns half its points. Your score is not affected.")
        question = Question(self._window, tr("Help costs points"), text, consent, tr("Cancel"), tr("Do not ask again"))
        question.accepted.connect(lambda: self._active.change(warn_of_cost=not question.option.isChecked()))
        question.accepted.connect(then)
        question.open()
