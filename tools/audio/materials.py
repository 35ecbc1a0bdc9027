"""What effects are layered from: things struck, scraped and spilled, breath, and a throat."""

from collections.abc import Callable, Sequence

import numpy as np

from .dsp import (
    Random,
    Wave,
    clock,
    curve,
    decay,
    fade,
    formants,
    lowpass,
    mix,
    noise,
    oscillate,
    saturate,
    unit,
    wander,
)


def ring(rng: Random, pitch: float, seconds: float, ratios: Sequence[float]) -> Wave:
    """A struck body: partials at `ratios`, of which the high ones die first."""
    time = clock(seconds)
    total = np.zeros(len(time))
    for ratio in ratios:
        partial = pitch * ratio * rng.uniform(0.985, 1.015)
        if partial < 14000:
            life = np.exp(-6 * time / seconds * ratio**0.6)
            total += rng.uniform(0.5, 1) / ratio**0.5 * life * np.sin(2 * np.pi * partial * time)
    return fade(unit(total), 0.0004, 0.005)


def burst(rng: Random, seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return decay(noise(rng, seconds, low, high), attack)


def thud(rng: Random, pitch: float, seconds: float) -> Wave:
    """Weight landing: a tone that drops to `pitch`, and the air that it pushes."""
    tone = decay(np.sin(oscillate(pitch * (1 + 1.4 * np.exp(-clock(seconds) / 0.018)))), 0.002)
    air = burst(rng, seconds * 0.6, pitch * 1.5, pitch * 11, 0.002)
    return saturate(mix((0, 0.8, tone), (0, 1, air)), 2.2)


def knock(rng: Random, pitch: float, seconds: float = 0.07) -> Wave:
    """Wood, horn, bone or stone: more click than tone."""
    body = ring(rng, pitch, seconds, (1, 1.47, 2.09, 2.76, 3.9))
    return mix((0, 0.8, body), (0, 1, burst(rng, seconds * 0.6, pitch * 0.7, pitch * 5)))


def metal(rng: Random, pitch: float, seconds: float) -> Wave:
    body = ring(rng, pitch, seconds, (1, 1.34, 1.71, 2.32, 2.76, 3.41, 4.25, 5.4, 6.63))
    return mix((0, 1, body), (0, 0.6, burst(rng, 0.015, 2000, 11000)))


def bronze_bell(rng: Random, pitch: float, seconds: float) -> Wave:
    """Each partial is a near pair, since a cast bell is never quite round: hence the warble."""
    ratios = (1, 1.004, 2.0, 2.41, 2.42, 3.01, 4.2, 5.43, 6.8)
    return mix((0, 1, ring(rng, pitch, seconds, ratios)), (0, 0.3, burst(rng, 0.01, 3000, 10000)))


def drop(pitch: float, seconds: float = 0.05) -> Wave:
    """A bubble, whose pitch rises as it nears the surface."""
    return decay(np.sin(oscillate(pitch * (1 + 0.9 * clock(seconds) / seconds))))


def scatter(rng: Random, count: int, seconds: float, grain: Callable[[], Wave]) -> Wave:
    """Many small events, thick and loud at first, then thinning out."""
    places = rng.uniform(0, 1, count) ** 1.7
    return mix(*((at * seconds, rng.uniform(0.3, 1) * (1.1 - at), grain()) for at in places))


def grit(rng: Random, count: int, seconds: float) -> Wave:
    return scatter(rng, count, seconds, lambda: burst(rng, rng.uniform(0.006, 0.02), 1800, 7000))


def rubble(rng: Random, count: int, seconds: float) -> Wave:
    stones = scatter(rng, count, seconds, lambda: knock(rng, 170 * 8 ** rng.uniform(0, 1), 0.09))
    dust = burst(rng, seconds * 1.5, 900, 5000, 0.08)
    return mix((0, 1, stones), (0.03, 0.25, grit(rng, count * 2, seconds * 1.2)), (0, 0.15, dust))


def chain(rng: Random, count: int, seconds: float) -> Wave:
    return scatter(rng, count, seconds, lambda: metal(rng, rng.uniform(1300, 3200), 0.09))


def splash(rng: Random, seconds: float, pitch: float) -> Wave:
    spray = burst(rng, seconds, pitch, 6500, 0.025) * (1 + 0.6 * wander(rng, seconds, 70))
    bubbles = scatter(rng, 22, seconds * 0.8, lambda: drop(pitch * rng.uniform(0.8, 4), 0.04))
    return mix((0, 1, spray), (0.02, 0.55, bubbles), (0.01, 0.4, drop(pitch * 0.45, 0.09)))


def scrape(rng: Random, seconds: float, low: float, high: float, grain: float = 90) -> Wave:
    """One rough thing dragged over another, catching `grain` times a second."""
    catches = (0.6 + 0.5 * wander(rng, seconds, grain)) ** 2
    return np.asarray(noise(rng, seconds, low, high) * catches * curve(seconds, 0, 1, 0.8, 0.5, 0))


def creak(rng: Random, seconds: float, start: float, end: float) -> Wave:
    """Rope under strain: it sticks and slips, from `start` to `end` times a second."""
    phase = oscillate(curve(seconds, start, end) * (1 + 0.25 * wander(rng, seconds, 40)))
    slips = np.diff(np.floor(phase / (2 * np.pi)), prepend=0)
    body = np.convolve(slips, ring(rng, 520, 0.025, (1, 1.7, 2.9, 4.3)))[: len(slips)]
    return body * curve(seconds, 0, 0.7, 1, 0)


def air(rng: Random, seconds: float, swell: Sequence[float], *mouths: Sequence[float]) -> Wave:
    """Breath or wind, through resonances that each glide along one of `mouths`."""
    centres = [curve(seconds, *mouth) for mouth in mouths]
    return formants(noise(rng, seconds, 150, 9000), centres, 0.3) * curve(seconds, *swell)


def throat(rng: Random, pitch: Wave, seconds: float, growl: float) -> Wave:
    """Vocal folds. `growl` unsteadies them, and adds the octave below, as in a bull's bellow."""
    jitter = 1 + 0.012 * wander(rng, seconds, 14) + 0.045 * growl * wander(rng, seconds, 160)
    phase = oscillate(pitch * jitter)
    folds = np.zeros(len(phase))
    for overtone in range(1, int(5000 / pitch.max())):
        folds += np.sin(overtone * phase) / overtone**0.8
    folds *= 1 + growl * (0.55 * np.sin(phase / 2) + 0.45 * wander(rng, seconds, 55))
    hiss = noise(rng, seconds, 300, 5000) * (1 + 0.8 * np.cos(phase))
    return np.asarray(unit(folds) + (0.08 + 0.22 * growl) * hiss)


def bellow(rng: Random, seconds: float, tune: Sequence[float], growl: float = 1) -> Wave:
    """The Minotaur's voice: a bull's chest, and a man's jaw that opens with the pitch."""
    pitch = curve(seconds, *tune)
    jaw = (pitch - pitch.min()) / (pitch.max() - pitch.min())
    source = throat(rng, pitch, seconds, growl)
    voice = formants(source, (260 + 330 * jaw, 620 + 420 * jaw, 2000 + 250 * jaw), 0.2)
    chest = lowpass(throat(rng, pitch / 2, seconds, growl / 2), 260)
    body = saturate(mix((0, 1, voice), (0, 0.28, chest)), 2.6)
    return fade(lowpass(body, 5200) * (0.45 + 0.55 * jaw), 0.06, seconds * 0.35)


def cry(rng: Random, seconds: float, tune: Sequence[float]) -> Wave:
    """The hero's voice."""
    mouth = (curve(seconds, 720, 520), curve(seconds, 1250, 1000), curve(seconds, 2600, 2450))
    voice = formants(throat(rng, curve(seconds, *tune), seconds, 0.3), mouth, 0.13)
    return fade(voice, 0.015, seconds * 0.7)


def wail(rng: Random, seconds: float, tune: Sequence[float], swell: Sequence[float]) -> Wave:
    """A shade's voice: a whisper round two thin tones that will not agree."""
    pitch = curve(seconds, *tune) * (1 + 0.015 * wander(rng, seconds, 11))
    tones = np.sin(oscillate(pitch)) + 0.7 * np.sin(oscillate(pitch * 1.06))
    whisper = formants(noise(rng, seconds, 400, 10000), (pitch, pitch * 2.7, pitch * 5.5), 0.1)
    return mix((0, 0.3, tones), (0, 1, whisper)) * curve(seconds, *swell)


def rustle(rng: Random, seconds: float) -> Wave:
    """Dry leaves brushing past each other."""
    leaves = scrape(rng, seconds, 2400, 9000, 260)
    return mix((0, 1, leaves), (seconds * 0.1, 0.45, grit(rng, int(seconds * 60), seconds * 0.8)))


def splinter(rng: Random, count: int, seconds: float) -> Wave:
    """Sticks or stalks snapping."""
    return scatter(rng, count, seconds, lambda: knock(rng, rng.uniform(600, 2200), 0.03))


def shards(rng: Random, count: int, seconds: float, pitch: float) -> Wave:
    """Broken pottery, of which the largest pieces ring at `pitch`."""

    def piece() -> Wave:
        size = rng.uniform(1, 3.5)
        return ring(rng, pitch * size, 0.14 / size, (1, 1.58, 2.37, 3.1))

    return scatter(rng, count, seconds, piece)


def slop(rng: Random, seconds: float, pitch: float) -> Wave:
    """Oil is too thick to spray: it slaps down, and its bubbles are few, slow and low."""
    sheet = air(rng, seconds, (0, 1, 0.5, 0.3, 0.1, 0), (pitch * 5, pitch * 2))
    lumps = lowpass(sheet, 2200) * (1 + 0.8 * wander(rng, seconds, 28))
    glugs = scatter(rng, 8, seconds * 0.85, lambda: drop(pitch * rng.uniform(0.8, 2), 0.11))
    return mix((0, 1, lumps), (0.04, 0.8, glugs))


def crackle(rng: Random, count: int, seconds: float) -> Wave:
    return scatter(rng, count, seconds, lambda: burst(rng, rng.uniform(0.006, 0.025), 900, 7000))


def twang(seconds: float, start: float, end: float) -> Wave:
    """A cord let go. Its pitch sags from `start` to `end` as it slackens, so it plays no note."""
    time = clock(seconds)
    phase = oscillate(end + (start - end) * np.exp(-4 * time / seconds))
    total = np.zeros(len(time))
    for overtone in range(1, int(6000 / start)):
        total += np.sin(overtone * phase) * np.exp(-0.5 * overtone * time / seconds) / overtone**0.7
    return decay(unit(total))


def squeal(rng: Random, seconds: float, tune: Sequence[float]) -> Wave:
    """Something hard that sticks and slips so fast that it has a pitch."""
    phase = oscillate(curve(seconds, *tune) * (1 + 0.04 * wander(rng, seconds, 60)))
    tone = np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.3 * np.sin(3 * phase)
    return fade(tone * (1 + 0.7 * wander(rng, seconds, 30)), seconds * 0.1, seconds * 0.5)


def iron_bars(rng: Random, pitch: float, seconds: float) -> Wave:
    """A grille struck: bars of nearly one length, which beat against each other."""
    ratios = (1, 2.76, 5.4, 8.93, 13.3)
    bars = [
        (rng.uniform(0, 0.012), 1, ring(rng, pitch * length, seconds, ratios))
        for length in (1, 1.07, 1.19, 1.42)
    ]
    return mix((0, 1, saturate(mix(*bars), 2)), (0, 0.7, burst(rng, 0.05, 900, 8000)))
