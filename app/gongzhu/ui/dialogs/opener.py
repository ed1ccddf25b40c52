"""Opens the main window's dialogs. Each is imported when first wanted, which keeps start-up quick."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from gongzhu.base.files import read_bytes
from gongzhu.base.messages import UserError, tr
from gongzhu.qt.wording import listed
from gongzhu.rules import Deal, read_records
from gongzhu.skins.parts.mix import Skin
from gongzhu.ui.dialogs.score_sheet import ScoreSheet
from gongzhu.widgets.questions import pick_file, tell, wait_for

if TYPE_CHECKING:
    from gongzhu.ui.main_window import MainWindow
    from gongzhu.ui.statistics.window import Page

LARGEST_RECORD = 100_000_000
_RECORD_SUFFIXES = (".json", ".jsonl")


class Dialogs:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._active = window.active
        # To build the wardrobe and show it in one turn would hold up the table for several frames.
        self._wardrobe_opening = QTimer(window, singleShot=True, interval=2)
        self._active.library.arrived.connect(self._offer_skins)

    def how_to_play(self) -> None:
        from gongzhu.ui.dialogs.how_to_play import HowToPlay

        HowToPlay(
            self._window, self._window.view.table.appearance.deck, self._window.seating.current.game.view.rules
        ).open()

    def score_sheet(self) -> None:
        names = [seat.name for seat in self._window.view.table.appearance.seats]
        ScoreSheet(self._window, self._window.play.match_state.standing, names).open()

    def wardrobe(self, showing: Skin | None = None) -> None:
        from gongzhu.ui.wardrobe.window import Wardrobe

        def show() -> None:
            wardrobe.open()
            if showing is not None:
                wardrobe.show_skin(showing)

        if not self._wardrobe_opening.isActive():
            wardrobe = Wardrobe(self._window, self._active)
            wardrobe.unlocked.connect(lambda: self._window.speaker.play("unlock"))
            self._wardrobe_opening.timeout.connect(show, Qt.ConnectionType.SingleShotConnection)
            self._wardrobe_opening.start()

    def pick_skin(self) -> None:
        from gongzhu.widgets.importing import pick_skin

        pick_skin(self._window, self.import_skins)

    def pick_deck_folder(self) -> None:
        from gongzhu.widgets.importing import pick_deck_folder

        pick_deck_folder(self._window, self.import_skins)

    def import_skins(self, path: Path) -> None:
        from gongzhu.ui.wardrobe.own_skins import import_and_wear

        skins = import_and_wear(self._window, self._active, path)
        if len(skins) > 1:
            self.wardrobe(skins[0])
        elif skins:
            self._name_locked_parts(skins[0])

    def open_studio(self) -> None:
        from gongzhu.ui.studio_process import start_studio

        try:
            start_studio()
        except UserError as error:
            tell(self._window, tr("That did not work"), error.message.translated())

    def paste_background(self) -> None:
        from gongzhu.widgets.own_pictures import source_in, wear_as_background

        wear_as_background(self._window, self._active, source_in(QGuiApplication.clipboard().mimeData()))

    def use_dropped(self, data: QMimeData) -> None:
        """A record opens, a skin or deck is imported, and anything else is tried as a background, after the drop."""
        from gongzhu.importing.sources import looks_like_skin
        from gongzhu.widgets.own_pictures import source_in, wear_as_background

        source = source_in(data)
        if isinstance(source, Path) and source.suffix.lower() in _RECORD_SUFFIXES:
            QTimer.singleShot(0, self._window, partial(self.open_record, source))
        elif isinstance(source, Path) and looks_like_skin(source):
            QTimer.singleShot(0, self._window, partial(self.import_skins, source))
        else:
            QTimer.singleShot(0, self._window, partial(wear_as_background, self._window, self._active, source))

    def seat(self, seat: int) -> None:
        from gongzhu.ui.dialogs.seat import SeatDialog

        SeatDialog(self._window, self._active, seat).open()

    def profiles(self) -> None:
        from gongzhu.ui.dialogs.profiles import ProfilesDialog

        ProfilesDialog(self._window, self._active).open()

    def career(self, page: "Page" = "statistics") -> None:
        from gongzhu.ui.statistics.window import StatisticsWindow

        career = StatisticsWindow(self._window, self._active, page)
        career.replay_wanted.connect(lambda deal: self.replay(deal, over=career))
        career.open()

    def collection(self) -> None:
        self.career("collection")

    def leaderboard(self) -> None:
        from gongzhu.ui.online.leaderboard_window import LeaderboardWindow

        LeaderboardWindow(self._window, self._active).open()

    def replay(self, deal: Deal, *, review: bool = False, over: QDialog | None = None) -> None:
        from gongzhu.ui.dialogs.replay import ReplayWindow

        replay = ReplayWindow(over or self._window, self._active, deal)
        if over is not None:
            replay.play_on_wanted.connect(over.accept)
        replay.play_on_wanted.connect(self._window.moves.play_on)
        replay.open()
        if review:
            replay.review()

    def pick_record(self) -> None:
        pick_file(self._window, tr("Open a record"), tr("Records (*.json *.jsonl);;All files (*)"), self.open_record)

    def open_file(self, path: Path) -> None:
        """A record or a skin that the system has asked the game to open."""
        (self.open_record if path.suffix.lower() in _RECORD_SUFFIXES else self.import_skins)(path)

    def open_record(self, path: Path) -> None:
        deals = wait_for(
            self._window,
            tr("Reading the record"),
            lambda *_: read_records(read_bytes(path, LARGEST_RECORD), path, at_most=1),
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
        tell(self._window, tr("About Gong Zhu"), text)

    def _offer_skins(self, skins: list[Skin]) -> None:
        post, first = self._window.notices.post, skins[0]
        if len(skins) > 1:
            text = tr("{count} skins have been installed.", count=len(skins))
            post(text, tr("Wardrobe"), lambda: self.wardrobe(first))
        elif self._active.collection().wearable(first.mix) != self._active.settings.mix:
            post(tr("“{name}” is ready.", name=first.title), tr("Wear it"), lambda: self._wear(first.id))
        elif not self._name_locked_parts(first):
            post(tr("“{name}” has been updated.", name=first.title))

    def _wear(self, skin_id: str) -> None:
        """The skin may have changed again, or gone, since it was offered."""
        if skin := self._active.catalogue.find(Skin, skin_id):
            self._active.wear(skin.mix)
            self._name_locked_parts(skin)

    def _name_locked_parts(self, skin: Skin) -> bool:
        """Says whether there were any."""
        if locked := self._active.collection().locked_in(skin.mix):
            text = tr(
                "“{name}” uses art that is still locked: {parts}. Free parts stand in for now.",
                name=skin.title,
                parts=listed([part.title for part in locked]),
            )
            self._window.notices.post(text, tr("Unlock…"), lambda: self.wardrobe(skin))
        return bool(locked)
