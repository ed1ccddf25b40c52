import json
import random
import shutil
import threading
import zipfile
from contextlib import closing, suppress

import pytest
from msgspec import structs
from PIL import Image

from gongzhu.base.messages import UserError
from gongzhu.base.progress import CancelledError
from gongzhu.modes.tour.progress import TableWon
from gongzhu.profiles.daily import DailyEntry
from gongzhu.profiles.database import Database, database_file
from gongzhu.profiles.store import ProfileStore
from gongzhu.profiles.transfer import export_profile, import_profile
from gongzhu.skins.exchange.own_pictures import own_avatar
from gongzhu.skins.exchange.photos import photo_asset
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.installing import install_skins
from gongzhu.skins.library.versions import kept_versions
from gongzhu.skins.parts.assets import MemoryAsset
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.mix import Mix
from gongzhu.skins.parts.scenery import Avatar
from tests.bundles import own_skin, png, svg, unzipped, with_json, zipped
from tests.deals import FIXTURES
from tests.decks import contents_of

EXPORT = FIXTURES / "profile-1.gzprofile"


def everything(profile):
    return (
        profile.settings(),
        profile.ledger.entries(""),
        [structs.replace(past, id=0) for past in profile.history.page()],
        profile.saved_matches(),
    )


def test_an_export_carries_everything_to_another_computer(home, tmp_path, monkeypatch):
    home.mkdir()
    shutil.copy(FIXTURES / "profiles-1.sqlite3", database_file())
    avatar = own_avatar(photo_asset(Image.new("RGB", (9, 9), "red")), "Me")
    Catalogue().add(avatar)
    with closing(Database.open()) as here:
        mei = ProfileStore(here).named("小美")
        mei.change_settings(mei.settings(), mei.settings().but(south=mei.settings().south.but(avatar=avatar.id)))
        export_profile(mei, Catalogue(), tmp_path / "mei.gzprofile", with_sign_ins=True)
        expected = everything(mei)
    monkeypatch.setenv("GONGZHU_HOME", str(tmp_path / "elsewhere"))
    with closing(Database.open()) as there:
        assert everything(import_profile(ProfileStore(there), Catalogue(), tmp_path / "mei.gzprofile")) == expected
    assert Catalogue().get(Avatar, avatar.id).picture.read() == avatar.picture.read()


def test_a_format_1_export_imports(store):
    mei = import_profile(store, Catalogue(), EXPORT)
    assert (mei.name, mei.history.statistics().deals, mei.settings().west.name) == ("小美", 3, "虎 🐯")


def test_a_format_2_export_imports_whole(store, tmp_path):
    mei = import_profile(store, Catalogue(), FIXTURES / "profile-2.gzprofile")
    export_profile(mei, Catalogue(), tmp_path / "again.gzprofile")
    stored, again = (
        json.loads(unzipped(path)["profile.json"])
        for path in (FIXTURES / "profile-2.gzprofile", tmp_path / "again.gzprofile")
    )
    assert again == stored
    assert mei.progress.get(DailyEntry, "2026-12-31").is_finished
    assert [won.prize for won in mei.progress.all(TableWon).values()] == [300]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 99}, "newer"), ({"name": ""}, "empty"), ({"ledger": [{"key": "x"}]}, "ledger.0: “points”")],
)
def test_a_bad_export_is_refused_by_name(store, tmp_path, change, cause):
    with zipfile.ZipFile(EXPORT) as good, zipfile.ZipFile(tmp_path / "bad.gzprofile", "w") as bad:
        bad.writestr("profile.json", json.dumps(json.loads(good.read("profile.json")) | change))
    with pytest.raises(UserError, match=rf"bad\.gzprofile: .*{cause}"):
        import_profile(store, Catalogue(), tmp_path / "bad.gzprofile")
    assert store.profiles() == []


def test_a_mutated_export_imports_whole_or_is_refused(store, tmp_path):
    chance, content, path = random.Random(1), EXPORT.read_bytes(), tmp_path / "mutant"
    for _ in range(200):
        mutant = bytearray(content[: chance.choice([None, None, chance.randrange(len(content))])] or b"x")
        mutant[chance.randrange(len(mutant))] = chance.randrange(256)
        path.write_bytes(mutant)
        with suppress(UserError):
            import_profile(store, Catalogue(), path)
    assert {each.history.statistics().deals for each in store.profiles()} == {3}


def test_a_cancelled_import_adds_nothing(store):
    stop = threading.Event()
    with pytest.raises(CancelledError):
        import_profile(store, Catalogue(), EXPORT, stop, lambda *_: stop.set())
    assert store.profiles() == []


def exported_wearing(profile, path, parts, **choices):
    for part in parts:
        Catalogue().add(part)
    profile.change_settings(profile.settings(), profile.settings().but(**choices))
    export_profile(profile, Catalogue(), path)
    return path


