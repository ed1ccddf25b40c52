import io

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu, QToolButton

from gongzhu.qt.images import to_path, to_rect
from gongzhu.render.cards import render_card
from gongzhu.render.pictures import picture
from gongzhu.rules import Suit
from gongzhu.skins.library.resolved_skin import named_by_content
from gongzhu.skins.parts.layers import BACK, PictureLayer, ShapeLayer
from gongzhu.skins.parts.paint import Box
from gongzhu_studio.fields.eyedropper import Eyedropper
from gongzhu_studio.model import portraits
from gongzhu_studio.model.curves import contours_of
from gongzhu_studio.model.text import type_size
from gongzhu_studio.tracing_dialog import TracingDialog
from tests.studio.driver import CONTROL, LEFT, SHIFT

BLUE = "#23507d"


@pytest.fixture
def back(studio):
    studio.show_card(BACK)
    studio.command("magnet")
    studio.canvas.setFocus()
    return studio


def points(studio):
    return [node.point for node in contours_of(studio.layer)[0].nodes]


def quarters():
    """Red and green over blue and grey."""
    image, stream = Image.new("RGB", (2, 2)), io.BytesIO()
    image.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (100, 100, 100)])
    image.resize((400, 400), Image.Resampling.NEAREST).save(stream, "PNG")
    return named_by_content(stream.getvalue(), ".png")


def test_a_line_is_level_with_shift_and_its_end_moves_afterwards(back):
    back.key(Qt.Key.Key_L)
    back.drag_on_card(100 + 300j, 300 + 310j, 600 + 320j, keys=SHIFT)
    start, end = points(back)
    assert (start.imag, end.real) == (pytest.approx(end.imag, abs=0.05), pytest.approx(600, abs=4))
    back.key(Qt.Key.Key_A)
    back.drag_on_card(end, 600 + 500j, 600 + 800j)
    assert points(back) == pytest.approx([start, 600 + 800j], abs=4)
    assert back.colour_at(BACK, 350, 550) != BLUE == back.colour_at(BACK, 350, 300)


def test_the_pen_draws_a_closed_curve_in_one_step_whose_points_can_be_edited(back):
    back.key(Qt.Key.Key_P)
    back.drag_on_card(150 + 600j)
    back.drag_on_card(375 + 300j, 450 + 300j, 550 + 300j)
    for way_back in ((Qt.Key.Key_Backspace,), (Qt.Key.Key_Z, CONTROL)):
        back.drag_on_card(700 + 100j)
        back.key(*way_back)
    back.drag_on_card(600 + 600j)
    back.drag_on_card(150 + 600j)
    assert (back.history.count(), points(back)) == (1, pytest.approx([150 + 600j, 375 + 300j, 600 + 600j], abs=4))
    assert back.colour_at(BACK, 240, 400) == back.design.inks.black  # outside the triangle, inside the curve

    back.key(Qt.Key.Key_A)
    back.drag_on_card(375 + 300j)
    back.drag_on_card(550 + 300j, 520 + 380j, 500 + 425j)
    top = contours_of(back.layer)[0].nodes[1]
    assert (top.is_smooth, top.after) == (True, pytest.approx(125 + 125j, abs=6))
    back.double_click_on_card(375 + 600j)
    assert points(back)[3] == pytest.approx(375 + 600j, abs=4)
    back.key(Qt.Key.Key_Delete)
    back.double_click_on_card(375 + 300j)
    assert [(node.before, node.after) for node in contours_of(back.layer)[0].nodes] == [(0, 0)] * 3


def test_enter_ends_an_open_curve_and_moving_a_point_of_a_turned_shape_moves_no_other(back):
    back.key(Qt.Key.Key_P)
    for point in (200 + 300j, 500 + 350j, 300 + 600j):
        back.drag_on_card(point)
    back.key(Qt.Key.Key_Return)
    assert (back.layer.fill, back.layer.stroke) == (None, "ink")
    back.set("rotation", 35)
    back.command("flip-across")
    before = points(back)
    back.drag_on_card(before[1], before[1] + 50j, before[1] + 200j)
    assert points(back) == pytest.approx([before[0], before[1] + 200j, before[2]], abs=4)


def test_text_has_lines_a_size_italics_an_alignment_and_an_arc(back):
    def drawn():
        return to_path(back.layer.outline, to_rect(back.layer.box))

    def last_letter():
        return drawn().toSubpathPolygons()[-1].boundingRect().center()

    back.command("text")
    back.set("Text", "HHHHHH")
    back.set("Type size", 100)
    one_line = back.layer.box
    assert one_line.height == pytest.approx(72, abs=6)
    back.set("Text", "")
    assert drawn().boundingRect().isEmpty()
    back.set("Text", "HHHHHH\nH")
    assert back.layer.box.height == pytest.approx(one_line.height + 120, abs=1)
    for side, share in (("Left", 1 / 12), ("Right", 11 / 12), ("Centre", 0.5)):
        back.set("Align", side)
        assert (last_letter().x() - back.layer.box.x) / back.layer.box.width == pytest.approx(share, abs=0.03)
    back.set("Text", "HHHHHH")
    for arc in (150, -150):
        back.set("Arc", arc)
        assert (last_letter().y() - back.layer.box.centre[1]) * arc > 150 * 20
    upright = back.layer.outline
    back.set("Italic", True)
    assert (back.layer.outline != upright, type_size(back.layer)) == (True, pytest.approx(100, abs=0.5))


