import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gongzhu.base.messages import UserError
from gongzhu.cli import main
from gongzhu.qt.programs import start_studio
from gongzhu.render.image_loader import ImageLoader
from gongzhu.rules import PIG, SHEEP, Card, Suit
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.layers import PictureLayer
from gongzhu.skins.parts.marks import SuitSet
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.ui.wardrobe.credits import Credits
from gongzhu.ui.wardrobe.window import Wardrobe
from gongzhu.widgets.importing.guess_dialog import GuessDialog
from gongzhu.widgets.importing.import_actions import import_skins
from gongzhu.widgets.questions import Question, TextQuestion
from tests import decks
from tests.bundles import own_skin
from tests.driver import LEFT, PATIENCE


@pytest.fixture
def game(open_game, monkeypatch):
    """Pictures are not drawn: that is most of the cost of a window, and is tested elsewhere."""
    monkeypatch.setattr(ImageLoader, "want", lambda *_: None)
    return open_game(1, welcomed=True)


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


def when_asked(parent, answer):
    def poll():
        if isinstance(dialog := QApplication.activeModalWidget(), GuessDialog):
            timer.stop()
            try:
                answer(dialog)
            finally:
                dialog.close()

    timer = QTimer(parent, interval=10)
    timer.timeout.connect(poll)
    timer.start()


def install_from_outside(design_id, **changes):
    catalogue = Catalogue()
    design = catalogue.get(Design, design_id)
    photo = PictureLayer(on=("SQ",), picture=MemoryAsset("photo.png", decks.picture(PIG)))
    copy = design.but(id="copy", origin=design_id, layers=(*design.layers[:2], photo), **changes)
    return install_skins(
        [ResolvedSkin.of(Skin(id="family", name="Family", mix=Mix()), catalogue).wearing(copy)], catalogue
    )[0]


def test_the_guess_can_be_put_right(qtbot, parent, tmp_path):
    def misnamed(card):
        suit = {Suit.SPADES: Suit.CLUBS, Suit.CLUBS: Suit.SPADES}.get(card.suit, card.suit)
        return "grandma.png" if card == SHEEP else f"{Card.of(suit, decks.ace_low(card) + 1)}.png"

    def answer(dialog):
        assert not dialog.import_button.isEnabled()
        for each in (dialog.shift_left, dialog.suit_buttons[Suit.SPADES], dialog.suit_buttons[Suit.CLUBS]):
            qtbot.mouseClick(each, LEFT)
        assert dialog.status.text() == "Still missing: ♦J."
        spare, sheep = dialog.spares[0], dialog.cells[SHEEP]
        qtbot.mousePress(spare, LEFT)
        qtbot.mouseRelease(spare, LEFT, pos=spare.mapFromGlobal(sheep.mapToGlobal(sheep.rect().center())))
        for face in (PIG, None, None, PIG):
            qtbot.mouseClick(dialog.cells[face], LEFT)
        dialog.name.setText("Ours")
        qtbot.mouseClick(dialog.import_button, LEFT)

    when_asked(parent, answer)
    catalogue = Catalogue()
    [skin] = import_skins(parent, catalogue, decks.as_folder(tmp_path / "deck", decks.loose(misnamed)))
    assert skin.name == "Ours"
    decks.assert_right_cards(decks.deck_of(skin, catalogue))


def test_a_guessed_order_can_be_changed(qtbot, parent, tmp_path):
    def answer(dialog):
        assert dialog.cells[Card.parse("CA")].file == "1.png"
        for _ in range(dialog.order.findText("A, K … 2, four of each")):
            qtbot.keyClick(dialog.order, Qt.Key.Key_Down)
        for suit in (Suit.SPADES, Suit.DIAMONDS):
            qtbot.mouseClick(dialog.suit_buttons[suit], LEFT)
        qtbot.mouseClick(dialog.import_button, LEFT)

    when_asked(parent, answer)
    files = decks.loose(lambda card: f"{4 * (14 - card.rank) + 'CSHD'.index(card.suit.letter) + 1}.png")
    [skin] = import_skins(parent, catalogue := Catalogue(), decks.as_folder(tmp_path / "deck", files))
    decks.assert_right_cards(decks.deck_of(skin, catalogue))


