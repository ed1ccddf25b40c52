import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from gongzhu.importing.install import install
from gongzhu.render.exporting import export
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.mix import Skin
from gongzhu_studio.model import storage
from gongzhu_studio.model.templates import blank, renamed
from tests.decks import as_folder, pysol


def installed():
    catalogue = Catalogue()
    skins = [skin for skin in catalogue.all(Skin, pytest.fail) if not catalogue.is_built_in(Skin, skin.id)]
    return {skin.name: ResolvedSkin.of(skin, catalogue) for skin in skins}


def saved(path):
    return read_bundles(path, Catalogue())[0]


@pytest.fixture
def friends_skin(qapp):
    return renamed(blank(Catalogue()), "Plum", Catalogue()).labelled(author="Mei", licence="CC BY 4.0")


def test_nothing_drops_work_without_asking(studio, tmp_path):
    path = tmp_path / "ours.gzskin"
    studio.pick("Star")
    edited = studio.skin
    studio.show("start")
    for leave in (studio.close, lambda: studio.press("Family photos")):
        leave()
        studio.press("Cancel")
    studio.close()
    studio.press("Save")
    studio.dialog(QFileDialog).reject()
    assert (studio.window.isVisible(), studio.skin, studio.is_modified) == (True, edited, True)
    studio.close()
    studio.press("Save")
    studio.choose_file(path)
    studio.wait(studio.window.isHidden)
    assert saved(path) == edited.self_contained(Catalogue())
    assert storage.recent_files() == [path]


def test_a_second_file_is_a_second_skin(studio, tmp_path):
    files = [tmp_path / "a.gzskin", tmp_path / "b.gzskin"]
    for path in files:
        studio.pick("Star")
        studio.save_as(path)
        assert not studio.is_modified
    first, second = (saved(path).skin.id for path in files)
    studio.command("undo")
    assert first != second == studio.skin_id
    assert studio.is_modified


def test_another_name_for_the_same_file_is_the_same_skin(studio, tmp_path):
    path, alias = tmp_path / "a.gzskin", tmp_path / "alias.gzskin"
    studio.save_as(path)
    alias.hardlink_to(path)
    studio.save_as(alias)
    assert saved(alias).skin.id == saved(path).skin.id


@pytest.mark.parametrize("form", ["high", "low"])
def test_an_export_never_replaces_a_saved_file(studio, tmp_path, form):
    files = [tmp_path / "earlier.gzskin", tmp_path / "open.gzskin"]
    for path in files:
        studio.save_as(path)
    for path in files:
        original = path.read_bytes()
        studio.export(path, form)
        assert "your own copy" in studio.question
        studio.press("OK")
        assert path.read_bytes() == original


def test_saving_asks_before_it_replaces_what_another_window_saved(studio, open_studio, tmp_path):
    path = tmp_path / "ours.gzskin"
    studio.save_as(path)
    second = open_studio()
    second.open(path)
    second.rename("Theirs")
    second.command("save")
    studio.pick("Star")
    studio.command("save")
    assert (saved(path).skin.name, "another window" in studio.question) == ("Theirs", True)
    studio.press("Replace it")
    assert saved(path).design.layers[-1].name == "Star"


@pytest.mark.parametrize("way", ["file", "library"])
def test_an_edit_of_a_friends_skin_is_a_new_skin_that_credits_it(studio, tmp_path, friends_skin, way):
    export([friends_skin], path := tmp_path / "plum.gzskin", "low", Catalogue())
    [skin] = install(path, Catalogue())
    original, content = installed()["Plum"], path.read_bytes()
    studio.open(path) if way == "file" else studio.start_from(skin.id)
    studio.pick("Star")
    studio.use_in_game()
    studio.command("save")
    studio.choose_file(tmp_path / "mine.gzskin")
    assert (installed()["Plum"], path.read_bytes()) == (original, content)
    mine = installed()["Plum, my version"]
    assert (mine.skin.description, mine.skin.author, mine.skin.licence) == ("Based on Plum by Mei.", "", "CC BY 4.0")
    assert (mine.design.id != original.design.id, mine.design.name) == (True, "Plum, my version")


