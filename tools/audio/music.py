"""The score.

The title is in the cretic metre, five beats to the bar. The beds have no pulse, so the three layers
can enter over any of them at any moment. The layers share one length and a bar of seven, so they
stay in step with each other. They are mono, which leaves left and right to the Minotaur.
"""

from collections.abc import Callable, Iterator

import numpy as np

from .dsp import Random, Wave, clock, frames, noise, reverberate, unit, wrap
from .instruments import aulos, drone, drum, lyre, rim, sistrum, strum
from .materials import bronze_bell, creak, drop, knock, scatter, scrape
from .recipe import Cookbook

book = Cookbook()

Wind = Callable[[Random, str, float], Wave]  # Holds a note for so many seconds.

THEME = "A4:2 G4 A4:2 D5:3 C5 Bb4 A4:2 G4 F4:2 G4:5 F4:2 G4 A4:2 Bb4:2 A4 G4:2 F4:2 G4 Eb4:2 D4:5"
THEME_ROOTS = "D G F C F G Eb D"
ANSWER = (
    "D5:2 Eb5 F5:2 Eb5:2 D5 C5:2 D5:2 C5 Bb4:2 A4:5 Bb4:2 C5 D5:2 C5:2 Bb4 G4:2 Bb4:2 A4 G4:2 A4:5"
)
ANSWER_ROOTS = "Bb C G D Bb C G D"
FIGURES = {
    "D": "D3 A3 D4 A3",
    "Eb": "Eb3 Bb3 G3 Bb3",
    "F": "F3 A3 C4 A3",
    "G": "G2 D3 Bb3 G3",
    "Bb": "Bb2 F3 D4 Bb3",
    "C": "C3 G3 C4 G3",
}

BED_SECONDS = 72.0
LAYER_BEAT = 0.2
LAYER_SECONDS = 8 * 7 * LAYER_BEAT


def read(tune: str) -> Iterator[tuple[int, str, int]]:
    """Yields (beat, note, beats) for each word such as "A4:2". A dash is a rest."""
    beat = 0
    for word in tune.split():
        note, _, length = word.partition(":")
        if note != "-":
            yield beat, note, int(length or 1)
        beat += int(length or 1)


class Track:
    """A stereo loop. Whatever rings past its end, reverb included, comes round to its start."""

    def __init__(self, rng: Random, seconds: float) -> None:
        self.rng = rng
        self.seconds = seconds
        self.sides = np.zeros((2, frames(seconds)))

    def hold(self, gain: float, make: Callable[[], Wave]) -> None:
        """A sound as long as the loop, made afresh for each ear so that it is wide."""
        for side in self.sides:
            side += gain * make()

    def strike(self, at: float, gain: float, wave: Wave, pan: float = 0) -> None:
        """One note, a little off in time and force, as a hand would play it."""
        start = frames(at + self.rng.normal(0, 0.004))
        where = (start + np.arange(len(wave))) % self.sides.shape[1]
        note = unit(wave) * gain * self.rng.uniform(0.85, 1.05)
        self.sides[0, where] += note * np.sqrt((1 - pan) / 2)
        self.sides[1, where] += note * np.sqrt((1 + pan) / 2)

    def pluck(
        self, at: float, beat: float, gain: float, tune: str, pan: float, bright: float
    ) -> None:
        for start, note, beats in read(tune):
            string = lyre(self.rng, note, min(1.4 + 1.5 * beats * beat, 4), bright)
            self.strike(at + start * beat, gain * (1 if beats > 1 else 0.75), string, pan)

    def blow(
        self, at: float, beat: float, gain: float, tune: str, pan: float, wind: Wind = aulos
    ) -> None:
        for start, note, beats in read(tune):
            self.strike(at + start * beat, gain, wind(self.rng, note, beats * beat + 0.1), pan)

    def beat(self, at: float, beat: float, gain: float, strokes: str) -> None:
        """One letter a beat: Boom, Dum, a soft dum, Tek, a soft tek, sistrum, or a dot."""
        rng = self.rng
        kit: dict[str, tuple[float, Callable[[], Wave]]] = {
            "B": (1.2, lambda: drum(rng, 55, 0.9)),
            "D": (1.0, lambda: drum(rng, 73.5, 0.55)),
            "d": (0.5, lambda: drum(rng, 110, 0.3)),
            "T": (0.65, lambda: rim(rng)),
            "t": (0.25, lambda: rim(rng)),
            "s": (0.25, lambda: sistrum(rng)),
        }
        for index, stroke in enumerate(strokes.replace(" ", "")):
            if stroke != ".":
                force, make = kit[stroke]
                self.strike(at + index * beat, gain * force, make(), 0.3 if stroke in "Tts" else 0)

    def stereo(self, room: float, wet: float) -> Wave:
        return np.array(
            [wrap(reverberate(self.rng, s, room, wet), self.seconds) for s in self.sides]
        )

    def mono(self, room: float, wet: float) -> Wave:
        return wrap(reverberate(self.rng, self.sides.sum(axis=0), room, wet), self.seconds)


