import pytest
from PySide6.QtWidgets import QFileDialog

from gongzhu.profiles.settings import Membership
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.versions import kept_versions
from gongzhu.skins.parts.design import Design
from gongzhu.ui.dialogs.profiles import ProfilesDialog
from gongzhu.ui.wardrobe.versions import VersionsDialog
from gongzhu.widgets.questions import Question
from tests.bundles import own_skin, png, unzipped


def test_versions_are_shown_deleted_and_restored_from_the_wardrobe(qapp, open_game):
    catalogue = Catalogue()
    for colour in ("#ff0000", "#00ff00", "#0000ff"):
        [skin] = install_skins([own_skin(catalogue, colour=colour)], catalogue)
    game = open_game(7, welcomed=True, mix=skin.mix)
    wardrobe = game.open_wardrobe("skins")
    wardrobe.versions.click()
    versions = game.dialog(VersionsDialog)
    game.wait(lambda: versions.list.count() == 2 and "30 × 40" in versions.list.item(0).text())
    versions.delete.click()
    game.dialog(Question).consent.click()
    versions.restore.click()
    wardrobe.accept()
    assert game.catalogue.get(Design, game.mix.design).layers[1].picture.read() == png("#ff0000")
    assert [each.parts[0].layers[1].picture.read() for each in kept_versions(catalogue)] == [png("#0000ff")]


@pytest.mark.parametrize("ticked", [False, True])
def test_the_window_exports_sign_ins_only_when_ticked(open_game, tmp_path, ticked):
    sign_in = Membership(server="http://127.0.0.1:1", name="Mei", token="secret-token")
    game, file = open_game(7, welcomed=True, memberships=[sign_in]), tmp_path / "mei.gzprofile"
    game.command("profiles")
    game.dialog(ProfilesDialog).export.click()
    question = game.dialog(Question)
    if ticked:
        question.option.click()
    question.consent.click()
    picker = game.dialog(QFileDialog)
    picker.fileSelected.emit(str(file))
    picker.reject()
    game.wait(file.exists)
    assert (b"secret-token" in unzipped(file)["profile.json"]) == ticked
    game.wait(lambda: game.showing(Question))
    game.dialog(Question).accept()
    game.dialog(ProfilesDialog).reject()
