"""From settings to the look and pace of a table."""

from dataclasses import replace

from gongzhu.base.messages import tr
from gongzhu.profiles.settings import Settings
from gongzhu.qt.wording import level_names, usual_seat_name
from gongzhu.rules import Rules
from gongzhu.skins.library.catalogue import Catalogue, Report
from gongzhu.skins.library.deck import Deck
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.scenery import Avatar, Background
from gongzhu.table.appearance import Appearance, SeatAppearance
from gongzhu.table.view import TableView


def appearance_of(
    settings: Settings, profile_name: str, rules: Rules, catalogue: Catalogue, report: Report
) -> Appearance:
    deck = Deck.of(settings.mix, catalogue, report, low_resolution=settings.low_resolution)
    seats = []
    for seat, choice in enumerate(settings.seats):
        caption = tr("You") if seat == 0 else tr("Partner") if seat in rules.side_of(0) else level_names()[choice.level]
        backs = replace(deck, design=catalogue.get_or_fallback(Design, choice.back, report)) if choice.back else deck
        portrait = catalogue.get_or_fallback(Avatar, choice.avatar, report).picture
        seats.append(SeatAppearance(choice.name or usual_seat_name(seat, profile_name), caption, portrait, backs))
    background = catalogue.get_or_fallback(Background, settings.mix.background, report)
    return Appearance(deck, background, tuple(seats), settings.show_points)


def set_motion(view: TableView, settings: Settings, catalogue: Catalogue, report: Report) -> None:
    animator = view.table.animator
    animator.reduce_motion, animator.low_resolution = settings.reduce_motion, settings.low_resolution
    animator.wear(settings.mix.effects, catalogue, report)
    view.director.configure(settings.speed, settings.hand_order, auto_play=settings.auto_play)
