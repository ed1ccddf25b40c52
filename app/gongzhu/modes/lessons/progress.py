"""The lessons in order, and how far a profile has come in them."""

from gongzhu.modes.lessons import advanced, basic
from gongzhu.modes.lessons.steps import Lesson
from gongzhu.profiles.profile import Profile
from gongzhu.profiles.progress import ProgressEntry

LESSONS = (
    basic.FOLLOWING_SUIT,
    basic.THE_HEARTS,
    basic.THE_PIG,
    basic.THE_SHEEP,
    basic.THE_TRANSFORMER,
    advanced.EXPOSING,
    advanced.ALL_HEARTS,
    advanced.PLAYING_AS_PARTNERS,
)
COINS_PER_LESSON = 50
_LEDGER_PREFIX = "lesson:"


class _StepReached(ProgressEntry):
    kind = "lesson"
    step: int


class LessonProgress:
    """A lesson is finished if the ledger has paid for it."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def finished(self) -> list[Lesson]:
        paid = self._profile.ledger.entries(_LEDGER_PREFIX)
        return [lesson for lesson in LESSONS if lesson.id in paid]

    def step_in(self, lesson: Lesson) -> int:
        """Where to go on from. A step that the lesson no longer has counts as its beginning."""
        reached = self._profile.progress.all(_StepReached).get(lesson.id)
        return reached.step if reached and 0 <= reached.step < len(lesson.steps) else 0

    def next_lesson(self) -> Lesson:
        """Of those not finished, one that was begun, or else the first. With all finished, the first of all."""
        finished = self.finished()
        waiting = [lesson for lesson in LESSONS if lesson not in finished]
        return next(filter(self.step_in, waiting), waiting[0] if waiting else LESSONS[0])

    def reach(self, lesson: Lesson, step: int) -> None:
        self._profile.progress.put(lesson.id, _StepReached(step=step), flush=False)

    def finish(self, lesson: Lesson) -> bool:
        """Says whether it paid, which it does only the first time."""
        with self._profile.database.writing():
            self.reach(lesson, 0)
            return self._profile.ledger.enter(_LEDGER_PREFIX + lesson.id, COINS_PER_LESSON)
