"""The home screen: every way of playing, the profile and the next unlock."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.ledger import DEAL
from gongzhu.profiles.match_state import MatchState
from gongzhu.qt.wording import number
from gongzhu.ui.home.cover import Cover
from gongzhu.ui.home.pictures import TilePicture
from gongzhu.ui.home.tile_button import TileButton
from gongzhu.ui.home.tile_grid import TileGrid
from gongzhu.ui.home.tiles import HomeTile, next_unlock, tiles
from gongzhu.widgets.controls import STRETCH, button, column, label, row

_WIDEST, _TALLEST, _BANNER_HEIGHT = 900, 600, 72


class HomeScreen(Cover):
    """It shows things as they stood when it was made."""

    chosen = Signal(str)
    """The name of one of the window's actions."""

    def __init__(self, host: QWidget, active: ActiveProfile, own_game: MatchState) -> None:
        ways, banners = tiles(active, own_game), (_profile(active), next_unlock(active))
        super().__init__(host)
        self.setAccessibleName(tr("Home"))
        self._grid = TileGrid(ways, active)
        self._grid.chosen.connect(self.chosen)
        self._banners = [TileButton(tile, active, banner=True) for tile in banners]
        for each in self._banners:
            each.clicked.connect(lambda _=False, action=each.tile.action: self.chosen.emit(action))
        self.buttons = [*self._grid.buttons, *self._banners]
        heading = row(
            label(tr("Gong Zhu 拱豬"), "title"),
            STRETCH,
            button(tr("How to play"), lambda: self.chosen.emit("help")),
            button(tr("Back to the table"), self.escaped.emit),
        )
        self._foot = row(*self._banners)
        self._column = column(heading, self._grid, self._foot, grows=self._grid)
        self.setLayout(self._column)

    @property
    def focused_place(self) -> int:
        return next((place for place, each in enumerate(self.buttons) if each is self.focusWidget()), 0)

    def fit(self, unit: float) -> None:
        side = round(max(20 * unit, (self.width() - _WIDEST * unit) / 2))
        above = round(max(14 * unit, (self.height() - _TALLEST * unit) / 2))
        self._column.setContentsMargins(side, above, side, above + round(4 * unit))
        self._column.setSpacing(round(12 * unit))
        self._foot.setSpacing(round(10 * unit))
        self._grid.fit(unit)
        for each in self._banners:
            each.unit = unit
            each.setFixedHeight(round(_BANNER_HEIGHT * unit))
        self.setStyleSheet(
            f"#title {{ font-size: {round(30 * unit)}px }} QPushButton {{ font-size: {round(13 * unit)}px }}"
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_lamplight()


def _profile(active: ActiveProfile) -> HomeTile:
    profile = active.profile
    progress = tr(
        "Coins: {coins}  ·  Deals: {deals}",
        coins=number(profile.ledger.coins().balance),
        deals=number(profile.ledger.count(DEAL)),
    )
    return HomeTile("profiles", profile.name, progress, TilePicture(avatars=active.settings.south.avatar))
