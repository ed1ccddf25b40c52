"""Opens the daily deal and the puzzles. Each is imported when first wanted, which keeps start-up quick."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.ui.dialogs.opener import DialogOpener
from gongzhu.ui.game_actions import GameActions


class ChallengeActions:
    def __init__(
        self, parent: QWidget, active: ActiveProfile, modes: ModeSwitcher, game: GameActions, dialogs: DialogOpener
    ) -> None:
        self._parent, self._active, self._modes, self._game, self._dialogs = parent, active, modes, game, dialogs

    def show_daily(self) -> None:
        """On the day that is on the table, which after midnight is not today."""
        from gongzhu.modes.daily import DailyMode
        from gongzhu.ui.daily.window import DailyWindow

        window = DailyWindow(self._parent, self._active, self._modes.current.day)
        window.play_wanted.connect(lambda day: self._game.switch_to(partial(DailyMode, day=day)))
        window.replay_wanted.connect(lambda deal, seated: self._dialogs.replay(deal, over=window, occupants=seated))
        window.open()

    def show_puzzles(self) -> None:
        from gongzhu.modes.puzzles.mode import PuzzleSession
        from gongzhu.ui.dialogs.puzzle_list import PuzzleList

        window = PuzzleList(self._parent, self._active)
        window.chosen.connect(lambda puzzle: self._game.switch_to(PuzzleSession(puzzle)))
        window.open()
