import gzip
import io
import json
import re

import pytest
from PIL import Image

from gongzhu.base.languages import translator
from gongzhu.base.messages import UserError
from gongzhu.base.paths import data_dir
from gongzhu.skins.library.catalogue import Catalogue
from gongzhu.skins.library.folders import read_part, write_part
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_ending import unfinished_channels, unfinished_pieces
from gongzhu.skins.parts.effect_tracks import EASINGS, Track
from tests.bundles import wav

DOT = {"sprites": ["dot.svg"]}
INKS = [f"#00000{n}" for n in range(8)]


def read(folder, fields):
    folder = folder / fields.get("id", "mine")
    folder.mkdir()
    wide = io.BytesIO()
    Image.new("1", (1025, 1)).save(wide, "png")
    (folder / "wide.png").write_bytes(wide.getvalue())
    (folder / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    (folder / "huge.svgz").write_bytes(gzip.compress(b" " * 400_000))
    (folder / "torn.png").write_bytes(b"not a picture")
    (folder / "stereo.wav").write_bytes(wav(0.01))
    (folder / "long.wav").write_bytes(wav(0.01, rate=32_000, channels=1, silence=2.5 * ("long" in str(fields))))
    manifest = {"id": "mine", "name": "Mine", "moment": "play", "duration": 300, **fields}
    (folder / "part.json").write_text(json.dumps(manifest))
    return read_part(Effect, folder)


@pytest.mark.parametrize(
    ("text", "time", "value"),
    [
        (3, 0.5, 3),
        ("0 10", 0.25, 2.5),
        ("0 in 10", 0.5, 2.5),
        ("0 hold 10", 0.99, 0),
        ("4@0.5 8", 0.1, 4),
        ("0 8@0.5", 0.9, 8),
        ("0 1 2@0.5 9", 0.25, 1),
    ],
)
def test_a_track_has_the_value_that_its_text_says(text, time, value):
    assert Track(text)(time) == pytest.approx(value)


def test_a_smooth_track_never_overshoots_and_every_easing_starts_and_arrives():
    track = Track("0 1@0.1 1@0.2 5@0.25 0")
    assert all(0 <= track(step / 500) <= 5 for step in range(501))
    for name in EASINGS.keys() - {"hold"}:
        assert [Track(f"0 {name} 1")(time) for time in (0, 0.9999)] == pytest.approx([0, 1], abs=0.01)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"duration": 501}, "at rest within 500 ms"),
        ({"moment": "land", "duration": 201}, "at rest within 200 ms"),
        ({"moment": "deal", "stagger": 60}, "at rest within 3000 ms"),
        ({"emitters": [DOT | {"life": 2000}]}, "gone within 1100 ms"),
        ({"emitters": [DOT | {"count": 91}]}, "90 particles"),
        ({"moment": "deal", "emitters": [DOT | {"count": 6}]}, "260 particles"),
        ({"pieces": {"columns": 12, "rows": 16}}, "90 particles"),
        ({"emitters": [DOT | {"size": 9}]}, "emitters.0.size"),
        ({"emitters": [DOT | {"size": 4, "inks": INKS}]}, "80 squares"),
        ({"emitters": [{"sprites": ["wide.png"]}]}, "wide.png is over 1024 pixels"),
        ({"emitters": [{"sprites": ["huge.svgz"]}]}, "huge.svgz is over 300 KB"),
        ({"emitters": [{"sprites": ["torn.png"]}]}, "torn.png is not a readable picture"),
        ({"emitters": [{"sprites": ["../dot.svg"]}]}, "plain file name"),
        ({"motion": {"opacity": "1 0 1 0 1 0 1 0 1"}}, "flash"),
        ({"emitters": [DOT | {"size": 3, "count": 5, "life": 60, "period": 600}]}, "flash"),
        ({"motion": {"scale": 50}}, "motion.scale"),
        ({"motion": {"x": "0 wobble 1"}}, "'wobble' is neither a number"),
        ({"motion": {"x": "0 nan"}}, "not between"),
        ({"motion": {"x": "0@0.6 1@0.4"}}, "must rise"),
        ({"motion": {"x": "0 out"}}, "end with one"),
        ({"motion": {"x": [0, 1]}}, "must be a number"),
        ({"moment": "win", "emitters": [DOT]}, "only props"),
        ({"props": [DOT | {"layer": "face"}]}, "belongs to no card"),
        ({"moment": "pig", "props": [DOT | {"life": 2600}]}, "gone within 2500 ms"),
        ({"sound": "stereo.wav"}, "stereo.wav is not a mono, 16-bit WAV"),
        ({"sound": "long.wav"}, "long.wav lasts more than 5 seconds"),
        ({"sound": "dot.svg"}, "ends in .wav"),
        ({"emitters": [{"sprites": ["stereo.wav"]}]}, "ends in .svg"),
    ],
)
def test_an_effect_past_a_limit_is_refused_by_name_in_the_readers_language(tmp_path, fields, cause):
    with pytest.raises(UserError) as refusal:
        read(tmp_path, fields)
    assert "part.json" in str(refusal.value) and cause in str(refusal.value)
    assert re.search("[一-龥]", refusal.value.message.translated(translator("zh_TW")))


