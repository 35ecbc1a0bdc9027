"""Menus and the turning points of a run. All are in the music's mode, so none clashes with it."""

from .dsp import Random, Wave, mix
from .instruments import aulos, drum, gong, lyre, salpinx, sistrum, strum
from .materials import air, bronze_bell, burst, grit, knock, scrape
from .recipe import Cookbook

book = Cookbook()


@book.effect(-31, takes=3, room=0.4, wet=0.2)
def menu_move(rng: Random) -> Wave:
    return mix((0, 0.6, knock(rng, 880, 0.03)), (0, 1, lyre(rng, "A4", 0.16, 0.3)))


@book.effect(-23)
def menu_confirm(rng: Random) -> Wave:
    return mix((0, 1, strum(rng, "D4 A4 D5", 0.035, 0.8, 0.6)), (0, 0.5, drum(rng, 110, 0.2)))


@book.effect(-27, room=0.6)
def menu_back(rng: Random) -> Wave:
    return strum(rng, "G4 D4", 0.06, 0.4, 0.3)


@book.effect(-25, room=0.4, wet=0.2)
def refuse(rng: Random) -> Wave:
    """Two stopped strings, a semitone down."""
    return mix(
        (0, 1, strum(rng, "Eb3 D3", 0.1, 0.2, 0.6)),
        (0, 0.5, knock(rng, 260)),
        (0.1, 0.5, knock(rng, 230)),
    )


@book.effect(-31, takes=3, room=0.3, wet=0.2)
def menu_adjust(rng: Random) -> Wave:
    return knock(rng, rng.uniform(1000, 1150), 0.04)


@book.effect(-28, room=0.4, wet=0.15)
def map_open(rng: Random) -> Wave:
    unroll = air(rng, 0.36, (0, 0.6, 1, 0), (1400, 3600))
    flat = burst(rng, 0.07, 300, 2500)
    return mix(
        (0, 0.7, unroll),
        (0, 0.7, scrape(rng, 0.34, 1500, 8000, 220)),
        (0.08, 0.5, grit(rng, 16, 0.25)),
        (0.3, 0.7, flat),
    )


@book.effect(-29, room=0.4, wet=0.15)
def map_close(rng: Random) -> Wave:
    roll = air(rng, 0.22, (0, 1, 0.6, 0), (3200, 1100))
    return mix(
        (0, 0.8, roll),
        (0, 0.6, scrape(rng, 0.2, 1500, 7000, 220)),
        (0.19, 0.6, knock(rng, 420, 0.05)),
    )


@book.effect(-29, room=1.3, wet=0.6)
def star(rng: Random) -> Wave:
    """The game plays this one D at several speeds to make a tune."""
    return mix((0, 1, lyre(rng, "D5", 0.9, 0.5)), (0, 0.15, bronze_bell(rng, 1176, 0.6)))


@book.effect(-29, room=1.2, wet=0.5)
def hint(rng: Random) -> Wave:
    return strum(rng, "A4 D5", 0.11, 0.9, 0.25)


@book.effect(-21, room=1.5, wet=0.5)
def record(rng: Random) -> Wave:
    run = strum(rng, "D4 F#4 A4 D5 F#5 A5", 0.06, 1.3, 0.7)
    return mix((0, 1, run), (0.36, 0.3, bronze_bell(rng, 1176, 1.4)), (0.36, 0.2, sistrum(rng)))


@book.effect(-14, room=1.3, wet=0.4)
def chain(rng: Random) -> Wave:
    """For a blow of several harms: a leap up to open fifths, high enough to clear his howl."""
    return mix(
        (0, 0.7, strum(rng, "D4 G4 A4", 0.08, 0.5, 0.9)),
        (0, 0.45, drum(rng, 110, 0.2)),
        (0.08, 0.25, aulos(rng, "A4", 0.2)),
        (0.26, 1, strum(rng, "D3 A3 D4 A4 D5 A5", 0.012, 1.3, 0.9)),
        (0.22, 0.33, aulos(rng, "D5", 0.75)),
        (0.26, 0.7, drum(rng, 73.5, 0.6)),
        (0.26, 0.3, sistrum(rng)),
    )


@book.effect(-19, room=2.2, wet=0.6)
def descent(rng: Random) -> Wave:
    stairs = strum(rng, "D5 C5 Bb4 A4 G4 F4 Eb4", 0.13, 0.9, 0.45)
    return mix(
        (0, 0.7, stairs),
        (0.98, 1, strum(rng, "D2 D3 A3 D4", 0.03, 2.2)),
        (0.98, 0.8, drum(rng, 55, 1.4)),
    )


@book.effect(-15, room=2.0, wet=0.5)
def victory(rng: Random) -> Wave:
    """The title's first bar, which for once climbs out into the major."""
    tune = (
        (0, "A4", 0.55),
        (0.5, "G4", 0.3),
        (0.75, "A4", 0.55),
        (1.25, "Bb4", 0.55),
        (1.75, "C5", 0.55),
        (2.25, "D5", 2.2),
    )
    chords = (
        (0, "D3 A3 D4"),
        (1.25, "Bb2 F3 Bb3 D4"),
        (1.75, "C3 G3 C4"),
        (2.25, "D2 D3 A3 D4 F#4 A4 D5"),
    )
    return mix(
        *((at, 0.3, aulos(rng, note, seconds)) for at, note, seconds in tune),
        *((at, 1, strum(rng, notes, 0.03, 3 if at > 2 else 0.9, 0.7)) for at, notes in chords),
        *((at, 0.6, drum(rng, 73.5, 0.7)) for at, _ in chords),
        (2.25, 0.25, sistrum(rng)),
        (2.25, 0.2, bronze_bell(rng, 1176, 2.5)),
    )


@book.effect(-21, room=1.3, wet=0.5)
def feat(rng: Random) -> Wave:
    """A trumpet's rising fourth."""
    return mix(
        (0, 0.5, salpinx(rng, "A4", 0.18)),
        (0.16, 0.55, salpinx(rng, "D5", 0.65)),
        (0.16, 1, strum(rng, "D3 A3 D4 A4", 0.025, 1.1, 0.7)),
        (0.16, 0.2, sistrum(rng)),
    )


@book.effect(-21, room=1.1, wet=0.4)
def medal(rng: Random) -> Wave:
    """A die strikes a blank, which rings."""
    return mix(
        (0, 0.8, knock(rng, 520, 0.06)),
        (0, 0.6, drum(rng, 110, 0.25)),
        (0.01, 0.8, gong(rng, "D6", 1.2)),
        (0.13, 0.6, gong(rng, "A6", 1.0)),
    )


@book.effect(-33, takes=3, room=0.2, wet=0.1)
def brush(rng: Random) -> Wave:
    """Soft and without pitch, since a drag makes many."""
    return air(rng, rng.uniform(0.07, 0.1), (0, 1, 0.4, 0), (rng.uniform(1500, 2000), 3000))
