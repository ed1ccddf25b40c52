import re
import shutil

from PySide6.QtWidgets import QFileDialog

from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin
from gongzhu.widgets.questions import Question
from gongzhu_studio.export_dialog import ExportDialog
from gongzhu_studio.file_actions import UnsavedQuestion
from gongzhu_studio.model.storage import abandoned_drafts, recent_files
from tests.decks import as_folder, pysol
from tests.studio.driving import choose_file, drop, pick, type_into
from tests.windows import opened, wait


def test_nothing_drops_work_without_asking(qtbot, studio, tmp_path):
    document, path = studio.document, tmp_path / "ours.gzskin"
    pick(studio.page, "Star")
    edited = document.resolved
    assert studio.isWindowModified()
    for leave in (studio.close, studio.start.photos.click):
        leave()
        opened(UnsavedQuestion).reject()
    studio.close()
    opened(UnsavedQuestion).save.click()
    opened(QFileDialog).reject()
    assert studio.isVisible()
    assert (document.resolved, document.is_modified) == (edited, True)
    studio.close()
    opened(UnsavedQuestion).save.click()
    choose_file(path)
    wait(qtbot, studio.isHidden)
    assert read_bundles(path, document.catalogue) == [edited.self_contained(document.catalogue)]
    assert recent_files() == [path]


def test_a_second_file_is_a_second_skin_and_a_small_export_spares_the_original(studio, tmp_path):
    files = [tmp_path / "a.gzskin", tmp_path / "b.gzskin"]
    for path in files:
        pick(studio.page, "Star")
        studio.commands["save-as"].trigger()
        choose_file(path)
    first, second = (read_bundles(path, Catalogue())[0].skin.id for path in files)
    studio.document.history.undo()
    assert first != second == studio.document.resolved.skin.id
    original = files[1].read_bytes()
    studio.export_button.click()
    opened(ExportDialog).forms["low"].click()
    opened(ExportDialog).consent.click()
    choose_file(files[1])
    assert "your own copy" in opened(Question).text.text()
    assert files[1].read_bytes() == original


def test_a_draft_is_offered_back_only_once_its_studio_is_gone(qtbot, studio, open_studio, home):
    type_into(qtbot, studio.name, "Half done")
    studio.filing.drafts.keep()
    drafts = home / "studio" / "drafts"
    wait(qtbot, lambda: list(drafts.glob("*/draft.gzskin")))
    assert abandoned_drafts() == []
    [kept] = drafts.iterdir()
    shutil.copytree(kept, drafts / "crashed", ignore=shutil.ignore_patterns("lock"))
    second = open_studio()
    assert "Half done" in second.banner.text.text()
    second.banner.recover.click()
    assert second.document.resolved == studio.document.resolved.self_contained(Catalogue())
    assert second.isWindowModified()
    wait(qtbot, lambda: not (drafts / "crashed").exists())
    assert len(list(drafts.glob("*/draft.gzskin"))) == 2
    for window in (studio, second):
        window.close()
        opened(UnsavedQuestion).discard.click()
    assert list(drafts.iterdir()) == []


def test_use_in_game_updates_one_skin(qtbot, studio):
    for name in ("First", "Second"):
        type_into(qtbot, studio.name, name)
        pick(studio.page, "Star")
        studio.use_button.click()
        opened(Question).accept()
    catalogue = Catalogue()
    [skin] = [skin for skin in catalogue.all(Skin, print) if not catalogue.is_built_in(Skin, skin.id)]
    design = ResolvedSkin.of(skin, catalogue).design
    assert (skin.name, design.name, design.layers) == ("Second", "Second", studio.document.resolved.design.layers)


def test_the_pdf_has_six_sheets_with_their_backs(qtbot, studio, tmp_path):
    studio.export_button.click()
    opened(ExportDialog).forms["pdf"].click()
    opened(ExportDialog).consent.click()
    choose_file(tmp_path / "cards.pdf")
    content = (tmp_path / "cards.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", content)) == 12
    assert len(re.findall(rb"/Width 750\s+/Height 1050", content)) == 53


def test_another_games_deck_is_imported_and_opened_as_finished_pictures(qtbot, studio, tmp_path):
    drop(qtbot, studio, [as_folder(tmp_path / "tiny", pysol())], studio.rect().center())
    wait(qtbot, lambda: studio.document.resolved.skin.name == "Tiny Set")
    assert [studio.page.layers.item(row).text() for row in range(studio.page.layers.count())] == ["HK"]