def test_text_looks_the_same_without_its_font(back):
    back.command("text")
    back.set("Arc", 90)
    written, shown = back.layer, render_card(back.skin.deck, BACK, 200)
    back.command("delete")
    back.put(written.but(font="No Such Face"))
    assert render_card(back.skin.deck, BACK, 200) == shown
    assert any("lacks No Such Face" in each.text() for each in back.page.findChildren(QLabel) if each.isVisible())
    back.set("Type size", 34)
    assert (back.layer.outline, back.layer.box.width) == (written.outline, pytest.approx(written.box.width / 2, abs=1))


def test_a_photo_turns_flips_and_is_toned(back):
    def corners():
        return [back.colour_at(BACK, x, y) for y in (425, 625) for x in (275, 475)]

    back.put(PictureLayer(picture=quarters(), box=Box.around(375, 525, 400, 400)))
    back.press("Turn the picture right")
    assert corners() == ["#0000ff", "#ff0000", "#646464", "#00ff00"]
    back.press("Flip the picture in its frame")
    assert corners() == ["#ff0000", "#0000ff", "#00ff00", "#646464"]
    for name, value, place, colour in (
        ("brightness", 40, 3, "#979797"),
        ("contrast", -100, 0, "#808080"),
        ("saturation", -100, 0, "#4c4c4c"),
    ):
        back.set(f"adjustments.{name}", value)
        assert corners()[place] == colour
        back.command("undo")


def test_a_turned_photo_stays_turned_when_it_is_swapped(studio):
    studio.document.edit(portraits.with_photo(studio.design, studio.face, quarters()), "")
    studio.drag_on_card(375 + 525j)
    studio.press("Turn the picture left")
    other = portraits.COURTS[0]
    assert (
        portraits.photo_on(portraits.swapped(studio.design, studio.face, other), other)[1].adjustments.quarter_turns
        == 3
    )


def test_the_eyedropper_and_the_skins_own_and_recent_colours(back):
    back.pick("Star")
    colour = back.editor("fill").colour
    back.type_into(colour.code, "#123456")
    back.press("Eyedropper")
    dropper, canvas = back.window.findChild(Eyedropper), back.canvas
    back.qtbot.mouseClick(
        dropper, LEFT, pos=canvas.viewport().mapTo(back.window, canvas.to_widget(100 + 900j).toPoint())
    )
    assert back.layer.fill == BLUE
    colour.findChild(QMenu).aboutToShow.emit()
    offered = [button.text() for button in colour.findChild(QMenu).findChildren(QToolButton)]
    assert offered[-2:] == [BLUE, "#123456"]
    assert offered.count(BLUE) == 2


def test_the_threshold_decides_how_much_is_traced(back, tmp_path):
    sheet = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(sheet).rectangle((50, 50, 150, 150), "black")
    ImageDraw.Draw(sheet).rectangle((250, 50, 350, 150), "#c0c0c0")
    sheet.save(tmp_path / "private name.png")
    back.command("trace")
    back.choose_file(tmp_path / "private name.png")
    dialog = back.dialog(TracingDialog)
    back.wait(dialog.consent.isEnabled)
    dark_only = dialog.previews[0].pixmap().toImage()
    dialog.threshold.box.setValue(10)
    back.wait(dialog.consent.isEnabled)
    assert dialog.previews[0].pixmap().toImage() != dark_only
    back.use_tracing()
    assert (back.layer.name, back.layer.box.width / back.layer.box.height) == ("Tracing", pytest.approx(3, abs=0.15))


def test_half_a_figure_is_flipped_to_make_it_whole_and_becomes_a_suit_with_holes(studio):
    wing = ShapeLayer(outline="M 0 0 L 9 0 L 9 9 Z", box=Box(x=175, y=300, width=200, height=400), fill="ink")
    studio.put(wing, wing.but(box=Box(x=315, y=340, width=40, height=80), fill="paper"))
    studio.key(Qt.Key.Key_D, SHIFT)
    assert [(layer.box.x, layer.flipped) for layer in studio.selected] == [(375, True), (395, True)]
    studio.click_in_list(2)
    studio.click_in_list(5, SHIFT)
    studio.pick("♣ Clubs", within=(menu := studio.right_click_on_card(375 + 500j)))
    menu.close()
    drawn = picture(studio.suits.shapes[Suit.CLUBS], 100, 100, "#000000")
    spots = [(10, 3), (90, 3), (50, 50), (42, 14), (58, 14), (10, 90)]
    assert [drawn.pixelColor(*spot).alpha() for spot in spots] == [255, 255, 255, 0, 0, 0]
