"""A whole deck, laid out."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gongzhu.base.messages import tr
from gongzhu.render import image_requests
from gongzhu.render.cards import card_height
from gongzhu.render.previews import ALL_FACES
from gongzhu.rules import card_name
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import Face
from gongzhu.widgets.controls import STRETCH, Dialog, button, label, row
from gongzhu.widgets.gallery import Gallery, GalleryTile

_CARD_WIDTH = 150


class AllCards(Dialog):
    def __init__(self, parent: QWidget, deck: Deck) -> None:
        super().__init__(parent, tr("All 52 cards"))
        self.gallery = Gallery(QSize(_CARD_WIDTH, card_height(_CARD_WIDTH)), named=False)
        close = button(tr("Close"), self.accept, primary=True)
        self.fill(row(label(deck.design.title, "title"), STRETCH, close), self.gallery)
        faces = sorted(ALL_FACES, key=lambda face: (face.suit, -face.rank) if face else (0, -15))
        tiles = [
            GalleryTile(card_name(face).translated() if face else tr("Card back"), partial(_picture, deck, face))
            for face in faces
        ]
        self.gallery.present(tiles, -1)
        self.prefer_size(1200, 800)


def _picture(deck: Deck, face: Face, size: QSize) -> image_requests.ImageRequest:
    return image_requests.card(deck, face, size.width())
