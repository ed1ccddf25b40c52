import json
import os
import sys

import pytest

from gongzhu.base.messages import UserError
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import manifest_of
from gongzhu.skins.parts.design import Design
from gongzhu.skins.parts.kinds import KINDS, parts_named_by
from gongzhu.skins.parts.mix import Skin


@pytest.fixture
def manifest(home):
    catalogue = Catalogue()
    catalogue.add(catalogue.get(Design, "pixel").but(id="mine", name="我的"))
    return home / "library" / "designs" / "mine" / "part.json"


def test_every_built_in_part_loads_and_every_design_has_a_skin_of_parts_that_exist():
    catalogue = Catalogue()
    assert all(catalogue.all(kind, pytest.fail) for kind in KINDS.values())
    skins = catalogue.all(Skin, pytest.fail)
    assert [skin.mix.design for skin in skins] == catalogue.ids(Design)
    assert all(catalogue.get(kind, name) for skin in skins for kind, name in parts_named_by(skin.mix))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_adding_a_folder_adds_a_part(manifest, encoding):
    written = manifest.read_bytes()
    manifest.write_text(written.decode(), encoding, newline="\r\n")
    assert Catalogue().ids(Design)[-1] == "mine"
    assert manifest_of(Catalogue().get(Design, "mine")) == written


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer"),
        ({"format": "one"}, "must be a number"),
        ({"paper": "beige"}, "paper"),
        ({"id": "other"}, "its folder is mine"),
        ({"layers": [{"type": "picture", "picture": "../../x.svg"}]}, "plain file name"),
        ({"layers": [{"type": "picture", "picture": "Nul.svg"}]}, "plain file name"),
        ({"layers": [{"type": "picture", "picture": "gone.svg"}]}, "gone.svg"),
        ({"layers": [{"type": "shape", "outline": "M 0"}]}, "outline"),
        (None, "not valid JSON"),
    ],
)
def test_an_unreadable_part_falls_back_by_name_and_is_left_alone(manifest, change, cause):
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | change) if change else "{")
    before, told = manifest.read_bytes(), []
    assert Catalogue().get_or_fallback(Design, "mine", told.append).id == "classic"
    assert "mine" in str(told[0])
    assert cause in str(told[0])
    assert manifest.read_bytes() == before


def test_a_users_part_cannot_replace_a_built_in_one_and_an_id_is_no_path():
    catalogue = Catalogue()
    with pytest.raises(UserError, match="built-in"):
        catalogue.add(catalogue.get(Design, "pixel").but(id="classic"))
    with pytest.raises(UserError, match="not installed"):
        catalogue.get(Design, "../designs/classic")


def test_an_id_too_long_for_a_folder_is_not_installed():
    with pytest.raises(UserError, match="not installed"):
        Catalogue().get(Design, "a" * 300)


def test_a_stand_in_can_be_worn_but_is_not_listed(manifest):
    catalogue = Catalogue()
    catalogue.add(catalogue.get(Design, "mine").but(id="stand-in-mine"))
    assert catalogue.get(Design, "stand-in-mine").name == "我的"
    assert [name for name in catalogue.ids(Design) if "mine" in name] == ["mine"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_part_has_a_fingerprint_in_a_folder_whose_name_is_not_utf8(tmp_path, monkeypatch):
    monkeypatch.setenv("GONGZHU_HOME", str(tmp_path / os.fsdecode(b"caf\xe9")))
    Catalogue().add(Catalogue().get(Design, "pixel").but(id="mine"))
    assert len(Catalogue().get(Design, "mine").fingerprint) == 64
