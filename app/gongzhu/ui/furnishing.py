"""Puts the table, what lies on it and the menus in the window, and joins them to the profile."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gongzhu.base import paths
from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.appearance import appearance_of, set_motion
from gongzhu.profiles.ledger import Points
from gongzhu.profiles.match_state import whole_deal
from gongzhu.qt.application import on_file_open
from gongzhu.qt.fonts import missing_font_notice
from gongzhu.qt.sound import Speaker
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import number
from gongzhu.rules import Rules
from gongzhu.table.appearance import Appearance
from gongzhu.table.view import TableView
from gongzhu.ui.commands import Commands
from gongzhu.ui.dialogs.opener import Dialogs
from gongzhu.ui.dialogs.recovery import mend
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.main_window import MainWindow
from gongzhu.ui.menus import menus
from gongzhu.ui.mode_switcher import ModeSwitcher
from gongzhu.ui.overlays import panels
from gongzhu.ui.overlays.chrome import Caption, Corner, Dock, Notices
from gongzhu.ui.overlays.deal_result import DealResult
from gongzhu.ui.overlays.result_sheet import Choice
from gongzhu.ui.still import give_way_to_table, keep_still, take_still
from gongzhu.ui.warming import warm_up
from gongzhu.widgets.languages import LanguageMenu

_CHORES_MS = 3000
_TRICKS_OF_WELCOME = 3


def furnish(
    window: MainWindow, active: ActiveProfile, deal_number: int | None = None, rules: Rules | None = None
) -> MainWindow:
    """A window that is already showing stays where it is."""
    wiring = _Wiring(window, active)
    window.active = active
    active.setParent(window)
    window.speaker = Speaker()
    window.view = view = TableView(
        appearance_of(active.settings, active.profile.name, active.settings.rules, active.catalogue, lambda _: None)
    )
    window.seating = ModeSwitcher(window, active, view)
    window.play = window.seating.local
    window.moves = GameActions(window, active, window.play)
    window.dialogs = Dialogs(window)
    window.commands = Commands(window, active, menus(window))
    window.languages = LanguageMenu(window, wiring.reopen)
    window.menuBar().insertMenu(window.menuBar().actions()[-1], window.languages)
    actions = window.commands.actions
    actions["collection"].setIconText(" ")
    window.caption = Caption(view)
    window.dock = Dock(view, [actions[name] for name in ("undo", "hint", "last-trick", "still-out")])
    window.corner_buttons = Corner(view, [actions["collection"], actions["wardrobe"]])
    window.notices = Notices(view)
    window.ending = DealResult(view, active, window.speaker)

    window.setCentralWidget(view)
    window.setAcceptDrops(True)
    on_file_open(window.dialogs.open_file)
    if not window.isVisible():
        window.place(active.settings.window)
    give_way_to_table(window)
    wiring.start(deal_number, rules)
    return window


class _Wiring(QObject):
    def __init__(self, window: MainWindow, active: ActiveProfile) -> None:
        super().__init__(window)
        self._window, self._active = window, active
        self._is_mending = False

    def start(self, deal_number: int | None, rules: Rules | None) -> None:
        active = self._active
        self._connect()
        set_motion(self._window.view, active.settings, active.catalogue, active.report)
        self._window.play.open(deal_number, rules)
        self._count_points()
        self._welcome()
        QTimer.singleShot(_CHORES_MS, self, self._do_chores)

    def reopen(self) -> MainWindow:
        """The deal is saved at every card, so another window can take it up."""
        from gongzhu.client.hosting import Host

        self._window.close()
        match_state, next_rules = self._window.play.match_state, self._window.play.rules
        rules = next_rules if match_state.standing.is_over else match_state.deal.rules
        window = furnish(MainWindow(), ActiveProfile(self._active.profile), rules=rules)
        window.play.rules = next_rules
        if (host := self._window.findChild(Host)) is not None:
            host.setParent(window)
        if not self._window.seating.is_local:
            window.seating.play_ranked()
        return window

    def _connect(self) -> None:
        active, view = self._active, self._window.view
        self._window.closing.connect(self._close)
        self._window.dropped.connect(self._window.dialogs.use_dropped)
        active.settings_changed.connect(self._dress)
        active.points_changed.connect(self._count_points)
        active.noticed.connect(lambda message: self._window.notices.post(message.translated()))
        active.leaving.connect(self._window.seating.close)
        active.switched.connect(self._window.play.open)
        active.damaged.connect(self._mend, Qt.ConnectionType.QueuedConnection)
        self._window.seating.started.connect(self._deal_started)
        view.director.shown.connect(self._follow_table)
        view.director.sounded.connect(self._window.speaker.play)
        view.director.deal_ended.connect(self._deal_ended)
        view.seat_clicked.connect(self._seat_clicked)
        view.table.pictures.failed.connect(active.picture_failed)

    def _welcome(self) -> None:
        if not self._active.settings.welcomed:
            guide = self._window.commands.actions["help"]
            self._window.notices.post(tr("New to Gong Zhu?"), tr("How to play"), guide.trigger)
            guide.triggered.connect(self._withdraw_welcome)
            self._active.change(welcomed=True)

    def _withdraw_welcome(self) -> None:
        self._window.notices.withdraw(tr("New to Gong Zhu?"))

    def _do_chores(self) -> None:
        """What can wait until the first cards are dealt."""
        if self._window.isVisible():
            self._active.back_up()
            self._keep_still()
            warm_up(self, self._active.catalogue)
            if (notice := missing_font_notice()) is not None:
                self._active.report(notice)

    def _close(self) -> None:
        self._active.change(window=self._window.placement)
        self._keep_still()
        self._window.ending.dismiss()
        self._window.seating.close()
        self._window.speaker.close()

    def _keep_still(self) -> None:
        if self._window.isVisible() and self._window.view.table.is_drawn:
            still, cache = take_still(self._window), paths.cache_dir()
            Task(QApplication.instance() or self, lambda _: keep_still(still, cache), lambda _: None)

    def _appearance(self) -> Appearance:
        active, play = self._active, self._window.seating.current
        return appearance_of(play.settings, active.profile.name, play.game.view.rules, active.catalogue, active.report)

    def _dress(self) -> None:
        active, settings = self._active, self._active.settings
        self._window.setWindowTitle(tr("Gong Zhu 拱豬 — {name}", name=active.profile.name).replace("[*]", "[*][*]"))
        self._window.speaker.volume = 0 if settings.muted else settings.volume
        self._window.seating.current.seat_levels()
        if (appearance := self._appearance()) != self._window.view.table.appearance:
            self._window.view.wear(appearance)
            self._window.ending.refresh()
        set_motion(self._window.view, settings, active.catalogue, active.report)

    def _deal_started(self) -> None:
        self._window.ending.dismiss()
        panels.put_away(self._window.view)
        self._dress()
        if self._window.view.table.is_drawn:  # opening the sound device would delay the first picture
            self._window.speaker.play("shuffle")
        self._window.view.setFocus()

    def _follow_table(self) -> None:
        self._window.commands.refresh()
        if (snapshot := self._window.view.table.snapshot) is not None:
            self._window.caption.say(self._window.seating.current.caption(snapshot.gathered))
            if len(snapshot.view.board.tricks) >= _TRICKS_OF_WELCOME:
                self._withdraw_welcome()

    def _deal_ended(self) -> None:
        panels.put_away(self._window.view)
        play = self._window.seating.current
        deal = whole_deal(play.game.view.board)
        choices: list[Choice] = [(tr("Review"), lambda: self._window.dialogs.replay(deal, review=True))]
        choices += [(text, self._window.commands.actions[command].trigger) for text, command in play.sequels()]
        self._window.ending.begin(play.standing, play.reward, choices)
        self._active.points_changed.emit()

    def _count_points(self) -> None:
        ledger, action = self._active.profile.ledger, self._window.commands.actions["collection"]

        def show(points: Points) -> None:
            action.setToolTip(tr("{points} points to spend", points=number(points.balance)))
            action.setIconText(number(points.balance))

        Task(self, lambda _: ledger.points(), show, self._active.report_storage)

    def _seat_clicked(self, seat: int) -> None:
        if not self._window.ending.is_showing:
            self._window.dialogs.seat(seat)

    def _mend(self) -> None:
        """Damage has come to light while playing. The deal on the table goes on in the mended database."""
        broken, match_state = self._active.profile.database, self._window.play.match_state
        if self._is_mending or broken.file is None:
            return
        self._is_mending = True
        self._window.seating.close()
        broken.close()
        profile, notice = mend(self._window, broken.file, self._active.profile.name)
        self._active.switch(profile)
        self._window.play.put_on_table(match_state)
        self._active.report(notice)
        self._is_mending = False
