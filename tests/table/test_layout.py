from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from gongzhu.rules import SEATS
from gongzhu.table.layout import TableLayout

SIZES = [
    (800, 570),
    (1024, 740),
    (1280, 690),
    (1366, 700),
    (1440, 870),
    (1920, 1050),
    (3440, 1400),
    (3840, 2130),
    (800, 1250),
    (1080, 1890),
    (2160, 3800),
    (1000, 1000),
]


def bounds(pose):
    card = QRectF(-pose.width / 2, -pose.width * 0.7, pose.width, pose.width * 1.4)
    return QTransform().translate(pose.x, pose.y).rotate(pose.rotation).mapRect(card)


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_leaves_the_window(size):
    layout, window = TableLayout(*size), QRectF(0, 0, *size)
    fixtures = [*(layout.panel(seat) for seat in SEATS), layout.dock, layout.prompt]
    trick = [bounds(layout.trick_pose(seat, seat)) for seat in SEATS]
    hand = [bounds(layout.hand_pose(place, 13)) for place in range(13)]
    held = [
        bounds(layout.held_pose(seat, place, 13, shown))
        for seat in (1, 2, 3)
        for place in range(13)
        for shown in (0, 4)
    ]
    held += [bounds(layout.open_pose(seat, place, 13)) for seat in (1, 2, 3) for place in range(13)]
    held += [bounds(layout.ending_pose(seat, place, 6)) for seat in (1, 2, 3) for place in range(6)]
    assert all(window.contains(area) for area in (*fixtures, *trick, *held))
    assert all(window.adjusted(0, 0, 0, 0.12 * layout.card_width).contains(area) for area in hand)
    assert not any(one.intersects(other) for one, other in combinations(fixtures, 2))
    assert not any(card.intersects(fixture) for card in trick + hand for fixture in fixtures)


@pytest.mark.parametrize("size", SIZES)
def test_a_fan_shows_each_index_and_a_tray_holds_any_number_of_captures(size):
    layout = TableLayout(*size)
    assert layout.hand_pose(1, 13).x - layout.hand_pose(0, 13).x >= layout.card_width / 3
    for seat in SEATS:
        assert all(
            layout.tray(seat).contains(bounds(layout.capture_pose(seat, place, count)))
            for count in range(17)
            for place in range(count)
        )


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_nothing_hides_an_exposed_card_but_the_next_which_leaves_its_index_and_badge(size, seat):
    layout = TableLayout(*size)
    fixtures = [*(layout.panel(each) for each in SEATS), layout.dock, layout.prompt]
    fixtures += [bounds(layout.trick_pose(each, 0)) for each in SEATS]
    for count, shown in ((13, 1), (13, 4), (4, 4), (2, 1)):
        poses = [layout.held_pose(seat, place, count, shown) for place in range(count)]
        exposed = poses[-shown:]
        assert [pose for pose in poses if pose.face_up] == exposed
        assert poses == sorted(poses, key=lambda pose: pose.z)
        assert not any(bounds(pose).intersects(fixture) for pose in exposed for fixture in fixtures)
        assert all(right.x - left.x >= left.width / 2 for left, right in pairwise(exposed))
