"""The band: strings, pipes, voices, drums, clay and bronze, tuned in pure fifths on D."""

import numpy as np
from scipy import signal

from .dsp import (
    RATE,
    Random,
    Wave,
    clock,
    curve,
    decay,
    fade,
    formants,
    frames,
    highpass,
    lowpass,
    mix,
    noise,
    oscillate,
    saturate,
    unit,
    wander,
)
from .materials import burst, metal, ring, scatter, throat

# The ancient Dorian mode is D Eb F G A Bb C. Only victory may borrow the bright F sharp.
RATIOS = {
    "C": 8 / 9,
    "D": 1.0,
    "Eb": 256 / 243,
    "F": 32 / 27,
    "F#": 5 / 4,
    "G": 4 / 3,
    "A": 3 / 2,
    "Bb": 128 / 81,
}


def pitch_of(note: str) -> float:
    """The pitch of a name such as "Eb4"."""
    return float(294 * RATIOS[note[:-1]] * 2 ** (int(note[-1]) - 4))


def lyre(rng: Random, note: str, seconds: float = 2.8, bright: float = 0.5) -> Wave:
    """A plucked gut string (Karplus and Strong's delay line) on a tortoise-shell box."""
    pitch = pitch_of(note)
    # The loop's averaging delays by half a frame; an all-pass makes up the remaining fraction.
    delay = int(RATE / pitch - 0.6)
    fraction = RATE / pitch - 0.5 - delay
    allpass = (1 - fraction) / (1 + fraction)
    loss = 10 ** (-2.6 / (seconds * pitch))
    feedback = np.zeros(delay + 3)
    feedback[:2] = 1, allpass
    feedback[delay:] -= loss * np.convolve((0.5, 0.5), (allpass, 1))

    finger = np.interp(np.arange(delay), (0, delay * rng.uniform(0.12, 0.22), delay), (0, 1, 0))
    finger = np.diff(finger, append=0) * delay / 6 + 0.2 * bright * rng.standard_normal(delay)
    pluck = np.pad(finger - finger.mean(), (0, frames(seconds) - delay))
    string = signal.lfilter((1, allpass), feedback, lowpass(pluck, 700 + 3600 * bright, 1))
    shell = signal.fftconvolve(string, ring(rng, 205, 0.04, (1, 1.9, 2.8, 4.6, 7.1)))[: len(string)]
    return fade(unit(highpass(unit(string) + 0.35 * unit(shell), 55)), 0.0015, seconds * 0.3)


def strum(rng: Random, notes: str, gap: float, seconds: float = 2.5, bright: float = 0.5) -> Wave:
    strings = enumerate(notes.split())
    return mix(*((i * gap, rng.uniform(0.8, 1), lyre(rng, n, seconds, bright)) for i, n in strings))


def aulos(rng: Random, note: str, seconds: float) -> Wave:
    """A soft reed pipe. It leans up into each note, and the vibrato comes late."""
    time = clock(seconds)
    vibrato = 0.006 * np.minimum(time / 0.9, 1) ** 2 * np.sin(2 * np.pi * 5.1 * time)
    bend = 1 - 0.022 * np.exp(-time / 0.05) + vibrato + 0.002 * wander(rng, seconds, 7)
    phase = oscillate(pitch_of(note) * bend)
    breath = fade(1 + 0.15 * wander(rng, seconds, 4), 0.09, min(0.35, seconds * 0.4))
    reed = np.zeros(len(time))
    for overtone, gain in enumerate((1, 0.3, 0.5, 0.14, 0.17, 0.05, 0.04, 0.015), start=1):
        reed += gain * breath ** (1 + overtone / 4) * np.sin(overtone * phase)
    return unit(unit(reed) + 0.07 * breath * noise(rng, seconds, 900, 3500))


def drum(rng: Random, pitch: float, seconds: float) -> Wave:
    """A frame drum struck in the middle. The skin is tightest, and so sharpest, as it is hit."""
    time = clock(seconds)
    phase = oscillate(pitch * (1 + 0.35 * np.exp(-time / 0.035)))
    skin = np.zeros(len(time))
    for ratio in (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15):
        life = np.exp(-5.5 * time / seconds * ratio)
        skin += rng.uniform(0.7, 1) / ratio * life * np.sin(ratio * phase)
    palm = burst(rng, 0.06, 250, 1800)
    return saturate(mix((0, 1, fade(skin, 0.001, 0.05)), (0, 0.4, palm)), 1.6)


def rim(rng: Random) -> Wave:
    """The same drum, slapped at its edge."""
    skin = ring(rng, rng.uniform(380, 410), 0.16, (1, 1.35, 1.67, 1.99, 2.3, 2.9))
    return mix((0, 0.8, skin), (0, 1, burst(rng, 0.07, 800, 5000)))


