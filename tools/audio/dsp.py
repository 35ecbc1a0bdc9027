"""Signals and what can be done to them. Times are in seconds, pitches in hertz."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt
from scipy import fft, signal

RATE = 32000  # The mixer's own rate, so that nothing is resampled when the game loads it.

Wave = npt.NDArray[Any]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each frame."""
    return np.arange(frames(seconds)) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def unit(wave: Wave) -> Wave:
    """Scales to a peak of 1, so that a layer's gain in a recipe means what it says."""
    return wave / max(float(np.abs(wave).max()), 1e-9)


def curve(seconds: float, *points: float) -> Wave:
    """Glides through evenly spaced points, with no corners."""
    place = np.linspace(0, len(points) - 1, frames(seconds))
    eased = np.floor(place) + (1 - np.cos(np.pi * (place % 1))) / 2
    return np.interp(eased, np.arange(len(points)), points)


def wander(rng: Random, seconds: float, speed: float) -> Wave:
    """Drifts at random within -1 and 1, about `speed` times a second."""
    return curve(seconds, *rng.uniform(-1, 1, int(seconds * speed) + 2))


def fade(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    gain = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(gain * np.pi / 2) ** 2)


def decay(wave: Wave, attack: float = 0.001) -> Wave:
    """A struck envelope, which has fallen by 50 dB at the end of the wave."""
    return fade(wave * np.exp(np.linspace(0, -5.8, len(wave))), attack, 0.005)


def lowpass(wave: Wave, cutoff: float, order: int = 2) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, fs=RATE, output="sos"), wave))


def highpass(wave: Wave, cutoff: float) -> Wave:
    sections = signal.butter(2, cutoff, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave))


def lighten(wave: Wave) -> Wave:
    """Turns down the deep bass, which takes headroom and is lost on small speakers."""
    return highpass(wave - 0.65 * lowpass(wave, 220, 1), 36)


def noise(rng: Random, seconds: float, low: float, high: float) -> Wave:
    """A band of pink noise. It is made in the spectrum, so it loops without a seam."""
    length = frames(seconds)
    pitch = np.maximum(fft.rfftfreq(length, 1 / RATE), 1)
    band = 1 / np.sqrt(pitch * (1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))
    return unit(fft.irfft(fft.rfft(rng.standard_normal(length)) * band, length))


def oscillate(pitch: Wave) -> Wave:
    """The phase of a tone that follows `pitch`."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def saturate(wave: Wave, drive: float) -> Wave:
    """Adds overtones, which is also how a low sound survives a laptop's speakers."""
    return unit(np.tanh(unit(wave) * drive))


def sculpt(wave: Wave, gain: Callable[[Wave, Wave], Wave]) -> Wave:
    """A filter that changes as it goes: `gain(frame numbers, pitches)` scales the spectrogram."""
    pitch, time, spectrum = signal.stft(wave, RATE, nperseg=512, noverlap=384)
    frame = np.minimum(time * RATE, len(wave) - 1).astype(int)
    shaped = spectrum * gain(frame[None, :], np.maximum(pitch, 1)[:, None])
    return unit(signal.istft(shaped, RATE, nperseg=512, noverlap=384)[1][: len(wave)])


def formants(wave: Wave, centres: Sequence[Wave], octaves: float = 0.25) -> Wave:
    """Moving resonances, as of a mouth. Each is `octaves` wide."""

    def gain(frame: Wave, pitch: Wave) -> Wave:
        peaks = [1 / (1 + (np.log2(pitch / centre[frame]) / octaves) ** 2) for centre in centres]
        return np.asarray(np.sum(peaks, axis=0))

    return sculpt(wave, gain)


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Sums layers of (start, gain, wave). Each wave is first scaled to a peak of 1."""
    total = np.zeros(max(frames(start) + len(wave) for start, _, wave in layers))
    for start, gain, wave in layers:
        total[frames(start) : frames(start) + len(wave)] += gain * unit(wave)
    return total


def wrap(wave: Wave, seconds: float) -> Wave:
    """Folds what rings past the end of a loop back onto its start."""
    length = frames(seconds)
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def stone_room(rng: Random, seconds: float) -> Wave:
    """The echo of a clap: slaps off the near walls, then a tail whose treble dies first."""
    time = clock(seconds)
    tail = np.zeros(len(time))
    for low, high, life in ((90, 500, 1.0), (500, 2200, 0.85), (2200, 7000, 0.5)):
        tail += noise(rng, seconds, low, high) * np.exp(-6.9 * time / (seconds * life))
    tail = fade(tail, 0.035, 0.05)
    slaps = np.zeros(len(time))
    for delay in np.sort(rng.uniform(0.011, 0.07, 9)):
        slaps[frames(delay)] = rng.choice((-1, 1)) * 0.004 / delay
    return np.asarray(tail / np.linalg.norm(tail) + lowpass(slaps, 4500)) * 0.5


def reverberate(rng: Random, wave: Wave, seconds: float, wet: float) -> Wave:
    total = wet * signal.fftconvolve(wave, stone_room(rng, seconds))
    total[: len(wave)] += wave
    return np.asarray(total)


def loudness(wave: Wave, window: float) -> float:
    """RMS of the loudest window, discounting the bass as the ear does."""
    power = np.cumsum(np.pad(highpass(wave, 140) ** 2, (1, frames(window))))
    return float(
        np.sqrt((power[frames(window) :] - power[: -frames(window)]).max() / frames(window))
    )


def tame(wave: Wave) -> Wave:
    """Rounds off peaks above 0.5 so that none passes 0.85, which leaves the codec headroom."""
    excess = np.maximum(np.abs(wave) - 0.5, 0)
    return np.asarray(wave - np.sign(wave) * (excess - 0.35 * np.tanh(excess / 0.35)))
