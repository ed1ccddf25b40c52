"""A long evening in the real window at 1080p: `python -m benchmarks.memory`. Linux only."""

import gc
import time

from benchmarks.rig import resident_mib, run_until

# isort: split
from PySide6.QtCore import QEventLoop, QTimer

from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application


def play_for_long(window):
    """200 deals with every effect running. Time is passed in, so they take no longer than their frames do."""
    window.active.change(speed="normal")
    view, animator = window.table, window.table.table_scene.animator
    view.director.pace = 0.01

    def play_on():
        game = window.modes.local.game
        if game.request == "play" and not animator.busy:
            view.play_or_pick(game.view.legal[0])
        elif animator.busy:
            animator.advance(4)
        return window.deal_result.sheet

    for deal in range(1, 201):
        view.director.pace = 0.01
        run_until(play_on)
        window.modes.local.next_deal()
        if deal in (10, 50, 100, 150, 200):
            gc.collect()
            print(f"after {deal} deals: {resident_mib():.0f} MiB", flush=True)
    run_until(
        lambda: (
            view.director.is_idle and animator.is_idle and window.modes.local.game.request and view.table_scene.is_drawn
        )
    )
    loop, before = QEventLoop(), time.process_time()
    QTimer.singleShot(5000, loop.quit)
    loop.exec()
    print(f"CPU in five seconds at rest: {1000 * (time.process_time() - before):.1f} ms")


def main():
    start_application()
    window = open_window(None, 7)
    window.resize(1920, 1080)
    window.active.change(speed="instant", muted=True)
    run_until(lambda: window.table.table_scene.is_drawn and window.modes.local.game.request)
    play_for_long(window)
    window.close()


if __name__ == "__main__":
    main()
