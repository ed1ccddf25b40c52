"""The main window's menus."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.ui.challenge_actions import ChallengeActions
from gongzhu.ui.dialogs.opener import DialogOpener
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.home.actions import HomeActions
from gongzhu.ui.menu_bar import SEPARATOR, Action, Entry, Options, Toggle
from gongzhu.ui.online.actions import OnlineActions
from gongzhu.ui.overlays.panels import Panels
from gongzhu.ui.tour.actions import TourActions
from gongzhu.ui.wardrobe.actions import WardrobeActions

_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"  # macOS keeps F11 for itself


def menus(
    window: QWidget,
    game: GameActions,
    challenges: ChallengeActions,
    online: OnlineActions,
    tour: TourActions,
    wardrobe: WardrobeActions,
    dialogs: DialogOpener,
    panels: Panels,
    home: HomeActions,
) -> dict[str, list[Entry]]:
    def command(name: str, text: str, keys: str = "", icon: str = "") -> Action:
        """It is the current mode's to offer and to carry out."""
        return Action(name, text, partial(game.run, name), keys, icon, partial(game.applies, name))

    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def quit_game() -> None:
        if not online.friends.ask_before_quitting():
            window.close()

    def go_home() -> None:
        """Its key is Escape, which first puts away a panel."""
        if not panels.put_away():
            home.toggle()

    speeds: dict[object, str] = {
        "slow": tr("Slow"),
        "normal": tr("Normal"),
        "fast": tr("Fast"),
        "instant": tr("Instant"),
    }
    orders: dict[object, str] = {
        "ascending": tr("By suit, low to high"),
        "descending": tr("By suit, high to low"),
        "by-rank": tr("By rank"),
    }
    volumes: dict[object, str] = {0.2: tr("Whisper"), 0.45: tr("Quiet"), 0.7: tr("Medium"), 1.0: tr("Loud")}
    return {
        tr("&Game"): [
            Action("home", tr("&Home"), go_home, "Esc", "home"),
            SEPARATOR,
            Action("new", tr("&New game"), game.new_game, "Ctrl+N"),
            command("next", tr("Ne&xt deal")),
            command("again", tr("Replay this &deal"), "Ctrl+R"),
            Action("numbered", tr("Play deal n&umber…"), game.ask_for_number, "Ctrl+G"),
            Action("rules", tr("&Rules…"), game.ask_for_rules),
            SEPARATOR,
            Action("tour", tr("The &tour…"), tour.show, "Ctrl+T"),
            Action("daily", tr("Dail&y deal…"), challenges.show_daily, "Ctrl+D"),
            Action("puzzles", tr("Pu&zzles…"), challenges.show_puzzles, "Ctrl+U"),
            Action("friends", tr("Play with &friends…"), online.friends.show, "Ctrl+F"),
            Action("ranked", tr("Play ran&ked"), online.play_ranked, "Ctrl+K"),
            command("leave", tr("&Back to my own game")),
            SEPARATOR,
            Action("record", tr("&Open a record…"), dialogs.pick_record, "Ctrl+O"),
            SEPARATOR,
            Action("quit", tr("&Quit"), quit_game, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
        ],
        tr("&Table"): [
            command("undo", tr("&Undo"), "Ctrl+Z; U", "undo"),
            command("hint", tr("&Hint"), "H", "hint"),
            Action("last-trick", tr("&Last trick"), panels.toggle_last_trick, "L", "last-trick", panels.has_last_trick),
            Action("still-out", tr("Still &out"), panels.toggle_still_out, "O", "still-out"),
            Action("scores", tr("&Score sheet"), dialogs.score_sheet, "S"),
            SEPARATOR,
            Options("speed", tr("S&peed"), speeds),
            Options("hand_order", tr("So&rt the hand"), orders),
            Toggle("auto_play", tr("Play a &forced card for me")),
            Toggle("show_points", tr("Print poi&nts on the cards")),
        ],
        tr("&Look and sound"): [
            Action("wardrobe", tr("&Wardrobe"), wardrobe.open, "W", "wardrobe"),
            Action("unlock", tr("What can I &unlock?"), partial(wardrobe.open, only_affordable=True)),
            Action("studio", tr("Design your own cards in the &studio"), wardrobe.open_studio),
            Action("import", tr("&Import a skin or deck…"), wardrobe.pick_skin),
            Action("import-folder", tr("Import a f&older of cards…"), wardrobe.pick_deck_folder),
            SEPARATOR,
            Action("paste", tr("&Paste a picture as the background"), wardrobe.paste_background, "Ctrl+V"),
            Toggle("one_design", tr("Show every card in m&y design")),
            Toggle("low_resolution", tr("&Low resolution")),
            Toggle("reduce_motion", tr("&Reduce motion")),
            Action("full-screen", tr("&Full screen"), toggle_full_screen, _FULL_SCREEN),
            SEPARATOR,
            Options("volume", tr("&Volume"), volumes),
            Toggle("muted", tr("&Mute"), "M"),
        ],
        tr("&Players"): [
            Action("profiles", tr("&Profiles…"), dialogs.profiles, "Ctrl+P"),
            Action("statistics", tr("&Statistics and history"), dialogs.statistics, "Ctrl+I"),
            Action(
                "collection",
                tr("&Collection and achievements"),
                dialogs.collection,
                icon="coins",
            ),
            Action("leaderboard", tr("&Leaderboard"), online.show_leaderboard, "Ctrl+L"),
            Action("world", tr("&World leaderboard"), partial(online.show_leaderboard, world_first=True)),
            SEPARATOR,
            Action("seat-0", tr("Your seat…"), lambda: dialogs.seat(0)),
            Action("seat-1", tr("The seat on the left…"), lambda: dialogs.seat(1)),
            Action("seat-2", tr("The seat opposite…"), lambda: dialogs.seat(2)),
            Action("seat-3", tr("The seat on the right…"), lambda: dialogs.seat(3)),
        ],
        tr("&Help"): [
            Action("help", tr("&How to play"), dialogs.how_to_play, "F1"),
            Action("lessons", tr("&Lessons…"), home.list_lessons),
            Action("about", tr("&About Gong Zhu"), dialogs.about, role=QAction.MenuRole.AboutRole),
        ],
    }
