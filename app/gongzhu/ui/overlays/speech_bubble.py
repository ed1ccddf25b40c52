"""What a seat says, in a bubble that points at it and keeps clear of every card."""

from collections.abc import Iterator

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from gongzhu.animation.pose import Pose
from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.rules import SEATS
from gongzhu.table.arrangement import Zone
from gongzhu.table.layout import TableLayout
from gongzhu.table.narration import announce
from gongzhu.table.view import TableView

_SHOWN_MS = 3800
_WIDTHS = (230, 180, 146, 120)
_TEXT_SIZE, _EMOTE_SIZE, _PAD_X, _PAD_Y, _TAIL = 12, 26, 9, 5, 7
_HELD_HEIGHTS = (0, 0.9, 1.2)
"""How far a seat's cards rise above its panel, in card widths: with none, with a fan, and with exposed ones."""
_OPEN_ZONES = (Zone.HELD, Zone.TRICK)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class SpeechBubbles:
    """A seat has one bubble at a time."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._bubbles: dict[int, SpeechBubble] = {}
        view.laid_out.connect(self._fit)
        view.director.shown.connect(self._make_way)

    @property
    def showing(self) -> dict[int, "SpeechBubble"]:
        return {seat: bubble for seat, bubble in self._bubbles.items() if not bubble.isHidden()}

    def say(self, seat: int, text: str) -> None:
        if seat not in self._bubbles:
            self._bubbles[seat] = SpeechBubble(self._view, seat)
        self._bubbles[seat].say(text)
        announce(
            self._view, tr("{name} says: {text}", name=self._view.table_scene.appearance.seats[seat].name, text=text)
        )

    def put_away(self) -> None:
        for bubble in self._bubbles.values():
            bubble.hide()

    def _fit(self) -> None:
        for bubble in self.showing.values():
            bubble.fit()

    def _make_way(self) -> None:
        for bubble in self.showing.values():
            if bubble.is_in_the_way:
                bubble.fit()


class SpeechBubble(QWidget):
    def __init__(self, view: TableView, seat: int) -> None:
        super().__init__(view)
        self.text = ""
        self._view, self._seat = view, seat
        self._body, self._outline, self._font = QRectF(), QPainterPath(), QFont()
        self._expiry = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._expiry.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def is_in_the_way(self) -> bool:
        return any(map(self._body.intersects, self._taken()))

    def say(self, text: str) -> None:
        self.text = text
        self.fit()
        self.show()
        self._expiry.start()

    def fit(self) -> None:
        layout = self._view.table_scene.layout
        self._font = style.font((_EMOTE_SIZE if len(self.text) == 1 else _TEXT_SIZE) * layout.unit, bold=True)
        taken = self._taken()
        trick = [_bounds(layout.trick_pose(seat, 0)) for seat in SEATS]
        whole = QRectF(0, 0, layout.width, layout.height)
        spots = [spot for width in _WIDTHS for spot in _beside(layout, self._seat, self._size(width * layout.unit))]
        # Where a card may soon be played comes second, as the bubble would have to move again.
        free = (
            spot
            for avoided in ([*taken, *trick], taken)
            for spot in spots
            if whole.contains(spot) and not any(map(spot.intersects, avoided))
        )
        self._body = next(free, None) or _over_name(layout, self._seat)
        self._outline = _outline(self._body, layout.avatar(self._seat).center(), layout.unit)
        self.setGeometry(self._outline.boundingRect().adjusted(-1, -1, 1, 1).toAlignedRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._view.table_scene.layout.unit
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.translate(-self.pos())
            painter.setPen(QPen(QColor(0, 0, 0, 120), 1))
            painter.setBrush(QColor(style.IVORY))
            painter.drawPath(self._outline)
            painter.setPen(QColor(style.NIGHT))
            painter.setFont(self._font)
            painter.drawText(self._body.adjusted(_PAD_X * unit - 1, 0, 1 - _PAD_X * unit, 0), _WRAPPED, self.text)

    def _size(self, widest: float) -> QSizeF:
        padding = QMarginsF(_PAD_X, _PAD_Y, _PAD_X, _PAD_Y) * self._view.table_scene.layout.unit
        room = QRectF(0, 0, widest - 2 * padding.left(), 0)
        return QFontMetricsF(self._font).boundingRect(room, _WRAPPED, self.text).size().grownBy(padding)

    def _taken(self) -> list[QRectF]:
        """Wherever a card lies, the seats' panels, and the other widgets on the table."""
        view, layout = self._view, self._view.table_scene.layout
        cards = [_bounds(each.pose) for each in view.table_scene.placements.values() if each.zone in _OPEN_ZONES]
        hand = QRectF(0, layout.hand_top, layout.width, layout.height)
        widgets = view.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        others = [each for each in widgets if each.isVisible() and each not in (self, view.viewport(), view.prompt)]
        return [*cards, hand, *map(layout.panel, SEATS), layout.prompt, *(QRectF(each.geometry()) for each in others)]


def _bounds(pose: Pose) -> QRectF:
    card = QRectF(-pose.width / 2, -pose.width * CARD_ASPECT / 2, pose.width, pose.width * CARD_ASPECT)
    return QTransform().translate(pose.x, pose.y).rotate(pose.rotation).mapRect(card)


def _beside(layout: TableLayout, seat: int, size: QSizeF) -> Iterator[QRectF]:
    """Places around the seat's panel, those nearest its picture first."""
    panel, face, gap = layout.panel(seat), layout.avatar(seat), (_TAIL + 1) * layout.unit
    level = face.center().y() - size.height() / 2
    above = [panel.top() - cards * layout.back_width - gap - size.height() for cards in _HELD_HEIGHTS]
    overhangs = (0, 2 * gap, 3.8 * gap) if seat == 2 else (0,)
    starts = [panel.left() - each for each in overhangs] + [panel.right() - size.width() + each for each in overhangs]
    corners = [(panel.left() - gap - size.width(), level)]
    corners += [(panel.right() + gap, level)] if seat != 2 else []
    corners += [(x, y) for y in (panel.bottom() + gap, *above) for x in starts]
    return (QRectF(QPointF(*corner), size) for corner in corners)


def _over_name(layout: TableLayout, seat: int) -> QRectF:
    """For a table too crowded to have any free room by the seat."""
    header = layout.header(seat)
    return QRectF(QPointF(layout.avatar(seat).right() + _TAIL * layout.unit, header.top()), header.bottomRight())


def _outline(body: QRectF, speaker: QPointF, unit: float) -> QPainterPath:
    radius, tail = 9 * unit, _TAIL * unit
    inner = body.adjusted(radius + tail, radius + tail / 2, -radius - tail, -radius - tail / 2)
    x, y = min(max(speaker.x(), inner.left()), inner.right()), min(max(speaker.y(), inner.top()), inner.bottom())
    if body.top() <= speaker.y() <= body.bottom():
        outwards = QPointF(1 if speaker.x() > x else -1, 0)
        root = QPointF(body.right() if speaker.x() > x else body.left(), y)
    else:
        outwards = QPointF(0, 1 if speaker.y() > y else -1)
        root = QPointF(x, body.bottom() if speaker.y() > y else body.top())
    across = QPointF(outwards.y(), outwards.x()) * tail
    shape, point = QPainterPath(), QPainterPath()
    shape.addRoundedRect(body, radius, radius)
    point.addPolygon(QPolygonF([root + across - outwards * 2, root + outwards * tail, root - across - outwards * 2]))
    return shape.united(point)
