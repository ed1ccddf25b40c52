"""Sheets on which to judge a design, and the checks that it must pass."""

import time
from collections.abc import Sequence

from PySide6.QtGui import QImage

from gongzhu.qt.images import blank, painting
from gongzhu.render.cards import render_card
from gongzhu.render.legibility import faults
from gongzhu.render.previews import ALL_FACES, contact_sheet
from gongzhu.rules import parse_cards
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.layers import BACK, Face

PICTURED: tuple[Face, ...] = (*parse_cards("SK HK DK CK SQ HQ DQ CQ SJ HJ DJ CJ CT SA HA D7 ST"), BACK)
LARGEST_DESIGN = 1_200_000
SLOWEST_CARD_MS = 80
_TIMED_WIDTH = 164  # a card in the hand at 1080p


def proof(deck: Deck, faces: Sequence[Face]) -> QImage:
    """The faces as large as a screen allows; under them, the same at 60 px, apart and fanned."""
    columns, width = (3, 620) if len(faces) <= 6 else (6, 320) if len(faces) <= 24 else (13, 148)
    large = contact_sheet([render_card(deck, face, width) for face in faces], columns)
    small = [render_card(deck, face, 60) for face in faces]
    sheet = blank(large.width(), large.height() + 190, large.pixelColor(0, 0))
    with painting(sheet) as painter:
        painter.drawImage(0, 0, large)
        for place, image in enumerate(small):
            painter.drawImage(12 + 66 * place, large.height(), image)
            painter.drawImage(12 + 20 * place, large.height() + 94, image)
    return sheet


def complaints(deck: Deck) -> list[str]:
    found = [str(fault) for fault in faults(deck)]
    size = sum(len(asset.read()) for asset in deck.design.assets())
    if size > LARGEST_DESIGN:
        found.append(f"The pictures take {size // 1000} KB; the budget is {LARGEST_DESIGN // 1000}.")
    render_card(deck, ALL_FACES[0], _TIMED_WIDTH)
    for face in ALL_FACES:
        start = time.process_time()
        render_card(deck, face, _TIMED_WIDTH)
        if (spent := 1000 * (time.process_time() - start)) > SLOWEST_CARD_MS:
            found.append(f"{face or 'The back'} takes {spent:.0f} ms to draw; the budget is {SLOWEST_CARD_MS}.")
    return found
