import threading
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt

from gongzhu.base.files import FileError
from gongzhu.base.progress import no_progress
from gongzhu.qt.sound import samples_of
from gongzhu.render.exporting import export
from gongzhu.render.trial import try_drawing
from gongzhu.skins.exchange.bundles import read_bundles
from gongzhu.skins.library.resolved_skin import ResolvedSkin
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.effect_sound import SAMPLE_RATE
from gongzhu_studio.effects.sound_import import take_sound
from gongzhu_studio.model import storage
from tests.bundles import unzipped, wav
from tests.studio.driver import LEFT


@pytest.fixture
def studio(effects_studio):
    return effects_studio


@pytest.mark.parametrize(("moment", "row"), [("play", 0), ("deal", 0), ("take", 0), ("hover", 0), ("pig", 3)])
def test_a_dragged_point_follows_the_pointer_in_one_step(studio, moment, row):
    studio.show_moment(moment)
    studio.effect_parts.setCurrentRow(row)
    start, before = studio.path_point(0.3), [studio.path_point(end) for end in (0, 1)]
    studio.drag_path(0.3, 10 - 10j, 30 - 70j)
    assert studio.path_point(studio.preview.selected) == pytest.approx(start + 30 - 70j, abs=12)
    assert studio.path_point(0) == pytest.approx(before[0], abs=0.5)
    assert moment in ("hover", "pig") or studio.path_point(1) == pytest.approx(before[1], abs=0.5)
    assert studio.history.count() == 1 and studio.preview.is_looping


def test_a_card_s_path_turns_with_its_journey_and_a_deleted_point_leaves_it_straight(studio):
    before = studio.motion
    studio.drag_path(0.3, -60j)
    assert studio.motion.side and not studio.motion.y
    assert studio.timeline.selection == ("side", 1)
    studio.key(Qt.Key.Key_Delete, on=studio.preview)
    assert studio.motion == before


def test_effects_and_their_rows_take_names(studio):
    studio.set("Effect name", "Swoop")
    studio.pick("A trail")
    studio.set("name", "Moonbeam")
    studio.rename("Night")
    assert (studio.effect.name, studio.effect.origin, studio.effect.trails[0].name) == ("Swoop", "glide", "Moonbeam")
    assert (studio.effect_parts.currentItem().text(), studio.page.starter.currentText()) == ("Moonbeam", "Swoop")


def test_an_edit_that_leaves_the_card_half_way_is_refused_with_the_reason(studio):
    before, page = studio.skin, studio.page
    page.timeline.select(("travel", 2))
    page.key_bar.value.box.setValue(0.5)
    assert studio.skin == before and page.key_bar.value.box.value() == 1
    assert page.refusal.isVisible() and "“Travel” must end at 1" in page.refusal.text()
    studio.qtbot.mouseClick(page.timeline, LEFT, pos=QPoint(12, 40))
    assert studio.motion.travel is None and not page.refusal.isVisible()


def test_a_stored_effect_that_stops_half_way_opens_says_so_and_can_be_edited(studio, tmp_path):
    old = Effect(id="own", name="Old", moment="play", duration=300, motion={"travel": "0 0.5"})
    storage.save(studio.skin.wearing(old), tmp_path / "old.gzskin", studio.document.catalogue)
    studio.document.load(*read_bundles(tmp_path / "old.gzskin", studio.document.catalogue))
    assert "left half way" in studio.refusal
    studio.pick("Spin")
    assert studio.motion.spin
    studio.timeline.select(("travel", 1))
    studio.page.key_bar.value.box.setValue(1)
    assert studio.refusal is None


def test_a_sound_and_an_effect_for_the_pig_travel_in_an_export_and_install(studio, tmp_path):
    (tmp_path / "Bell.WAV").write_bytes(wav(0.5))
    studio.show_moment("pig")
    studio.drop([tmp_path / "Bell.WAV"])
    made, catalogue, path = studio.skin.effect("pig"), studio.document.catalogue, tmp_path / "out.gzskin"
    assert studio.editor("sound").box.placeholderText() == "Yours, 0.5 s"
    export([studio.skin], path, "low", catalogue)
    assert unzipped(path)[f"sounds/{made.sound.source.name}"] == made.sound.source.read()
    [arrived] = read_bundles(path, catalogue)
    try_drawing([arrived], catalogue, path, None, no_progress)
    [skin] = storage.install(arrived, catalogue, threading.Event())
    installed = ResolvedSkin.of(skin, catalogue)
    assert samples_of(installed.effect("pig").sound.source) == samples_of(made.sound.source)
    assert [prop.name for prop in installed.effect("pig").props] == ["Dust", "Hoofprints", "The Pig"]
    assert installed.effect("sheep") is None


@pytest.mark.parametrize("form", [{}, {"rate": 8000, "channels": 1}, {"loudness": 900}, {"silence": 3, "rate": 11025}])
def test_sounds_of_any_rate_and_loudness_come_out_alike(tmp_path, form):
    (tmp_path / "a.wav").write_bytes(wav(0.5, **form))
    samples = samples_of(take_sound(tmp_path / "a.wav"))
    assert len(samples) / SAMPLE_RATE == pytest.approx(0.5, abs=0.01)
    assert (max(map(abs, samples)), samples[-1]) == (pytest.approx(24_000, rel=0.02), 0)
    rises = sum(before < 0 <= after for before, after in pairwise(samples))
    assert rises == pytest.approx(220, abs=3)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: wav(5.2, rate=8000), "5 seconds at most"),
        (lambda: wav(0.2, loudness=0), "silent"),
        (lambda: b"not a sound", "not a WAV, MP3, FLAC or Ogg Vorbis"),
        (lambda: b"", "not a WAV, MP3, FLAC or Ogg Vorbis"),
    ],
)
def test_a_sound_that_cannot_be_used_is_refused_by_name(tmp_path, make, cause):
    (tmp_path / "a.wav").write_bytes(make())
    with pytest.raises(FileError, match=f"a.wav.*{cause}"):
        take_sound(tmp_path / "a.wav")