def test_a_refusal_is_translated_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.setattr("gongzhu.base.messages._translate", lambda source, _: source.replace("flash", "閃"))
    with pytest.raises(UserError) as refusal:
        read(tmp_path, {"motion": {"opacity": "1 0 1 0 1 0 1 0 1"}})
    assert refusal.value.message.translated().endswith("part.json: nothing may 閃 more than 3 times a second")


@pytest.mark.parametrize(
    ("fields", "unfinished"),
    [
        ({"motion": {"travel": "0 0.5", "opacity": "1 0"}}, {"travel": 1, "opacity": 1}),
        ({"motion": {"spin": "0 400", "flip": "0 720", "angle": "0 77"}}, {"spin": 360}),
        ({"moment": "take", "motion": {"vary": [{"by": "order", "x": "0 1"}]}}, {"x": 0}),
        ({"moment": "hover", "motion": {"y": "0 -1"}}, {}),
        ({"motion": {"spin": "0 180"}}, {"spin": 0}),
        ({"motion": {"vary": [{"by": "chance", "spin": "0 360"}, {"by": "parity", "flip": "0 360"}]}}, {"spin": 0}),
        ({"moment": "take", "motion": {"vary": [{"by": "seat", "tilt": "0 360"}]}}, {"tilt": 0}),
    ],
)
def test_an_effect_that_leaves_its_card_half_way_is_still_read_and_its_fault_known(tmp_path, fields, unfinished):
    assert unfinished_channels(read(tmp_path, fields)) == unfinished


def test_every_built_in_effect_brings_its_card_to_rest():
    effects = Catalogue().all(Effect, pytest.fail)
    assert [effect.id for effect in effects if unfinished_channels(effect) or unfinished_pieces(effect)] == []


@pytest.mark.parametrize(("until", "unfinished"), [(1, {"x": 0, "spin": 0, "opacity": 1}), (0.5, {})])
def test_pieces_that_last_to_the_end_must_come_together(tmp_path, until, unfinished):
    motion = {"x": "0 2", "opacity": "1 0", "flip": "0 360", "vary": [{"by": "row", "spin": "0 360"}]}
    effect = read(tmp_path, {"pieces": {"rows": 2, "during": [0, until], "motion": motion}})
    assert unfinished_pieces(effect) == unfinished


def test_slow_blinking_is_allowed(tmp_path):
    assert read(tmp_path, {"moment": "hover", "duration": 4000, "motion": {"opacity": "1 0 1 0 1 0 1 0 1"}}).motion


def test_an_effect_survives_being_written_and_read(tmp_path):
    effect = Catalogue().get(Effect, "red-envelope")
    write_part(effect, tmp_path / effect.id)
    assert read_part(Effect, tmp_path / effect.id).dump() == effect.dump()


def test_the_example_in_the_manual_loads(tmp_path):
    manual = (data_dir("resources").parent / "docs" / "effects.md").read_text(encoding="utf-8")
    assert read(tmp_path, json.loads(re.search(r"```json(.*?)```", manual, re.DOTALL)[1])).emitters[0].count == 10
