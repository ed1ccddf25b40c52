"""The levels and the characters, by name."""

import threading
from collections.abc import Collection
from typing import NamedTuple

from gongzhu.bots.character_styles import StyledPlayer
from gongzhu.bots.characters import CHARACTERS
from gongzhu.bots.easy import EasyPlayer
from gongzhu.bots.normal import NormalPlayer
from gongzhu.bots.player import Player
from gongzhu.bots.position import Position
from gongzhu.rules import Card, View

LEVELS = ("easy", "normal", "hard", "expert")
"""Weakest first."""
PLAYER_NAMES = (*LEVELS, *CHARACTERS)


def make_player(level: str, stop: threading.Event | None = None) -> Player:
    """A level, or a character by id, for any thread. One that searches raises `Stopped` soon after `stop` is set."""
    if character := CHARACTERS.get(level):
        return StyledPlayer(make_player(character.level, stop), character.style)
    if level == "easy":
        return EasyPlayer()
    if level == "normal":
        return NormalPlayer()
    if level in ("hard", "expert"):
        return _NetworkPlayer(level, stop)
    raise ValueError(f"{level!r} is not a level or a character; choose from {', '.join(PLAYER_NAMES)}")


class _NetworkPlayer(NamedTuple):
    """Puts off importing numpy until the first decision, which is made off the interface thread."""

    level: str
    stop: threading.Event | None

    def play(self, view: View) -> Card:
        if len(view.legal) == 1:
            return view.legal[0]
        from gongzhu.bots import expert, hard, search

        if self.level == "hard":
            return hard.best_card(Position(view), self.stop)
        return expert.best_card(search.Search(Position(view), self.stop))

    def expose(self, view: View) -> Collection[Card]:
        if not view.exposable:
            return ()
        from gongzhu.bots import exposing

        return exposing.cards_to_expose(view, self.stop)
