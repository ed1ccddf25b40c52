import pytest
from PIL import Image

from gongzhu.ui.dialogs.crop import CropDialog
from gongzhu.ui.dialogs.seat import SeatDialog
from gongzhu.widgets.inputs import choose


@pytest.fixture
def game(open_game):
    return open_game(7, welcomed=True)


def edit(game, seat):
    game.command(f"seat-{seat}")
    return game.dialog(SeatDialog)


@pytest.mark.parametrize(("for_all", "levels"), [(True, ("hard",) * 3), (False, ("normal", "hard", "normal"))])
def test_a_level_is_set_for_one_seat_or_for_all_three(game, for_all, levels):
    dialog = edit(game, 2)
    choose(dialog.level, "hard")
    dialog.level_for_all.setChecked(for_all)
    dialog.accept()
    assert game.active.levels == levels


def test_renaming_your_seat_renames_the_profile_unless_the_name_is_taken(game):
    game.active.store.create("Mei")
    dialog = edit(game, 0)
    dialog.name.setText("mei")
    dialog.accept()
    assert dialog.error.text() == "There is already a profile named “Mei”."
    dialog.name.setText("阿公")
    dialog.accept()
    assert (game.active.store.current().name, game.appearance.seats[0].name) == ("阿公", "阿公")
    assert game.title.endswith("阿公")


def test_a_stored_seat_name_stays_until_it_is_changed(game):
    game.change_settings(south=game.settings.south.but(name="Ace"))
    edit(game, 0).accept()
    assert (game.profile.name, game.appearance.seats[0].name) == ("Player", "Ace")
    dialog = edit(game, 0)
    dialog.name.setText("King")
    dialog.accept()
    assert (game.profile.name, game.appearance.seats[0].name) == ("King", "King")


def test_a_photo_added_again_keeps_the_unreadable_avatar_that_it_replaces(game, home, tmp_path):
    Image.new("RGB", (60, 40), "blue").save(photo := tmp_path / "me.png")
    dialog = edit(game, 1)
    dialog.use_photo(photo)
    game.dialog(CropDialog).accept()
    [manifest] = home.glob("library/avatars/*/part.json")
    manifest.write_text('{"format": 99}')
    dialog.use_photo(photo)
    game.dialog(CropDialog).accept()
    dialog.accept()
    assert game.settings.west.avatar == manifest.parent.name
    assert [each.read_text() for each in home.glob("library/versions/*/avatars/*/part.json")] == ['{"format": 99}']
