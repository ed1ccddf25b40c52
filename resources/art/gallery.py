"""Draws the pictures of `docs/gallery.md`: from `resources/`, `python -m art.gallery`."""

from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage

from gongzhu.qt import style
from gongzhu.qt.headless import save_picture, start_offscreen
from gongzhu.qt.images import blank, painting
from gongzhu.render.cards import render_card
from gongzhu.render.previews import SAMPLE_FACES, contact_sheet, numbers_preview, suits_preview
from gongzhu.render.scenery import render_avatar, render_background
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Avatar, Background

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
_CAPTION = 26


def captioned(image: QImage, text: str) -> QImage:
    sheet = blank(image.width(), image.height() + _CAPTION)
    with painting(sheet) as painter:
        painter.drawImage(0, 0, image)
        painter.setFont(style.font(15))
        painter.setPen(QColor(style.IVORY))
        painter.drawText(QRect(0, image.height(), image.width(), _CAPTION), Qt.AlignmentFlag.AlignCenter, text)
    return sheet


def main() -> None:
    start_offscreen()
    catalogue = Catalogue()

    def cards(skin: Skin) -> QImage:
        deck = Deck.of(skin.mix, catalogue, print)
        return contact_sheet([render_card(deck, face, 104) for face in SAMPLE_FACES], len(SAMPLE_FACES), gap=3)

    sheets: dict[str, tuple[list[tuple[QImage, Part]], int]] = {
        "designs": ([(cards(part), part) for part in catalogue.all(Skin, print)], 2),
        "suits": ([(suits_preview(part, 300), part) for part in catalogue.all(SuitSet, print)], 4),
        "numbers": ([(numbers_preview(part, 300), part) for part in catalogue.all(NumberStyle, print)], 5),
        "backgrounds": ([(render_background(part, 300, 188), part) for part in catalogue.all(Background, print)], 5),
        "avatars": ([(render_avatar(part.picture, 140), part) for part in catalogue.all(Avatar, print)], 8),
    }
    for kind, (pictures, columns) in sheets.items():
        tiles = [captioned(image, part.id) for image, part in pictures if catalogue.is_built_in(type(part), part.id)]
        save_picture(contact_sheet(tiles, columns), IMAGES / f"gallery-{kind}.webp")


if __name__ == "__main__":
    main()
