"""Cards and portraits inside dialogs."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.qt import style
from gongzhu.qt.images import painting
from gongzhu.qt.screen_scale import on_scale_change
from gongzhu.render import image_requests
from gongzhu.render.cards import card_height
from gongzhu.render.image_loader import ImageLoader
from gongzhu.rules import Card, card_name
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.assets import Asset
from gongzhu.skins.parts.layers import BACK, Face

_MINI_UP_TO = 52
_RING = 3


class CardStrip(QWidget):
    """A row of cards, each with a caption if given. Narrow ones are drawn as mini cards."""

    def __init__(
        self,
        deck: Deck,
        faces: Sequence[Face],
        width: int,
        *,
        step: int = 0,
        captions: Sequence[str] = (),
        caption_size: float = 13,
        faded: Collection[Card] = (),
        ringed: Card | None = None,
        mini: bool | None = None,
        other_decks: Mapping[Card, Deck] | None = None,
    ) -> None:
        super().__init__()
        self.faces, self.captions = faces, captions
        self._deck, self._width, self._step = deck, width, step or width + max(3, width // 9)
        self._caption_size, self._faded, self._ringed = caption_size, faded, ringed
        self._mini = width <= _MINI_UP_TO if mini is None else mini
        self._other_decks = other_decks or {}
        self.loader = ImageLoader(self)
        self.loader.changed.connect(self.update)
        on_scale_change(self, self._request_cards)
        self._pad = max(_RING, (self._step - width) // 2)
        below = round(1.6 * caption_size) if captions else 0
        self.setFixedSize(
            2 * self._pad + width + self._step * max(0, len(faces) - 1), card_height(width) + 2 * _RING + below
        )
        self.setAccessibleName(", ".join(tr("Card back") if f is BACK else card_name(f).translated() for f in faces))

    def showEvent(self, event: QShowEvent) -> None:
        self._request_cards()

    def _request_cards(self) -> None:
        pixels = self._width * self.devicePixelRatioF()
        self.loader.want({face: self._request(face, pixels) for face in self.faces})

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setFont(style.font(self._caption_size, bold=True))
            for place, face in enumerate(self.faces):
                area = QRectF(self._pad + place * self._step, _RING, self._width, card_height(self._width))
                painter.setOpacity(0.16 if face in self._faded else 1)
                if (image := self.loader.image(face)) is not None:
                    painter.drawImage(area, image)
                if face is not BACK and face == self._ringed:
                    painter.setPen(QPen(QColor(style.GOLD), _RING))
                    painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), self._width / 16, self._width / 16)
                if self.captions:
                    self._write(painter, self.captions[place], area)

    def _request(self, face: Face, pixels: float) -> image_requests.ImageRequest:
        if face and self._mini:
            return image_requests.mini_card(self._deck, face, pixels)
        return image_requests.card(self._other_decks.get(face, self._deck) if face else self._deck, face, pixels)

    def _write(self, painter: QPainter, caption: str, card: QRectF) -> None:
        area = QRectF(
            card.center().x() - self._step / 2, card.bottom() + 2, self._step, self.height() - card.bottom() - 2
        )
        painter.setPen(QColor({"+": style.GAIN, "−": style.LOSS}.get(caption[:1], style.IVORY)))
        fitted = style.elided_for(painter, caption, self._step + 6)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, fitted)


class Portrait(QWidget):
    def __init__(self, picture: Asset, size: int) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self._loader = ImageLoader(self)
        self._loader.changed.connect(self.update)
        self._picture = picture
        self._request_face()
        on_scale_change(self, self._request_face)

    def _request_face(self) -> None:
        self._loader.want({"face": image_requests.avatar(self._picture, self.width() * self.devicePixelRatioF())})

    def paintEvent(self, event: QPaintEvent) -> None:
        if (image := self._loader.image("face")) is not None:
            with painting(self) as painter:
                painter.drawImage(QRectF(self.rect()), image)
