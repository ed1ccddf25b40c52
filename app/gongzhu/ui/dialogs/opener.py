"""Opens the main window's dialogs. Each is imported when first wanted, which keeps start-up quick."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from gongzhu.base.files import read_bytes
from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.occupants import Occupant
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.rules import Deal, read_records
from gongzhu.skins.library.deck import Deck
from gongzhu.widgets.questions import tell, wait_for

LARGEST_RECORD = 100_000_000
RECORD_SUFFIXES = (".json", ".jsonl")


class DialogOpener(QObject):
    play_on_wanted = Signal(Deal)

    def __init__(self, parent: QWidget, active: ActiveProfile, modes: ModeSwitcher) -> None:
        super().__init__(parent)
        self._parent, self._active, self._modes = parent, active, modes

    def how_to_play(self) -> None:
        from gongzhu.ui.dialogs.how_to_play import HowToPlay

        deck = Deck.of(self._active.settings.mix, self._active.catalogue, self._active.report)
        HowToPlay(self._parent, deck, self._modes.current.match.rules).open()

    def score_sheet(self) -> None:
        from gongzhu.ui.dialogs.score_sheet import ScoreSheet

        mode = self._modes.current
        ScoreSheet(self._parent, mode.match, [each.name for each in mode.occupants]).open()

    def seat(self, seat: int) -> None:
        from gongzhu.ui.dialogs.seat import SeatDialog

        SeatDialog(self._parent, self._active, seat).open()

    def profiles(self) -> None:
        from gongzhu.ui.dialogs.profiles import ProfilesDialog

        ProfilesDialog(self._parent, self._active).open()

    def statistics(self, page: Literal["statistics", "collection"] = "statistics") -> None:
        from gongzhu.ui.statistics.window import StatisticsWindow

        window = StatisticsWindow(self._parent, self._active, page)
        window.replay_wanted.connect(lambda deal: self.replay(deal, over=window))
        window.mistakes.review_wanted.connect(lambda deal, ply: self.replay(deal, review=True, ply=ply, over=window))
        window.mistakes.try_wanted.connect(window.accept)
        window.mistakes.try_wanted.connect(self.play_on_wanted)
        window.open()

    def collection(self) -> None:
        self.statistics("collection")

    def replay(
        self,
        deal: Deal,
        *,
        review: bool = False,
        ply: int | None = None,
        over: QDialog | None = None,
        occupants: Sequence[Occupant] = (),
    ) -> None:
        """A review opens at the mistake of `ply`, if there is one."""
        from gongzhu.ui.dialogs.replay import ReplayWindow

        replay = ReplayWindow(over or self._parent, self._active, deal, occupants)
        if over is not None:
            replay.play_on_wanted.connect(over.accept)
        replay.play_on_wanted.connect(self.play_on_wanted)
        replay.open()
        if review:
            replay.review.start(ply)

    def pick_record(self) -> None:
        from gongzhu.widgets.file_pickers import pick_file

        pick_file(self._parent, tr("Open a record"), tr("Records (*.json *.jsonl);;All files (*)"), self.open_record)

    def open_record(self, path: Path) -> None:
        deals = wait_for(
            self._parent,
            tr("Reading the record"),
            lambda *_: read_records(read_bytes(path, LARGEST_RECORD), path, at_most=1, abandoned=True),
        )
        if deals:
            self.replay(deals[0], review=True)

    def about(self) -> None:
        from importlib.metadata import version

        text = tr(
            "Gong Zhu 拱豬, also called Hua Pai 華牌. Version {version}.\n\n"
            "Free software under the MIT licence. It uses Qt through PySide6, under the LGPL.",
            version=version("gongzhu"),
        )
        tell(self._parent, tr("About Gong Zhu"), text)
