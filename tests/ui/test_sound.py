import gc
import threading
from array import array
from typing import get_args

import pytest

from gongzhu.qt.sound import Mixer, Speaker, samples_of
from gongzhu.skins.parts.effect_sound import SAMPLE_RATE, BuiltInSound

PATIENCE = 20_000


@pytest.mark.parametrize("sound", get_args(BuiltInSound))
def test_each_sound_is_short_audible_and_ends_without_a_click(sound):
    samples = samples_of(sound)
    assert 0.1 < len(samples) / SAMPLE_RATE < 3
    assert 8000 < max(map(abs, samples)) < 30_000
    assert abs(samples[-1]) < 100


def test_the_mixer_adds_scales_and_clips():
    mixer = Mixer()
    mixer.add(array("h", [1000, 30_000, 400]), 1)
    mixer.add(array("h", [1000, 30_000]), 0.5)
    assert array("h", mixer.read(2)).tolist() == [1500, 32767]
    assert array("h", mixer.read(2)).tolist() == [400, 0]
    assert mixer.is_silent


def test_a_device_plays_the_sound_and_is_closed_in_the_silence_after(qtbot):
    speaker = Speaker(["NULL"], rest_after=0.1)
    for _ in range(2):
        speaker.play("deal")
        qtbot.waitUntil(lambda: speaker.is_open and not speaker.mixer.is_silent, timeout=PATIENCE)
        qtbot.waitUntil(lambda: not speaker.is_open, timeout=PATIENCE)
        assert speaker.mixer.is_silent
    speaker.close()


def test_closing_cuts_a_sound_short(qtbot):
    speaker = Speaker(["NULL"], rest_after=60)
    speaker.play("win")
    qtbot.waitUntil(lambda: speaker.is_open and not speaker.mixer.is_silent, timeout=PATIENCE)
    speaker.close()
    qtbot.waitUntil(lambda: not speaker.is_open, timeout=PATIENCE)
    assert any(speaker.mixer.read(SAMPLE_RATE)), "the rest of the sound was never played"


def test_muted_it_starts_nothing():
    speaker, threads = Speaker(["NULL"]), set(threading.enumerate())
    speaker.volume = 0
    speaker.play("oink")
    assert set(threading.enumerate()) <= threads


def test_with_no_device_it_stays_silent(qtbot, capfd):
    speaker, threads = Speaker(["WEBAUDIO"]), set(threading.enumerate())
    speaker.play("oink")
    speaker.play("bleat")
    speaker.close()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=PATIENCE)
    assert not speaker.is_open and capfd.readouterr().err == ""


def test_a_device_that_fails_to_open_is_not_left_for_another_thread_to_close(qtbot, monkeypatch):
    """On Windows, closing one ends COM on the thread that does it."""
    import miniaudio

    closers = []

    class Unplugged(miniaudio.PlaybackDevice):
        def __init__(self, **options):
            super().__init__(**options)
            raise miniaudio.MiniaudioError("failed to init device")

        def close(self):
            if self._context is not None:
                closers.append(threading.current_thread().name)
            super().close()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Unplugged)
    speaker, threads = Speaker(["NULL"]), set(threading.enumerate())
    speaker.play("oink")
    speaker.close()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= threads, timeout=PATIENCE)
    gc.collect()
    assert closers == ["sound"]


def test_a_window_is_heard_from_the_end_of_its_first_deal(qtbot, open_game, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, sound: heard.append(sound))
    game = open_game(7, speed="fast")
    qtbot.waitUntil(lambda: game.director.has_dealt, timeout=PATIENCE)
    assert heard == []
    game.play_any_card()
    assert "play" in heard
    game.command("again")
    qtbot.waitUntil(lambda: "deal" in heard, timeout=PATIENCE)
    assert "shuffle" in heard
