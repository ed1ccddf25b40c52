"""The actions that change what is being played, each asking first if it would cost the player something."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import Message, UserError, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Confirmation, ModeFactory
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.qt.wording import number
from gongzhu.rules import LAST_DEAL_NUMBER, Deal, Rules
from gongzhu.widgets.questions import Question, TextQuestion


class GameActions:
    def __init__(self, parent: QWidget, active: ActiveProfile, modes: ModeSwitcher) -> None:
        self._parent, self._active, self._modes, self._local = parent, active, modes, modes.local

    def applies(self, name: str) -> bool:
        return name in self._modes.current.commands()

    def run(self, name: str) -> None:
        """One of the current mode's commands. The game goes on behind a question, so it is looked up again after."""

        def run_if_it_applies() -> None:
            if command := self._modes.current.commands().get(name):
                command.run()

        if command := self._modes.current.commands().get(name):
            self._confirm(command.confirmation, run_if_it_applies)

    def switch_to(self, factory: ModeFactory) -> None:
        self._confirm(self._modes.current.cost_of_leaving, lambda: self._modes.switch_to(factory))

    def new_game(self) -> None:
        self._replace_local_match(self._local.new_match)

    def play_on(self, deal: Deal) -> None:
        self._replace_local_match(partial(self._local.practise, deal))

    def ask_for_number(self) -> None:
        note = tr("A number is the same deal for everyone, for ever. A deal chosen by number earns no coins.")
        known = str(self._local.state.known_number or "")
        TextQuestion(self._parent, tr("Play deal number"), note, known, self._play_number).open()

    def ask_for_rules(self) -> None:
        from gongzhu.ui.dialogs.rules import RulesDialog

        dialog = RulesDialog(self._parent, self._local.rules)
        dialog.accepted.connect(lambda: self._use_rules(dialog.rules))
        dialog.open()

    def _play_number(self, text: str) -> None:
        digits = re.sub(r"[\s,#]", "", unicodedata.normalize("NFKC", text))
        if not re.fullmatch(r"[0-9]{1,12}", digits) or int(digits) > LAST_DEAL_NUMBER:
            raise UserError(Message("Type a whole number up to {last}.", last=number(LAST_DEAL_NUMBER)))
        self._replace_local_match(partial(self._local.new_match, int(digits)))

    def _use_rules(self, rules: Rules) -> None:
        self._local.rules = rules
        self._active.change(rules=rules)
        if rules == self._local.state.deal.rules:
            return
        if self._local.state.has_progress:
            text = tr("The new rules apply from the next game. Starting it now abandons this one.")
            asking = Confirmation(tr("Start a new game?"), text, tr("Start now"))
            start = partial(self._confirm, self._modes.current.cost_of_leaving, self._local.new_match)
            self._confirm(asking, start, tr("Finish this one first"))
        else:
            self.new_game()

    def _replace_local_match(self, then: Callable[[], object]) -> None:
        self._confirm(self._modes.current.cost_of_leaving, partial(self._confirm, self._local.cost_of_new_match, then))

    def _confirm(self, asking: Confirmation | None, then: Callable[[], object], refusal: str = "") -> None:
        if asking is None:
            then()
            return
        option = tr("Do not ask again") if asking.silence else ""
        question = Question(self._parent, asking.title, asking.text, asking.consent, refusal or tr("Cancel"), option)

        def consent() -> None:
            if asking.silence and question.option.isChecked():
                asking.silence()
            then()

        question.accepted.connect(consent)
        question.open()
