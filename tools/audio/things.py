"""Devices, and the labyrinth itself as it breaks."""

from .dsp import Random, Wave, mix
from .instruments import lyre, strum
from .materials import (
    bronze_bell,
    burst,
    chain,
    creak,
    knock,
    metal,
    ring,
    rubble,
    scatter,
    scrape,
    thud,
)
from .recipe import Cookbook

book = Cookbook()


@book.effect(-17, takes=2, room=1.2, wet=0.45)
def rattle(rng: Random) -> Wave:
    """A tin of scraps bouncing to rest."""
    pitch = rng.uniform(780, 940)
    bounces = []
    for bounce in range(8):
        hit = mix(
            (0, 1, metal(rng, pitch * rng.uniform(0.95, 1.1), 0.16)), (0, 0.8, chain(rng, 5, 0.07))
        )
        bounces.append((0.95 * (1 - 0.73**bounce), 0.82**bounce, hit))
    return mix(*bounces)


@book.effect(-15, room=1.5, wet=0.4)
def bell(rng: Random) -> Wave:
    swings = ((0.03, 1), (0.2, 0.75), (0.39, 0.8), (0.6, 0.45), (0.84, 0.25))
    strikes = [(at, gain, bronze_bell(rng, 1176, 1.5)) for at, gain in swings]
    return mix((0, 0.5, lyre(rng, "A2", 0.25, 0.9)), *strikes)


@book.effect(-12, takes=2, room=1.3)
def trap_snap(rng: Random) -> Wave:
    """The catch lets go, and a blink later the jaws meet."""
    return mix(
        (0, 0.35, metal(rng, 2100, 0.04)),
        (0.035, 1, metal(rng, rng.uniform(390, 440), 0.6)),
        (0.04, 0.7, metal(rng, rng.uniform(900, 1050), 0.35)),
        (0.035, 1, burst(rng, 0.09, 900, 9000)),
        (0.035, 0.55, thud(rng, 74, 0.3)),
        (0.13, 0.35, chain(rng, 12, 0.45)),
    )


@book.effect(-11, room=1.8, wet=0.45)
def deadfall(rng: Random) -> Wave:
    return mix(
        (0, 0.6, lyre(rng, "D2", 0.4, 1)),
        (0, 0.6, burst(rng, 0.05, 1200, 8000)),
        (0.02, 0.4, creak(rng, 0.16, 160, 50)),
        (0.14, 1.1, thud(rng, 40, 1.0)),
        (0.14, 0.8, knock(rng, 150, 0.3)),
        (0.33, 0.7, thud(rng, 55, 0.5)),
        (0.16, 1.2, rubble(rng, 45, 1.2)),
    )


@book.effect(-14, room=1.3)
def wreck(rng: Random) -> Wave:
    def stamp(pitch: float) -> Wave:
        return mix(
            (0, 1, thud(rng, 64, 0.25)),
            (0, 0.9, metal(rng, pitch, 0.25)),
            (0, 0.6, knock(rng, 420)),
        )

    return mix(
        (0, 0.9, stamp(330)),
        (0.1, 0.45, creak(rng, 0.25, 220, 90)),
        (0.33, 1, stamp(270)),
        (0.36, 0.6, chain(rng, 18, 0.6)),
    )


@book.effect(-16, takes=3, room=1.1)
def amphora(rng: Random) -> Wave:
    def shard() -> Wave:
        return ring(rng, rng.uniform(1100, 4200), rng.uniform(0.03, 0.11), (1, 1.58, 2.37, 3.1))

    return mix(
        (0, 0.8, ring(rng, rng.uniform(190, 250), 0.16, (1, 2.3, 3.6))),
        (0, 1, burst(rng, 0.13, 700, 7500)),
        (0.015, 0.8, scatter(rng, 22, 0.2, shard)),
        (0.2, 0.45, scatter(rng, 16, 0.45, shard)),
    )


@book.effect(-12, room=1.8, wet=0.45)
def column_fall(rng: Random) -> Wave:
    """It grinds off its base, then lands drum by drum."""
    drums = [
        (at, gain, mix((0, 1, thud(rng, pitch, 0.6)), (0, 0.7, knock(rng, pitch * 3.7, 0.2))))
        for at, gain, pitch in ((0.42, 1, 44), (0.58, 0.75, 56), (0.8, 0.5, 66))
    ]
    return mix((0, 0.6, scrape(rng, 0.5, 110, 1500, 60)), *drums, (0.44, 1.1, rubble(rng, 40, 1.2)))


@book.effect(-15, room=2.0, wet=0.5)
def way_opens(rng: Random) -> Wave:
    return mix(
        (0, 0.9, thud(rng, 46, 0.7)),
        (0.02, 0.5, rubble(rng, 22, 0.7)),
        (0.15, 0.9, scrape(rng, 1.6, 60, 900, 38)),
        (1.45, 0.8, thud(rng, 52, 0.5)),
        (1.5, 0.55, strum(rng, "D4 A4 D5", 0.09, 1.6, 0.7)),
    )
