"""The end of a run, and the sea between runs. No layer plays over these: they may have a pulse."""

from .dsp import Random, Wave, lowpass, mix
from .instruments import chorus, drone, gong, salpinx, strum, syrinx
from .materials import air, creak, splash
from .music import ANSWER, ANSWER_ROOTS, FIGURES, THEME, THEME_ROOTS, Track, draught
from .recipe import Cookbook

book = Cookbook()


@book.loop(-29, quality=1)
def vigil(rng: Random) -> Wave:
    """He kneels. Low voices hold their breath, and the lyre cannot finish the theme."""
    track = Track(rng, 32)
    track.hold(0.035, lambda: drone(rng, "D2", track.seconds, 0.5))
    track.hold(0.012, lambda: draught(rng, 150, 600, track.seconds))
    for index, pair in enumerate(("D3 A3", "D3 Bb3", "Eb3 G3", "C3 A3")):
        for note, pan in zip(pair.split(), (-0.4, 0.4), strict=True):
            track.strike(8 * index - 1, 0.08, lowpass(chorus(rng, note, 9), 800), pan)
    for at, tune in ((2.5, "A4:2 G4 A4:4"), (10.5, "D5:3 C5 Bb4:4"), (19.5, "F4:2 G4 Eb4:6")):
        track.pluck(at, 0.75, 0.36, tune, 0.2, 0.15)
    track.strike(27, 0.07, gong(rng, "D5", 6), -0.3)
    return track.stereo(4.2, 1.2)


@book.loop(-18, quality=1)
def heart(rng: Random) -> Wave:
    """He rises. The title's theme at last in full, on trumpets; voices answer; drums; then all."""
    beat, bar, verse = 0.24, 1.2, 9.6
    track = Track(rng, 4 * verse)
    track.hold(0.09, lambda: drone(rng, "D2", track.seconds, 0.85))
    for number, roots in enumerate((THEME_ROOTS, ANSWER_ROOTS, "D D Eb D D Eb C Eb", THEME_ROOTS)):
        track.strike(number * verse, 0.5, gong(rng, "D2", 5))
        for index, root in enumerate(roots.split()):
            at = number * verse + index * bar
            low, fifth, high, _ = FIGURES[root].split()
            riff = f"{low} {low} {fifth} {low} {high} {fifth} {low} {low} {high} {fifth}"
            track.pluck(at, beat / 2, 0.27, riff, -0.5, 0.85)
            if number != 2:
                track.strike(at - 0.15, 0.24, chorus(rng, fifth, bar + 0.45), 0.45)
    track.blow(0, beat, 0.5, an_octave_down(THEME), 0.1, salpinx)
    track.blow(verse, beat, 0.34, an_octave_down(ANSWER), -0.2, chorus)
    track.blow(verse, beat, 0.3, ANSWER, 0.25)
    calls = "D3:2 A3:3 -:5 Eb3:2 Bb3:3 -:5 D4:2 A3 D4:2 Eb4:5 G4:3 F4:2 G4:2 Bb4:3"
    track.blow(2 * verse, beat, 0.46, calls, -0.15, salpinx)
    track.blow(3 * verse, beat, 0.5, THEME, 0.2, salpinx)
    track.blow(3 * verse, beat, 0.3, an_octave_down(THEME), -0.25, salpinx)
    drums = (
        "B.t.D.T.d. B.t.D.TtT. " * 3 + "B.t.D.T.d. B.ddDdTtTT",
        "B...d.D.t. B.t.d.D.T. " * 3 + "B.t.d.D.t. B.ddD.TtTT",
        "B.ddB.T.dd B.ddB.TtTt " * 3 + "BdddDdddTt DdDdTtTTTT",
        "B.tsD.T.ds B.tsDdT.Ts " * 3 + "B.tsD.T.ds B.B.B.TtTT",
    )
    for number, strokes in enumerate(drums):
        track.beat(number * verse, beat / 2, 0.66, strokes)
    track.beat(3 * verse, beat, 0.6, "s" * 40)
    return track.stereo(2.0, 0.55)


def an_octave_down(tune: str) -> str:
    words = (word.partition(":") for word in tune.split())
    return " ".join(f"{note[:-1]}{int(note[-1]) - 1}{colon}{beats}" for note, colon, beats in words)


def swell(rng: Random) -> Wave:
    """A wave lifts the hull, and runs away along it as foam."""
    body = air(rng, 7, (0, 0.4, 1, 0.5, 0.2, 0), (240, 620, 300))
    foam = air(rng, 5, (0, 1, 0.5, 0.2, 0), (2200, 4200))
    return mix((0, 1, body), (2.4, 0.3, foam), (2.6, 0.15, splash(rng, 0.9, 320)))


@book.loop(-25, quality=1)
def ship(rng: Random) -> Wave:
    """The theme, rocked in six beats and resting on F, where the mode's notes make a major key."""
    beat, bar = 0.45, 2.7
    track = Track(rng, 16 * bar)
    track.hold(0.02, lambda: draught(rng, 150, 900, track.seconds))
    for index in range(6):
        at = index * track.seconds / 6 + rng.uniform(-0.6, 0.6)
        track.strike(at, rng.uniform(0.13, 0.19), swell(rng), 0.5 * (-1) ** index)
        track.strike(at + 4.2, 0.035, creak(rng, 1.2, 22, 48), -0.6 * (-1) ** index)
    for index, root in enumerate(("F", "Bb", "F", "C", "D", "Bb", "C", "F") * 2):
        low, second, third, fourth = FIGURES[root].split()
        figure = f"{low}:2 {second} {third}:2 {fourth}"
        track.pluck(index * bar, beat, 0.26, figure, -0.35, 0.12)
    tune = (
        "A4:2 G4 A4:3 D5:3 C5:2 Bb4 A4:2 G4 F4:3 G4:6 F4:2 G4 A4:3 Bb4:2 A4 F4:3 G4:3 C5:2 G4 F4:6"
    )
    track.pluck(0, beat, 0.45, tune, 0.3, 0.3)
    track.blow(8 * bar, beat, 0.085, tune, 0.25, syrinx)
    track.strike(15.5 * bar, 0.16, strum(rng, "F4 A4 C5 F5", 0.14, 3, 0.2), 0.4)
    return track.stereo(1.6, 0.4)
