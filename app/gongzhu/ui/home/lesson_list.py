"""All the lessons, to take in any order."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.lessons.progress import COINS_PER_LESSON, LESSONS, LessonProgress
from gongzhu.modes.lessons.steps import Lesson
from gongzhu.ui.home.pictures import TilePicture
from gongzhu.ui.home.tile_grid import TileGrid
from gongzhu.ui.home.tiles import HomeTile
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row


class LessonList(Dialog):
    chosen = Signal(Lesson)

    def __init__(self, parent: QWidget, active: ActiveProfile) -> None:
        progress = LessonProgress(active.profile)
        finished, following = progress.finished(), progress.next_lesson()
        tiles = [_tile(lesson, progress.step_in(lesson), is_finished=lesson in finished) for lesson in LESSONS]
        super().__init__(parent, tr("Lessons"))
        self.grid = TileGrid(tiles, active)
        self.grid.chosen.connect(self._choose)
        count = label(tr("{done} of {count} finished", done=len(finished), count=len(LESSONS)), "muted")
        heading = row(label(tr("Lessons"), "title"), STRETCH, count)
        self.fill(heading, self.grid, row(STRETCH, button(tr("Close"), self.reject)), grows=self.grid)
        self.grid.buttons[LESSONS.index(following)].setFocus()
        self.prefer_size(790, 530)

    def _choose(self, lesson_id: str) -> None:
        self.accept()
        self.chosen.emit(next(lesson for lesson in LESSONS if lesson.id == lesson_id))


def _tile(lesson: Lesson, step: int, *, is_finished: bool) -> HomeTile:
    progress = tr("✓ Finished") if is_finished else tr("Earns {coins} coins", coins=COINS_PER_LESSON)
    share = 1 if is_finished else step / len(lesson.steps)
    return HomeTile(lesson.id, lesson.title.translated(), progress, TilePicture(lesson.emblem), share)