def test_cancelling_or_a_refusal_installs_nothing(parent, tmp_path, home):
    folder = decks.as_folder(tmp_path / "deck", decks.loose(back=None))
    when_asked(parent, GuessDialog.reject)
    assert import_skins(parent, Catalogue(), folder) == []
    (folder / "SQ.png").unlink()
    assert import_skins(parent, Catalogue(), folder) == []
    assert "missing: ♠Q" in parent.findChild(Question).text.text()
    assert decks.contents_of(home) == {}


def test_a_dropped_deck_is_worn_credited_renamed_and_removed(qtbot, game, tmp_path):
    active = game.active
    game.drop_file(decks.as_zip(tmp_path / "set.zip", decks.pysol()))
    game.wait(lambda: game.design.name == "Tiny Set")
    active.replace_settings(active.settings.with_seat(1, active.settings.west.but(back=active.settings.mix.design)))
    wardrobe = game.open_wardrobe("suits")
    assert "do not apply to “Tiny Set”" in wardrobe.note.text()

    wardrobe.open_category("skins")
    qtbot.mouseClick(wardrobe.credits, LEFT)
    credits = game.dialog(Credits)
    assert (credits.author.text(), credits.licence.toPlainText()) == ("By Ada.", "Copyright (C) 1999 Ada")
    credits.accept()

    qtbot.mouseClick(wardrobe.rename, LEFT)
    game.dialog(TextQuestion).field.setText("Renamed")
    game.dialog(TextQuestion).accept()
    assert wardrobe.gallery.currentItem().text() == game.design.name == "Renamed"

    qtbot.mouseClick(wardrobe.remove, LEFT)
    game.dialog(Question).accept()
    assert (active.settings.mix, active.settings.west.back) == (Mix(), None)
    assert all(active.catalogue.is_built_in(kind, name) for kind in (Skin, Design) for name in Catalogue().ids(kind))
    assert not game.notice

    game.drop_file(tmp_path / "set.zip", on=wardrobe)
    game.wait(lambda: wardrobe.gallery.currentItem().text() == "Tiny Set")


def test_a_skin_from_outside_is_offered_and_its_update_shows(game):
    skin = install_from_outside("classic")
    game.wait(lambda: game.notice)
    assert game.mix == Mix()
    game.take_offer()
    assert game.mix == skin.mix
    install_from_outside("classic", paper="#123456")
    game.wait(lambda: game.design.paper == "#123456")


def test_an_update_with_no_suits_of_its_own_is_worn_without_complaint(game):
    catalogue = Catalogue()
    ours = own_skin(catalogue)
    [skin] = install_skins([ours], catalogue)
    game.take_offer()
    assert game.mix.suits == skin.mix.suits != "classic"
    install_skins([ours.wearing(catalogue.get(SuitSet, "classic"))], catalogue)
    game.wait(lambda: game.mix.suits == "classic")
    assert "not installed" not in game.notice


def test_locked_art_is_named_and_stood_in_for_until_it_is_unlocked(qtbot, game):
    active = game.active
    active.profile.ledger.enter("gift", 5000)
    skin = install_from_outside("jade")
    game.take_offer()
    assert "still locked: Jade" in game.notice
    assert game.design.paper == active.catalogue.get(Design, "classic").paper
    assert game.design.layers[-1].picture.read() == decks.picture(PIG)

    game.take_offer()
    game.wait(QApplication.activeModalWidget)
    assert game.dialog(Wardrobe).contents.rows[Design][1].text() == "300 coins"
    qtbot.mouseClick(game.dialog(Wardrobe).unlock, LEFT)
    assert active.settings.mix == skin.mix
    assert game.design.paper == active.catalogue.get(Design, "jade").paper


def test_a_damaged_bundle_is_refused_before_the_window_opens(tmp_path, capsys):
    (path := tmp_path / "cut.gzskin").write_bytes(b"PK\x03\x04")
    assert main([str(path)]) == 1
    assert "cut.gzskin: it is not a zip, or is damaged" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="the program is a shell script")
def test_a_frozen_game_starts_the_studio_beside_it(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gongzhu"))
    with pytest.raises(UserError, match="gongzhu-studio"):
        start_studio()
    (studio := tmp_path / "gongzhu-studio").write_text('#!/bin/sh\ntouch "$GONGZHU_HOME.started"\n')
    studio.chmod(0o755)
    start_studio()
    qtbot.waitUntil(lambda: any(tmp_path.glob("*.started")), timeout=PATIENCE)
