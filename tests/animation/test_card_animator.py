import json

import pytest
from msgspec import structs
from PySide6.QtCore import QAbstractAnimation, QPointF, QPropertyAnimation

from gongzhu.animation.pose import Pose
from gongzhu.base.paths import library_dir

HAND, TRICK, ASIDE = Pose(60, 130, 24, -5, True, 100), Pose(100, 60, 24, 3, True, 200), Pose(170, 30, 10, z=4)


def play(table):
    card = table.card(HAND)
    table.animator.play("play", {card: TRICK})
    return card


def install(effect_id, files=(), **fields):
    folder = library_dir() / "effects" / effect_id
    folder.mkdir(parents=True)
    for name, content in files:
        (folder / name).write_text(content)
    (folder / "part.json").write_text(json.dumps({"id": effect_id, "name": "Mine", "duration": 200, **fields}))


def test_the_slowest_play_and_landing_keep_the_player_700_ms(table):
    table.wear(play="boomerang", land="stars")
    play(table)
    assert table.run(step=10) == 700


def test_a_landing_is_heard_as_the_card_arrives_and_a_hover_as_it_begins(table):
    install("thud", moment="land", sound="take")
    install("purr", moment="hover", sound="hum")
    table.wear(play="glide", land="thud", hover="purr")
    table.animator.sounded.connect((heard := []).append)
    card = play(table)
    table.animator.advance(330)
    assert heard == []
    table.run(step=20)
    table.animator.hover(card)
    assert heard == ["take", "hum"]


def test_a_skin_s_effect_for_the_pig_is_shown_in_place_of_the_flourish_unless_it_is_broken(table):
    green = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#0f0"/></svg>'
    install("green", [("a.svg", green)], moment="pig", props=[{"sprites": ["a.svg"], "size": 2, "life": 900}])

    def shown(name, **choices):
        table.wear(**choices)
        table.animator.seed = 0
        table.animator.flourish(name, QPointF(100, 80), 24)
        table.animator.advance(600)
        picture = table.picture()
        table.animator.finish()
        return picture

    assert shown("pig", pig="green").pixelColor(100, 80).name() == "#00ff00"
    assert shown("sheep", pig="green") == shown("sheep")
    assert shown("pig", pig="missing") == shown("pig") != table.picture()


def test_settled_comes_once_after_the_landing_while_particles_linger(table):
    table.wear(play="glide", land="confetti")
    seen = []
    table.animator.settled.connect(lambda: seen.append((card.is_at_rest, table.particles > 0)))
    card = play(table)
    table.run(step=20)
    assert seen == [(True, True)]


@pytest.mark.parametrize("after", [100, 450, 620])
@pytest.mark.parametrize("by", ["move", "place"])
def test_an_undo_takes_the_effect_away_with_the_card(table, by, after):
    table.wear(play="comet", land="lotus")
    card = play(table)
    table.animator.advance(after)
    assert table.particles > 0
    getattr(table.animator, by)(card, HAND)
    assert table.particles == 0
    table.run()
    assert table.is_tidy and card.shown == HAND


def test_the_particles_of_a_landing_fade_while_the_trick_is_taken(table):
    table.wear(play="glide", land="confetti")
    card = play(table)
    table.animator.advance(620)
    assert not table.animator.busy
    lingering = table.particles
    table.animator.play("take", {card: ASIDE})
    assert table.particles == lingering > 0


def test_a_change_of_skin_and_pictures_in_flight_is_harmless(table):
    table.wear(take="shatter")
    card = table.card(TRICK)
    table.animator.play("take", {card: ASIDE})
    table.animator.advance(300)
    table.wear(take="burn")
    card.set_pictures(None, None)
    table.animator.advance(50)
    assert table.particles < 8
    card.set_pictures(table.back, table.front)
    table.run()
    assert table.is_tidy


def test_a_new_depth_does_not_cut_a_flight_short(table):
    table.wear(play="lob")
    card = play(table)
    table.animator.advance(100)
    table.animator.move(card, structs.replace(TRICK, z=203))
    assert table.run(step=10) == 360
    assert card.zValue() == 203


def test_pace_stretches_time_and_at_zero_nothing_is_shown(table):
    table.wear(play="lob", win="fireworks", hover="glow")
    table.animator.pace = 2
    card = play(table)
    assert table.run(step=10) == 920
    table.animator.pace = 0
    table.animator.play("play", {card: HAND})
    table.animator.hover(card)
    table.animator.celebrate([], QPointF(), 24)
    table.animator.flourish("pig", QPointF(), 24)
    assert table.is_tidy and table.animator.is_idle


