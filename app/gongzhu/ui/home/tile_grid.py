"""Tiles in rows."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.ui.home.tile_button import TileButton
from gongzhu.ui.home.tiles import HomeTile

_COLUMNS = 4


class TileGrid(QWidget):
    """The first tile widens to take up the room that the others leave."""

    chosen = Signal(str)

    def __init__(self, tiles: Sequence[HomeTile], active: ActiveProfile) -> None:
        super().__init__()
        self.buttons = [TileButton(tile, active) for tile in tiles]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        spare = -len(tiles) % _COLUMNS
        for place, each in enumerate(self.buttons):
            each.clicked.connect(lambda _=False, action=each.tile.action: self.chosen.emit(action))
            if place == 0:
                self._grid.addWidget(each, 0, 0, 1, 1 + spare)
            else:
                self._grid.addWidget(each, *divmod(place + spare, _COLUMNS))
        for column in range(_COLUMNS):
            self._grid.setColumnStretch(column, 1)
        self.fit(1)

    def fit(self, unit: float) -> None:
        self._grid.setSpacing(round(10 * unit))
        for each in self.buttons:
            each.unit = unit
