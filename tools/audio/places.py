"""The beds of the Magazines, the Garden and the Foundry. Each has its own instrument and air.

Like the other beds they keep to the mode and have no pulse, so the layers can enter over them.
"""

import numpy as np

from .dsp import Random, Wave, clock, curve, fade, mix, noise, oscillate
from .instruments import blown_jar, clay_pot, drone, drum, gong, strum, syrinx
from .materials import air, chain, creak, drop, grit, scatter
from .music import Track, draught, read
from .recipe import Cookbook

book = Cookbook()

SECONDS = 64.0


@book.loop(-25, quality=1)
def magazines(rng: Random) -> Wave:
    """Low, dry and close: the draught sings in the great jars, and small pots answer."""
    track = Track(rng, SECONDS)
    track.hold(0.04, lambda: drone(rng, "D2", SECONDS, 0.5))
    track.hold(0.02, lambda: draught(rng, 120, 500, SECONDS))
    pairs = ("D3 A3", "F3 C4", "G3 D4", "D3 A3", "Bb2 F3", "C3 G3", "Eb3 Bb3", "D3 G3")
    for index, pair in enumerate(pairs):
        low, high = pair.split()
        at = 8 * index + rng.uniform(-0.7, 0.7)
        track.strike(at, 0.075, blown_jar(rng, low, 8.5), -0.45)
        track.strike(at + 1.7, 0.08, blown_jar(rng, high, 7), 0.45)
    phrases = (
        (3.0, "A4:2 G4 A4:3 D4:2 D4"),
        (11.5, "F4 G4 A4:2 C5:3 A4"),
        (19.5, "Bb4:2 A4 G4:3 D4 G4"),
        (35.0, "D5:3 C5 Bb4:2 F4 F4"),
        (43.5, "G4 C5:2 G4:2 F4 G4"),
        (51.5, "Bb4:2 G4 Eb4:4 G4 Eb4:3 D4"),
    )
    for at, tune in phrases:
        beat = rng.uniform(0.3, 0.4)
        for start, note, _ in read(tune):
            # The pots stand in a row, the largest on the left.
            track.strike(at + start * beat, 0.48, clay_pot(rng, note), (start - 4) / 12)
    track.pluck(27.0, 0.5, 0.4, "A3:2 G3 A3:3 D3:4", -0.2, 0.2)
    for at in (8.0, 31.5, 57.5):
        grain = mix((0, 1, grit(rng, 160, 2.4)), (0, 0.4, air(rng, 2.4, (0, 1, 0.4, 0), (4200,))))
        track.strike(at, 0.045, grain, rng.uniform(-0.8, 0.8))
        track.strike(at + 8.5, 0.045, creak(rng, 1.3, 40, 18), rng.uniform(-0.8, 0.8))
    return track.stereo(1.3, 0.7)


def cricket(rng: Random, pitch: float, seconds: float) -> Wave:
    time = clock(seconds)
    chirps = np.maximum(np.sin(2 * np.pi * rng.uniform(2.1, 2.9) * time), 0) ** 2
    wings = np.sin(np.pi * 31 * time) ** 2
    return fade(np.sin(2 * np.pi * pitch * time) * chirps * wings, seconds / 3, seconds / 3)


def owl() -> Wave:
    """The scops owl has one falling whistle, which here lands on D."""
    return fade(np.sin(oscillate(curve(0.28, 1330, 1176, 1176, 1190))), 0.02, 0.14)