def draught(rng: Random, low: float, high: float, seconds: float = BED_SECONDS) -> Wave:
    """Air moving through far-off halls, for the length of a bed."""
    gusts = 1 + 0.7 * np.sin(2 * np.pi * 5 * clock(seconds) / seconds + rng.uniform(0, 7))
    return np.asarray(noise(rng, seconds, low, high) * gusts)


@book.loop(-19)
def title(rng: Random) -> Wave:
    """The lyre alone; the drum joins; the pipe answers; all together; and an echo."""
    beat, bar, verse = 0.3, 1.5, 12.0
    track = Track(rng, 5 * verse)
    track.hold(0.06, lambda: drone(rng, "D2", track.seconds, 0.66))
    for number, roots in enumerate((THEME_ROOTS, THEME_ROOTS, ANSWER_ROOTS, THEME_ROOTS)):
        for index, root in enumerate(roots.split()):
            at = number * verse + index * bar
            low, *rest = FIGURES[root].split()
            figure = f"{low}:2 {' '.join(rest)}" if number else f"{low}:3 {rest[0]}:2"
            track.pluck(at, beat, 0.42, figure, -0.45, 0.25)
    track.pluck(0, beat, 0.8, THEME, 0.25, 0.5)
    track.pluck(verse, beat, 0.85, THEME, 0.25, 0.65)
    track.blow(2 * verse, beat, 0.27, ANSWER, 0.15)
    track.blow(3 * verse, beat, 0.24, THEME, -0.1)
    track.pluck(3 * verse, beat, 0.75, THEME, 0.35, 0.75)
    track.beat(verse, beat, 0.5, "D..d. D.td. " * 3 + "D..d. D.ttT")
    track.beat(2 * verse, beat, 0.55, "D.tdt D.tTt " * 3 + "D.tdt DtdTT")
    track.beat(3 * verse, beat, 0.65, "BstTs DstTt " * 3 + "BstTT B....")
    track.strike(4 * verse, 0.6, strum(rng, "D2 A2 D3 A3", 0.07, 4, 0.3), -0.3)
    track.pluck(4 * verse, beat, 0.45, "-:5 A5:2 G5 A5:7 -:5 F4:2 G4 Eb4:4 D4:8", 0.5, 0.3)
    return track.stereo(2.6, 0.75)


