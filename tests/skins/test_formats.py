import json
from pathlib import Path

import pytest

from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import manifest_of
from gongzhu.skins.parts.effect_parts import Emitter
from gongzhu.skins.parts.formats import format_of
from gongzhu.skins.parts.layers import TextLayer
from tests.bundles import files_of, own_skin, unzipped

FIXTURES = Path(__file__).parent.parent / "fixtures"
WORDS = TextLayer(text="Mei", outline="M 0 0 L 1 1")


def formats_in(resolved):
    files = files_of(resolved, Catalogue())
    return {name: json.loads(content)["format"] for name, content in files.items() if name.endswith(".json")}


def newer_files(resolved):
    return {name for name, version in formats_in(resolved).items() if version == 2}


def test_a_skin_that_needs_nothing_new_is_written_as_format_1_had_it():
    [resolved] = read_bundles(FIXTURES / "format-1.gzskin", Catalogue())
    resolved = resolved.labelled(description="For the new year")
    assert set(formats_in(resolved).values()) == {1}
    before, after = (
        json.loads(files["skin.json"])
        for files in (unzipped(FIXTURES / "format-1.gzskin"), files_of(resolved, Catalogue()))
    )
    assert (after.keys(), after["parts"]) == (before.keys(), before["parts"])


@pytest.mark.parametrize(
    "change", [{"flipped": True}, {"locked": True}, {"group": 1}, {"italic": True}, {"arc": 30}, {"size_to_height": 1}]
)
def test_a_new_field_makes_its_part_and_its_bundle_format_2_for_as_long_as_it_is_used(change):
    resolved = own_skin(Catalogue())
    resolved = resolved.wearing(resolved.design.but(layers=[WORDS.but(**change)]))
    assert newer_files(resolved) == {"skin.json", "parts/design.json"}
    assert newer_files(resolved.wearing(resolved.design.but(layers=[WORDS]))) == set()


@pytest.mark.parametrize("change", [{"version": "2"}, {"cover": ("SA", "SK", "back")}])
def test_a_version_or_a_cover_is_format_2(change):
    resolved = own_skin(Catalogue()).labelled(**change)
    assert newer_files(resolved) == {"skin.json"}
    assert json.loads(manifest_of(resolved.skin))["format"] == 2


def test_an_effects_sound_row_name_or_new_moment_is_format_2():
    resolved = own_skin(Catalogue())
    effect = resolved.effect("land")
    for change in {"sound": "oink"}, {"emitters": [effect.emitters[0].but(name="Dots")]}:
        assert newer_files(resolved.wearing(effect.but(**change))) == {"skin.json", "parts/land.json"}
    capture = effect.but(moment="pig", emitters=(), props=effect.emitters)
    assert newer_files(resolved.wearing(capture)) == {"skin.json", "parts/pig.json"}


def test_a_field_that_a_model_gains_is_format_2_without_being_listed():
    class LaterEmitter(Emitter):
        wobble: float = 0

    effect = own_skin(Catalogue()).effect("land")
    emitters = (LaterEmitter(**effect.emitters[0].fields(), wobble=wobble) for wobble in (0, 1))
    assert [format_of(effect.unchecked(emitters=(emitter,))) for emitter in emitters] == [1, 2]


def test_a_format_2_bundle_opens_whole():
    [resolved] = read_bundles(FIXTURES / "format-2.gzskin", Catalogue())
    assert (resolved.skin.version, resolved.skin.cover) == ("1.2", ("HQ", "back", "DJ"))
    assert files_of(resolved, Catalogue()) == unzipped(FIXTURES / "format-2.gzskin")
