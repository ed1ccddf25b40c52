import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from gongzhu.qt.images import blank
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.widgets.controls import choose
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
    assert game.settings.mix == Mix(numbers="roman")


def test_a_locked_skin_is_previewed_priced_and_bought_together(qtbot, game):
    wardrobe, jade = game.open_wardrobe("skins"), Catalogue().get(Skin, "jade")
    pick(qtbot, wardrobe, "Jade")
    price = wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price
    assert (game.settings.mix, wardrobe.unlock.isEnabled()) == (Mix(), False)
    wardrobe.accept()
    game.profile.ledger.enter("deal:gift", price)
    wardrobe = game.open_wardrobe("skins")
    pick(qtbot, wardrobe, "Jade")
    wardrobe.unlock.setFocus()
    wardrobe.unlock.click()
    assert wardrobe.focusWidget() is wardrobe.gallery
    assert wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price == 0
    assert (
        game.settings.mix,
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
        mixes.append(game.settings.mix)
    assert len(set(mixes)) > 3
    assert not any(game.active.collection().locked_in(mix) for mix in mixes)
    wardrobe.save_favourite("夜市 <i>")
    game.change_settings(mix=Mix())
    pick(qtbot, wardrobe, "夜市 <i>")
    assert game.profile.settings().mix == mixes[-1]


def test_an_effect_plays_when_chosen_and_a_moment_can_have_none(qtbot, game):
    wardrobe = game.open_wardrobe("land")
    pick(qtbot, wardrobe, "Ripple")
    assert (game.settings.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("ripple", True)
    pick(qtbot, wardrobe, "None")
    assert (game.settings.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("none", False)


def test_a_dropped_picture_becomes_the_background_and_outlives_its_file(qtbot, game, tmp_path):
    Image.new("RGB", (30, 60), "red").save(photo := tmp_path / "夕陽.jpg", "PNG")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(photo)])
    game.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    wait(qtbot, lambda: game.appearance.background.name == "夕陽")
    photo.unlink()
    assert drawn(qtbot, game).background.pixelColor(60, 280).red() > 120
    wardrobe = game.open_wardrobe("backgrounds")
    choose(wardrobe.controls.fit, "fit")
    assert drawn(qtbot, game).background.pixelColor(60, 280).red() < 40
    wardrobe.remove.click()
    opened(Question).accept()
    assert game.appearance.background.id == "green-felt"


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
    wait(qtbot, lambda: game.appearance.deck.design.id == "classic")
    assert "mine" in game.notice
    assert game.profile.settings().mix.design == "mine"
    assert (home / "library/designs/mine/SQ.svgz").read_bytes() == b"spoilt"
