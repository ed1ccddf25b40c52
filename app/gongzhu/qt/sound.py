"""The game's sounds."""

import ctypes
import queue
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from math import copysign
from typing import Any

from gongzhu.base import paths
from gongzhu.base.files import FileError
from gongzhu.skins.parts.assets import Asset, FileAsset
from gongzhu.skins.parts.effect_sound import SAMPLE_RATE, Sound, samples_in

_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
_PERIOD_MS = 25
_MOST_VOICES = 8
_LOUDEST = 32767
_RETRY_AFTER = 30


class Mixer:
    """Adds up the sounds that are playing. Sounds may be added from one thread while another reads."""

    def __init__(self) -> None:
        self._new: deque[tuple[memoryview, float]] = deque(maxlen=_MOST_VOICES)
        self._voices: list[tuple[memoryview, float]] = []

    @property
    def is_silent(self) -> bool:
        return not self._new and not self._voices

    def add(self, samples: "array[int]", gain: float) -> None:
        self._new.append((memoryview(samples), gain))

    def read(self, frames: int) -> bytes:
        """The next frames, as 16-bit mono."""
        while self._new:
            self._voices.append(self._new.popleft())
        voices, total = self._voices[-_MOST_VOICES:], [0.0] * frames
        for samples, gain in voices:
            total[: len(samples)] = [sofar + sample * gain for sofar, sample in zip(total, samples, strict=False)]
        self._voices = [(samples[frames:], gain) for samples, gain in voices if len(samples) > frames]
        return array("h", [int(x if -_LOUDEST < x < _LOUDEST else copysign(_LOUDEST, x)) for x in total]).tobytes()


class Speaker:
    """Plays sounds without ever blocking or failing. With no sound device it stays silent."""

    def __init__(self, backends: Sequence[str] = _BACKENDS, rest_after: float = 3) -> None:
        """`backends` are miniaudio's, by name. The device is closed after `rest_after` seconds with nothing to play."""
        self.volume = 1.0
        """From 0, which opens no device, to 1."""
        self.mixer = Mixer()
        self.is_open = False
        self._backends, self._rest_after = backends, rest_after
        self._requests: queue.SimpleQueue[Sound | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound) -> None:
        """Start a sound, over any that are playing."""
        if self.volume <= 0:
            return
        if self._thread is None:
            self._requests = queue.SimpleQueue()
            self._thread = threading.Thread(target=self._serve, args=(self._requests,), name="sound", daemon=True)
            self._thread.start()
        self._requests.put(sound)

    def load(self) -> None:
        """Load the sound library, as the first sound otherwise would. That makes whatever is moving stutter."""
        if self.volume > 0:
            threading.Thread(target=_miniaudio, name="sound", daemon=True).start()

    def close(self) -> None:
        """Release the device."""
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(timeout=1)
            self._thread = None

    def _serve(self, requests: "queue.SimpleQueue[Sound | None]") -> None:
        retry_at = 0.0
        while (sound := requests.get()) is not None:
            if time.monotonic() < retry_at:
                continue
            device = self._open()
            self.is_open = device is not None
            if device is None:
                retry_at = time.monotonic() + _RETRY_AFTER  # one may be plugged in
                continue
            with device:
                closing = self._feed(device, sound, requests)
            self.is_open = False
            if closing:
                return

    def _feed(self, device: Any, sound: Sound | None, requests: "queue.SimpleQueue[Sound | None]") -> bool:
        """Play until there is a lull, or the device is lost. Returns whether the speaker is being closed."""
        while device.running and (sound or not self.mixer.is_silent):
            if sound:
                # The ear hears loudness on something like a square law.
                self.mixer.add(samples_of(sound), min(1, max(0, self.volume)) ** 2)
            try:
                if (sound := requests.get(timeout=self._rest_after)) is None:
                    return True
            except queue.Empty:
                sound = None
        return False

    def _open(self) -> Any:
        if (miniaudio := _miniaudio()) is None:
            return None
        _hush_alsa()
        self.mixer = Mixer()
        stream = _stream(self.mixer)
        next(stream)
        backends = [miniaudio.Backend[name] for name in self._backends]
        # One that fails to open must be closed on this thread too. Left to the garbage collector, it would end COM on
        # the window's thread, which Windows' file dialogs, clipboard, and drag and drop need.
        device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
        try:
            device.__init__(
                nchannels=1, sample_rate=SAMPLE_RATE, buffersize_msec=_PERIOD_MS, backends=backends, app_name="Gong Zhu"
            )
            device.start(stream)
        except miniaudio.MiniaudioError:
            device.close()
            return None
        return device


def samples_of(sound: Sound) -> "array[int]":
    """A missing or damaged file is silence."""
    try:
        return samples_in(sound if isinstance(sound, Asset) else FileAsset(paths.resource("sounds", f"{sound}.wav")))
    except (FileError, ValueError):
        return array("h")


def _miniaudio() -> Any:
    try:
        import miniaudio
    except (ImportError, OSError):
        return None
    return miniaudio


def _stream(mixer: Mixer) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield bytes(2 * frames) if mixer.is_silent else mixer.read(frames)


@cache
def _hush_alsa() -> None:
    """ALSA prints a page of complaints where it finds no card. Any harmless C function will do as its handler."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
