import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QGuiApplication

from gongzhu.qt.images import blank
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.scenery import Background
from gongzhu.ui.wardrobe.window import Wardrobe
from gongzhu.widgets.inputs import choose
from gongzhu.widgets.questions import Question
from tests.driver import LEFT, opened, wait


@pytest.fixture
def game(qtbot, open_game):
    game = open_game(7, welcomed=True)
    game.play_cards(1)
    return game


def pick(qtbot, wardrobe, title):
    item = wardrobe.gallery.item([offer.title for offer in wardrobe.offers].index(title))
    wardrobe.gallery.scrollToItem(item)
    qtbot.mouseClick(wardrobe.gallery.viewport(), LEFT, pos=wardrobe.gallery.visualItemRect(item).center())


def drawn(qtbot, game):
    wait(qtbot, lambda: game.scene.is_drawn)
    return game.scene.pictures


def test_a_change_shows_on_the_table_at_once_in_mid_deal(qtbot, game):
    deal, card = game.deal, min(game.view.hand)
    before = drawn(qtbot, game).front(card)
    pick(qtbot, game.open_wardrobe("numbers"), "Hanzi")
    assert drawn(qtbot, game).front(card) != before
    game.command("low_resolution")
    assert drawn(qtbot, game).front(card).width() == 200 != before.width()
    assert game.deal == deal


def test_looking_round_the_wardrobe_changes_nothing(qtbot, game):
    game.change_settings(mix=Mix(numbers="roman"))
    wardrobe = game.open_wardrobe("skins")
    wardrobe.activateWindow()
    wait(qtbot, wardrobe.gallery.hasFocus)
    for category in range(wardrobe.navigation.count()):
        wardrobe.navigation.setCurrentRow(category)
    assert game.mix == Mix(numbers="roman")


def test_effects_for_a_capture_are_listed_once_there_is_one(qtbot, game):
    game.catalogue.add(Effect(id="mine", name="Mud", moment="pig", duration=100))
    wardrobe = game.open_wardrobe("pig")
    pig = wardrobe.navigation.currentRow()
    assert [wardrobe.navigation.isRowHidden(row) for row in (pig, pig + 1)] == [False, True]
    pick(qtbot, wardrobe, "Mud")
    assert game.mix.effects.pig == "mine"
    pick(qtbot, wardrobe, "The game's own")
    assert game.mix.effects.pig == "none"


def test_a_locked_skin_is_previewed_priced_and_bought_together(qtbot, game):
    wardrobe, jade = game.open_wardrobe("skins"), Catalogue().get(Skin, "jade")
    pick(qtbot, wardrobe, "Jade")
    price = wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price
    assert (game.mix, wardrobe.unlock.isEnabled()) == (Mix(), False)
    wardrobe.accept()
    game.give_coins(price)
    wardrobe = game.open_wardrobe("skins")
    pick(qtbot, wardrobe, "Jade")
    wardrobe.unlock.setFocus()
    wardrobe.unlock.click()
    assert wardrobe.focusWidget() is wardrobe.gallery
    assert wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price == 0
    assert (
        game.mix,
        game.active.collection().balance,
        game.active.collection().locked_in(jade.mix),
    ) == (jade.mix, 0, [])


def test_the_preview_keeps_its_size_when_a_price_appears(qtbot, game):
    wardrobe = game.open_wardrobe("skins")
    wardrobe.layout().activate()
    size = wardrobe.preview.size()
    pick(qtbot, wardrobe, "Jade")
    wardrobe.layout().activate()
    assert (wardrobe.unlock.isVisible(), wardrobe.preview.size()) == (True, size)


def test_surprises_use_only_what_is_owned_and_a_favourite_comes_back(qtbot, game):
    wardrobe, mixes = game.open_wardrobe("favourites"), []
    for _ in range(6):
        wardrobe.surprise.click()
        mixes.append(game.mix)
    assert len(set(mixes)) > 3
    assert not any(game.active.collection().locked_in(mix) for mix in mixes)
    wardrobe.save_favourite("夜市 <i>")
    game.change_settings(mix=Mix())
    pick(qtbot, wardrobe, "夜市 <i>")
    assert game.profile.settings().mix == mixes[-1]


