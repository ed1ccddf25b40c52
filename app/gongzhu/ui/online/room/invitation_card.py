"""How others get into a room: a QR code for phones, an invitation for the game, and the room's code."""

from typing import NamedTuple

import segno
from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QWidget

from gongzhu.base.messages import tr
from gongzhu.client.hosting import Host
from gongzhu.modes.room.seats import StoredSeat
from gongzhu.qt import style
from gongzhu.widgets.controls import button, column, label, named

_QUIET_MODULES, _COPIED_MS = 4, 2500


class WaysIn(NamedTuple):
    """Either is empty if this game cannot know it."""

    invitation: str
    phone_link: str


def ways_into(seat: StoredSeat, host: Host) -> WaysIn:
    if seat.is_on_this_computer:
        return (
            WaysIn(host.invitation(seat.code).text, host.phone_link(seat.code)) if host.is_serving else WaysIn("", "")
        )
    text = seat.endpoint.invitation_text(seat.code)
    return WaysIn(text, "" if seat.endpoint.pin else text)


class QrCode(QWidget):
    """Every module is a whole number of pixels, so that a camera sees sharp edges."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[int, ...]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def encode(self, text: str) -> None:
        self._rows = [tuple(each) for each in segno.make_qr(text).matrix_iter(border=_QUIET_MODULES)]
        self.setAccessibleName(tr("QR code for {link}", link=text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._rows:
            return
        ratio = self.devicePixelRatioF()
        module = max(1, int(min(self.width(), self.height()) * ratio / len(self._rows)))
        side = module * len(self._rows)
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.translate(round((self.width() * ratio - side) / 2), round((self.height() * ratio - side) / 2))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(style.IVORY))
            painter.drawRoundedRect(QRect(0, 0, side, side), 2 * module, 2 * module)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for y, line in enumerate(self._rows):
                for x in (x for x, is_dark in enumerate(line) if is_dark):
                    painter.fillRect(x * module, y * module, module, module, QColor(style.NIGHT))


class InvitationCard(QFrame):
    def __init__(self, code: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.ways = WaysIn("", "")
        self._qr = QrCode()
        self._scan = label(tr("On a phone, scan this"), "strong", wrap=True, centred=True)
        self._link = label(role="link", wrap=True, centred=True)
        self._link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._elsewhere = label(
            tr("Phones scan the QR code on the hosting computer."), "muted", wrap=True, centred=True
        )
        self._paste = label(tr("In the game, paste this"), "strong", wrap=True, centred=True)
        self._text = named(QLineEdit(readOnly=True), tr("Invitation or room code"))
        self._code = label(f"{code[:5]} {code[5:]}", "figure", centred=True)
        for selectable in (self._link, self._code):
            selectable.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.copy = button(tr("Copy the invitation"), self._copy)
        self._copied = QTimer(self, singleShot=True, interval=_COPIED_MS)
        self._copied.timeout.connect(lambda: self.copy.setText(tr("Copy the invitation")))
        room_code = column(label(tr("Room code"), "muted", centred=True), self._code, spacing=0)
        layout = column(self._scan, self._qr, self._link, self._elsewhere, spacing=5, margins=(14, 12, 14, 10))
        layout.setStretchFactor(self._qr, 1)
        layout.addSpacing(4)
        layout.addLayout(column(self._paste, self._text, self.copy, room_code, spacing=6))
        self.setLayout(layout)
        self._show_ways()

    def offer(self, ways: WaysIn) -> None:
        if ways != self.ways:
            self.ways = ways
            self._show_ways()

    def _show_ways(self) -> None:
        link = self.ways.phone_link
        if link:
            self._qr.encode(link)
        self._link.setText(link)
        self._link.setVisible(link not in ("", self.ways.invitation))
        for for_phones in (self._scan, self._qr):
            for_phones.setVisible(bool(link))
        self._elsewhere.setVisible(not link)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding if link else QSizePolicy.Policy.Maximum
        )
        self._text.setText(self.ways.invitation)
        self._text.setCursorPosition(0)
        self.copy.setEnabled(bool(self.ways.invitation))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.ways.invitation)
        self.copy.setText(tr("Copied ✓"))
        self._copied.start()
