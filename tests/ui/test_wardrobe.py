import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from gongzhu.qt.images import blank
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.ui.wardrobe.window import Wardrobe
from gongzhu.widgets.controls import choose
from gongzhu.widgets.questions import Question
from tests.windows import (
    LEFT,
    click_through,
    open_wardrobe,
    opened,
    trigger,
    wait,
)


@pytest.fixture
def window(qtbot, launch):
    window = launch(7, welcomed=True)
    click_through(qtbot, window, 1)
    return window


def pick(qtbot, wardrobe, title):
    item = wardrobe.gallery.item([offer.title for offer in wardrobe.offers].index(title))
    wardrobe.gallery.scrollToItem(item)
    qtbot.mouseClick(wardrobe.gallery.viewport(), LEFT, pos=wardrobe.gallery.visualItemRect(item).center())


def drawn(qtbot, window):
    wait(qtbot, lambda: window.view.table.is_drawn)
    return window.view.table.pictures


def test_a_change_shows_on_the_table_at_once_in_mid_deal(qtbot, window):
    deal, card = window.play.game.deal, min(window.play.game.view.hand)
    before = drawn(qtbot, window).front(card)
    pick(qtbot, open_wardrobe(qtbot, window, "numbers"), "Hanzi")
    assert drawn(qtbot, window).front(card) != before
    trigger(window, "low_resolution")
    assert drawn(qtbot, window).front(card).width() == 200 != before.width()
    assert window.play.game.deal == deal


def test_looking_round_the_wardrobe_changes_nothing(qtbot, window):
    window.active.change(mix=Mix(numbers="roman"))
    wardrobe = open_wardrobe(qtbot, window, "skins")
    wardrobe.activateWindow()
    wait(qtbot, wardrobe.gallery.hasFocus)
    for shelf in range(wardrobe.navigation.count()):
        wardrobe.navigation.setCurrentRow(shelf)
    assert window.active.settings.mix == Mix(numbers="roman")


def test_a_locked_skin_is_previewed_priced_and_bought_together(qtbot, window):
    wardrobe, jade = open_wardrobe(qtbot, window, "skins"), Catalogue().get(Skin, "jade")
    pick(qtbot, wardrobe, "Jade")
    price = wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price
    assert (window.active.settings.mix, wardrobe.unlock.isEnabled()) == (Mix(), False)
    wardrobe.accept()
    window.active.profile.ledger.enter("deal:gift", price)
    wardrobe = open_wardrobe(qtbot, window, "skins")
    pick(qtbot, wardrobe, "Jade")
    wardrobe.unlock.setFocus()
    wardrobe.unlock.click()
    assert wardrobe.focusWidget() is wardrobe.gallery
    assert wardrobe.gallery.tiles[wardrobe.gallery.currentRow()].price == 0
    assert (
        window.active.settings.mix,
        window.active.collection().balance,
        window.active.collection().locked_in(jade.mix),
    ) == (jade.mix, 0, [])


def test_the_preview_keeps_its_size_when_a_price_appears(qtbot, window):
    wardrobe = open_wardrobe(qtbot, window, "skins")
    wardrobe.layout().activate()
    size = wardrobe.preview.size()
    pick(qtbot, wardrobe, "Jade")
    wardrobe.layout().activate()
    assert (wardrobe.unlock.isVisible(), wardrobe.preview.size()) == (True, size)


def test_surprises_use_only_what_is_owned_and_a_favourite_comes_back(qtbot, window):
    wardrobe, mixes = open_wardrobe(qtbot, window, "favourites"), []
    for _ in range(6):
        wardrobe.surprise.click()
        mixes.append(window.active.settings.mix)
    assert len(set(mixes)) > 3
    assert not any(window.active.collection().locked_in(mix) for mix in mixes)
    wardrobe.save_favourite("夜市 <i>")
    window.active.change(mix=Mix())
    pick(qtbot, wardrobe, "夜市 <i>")
    assert window.active.profile.settings().mix == mixes[-1]


def test_an_effect_plays_when_chosen_and_a_moment_can_have_none(qtbot, window):
    wardrobe = open_wardrobe(qtbot, window, "land")
    pick(qtbot, wardrobe, "Ripple")
    assert (window.active.settings.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("ripple", True)
    pick(qtbot, wardrobe, "None")
    assert (window.active.settings.mix.effects.land, wardrobe.preview.showcase.is_playing) == ("none", False)


def test_a_dropped_picture_becomes_the_background_and_outlives_its_file(qtbot, window, tmp_path):
    Image.new("RGB", (30, 60), "red").save(photo := tmp_path / "夕陽.jpg", "PNG")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(photo)])
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    wait(qtbot, lambda: window.view.table.appearance.background.name == "夕陽")
    photo.unlink()
    assert drawn(qtbot, window).background.pixelColor(60, 280).red() > 120
    wardrobe = open_wardrobe(qtbot, window, "backgrounds")
    choose(wardrobe.controls.fit, "fit")
    assert drawn(qtbot, window).background.pixelColor(60, 280).red() < 40
    wardrobe.remove.click()
    opened(Question).accept()
    assert window.view.table.appearance.background.id == "green-felt"


def test_a_pasted_picture_becomes_the_background(qtbot, window):
    QGuiApplication.clipboard().setImage(blank(20, 20, "blue"))
    trigger(window, "paste")
    QGuiApplication.clipboard().clear()
    assert drawn(qtbot, window).background.pixelColor(400, 280).blue() > 150


def test_a_design_whose_picture_is_damaged_falls_back_by_name(qtbot, window, home):
    catalogue = Catalogue()
    catalogue.add(catalogue.get(Design, "pixel").but(id="mine"))
    (home / "library/designs/mine/SQ.svgz").write_bytes(b"spoilt")
    window.active.change(mix=Mix(design="mine"))
    wait(qtbot, lambda: window.view.table.appearance.deck.design.id == "classic")
    assert "mine" in window.notices.text.text()
    assert window.active.profile.settings().mix.design == "mine"
    assert (home / "library/designs/mine/SQ.svgz").read_bytes() == b"spoilt"


def test_asking_twice_in_a_hurry_opens_one_wardrobe(qtbot, window):
    trigger(window, "wardrobe")
    wardrobe = open_wardrobe(qtbot, window, "skins")
    assert window.findChildren(Wardrobe) == [wardrobe]