def test_an_effect_plays_when_chosen_and_a_moment_can_have_none(qtbot, game):
    wardrobe = game.open_wardrobe("land")
    pick(qtbot, wardrobe, "Ripple")
    assert (game.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("ripple", True)
    pick(qtbot, wardrobe, "None")
    assert (game.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("none", False)


def test_a_dropped_picture_becomes_the_background_and_outlives_its_file(qtbot, game, tmp_path):
    Image.new("RGB", (30, 60), "red").save(photo := tmp_path / "夕陽.jpg", "PNG")
    game.drop_file(photo)
    wait(qtbot, lambda: game.background.name == "夕陽")
    photo.unlink()
    assert drawn(qtbot, game).background.pixelColor(60, 280).red() > 120
    wardrobe = game.open_wardrobe("backgrounds")
    choose(wardrobe.controls.fit, "fit")
    wait(qtbot, lambda: game.background.layers[0].fit == "fit")
    assert drawn(qtbot, game).background.pixelColor(60, 280).red() < 40
    wardrobe.remove.click()
    opened(Question).accept()
    assert game.background.id == "green-felt"


def test_a_pasted_picture_becomes_the_background(qtbot, game):
    QGuiApplication.clipboard().setImage(blank(20, 20, "blue"))
    game.command("paste")
    QGuiApplication.clipboard().clear()
    assert drawn(qtbot, game).background.pixelColor(400, 280).blue() > 150


def test_a_design_whose_picture_is_damaged_falls_back_by_name(qtbot, game, home):
    catalogue = Catalogue()
    catalogue.add(catalogue.get(Design, "pixel").but(id="mine"))
    (home / "library/designs/mine/SQ.svgz").write_bytes(b"spoilt")
    game.change_settings(mix=Mix(design="mine"))
    wait(qtbot, lambda: game.design.id == "classic")
    assert "mine" in game.notice
    assert game.profile.settings().mix.design == "mine"
    assert (home / "library/designs/mine/SQ.svgz").read_bytes() == b"spoilt"


def test_an_own_background_is_zoomed_and_dragged_and_stays_so(qtbot, game, tmp_path):
    photo = Image.new("RGB", (400, 300), "red")
    photo.paste("blue", (0, 0, 200, 150))
    photo.save(tmp_path / "photo.png")
    game.drop_file(tmp_path / "photo.png")
    wait(qtbot, lambda: game.background.name == "photo")
    wardrobe = game.open_wardrobe("backgrounds")
    frame = wardrobe.controls.frame
    wait(qtbot, lambda: frame.is_ready)
    wardrobe.controls.zoom.setValue(220)
    qtbot.mousePress(frame, LEFT, pos=QPoint(1, 1))
    qtbot.mouseMove(frame, 2 * frame.rect().bottomRight())
    qtbot.mouseRelease(frame, LEFT)
    assert frame.grab().toImage().pixelColor(frame.rect().center() + QPoint(40, 10)).red() < 40
    wardrobe.accept()
    [stored] = Catalogue().get(Background, game.mix.background).layers
    assert (stored.zoom, stored.anchor) == (2.2, (0, 0))
    assert drawn(qtbot, game).background.pixelColor(740, 500).red() < 40


def test_the_filter_opens_on_what_can_be_bought_and_follows_the_balance(qtbot, game):
    game.give_coins(150)
    game.command("unlock")
    wardrobe = opened(Wardrobe)
    assert (wardrobe.category, wardrobe.unlock.isVisible(), wardrobe.unlock.isEnabled()) == ("suits", True, True)
    wardrobe.open_category("hover")
    assert {tile.price for tile in wardrobe.gallery.tiles} == {70}
    for left in (len(wardrobe.offers), 1):
        wardrobe.gallery.setCurrentRow(len(wardrobe.offers) - 1 if left > 1 else 0)
        wardrobe.unlock.click()
        assert len(wardrobe.offers) == left
    assert (game.balance, game.mix.effects.hover) == (10, wardrobe.offers[0].part.id)
    wardrobe.only_affordable.click()
    assert {tile.price for tile in wardrobe.gallery.tiles} == {0, 70}
    wardrobe.only_affordable.click()
    assert (wardrobe.offers, wardrobe.note.text()) == ([], "Cheapest unlock: 10 of 70 coins")


def test_a_skin_lists_what_its_price_is_made_of(qtbot, game):
    wardrobe = game.open_wardrobe("skins")
    pick(qtbot, wardrobe, "Jade")
    costs = [cost.text() for _, cost in wardrobe.contents.rows.values()]
    assert costs[:4] == ["300 coins", "150 coins", "Owned", "Owned"]
    assert wardrobe.unlock.text() == f"Unlock for {450 + int(costs[4].split()[0])} coins"


def assert_fits_the_smallest_window(dialog):
    dialog.layout().activate()
    assert dialog.minimumSizeHint().boundedTo(QSize(800, 570)) == dialog.minimumSizeHint()


def test_every_page_fits_the_smallest_window(qtbot, game):
    own = Skin(id="mine", name="W" * 32, author="Mei", mix=Mix(design="jade"))
    game.catalogue.add(own)
    wardrobe = game.open_wardrobe("skins")
    wardrobe.show_part(own)
    assert all(each.isVisible() for each in (wardrobe.credits, wardrobe.rename, wardrobe.remove, wardrobe.unlock))
    assert_fits_the_smallest_window(wardrobe)
    for category in range(wardrobe.navigation.count()):
        wardrobe.navigation.setCurrentRow(category)
        wardrobe.gallery.setCurrentRow(len(wardrobe.offers) - 1)
        assert_fits_the_smallest_window(wardrobe)


def test_choosing_a_design_puts_it_on_a_hand_that_had_its_own(qtbot, game):
    game.change_settings(south=game.settings.south.but(back="clear"))
    pick(qtbot, game.open_wardrobe("designs"), "Farmyard")
    assert (game.settings.south.back, game.design.id) == (None, "farmyard")
