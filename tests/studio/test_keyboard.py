import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from gongzhu_studio.fields.editors import Number
from gongzhu_studio.model import portraits
from tests.bundles import png
from tests.studio.driving import pick, type_into

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.mark.parametrize("page", ["start", "photos", "cards", "marks", "effects"])
def test_tab_reaches_every_button_and_the_focus_shows(qtbot, studio, page):
    pick(studio.page, "Gradient")
    studio.turn_to(page)
    studio.start.shelf.loader.stop()
    QApplication.processEvents()
    reached = []
    while True:
        qtbot.keyClick(studio.focusWidget(), Qt.Key.Key_Tab)
        if (widget := studio.focusWidget()) in reached:
            break
        reached.append(widget)
        area = QRect(widget.mapTo(studio, QPoint()), widget.size())
        focused = studio.grab(area).toImage()
        widget.clearFocus()
        assert studio.grab(area).toImage() != focused, widget.accessibleName()
        widget.setFocus()
    assert all(
        each in reached for each in studio.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
    )


def test_undo_and_redo_work_from_the_field_that_was_typed_in(qtbot, studio):
    page = studio.page
    pick(page, "Star")
    editors = page.layer_form.editors
    for field, text in ((editors["opacity"].box, "40"), (editors["fill"].colour.code, "123456")):
        before = page.bench.layer
        field.setFocus()
        type_into(qtbot, field, text)
        after = page.bench.layer
        qtbot.keyClick(field, Qt.Key.Key_Z, CONTROL)
        assert page.bench.layer == before != after
        qtbot.keyClick(field, Qt.Key.Key_Z, CONTROL | SHIFT)
        assert page.bench.layer == after


def test_space_presses_the_button_in_focus_and_otherwise_pauses_the_effect(qtbot, studio):
    page = studio.turn_to("effects")
    pick(page, "Particles")
    tick = page.form.editors["even"].box
    for widget in (tick, page.timeline):
        widget.setFocus()
        qtbot.keyClick(widget, Qt.Key.Key_Space)
    assert (page.effect.emitters[0].even, page.stage.is_looping) == (True, False)


def test_an_arrow_moves_a_short_slider_by_one(qtbot, studio):
    number = Number(1, 12)
    number.edited.connect(number.show_value)
    number.show_value(3)
    for _ in range(2):
        qtbot.keyClick(number.slider, Qt.Key.Key_Right)
    assert number.box.value() == 5


def test_arrows_choose_a_colour_of_a_gradient_and_move_a_photo_in_its_frame(qtbot, studio, tmp_path):
    pick(studio.page, "Gradient")
    paint = studio.page.layer_form.editors["paint"]
    qtbot.keyClick(paint.bar, Qt.Key.Key_Right)
    assert paint.colour.code.text() == studio.page.bench.layer.paint.stops[1][1]

    (tmp_path / "wide.png").write_bytes(png("red", (900, 300)))
    page = studio.turn_to("photos")
    page.take_pictures([tmp_path / "wide.png"])
    before = page.bench.layer
    qtbot.keyClick(page.canvas, Qt.Key.Key_Right, SHIFT)
    _, after = portraits.photo_on(page.bench.design, page.grid.face)
    shown = 1 - before.crop[0] - before.crop[2]
    assert after.box == before.box
    assert after.crop[0] == pytest.approx(before.crop[0] - shown * 10 / before.box.width, abs=1e-4)
