"""One table of the tour: its opponents on its own background, beside its goal, rules and prize."""

from msgspec import structs
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from gongzhu.base.messages import tr
from gongzhu.bots.characters import Character
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.modes.tour.progress import Prize
from gongzhu.modes.tour.tables import TourTable
from gongzhu.qt import style
from gongzhu.qt.images import SMOOTH, saved
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.qt.wording import level_names, preset_names
from gongzhu.render import image_requests
from gongzhu.render.cards import card_height
from gongzhu.render.image_loader import ImageLoader
from gongzhu.rules import PRESETS, Length, Rules
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import BACK
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.ui.tour.prize import PrizePicture, prize_kind, prize_name
from gongzhu.widgets.controls import STRETCH, column, frame, label, row

_BACKGROUND_SIZE = QSize(960, 480)
_PORTRAIT, _BACK_WIDTH, _FAN = 78, 48, (-34, 34, -12, 12)
_DETAILS_WIDTH = 268


class TableCard(QWidget):
    def __init__(self, active: ActiveProfile, table: TourTable, prize: Prize, *, is_won: bool) -> None:
        super().__init__()
        self.goal, self.prize = (
            label(table.goal.text.translated(), "heading", wrap=True),
            label(prize_name(prize), "strong"),
        )
        explanation = label(table.goal.explanation.translated(), wrap=True)
        about_prize = column(
            STRETCH,
            label(tr("Prize won") if is_won else tr("Prize"), "muted"),
            self.prize,
            label(prize_kind(prize), "muted", wrap=True),
            STRETCH,
            spacing=0,
        )
        facts = column(
            column(label(tr("Goal"), "muted"), self.goal, explanation, spacing=0),
            label(_rules_summary(table.rules), "muted", wrap=True),
            STRETCH,
            row(PrizePicture(prize, active, QSize(114, 78)), about_prize),
            spacing=4,
            margins=(14, 10, 10, 12),
        )
        details, opponents = frame("card", facts), _Opponents(active, table)
        details.setFixedWidth(_DETAILS_WIDTH)
        self.setLayout(row(opponents, details, margins=(0, 0, 0, 0), grows=opponents))


def _rules_summary(rules: Rules) -> str:
    length = tr("One deal") if rules.length is Length.ONE_DEAL else tr("{count} deals", count=rules.length.value)
    exposing = [tr("Exposing")] if rules.exposing and not PRESETS[rules.preset].exposing else []
    return "  ·  ".join([tr("{preset} rules", preset=preset_names()[rules.preset]), length, *exposing])


class _Opponents(QWidget):
    def __init__(self, active: ActiveProfile, table: TourTable) -> None:
        super().__init__()
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        self._background = active.catalogue.get_or_fallback(Background, table.background, active.report)
        self._request_background()
        on_scale_change(self, self._request_background)
        partners = table.rules.side_of(0)
        seats = row(spacing=2)
        for seat, character in enumerate(table.characters, 1):
            seats.addLayout(_introduction(active, character, is_partner=seat in partners), 1)
        title = label(tr("Table {number}  ·  {name}", number=table.number, name=table.name), "heading", centred=True)
        self.setLayout(column(title, STRETCH, seats, STRETCH, spacing=0, margins=(6, 10, 6, 8)))

    def _request_background(self) -> None:
        pixels = _BACKGROUND_SIZE * self.devicePixelRatioF()
        self._loader.want({"background": image_requests.background(self._background, pixels.width(), pixels.height())})

    def paintEvent(self, event: QPaintEvent) -> None:
        area, corners = QRectF(self.rect()), QPainterPath()
        corners.addRoundedRect(area, 12, 12)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            with saved(painter):
                painter.setClipPath(corners)
                if (background := self._loader.image("background")) is not None:
                    size = area.size().scaled(background.size(), Qt.AspectRatioMode.KeepAspectRatio)
                    painter.drawImage(
                        area,
                        background,
                        QRectF((background.width() - size.width()) / 2, 0, size.width(), size.height()),
                    )
                painter.fillRect(area, QColor(0, 0, 0, 85))
            painter.strokePath(corners, QPen(QColor(style.LINE), 1.5))


def _introduction(active: ActiveProfile, character: Character, *, is_partner: bool) -> QLayout:
    standing = label(tr("Your partner"), "badge") if is_partner else label(level_names()[character.rating], "muted")
    return column(
        _PortraitWithCards(active, character),
        label(character.name.translated(), "strong", centred=True),
        label(character.habit.translated(), wrap=True, centred=True),
        row(STRETCH, standing, STRETCH),
        STRETCH,
        spacing=1,
    )


class _PortraitWithCards(QWidget):
    def __init__(self, active: ActiveProfile, character: Character) -> None:
        super().__init__()
        self.setFixedHeight(_PORTRAIT + 38)
        catalogue, report = active.catalogue, active.report
        design = catalogue.get_or_fallback(Design, character.design, report)
        self._deck = structs.replace(Deck.of(active.settings.mix, catalogue, report), design=design)
        self._portrait = catalogue.get_or_fallback(Avatar, character.avatar, report).picture
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        on_scale_change(self, self._request_pictures)

    def showEvent(self, event: QShowEvent) -> None:
        self._request_pictures()

    def _request_pictures(self) -> None:
        ratio = self.devicePixelRatioF()
        face = image_requests.avatar(self._portrait, _PORTRAIT * ratio)
        self._loader.want({"face": face, "back": image_requests.card(self._deck, BACK, 2 * _BACK_WIDTH * ratio)})

    def paintEvent(self, event: QPaintEvent) -> None:
        disc = QRectF(-_PORTRAIT / 2, -_PORTRAIT / 2, _PORTRAIT, _PORTRAIT)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.translate(self.width() / 2, self.height() - _PORTRAIT / 2 - 3)
            if (back := self._loader.image("back")) is not None:
                for angle in _FAN:
                    with saved(painter):
                        painter.rotate(angle)
                        painter.drawImage(QRectF(-_BACK_WIDTH / 2, -69, _BACK_WIDTH, card_height(_BACK_WIDTH)), back)
            if (face := self._loader.image("face")) is not None:
                painter.drawImage(disc, face)
            painter.setPen(QPen(QColor(style.GOLD), 2))
            painter.drawEllipse(disc)
