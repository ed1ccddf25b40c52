"""An arrow beside each marked card."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from gongzhu.qt import style
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.rules import SEATS
from gongzhu.table.arrangement import CardPlacement, Zone
from gongzhu.table.layout import Z_DRAGGED, TableLayout
from gongzhu.table.scene import TableScene

_ARROW = ((0, 0), (10, 11), (4, 11), (4, 20), (-4, 20), (-4, 11), (-10, 11))  # its tip is at the origin, pointing up


class Pointers:
    def __init__(self, scene: TableScene) -> None:
        self.arrows: list[QGraphicsPolygonItem] = []
        self._scene = scene

    def follow(self, *, hidden: bool) -> None:
        scene, snapshot = self._scene, self._scene.snapshot
        marked = snapshot.marked if snapshot and not hidden else frozenset()
        targets = [(slot[0], placement) for slot, placement in scene.placements.items() if placement.card in marked]
        while len(self.arrows) < len(targets):
            outline = QPolygonF([QPointF(*corner) for corner in _ARROW])
            self.arrows.append(scene.addPolygon(outline, QPen(QColor(style.NIGHT), 1.2), QColor(style.GOLD)))
            self.arrows[-1].setZValue(Z_DRAGGED - 1)
        for place, arrow in enumerate(self.arrows):
            arrow.setVisible(place < len(targets))
        for arrow, (seat, placement) in zip(self.arrows, targets, strict=False):
            _aim(arrow, seat, placement, scene.layout)


def _aim(arrow: QGraphicsPolygonItem, seat: int, placement: CardPlacement, layout: TableLayout) -> None:
    """From whichever side has no other card. `seat` is the one that was dealt the card."""
    pose, zone = placement.pose, placement.zone
    width, height = pose.width, pose.width * CARD_ASPECT
    tip, turn = QPointF(pose.x, pose.y + 0.54 * height), 0
    if zone is Zone.HAND:
        tip = QPointF(pose.x - 0.3 * width, pose.y + 0.51 * height)
    elif zone is Zone.TRICK and seat in (0, 2):
        tip, turn = QPointF(pose.x - 0.56 * width, pose.y + (0.3 if seat == 0 else -0.3) * height), 90
    elif zone is Zone.PILE and layout.panel(0).contains(pose.x, pose.y):
        tip, turn = QPointF(pose.x, layout.panel(0).top()), 180
    elif zone is Zone.PILE:
        tip.setY(next(panel for panel in map(layout.panel, SEATS) if panel.contains(pose.x, pose.y)).bottom())
    arrow.setScale(layout.unit * (1.6 if zone is Zone.TRICK else 1.05))
    arrow.setRotation(turn)
    arrow.setPos(tip)
