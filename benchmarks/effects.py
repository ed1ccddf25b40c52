"""Each effect's frame times on the real table, with software raster.

    python benchmarks/effects.py [--quick] [--sizes 1080p 4K] [MOMENT or ID ...]

A frame is the process's CPU time to advance the effect by a sixtieth of a second and repaint the window. The first
showing of an effect also draws its sprites; the worst frame of that showing is given apart, as `first`.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["GONGZHU_HOME"] = (_home := tempfile.TemporaryDirectory()).name

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from gongzhu.rules import SEATS, Deal
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS, Effects, Mix
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.table.appearance import Appearance, SeatAppearance
from gongzhu.table.arrangement import Snapshot
from gongzhu.table.view import TableView

FRAME = 1000 / 60
SIZES = {"1080p": (1920, 1080, 8.0), "4K": (3840, 2160, 16.7)}


class Bench:
    def __init__(self, width: int, height: int, quick: bool) -> None:
        self.catalogue, self.quick = Catalogue(), quick
        deck = Deck.of(Mix(), self.catalogue, print)
        portrait = self.catalogue.get(Avatar, "pig").picture
        seats = tuple(SeatAppearance(f"Seat {seat}", "", portrait, deck) for seat in SEATS)
        self.view = TableView(Appearance(deck, self.catalogue.get(Background, "green-felt"), seats))
        self.table, self.animator = self.view.table, self.view.table.animator
        self.animator.keeps_time = False
        self.view.resize(width, height)
        self.view.show()
        self.moves: list[list] = []
        self.total = 0.0
        self.set_out(played(0, 0))
        while not self.table.is_drawn:
            QApplication.processEvents()
            time.sleep(0.02)

    def set_out(self, deal: Deal, **state) -> None:
        self.table.stack(Snapshot(deal.view(0), **state))
        self.table.deal()
        self.animator.finish()

    def stage(self, moment: str, seat: int) -> Callable[[], None]:
        """Set the table, and return what starts the effect."""
        table = self.table
        if moment == "deal":
            table.stack(Snapshot(played(0, 0).view(0)))
            return table.deal
        if moment in ("play", "land"):
            leader = (seat + 2) % 4
            self.set_out(played(leader, 2), request=None if seat else "play")
            return lambda: table.follow(Snapshot(played(leader, 3).view(0)))
        if moment == "take":
            self.set_out(played(seat, 4), lingering=True)
            return lambda: table.follow(Snapshot(played(seat, 4).view(0)))
        if moment == "hover":
            self.set_out(played(0, 0))
            return lambda: self.animator.hover(table.item_of(table.snapshot.hand[2 + 3 * seat]))
        self.set_out(played(0, 52))
        cards = [table.pictures.front(card) for card in played(0, 0).view(0).hand]
        return lambda: self.animator.celebrate(cards, table.layout.panel(seat).center(), table.layout.card_width)

    def showing(self, effect: Effect, seat: int, step: float = FRAME) -> list[float]:
        choices = dict.fromkeys(MOMENTS, "none") | {"play": "glide", effect.moment: effect.id}
        self.animator.wear(Effects(**choices), self.catalogue, print)
        start = self.stage(effect.moment, seat)
        while not self.table.is_drawn:
            QApplication.processEvents()
        paint()
        frames, self.moves = [timed(start)], []
        while not self.animator.is_idle:
            was_moving = self.animator.busy
            frames.append(timed(lambda: self.animator.advance(step)))
            if was_moving:
                self.moves.append([item.shown for item in self.table.cards.values()])
        self.total = sum(frames)
        return frames

    def measure(self, effect: Effect) -> tuple[float, list[float]]:
        """The worst frame of the first showing, and the frames of the later ones."""
        long = effect.moment in ("deal", "hover", "win")
        first = max(self.showing(effect, 0, (20 if long else 8) * FRAME))
        step = (5 if long else 2) * FRAME if self.quick else FRAME
        seats = (0,) if self.quick else (0, 1) if long else (*SEATS, *SEATS)
        return first, [frame for seat in seats for frame in self.showing(effect, seat, step)]

    def plain_deal(self) -> float:
        """The time for the last deal's moves, made by smooth-scaled, rotated pixmap items."""
        scene = QGraphicsScene(self.table.sceneRect())
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.setBackgroundBrush(QPixmap.fromImage(self.table.pictures.background))
        view = QGraphicsView(scene)
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        view.setRenderHints(self.view.renderHints())
        view.resize(self.view.size())
        view.show()
        cards = self.table.cards.values()
        pictures = [[QPixmap.fromImage(card.faces.showing(up)) for up in (False, True)] for card in cards]
        items, before = [scene.addPixmap(sides[0]) for sides in pictures], [None] * len(pictures)
        for item in items:
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setOffset(-item.boundingRect().center())

        def show(poses: list) -> None:
            for item, sides, pose, last in zip(items, pictures, poses, before, strict=True):
                if pose != last:
                    if last is None or pose.face_up != last.face_up:
                        item.setPixmap(sides[pose.face_up])
                    item.setPos(pose.x, pose.y)
                    item.setRotation(pose.rotation)
                    item.setScale(pose.width / sides[0].width())
                    item.setZValue(pose.z)
            before[:] = poses

        show(self.moves[0])
        paint()
        total = sum(timed(lambda poses=poses: show(poses)) for poses in self.moves)
        view.close()
        return total


def played(leader: int, plays: int) -> Deal:
    deal = Deal.numbered(7, leader=leader)
    for _ in range(plays):
        deal = deal.play(deal.legal[0])
    return deal


def paint() -> None:
    """A scene takes one pass of the event loop to ask for a repaint, and another to get it."""
    QApplication.processEvents()
    QApplication.processEvents()


def timed(change: Callable[[], None]) -> float:
    start = time.process_time()
    change()
    paint()
    return (time.process_time() - start) * 1000


def percentile(frames: list[float]) -> float:
    return sorted(frames)[min(len(frames) - 1, int(len(frames) * 0.99))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("only", nargs="*", help="moments or ids")
    parser.add_argument("--quick", action="store_true", help="one seat and fewer frames, so p99 is the worst frame")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    arguments = parser.parse_args()
    application = QApplication([])
    summary = []
    for size in arguments.sizes:
        width, height, budget = SIZES[size]
        bench = Bench(width, height, arguments.quick)
        effects = bench.catalogue.all(Effect, print)
        print(f"{size:24}median    p99  limit  first  whole deal / plain scene")
        for moment in MOMENTS:
            limit, results = budget * (2 if moment in ("deal", "win") else 1), {}
            chosen = [e for e in effects if e.moment == moment and {e.id, moment} & {*(arguments.only or MOMENTS)}]
            for effect in chosen:
                first, frames = bench.measure(effect)
                worst = results[effect.id] = percentile(frames)
                line = (
                    f"{moment:6}{effect.id:18}{statistics.median(frames):6.1f} {worst:6.1f} {limit:6.1f} {first:6.1f}"
                )
                if moment == "deal":
                    plain = bench.plain_deal()
                    line += f"  {bench.total / plain:.2f}"
                print(line + "  OVER" * (worst > limit), flush=True)
            if results:
                slowest, within = max(results, key=results.get), sum(worst <= limit for worst in results.values())
                summary.append(
                    f"{size:6}{moment:6}{within:3} of {len(results):2} within {limit:4.1f} ms; "
                    f"middle p99 {statistics.median(results.values()):4.1f}, worst {results[slowest]:4.1f} ({slowest})"
                )
        bench.view.stop()
        bench.view.close()
    print("", *summary, sep="\n")
    application.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
