"""The actions that reach a server. What they need is imported when first wanted, which keeps start-up quick."""

from PySide6.QtWidgets import QWidget

from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.ui.game_actions import GameActions
from gongzhu.ui.online.loading import wait_for_protocol
from gongzhu.ui.online.room.actions import FriendsActions


class OnlineActions:
    def __init__(self, parent: QWidget, active: ActiveProfile, game: GameActions, friends: FriendsActions) -> None:
        self.friends = friends
        self._parent, self._active, self._game = parent, active, game

    def play_ranked(self) -> None:
        """A player who has not joined a server is shown how."""
        if not wait_for_protocol(self._parent):
            return
        from gongzhu.modes.account import Account
        from gongzhu.modes.ranked.mode import RankedMode
        from gongzhu.ui.online.naming import NameQuestion

        account = Account(self._active)
        if not account.address:
            self.show_leaderboard(world_first=True)
        elif account.membership is None:
            question = NameQuestion(self._parent, account, self._active.profile.name)
            question.accepted.connect(self.play_ranked)
            question.open()
        else:
            self._game.switch_to(RankedMode)

    def show_leaderboard(self, *, world_first: bool = False) -> None:
        if not wait_for_protocol(self._parent):
            return
        from gongzhu.client.hosting import shared_host
        from gongzhu.ui.online.leaderboard_window import LeaderboardWindow

        window = LeaderboardWindow(self._parent, self._active, shared_host(), world_first=world_first)
        window.world.play_wanted.connect(self.play_ranked)
        window.open()
