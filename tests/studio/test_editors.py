import pytest
from PySide6.QtCore import Qt

from gongzhu_studio.fields.colours import ColourEditor
from gongzhu_studio.fields.editors import NumberEditor


@pytest.mark.parametrize("typed", ["#c0000080", "c0000080"])
@pytest.mark.parametrize(("on_card", "taken"), [(True, "#c0000080"), (False, "#c00000")])
def test_the_last_two_of_eight_digits_are_the_alpha(qtbot, typed, on_card, taken):
    qtbot.addWidget(editor := ColourEditor(on_card=on_card))
    editor.edited.connect((offered := []).append)
    qtbot.keyClicks(editor.code, typed)
    qtbot.keyClick(editor.code, Qt.Key.Key_Return)
    assert offered == [taken]


def test_a_knob_that_is_let_go_beyond_what_was_taken_goes_back(qtbot):
    qtbot.addWidget(editor := NumberEditor(0, 100))
    editor.edited.connect(lambda value: editor.show_value(min(value, 25)))
    editor.slider.setSliderDown(True)
    editor.slider.setSliderPosition(editor.slider.maximum())
    editor.slider.setSliderDown(False)
    assert (editor.box.value(), editor.slider.value()) == (25, editor.slider.maximum() / 4)
