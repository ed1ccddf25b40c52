"""A few ways to make a noise. Lengths are seconds, and pitches and bandwidths are hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gongzhu.skins.parts.effect_sound import SAMPLE_RATE

Signal = NDArray[np.float64]


def seconds(length: float) -> Signal:
    return np.arange(round(length * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def glide(length: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(seconds(length), np.linspace(0, length, len(values)), values)


def strike(length: float, attack: float, decay: float) -> Signal:
    time = seconds(length)
    return np.minimum(1, time / attack) * np.exp(-time / decay)


def noise(length: float, seed: int) -> Signal:
    return np.random.default_rng(seed).standard_normal(len(seconds(length)))


def filtered(signal: Signal, *bands: tuple[float, float, float]) -> Signal:
    """Keep bands, each a centre, a width and a gain."""
    pitches = np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE)
    gains = sum(gain * np.exp(-(((pitches - centre) / width) ** 2)) for centre, width, gain in bands)
    return np.fft.irfft(np.fft.rfft(signal) * gains, len(signal))


def voice(pitch: Signal, formants: Sequence[tuple[Signal | float, float, float]], roughness: float) -> Signal:
    """Harmonics of a pitch that wavers, shaped by a throat's resonances: each a centre, a width and a gain."""
    waver = filtered(noise(len(pitch) / SAMPLE_RATE, 7), (0, 90, 1))
    pitch = pitch * (1 + roughness * waver / waver.std())
    phase = 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE
    total = np.zeros(len(pitch))
    for n in range(1, int(5000 / pitch.mean())):
        strength = sum(gain / (1 + ((n * pitch - centre) / width) ** 2) for centre, width, gain in formants)
        total += np.sin(n * phase) * strength
    return total / total.std()


def pluck(pitch: float, length: float) -> Signal:
    partials = [(n * (1 + 0.0002 * n * n), abs(np.sin(n * 0.55)) / n, 0.22 / n**0.6) for n in range(1, 11)]
    return _ringing(pitch, length, partials)


def bell(pitch: float, length: float) -> Signal:
    return _ringing(pitch, length, [(1, 1, 0.22), (2.01, 0.3, 0.15), (2.76, 0.35, 0.1), (5.4, 0.14, 0.05)])


def mixed(*parts: tuple[float, Signal]) -> Signal:
    """Signals, each from its own time."""
    placed = [(round(start * SAMPLE_RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def _ringing(pitch: float, length: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """Each partial is a multiple of the pitch, a gain, and a decay as a share of the length."""
    total = np.zeros(len(seconds(length)))
    for multiple, gain, decay in partials:
        total += gain * np.sin(2 * np.pi * pitch * multiple * seconds(length)) * strike(length, 0.002, decay * length)
    return total