def sistrum(rng: Random) -> Wave:
    discs = scatter(rng, 6, 0.04, lambda: metal(rng, rng.uniform(3300, 5200), 0.1))
    return mix((0, 1, discs), (0, 0.7, decay(noise(rng, 0.1, 5000, 11000), 0.008)))


def drone(rng: Random, note: str, seconds: float, bright: float) -> Wave:
    """Two bowed strings, a hair apart. All in it repeats a whole number of times, so it loops."""
    turn = 2 * np.pi * clock(seconds) / seconds
    total = np.zeros(len(turn))
    for detune in (0.0, 0.21):
        cycles = round((pitch_of(note) + detune) * seconds) + (detune > 0)
        for overtone in range(1, 11):
            swell = 1 + 0.6 * np.sin(rng.integers(1, 6) * turn + rng.uniform(0, 7))
            gain = bright ** abs(overtone - 2) / max(overtone, 2) * (0.45 if detune else 1)
            total += gain * swell * np.sin(cycles * overtone * turn + rng.uniform(0, 7))
    return unit(total)


def blown_jar(rng: Random, note: str, seconds: float) -> Wave:
    """Breath across the mouth of a storage jar: one hollow tone, slow to speak."""
    pitch = pitch_of(note)
    phase = oscillate(pitch * (1 + 0.003 * wander(rng, seconds, 5)))
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.16 * np.sin(3 * phase)
    breath = noise(rng, seconds, pitch * 1.5, pitch * 5) * (1 + 0.6 * np.sin(phase))
    return fade(tone + 0.3 * breath, seconds * 0.3, seconds * 0.45)


def clay_pot(rng: Random, note: str) -> Wave:
    """A small pot tapped with a finger. The air inside bends up to the note."""
    bend = 1 - 0.06 * np.exp(-clock(0.9) / 0.04)
    hollow = decay(np.sin(oscillate(pitch_of(note) * bend)), 0.004)
    return mix((0, 1, hollow), (0, 0.4, ring(rng, pitch_of(note) * 4, 0.25, (1, 1.5, 2.37))))


def syrinx(rng: Random, note: str, seconds: float) -> Wave:
    """A shepherd's pipes. They are stopped, so only odd overtones sound, after a puff of air."""
    time = clock(seconds)
    pitch = pitch_of(note)
    vibrato = 0.007 * np.minimum(time / 0.7, 1) * np.sin(2 * np.pi * 4.6 * time)
    phase = oscillate(pitch * (1 + vibrato))
    tone = np.sin(phase) + 0.14 * np.sin(3 * phase) + 0.03 * np.sin(5 * phase)
    breath = noise(rng, seconds, pitch * 2, pitch * 6) * (0.16 + 0.8 * np.exp(-time / 0.05))
    return fade(tone + breath, 0.04, seconds * 0.5)


def gong(rng: Random, note: str, seconds: float) -> Wave:
    """A tuned plate of bronze under a soft mallet. Its overtones bloom after the stroke."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio in (1, 2, 2.99, 4.07, 5.2, 6.75, 8.3):
        bloom = 1 - np.exp(-time * 40 / ratio**2)
        shimmer = 1 + 0.4 * np.sin(2 * np.pi * rng.uniform(0.8, 1.3) * ratio * time)
        life = np.exp(-4 * time / seconds * ratio**0.35)
        total += bloom * shimmer * life * np.sin(2 * np.pi * pitch_of(note) * ratio * time) / ratio
    return fade(total, 0.004, seconds * 0.3)


def salpinx(rng: Random, note: str, seconds: float) -> Wave:
    """A bronze war trumpet, which grows brighter as it is blown harder."""
    lip = 1 - 0.035 * np.exp(-clock(seconds) / 0.03) + 0.002 * wander(rng, seconds, 9)
    phase = oscillate(pitch_of(note) * lip)
    force = fade(curve(seconds, 1, 0.82, 0.95, 0.85), 0.05, min(0.2, seconds * 0.4))
    brass = [force ** (1 + n / 3) * np.sin(n * phase) / (1 + (n / 4) ** 2.5) for n in range(1, 13)]
    return unit(np.sum(brass, axis=0))


def chorus(rng: Random, note: str, seconds: float) -> Wave:
    """Three singers on one open vowel, never quite together."""
    folds = np.zeros(frames(seconds))
    for detune in (0.996, 1, 1.004):
        folds += throat(rng, np.full(len(folds), pitch_of(note) * detune), seconds, 0)
    mouth = (curve(seconds, 380, 560, 420), curve(seconds, 720, 950, 780))
    return fade(lowpass(formants(folds, mouth, 0.22), 3000), seconds * 0.25, seconds * 0.3)
