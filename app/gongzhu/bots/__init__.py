"""Computer players and the coach. The names exported here are public. numpy and the weights load on first use."""

from typing import TYPE_CHECKING

from gongzhu.bots.levels import LEVELS, make_player
from gongzhu.bots.player import Player, PlayerError, Stopped

if TYPE_CHECKING:
    from gongzhu.bots.arena import Result, duel, play_deal
    from gongzhu.bots.coach import Hint, Mistake, hint, review

__all__ = [
    "LEVELS",
    "Hint",
    "Mistake",
    "Player",
    "PlayerError",
    "Result",
    "Stopped",
    "duel",
    "hint",
    "make_player",
    "play_deal",
    "review",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A launch needs neither the arena nor the coach."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from gongzhu.bots import arena, coach

        return getattr(arena if name in ("Result", "duel", "play_deal") else coach, name)

    def __dir__() -> list[str]:
        return __all__
