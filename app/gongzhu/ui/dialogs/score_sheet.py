"""A match, deal by deal."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt.style import signed
from gongzhu.qt.wording import listed, match_progress
from gongzhu.rules import Match, side_totals
from gongzhu.ui.overlays.result_sheet import headline, name_the_pig
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row
from gongzhu.widgets.tables import table


class ScoreSheet(Dialog):
    def __init__(self, parent: QWidget, match: Match, names: Sequence[str]) -> None:
        super().__init__(parent, tr("Score sheet"))
        rules = match.rules

        def cells(scores: Sequence[int]) -> list[str]:
            return [signed(side_totals(scores, rules)[side[0]]) for side in rules.sides]

        rows = [[str(deal), *cells(board.totals)] for deal, board in enumerate(match.boards, 1)]
        headings = [
            tr("Deal", sense="its place in a match"),
            *(listed([names[seat] for seat in side]) for side in rules.sides),
        ]
        self.table = table(headings, [*rows, [tr("Total"), *cells(match.totals)]], marked_row=len(rows))
        self.table.setAccessibleName(tr("Score sheet"))
        if match.is_over:
            state = "  ·  ".join(filter(None, (headline(match, names, of_match=True), name_the_pig(match, names))))
        else:
            state = match_progress(match, len(rows) + 1)
        close = button(tr("Close"), self.accept, primary=True)
        self.fill(label(tr("Score sheet"), "title"), self.table, label(state, "muted", wrap=True), row(STRETCH, close))
        self.prefer_size(700, 230 + 34 * max(5, len(rows) + 1))
        self.table.scrollToBottom()
