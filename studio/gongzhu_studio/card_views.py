"""Widgets that show finished cards, drawn off the window's thread."""

import math
from collections.abc import Hashable, Sequence

from msgspec import structs
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import painting, saved
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render import image_requests
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.render.image_loader import ImageLoader
from gongzhu.rules import DECK, PIG, Card, Suit, card_name, parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.table.layout import TableLayout
from gongzhu_studio.widgets import ARROWS

Requests = dict[Hashable, image_requests.ImageRequest]
_DEBOUNCE_MS = 120
_HAND = parse_cards("S4 SQ SA H2 HT HK C7 CT CJ D3 D9 DJ DQ")
_COMMON_WINDOW = (1280, 760)


def face_name(face: Face) -> str:
    if face is BACK:
        return tr("The back")
    nickname = card_name(face).translated()
    return face.label if nickname == face.label else tr("{card}, {name}", card=face.label, name=nickname)


def suit_name(suit: Suit) -> str:
    return f"{suit.symbol} {suit.title.translated().capitalize()}"


def card_request(deck: Deck, face: Face, width: float) -> image_requests.ImageRequest:
    """Keyed by the layers on this card alone, so that an edit to one card redraws one card."""
    layers = tuple(layer for layer in deck.design.layers if layer.applies_to(face))
    design = deck.design.unchecked(layers=layers, id="shown", name="", description="", origin=None)
    return image_requests.card(structs.replace(deck, design=design), face, width)