def test_reduced_motion_is_a_short_straight_slide(table):
    table.wear(play="tornado", land="flames", win="fireworks")
    table.animator.reduce_motion = True
    card = play(table)
    table.animator.celebrate([], QPointF(), 24)
    table.animator.flourish("pig", QPointF(), 24)
    table.animator.advance(60)
    assert table.particles == 0
    assert (card.shown.x - 60) / 40 == pytest.approx((130 - card.shown.y) / 70)
    assert table.run(step=10) == 120


def test_low_resolution_halves_the_particles(table):
    table.wear(win="coin-rain")
    counts = []
    for table.animator.low_resolution in (False, True):
        table.animator.celebrate([], QPointF(), 24)
        table.animator.advance(2000)
        counts.append(table.particles)
        table.animator.finish()
    assert counts[1] == pytest.approx(counts[0] / 2, rel=0.2)


def test_a_frame_depends_on_the_time_and_the_seed_alone(table):
    table.wear(win="card-fountain")

    def frame(seed, steps):
        table.animator.seed = seed
        table.animator.celebrate([table.front], QPointF(), 24)
        for _ in range(steps):
            table.animator.advance(1600 // steps)
        picture = table.picture()
        table.animator.finish()
        return picture

    assert frame(1, 1) == frame(1, 8) != frame(2, 8)


def test_a_hover_is_held_without_a_timer_and_ends_when_its_card_is_played(table):
    table.wear(hover="marching-border")
    card = table.card(HAND)
    table.animator.hover(card)
    assert table.run() == 0
    assert card.shown.y < HAND.y and card.pose == HAND and table.particles == 1
    table.animator.move(card, structs.replace(HAND, x=70))
    table.run()
    assert card.shown.y < HAND.y and table.particles == 1
    table.animator.play("play", {card: TRICK})
    table.run()
    assert table.is_tidy


def test_a_card_is_moved_by_animations_of_its_own_properties(table):
    table.wear(play="flip")
    card = play(table)
    table.animator.advance(150)
    animations = table.animator.findChildren(QPropertyAnimation)
    values = {bytes(each.propertyName().data()).decode(): each.currentValue() for each in animations}
    assert all(each.targetObject() is card and each.group() for each in animations)
    assert values["pos"] == card.pos() != QPointF(HAND.x, HAND.y)
    assert values["rotation"] == card.rotation() != HAND.rotation
    assert values.keys() & {"flip", "tilt"}


def test_no_animation_is_left_once_nothing_moves(table, qtbot):
    table.animator.keeps_time, table.animator.pace = True, 0.2
    table.wear(play="glide", land="dust")
    play(table)
    assert table.animator.findChildren(QAbstractAnimation)
    qtbot.waitUntil(lambda: table.animator.is_idle, timeout=20_000)
    qtbot.waitUntil(lambda: not table.animator.findChildren(QAbstractAnimation), timeout=20_000)
    assert table.is_tidy


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [("missing", "missing is not installed"), ("dust", "another moment"), ("torn", "torn.svg: it is not a readable")],
)
def test_an_effect_that_cannot_be_played_is_reported_once_and_the_card_still_moves(table, chosen, cause):
    install("torn", [("torn.svg", "<svg")], moment="play", emitters=[{"sprites": ["torn.svg"]}])
    table.wear(play=chosen)
    for _ in range(2):
        play(table)
        table.run()
    assert table.is_tidy
    assert len(table.reports) == 1 and cause in str(table.reports[0])


@pytest.mark.parametrize("value", [0, -4, 4])
def test_an_effect_that_ends_anywhere_still_leaves_the_card_in_place(table, value):
    names = ("travel", "x", "radius", "flip", "scale", "wide", "skew", "height", "aim", "opacity")
    motion = dict.fromkeys(names, f"1 {value}")
    emitter = {"reach": "card", "extent": [0, 0], "area": "edge", "count": 3, "motion": motion}
    pieces = {"cut": "shards", "rows": 2, "motion": motion}
    trails = [{"colours": ["#ffffff"]}]
    install("wild", moment="play", motion=motion, formation=motion, emitters=[emitter], pieces=pieces, trails=trails)
    table.wear(play="wild")
    play(table)
    while not table.animator.is_idle:
        table.animator.advance(33)
        table.picture()
    assert table.is_tidy and table.reports == []
