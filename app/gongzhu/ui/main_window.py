"""The game's window. It builds its parts, and shows the current mode on the table."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.local import LocalMode
from gongzhu.modes.mode import Failure
from gongzhu.modes.occupants import usual_occupants
from gongzhu.modes.switcher import ModeSwitcher
from gongzhu.profiles.ledger import Coins
from gongzhu.profiles.match_state import whole_deal
from gongzhu.profiles.profile import Profile
from gongzhu.qt.application import on_file_open
from gongzhu.qt.fonts import missing_font_notice
from gongzhu.qt.sound import Speaker
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import number
from gongzhu.rules import Rules
from gongzhu.table.view import TableView
from gongzhu.ui.challenge_actions import ChallengeActions
from gongzhu.ui.dialogs.opener import RECORD_SUFFIXES, DialogOpener
from gongzhu.ui.dialogs.recovery import DatabaseRepair, open_profile
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.home.actions import HomeActions
from gongzhu.ui.menu_bar import MenuBar
from gongzhu.ui.menus import menus
from gongzhu.ui.online.actions import OnlineActions
from gongzhu.ui.online.room.actions import FriendsActions
from gongzhu.ui.overlays.chrome import Caption, Corner, Dock, Notices
from gongzhu.ui.overlays.deal_result import DealResult
from gongzhu.ui.overlays.message_bar import MessageBar, TableArea
from gongzhu.ui.overlays.panels import Panels
from gongzhu.ui.overlays.result_sheet import ButtonSpec
from gongzhu.ui.overlays.speech_bubble import SpeechBubbles
from gongzhu.ui.tour.actions import TourActions
from gongzhu.ui.wardrobe.actions import WardrobeActions
from gongzhu.widgets.appearance import appearance_of, set_motion
from gongzhu.widgets.languages import LanguageMenu
from gongzhu.widgets.questions import Question

_BACKUP_DELAY_MS = 3000
_TRICKS_OF_WELCOME = 3


class MainWindow(QMainWindow):
    def __init__(
        self,
        profile: Profile,
        deal_number: int | None = None,
        rules: Rules | None = None,
        *,
        following: LocalMode | None = None,
    ) -> None:
        """`following` is the local game of a window that has closed, and that this one replaces."""
        super().__init__()
        self.active = active = ActiveProfile(profile)
        active.setParent(self)
        self.modes = ModeSwitcher(self, active)
        self.speaker, self._is_past_first_deal = Speaker(), False
        occupants = usual_occupants(active.settings, profile.name, active.settings.rules)
        self.table = TableView(appearance_of(active.settings, occupants, active.catalogue, lambda _: None))
        self.caption, self.notices, self.panels = Caption(self.table), Notices(self.table), Panels(self.table)
        self.bubbles = SpeechBubbles(self.table)
        self.deal_result = DealResult(self.table, self.notices, active, self.speaker)
        self.message_bar = MessageBar(self.table)
        table_area = TableArea(self.notices, self.table, self.message_bar)

        self.game_actions = GameActions(self, active, self.modes)
        self.dialogs = DialogOpener(self, active, self.modes)
        self.wardrobe = WardrobeActions(self, active, self.notices)
        self.home = HomeActions(table_area, active, self.modes, self.game_actions, self.notices)
        self.tour = tour = TourActions(self, active, self.modes, self.game_actions, self.speaker, self.notices)
        self.friends = FriendsActions(table_area, self.table, self.notices, active, self.game_actions)
        online = OnlineActions(self, active, self.game_actions, self.friends)
        challenges = ChallengeActions(self, active, self.modes, self.game_actions, self.dialogs)
        self.menus = MenuBar(
            active,
            menus(
                self, self.game_actions, challenges, online, tour, self.wardrobe, self.dialogs, self.panels, self.home
            ),
        )
        self.languages = LanguageMenu(self, self._reopen)
        self.menus.insertMenu(self.menus.actions()[-1], self.languages)
        self.dock = Dock(self.table, [self.menus[name] for name in ("undo", "hint", "last-trick", "still-out")])
        self.menus["collection"].setIconText(" ")  # until the coins have been counted
        Corner(self.table, [self.menus[name] for name in ("collection", "wardrobe", "home")])
        DatabaseRepair(self, active, self.modes)

        self.setMenuBar(self.menus)
        self.setCentralWidget(table_area)
        self.setAcceptDrops(True)
        self._restore_geometry()
        self._connect()
        if following is None:
            self.modes.local.open(deal_number, rules)
        else:
            self.modes.local.take_over(following)
        QTimer.singleShot(_BACKUP_DELAY_MS, self, self._after_start_up)

    def open_file(self, path: Path) -> None:
        """A record or a skin."""
        (self.dialogs.open_record if path.suffix.lower() in RECORD_SUFFIXES else self.wardrobe.import_skins)(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.friends.ask_before_quitting():
            event.ignore()
            return
        self.active.change(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.deal_result.dismiss()
        self.modes.close()
        self.speaker.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if files and files[0].suffix.lower() in RECORD_SUFFIXES:
            QTimer.singleShot(0, self, lambda: self.open_file(files[0]))
        else:
            self.wardrobe.use_dropped(event.mimeData())

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(self.active.settings.window.encode())):
            room = self.screen().availableSize()
            self.resize(min(1440, round(room.width() * 0.86)), min(900, round(room.height() * 0.86)))

    def _connect(self) -> None:
        self.active.settings_changed.connect(self._apply_settings)
        self.active.coins_changed.connect(self._count_coins)
        self.active.noticed.connect(lambda message: self.notices.post(message.translated()))
        self.modes.started.connect(self._show_deal)
        self.modes.changed.connect(self._apply_settings)
        self.modes.changed.connect(self._follow_table)
        self.modes.status_changed.connect(lambda: self.table.prompt.remark(self.modes.status, lasting=True))
        self.modes.changed.connect(self._revise_result)
        self.modes.status_changed.connect(self._revise_result)
        self.modes.pointed_out.connect(self.table.point_out)
        self.modes.exposing_advised.connect(self.table.pick_for_exposing)
        self.modes.said.connect(self.bubbles.say)
        self.modes.failed.connect(self._show_failure)
        self.modes.closed.connect(self.table.stop)
        self.table.director.shown.connect(self._follow_table)
        self.table.director.deal_ended.connect(self._show_result)
        self.message_bar.chosen.connect(self._run_choice)
        self.table.seat_clicked.connect(self._edit_seat)
        self.table.table_scene.pictures.failed.connect(self.active.picture_failed)
        self.deal_result.unlock_wanted.connect(self.menus["unlock"].trigger)
        self.dialogs.play_on_wanted.connect(self.game_actions.play_on)
        self.wardrobe.unlocked.connect(lambda: self.speaker.play("unlock"))
        self.menus["help"].triggered.connect(self.home.withdraw_greeting)
        self.home.action_wanted.connect(lambda action: self.menus[action].trigger())
        self.home.part_wanted.connect(self.wardrobe.open)
        self.friends.leaderboard_wanted.connect(self.menus["world"].trigger)
        self.friends.table_wanted.connect(self.home.put_away)
        self.friends.dock_actions_changed.connect(self.dock.stand_in)
        self.home.closed.connect(self._take_focus_back)
        on_file_open(self.open_file)

    def _show_deal(self) -> None:
        self.deal_result.dismiss()
        self.panels.put_away()
        self.bubbles.put_away()
        self.table.prompt.remark("")
        self.message_bar.present(None)
        self.table.setFocus()
        self.table.director.start(self.modes.current.game)
        self._apply_settings()
        self._count_coins()
        if self._is_past_first_deal:
            self.speaker.play("shuffle")

    def _apply_settings(self) -> None:
        active, settings = self.active, self.active.settings
        self.setWindowTitle(tr("Gong Zhu 拱豬 — {name}", name=active.profile.name).replace("[*]", "[*][*]"))
        self.speaker.volume = 0 if settings.muted else settings.volume
        mode = self.modes.current
        appearance = appearance_of(settings, mode.occupants, active.catalogue, active.report, mode.background)
        if appearance != self.table.table_scene.appearance:
            self.table.wear(appearance)
            self.deal_result.refresh()
        set_motion(self.table, settings, active.catalogue, active.report)

    def _follow_table(self) -> None:
        self.menus.refresh()
        if self.modes.status:
            self.table.prompt.remark(self.modes.status, lasting=True)
        if (snapshot := self.table.table_scene.snapshot) is not None:
            self.caption.say(self.modes.current.caption(snapshot.gathered))
            self.table.table_scene.set_match_totals(self.modes.current.match_totals(snapshot.gathered))
            self.message_bar.present(self.modes.current.message(snapshot.gathered))
            self.modes.current.follow_table(snapshot.gathered)
            if len(snapshot.view.board.tricks) >= _TRICKS_OF_WELCOME:
                self.home.withdraw_greeting()
            if not (self._is_past_first_deal or snapshot.dealing):
                self._start_sound()

    def _start_sound(self) -> None:
        """In the pause after the window's first deal, which would otherwise stutter and be heard late."""
        self._is_past_first_deal = True
        self.speaker.load()
        self.table.director.sounded.connect(self.speaker.play)

    def _show_result(self) -> None:
        self.panels.put_away()
        self.active.coins_changed.emit()
        if self.message_bar.message is not None:
            return
        mode = self.modes.current
        self.deal_result.begin(mode.result, mode.reward, self._result_choices(), mode.verdict)
        self._revise_result()

    def _revise_result(self) -> None:
        if self.deal_result.is_showing and self.modes.current.game.view.board.is_over:
            self.deal_result.revise(self._result_choices(), self.modes.current.status)

    def _result_choices(self) -> list[ButtonSpec]:
        mode = self.modes.current
        deal = whole_deal(mode.game.view.board)
        choices = [(text, partial(self._run_choice, action)) for text, action in mode.result_choices()]
        review = tr("Review"), lambda: self.dialogs.replay(deal, review=True, occupants=mode.occupants)
        return [review, *choices]

    def _run_choice(self, action: str) -> None:
        if self.game_actions.applies(action):
            self.game_actions.run(action)
        else:
            self.menus[action].trigger()

    def _show_failure(self, failure: Failure) -> None:
        answers = (failure.remedy.text, tr("Close")) if failure.remedy else (tr("OK"),)
        question = Question(self, failure.title, failure.cause, *answers)
        if failure.remedy:
            question.accepted.connect(self.menus[failure.remedy.action].trigger)
        question.open()

    def _count_coins(self) -> None:
        ledger, action = self.active.profile.ledger, self.menus["collection"]

        def show(coins: Coins) -> None:
            action.setToolTip(tr("{coins} coins to spend", coins=number(coins.balance)))
            action.setIconText(number(coins.balance))

        Task(self, lambda _: ledger.coins(), show, self.active.report_storage)

    def _edit_seat(self, seat: int) -> None:
        if not self.deal_result.is_showing and self.modes.current.can_edit_seat(seat):
            self.dialogs.seat(seat)

    def _take_focus_back(self) -> None:
        """A message or a result passes it on to its main button."""
        self.table.setFocus()
        self.table.touched.emit()

    def _after_start_up(self) -> None:
        if self.isVisible():
            self.active.back_up()
            if (notice := missing_font_notice()) is not None:
                self.active.report(notice)

    def _reopen(self) -> "MainWindow":
        """Every mode keeps what is being played, so another window can take it up."""
        is_in_room = self.friends.room is not None
        self.close()
        window = MainWindow(self.active.profile, following=self.modes.local)
        if is_in_room:
            window.friends.go_back()
        elif self.modes.factory is not None:
            window.modes.switch_to(self.modes.factory)
        if self.home.is_welcoming:
            window.home.welcome()
        return window


def open_window(
    profile_name: str | None, deal_number: int | None = None, rules: Rules | None = None, *, may_ask_name: bool = False
) -> MainWindow:
    """For the named profile, or the one used last. Raises `UserError` if there is none of that name."""
    profile, notice = open_profile(profile_name)
    window = MainWindow(profile, deal_number, rules)
    window.home.greet(may_ask_name=may_ask_name and notice is None)
    window.tour.remind()
    window.friends.remind()
    if notice is not None:
        window.active.report(notice)
    window.show()
    return window
