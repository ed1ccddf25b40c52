"""Opens the tour. What it needs is imported when first wanted, which keeps start-up quick."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.qt.sound import Speaker
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.overlays.chrome import Notices

if TYPE_CHECKING:
    from gongzhu.modes.tour.tables import TourTable


class TourActions:
    def __init__(
        self,
        parent: QWidget,
        active: ActiveProfile,
        modes: ModeSwitcher,
        game: GameActions,
        speaker: Speaker,
        notices: Notices,
    ) -> None:
        self._parent, self._active, self._modes, self._game = parent, active, modes, game
        self._speaker, self._notices = speaker, notices
        modes.started.connect(lambda: notices.withdraw(_reminder()))

    def remind(self) -> None:
        """A launch opens on the profile's own game, so a try that was left would seem lost."""
        from gongzhu.modes.tour.progress import TourProgress

        if table := self._active.attempt(TourProgress(self._active.profile, self._active.catalogue).take_reminder):
            self._notices.post(_reminder(), tr("Continue"), partial(self._play, table))

    def show(self) -> None:
        from gongzhu.ui.tour.window import TourWindow

        mode = self._modes.current
        mode.retry_saving()
        if (window := self._active.attempt(lambda: TourWindow(self._parent, self._active, mode.table_id))) is not None:
            window.play_wanted.connect(self._play)
            window.prize_shown.connect(lambda: self._speaker.play("unlock"))
            window.open()
            window.present_prize()

    def _play(self, table: "TourTable") -> None:
        from gongzhu.modes.tour.mode import TourMode

        self._game.switch_to(partial(TourMode, table))


def _reminder() -> str:
    return tr("Your table on the tour is waiting for you.")
