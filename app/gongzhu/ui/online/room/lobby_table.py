"""The lobby's four seats around a table, in the person's own background and cards."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.room.people import room_occupants, seat_name
from gongzhu.protocol.rooms import RoomState, SeatAssignment
from gongzhu.qt import style
from gongzhu.qt.images import painting, saved
from gongzhu.qt.wording import level_names
from gongzhu.render import image_requests
from gongzhu.render.cards import CARD_ASPECT
from gongzhu.render.image_loader import ImageLoader
from gongzhu.render.image_requests import ImageRequest
from gongzhu.rules import PIG, SEATS, SHEEP, TRANSFORMER
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.scenery import Avatar
from gongzhu.ui.home.pictures import TilePicture
from gongzhu.widgets.controls import literal

_SEAT_SIZE, _FACE, _CARD_WIDTH = QSize(172, 62), 48, 62
_FAN = {SHEEP: -14, TRANSFORMER: 14, PIG: 0}
_SPOTS = ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5))
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class LobbySeat(QAbstractButton):
    """Its text is the occupant's name. It is enabled only if the person can change who sits there."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.unit = 1.0
        self.name = self.caption = ""
        self._portrait: Asset | None = None
        self._is_away = False
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, name: str, caption: str, portrait: Asset | None, *, is_away: bool) -> None:
        self.name, self.caption, self._portrait, self._is_away = name, caption, portrait, is_away
        self.setAccessibleName(f"{name}, {caption}")
        self._order_portrait()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._order_portrait()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, plate = self.unit, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inset = (plate.height() - _FACE * unit) / 2
        disc = QRectF(plate.x() + inset, plate.y() + inset, _FACE * unit, _FACE * unit)
        is_lit, is_free = self.isEnabled() and (self.hasFocus() or self.underMouse()), self._portrait is None
        with painting(self) as painter:
            painter.setBrush(QColor(style.PANEL if is_free else style.RAISED))
            painter.setPen(QPen(QColor(style.GOLD if is_lit else style.LINE), 1.5))
            painter.drawRoundedRect(plate, 14 * unit, 14 * unit)
            if not is_free and (face := self._loader.image("face")) is not None:
                painter.setOpacity(0.35 if self._is_away else 1)
                painter.drawImage(disc, face)
                painter.setOpacity(1)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            ring = Qt.PenStyle.DashLine if is_free else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(style.MUTED if is_free else style.GOLD), 1.5 * unit, ring))
            painter.drawEllipse(disc)
            if is_free:
                painter.setFont(style.font(22 * unit))
                painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, "+" if self.isEnabled() else "?")
            right = plate.right() - (20 if self.isEnabled() else 8) * unit
            line = QRectF(QPointF(disc.right() + 8 * unit, disc.top() + 3 * unit), QPointF(right, disc.center().y()))
            lines = (self.name, 14, style.MUTED if is_free else style.IVORY), (self.caption, 11.5, style.MUTED)
            for place, (text, size, colour) in enumerate(lines):
                painter.setFont(style.font(size * unit, bold=not place))
                painter.setPen(QColor(colour))
                fitted = style.elided_for(painter, text, line.width())
                painter.drawText(line.translated(0, place * line.height()), _LEFT, fitted)
            if self.isEnabled():
                tip = QPointF(plate.right() - 13 * unit, plate.center().y() + 2 * unit)
                painter.setPen(QPen(QColor(style.GOLD), 1.6 * unit, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([tip + QPointF(-4, -4) * unit, tip, tip + QPointF(4, -4) * unit])

    def _order_portrait(self) -> None:
        if self._portrait is not None:
            pixels = _FACE * self.unit * self.devicePixelRatioF()
            self._loader.want({"face": image_requests.avatar(self._portrait, pixels)})


class LobbyTable(QWidget):
    """The person sits at the bottom. The host gets a menu at each other seat."""

    placed = Signal(int, SeatAssignment)
    """One of the room's own seats, and who is to have it."""
    removed = Signal(int)
    """A person's id."""

    def __init__(self, active: ActiveProfile) -> None:
        super().__init__()
        self.seats = [LobbySeat(self) for _ in SEATS]
        self._active, self._unit = active, 1.0
        self._state: RoomState | None = None
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        for place, seat in enumerate(self.seats):
            seat.clicked.connect(lambda _=False, place=place: self._open_menu(place))

    def present(self, state: RoomState) -> None:
        self._state, active = state, self._active
        for place, occupant in enumerate(room_occupants(state, active.settings.south)):
            seat, button = (place + (state.seat or 0)) % 4, self.seats[place]
            button.setEnabled(place > 0 and state.seat == state.host)
            if state.seats[seat].kind == "free":
                button.present(tr("Free seat"), _caption(state, seat), None, is_away=False)
            else:
                portrait = active.catalogue.get_or_fallback(Avatar, occupant.avatar, active.report).picture
                button.present(occupant.name, _caption(state, seat), portrait, is_away=state.seats[seat].away)

    def fit(self, unit: float) -> None:
        self._unit = unit
        size = _SEAT_SIZE * unit
        for seat, (x, y) in zip(self.seats, _SPOTS, strict=True):
            seat.unit = unit
            seat.resize(size)
            seat.move(round(x * (self.width() - size.width())), round(y * (self.height() - size.height())))
        size = (self._table_rect.size() * self.devicePixelRatioF()).toSize()
        if self.isVisible() and not size.isEmpty():
            active, pixels = self._active, 1.5 * _CARD_WIDTH * unit * self.devicePixelRatioF()
            deck = Deck.of(active.settings.mix, active.catalogue, active.report)
            cards: dict[Hashable, ImageRequest] = {card: image_requests.card(deck, card, pixels) for card in _FAN}
            self._loader.want({"background": TilePicture().request(active, size), **cards})

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self._unit)

    def showEvent(self, event: QShowEvent) -> None:
        self.fit(self._unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        table, outline = self._table_rect, QPainterPath()
        outline.addRoundedRect(table, table.height() / 2.2, table.height() / 2.2)
        with painting(self) as painter:
            painter.fillPath(outline, QColor("#17402f"))
            if (image := self._loader.image("background")) is not None:
                with saved(painter):
                    painter.setClipPath(outline)
                    painter.drawImage(table, image)
            painter.strokePath(outline, QPen(QColor("#3b2616"), 12 * self._unit))
            painter.strokePath(outline, QPen(QColor("#8d7640"), 1.5 * self._unit))
            width = _CARD_WIDTH * self._unit
            for card, degrees in _FAN.items():
                if (face := self._loader.image(card)) is not None:
                    with saved(painter):
                        painter.translate(table.center() + QPointF(0, 1.5 * width))
                        painter.rotate(degrees)
                        painter.drawImage(QRectF(-width / 2, -2.25 * width, width, CARD_ASPECT * width), face)

    def menu_for(self, place: int) -> QMenu:
        """What the host can do with the seat at that place."""
        menu, state = QMenu(self), self._state
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if state is None:
            return menu
        seat = (place + (state.seat or 0)) % 4
        here = state.seats[seat]

        def offer(text: str, **occupant: Any) -> None:
            menu.addAction(literal(text), partial(self.placed.emit, seat, SeatAssignment(**occupant)))

        for other, person in enumerate(state.seats):
            if person.kind == "person" and other not in (seat, state.seat):
                offer(tr("Move {name} here", name=seat_name(state, other)), person=person.id)
        menu.addSeparator()
        if here.kind == "person":
            text = tr("Remove {name} from the room", name=here.name)
            menu.addAction(literal(text), partial(self.removed.emit, here.id))
        else:
            for level, name in level_names().items():
                offer(tr("Computer: {level}", level=name), level=level)
        if here.kind == "computer":
            offer(tr("Keep it free for a friend"))
        return menu

    @property
    def _table_rect(self) -> QRectF:
        side, end = 0.3 * _SEAT_SIZE.width() * self._unit, 0.5 * _SEAT_SIZE.height() * self._unit
        return QRectF(self.rect()).adjusted(side, end, -side, -end)

    def _open_menu(self, place: int) -> None:
        seat = self.seats[place]
        self.menu_for(place).popup(seat.mapToGlobal(seat.rect().bottomLeft()))


def _caption(state: RoomState, seat: int) -> str:
    here = state.seats[seat]
    facts = (
        (tr("You"), seat == state.seat),
        (tr("Host", sense="of a room"), seat == state.host),
        (tr("Away"), here.away),
        (level_names().get(here.level or "", ""), here.kind == "computer"),
        (tr("Partner"), seat != state.seat and seat in state.rules.side_of(state.seat or 0)),
    )
    usual = tr("Waiting…") if here.kind == "free" else tr("Seated")
    return " · ".join(text for text, applies in facts if applies) or usual
