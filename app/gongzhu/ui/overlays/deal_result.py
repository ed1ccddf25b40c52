"""What happens when a deal ends: the winner's celebration, and then the result."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QObject, QTimer, Signal

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.mode import Verdict
from gongzhu.profiles.prices import SOLD_KINDS
from gongzhu.profiles.profile import Reward
from gongzhu.qt.sound import Speaker
from gongzhu.qt.tasks import Task
from gongzhu.rules import Match, winners
from gongzhu.rules.cards import PRIZES
from gongzhu.skins.parts.mix import NO_EFFECT
from gongzhu.table.narration import announce
from gongzhu.table.view import TableView
from gongzhu.ui.overlays.chrome import Notices
from gongzhu.ui.overlays.result_sheet import ButtonSpec, ResultSheet, SheetContents

_CELEBRATION_MS = 1700


class DealResult(QObject):
    """A click or a key cuts the celebration short."""

    unlock_wanted = Signal()

    def __init__(self, view: TableView, notices: Notices, active: ActiveProfile, speaker: Speaker) -> None:
        super().__init__(view)
        self.sheet: ResultSheet | None = None
        self._view, self._notices, self._active, self._speaker = view, notices, active, speaker
        self._result: tuple[SheetContents, Sequence[ButtonSpec]] | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show_sheet)
        view.touched.connect(self._hurry)
        view.laid_out.connect(self.refresh)
        active.coins_changed.connect(self.refresh)

    @property
    def is_showing(self) -> bool:
        return self._result is not None

    def begin(
        self, match: Match, reward: Reward | None, choices: Sequence[ButtonSpec], verdict: Verdict | None = None
    ) -> None:
        """`match` ends with the deal just played."""
        contents = SheetContents(match, reward, 0, None, verdict)
        self._result = contents, choices
        table, pause = self._view.table_scene, 0.0
        if 0 in winners(contents.scores, match.rules):
            self._speaker.play(table.animator.sound_at("win") or "win")
            faces = (table.pictures.front(card) for card in (*PRIZES, *match.boards[-1].played_by(0)))
            at = table.layout.avatar(0).center()
            table.animator.celebrate([face for face in faces if face is not None], at, table.layout.card_width)
            settings = self._active.settings
            if settings.mix.effects.win != NO_EFFECT and not settings.reduce_motion:
                pause = _CELEBRATION_MS * table.animator.pace
        # The sheet gives the price of the next unlock, and the first time that takes reading every part.
        read = self._active.catalogue.built_in
        Task(self, lambda _: [read(kind) for kind in SOLD_KINDS], lambda _: self._show_sheet_after(round(pause)))

    def revise(self, choices: Sequence[ButtonSpec], status: str) -> None:
        """With other people at the table, what is on offer changes while the result is on show."""
        if self._result is not None:
            contents, offered = self._result
            if status != contents.status or [text for text, _ in choices] != [text for text, _ in offered]:
                self._result = structs.replace(contents, status=status), choices
                self.refresh()

    def refresh(self) -> None:
        """Draw the sheet again, for a new size, look or balance."""
        if self.sheet is not None:
            self._pause.start(0)

    def dismiss(self) -> None:
        self._pause.stop()
        self._result = None
        self._drop_sheet()

    def _show_sheet_after(self, milliseconds: int) -> None:
        if self.sheet is None:
            self._pause.start(milliseconds)

    def _hurry(self) -> None:
        if self._result is not None:
            self._view.table_scene.animator.finish()
            if self.sheet is None:
                self._pause.start(0)
            else:
                self.sheet.buttons[-1].setFocus()

    def _show_sheet(self) -> None:
        if self._result is None:
            return
        contents, choices = self._result
        if (collection := self._active.attempt(self._active.collection)) is not None:
            contents = structs.replace(contents, balance=collection.balance, next_price=collection.next_price())
        is_first_showing = self.sheet is None
        self._drop_sheet()
        self.sheet = ResultSheet(self._view, self._notices, contents, choices)
        if (shrink := self.sheet.share_that_fits) < 1:
            self.sheet.close()
            self.sheet = ResultSheet(self._view, self._notices, contents, choices, shrink)
        self.sheet.unlock_wanted.connect(self.unlock_wanted)
        if is_first_showing:
            announce(self.sheet, self.sheet.summary)
        if is_first_showing and self.sheet.banner is not None:
            self._speaker.play("unlock")
            if not self._active.settings.reduce_motion:
                self.sheet.banner.animate()
        self._view.prompt.hide()

    def _drop_sheet(self) -> None:
        if self.sheet is not None:
            self.sheet.close()
        self.sheet = None
        self._view.prompt.show()
