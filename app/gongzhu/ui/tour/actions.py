"""Opens the tour. What it needs is imported when first wanted, which keeps start-up quick."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.qt.sound import Speaker
from gongzhu.ui.game_actions import GameActions


class TourActions:
    def __init__(
        self, parent: QWidget, active: ActiveProfile, modes: ModeSwitcher, game: GameActions, speaker: Speaker
    ) -> None:
        self._parent, self._active, self._modes, self._game = parent, active, modes, game
        self._speaker = speaker

    def show(self) -> None:
        from gongzhu.modes.tour.mode import TourMode
        from gongzhu.ui.tour.window import TourWindow

        being_played = None
        if isinstance(mode := self._modes.current, TourMode):
            mode.catch_up()
            being_played = mode.table
        if (window := self._active.attempt(lambda: TourWindow(self._parent, self._active, being_played))) is not None:
            window.play_wanted.connect(lambda table: self._game.switch_to(partial(TourMode, table)))
            window.prize_shown.connect(lambda: self._speaker.play("unlock"))
            window.open()
            window.present_prize()
