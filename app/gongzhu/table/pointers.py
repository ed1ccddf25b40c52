"""An arrow beside each marked card."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from gongzhu.qt import style
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.table.arrangement import Placement, Zone
from gongzhu.table.layout import Z_DRAGGED, Layout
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


def _aim(arrow: QGraphicsPolygonItem, seat: int, placement: Placement, layout: Layout) -> None:
    """From below, except where the other cards of a trick or the prompt may lie there."""
    pose, is_in_trick = placement.pose, placement.zone is Zone.TRICK
    width, height = pose.width, pose.width * CARD_ASPECT
    arrow.setScale(layout.unit * {Zone.TRICK: 1.6, Zone.HAND: 1.05}.get(placement.zone, 0.7))
    if is_in_trick and seat in (0, 2):
        arrow.setRotation(90)
        arrow.setPos(pose.x - 0.56 * width, pose.y + (0.3 if seat == 0 else -0.3) * height)
    else:
        arrow.setRotation(0)
        strip_in_view = -0.3 * width if placement.zone is Zone.HAND else 0
        arrow.setPos(pose.x + strip_in_view, pose.y + (0.54 if is_in_trick else 0.51) * height)
