"""Opens the home screen, the welcome and the lessons. Each is imported when first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.home.cover import Cover
from gongzhu.ui.overlays.chrome import Notices

if TYPE_CHECKING:
    from gongzhu.modes.lessons.steps import Lesson


class HomeActions(QObject):
    action_wanted = Signal(str)
    part_wanted = Signal(object)
    """A part to show in the wardrobe."""
    closed = Signal()

    def __init__(
        self, host: QWidget, active: ActiveProfile, modes: ModeSwitcher, game: GameActions, notices: Notices
    ) -> None:
        """`host` holds the table."""
        super().__init__(host)
        self.cover: Cover | None = None
        self.is_welcoming = False
        self._host, self._active, self._modes, self._game, self._notices = host, active, modes, game, notices
        modes.started.connect(self._uncover)
        modes.started.connect(self._greet_only_at_own_game)
        modes.status_changed.connect(self._uncover_for_status)
        active.settings_changed.connect(self._refresh)
        active.coins_changed.connect(self._refresh)

    def greet(self, *, may_ask_name: bool) -> None:
        """Only the profile that the first launch makes has no name of its own."""
        active = self._active
        if active.settings.welcomed:
            return
        if may_ask_name and active.profile.name == tr("Player") and not active.profile.history.statistics().deals:
            self.welcome()
        else:
            self._notices.post(tr("New to Gong Zhu?"), tr("Teach me"), self.teach)
            active.change(welcomed=True)

    def withdraw_greeting(self) -> None:
        self._notices.withdraw(tr("New to Gong Zhu?"))

    def welcome(self) -> None:
        from gongzhu.ui.home.welcome import Welcome

        welcome = Welcome(self._host, self._active)
        welcome.lessons_wanted.connect(self.teach)
        welcome.deal_wanted.connect(self._uncover)
        self._cover_with(welcome, welcome.name)
        self.is_welcoming = True

    def toggle(self) -> None:
        if self.cover is None:
            self._show_home()
        else:
            self.cover.escaped.emit()

    def put_away(self) -> None:
        self._uncover()

    def teach(self) -> None:
        from gongzhu.modes.lessons.progress import LessonProgress

        if lesson := self._active.attempt(LessonProgress(self._active.profile).next_lesson):
            self._open_lesson(lesson)

    def list_lessons(self) -> None:
        from gongzhu.ui.home.lesson_list import LessonList

        if lessons := self._active.attempt(lambda: LessonList(self._host, self._active)):
            lessons.chosen.connect(self._open_lesson)
            lessons.open()

    def _open_lesson(self, lesson: "Lesson") -> None:
        from gongzhu.modes.lessons.mode import lessons_from
        from gongzhu.modes.lessons.progress import LessonProgress

        step = self._active.attempt(lambda: LessonProgress(self._active.profile).step_in(lesson))
        self._game.switch_to(lessons_from(lesson, step or 0))

    def _show_home(self) -> None:
        from gongzhu.ui.home.screen import HomeScreen

        place = self.cover.focused_place if isinstance(self.cover, HomeScreen) else 0
        if home := self._active.attempt(lambda: HomeScreen(self._host, self._active, self._modes.local.state)):
            home.chosen.connect(self._run)
            home.escaped.connect(self._uncover)
            self._cover_with(home, home.buttons[place])

    def _run(self, action: str) -> None:
        from gongzhu.ui.home.tiles import part_to_unlock

        if action == "next-unlock":
            self.part_wanted.emit(self._active.attempt(lambda: part_to_unlock(self._active.collection())))
        elif action != "own-game":
            self.action_wanted.emit(action)
        elif self._modes.current is not self._modes.local:
            self._game.run("leave")
        else:
            self._modes.cancel_switch()
            self._uncover()
            self._game.run("next")

    def _greet_only_at_own_game(self) -> None:
        """Among friends, the offer of lessons would lead away from a running clock."""
        if self._modes.current is not self._modes.local:
            self.withdraw_greeting()

    def _refresh(self) -> None:
        if self.cover is not None and not self.is_welcoming:
            self._show_home()

    def _cover_with(self, cover: Cover, focus: QWidget) -> None:
        self._uncover()
        self.cover = cover
        cover.cover()
        focus.setFocus()

    def _uncover_for_status(self) -> None:
        """A mode that is still waiting for its deal says so on the table."""
        if self._modes.status:
            self._uncover()

    def _uncover(self) -> None:
        cover, self.cover, self.is_welcoming = self.cover, None, False
        if cover is not None:
            cover.uncover()
            self.closed.emit()
