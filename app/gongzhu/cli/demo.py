"""`gongzhu demo`: four computer players at the real table, off screen if there is no display."""

import argparse
import re
from pathlib import Path

from gongzhu.base.messages import tr
from gongzhu.cli.arguments import add_rules, warn, whole_number
from gongzhu.profiles.database import Database
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.settings import SPEEDS, Settings
from gongzhu.profiles.store import ProfileStore
from gongzhu.qt.preflight import use_display_if_any
from gongzhu.rules import PRESETS, record_line
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.mix import Skin

_SMALLEST, _LARGEST = 320, 8192


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deals", type=whole_number(1), default=1, metavar="N")
    add_rules(parser)
    parser.add_argument("--speed", choices=SPEEDS, default="normal")
    parser.add_argument("--size", type=_size, default=(1280, 800), metavar="WxH")
    parser.add_argument("--skin", metavar="ID", help="a ready-made or installed skin")
    parser.add_argument("--profile", metavar="NAME", help="store seat 0's deals there, for no coins")
    parser.add_argument("--screenshot", type=Path, metavar="FILE", help="a picture taken in mid-deal")


def run(arguments: argparse.Namespace) -> None:
    catalogue, rules = Catalogue(), PRESETS[arguments.rules]
    profile = None if arguments.profile is None else ProfileStore(Database.open()).named(arguments.profile)
    settings = (profile.settings() if profile else Settings()).but(speed=arguments.speed)
    if arguments.skin is not None:
        settings = settings.but(mix=catalogue.get(Skin, arguments.skin).mix)

    def record(match_state: MatchState) -> None:
        if profile is not None:
            profile.end_deal(match_state)
        print(record_line(match_state.deal), flush=True)

    use_display_if_any()
    from gongzhu.ui.demo import Demo, DemoOptions

    options = DemoOptions(rules, arguments.deals, arguments.size, arguments.screenshot, record)
    Demo(options, settings, profile.name if profile else tr("Piglet"), catalogue, warn).run()


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not all(_SMALLEST <= int(side) <= _LARGEST for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1280x800, with sides of {_SMALLEST} to {_LARGEST}"
        )
    return int(found[1]), int(found[2])
