"""What the window needs from a way of playing, local or ranked."""

from PySide6.QtCore import QObject, Signal

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.profile import Reward
from gongzhu.profiles.settings import Settings
from gongzhu.rules import Board, Match
from gongzhu.table.game import Game
from gongzhu.table.view import TableView

Sequel = tuple[str, str]
"""A button's text, and the name of its command."""


class Mode(QObject):
    started = Signal()
    """It has put a deal on the table."""

    game: Game

    def __init__(self, active: ActiveProfile, view: TableView) -> None:
        super().__init__(view)
        self.reward: Reward | None = None
        """What the finished deal earned, if it could be stored."""
        self._active = active
        self._view = view

    @property
    def standing(self) -> Match:
        """For the result: a match that ends with the finished deal on the table."""
        raise NotImplementedError

    @property
    def settings(self) -> Settings:
        """The profile's, as they apply to this deal."""
        return self._active.settings

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_hint(self) -> bool:
        return False

    def caption(self, gathered: Board) -> list[str]:
        """The lines at the table's corner. `gathered` is the deal as far as the table has shown it."""
        raise NotImplementedError

    def sequels(self) -> list[Sequel]:
        """What the result offers. The last is the main one."""
        raise NotImplementedError

    def seat_levels(self) -> None:
        """Follow a change in the settings."""

    def step_aside(self) -> None:
        """Another play has the table, so drop any work in progress."""

    def _take_table(self) -> None:
        self._view.director.start(self.game)
        self.started.emit()