def test_a_stand_in_travels_with_the_design_that_it_stands_in_for(profile, tmp_path):
    mine = Catalogue().get(Design, "classic").but(id="mine", layers=())
    parts = [mine, mine.but(id="stand-in-mine")]
    path = exported_wearing(profile, tmp_path / "a", parts, mix=Mix(design="stand-in-mine"))
    assert set(unzipped(path)) == {"profile.json", "designs/mine/part.json", "designs/stand-in-mine/part.json"}


def test_a_picture_that_names_another_file_is_left_out_and_the_rest_comes_in(profile, store, home, tmp_path):
    avatar = Avatar(id="mine", name="Mine", picture=MemoryAsset("a.svg", svg('<image href="private.png"/>')))
    path = exported_wearing(profile, tmp_path / "a", [avatar], south={"avatar": "mine"})
    shutil.rmtree(home / "library")
    told = []
    assert import_profile(store, Catalogue(), path, report=told.append).settings() == profile.settings()
    assert "“Mine” was left out" in str(told[0])
    assert Catalogue().find(Avatar, "mine") is None


def test_an_import_completes_a_part_that_an_earlier_one_left_half_written(profile, store, tmp_path):
    avatar = own_avatar(photo_asset(Image.new("RGB", (9, 9), "red")), "Me")
    path = exported_wearing(profile, tmp_path / "a", [avatar], south={"avatar": avatar.id})
    (Catalogue().folder(Avatar, avatar.id) / "part.json").unlink()
    import_profile(store, Catalogue(), path)
    assert Catalogue().get(Avatar, avatar.id).name == "Me"


def test_pictures_whose_names_differ_only_in_case_both_arrive(profile, store, tmp_path):
    export_profile(profile, catalogue := Catalogue(), tmp_path / "a")
    pictures = {"Queen.png": png("#ff0000"), "queen.png": png("#0000ff")}
    layers = [{"type": "picture", "picture": name} for name in pictures]
    classic = json.loads((catalogue.folder(Design, "classic") / "part.json").read_bytes())
    manifest = json.dumps(classic | {"id": "twins", "layers": layers}).encode()
    added = {f"{Design.kind}/twins/{name}": content for name, content in {**pictures, "part.json": manifest}.items()}
    (tmp_path / "b").write_bytes(zipped(unzipped(tmp_path / "a") | added))
    import_profile(store, Catalogue(), tmp_path / "b")
    arrived = Catalogue().get(Design, "twins").assets()
    assert [each.read() for each in arrived] == list(pictures.values())
    assert len({each.name.lower() for each in arrived}) == 2


def test_every_installed_skin_travels_whole_though_none_is_worn(profile, store, home, tmp_path):
    catalogue = Catalogue()
    install_skins([own_skin(catalogue, f"skin-{number}") for number in range(3)], catalogue)
    library = contents_of(home / "library")
    export_profile(profile, catalogue, tmp_path / "a")
    shutil.rmtree(home / "library")
    import_profile(store, Catalogue(), tmp_path / "a")
    assert contents_of(home / "library") == library


def test_an_import_keeps_the_version_of_a_skin_that_it_replaces(profile, store, tmp_path):
    catalogue = Catalogue()
    install_skins([own_skin(catalogue, colour="#ff0000")], catalogue)
    export_profile(profile, catalogue, tmp_path / "a")
    install_skins([own_skin(catalogue, colour="#00ff00")], catalogue)
    import_profile(store, catalogue, tmp_path / "a")
    assert kept_versions(catalogue)[0].parts[0].layers[1].picture.read() == png("#00ff00")


def test_the_photos_that_only_others_wear_stay_behind(profile, store, tmp_path):
    ours, theirs, spare = (
        own_avatar(photo_asset(Image.new("RGB", (9, 9), hue)), hue) for hue in ("red", "tan", "blue")
    )
    exported_wearing(store.create("Other"), tmp_path / "b", [theirs, spare], south={"avatar": theirs.id})
    files = unzipped(exported_wearing(profile, tmp_path / "a", [ours], south={"avatar": ours.id}))
    assert {name.split("/")[1] for name in files if "/" in name} == {ours.id, spare.id}


def test_a_deal_with_a_very_high_number_travels(store, tmp_path):
    files = unzipped(EXPORT)
    deal = json.loads(files["profile.json"])["deals"][0] | {"number": 10**12}
    (tmp_path / "a").write_bytes(zipped(with_json(files, "profile.json", deals=[deal])))
    assert [past.number for past in import_profile(store, Catalogue(), tmp_path / "a").history.page()] == [10**12]


@pytest.mark.parametrize(("field", "cause"), [("preset", "preset"), ("level", "level"), ("record", "a record is")])
def test_a_damaged_deal_is_a_message(store, tmp_path, field, cause):
    files = unzipped(EXPORT)
    deal = json.loads(files["profile.json"])["deals"][0] | {field: "?"}
    (tmp_path / "a").write_bytes(zipped(with_json(files, "profile.json", deals=[deal])))
    with pytest.raises(UserError, match=cause):
        [past.deal for past in import_profile(store, Catalogue(), tmp_path / "a").history.page()]