@book.loop(-26, quality=1)
def garden(rng: Random) -> Wave:
    """The only place under the sky: hardly an echo, and pipes among crickets and leaves."""
    track = Track(rng, SECONDS)
    track.hold(0.02, lambda: drone(rng, "D3", SECONDS, 0.35))
    track.hold(0.014, lambda: drone(rng, "A3", SECONDS, 0.3))
    track.hold(0.018, lambda: draught(rng, 900, 4200, SECONDS))
    phrases = (
        (2.0, "D3 A3 D4 F4 A4", "A5:3 G5 A5:2 D5:5"),
        (12.5, "F3 C4 F4 A4 C5", "F5 G5 A5:2 C6:3 A5 G5 A5:5"),
        (24.5, "Bb2 F3 D4 F4 Bb4", "D6:3 C6 Bb5:2 F5:5"),
        (39.0, "G3 D4 G4 Bb4 D5", "Bb5:2 A5 G5:2 D5 G5:5"),
        (51.0, "C3 G3 C4 Eb4 G4", "G5:2 F5 G5 Eb5:3 D5:7"),
    )
    for at, chord, tune in phrases:
        track.strike(at, 0.33, strum(rng, chord, 0.19, 4, 0.3), -0.4)
        track.blow(at + 1.3, rng.uniform(0.36, 0.42), 0.12, tune, 0.25, syrinx)
    for at in (33.5, 46.0):
        track.pluck(at, 0.2, 0.2, "D5 A4 G4 D5 A4 F4 A4:4", 0.5, 0.25)
    for index in range(9):
        song = cricket(rng, rng.uniform(4100, 4900), rng.uniform(7, 11))
        track.strike(index * 7.1, rng.uniform(0.008, 0.018), song, 0.8 * (-1) ** index)
    for at in (8.6, 11.3, 35.6, 38.2, 59.5, 62.3):
        track.strike(at, 0.035, owl(), -0.6)
    return track.stereo(1.5, 0.35)


def bellows(rng: Random) -> Wave:
    """One long stroke, and the furnace's answer. It is far too slow to be his breath."""
    blast = air(rng, 5, (0, 0.5, 1, 0.3, 0), (180, 420, 240))
    return mix((0, 1, blast), (1.2, 0.7, noise(rng, 5, 60, 260) * curve(5, 0, 1, 0.4, 0)))


@book.loop(-23, quality=1)
def foundry(rng: Random) -> Wave:
    """The theme on plates of bronze, over a furnace. No hammer: the anvil means something."""
    track = Track(rng, SECONDS)
    track.hold(0.06, lambda: drone(rng, "D2", SECONDS, 0.86))
    track.hold(0.025, lambda: drone(rng, "A1", SECONDS, 0.8))
    track.hold(0.035, lambda: noise(rng, SECONDS, 60, 260))
    phrases = (
        (1.5, "D2", "A4:2 G4 A4:3 D4"),
        (14.0, "G2", "D4:2 C4 Bb3:2 G3"),
        (26.5, "Eb2", "Eb5:3 D5 Bb4:2 A4"),
        (39.5, "Bb2", "F4:2 Eb4 D4:2 F4:2 A4"),
        (52.0, "C2", "G4:2 F4 Eb4:3 D4"),
    )
    for at, root, tune in phrases:
        track.strike(at, 0.15, gong(rng, root, 10), -0.2)
        track.strike(at, 0.1, drum(rng, 49, 1.6))
        beat = rng.uniform(0.62, 0.74)
        for start, note, _ in read(tune):
            track.strike(at + 1.4 + start * beat, 0.24, gong(rng, note, 5), rng.uniform(-0.2, 0.6))
        track.strike(at + 7, 0.13, bellows(rng), -0.5)
    for at in (10.5, 35.0, 60.5):
        quench = air(rng, 3.2, (0, 1, 0.6, 0.3, 0.15, 0), (5200, 3400))
        melt = scatter(rng, 9, 3, lambda: drop(rng.uniform(130, 260), 0.16))
        track.strike(at, 0.07, quench, rng.uniform(0.3, 0.8))
        track.strike(at + 11, 0.08, melt, rng.uniform(-0.7, 0.7))
        track.strike(at - 4.5, 0.05, chain(rng, 14, 1.4), rng.uniform(-0.8, 0.8))
    return track.stereo(2.8, 0.9)
