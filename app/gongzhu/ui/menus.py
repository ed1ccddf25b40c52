"""The main window's menus."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from gongzhu.base.messages import tr
from gongzhu.ui.commands import SEPARATOR, Command, Entry, Options, Toggle
from gongzhu.ui.overlays import panels

if TYPE_CHECKING:
    from gongzhu.ui.main_window import MainWindow


_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"  # macOS keeps F11 for itself


def menus(window: "MainWindow") -> dict[str, list[Entry]]:
    seating, moves, dialogs = window.seating, window.moves, window.dialogs

    def is_local() -> bool:
        return seating.is_local

    def is_over() -> bool:
        return seating.current.game.view.board.is_over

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
            Command("new", tr("&New game"), moves.new_game, "Ctrl+N", is_possible=is_local),
            Command("next", tr("Ne&xt deal"), seating.local.next_deal, is_possible=lambda: is_local() and is_over()),
            Command("again", tr("Replay this &deal"), moves.play_again, "Ctrl+R", is_possible=is_local),
            Command("numbered", tr("Play deal n&umber…"), moves.ask_for_number, "Ctrl+G", is_possible=is_local),
            Command("rules", tr("&Rules…"), moves.ask_for_rules, is_possible=is_local),
            SEPARATOR,
            Command(
                "ranked", tr("Play ran&ked"), seating.play_ranked, "Ctrl+K", is_possible=lambda: is_local() or is_over()
            ),
            Command("unranked", tr("&Leave ranked play"), seating.play_local, is_possible=lambda: not is_local()),
            SEPARATOR,
            Command("record", tr("&Open a record…"), dialogs.pick_record, "Ctrl+O"),
            SEPARATOR,
            Command("quit", tr("&Quit"), window.close, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
        ],
        tr("&Table"): [
            Command("undo", tr("&Undo"), moves.undo, "Ctrl+Z; U", "undo", lambda: seating.current.can_undo),
            Command("hint", tr("&Hint"), moves.hint, "H", "hint", lambda: seating.current.can_hint),
            Command(
                "last-trick",
                tr("&Last trick"),
                lambda: panels.toggle(window.view, panels.last_trick),
                "L",
                "last-trick",
                lambda: bool(seating.current.game.view.board.tricks),
            ),
            Command(
                "still-out", tr("Still &out"), lambda: panels.toggle(window.view, panels.still_out), "O", "still-out"
            ),
            Command("scores", tr("&Score sheet"), dialogs.score_sheet, "S", is_possible=is_local),
            SEPARATOR,
            Options("speed", tr("S&peed"), speeds),
            Options("hand_order", tr("So&rt the hand"), orders),
            Toggle("auto_play", tr("Play a &forced card for me")),
            Toggle("show_points", tr("Print poi&nts on the cards")),
        ],
        tr("&Look and sound"): [
            Command("wardrobe", tr("&Wardrobe"), dialogs.wardrobe, "W", "wardrobe"),
            Command("studio", tr("Design your own cards in the &studio"), dialogs.open_studio),
            Command("import", tr("&Import a skin or deck…"), dialogs.pick_skin),
            Command("import-folder", tr("Import a f&older of cards…"), dialogs.pick_deck_folder),
            SEPARATOR,
            Command("paste", tr("&Paste a picture as the background"), dialogs.paste_background, "Ctrl+V"),
            Toggle("low_resolution", tr("&Low resolution")),
            Toggle("reduce_motion", tr("&Reduce motion")),
            Command("full-screen", tr("&Full screen"), window.toggle_full_screen, _FULL_SCREEN),
            SEPARATOR,
            Options("volume", tr("&Volume"), volumes),
            Toggle("muted", tr("&Mute"), "M"),
        ],
        tr("&Players"): [
            Command("profiles", tr("&Profiles…"), dialogs.profiles, "Ctrl+P"),
            Command("career", tr("&Statistics and history"), dialogs.career, "Ctrl+I"),
            Command("collection", tr("&Collection and achievements"), dialogs.collection, icon="points"),
            Command("leaderboard", tr("&Leaderboard"), dialogs.leaderboard, "Ctrl+L"),
            SEPARATOR,
            Command("seat-0", tr("Your seat…"), lambda: dialogs.seat(0)),
            Command("seat-1", tr("The seat on the left…"), lambda: dialogs.seat(1)),
            Command("seat-2", tr("The seat opposite…"), lambda: dialogs.seat(2)),
            Command("seat-3", tr("The seat on the right…"), lambda: dialogs.seat(3)),
        ],
        tr("&Help"): [
            Command("help", tr("&How to play"), dialogs.how_to_play, "F1"),
            Command("about", tr("&About Gong Zhu"), dialogs.about, role=QAction.MenuRole.AboutRole),
        ],
    }
