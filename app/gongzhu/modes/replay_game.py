"""A past deal, stepped through with all hands open."""

from gongzhu.rules import Deal, Hands, View
from gongzhu.table.game import Game


class ReplayGame(Game):
    skips_ahead = True

    def __init__(self, deal: Deal) -> None:
        super().__init__()
        self.deal = deal
        self.ply = 0

    @property
    def view(self) -> View:
        return self.deal.rewound(self.ply).view(0)

    @property
    def open_hands(self) -> Hands:
        return self.deal.hands

    def go_to(self, ply: int) -> None:
        self.ply = min(max(0, ply), len(self.deal.board.plays))
        self.holds_trick = self.ply < len(self.deal.board.plays)
        self.changed.emit()
