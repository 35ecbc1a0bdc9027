"""What is met on the way down: altars, captives, Talos, the relics' devices, and his last stand."""

from collections.abc import Sequence

from .dsp import Random, Wave, curve, fade, formants, mix
from .foes import hoof, snort
from .instruments import chorus, drum, gong, lyre, sistrum, strum, syrinx
from .materials import (
    air,
    bellow,
    bronze_bell,
    burst,
    chain,
    crackle,
    creak,
    grit,
    iron_bars,
    knock,
    metal,
    rubble,
    rustle,
    scatter,
    scrape,
    slop,
    splinter,
    squeal,
    throat,
    thud,
    twang,
)
from .recipe import Cookbook

book = Cookbook()


@book.effect(-22, room=1.6, wet=0.6)
def altar(rng: Random) -> Wave:
    """Voices on a bare fifth, and a chime for each relic."""
    notes = enumerate(("D5", "G5", "A5"))
    chimes = [(0.1 + 0.17 * index, 0.6, gong(rng, note, 1.1)) for index, note in notes]
    return mix((0, 0.8, chorus(rng, "D4", 1.4)), (0, 0.6, chorus(rng, "A3", 1.4)), *chimes)


@book.effect(-18, room=1.4, wet=0.5)
def relic_taken(rng: Random) -> Wave:
    return mix(
        (0, 1, strum(rng, "D3 A3 D4 G4 A4 D5", 0.045, 1.4, 0.7)),
        (0, 0.5, drum(rng, 73.5, 0.5)),
        (0.27, 0.5, gong(rng, "D5", 1.4)),
        (0.27, 0.2, sistrum(rng)),
    )


@book.effect(-29, room=0.8)
def relic_acts(rng: Random) -> Wave:
    """A glint. It comes often, so it is small and high, clear of everything that warns."""
    return mix((0, 0.7, gong(rng, "A6", 0.3)), (0.06, 1, gong(rng, "D7", 0.45)))


@book.effect(-17, room=1.4, wet=0.45)
def seal(rng: Random) -> Wave:
    """A slab slides home."""
    return mix(
        (0, 0.7, scrape(rng, 0.7, 120, 1600, 45)),
        (0.58, 1, thud(rng, 52, 0.5)),
        (0.58, 0.7, knock(rng, 210, 0.18)),
        (0.62, 0.2, grit(rng, 20, 0.4)),
    )


def hail(rng: Random, pitch: float, mouth: float) -> Wave:
    """Two syllables that fall by a third, as calls do everywhere. `mouth` scales the vowels."""

    def syllable(seconds: float, tune: Sequence[float], *vowel: float) -> Wave:
        folds = throat(rng, pitch * curve(seconds, *tune), seconds, 0.06)
        centres = [mouth * curve(seconds, 0.8 * centre, centre, centre) for centre in vowel]
        return fade(formants(folds, centres, 0.14), 0.05, seconds * 0.45)

    return mix(
        (0, 0.9, syllable(0.4, (0.85, 1, 1.01, 0.98), 480, 2000, 2700)),
        (0.33, 1, syllable(rng.uniform(0.6, 0.8), (0.92, 0.84, 0.84, 0.76), 540, 920, 2600)),
    )


@book.effect(-18, takes=2, room=1.3, wet=0.55)
def youth_call(rng: Random) -> Wave:
    return hail(rng, rng.uniform(270, 310), 1)


@book.effect(-18, takes=2, room=1.3, wet=0.55)
def maiden_call(rng: Random) -> Wave:
    return hail(rng, rng.uniform(460, 520), 1.17)


@book.effect(-18, room=1.1)
def cell_open(rng: Random) -> Wave:
    """The bar drops, and the grille swings on a dry hinge."""
    return mix(
        (0, 0.9, knock(rng, 240, 0.14)),
        (0.03, 0.5, chain(rng, 8, 0.25)),
        (0.18, 0.35, squeal(rng, 0.6, (620, 880, 790, 1050))),
        (0.76, 0.8, iron_bars(rng, 260, 0.5)),
    )


