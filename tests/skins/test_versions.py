import shutil

import pytest

from gongzhu.base import paths
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins, replace_parts
from gongzhu.skins.library.resolved_skin import ResolvedSkin, own_id
from gongzhu.skins.library.versions import kept_versions
from gongzhu.skins.parts.mix import Skin
from gongzhu.skins.parts.scenery import Backdrop, Background
from tests.bundles import own_skin, png

RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"


@pytest.fixture
def catalogue():
    return Catalogue()


def install(catalogue, *colours, **options):
    for colour in colours:
        [skin] = install_skins([own_skin(catalogue, colour=colour, **options)], catalogue)
    return skin


def installed():
    return ResolvedSkin.of(Catalogue().get(Skin, "ours"), Catalogue())


def kept_photos(catalogue):
    return [version.parts[0].layers[1].picture.read() for version in kept_versions(catalogue)]


def test_every_different_version_is_kept_and_restoring_one_keeps_the_one_it_replaces(catalogue):
    install(catalogue, RED, GREEN, BLUE, BLUE)
    assert kept_photos(catalogue) == [png(GREEN), png(RED)]
    kept_versions(catalogue)[1].restore(catalogue)
    assert installed().design.layers[1].picture.read() == png(RED)
    assert kept_photos(catalogue) == [png(BLUE), png(GREEN)]


def test_a_smaller_copy_does_not_replace_a_picture_unless_it_is_restored(catalogue):
    install(catalogue, RED)
    install(catalogue, RED, photo_size=(300, 400))
    install(catalogue, RED, RED)
    assert installed().design.layers[1].picture.read() == png(RED, (300, 400))
    [small] = kept_versions(catalogue)
    assert small.resolution() == (30, 40)
    small.restore(catalogue)
    assert [version.resolution() for version in kept_versions(catalogue)] == [(300, 400)]


def test_a_removed_skin_and_a_removed_part_come_back_whole(catalogue):
    skin, felt = install(catalogue, RED), Background(id="felt", name="Felt", layers=[Backdrop(paint=GREEN)])
    catalogue.add(felt)
    before = installed().self_contained(catalogue)
    replace_parts([], catalogue, remove=[skin, felt])
    assert [catalogue.find(Skin, "ours"), catalogue.find(Background, "felt")] == [None, None]
    for version in kept_versions(catalogue):
        version.restore(catalogue)
    assert (installed().self_contained(catalogue), catalogue.get(Background, "felt")) == (before, felt)
    assert kept_versions(catalogue) == []


def test_an_unreadable_skin_is_kept_when_it_is_replaced(catalogue):
    install(catalogue, RED)
    (catalogue.folder(Skin, "ours") / "part.json").write_text('{"format": 99}')
    install(catalogue, GREEN)
    assert [file.read_text() for file in paths.library_dir().glob("versions/*/skins/*/*")] == ['{"format": 99}']


def test_what_the_first_release_replaced_can_be_restored(catalogue):
    library, design = paths.library_dir(), f"designs/{own_id('ours', 'design')}"
    install(catalogue, RED)
    shutil.copytree(library / design, library / "replaced" / design)
    install(catalogue, GREEN)
    shutil.rmtree(library / "versions")
    [version] = kept_versions(catalogue)
    version.restore(catalogue)
    assert installed().design.layers[1].picture.read() == png(RED)


def test_what_the_first_release_removed_can_be_restored(catalogue):
    install(catalogue, RED)
    before, library = installed().self_contained(catalogue), paths.library_dir()
    for tick, folder in enumerate(list(library.glob("*/*"))):
        shutil.move(folder, library / "removed" / f"{folder.parent.name}-{folder.name}-{18 * 10**17 + tick * 10**6}")
    [version] = kept_versions(Catalogue())
    version.restore(catalogue)
    assert installed().self_contained(catalogue) == before


def test_deleting_a_version_leaves_none_of_its_pictures(catalogue):
    skin, design = install(catalogue, RED), installed().design
    catalogue.add(stand_in := design.but(id=f"stand-in-{design.id}"))
    replace_parts([], catalogue, remove=[stand_in, skin])
    [version] = kept_versions(catalogue)
    version.delete()
    assert list(paths.library_dir().rglob("*.png")) == []
