"""A picture of any part, shown alone."""

from PySide6.QtGui import QImage

from gongzhu.animation.previews import strip
from gongzhu.render import previews
from gongzhu.render.scenery import render_avatar, render_background
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import wearing
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Avatar, Background


def preview_of(part: Part, catalogue: Catalogue, report: Report) -> QImage:
    """Raises `PictureError`."""
    match part:
        case SuitSet():
            return previews.suits_preview(part)
        case NumberStyle():
            return previews.numbers_preview(part)
        case Background():
            return render_background(part, 960, 600)
        case Avatar():
            return render_avatar(part.picture, 256)
        case Effect():
            return strip(part, Deck.of(Mix(), catalogue, report))
    mix = wearing(Mix(), part)
    ground = catalogue.get_or_fallback(Background, mix.background, report) if isinstance(part, Skin) else None
    return previews.deck_preview(Deck.of(mix, catalogue, report), ground)