@book.effect(-19, room=1.3, wet=0.5)
def rescue(rng: Random) -> Wave:
    """The ship's pipes, climbing."""
    notes = ((0, "F5", 0.2), (0.15, "G5", 0.2), (0.3, "A5", 0.2), (0.45, "C6", 0.8))
    return mix(
        (0, 1, strum(rng, "F3 C4 F4 A4", 0.05, 1.4, 0.5)),
        *((at, 0.4, syrinx(rng, note, seconds)) for at, note, seconds in notes),
    )


@book.effect(-22, room=1.6, wet=0.7)
def captive_lost(rng: Random) -> Wave:
    """The same pipes, sinking. It waits for the howl of the wound that sealed the cell."""
    notes = ((0.7, "G5", 0.4), (1.05, "Eb5", 0.45), (1.45, "D5", 0.8))
    return mix(*((at, 1, syrinx(rng, note, seconds)) for at, note, seconds in notes))


@book.effect(-23, room=0.9)
def gift(rng: Random) -> Wave:
    """It comes with a rescue, so it waits for that tune's last note."""
    return mix(
        (0.75, 0.5, rustle(rng, 0.15)),
        (0.85, 1, strum(rng, "C5 F5 A5", 0.07, 0.7, 0.5)),
        (0.99, 0.3, bronze_bell(rng, 1394, 0.6)),
    )


@book.effect(-15)
def feint(rng: Random) -> Wave:
    """A hoof pulled up short, and something like a laugh."""
    huffs = [
        (0.1 + 0.15 * i, 0.7, bellow(rng, 0.17, (100 - 9 * i, 125 - 12 * i))) for i in range(3)
    ]
    return mix((0, 1, hoof(rng)), (0.02, 0.7, scrape(rng, 0.14, 900, 6500, 170)), *huffs)


@book.effect(-18)
def flank(rng: Random) -> Wave:
    """A sly, rising growl, and a horn drawn along the wall as he turns off."""
    growl = bellow(rng, 0.8, (58, 54, 62, 92), 0.8)
    return mix((0, 0.8, growl), (0.25, 1, scrape(rng, 0.8, 900, 4500, 55)))


@book.effect(-14, room=2.0, wet=0.7)
def retire(rng: Random) -> Wave:
    """No roar, but the long lowing of a beast going home."""
    return bellow(rng, 2.0, (88, 118, 110, 98, 98, 74, 56), 0.35)


@book.effect(-18, room=1.5, wet=0.5)
def kneel(rng: Random) -> Wave:
    """One knee, the other, and a breath let go."""
    sigh = air(rng, 1.2, (0, 1, 0.6, 0.3, 0), (560, 320), (1500, 950))
    return mix(
        (0, 0.8, thud(rng, 60, 0.35)),
        (0.36, 1, thud(rng, 48, 0.5)),
        (0.38, 0.3, grit(rng, 14, 0.3)),
        (0.6, 0.6, sigh),
        (0.62, 0.25, bellow(rng, 0.9, (62, 58, 44), 0.5)),
    )


@book.effect(-11, room=1.8, wet=0.5)
def rise(rng: Random) -> Wave:
    """His greatest roar, over a roll of drums that covers the change of music."""
    roll = [(0.09 * i, 0.2 + 0.03 * i, drum(rng, 73.5, 0.3)) for i in range(9)]
    return mix(
        (0, 0.8, hoof(rng)),
        (0.05, 0.5, snort(rng)),
        (0.25, 1, bellow(rng, 1.8, (60, 110, 175, 185, 160, 80))),
        (0.85, 0.6, gong(rng, "D2", 1.6)),
        *roll,
    )


@book.effect(-20, takes=3, room=0.9, wet=0.4)
def talos_step(rng: Random) -> Wave:
    """Hollow bronze, which rings on where a hoof only knocks."""
    return mix(
        (0, 0.5, thud(rng, 50, 0.3)),
        (0, 1, metal(rng, rng.uniform(185, 200), 1.5)),
        (0, 0.6, metal(rng, rng.uniform(560, 640), 0.9)),
        (0.25, 0.08, squeal(rng, 0.25, (900, rng.uniform(1050, 1250)))),
    )


