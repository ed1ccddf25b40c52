"""The game's sounds, synthesised from noise and sine waves."""

import io
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

from art.sounds.synth import Signal, bell, filtered, glide, mixed, noise, pluck, seconds, strike, voice
from gongzhu.base.files import write_whole
from gongzhu.skins.parts.effect_sound import SAMPLE_RATE


def _flick(seed: int, pitch: float = 3200, decay: float = 0.012) -> Signal:
    """The edge of one card slipping off another."""
    return filtered(noise(0.09, seed), (pitch, pitch * 0.6, 1), (900, 500, 0.5)) * strike(0.09, 0.003, decay)


def _thump(pitch: float, decay: float) -> Signal:
    return np.sin(2 * np.pi * pitch * seconds(0.15)) * strike(0.15, 0.002, decay)


def shuffle() -> Signal:
    chance = np.random.default_rng(1)
    riffle = np.cumsum(glide(36 / SAMPLE_RATE, 0.026, 0.012, 0.009, 0.016) * chance.uniform(0.75, 1.25, 36))
    bridge = 0.6 + np.cumsum(np.linspace(0.005, 0.012, 24))
    return mixed(
        *((at, _flick(n, 2600 + n * 30, 0.005) * chance.uniform(0.5, 1)) for n, at in enumerate(riffle)),
        *((at, _flick(n, 1700, 0.007) * 0.45) for n, at in enumerate(bridge)),
        (0.86, _thump(170, 0.02) * 0.8),
    )


def deal() -> Signal:
    chance = np.random.default_rng(2)
    flicks = (_flick(n, chance.uniform(2400, 3800), 0.016) * (1, 0.6, 0.5, 0.65)[n % 4] for n in range(16))
    return mixed(*((n * 0.085 + chance.uniform(0, 0.01), flick) for n, flick in enumerate(flicks)))


def play() -> Signal:
    swish = filtered(noise(0.13, 3), (2400, 1600, 1)) * glide(0.13, 0, 0.05, 0.2, 0.1)
    return mixed((0, swish), (0.12, _flick(4, 1900, 0.014)), (0.12, _thump(150, 0.022) * 0.9))


def take() -> Signal:
    slide = filtered(noise(0.36, 5), (1500, 900, 1), (4200, 1800, 0.4)) * glide(0.36, 0, 0.3, 0.5, 0.25, 0)
    return mixed((0, slide), *((0.3 + n * 0.022, _flick(n, 2100, 0.007) * 0.6) for n in range(4)))


def oink() -> Signal:
    def grunt(length: float, *pitches: float) -> Signal:
        throat = ((glide(length, 380, 620, 330), 120, 1), (glide(length, 850, 1300, 2100), 170, 0.7), (2700, 320, 0.25))
        rattle = 1 + 0.75 * np.sin(2 * np.pi * 38 * seconds(length))
        snort = filtered(noise(length, 6), (1100, 450, 0.25))
        return (voice(glide(length, *pitches), throat, 0.07) + snort) * rattle * glide(length, 0, 0.9, 1, 0.8, 0.5, 0)

    return mixed((0, grunt(0.2, 105, 175, 130)), (0.28, grunt(0.25, 115, 200, 160, 105)))


def bleat() -> Signal:
    length = 0.85
    quaver = np.sin(2 * np.pi * 9 * seconds(length)) * glide(length, 0, 0.8, 1, 1)
    opening = np.minimum(1, seconds(length) / 0.08)
    mouth = ((300 + 480 * opening, 130, 1), (1000 + 750 * opening, 170, 0.8), (2650, 240, 0.45), (3700, 300, 0.15))
    pitch = glide(length, 250, 305, 300, 288, 245) * (1 + 0.045 * quaver)
    return voice(pitch, mouth, 0.015) * (1 + 0.62 * quaver) * opening * glide(length, 0.8, 1, 0.9, 0.8, 0.6, 0)


def hum() -> Signal:
    length = 0.95
    phase = 2 * np.pi * np.cumsum(glide(length, 70, 100, 100, 100, 100, 100)) / SAMPLE_RATE
    buzz = np.sum([np.sin(n * phase + n * n) / n ** (0.8 if n % 2 else 1.1) for n in range(1, 22)], axis=0)
    crackles = ((at, _flick(n, 5200, 0.004) * 1.2) for n, at in enumerate((0.2, 0.24, 0.43, 0.5, 0.52, 0.66)))
    return mixed((0, buzz * glide(length, 0, 0.7, 1, 1, 0.7, 0)), *crackles)


def win() -> Signal:
    """A zither runs up the pentatonic scale, to a chord over a small gong."""
    run = (293.7, 329.6, 370, 440, 493.9, 587.3, 659.3, 740, 880)
    return mixed(
        *((n * 0.07, pluck(pitch, 0.9) * 0.6) for n, pitch in enumerate(run)),
        *((0.72 + n * 0.018, pluck(pitch, 1.7)) for n, pitch in enumerate((293.7, 440, 587.3, 740, 1174.7))),
        (0.72, bell(146.8, 1.8) * 0.9),
    )


def unlock() -> Signal:
    chimes = ((0.09 + n * 0.09, bell(pitch, 0.9)) for n, pitch in enumerate((784, 1174.7, 1568)))
    return mixed((0, _flick(8, 2800, 0.005)), (0.05, _flick(9, 1500, 0.006)), *chimes)


_PEAKS: dict[Callable[[], Signal], float] = {
    shuffle: 0.4, deal: 0.35, play: 0.45, take: 0.3, oink: 0.6, bleat: 0.5, hum: 0.35, win: 0.6, unlock: 0.45,
}  # fmt: skip


def write(name: str, folder: Path) -> None:
    """Write one sound, or `all`."""
    chosen = [make for make in _PEAKS if name in ("all", make.__name__)]
    if not chosen:
        raise SystemExit(f"{name} is not a sound")
    for make in chosen:
        signal = make()
        signal *= np.minimum(1, np.arange(len(signal))[::-1] / 300) * _PEAKS[make] / abs(signal).max()
        content = io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes((signal * 32767).astype(np.int16).tobytes())
        write_whole(folder / f"{make.__name__}.wav", content.getvalue(), durable=False)
