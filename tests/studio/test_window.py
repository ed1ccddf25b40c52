from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.store import ProfileStore


def test_a_warning_is_shown_whole_or_else_counted(studio):
    button = studio.window.warnings_button
    studio.drag_on_card(80 + 90j, 200 + 90j, 400 + 90j)
    warnings = studio.warnings().splitlines()
    studio.window.resize(2600, 760)
    studio.wait(lambda: button.text() == "  ·  ".join(warnings) and button.width() >= button.sizeHint().width())
    studio.window.resize(1000, 760)
    studio.wait(lambda: button.text() == f"Worth a look ({len(warnings)})")


def test_a_button_is_not_left_lit_by_its_menu(studio):
    button = next(each for each in studio.page.findChildren(QToolButton) if each.text() == "Shape")
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    button.menu().show()
    button.menu().hide()
    assert not button.underMouse()


@pytest.mark.parametrize("page", ["cards", "marks"])
def test_no_other_button_is_either(studio, page):
    buttons = [each for each in studio.show(page).findChildren(QToolButton) if each.menu()]
    for button in buttons:
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
        button.menu().show()
        button.menu().hide()
    assert {button.underMouse() for button in buttons} == {False}


def prices(studio):
    gallery = studio.show("mix").gallery
    gallery.loader.stop()
    return {part.id: tile.price for part, tile in zip(gallery.parts, gallery.tiles, strict=True)}


def test_the_mix_marks_what_the_last_player_has_not_unlocked(studio):
    assert [prices(studio)[name] for name in ("clear", "jade", "pixel")] == [0, 300, 300]
    assert not database_file().exists()
    with closing(Database.open()) as database:
        ledger = ProfileStore(database).current().ledger
        ledger.enter("gift", 300)
        ledger.buy({"designs/jade": 300})
    for name, is_locked in ("pixel", True), ("jade", False):
        studio.choose_part(name)
        assert studio.page.lock_note.isVisible() == is_locked
    assert [prices(studio)[name] for name in ("clear", "jade", "pixel")] == [0, 0, 300]


def test_the_mix_opens_when_the_profiles_are_damaged(studio):
    database_file().write_bytes(b"not a database" * 100)
    assert not any(prices(studio).values())
