"""Changing clothes in mid-deal at 1080p, from an empty cache: `python -m benchmarks.wardrobe`. Linux only."""

import statistics
from functools import partial

from benchmarks.rig import bystanders, run_until, timed

# isort: split
from PySide6.QtWidgets import QApplication

from gongzhu.profiles.prices import SOLD_KINDS
from gongzhu.ui.main_window import open_window
from gongzhu.widgets.startup import start_application

DEAL = 4  # the hand has four pictured cards, which draw slowest; the average hand has three


def report(what, values, aim=None):
    verdict = f" ({sum(value <= aim for value in values)} of {len(values)} within {aim})" if aim else ""
    print(f"{what}: median {statistics.median(values):.0f} ms, worst {max(values):.0f} ms{verdict}", flush=True)


def open_wardrobe(window):
    """Gives the wardrobe, the time until it is painted, and the longest hold until it is full."""
    taken, held = timed(window.wardrobe.open, QApplication.activeModalWidget)
    wardrobe = QApplication.activeModalWidget()
    more, held_next = run_until(wardrobe.isActiveWindow)
    return wardrobe, taken + more, max(held, held_next, run_until(lambda: is_full(wardrobe))[1])


def is_full(wardrobe):
    return not (wardrobe.gallery.loader.busy or wardrobe.preview.loader.busy)


def browse(window):
    """Every gallery, first with nothing drawn and then again."""
    openings, held_opening, held_turning = [], [], []
    for _ in range(2):
        wardrobe, taken, held = open_wardrobe(window)
        openings.append(taken)
        held_opening.append(held)
        for row in range(1, wardrobe.navigation.count()):
            turn = partial(wardrobe.navigation.setCurrentRow, row)
            held_turning.append(timed(turn, partial(is_full, wardrobe))[1])
        wardrobe.accept()
    report("the wardrobe opens", openings)
    report("  interface thread held while it opens and fills", held_opening, 50)
    report("  interface thread held while a gallery opens and fills", held_turning, 50)


def try_on(window):
    """Every ready-made skin, chosen from the gallery."""
    wardrobe, table = open_wardrobe(window)[0], window.table.table_scene
    preview = wardrobe.preview.loader
    cards = [*(("face", card) for card in (*table.snapshot.hand, *table.snapshot.trick.cards)), ("back", 1)]
    redrawn, held = [], []
    for row in range(1, wardrobe.gallery.count()):
        taken, longest = timed(
            partial(wardrobe.gallery.setCurrentRow, row),
            lambda: not (preview.busy or any(map(table.pictures.is_drawing, cards))),
        )
        redrawn.append(taken)
        held.append(max(longest, run_until(lambda: table.is_drawn)[1]))
    wardrobe.accept()
    report("after a change of skin, the cards in view are redrawn", redrawn)
    report("  interface thread held meanwhile", held, 50)


def main():
    start_application()
    window = open_window(None, DEAL)
    active = window.active
    window.resize(1920, 1080)
    active.change(speed="instant", muted=True)
    run_until(lambda: window.table.table_scene.is_drawn and window.modes.local.game.request)
    with bystanders():
        browse(window)
        active.profile.ledger.enter("benchmark", 100_000)
        active.collection().buy(part for kind in SOLD_KINDS for part in active.catalogue.all(kind, print))
        try_on(window)
    window.close()


if __name__ == "__main__":
    main()