@pytest.mark.parametrize(("answer", "is_same"), [("Edit a copy", False), ("It is mine", True)])
def test_a_saved_file_from_elsewhere_is_asked_about(studio, tmp_path, home, friends_skin, answer, is_same):
    storage.save(friends_skin, path := tmp_path / "plum.gzskin", Catalogue())
    shutil.rmtree(home / "studio" / "own")
    studio.open(path)
    studio.press(answer)
    assert (studio.skin_id == friends_skin.skin.id, studio.document.file is not None) == (is_same, is_same)
    assert studio.design.layers == friends_skin.design.layers


def test_use_in_game_updates_one_skin_and_is_not_saving(studio):
    for name in ("First", "Second"):
        studio.rename(name)
        studio.pick("Star")
        studio.use_in_game()
    [(name, skin)] = installed().items()
    assert (name, skin.design.name, skin.design.layers) == ("Second", "Second", studio.design.layers)
    studio.start_from(skin.skin.id)
    assert "not saved" in studio.question
    studio.press("Discard changes")
    assert (studio.skin.skin, studio.is_modified) == (skin.skin, False)


@pytest.mark.parametrize("lock", [None, b""])
def test_a_draft_is_offered_back_only_once_its_studio_is_gone(studio, open_studio, home, lock):
    studio.rename("Half done")
    studio.keep_draft()
    drafts = home / "studio" / "drafts"
    studio.wait(lambda: storage.is_own(studio.skin.skin))
    assert storage.abandoned_drafts() == []
    [kept] = drafts.iterdir()
    shutil.copytree(kept, drafts / "crashed", ignore=shutil.ignore_patterns("lock"))
    if lock is not None:  # as a power cut leaves it
        (drafts / "crashed" / "lock").write_bytes(lock)
    second = open_studio()
    assert "Half done" in second.recovery_offer
    second.press("Recover it")
    assert (second.skin, second.is_modified) == (studio.skin.self_contained(Catalogue()), True)
    second.wait(lambda: not (drafts / "crashed").exists())
    assert len(list(drafts.glob("*/draft.gzskin"))) == 2
    for each in (studio, second):
        each.close()
        each.press("Discard changes")
    assert list(drafts.iterdir()) == []


def test_a_recent_file_on_an_unplugged_drive_stays_listed(studio, tmp_path, home):
    for name in ("away", "here"):
        studio.save_as(tmp_path / f"{name}.gzskin")
        (tmp_path / "away.gzskin").unlink(missing_ok=True)
    assert storage.recent_files() == [tmp_path / "here.gzskin"]
    assert len(json.loads((home / "studio" / "recent.json").read_bytes())) == 2


def test_another_games_deck_is_imported_and_a_copy_opened_as_finished_pictures(studio, tmp_path):
    studio.drop([as_folder(tmp_path / "tiny", pysol())])
    assert (studio.skin.skin.name, studio.layer_names) == ("Tiny Set, my version", ["HK"])
    assert studio.skin_id != installed()["Tiny Set"].skin.id


@pytest.mark.parametrize(
    ("note", "name", "saved_file"),
    [
        pytest.param(
            '{"name": "Ours", "path": "a.gzskin"}', "Ours", (Path("a.gzskin"), None), id="the first release's"
        ),
        ('{"name": "Ours", "path": "", "stamp": null}', "Ours", None),
        (r'{"name": "Ours", "path": "\udce9.gzskin", "stamp": "1:2"}', "Ours", (Path("\udce9.gzskin"), "1:2")),
        ('{"name": "Ou', "a skin", None),
        ("[]", "a skin", None),
    ],
)
def test_a_draft_is_offered_whatever_its_note_holds(home, note, name, saved_file):
    folder = home / "studio" / "drafts" / "crashed"
    folder.mkdir(parents=True)
    (folder / "draft.gzskin").touch()
    (folder / "note.json").write_text(note)
    [draft] = storage.abandoned_drafts()
    assert (draft.name, draft.saved_file) == (name, saved_file)
