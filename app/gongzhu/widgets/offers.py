"""What each gallery of the wardrobe holds."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from gongzhu.animation.previews import thumbnail
from gongzhu.base.messages import tr
from gongzhu.modes.active_profile import ActiveProfile
from gongzhu.profiles.collection import Collection
from gongzhu.qt.images import blank, painting
from gongzhu.render import image_requests, thumbnails
from gongzhu.render.image_requests import ImageRequest
from gongzhu.rules import PIG
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.kinds import wearing
from gongzhu.skins.parts.layers import BACK, Face
from gongzhu.skins.parts.marks import NumberStyle, SuitSet
from gongzhu.skins.parts.mix import CAPTURES, MOMENTS, NO_EFFECT, Mix, Moment, Skin
from gongzhu.skins.parts.part import Part
from gongzhu.skins.parts.scenery import Background

FAVOURITES = "favourites"
_FELT = "#1f5a43"


@dataclass(frozen=True)
class Offer:
    """Something to wear. `part` is None for having no effect."""

    title: str
    description: str
    part: Part | None
    applied_to: Callable[[Mix], Mix]


def category_titles() -> dict[str, str]:
    """A category is named by a kind of part, or by the moment of its effects."""
    return {
        Skin.kind: tr("Whole skins"),
        FAVOURITES: tr("Favourites"),
        Design.kind: tr("Card designs"),
        SuitSet.kind: tr("Suits"),
        NumberStyle.kind: tr("Numbers"),
        Background.kind: tr("Backgrounds"),
        "deal": tr("Deal effects"),
        "play": tr("Play effects"),
        "land": tr("Landing effects"),
        "take": tr("Take effects"),
        "hover": tr("Hover effects"),
        "win": tr("Win effects"),
        "pig": tr("Pig effects"),
        "sheep": tr("Sheep effects"),
    }


def is_listed(category: str, catalogue: Catalogue) -> bool:
    """No built-in effect is for a capture, so such a category is listed only once the user has one."""
    if category not in CAPTURES:
        return True
    own = (catalogue.find(Effect, name) for name in catalogue.ids(Effect) if not catalogue.is_built_in(Effect, name))
    return any(effect and effect.moment == category for effect in own)


def no_effect_title(moment: str) -> str:
    return tr("The game's own") if moment in CAPTURES else tr("None")


def category_of(part: Part) -> str:
    return part.moment if isinstance(part, Effect) else part.kind


def offers_in(category: str, active: ActiveProfile) -> list[Offer]:
    catalogue = active.catalogue
    if category == FAVOURITES:
        return [
            _offer(Skin(id="favourite", name=each.name, mix=each.mix), each.name) for each in active.settings.favourites
        ]
    for moment in MOMENTS:
        if category == moment:
            effects = [effect for effect in catalogue.all(Effect, active.report) if effect.moment == moment]
            return [_no_effect(moment), *(_offer(effect, effect.title) for effect in effects)]
    kind = next(kind for kind in (Skin, Design, SuitSet, NumberStyle, Background) if kind.kind == category)
    parts: list[Part] = catalogue.all(kind, active.report)
    if kind is Skin:
        parts.sort(key=lambda part: catalogue.is_built_in(Skin, part.id))  # the user's own come first
    return [_offer(part, part.title) for part in parts]


def picture_of(offer: Offer, mix: Mix, catalogue: Catalogue, size: QSize) -> ImageRequest:
    part, pixels = offer.part, size.toTuple()
    if isinstance(part, Background):
        return image_requests.background(part, size.width(), size.height())
    if isinstance(part, SuitSet):
        return ImageRequest(f"suits {part.fingerprint} {pixels}", lambda: thumbnails.suits_thumbnail(part, size))
    if isinstance(part, NumberStyle):
        return ImageRequest(f"numbers {part.fingerprint} {pixels}", lambda: thumbnails.numbers_thumbnail(part, size))
    deck = Deck.of(offer.applied_to(mix), catalogue, _unreported)
    if isinstance(part, Skin):
        ground = catalogue.get_or_fallback(Background, part.mix.background, _unreported)
        key = f"fan {deck.fingerprint} {ground.fingerprint} {part.cover} {pixels}"
        return ImageRequest(key, lambda: thumbnails.deck_thumbnail(deck, ground, size, part.cover_faces))
    if isinstance(part, Design):
        return design_picture(deck, size)
    effect = part if isinstance(part, Effect) else None
    return ImageRequest(
        f"effect {effect and effect.fingerprint} {deck.fingerprint} {pixels}",
        lambda: _effect_picture(effect, deck, size),
    )


def design_picture(deck: Deck, size: QSize) -> ImageRequest:
    return ImageRequest(f"pair {deck.fingerprint} {size.toTuple()}", lambda: thumbnails.design_thumbnail(deck, size))


def random_mix(active: ActiveProfile, collection: Collection) -> Mix:
    """Of what the profile owns."""
    mix = active.settings.mix
    for category in sorted(category_titles().keys() - {Skin.kind, FAVOURITES}):
        owned = [offer for offer in offers_in(category, active) if offer.part and not collection.cost([offer.part])]
        mix = random.choice(owned).applied_to(mix) if owned else mix
    return mix


def _offer(part: Part, title: str) -> Offer:
    return Offer(title, part.blurb, part, lambda mix: wearing(mix, part))


def _no_effect(moment: Moment) -> Offer:
    return Offer(
        no_effect_title(moment),
        tr("The usual flourish is shown.") if moment in CAPTURES else tr("No effect at this moment."),
        None,
        lambda mix: mix.but(effects=mix.effects.but(**{moment: NO_EFFECT})),
    )


def _unreported(_: object) -> None:
    """A part that falls back is named when it is worn or listed, not for every thumbnail."""


@lru_cache(maxsize=2)
def _small_card(deck: Deck, face: Face, width: int) -> QImage:
    return image_requests.card(deck, face, width).draw()


def _effect_picture(effect: Effect | None, deck: Deck, size: QSize) -> QImage:
    image, width = blank(size.width(), size.height(), _FELT), size.height() // 2
    front = _small_card(deck, PIG, width)
    with painting(image) as painter:
        if effect is None:
            painter.drawImage((size.width() - width) // 2, (size.height() - front.height()) // 2, front)
        else:
            painter.drawImage(0, 0, thumbnail(effect, front, _small_card(deck, BACK, width), size))
    return image
