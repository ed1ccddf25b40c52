import numpy as np
import pytest
from PySide6.QtCore import Qt

from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.cards import render_card
from gongzhu.rules import Card
from gongzhu.skins.parts.layers import BACK, ShapeLayer
from gongzhu.skins.parts.paint import Box
from tests.studio.driver import CONTROL, SHIFT

FLAG = "M 0 0 L 4 1 L 1 2 L 1 4 L 0 4 Z"


def square(name, x, y, side=80, **fields):
    fields = {"outline": "M 0 0 L 1 0 L 1 1 L 0 1 Z", "fill": "#ff0000", **fields}
    return ShapeLayer(name=name, box=Box.around(x, y, side, side), **fields)


def names(layers):
    return "".join(layer.name for layer in layers)


def centres(studio):
    return [complex(*layer.box.centre) for layer in studio.design.layers[-3:]]


def pixels(image):
    return np.asarray(to_pillow(image).convert("RGB"), int)


@pytest.fixture
def back(studio):
    """Three squares, none selected, on a back whose colour is locked."""
    studio.show_card(BACK)
    studio.command("select-all")
    studio.command("lock")
    studio.command("magnet")
    studio.put(square("a", 150, 200), square("b", 260, 420, 120), square("c", 600, 800))
    studio.key(Qt.Key.Key_Escape)
    return studio


def test_shift_and_a_rubber_band_select_several_which_move_as_one_step(back):
    for point, selected in ((150 + 200j, "a"), (600 + 800j, "ac"), (150 + 200j, "c")):
        back.drag_on_card(point, keys=SHIFT)
        assert names(back.selected) == selected
    back.drag_on_card(60 + 60j, 300 + 300j, 400 + 600j)
    assert names(back.selected) == "ab"
    before, steps = centres(back), back.history.count()
    back.drag_on_card(150 + 200j, 200 + 220j, 250 + 300j)
    moves = [after - start for start, after in zip(before, centres(back), strict=True)]
    assert moves == pytest.approx([100 + 100j, 100 + 100j, 0], abs=5)
    assert back.history.count() == steps + 1


def test_a_group_is_selected_scaled_turned_and_duplicated_whole(back):
    back.click_in_list(1)
    back.click_in_list(2, CONTROL)
    back.key(Qt.Key.Key_G, CONTROL)
    back.drag_on_card(700 + 100j)
    back.drag_on_card(150 + 200j)
    assert (names(back.selected), back.layer_signs["a"]) == ("ab", "In group 1")
    back.drag_on_card(back.handle(1 + 1j), 400 + 600j, 530 + 800j)
    assert [layer.box.width for layer in back.selected] == pytest.approx([160, 240], abs=4)
    back.drag_on_card(back.handle(0), 500 + 300j, 700 + 480j)
    assert [layer.rotation for layer in back.selected] == pytest.approx([90, 90], abs=1)
    back.command("duplicate")
    assert [(layer.name, layer.group) for layer in back.selected] == [("a", 2), ("b", 2)]
    back.command("ungroup")
    back.drag_on_card(complex(*back.selected[0].box.centre))
    assert names(back.selected) == "a"


def test_a_locked_layer_is_not_picked_moved_or_deleted(back):
    back.drag_on_card(150 + 200j)
    back.command("lock")
    locked = back.skin
    back.key(Qt.Key.Key_Right)
    for command in ("delete", "align-right", "flip-down"):
        back.command(command)
    back.drag_on_card(150 + 200j, 170 + 220j, 180 + 240j)
    assert (back.skin, back.selected, back.layer_signs["a"]) == (locked, [], "Locked")


def test_aligning_and_distributing(back):
    back.command("select-all")
    back.command("align-left")
    assert [layer.box.x for layer in back.selected] == [110, 110, 110]
    back.command("space-down")
    assert [layer.box.y for layer in back.selected] == [160, 440, 760]
    back.command("group")
    back.command("align-bottom")
    assert [layer.box.y for layer in back.selected] == [330, 610, 930]


@pytest.mark.parametrize(("command", "axis"), [("flip-across", 1), ("flip-down", 0)])
def test_flipping_gives_the_mirror_image(back, command, axis):
    back.command("select-all")
    back.command("delete")
    back.put(
        square("a", 250, 400, 200, outline=FLAG, rotation=20), square("b", 500, 650, 200, outline=FLAG, rotation=70)
    )
    before = pixels(render_card(back.skin.deck, BACK, 750))
    back.command(command)
    assert np.abs(np.flip(before, axis) - pixels(render_card(back.skin.deck, BACK, 750))).mean() < 0.1


def test_the_context_menu_acts_on_what_was_clicked(back):
    menu = back.right_click_on_card(150 + 200j)
    back.pick("Bring to the front", within=menu)
    menu.close()
    assert back.layer_names == ["a", "c", "b", "Back colour"]
    back.drag_on_card(260 + 420j, keys=SHIFT)
    back.command("back")
    assert back.layer_names == ["c", "Back colour", "a", "b"]


def test_a_change_in_the_form_reaches_every_selected_layer(back):
    back.command("select-all")
    back.set("opacity", 40)
    assert [layer.opacity for layer in back.selected] == [0.4] * 3


def test_zooming_keeps_what_is_under_the_pointer(back):
    canvas, point = back.canvas, 650 + 120j
    zoom, at = canvas.zoom, canvas.to_widget(point)
    for _ in range(12):
        back.scroll_on_card(canvas.to_card(at), 1)
    assert canvas.zoom > 5 * zoom
    assert (canvas.to_widget(point) - at).manhattanLength() < 12


@pytest.mark.parametrize(("answer", "on_queen"), [("Cancel", True), ("This card", True), ("All 12 cards", False)])
def test_deleting_a_shared_layer_asks_this_card_or_all(studio, answer, on_queen):
    studio.drag_on_card(375 + 525j)
    assert studio.layer_signs["Court suit"] == "Shared by 12 cards"
    studio.command("delete")
    studio.press(answer)
    shown = [studio.colour_at(Card.parse(card), 375, 525) != "#ffffff" for card in ("HK", "HQ")]
    assert shown == [answer == "Cancel", on_queen]


def test_the_canvas_shows_what_the_game_draws(studio):
    studio.put(square("a", 500, 300, 200, outline=FLAG, rotation=30, mirror=True, flipped=True, opacity=0.7))
    studio.drag_on_card(375 + 525j, 400 + 560j, 420 + 600j)
    studio.key(Qt.Key.Key_Escape)
    shown = studio.canvas_picture()
    drawn = render_card(studio.skin.deck, studio.face, 750).scaled(
        shown.size(), mode=Qt.TransformationMode.SmoothTransformation
    )
    assert (np.abs(pixels(shown) - pixels(drawn)).max(axis=2) > 128).mean() < 0.004


def test_the_bin_needs_a_selection_and_the_menu_shows_the_clipboard_keys(studio):
    assert not studio.page.commands["delete"].isEnabled()
    studio.pick("Star")
    assert studio.page.commands["delete"].isEnabled()
    menu = studio.right_click_on_card(375 + 525j)
    assert [each.shortcut().toString() for each in menu.actions()[:3]] == ["Ctrl+X", "Ctrl+C", "Ctrl+V"]
    menu.close()
    studio.activate()
    studio.wait(studio.window.isActiveWindow)
    count = len(studio.design.layers)
    for key in Qt.Key.Key_C, Qt.Key.Key_V:
        studio.key(key, Qt.KeyboardModifier.ControlModifier, on=studio.canvas)
    assert len(studio.design.layers) == count + 1
