"""Each effect's frame times on the real table, against a plain scene of 52 moving cards, with software raster.

    python benchmarks/effects.py [--sizes 1080p 4K] [MOMENT or ID ...]

A frame is the window thread's CPU time to advance by a sixtieth of a second and repaint. The plain scene is shown three
times, and each frame counts at its quickest, since a busy machine only ever adds time. So is an effect that misses.
`first` is the worst frame of an effect's first showing, which also draws its sprites.
"""

import argparse
import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["GONGZHU_HOME"] = (_home := tempfile.TemporaryDirectory()).name

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from gongzhu.rules import DECK, SEATS, Deal
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS, Effects, Mix
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.table.appearance import Appearance, SeatAppearance
from gongzhu.table.arrangement import Snapshot
from gongzhu.table.view import TableView

FRAME, SHOWINGS = 17, 3
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


class Bench:
    def __init__(self, width: int, height: int) -> None:
        self.catalogue = Catalogue()
        deck = Deck.of(Mix(), self.catalogue, print)
        portrait = self.catalogue.get(Avatar, "pig").picture
        seats = tuple(SeatAppearance(f"Seat {seat}", "", portrait, deck) for seat in SEATS)
        self.view = TableView(Appearance(deck, self.catalogue.get(Background, "green-felt"), seats))
        self.table, self.animator = self.view.table_scene, self.view.table_scene.animator
        self.animator.keeps_time = False
        self.view.resize(width, height)
        self.view.show()
        self.set_out(played(0, 0))
        while not self.table.is_drawn:
            QApplication.processEvents()
            time.sleep(0.02)

    def set_out(self, deal: Deal, **state) -> None:
        self.animator.pace = 0
        self.table.stack(Snapshot(deal.view(0), **state))
        self.table.deal()
        self.animator.pace = 1

    def prepare(self, moment: str) -> Callable[[], None]:
        """Set the table, and give what starts the effect. The play is the person's own, which moves the hand too."""
        table = self.table
        if moment == "deal":
            table.stack(Snapshot(played(0, 0).view(0)))
            return table.deal
        if moment in ("play", "land"):
            self.set_out(played(2, 2), request="play")
            return partial(table.follow, Snapshot(played(2, 3).view(0)))
        if moment == "take":
            self.set_out(played(0, 4), lingering=True)
            return partial(table.follow, Snapshot(played(0, 4).view(0)))
        if moment == "hover":
            self.set_out(played(0, 0))
            return partial(self.animator.hover, table.item_of(table.snapshot.hand[6]))
        self.set_out(played(0, 52))
        cards = [table.pictures.front(card) for card in played(0, 0).view(0).hand]
        return partial(self.animator.celebrate, cards, table.layout.panel(0).center(), table.layout.card_width)

    def showing(self, effect: Effect) -> list[float]:
        choices = dict.fromkeys(MOMENTS, "none") | {"play": "glide", effect.moment: effect.id}
        self.animator.wear(Effects(**choices), self.catalogue, print)
        start, self.animator.seed = self.prepare(effect.moment), 0
        while not self.table.is_drawn:
            QApplication.processEvents()
            time.sleep(0.02)
        paint()
        frames = [timed(start)]
        while not self.animator.is_idle:
            frames.append(timed(lambda: self.animator.advance(FRAME)))
        return frames

    def plain_scene(self) -> list[float]:
        """52 smooth pixmap items of the hand's size, which turn as they circle the table."""
        scene, layout = QGraphicsScene(self.table.sceneRect()), self.table.layout
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.setBackgroundBrush(QPixmap.fromImage(self.table.pictures.background))
        view = QGraphicsView(scene)
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)  # its quickest
        view.setRenderHints(self.view.renderHints())
        view.resize(self.view.size())
        view.show()
        items = [scene.addPixmap(QPixmap.fromImage(self.table.pictures.front(card))) for card in DECK]
        for item in items:
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setOffset(-item.boundingRect().center())

        def show(frame: int) -> None:
            for index, item in enumerate(items):
                angle = math.tau * index / len(items) + frame / 30
                item.setPos(layout.width * (0.5 + 0.3 * math.cos(angle)), layout.height * (0.5 + 0.3 * math.sin(angle)))
                item.setRotation(math.degrees(angle))

        paint()
        frames = quickest([[timed(partial(show, frame)) for frame in range(8)] for _ in range(SHOWINGS)])
        view.close()
        return frames


def played(leader: int, plays: int) -> Deal:
    deal = Deal.numbered(7, leader=leader)
    for _ in range(plays):
        deal = deal.play(deal.legal[0])
    return deal


def paint() -> None:
    """A scene takes one pass of the event loop to ask for a repaint, and another to get it."""
    QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def timed(change: Callable[[], None]) -> float:
    start = time.thread_time()
    change()
    paint()
    return (time.thread_time() - start) * 1000


def quickest(showings: list[list[float]]) -> list[float]:
    return [min(times) for times in zip(*showings, strict=True)]


def percentile(frames: list[float]) -> float:
    return sorted(frames)[min(len(frames) - 1, int(len(frames) * 0.99))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("only", nargs="*", help="moments or ids")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    arguments = parser.parse_args()
    _application = QApplication([])
    summary = []
    for size in arguments.sizes:
        bench = Bench(*SIZES[size])
        effects = bench.catalogue.all(Effect, print)
        print(f"{size:24}median    p99  plain  first  p99 / plain")
        for moment in MOMENTS:
            chosen = [e for e in effects if e.moment == moment and {e.id, moment} & {*(arguments.only or MOMENTS)}]
            if not chosen:
                continue
            plain, ratios = percentile(bench.plain_scene()), {}
            for effect in chosen:
                showings = [bench.showing(effect)]
                while len(showings) < SHOWINGS and percentile(quickest(showings)) > plain:
                    showings.append(bench.showing(effect))
                frames = quickest(showings)
                ratios[effect.id] = percentile(frames) / plain
                times = statistics.median(frames), percentile(frames), plain, max(showings[0]), ratios[effect.id]
                print(f"{moment:6}{effect.id:17}", *(f"{each:6.2f}" for each in times), flush=True)
            misses = ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items() if ratio > 1)
            summary.append(
                f"{size:6}{moment:6}plain {plain:4.1f} ms; middle {statistics.median(ratios.values()):.2f}, "
                f"worst {max(ratios.values()):.2f}; over: {misses or 'none'}"
            )
        bench.view.stop()
        bench.view.close()
    print("", *summary, sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
