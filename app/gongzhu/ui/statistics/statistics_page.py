"""A profile's figures."""

from typing import cast

from PySide6.QtWidgets import QGridLayout, QWidget

from gongzhu.base.messages import Message, tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.history import EVERYTHING, Filter, Statistics
from gongzhu.qt.style import signed
from gongzhu.qt.tasks import Task
from gongzhu.qt.wording import number
from gongzhu.ui.statistics.form_chart import AVERAGED_OVER, FormChart
from gongzhu.widgets.controls import STRETCH, TAB_MARGINS, column, frame, label, row

_CHARTED, _STREAK_TILES = 100, 2
_Figures = tuple[Statistics, tuple[int, int], list[int]]


class StatisticsPage(QWidget):
    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        self._active = active
        self._loading: Task[_Figures] | None = None
        self.tiles = [(label(role="figure"), label(role="muted", wrap=True)) for _ in range(8)]
        grid = QGridLayout()
        for place, pair in enumerate(self.tiles):
            grid.addWidget(frame("card", column(*pair, spacing=0)), *divmod(place, 4))
            grid.setColumnStretch(place % 4, 1)
        self.chart = FormChart()
        heading = tr("Form: each deal's score, and the average of the last {count}", count=AVERAGED_OVER)
        self.practice = label(role="muted")
        over_chart = row(label(heading, "muted"), STRETCH, self.practice)
        self.setLayout(column(grid, over_chart, self.chart, margins=TAB_MARGINS, grows=self.chart))

    def load(self, only: Filter) -> None:
        history = self._active.profile.history
        if self._loading is not None:
            self._loading.cancel()
        for figure, _ in self.tiles[-_STREAK_TILES:]:
            cast(QWidget, figure.parent()).setVisible(only == EVERYTHING)
        self._loading = Task(
            self,
            lambda _: (history.statistics(only), history.streaks(), history.recent_scores(only, _CHARTED)),
            self._show,
            self._active.report_storage,
        )

    def _show(self, figures: _Figures) -> None:
        stats, (wins_now, pigless_now), scores = figures

        def share(count: int) -> int:
            return round(100 * count / max(1, stats.deals))

        def counted(figure: int, one: Message, several: Message, **fields: object) -> tuple[str, str]:
            return number(figure), (one if figure == 1 else several).filled(**fields).translated()

        deals = Message("deal, and {count} abandoned"), Message("deals, and {count} abandoned")
        wins = Message("win ({percent}%)"), Message("wins ({percent}%)")
        pigs = Message("Pig taken ({percent}%)"), Message("Pigs taken ({percent}%)")
        streak = Message("win in a row (now {count})"), Message("wins in a row (now {count})")
        texts = [
            counted(stats.deals, *deals, count=number(stats.abandoned)),
            counted(stats.wins, *wins, percent=share(stats.wins)),
            (signed(round(stats.average_score)) if stats.deals else "—", tr("average score")),
            (signed(stats.best_score) if stats.deals else "—", tr("best score")),
            counted(stats.pigs, *pigs, percent=share(stats.pigs)),
            (number(stats.sheep), tr("Sheep taken ({percent}%)", percent=share(stats.sheep))),
            counted(stats.best_win_streak, *streak, count=wins_now),
            (number(stats.best_pigless_streak), tr("without the Pig (now {count})", count=pigless_now)),
        ]
        for (figure, caption), (value, meaning) in zip(self.tiles, texts, strict=True):
            figure.setText(value)
            caption.setText(meaning)
        self.practice.setText(tr("Practice deals, not counted: {count}", count=number(stats.practice_deals)))
        self.practice.setVisible(stats.practice_deals > 0)
        self.chart.plot(scores)