@book.loop(-25)
def palace(rng: Random) -> Wave:
    """Someone remembers the theme, a few notes at a time, several rooms away."""
    track = Track(rng, BED_SECONDS)
    track.hold(0.075, lambda: drone(rng, "D2", BED_SECONDS, 0.68))
    track.hold(0.03, lambda: drone(rng, "A2", BED_SECONDS, 0.55))
    track.hold(0.03, lambda: draught(rng, 200, 900))
    phrases = (
        (2.0, "D3 A3", "A4:2 G4 A4:3 D4:4"),
        (13.5, "G2 D3", "Bb4:2 A4 G4:2 A4:4"),
        (24.0, "F3 C4", "F4:2 G4 A4:2 C5:3 Bb4 A4:4"),
        (38.5, "Bb2 F3", "D5:3 C5 Bb4 A4:2 G4:4"),
        (50.0, "C3 G3", "G4:2 F4 Eb4:4"),
        (60.0, "D3 A3", "F4:2 G4 Eb4:3 D4:5"),
    )
    for at, chord, tune in phrases:
        track.strike(at, 0.4, strum(rng, chord, 0.12, 4, 0.2), -0.3)
        track.pluck(at + 0.6, rng.uniform(0.42, 0.52), 0.55, tune, rng.uniform(0, 0.4), 0.35)
    track.blow(31.5, 0.6, 0.11, "A3:3 Bb3 A3:4", -0.4)
    for at in (10.4, 35.8, 57.3):
        track.beat(at, 0.55, 0.25, "d.D")
    return track.stereo(3.2, 1.1)


@book.loop(-26)
def cisterns(rng: Random) -> Wave:
    """High strings with an echo off the water, and drips that are almost in tune."""
    track = Track(rng, BED_SECONDS)
    track.hold(0.06, lambda: drone(rng, "D2", BED_SECONDS, 0.45))
    track.hold(0.035, lambda: drone(rng, "G3", BED_SECONDS, 0.35))
    track.hold(0.025, lambda: draught(rng, 400, 1800))
    phrases = (
        (3.0, "D5:2 A4:2 G4:4"),
        (15.0, "Eb5:2 D5:3 Bb4:4"),
        (27.5, "G5:2 F5 D5:2 C5:4"),
        (42.0, "A4:2 Bb4:2 D5:2 A5:4"),
        (58.0, "G4:2 F4:2 Eb4:3 D4:4"),
    )
    for at, tune in phrases:
        for echo, pan in enumerate((0.1, -0.6, 0.6)):
            track.pluck(at + 0.78 * echo, 0.52, 0.5 * 0.4**echo, tune, pan, 0.3 - 0.1 * echo)
    for at in rng.uniform(0, BED_SECONDS, 46):
        drip = drop(rng.choice((882, 1176, 1323, 1568, 1764)) * 0.9, 0.06)
        track.strike(at, rng.uniform(0.04, 0.2), drip, rng.uniform(-0.8, 0.8))
    for at, tune in ((21.0, "D4:4 C4:2 D4:4"), (50.5, "G3:3 Bb3:2 A3:5")):
        track.blow(at, 0.55, 0.1, tune, 0.3)
        track.strike(at - 0.5, 0.22, drum(rng, 55, 1.8))
    return track.stereo(4.6, 1.4)


@book.loop(-25)
def lair(rng: Random) -> Wave:
    """The mode's lowest semitone, ground against the drone. Nothing here sounds like a hoof."""
    track = Track(rng, BED_SECONDS)
    tide = np.sin(np.pi * 3 * clock(BED_SECONDS) / BED_SECONDS) ** 4
    track.hold(0.11, lambda: drone(rng, "D1", BED_SECONDS, 0.88))
    track.hold(0.05, lambda: np.asarray(drone(rng, "Eb3", BED_SECONDS, 0.55) * tide))
    track.hold(0.04, lambda: drone(rng, "D3", BED_SECONDS, 0.6))
    track.hold(0.035, lambda: draught(rng, 70, 420))
    phrases = (
        (4.0, "D3:2 Eb3:2 D3:4"),
        (19.0, "A2:2 G2 A2:3 Eb3:4"),
        (37.0, "Bb2:3 A2:2 Eb2:4"),
        (55.0, "F3:2 G3 Eb3:4 D3:2 D2:4"),
    )
    for at, tune in phrases:
        track.strike(at - 1.2, 0.35, drum(rng, 41, 2.6))
        track.pluck(at, 0.66, 0.6, tune, rng.uniform(-0.3, 0.3), 0.55)
    for at in (12.5, 47.0):
        track.strike(at, 0.15, bronze_bell(rng, 155, 7), rng.uniform(-0.5, 0.5))
    track.blow(28.0, 0.7, 0.05, "Eb5:4 D5:5", 0.4)
    track.blow(65.0, 0.7, 0.05, "A4:3 Bb4:4", -0.4)
    for at in (9.0, 33.0, 62.5):
        bones = scatter(rng, 9, 1.1, lambda: knock(rng, rng.uniform(1200, 2200), 0.04))
        track.strike(at, 0.04, bones, rng.uniform(-0.7, 0.7))
        track.strike(at + 6, 0.04, creak(rng, 1.6, 14, 30), rng.uniform(-0.7, 0.7))
        track.strike(at + 11, 0.06, scrape(rng, 3, 80, 500, 20), rng.uniform(-0.7, 0.7))
    return track.stereo(3.6, 1.1)