@book.effect(-11, room=1.8, wet=0.45)
def talos_fall(rng: Random) -> Wave:
    """The wound lands at once, so the crash comes first; then limbs, and the ichor running out."""
    limbs = scatter(rng, 7, 0.9, lambda: metal(rng, rng.uniform(190, 520), 0.6))
    return mix(
        (0, 1, thud(rng, 38, 0.9)),
        (0, 1, metal(rng, 98, 2.2)),
        (0, 0.7, iron_bars(rng, 150, 1.2)),
        (0.05, 0.5, rubble(rng, 24, 0.8)),
        (0.2, 0.7, limbs),
        (0.7, 0.2, air(rng, 1.2, (0, 1, 0.5, 0), (4600, 2800))),
    )


@book.effect(-19, room=0.7)
def stone_loosen(rng: Random) -> Wave:
    """A warning, so it starts with a crack; then grit comes down."""
    return mix(
        (0, 1, splinter(rng, 5, 0.08)),
        (0.04, 0.5, scrape(rng, 0.45, 200, 1500, 35)),
        (0.12, 0.6, grit(rng, 60, 0.8)),
    )


@book.effect(-15, takes=2, room=1.1)
def stone_fall(rng: Random) -> Wave:
    return mix(
        (0, 1, thud(rng, rng.uniform(54, 64), 0.4)),
        (0, 0.9, knock(rng, rng.uniform(250, 310), 0.15)),
        (0.03, 0.7, rubble(rng, 18, 0.5)),
    )


@book.effect(-21, room=0.6, wet=0.25)
def leap(rng: Random) -> Wave:
    rush = air(rng, 0.45, (0, 0.7, 1, 0.4, 0), (600, 2400, 1100))
    return mix(
        (0, 0.7, burst(rng, 0.05, 300, 3000)), (0.02, 1, rush), (0.1, 0.4, lyre(rng, "A5", 0.4))
    )


@book.effect(-21, room=0.6)
def saw(rng: Random) -> Wave:
    """Three quick strokes, and the piece drops."""
    strokes = [
        (0.17 * i, 1, scrape(rng, 0.17, low, 3 * low, 330))
        for i, low in enumerate((1300, 900, 1500))
    ]
    return mix(*strokes, (0.54, 0.9, knock(rng, 480, 0.09)), (0.64, 0.4, knock(rng, 560)))


@book.effect(-15)
def net(rng: Random) -> Wave:
    """Cords whip round him, the weights clack, and he strains."""
    return mix(
        (0, 0.8, air(rng, 0.22, (0, 1, 0), (3200, 1100))),
        (0.1, 0.8, scatter(rng, 7, 0.25, lambda: knock(rng, rng.uniform(700, 1200), 0.05))),
        (0.14, 0.6, twang(0.3, 260, 190)),
        (0.3, 0.7, creak(rng, 0.7, 60, 190)),
        (0.3, 0.45, bellow(rng, 0.7, (80, 112, 96, 120), 0.8)),
    )


@book.effect(-13, room=1.2)
def cow_break(rng: Random) -> Wave:
    """A hollow wooden body, its planks, and the bell from its neck."""
    planks = scatter(rng, 9, 0.7, lambda: knock(rng, rng.uniform(260, 620), 0.12))
    return mix(
        (0, 0.8, thud(rng, 70, 0.3)),
        (0, 1, knock(rng, 165, 0.35)),
        (0, 0.9, splinter(rng, 26, 0.3)),
        (0.15, 0.7, planks),
        (0.4, 0.35, metal(rng, 620, 0.4)),
        (0.62, 0.2, metal(rng, 620, 0.4)),
    )


@book.effect(-13, room=1.2)
def molten(rng: Random) -> Wave:
    """A heavy splash, a scalding hiss, and drops that ring as they harden."""
    return mix(
        (0, 1, slop(rng, 0.6, 150)),
        (0.04, 0.8, air(rng, 1.4, (0, 1, 0.8, 0.5, 0.3, 0.1, 0), (5600, 3400), (2400, 1700))),
        (0.05, 0.5, crackle(rng, 50, 1.1)),
        (0.5, 0.2, chain(rng, 8, 0.7)),
    )
