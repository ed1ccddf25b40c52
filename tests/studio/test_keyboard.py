import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from gongzhu_studio.fields.editors import NumberEditor
from gongzhu_studio.model import portraits
from tests.bundles import png
from tests.studio.driver import CONTROL, SHIFT


@pytest.mark.parametrize("page", ["start", "photos", "cards", "marks", "effects"])
def test_tab_reaches_every_button_and_the_focus_shows(studio, page):
    studio.pick("Gradient")
    studio.show(page)
    window = studio.window
    QApplication.processEvents()
    reached = []
    while True:
        studio.key(Qt.Key.Key_Tab)
        if (widget := window.focusWidget()) in reached:
            break
        reached.append(widget)
        area = QRect(widget.mapTo(window, QPoint()), widget.size())
        focused = window.grab(area).toImage()
        widget.clearFocus()
        assert window.grab(area).toImage() != focused, widget.accessibleName()
        widget.setFocus()
    assert all(
        each in reached for each in window.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
    )


def test_undo_and_redo_work_from_the_field_that_was_typed_in(studio):
    studio.pick("Star")
    for field, text in ((studio.field("opacity"), "40"), (studio.editor("fill").colour.code, "123456")):
        before = studio.layer
        field.setFocus()
        studio.type_into(field, text)
        after = studio.layer
        studio.key(Qt.Key.Key_Z, CONTROL, on=field)
        assert studio.layer == before != after
        studio.key(Qt.Key.Key_Z, CONTROL | SHIFT, on=field)
        assert studio.layer == after


def test_space_presses_the_button_in_focus_and_otherwise_pauses_the_effect(studio):
    page = studio.show("effects")
    studio.pick("Particles")
    tick = studio.editor("even").box
    for widget in (tick, page.timeline):
        widget.setFocus()
        studio.key(Qt.Key.Key_Space, on=widget)
    assert (studio.effect.emitters[0].even, page.preview.is_looping) == (True, False)


def test_an_arrow_moves_a_short_slider_by_one(studio):
    number = NumberEditor(1, 12)
    number.edited.connect(number.show_value)
    number.show_value(3)
    for _ in range(2):
        studio.key(Qt.Key.Key_Right, on=number.slider)
    assert number.box.value() == 5


def test_arrows_choose_a_colour_of_a_gradient_and_move_a_photo_in_its_frame(studio, tmp_path):
    studio.pick("Gradient")
    paint = studio.editor("paint")
    studio.key(Qt.Key.Key_Right, on=paint.bar)
    assert paint.colour.code.text() == studio.layer.paint.stops[1][1]

    (tmp_path / "wide.png").write_bytes(png("red", (900, 300)))
    page = studio.show("photos")
    studio.drop([tmp_path / "wide.png"])
    before = studio.layer
    studio.key(Qt.Key.Key_Right, SHIFT, on=page.canvas)
    _, after = portraits.photo_on(studio.design, page.grid.face)
    shown = 1 - before.crop[0] - before.crop[2]
    assert after.box == before.box
    assert after.crop[0] == pytest.approx(before.crop[0] - shown * 10 / before.box.width, abs=1e-4)
