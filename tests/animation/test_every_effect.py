"""Every built-in effect, from every seat, to its end and cut short."""

from collections import Counter
from typing import get_args

import pytest
from msgspec import structs
from PySide6.QtCore import QPointF, QSize

from gongzhu.animation.card_animator import Flourish
from gongzhu.animation.pose import Pose
from gongzhu.animation.previews import thumbnail
from gongzhu.base.paths import resource
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import MOMENTS, NO_EFFECT, Skin

IDS = sorted(folder.name for folder in resource("effects").iterdir())
SEATS = (Pose(100, 140, 24, 3, True, 100), Pose(20, 80, 14, -8), Pose(100, 15, 14), Pose(180, 80, 14, 8))
TRICK = tuple(Pose(100 + x, 80 + y, 24, 4, True, 200 + x) for x, y in ((0, 14), (-22, 0), (0, -14), (22, 0)))


def journeys(moment, seat):
    if moment == "deal":
        ends = (structs.replace(SEATS[index % 4], x=SEATS[index % 4].x + index / 4, z=index) for index in range(52))
        return [(Pose(100, 80, 20, z=252 - index), end) for index, end in enumerate(ends)]
    if moment == "take":
        return [(start, structs.replace(SEATS[seat], width=8, face_up=n == 1, z=n)) for n, start in enumerate(TRICK)]
    return [(SEATS[seat], TRICK[seat] if moment in ("play", "land") else SEATS[seat])]


def start(table, effect, seat):
    moves = journeys(effect.moment, seat)
    while len(table.cards) < len(moves):
        table.card(Pose(width=10))
    for card, (origin, _) in zip(table.cards, moves, strict=True):
        table.animator.place(card, origin)
    if effect.moment == "hover":
        table.animator.hover(table.cards[0])
    elif effect.moment == "win":
        table.animator.celebrate([table.front], QPointF(SEATS[seat].x, SEATS[seat].y), 24)
    else:
        ends = {card: end for card, (_, end) in zip(table.cards, moves, strict=True)}
        table.animator.play(effect.moment.replace("land", "play"), ends)


@pytest.mark.parametrize("effect_id", IDS)
def test_it_shows_something_and_leaves_the_table_as_the_state_says(table, effect_id):
    effect = table.catalogue.get(Effect, effect_id)
    table.wear(**{effect.moment: effect_id})
    length = effect.showing_time(len(journeys(effect.moment, 0))) + 180 * (effect.moment == "land")
    # One deal goes to all four seats.
    for seat in range(1 if effect.moment == "deal" else 4):
        start(table, effect, seat)
        table.run(step=round(length / 7))
        table.animator.hover(None)
        table.run()
        assert table.is_tidy
        ended = table.picture()

        start(table, effect, seat)
        table.animator.advance(round(length * (0.3 + 0.08 * seat)))
        assert table.picture() != ended
        table.animator.finish()
        assert table.is_tidy and table.animator.is_idle
        assert table.picture() == ended
    assert table.reports == []


@pytest.mark.parametrize("effect_id", IDS)
def test_a_card_that_stays_face_down_is_never_seen(table, effect_id):
    effect = table.catalogue.get(Effect, effect_id)
    table.wear(**{effect.moment: effect_id})
    card, films, step = table.card(SEATS[1]), [], round(effect.moving_time(1) / 9 + 15)
    for front in (table.front, None):
        card.set_pictures(front, table.back)
        table.animator.place(card, SEATS[1])
        table.animator.seed = 0
        if effect.moment in ("hover", "win"):
            table.animator.hover(card)
        else:
            table.animator.play(effect.moment.replace("land", "play"), {card: SEATS[3]})
        films.append([table.animator.advance(step) or table.picture() for _ in range(9)])
        table.animator.finish()
    assert films[0] == films[1]


@pytest.mark.parametrize("name", get_args(Flourish))
def test_a_flourish_is_seen_and_never_holds_up_the_game(table, name):
    table.wear()
    empty = table.picture()
    table.animator.flourish(name, QPointF(100, 120), 24)
    table.animator.advance(700)
    assert table.picture() != empty
    assert table.run(step=300) == 0
    assert table.picture() == empty and table.reports == []


def test_each_moment_has_its_count_and_every_thumbnail_differs(table):
    effects = table.catalogue.all(Effect, pytest.fail)
    counts = {"deal": 12, "play": 28, "land": 24, "take": 16, "hover": 12, "win": 10}
    assert Counter(effect.moment for effect in effects) == counts
    stills = [thumbnail(effect, table.front, table.back, QSize(90, 64)) for effect in effects]
    assert len({bytes(still.constBits()) for still in stills}) == 102


def test_ready_made_skins_choose_effects_for_the_right_moments():
    catalogue = Catalogue()
    for skin in catalogue.all(Skin, pytest.fail):
        for moment in MOMENTS:
            chosen = skin.mix.effects.at(moment)
            assert chosen == NO_EFFECT or catalogue.get(Effect, chosen).moment == moment
