"""A puzzle's tricks, with all hands open, against the best defence."""

from gongzhu.bots.goal_search import CardGoal, GoalSearch
from gongzhu.modes.local_game import LocalGame
from gongzhu.qt.tasks import Task
from gongzhu.rules import Deal, Hands
from gongzhu.table.game import Request


class PuzzleGame(LocalGame):
    """It stops at the trick that decides the goal."""

    def __init__(self, deal: Deal, goal: CardGoal, search: GoalSearch) -> None:
        self._goal, self._search = goal, search
        super().__init__(deal, (None, "expert", "expert", "expert"))

    @property
    def outcome(self) -> bool | None:
        return self._goal.outcome(self.deal.board)

    @property
    def request(self) -> Request | None:
        return super().request if self.outcome is None else None

    @property
    def open_hands(self) -> Hands:
        return self.deal.hands

    @property
    def can_finish(self) -> bool:
        return False

    def _think(self) -> None:
        deal = self.deal
        if self.outcome is None and self.request is None:
            self._thinking = Task(self, lambda _: deal.play(self._search.best_defence(deal)), self._decide)