class LiveView(QWidget):
    """Requests its pictures once edits pause, and shows the old ones meanwhile."""

    def __init__(self) -> None:
        super().__init__()
        self.resolved: ResolvedSkin | None = None
        self.loader = ImageLoader(self)
        self.loader.changed.connect(self.update)
        self._debounce = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce.timeout.connect(self._request)
        on_scale_change(self, self._request)

    @property
    def is_drawn(self) -> bool:
        return not self._debounce.isActive() and not self.loader.busy

    def present(self, resolved: ResolvedSkin) -> None:
        self.resolved = resolved
        self._debounce.start()
        self.update()

    def requests(self, resolved: ResolvedSkin, ratio: float) -> Requests:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def ground_request(self, resolved: ResolvedSkin, ratio: float) -> Requests:
        return {"ground": image_requests.background(resolved.background, self.width() * ratio, self.height() * ratio)}

    def paint_picture(self, painter: QPainter, name: Hashable, area: QRectF) -> None:
        if (image := self.loader.image(name)) is not None:
            painter.drawImage(area, image)
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.RAISED))
            painter.drawRoundedRect(area, 4, 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._debounce.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.loader.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._debounce.start()

    def _request(self) -> None:
        if self.resolved is not None and self.isVisible():
            self.loader.want(self.requests(self.resolved, self.devicePixelRatioF()))


class CardGrid(LiveView):
    """Rows of cards, as large as fit, of which one is current."""

    chosen = Signal()
    activated = Signal()

    def __init__(self, rows: Sequence[Sequence[Face]], *, gap: int = 6, caption: int = 0, tall: bool = False) -> None:
        """A `tall` grid takes the height that its width asks for."""
        super().__init__()
        self.face: Face = rows[0][0]
        self.low_resolution = False
        self.set_rows(rows)
        self._gap, self._caption, self._tall = gap, caption, tall
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Cards"))

    def set_rows(self, rows: Sequence[Sequence[Face]]) -> None:
        self._places = {face: complex(x, y) for y, faces in enumerate(rows) for x, face in enumerate(faces)}
        self._columns, self._rows = max(map(len, rows)), len(rows)
        if self.face not in self._places:
            self.face = rows[0][0]

    @property
    def card_width(self) -> int:
        across = (self.width() - self._gap) / self._columns - self._gap
        down = ((self.height() - self._gap) / self._rows - self._gap - self._caption) / CARD_ASPECT
        return max(10, int(across if self._tall else min(across, down)))

    def area_of(self, face: Face) -> QRectF:
        width, place = self.card_width, self._places[face]
        height = round(width * CARD_ASPECT)
        step = complex(width + self._gap, height + self._gap + self._caption)
        left = (self.width() - self._columns * step.real + self._gap) // 2
        top = self._gap if self._tall else (self.height() - self._rows * step.imag + self._gap) // 2
        return QRectF(left + place.real * step.real, top + place.imag * step.imag, width, height)

    def faces_at(self, point: QPointF) -> list[Face]:
        """One face or none, as a list because the back is None."""
        return [face for face in self._places if self.area_of(face).contains(point)]

    def aimed_at(self, page: QWidget, at: QPoint, canvas: QWidget) -> list[Face]:
        """As `faces_at`, for a point of the page, whose canvas shows the current card."""
        if canvas.rect().contains(canvas.mapFrom(page, at)):
            return [self.face]
        return self.faces_at(self.mapFrom(page, at).toPointF())

    def choose(self, face: Face) -> None:
        self.face = face
        self.setAccessibleDescription(face_name(face))
        self.update()
        self.chosen.emit()

    def requests(self, resolved: ResolvedSkin, ratio: float) -> Requests:
        deck = resolved.low_deck if self.low_resolution else resolved.deck
        faces = sorted(self._places, key=lambda face: face != self.face)
        return {face: card_request(deck, face, self.card_width * ratio) for face in faces}

    def paint(self, painter: QPainter) -> None:
        for face in self._places:
            area = self.area_of(face)
            self.paint_card(painter, face, area)
            if self._caption:
                painter.setPen(QColor(style.GOLD if face == self.face else style.MUTED))
                under = QRectF(area.x() - self._gap, area.bottom() + 3, area.width() + 2 * self._gap, self._caption)
                painter.drawText(under, Qt.AlignmentFlag.AlignCenter, face_name(face))
        painter.setPen(QPen(QColor(style.GOLD), 3 if self.hasFocus() else 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = self.card_width / 20 + 3
        painter.drawRoundedRect(self.area_of(self.face).adjusted(-3, -3, 3, 3), radius, radius)

    def paint_card(self, painter: QPainter, face: Face, area: QRectF) -> None:
        self.paint_picture(painter, face, area)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._tall:
            self.setMinimumHeight(self._rows * (round(self.card_width * CARD_ASPECT) + self._gap) + self._gap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for face in self.faces_at(event.position()):
            self.choose(face)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.faces_at(event.position()):
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            goal = self._places[self.face] + ARROWS[key]
            others = [face for face in self._places if face != self.face]
            nearest = min(others, key=lambda face: abs(self._places[face] - goal))
            if ((self._places[nearest] - self._places[self.face]) / ARROWS[key]).real > 0:
                self.choose(nearest)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
        else:
            event.ignore()


def ranks_down() -> list[Sequence[Face]]:
    return [[BACK], *([Card.of(suit, rank) for suit in Suit] for rank in range(14, 1, -1))]


def suits_across() -> list[Sequence[Face]]:
    return [*([card for card in reversed(DECK) if card.suit is suit] for suit in Suit), [BACK]]


class Comparison(LiveView):
    """High and low resolution side by side on the background: one large card, or a hand at the table's own size."""

    def __init__(self, *, hand: bool) -> None:
        super().__init__()
        self.face: Face = PIG
        self._is_hand = hand
        self._real_width = TableLayout(*_COMMON_WINDOW).card_width
        self.setAccessibleName(tr("Preview"))

    def requests(self, resolved: ResolvedSkin, ratio: float) -> Requests:
        requests: Requests = {
            (low, place): card_request(resolved.low_deck if low else resolved.deck, face, self._card_width() * ratio)
            for low in (False, True)
            for place, face in enumerate(self._faces())
        }
        return self.ground_request(resolved, ratio) | requests

    def paint(self, painter: QPainter) -> None:
        self.paint_picture(painter, "ground", QRectF(self.rect()))
        width, count, half = self._card_width(), len(self._faces()), self.width() / 2
        height = round(width * CARD_ASPECT)
        step = min(0.37 * width, (half - 1.3 * width) / max(1, count - 1))
        top = max(30, (self.height() - height) // 2)
        for low, title in enumerate((tr("High resolution"), tr("Low resolution"))):
            _paint_tag(painter, title, QPointF(half * (low + 0.5), top - 16))
            for place in range(count):
                along = (place - (count - 1) / 2) * step
                with saved(painter):
                    painter.translate(round(half * (low + 0.5) + along), top + along**2 / (50 * width))
                    painter.rotate(math.degrees(along / (18 * width)))
                    self.paint_picture(painter, (bool(low), place), QRectF(-(width // 2), 0, width, height))

    def _faces(self) -> list[Face]:
        if not self._is_hand:
            return [self.face]
        room = int((self.width() / 2 - 1.3 * self._real_width) / (0.34 * self._real_width))
        return [*[card for card in _HAND if card != self.face][: max(0, min(12, room))], self.face]

    def _card_width(self) -> int:
        if self._is_hand:
            return self._real_width
        return max(20, int(min(self.width() / 2 - 40, (self.height() - 80) / CARD_ASPECT)))


def _paint_tag(painter: QPainter, text: str, centre: QPointF) -> None:
    painter.setFont(style.font(12))
    area = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 18, 20)
    area.moveCenter(centre)
    style.paint_pill(painter, area, QColor(0, 0, 0, 150), QColor(style.IVORY), text)
