"""Where everything goes in a window of a given size. Seats run clockwise from the person, who sits at the bottom."""

import math
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from gongzhu.animation.pose import Pose
from gongzhu.render.cards import CARD_ASPECT

SMALLEST = (800, 570)
_PANEL_WIDTH, _HEADER_HEIGHT, _TRAY_HEIGHT = 184, 56, 56
_TRICK_SPOTS = ((0, 0.6), (-1.12, 0), (0, -0.6), (1.12, 0))
_TRICK_TILTS = (2, -5, -2, 5)
_Z_BURIED, _Z_BACKS, Z_PANELS, _Z_CAPTURES, _Z_HAND, _Z_TRICK, Z_DRAGGED = 0, 20, 50, 60, 100, 200, 400


class TableLayout:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        zoom = min(width / SMALLEST[0], height / SMALLEST[1])
        self.unit: float = min(zoom, zoom**0.8)
        """The size of a pixel of the smallest window. Labels grow more slowly than cards."""
        self.margin = 10 * self.unit
        self.card_width = round(min(height * 0.16, width / 6.8))
        self.card_height = self.card_width * CARD_ASPECT
        self.back_width = round(50 * self.unit)
        self.mini_width = round(33 * self.unit)
        self.index_width = round(46 * self.unit)
        self.avatar_size = round(46 * self.unit)
        self._panel_width = _PANEL_WIDTH * self.unit
        self._panel_height = (_HEADER_HEIGHT + _TRAY_HEIGHT) * self.unit
        self._side = max(self.margin, width / 2 - 1.02 * height)
        self._hand_y = height - self.card_height * 0.5 - self.card_width * 0.2
        self.hand_top = self._hand_y - self.card_height / 2

        between_panels = width - 2 * (self._side + self._panel_width + self.margin)
        self._panels_flank_hand = self._step_within(between_panels) >= 0.37 * self.card_width
        self._hand_room = between_panels if self._panels_flank_hand else width - 2 * self.margin
        self._held_poses: dict[tuple[int, int, int, int], Pose] = {}

    @cached_property
    def prompt(self) -> QRectF:
        """The strip above the hand, clear of a raised card."""
        width = min(560 * self.unit, self.width - 2 * (self._side + self._panel_width + self.margin))
        bottom = self.hand_top - 0.2 * self.card_width
        return QRectF((self.width - width) / 2, bottom - 34 * self.unit, width, 34 * self.unit)

    @cached_property
    def centre(self) -> QPointF:
        return QPointF(self.width / 2, (self.panel(2).bottom() + self.prompt.top()) / 2)

    @property
    def dock(self) -> QRectF:
        """Room for buttons, opposite the person's panel."""
        return self._mirrored(self.panel(0))

    def panel(self, seat: int) -> QRectF:
        if seat == 0:
            bottom = self.height - self.margin if self._panels_flank_hand else self.hand_top - self.margin
            return QRectF(self._side, bottom - self._panel_height, self._panel_width, self._panel_height)
        if seat == 2:
            width = 1.9 * self._panel_width
            top = 50 * self.unit + max(0, self.height - 1.25 * self.width) / 4
            return QRectF((self.width - width) / 2, top, width, _HEADER_HEIGHT * self.unit)
        top = min(self.centre.y() - self._panel_height / 2, self.panel(0).top() - self._panel_height - 2 * self.margin)
        west = QRectF(self._side, top, self._panel_width, self._panel_height)
        return west if seat == 1 else self._mirrored(west)

    def header(self, seat: int) -> QRectF:
        """The part of a panel with the picture, the name and the score."""
        panel = self.panel(seat)
        return QRectF(panel.x(), panel.y(), self._panel_width, _HEADER_HEIGHT * self.unit)

    def tray(self, seat: int) -> QRectF:
        """The part of a panel that holds captured scoring cards."""
        panel, header, pad = self.panel(seat), self.header(seat), 4 * self.unit
        if seat == 2:
            return QRectF(header.topRight(), panel.bottomRight()).adjusted(0, pad / 2, -pad / 2, -pad / 2)
        return QRectF(header.bottomLeft(), panel.bottomRight()).adjusted(pad, 0, -pad, -pad)

    def avatar(self, seat: int) -> QRectF:
        header = self.header(seat)
        inset = (header.height() - self.avatar_size) / 2
        return QRectF(header.x() + inset + self.unit, header.y() + inset, self.avatar_size, self.avatar_size)

    def stock_pose(self, order: int) -> Pose:
        return Pose(self.centre.x(), self.centre.y(), self.card_width * 0.8, z=_Z_TRICK + 52 - order)

    def hand_pose(self, place: int, count: int, lift: float = 0) -> Pose:
        """`lift` raises the card out of the fan, in card widths."""
        step = min(self._step_within(self._hand_room), 0.52 * self.card_width) * (1 + (13 - count) / 40)
        radius = 80 * step
        angle = (place - (count - 1) / 2) * step / radius * 1.6
        x = self.width / 2 + (place - (count - 1) / 2) * step + math.sin(angle) * lift * self.card_width
        y = self._hand_y + (1 - math.cos(angle)) * radius / 1.6 - lift * self.card_width
        return Pose(x, y, self.card_width, math.degrees(angle), face_up=True, z=_Z_HAND + place)

    def held_pose(self, seat: int, place: int, count: int, shown: int) -> Pose:
        """A card in another seat's hand. The last `shown` are exposed; the rest fan out from behind the panel."""
        key, hidden = (seat, place, count, shown), count - shown
        if key not in self._held_poses:
            self._held_poses[key] = (
                self._fan_pose(seat, place, hidden, shown) if place < hidden else self._exposed_pose(seat, place, count)
            )
        return self._held_poses[key]

    def _fan_pose(self, seat: int, place: int, count: int, shown: int) -> Pose:
        panel, offset = self.panel(seat), (place - (count - 1) / 2) * 9 * self.unit
        making_room = (13 - count) * 4.5 * self.unit + 6 * self.unit if shown and seat != 2 else 0
        angle = offset / (190 * self.unit)
        y = panel.top() - 9 * self.unit + (1 - math.cos(angle)) * 190 * self.unit
        x = panel.center().x() + offset - making_room
        return Pose(x, y, self.back_width, math.degrees(angle), z=_Z_BACKS + place)

    def _exposed_pose(self, seat: int, place: int, count: int) -> Pose:
        """Wholly clear of the panel: standing on it or, at the top of the window, hanging from it."""
        panel, width = self.panel(seat), round(41 * self.unit)
        clear = width * CARD_ASPECT / 2 + 2 * self.unit
        right, y = panel.right() - 4 * self.unit, panel.top() - clear
        if seat == 2:
            right, y = self.centre.x() - 0.7 * self.card_width, panel.bottom() + clear
        x = right - width / 2 - (count - 1 - place) * 24 * self.unit
        return Pose(x, y, width, face_up=True, z=_Z_BACKS + place)

    def trick_pose(self, seat: int, order: int) -> Pose:
        dx, dy = (share * self.card_width for share in _TRICK_SPOTS[seat])
        room = (self.prompt.top() - self.panel(2).bottom() - self.card_height) / 2 - self.margin / 2
        dy = math.copysign(min(abs(dy) * 1.25, room), dy)
        return Pose(
            self.centre.x() + dx, self.centre.y() + dy, self.card_width, _TRICK_TILTS[seat], True, _Z_TRICK + order
        )

    def capture_pose(self, seat: int, place: int, count: int) -> Pose:
        tray = self.tray(seat).adjusted(3 * self.unit, 0, -3 * self.unit, 0)
        rows = 1 if count <= 8 else 2
        columns = math.ceil(count / rows)
        width = self.mini_width * (1 if rows == 1 else 0.68)
        step = min(width + 2 * self.unit, (tray.width() - width) / max(1, columns - 1))
        y = tray.center().y() + (place // columns - (rows - 1) / 2) * 17 * self.unit
        return Pose(tray.x() + width / 2 + place % columns * step, y, width, face_up=True, z=_Z_CAPTURES + place)

    def buried_pose(self, seat: int) -> Pose:
        """Cards that score nothing slip under the taker's panel."""
        centre = self.header(seat).center()
        return Pose(centre.x(), centre.y(), self.mini_width * 0.8, z=_Z_BURIED)

    def open_pose(self, seat: int, place: int, count: int) -> Pose:
        """An open hand is a straight row, or two where the panel is narrow."""
        panel, width = self.panel(seat), self.mini_width
        columns = count if seat == 2 else min(count, 7)
        rows_above = (count - 1) // columns - place // columns
        step = min(width * 0.75, (panel.width() - width - 2 * self.margin) / max(1, columns - 1))
        x = panel.center().x() + (place % columns - (columns - 1) / 2) * step
        y = panel.top() - width * CARD_ASPECT * (0.48 + 0.94 * rows_above)
        return Pose(x, y, width, face_up=True, z=_Z_BACKS + place)

    def ending_pose(self, seat: int, place: int, count: int) -> Pose:
        """An open hand of a few cards stands on its panel, as large as there is room for."""
        panel, width = self.panel(seat), self.index_width * (0.8 if seat == 2 else 1)
        step = min(width + 2 * self.unit, (panel.width() - width) / max(1, count - 1))
        x = panel.center().x() + (place - (count - 1) / 2) * step
        return Pose(x, panel.top() - 0.45 * width * CARD_ASPECT, width, face_up=True, z=_Z_BACKS + place)

    def _step_within(self, room: float) -> float:
        return (room - 1.22 * self.card_width) / 12

    def _mirrored(self, area: QRectF) -> QRectF:
        return QRectF(self.width - area.right(), area.y(), area.width(), area.height())
