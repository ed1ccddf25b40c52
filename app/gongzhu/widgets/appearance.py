"""From settings to the look and pace of a table."""

from collections.abc import Sequence

from msgspec import structs

from gongzhu.modes.occupants import Occupant
from gongzhu.profiles.settings import Settings
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.table.appearance import Appearance, SeatAppearance
from gongzhu.table.view import TableView


def appearance_of(
    settings: Settings,
    occupants: Sequence[Occupant],
    catalogue: Catalogue,
    report: Report,
    background: str | None = None,
) -> Appearance:
    deck = Deck.of(settings.mix, catalogue, report, low_resolution=settings.low_resolution)
    seats = []
    for each in occupants:
        own = deck  # a seat keeps the skin's suits and numbers, so that every index reads alike
        if each.design and not settings.one_design:
            own = structs.replace(deck, design=catalogue.get_or_fallback(Design, each.design, report))
        portrait = catalogue.get_or_fallback(Avatar, each.avatar, report).picture
        seats.append(SeatAppearance(each.name, each.caption, portrait, own))
    ground = catalogue.get_or_fallback(Background, background or settings.mix.background, report)
    return Appearance(deck, ground, tuple(seats), settings.show_points)


def set_motion(view: TableView, settings: Settings, catalogue: Catalogue, report: Report) -> None:
    animator = view.table_scene.animator
    animator.reduce_motion, animator.low_resolution = settings.reduce_motion, settings.low_resolution
    animator.wear(settings.mix.effects, catalogue, report)
    view.director.configure(settings.speed, settings.hand_order, auto_play=settings.auto_play)
