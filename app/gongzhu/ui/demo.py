"""Four computer players at the real table."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QObject, QTimer

from gongzhu.base.messages import UserError
from gongzhu.modes.local_game import LocalGame
from gongzhu.modes.occupants import usual_occupants
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.settings import Settings
from gongzhu.qt.headless import save_picture
from gongzhu.qt.wording import level_names
from gongzhu.render.pictures import PictureError
from gongzhu.rules import Match, Rules
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.table.appearance import Appearance
from gongzhu.table.view import TableView
from gongzhu.widgets.appearance import appearance_of, set_motion
from gongzhu.widgets.startup import start_application

_PICTURE_PLY = 27  # three cards into the seventh trick
_POLL_MS = 20


@dataclass(frozen=True)
class DemoOptions:
    """`record` is given each finished deal."""

    rules: Rules
    deals: int
    size: tuple[int, int]
    picture: Path | None
    record: Callable[[MatchState], None]


class _HeldGame(LocalGame):
    """It can be kept from going past a ply."""

    held_at: int | None = None

    def advance(self) -> None:
        if len(self.deal.board.plays) != self.held_at:
            super().advance()


class Demo(QObject):
    def __init__(
        self, options: DemoOptions, settings: Settings, name: str, catalogue: Catalogue, report: Report
    ) -> None:
        self._application = start_application()
        super().__init__()
        self._options, self._settings, self._name = options, settings, name
        self._catalogue, self._report = catalogue, report
        self._levels = tuple(seat.level for seat in settings.seats)
        self._match_state = MatchState.begin(Match(options.rules), self._levels[1:])
        self._deals_left, self._picture = options.deals, options.picture
        self._watch = QTimer(self, interval=_POLL_MS)
        self._watch.timeout.connect(self._take_picture_when_ready)
        self.view = TableView(self._appearance())
        self.view.setWindowTitle("Gong Zhu 拱豬")
        self.view.setMinimumSize(0, 0)
        self.view.resize(*options.size)
        self.view.director.deal_ended.connect(self._end_deal)
        self.view.table_scene.pictures.failed.connect(self._fall_back)
        set_motion(self.view, settings, catalogue, report)

    def run(self) -> None:
        """Play to the end, or until the window is closed. An exception on the way ends it, and is raised here."""
        errors: list[BaseException] = []

        def stop(_kind: object, error: BaseException, _trace: object) -> None:
            errors.append(error)
            self._application.exit()

        usual_hook, sys.excepthook = sys.excepthook, stop
        try:
            self.view.show()
            self._deal()
            self._application.exec()
        finally:
            sys.excepthook = usual_hook
            self.view.stop()
            self.view.close()
        if errors:
            raise errors[0]

    def _appearance(self) -> Appearance:
        own, *others = usual_occupants(self._settings, self._name, self._options.rules, self._levels[1:])
        occupants = structs.replace(own, caption=level_names()[self._levels[0]]), *others
        return appearance_of(self._settings, occupants, self._catalogue, self._report)

    def _fall_back(self, error: UserError) -> None:
        if not (isinstance(error, PictureError) and self._catalogue.mark_broken(error.asset, error.message)):
            raise error
        self.view.wear(self._appearance())

    def _deal(self) -> None:
        self._game = _HeldGame(self._match_state.deal, self._levels)
        if self._picture is not None:
            self._game.held_at = _PICTURE_PLY
            self._watch.start()
        self.view.director.start(self._game)

    def _take_picture_when_ready(self) -> None:
        view = self.view
        is_still = (
            len(self._game.deal.board.plays) == _PICTURE_PLY and view.director.is_idle and view.table_scene.is_drawn
        )
        if self._picture is not None and is_still:
            self._watch.stop()
            view.table_scene.animator.finish()
            save_picture(view.grab().toImage(), self._picture)
            self._picture = self._game.held_at = None
            self._game.advance()

    def _end_deal(self) -> None:
        played = structs.replace(self._match_state, deal=self._game.deal, seen=True)
        self._options.record(played)
        self._deals_left -= 1
        if self._deals_left:
            self._match_state = played.following(self._options.rules, self._levels[1:])
            self._deal()
        else:
            self._application.exit()