@book.loop(-26)
def search(rng: Random) -> Wave:
    """Held breath: a stopped string that ticks, under a trembling semitone."""
    track = Track(rng, LAYER_SECONDS)
    for beat, note, _ in read(
        "D3:3 D3:2 D3:2 D3:3 D3:2 Eb3:2 " * 3 + "D3:3 D3:2 F3:2 Eb3:3 Eb3:2 C3:2"
    ):
        track.strike(beat * LAYER_BEAT, 0.6 if beat % 7 else 0.9, lyre(rng, note, 0.45, 0.45))
    track.beat(0, LAYER_BEAT, 0.4, "d....t. ...t.tt " * 4)
    for index in range(112):
        swell = np.sin(np.pi * index / 56) ** 2
        string = lyre(rng, "A4" if index < 56 else "Bb4", 0.4, 0.15)
        track.strike(index * LAYER_BEAT / 2, 0.02 + 0.15 * swell, string)
    return track.mono(1.8, 0.6)


@book.loop(-19)
def hunt(rng: Random) -> Wave:
    """Drums, and a low riff that keeps stumbling on the semitone."""
    track = Track(rng, LAYER_SECONDS)
    bars = "B.t.d.D.t.D.T. B.t.d.D.ttD.Tt " * 3 + "B.t.d.D.t.D.T. B.ddD.ddD.TtTT"
    track.beat(0, LAYER_BEAT / 2, 0.9, bars)
    riff = "D3 D3 A3 Eb3 D3 C3 D3 D3 D3 A3 Bb3 A3 F3 Eb3 " * 3
    for beat, note, _ in read(riff + "G3 G3 D4 Bb3 A3 G3 A3 Bb3 A3 G3 F3 Eb3 F3 Eb3"):
        accent = beat % 7 in (0, 3, 5)
        track.strike(beat * LAYER_BEAT, 0.8 if accent else 0.5, lyre(rng, note, 0.6, 0.9))
    track.blow(14 * LAYER_BEAT, LAYER_BEAT, 0.13, "D4:7 Eb4:7 -:14 G4:7 Bb4:3 A4:4", 0)
    return track.mono(1.3, 0.45)


@book.loop(-21)
def flight(rng: Random) -> Wave:
    """The theme at a run, for the way out."""
    track = Track(rng, LAYER_SECONDS)
    tune = (
        "A4:3 G4:2 A4:2 D5:3 C5:2 Bb4:2 A4:3 G4:2 F4:2 G4:7 "
        "F4:3 G4:2 A4:2 Bb4:3 A4:2 G4:2 F4:3 G4:2 Eb4:2 D4:7"
    )
    track.blow(0, LAYER_BEAT, 0.22, tune, 0)
    for beat, note, beats in read(tune):
        for half in range(2 * beats):
            at = (beat + half / 2) * LAYER_BEAT
            string = lyre(rng, "D4" if half % 2 else note, 0.5, 0.7)
            track.strike(at, 0.3 if half else 0.65, string)
    track.beat(0, LAYER_BEAT, 0.55, "DttdtdT DttdtTT " * 4)
    track.beat(0, LAYER_BEAT / 2, 0.55, "s.sss.s.sss.ss" * 8)
    return track.mono(1.5, 0.5)
