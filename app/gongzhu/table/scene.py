"""The scene follows the state and never owns it: given a snapshot, it sends every card to where that card belongs."""

import math
import time
from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QGraphicsScene

from gongzhu.animation.card_animator import CardAnimator
from gongzhu.animation.card_art import size_cache_for
from gongzhu.animation.card_item import CardItem
from gongzhu.qt.images import saved
from gongzhu.rules import SEATS, Card
from gongzhu.skins.parts.mix import Moment
from gongzhu.table.appearance import Appearance
from gongzhu.table.arrangement import SLOTS, CardPlacement, Slot, Snapshot, Zone, arrange
from gongzhu.table.layout import SMALLEST, Z_DRAGGED, TableLayout
from gongzhu.table.pictures import FrontKind, TablePictures
from gongzhu.table.seat_item import SeatItem, SeatStatus

_RESIZE_QUIET_MS = 80
_CATCHING_UP_SECONDS = 0.008
_BARE_TABLE = "#17402f"


class TableScene(QGraphicsScene):
    def __init__(self, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.appearance = appearance
        self.layout = TableLayout(*SMALLEST)
        self.snapshot: Snapshot | None = None
        self.match_totals: Sequence[int] | None = None
        self.placements: dict[Slot, CardPlacement] = {}
        self.animator = CardAnimator(self)
        self.pictures = TablePictures(self)
        self.cards = {slot: CardItem() for slot in SLOTS}
        self.seats = [SeatItem(seat, self.layout) for seat in SEATS]
        for item in (*self.cards.values(), *self.seats):
            self.addItem(item)
        self._pixel_ratio = 0.0
        self._background: QImage | None = None
        self._dragged: Card | None = None
        self._in_stock = False
        self._reorder = QTimer(self, singleShot=True, interval=_RESIZE_QUIET_MS)
        self._reorder.timeout.connect(self._order_pictures)
        self._catching_up = QTimer(self, singleShot=True, interval=1)
        self._catching_up.timeout.connect(self._catch_up)
        self.pictures.changed.connect(self._catch_up)
        self.animator.settled.connect(self._show_pictures)

    @property
    def is_drawn(self) -> bool:
        """Whether every picture is the right one, at the right size."""
        return bool(self._pixel_ratio) and not (self._reorder.isActive() or self.pictures.busy or self.is_catching_up)

    @property
    def is_catching_up(self) -> bool:
        """Whether some pictures have been drawn that are not yet on their cards."""
        return self._catching_up.isActive()

    @property
    def can_deal(self) -> bool:
        return bool(self._pixel_ratio) and self.snapshot is not None and self.pictures.can_deal(self.snapshot.view.hand)

    def wear(self, appearance: Appearance) -> None:
        self.appearance = appearance
        self._order_pictures()
        self._show_pictures()

    def set_match_totals(self, totals: Sequence[int] | None) -> None:
        """None for a deal that is no part of a match."""
        if totals != self.match_totals:
            self.match_totals = totals
            self._show_pictures()

    def resize(self, width: int, height: int, pixel_ratio: float) -> None:
        first = not self._pixel_ratio
        self.layout, self._pixel_ratio, self._dragged = TableLayout(width, height), pixel_ratio, None
        size_cache_for(self.layout.card_width * pixel_ratio)
        self.setSceneRect(0, 0, width, height)
        if self.snapshot is not None:
            self.placements = arrange(self.snapshot, self.layout)
            self._put_down()
        if first:
            self._order_pictures()
        else:
            self._reorder.start()
        self._show_pictures()

    def stack(self, snapshot: Snapshot) -> None:
        """Gather all cards face down in the middle, where they stay until `deal`."""
        self.snapshot, self.placements = snapshot, arrange(snapshot, self.layout)
        self._in_stock, self._dragged = True, None
        self._put_down()
        self._order_pictures()
        self._show_pictures()

    def deal(self) -> None:
        self._show_pictures()
        self._in_stock = False
        by_seat = [sorted((slot for slot in SLOTS if slot[0] == seat), key=self._depth) for seat in SEATS]
        self._play("deal", [slot for lap in zip(*by_seat, strict=True) for slot in lap])

    def follow(self, snapshot: Snapshot) -> None:
        before, earlier = self.placements, self.snapshot
        self.snapshot, self.placements = snapshot, arrange(snapshot, self.layout)
        if earlier is None or self._changes_faces(earlier, snapshot):
            self._order_pictures()
        if self._dragged not in snapshot.view.hand:
            self._dragged = None
        if not self._in_stock:
            played, taken = _played_and_taken(before, self.placements)
            self._play("play", played)
            self._play("take", taken)
            for slot, placement in list(self.placements.items()):
                if self._dragged is None or placement.card != self._dragged:
                    self.animator.move(self.cards[slot], placement.pose)
        self._show_pictures()

    def item_of(self, card: Card | None) -> CardItem | None:
        return next((self.cards[slot] for slot, p in self.placements.items() if card and p.card == card), None)

    def hand_card_at(self, point: QPointF) -> Card | None:
        """Judged by where the cards belong, so that one rising under the pointer does not slip from it."""
        hand = [p for p in self.placements.values() if p.zone is Zone.HAND and not self._in_stock]
        for placement in sorted(hand, key=lambda p: -p.pose.z):
            pose = placement.pose
            local = QTransform().rotate(-pose.rotation).map(point - QPointF(pose.x, pose.y))
            if abs(local.x()) <= pose.width / 2 and abs(local.y()) <= self.layout.card_height / 2:
                return placement.card
        return None

    def seat_at(self, point: QPointF) -> int | None:
        return next((seat for seat in SEATS if self.layout.panel(seat).contains(point)), None)

    def drag(self, card: Card, offset: QPointF) -> None:
        """Hold a card of the hand away from its place."""
        for slot, placement in self.placements.items():
            if placement.card == card and placement.zone is Zone.HAND:
                self._dragged, pose = card, placement.pose
                held = structs.replace(pose, x=pose.x + offset.x(), y=pose.y + offset.y(), rotation=0, z=Z_DRAGGED)
                self.animator.place(self.cards[slot], held)

    def let_go(self) -> None:
        if self._dragged is not None and self.snapshot is not None:
            self._dragged = None
            self.follow(self.snapshot)

    def stop(self) -> None:
        self._reorder.stop()
        self._catching_up.stop()
        self.pictures.stop()
        self._dragged = None
        self._put_down()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._background is None:
            painter.fillRect(rect, QColor(_BARE_TABLE))
            return
        stretch = QTransform.fromScale(
            self._background.width() / self.width(), self._background.height() / self.height()
        )
        with saved(painter):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)  # a copy, with no blending
            painter.drawImage(QRectF(rect), self._background, stretch.mapRect(QRectF(rect)))

    def _changes_faces(self, before: Snapshot, after: Snapshot) -> bool:
        """Exposing changes the printed points, and a card that is played takes its seat's design."""
        is_exposing = before.view.board.exposed != after.view.board.exposed
        return is_exposing or (self.appearance.has_seat_designs and before.holders != after.holders)

    def _play(self, moment: Moment, slots: list[Slot]) -> None:
        self.animator.play(moment, {self.cards[slot]: self.placements[slot].pose for slot in slots})

    def _depth(self, slot: Slot) -> float:
        return self.placements[slot].pose.z

    def _put_down(self) -> None:
        self.animator.finish()
        for order, slot in enumerate(SLOTS if self.placements and self._pixel_ratio else ()):
            pose = self.layout.stock_pose(order) if self._in_stock else self.placements[slot].pose
            self.animator.place(self.cards[slot], pose)
        self._repaint_all()

    def _repaint_all(self) -> None:
        """Qt forgets where cards lay, and any `update` of the scene, if it paints before it has noted the change."""
        for view in self.views():
            view.viewport().update()

    def _order_pictures(self) -> None:
        if self._pixel_ratio and self.snapshot is not None:
            self.pictures.request(self.appearance, self.layout, self._pixel_ratio, self.snapshot)

    def _catch_up(self) -> None:
        """Turning new pictures for every card at once would hold up the window."""
        self._show_pictures(time.perf_counter() + _CATCHING_UP_SECONDS)

    def _show_pictures(self, deadline: float = math.inf) -> None:
        if self._background is not self.pictures.background:
            self._background = self.pictures.background
            self._repaint_all()
        for slot, placement in self.placements.items():
            item, front = self.cards[slot], None
            if placement.card is not None:
                front = self.pictures.front(placement.card, placement.badges, self._front_kind(placement, item))
            changed = item.set_pictures(front, self.pictures.back(slot[0]))
            if changed and time.perf_counter() > deadline:
                self._catching_up.start()
                break
        for seat, panel in enumerate(self.seats):
            panel.present(self.layout, self._status(seat), self.pictures.avatar(seat))

    def _front_kind(self, placement: CardPlacement, item: CardItem) -> FrontKind:
        if placement.zone is Zone.HELD and self.snapshot is not None and self.snapshot.is_open_ending:
            return "index"
        return "mini" if max(placement.pose.width, item.scale()) <= self.layout.mini_width else "face"

    def _status(self, seat: int) -> SeatStatus:
        occupant, snapshot = self.appearance.seats[seat], self.snapshot
        if snapshot is None:
            return SeatStatus(occupant.name, occupant.caption)
        board = snapshot.view.board
        is_to_play = seat == board.turn and not (board.is_over or snapshot.awaits_exposures)
        has_turn = not snapshot.dealing and (seat == 0 if snapshot.request == "expose" else is_to_play)
        total = None if self.match_totals is None else self.match_totals[seat]
        return SeatStatus(occupant.name, occupant.caption, snapshot.gathered.totals[seat], has_turn, total)


def _played_and_taken(
    before: dict[Slot, CardPlacement], after: dict[Slot, CardPlacement]
) -> tuple[list[Slot], list[Slot]]:
    """Effects are for a card played and a trick taken. Any greater leap, such as an undo, is a plain glide."""
    moved = [slot for slot in before if before[slot].zone is not after[slot].zone]
    played = [slot for slot in moved if after[slot].zone is Zone.TRICK and before[slot].zone is not Zone.PILE]
    taken = [slot for slot in moved if after[slot].zone is Zone.PILE and before[slot].zone is Zone.TRICK]
    if len(played) > 1 or len(taken) not in (0, 4) or len(played) + len(taken) < len(moved):
        return [], []
    return played, sorted(taken, key=lambda slot: before[slot].pose.z)
