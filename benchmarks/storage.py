"""A profile with 100,000 deals, beside one with none: `python -m benchmarks.storage`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing

from benchmarks.rig import timed

# isort: split
from PySide6.QtWidgets import QApplication

from gongzhu.profiles.database import Database
from gongzhu.profiles.match_state import MatchState
from gongzhu.profiles.store import ProfileStore
from gongzhu.rules import PRESETS, Match
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application
from tests.deals import random_deal

DEALS, DISTINCT, STARTS = 100_000, 100, 9
START_UP = """
import os
from gongzhu.widgets.startup import start_application
from gongzhu.ui.main_window import open_window
application = start_application()
window = open_window(None)
window.table.director.sounded.connect(lambda sound: os._exit(0))
application.exec()
"""


def fill():
    with closing(Database.open()) as database:
        profile = ProfileStore(database).current()
        with database.writing() as db:
            for number in range(DISTINCT):
                deal = random_deal(number, list(PRESETS.values())[number % 3])
                profile.end_deal(MatchState(Match(deal.rules), deal, number, (("normal", "hard")[number % 2],) * 3))
            copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {DEALS // DISTINCT - 1})"
            rest = "ended_at, preset, level, number, finished, score, place, pig, sheep, win_streak, pigless_streak"
            db.execute_sql(f"{copies} INSERT INTO deal SELECT NULL, profile, key || i, {rest}, record FROM n, deal")
            db.execute_sql(
                f"{copies} INSERT INTO ledger SELECT profile, key || i, points, at FROM n, ledger"
                " WHERE key LIKE 'deal:%'"
            )
        assert profile.history.statistics().deals == DEALS


def start_up(home):
    """From launching the process to the first card being dealt."""
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", START_UP], env={**os.environ, "GONGZHU_HOME": home}, check=True, capture_output=True
    )
    return time.perf_counter() - start


def main():
    fill()
    with tempfile.TemporaryDirectory() as empty:
        pairs = [(start_up(empty), start_up(os.environ["GONGZHU_HOME"])) for _ in range(STARTS + 2)][2:]
    bare, full = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"start-up: {bare:.3f} s with no deals, {full:.3f} s with {DEALS}; ratio {full / bare:.2f}")

    start_application()
    window = open_window(None)
    window.active.change(speed="instant", muted=True)
    timed(lambda: None, lambda: window.table.table_scene.is_drawn)
    is_filled = {
        "statistics": lambda career: career.statistics.chart.scores,
        "history": lambda career: career.history.model.deals,
    }
    for page, condition in is_filled.items():
        taken, _ = timed(
            lambda page=page: window.dialogs.statistics(page),
            lambda condition=condition: condition(QApplication.activeModalWidget()),
        )
        print(f"{page} open and filled: {taken:.0f} ms")
        QApplication.activeModalWidget().accept()
    window.close()


if __name__ == "__main__":
    main()
