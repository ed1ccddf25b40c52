"""`gongzhu`: the game."""

import argparse
import importlib
import os
from pathlib import Path
from typing import TYPE_CHECKING

from gongzhu.base.files import read_bytes
from gongzhu.cli.arguments import add_language, add_rules, whole_number
from gongzhu.qt.preflight import require_display
from gongzhu.rules import LAST_DEAL_NUMBER, PRESETS, read_records

if TYPE_CHECKING:
    from gongzhu.protocol.invitations import Invitation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="play as this profile")
    parser.add_argument("--deal", type=whole_number(0, LAST_DEAL_NUMBER), metavar="N", help="play deal number N")
    add_rules(parser, default=None)
    add_language(parser)
    parser.add_argument("--wear", help=argparse.SUPPRESS)  # a skin's id, from the studio's "Use in game"
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE|INVITATION",
        help="a record to review, a skin or deck to import, or an invitation from a friend",
    )


def run(arguments: argparse.Namespace) -> int:
    invitation = _invitation_in(arguments.file) if arguments.file else None
    file = Path(arguments.file) if arguments.file is not None and invitation is None else None
    is_skin = file is not None and _is_skin(file)
    records = read_records(read_bytes(file), file, at_most=1, abandoned=True) if file and not is_skin else []
    require_display()
    # PySide reads the source of every module that is imported after it, so the half that needs no Qt goes first.
    importlib.import_module("gongzhu.profiles.store")
    from PySide6.QtCore import QTimer

    from gongzhu.qt.running_games import mark_game_running
    from gongzhu.ui.main_window import open_window
    from gongzhu.widgets.faults import show_errors_in_dialogs
    from gongzhu.widgets.languages import preferred_language, warn_if_unreadable
    from gongzhu.widgets.startup import start_application

    running = mark_game_running()
    application = start_application(arguments.language or preferred_language())
    is_plain = all(each is None for each in (arguments.profile, arguments.deal, arguments.rules, arguments.file))
    window = open_window(arguments.profile, arguments.deal, PRESETS.get(arguments.rules), may_ask_name=is_plain)
    show_errors_in_dialogs()
    warn_if_unreadable(window)
    if records:
        window.dialogs.replay(records[0], review=True)
    if invitation:
        window.friends.show(invitation)
    if file and is_skin:
        QTimer.singleShot(0, window, lambda: window.wardrobe.import_skins(file))
    if arguments.wear:
        window.wardrobe.wear(arguments.wear)
    status = application.exec()
    if running is not None:
        running.unlock()
    return status


def _invitation_in(word: str) -> "Invitation | None":
    """Raises `UserError` for one that is damaged. A file that exists is never one, whatever its name."""
    from gongzhu.protocol.invitations import find_invitation

    return None if os.path.lexists(word) else find_invitation(word)


def _is_skin(path: Path) -> bool:
    """Raises `FileError` for one that is plainly damaged, before any window opens."""
    from gongzhu.importing.sources import SVG_SUFFIXES, holds_bundles, looks_like_skin, open_source
    from gongzhu.skins.exchange.bundles import read_bundles
    from gongzhu.skins.library.catalogue import Catalogue

    if not (looks_like_skin(path) or path.suffix.lower() in SVG_SUFFIXES):
        return False
    with open_source(path) as source:
        if holds_bundles(source) and path.is_file():
            read_bundles(path, Catalogue())
    return True
