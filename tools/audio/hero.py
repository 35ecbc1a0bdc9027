"""The hero's feet, hands, breath and heart, and the thread."""

import numpy as np

from .dsp import Random, Wave, clock, lowpass, mix, noise, saturate, unit, wander, wrap
from .instruments import drone, drum, lyre, pitch_of, strum
from .materials import (
    air,
    burst,
    chain,
    creak,
    cry,
    drop,
    grit,
    knock,
    metal,
    ring,
    rustle,
    scatter,
    scrape,
    splash,
    splinter,
    thud,
)
from .recipe import Cookbook

book = Cookbook()


@book.effect(-32, takes=6, room=0.6)
def step_stone(rng: Random) -> Wave:
    """A sandal: heel, then sole, then the sand under it."""
    sole = rng.uniform(0.035, 0.06)
    return mix(
        (0, 0.6, thud(rng, rng.uniform(105, 140), 0.07)),
        (0, 0.8, burst(rng, 0.05, 350, rng.uniform(1500, 2400))),
        (sole, rng.uniform(0.35, 0.6), burst(rng, 0.07, 700, 3800, 0.004)),
        (sole, rng.uniform(0.1, 0.22), grit(rng, 9, 0.08)),
    )


@book.effect(-25, takes=4, room=0.7)
def step_water(rng: Random) -> Wave:
    return mix((0, 0.3, thud(rng, 110, 0.07)), (0, 1, splash(rng, 0.34, rng.uniform(550, 800))))


@book.effect(-25, takes=4, room=0.6)
def step_bones(rng: Random) -> Wave:
    splinters = scatter(rng, 12, 0.16, lambda: knock(rng, rng.uniform(900, 2800), 0.025))
    snap = knock(rng, rng.uniform(700, 1100), 0.05)
    return mix(
        (0, 0.5, step_stone(rng)), (0.01, 0.8, splinters), (rng.uniform(0.02, 0.07), 1, snap)
    )


@book.effect(-29, takes=2, room=0.5, wet=0.2)
def step_reeds(rng: Random) -> Wave:
    return mix(
        (0, 0.35, thud(rng, rng.uniform(100, 125), 0.07)),
        (0, 1, rustle(rng, rng.uniform(0.26, 0.33))),
        (rng.uniform(0.03, 0.08), 0.3, splinter(rng, 2, 0.1)),
    )


@book.effect(-29, takes=2, room=0.5, wet=0.25)
def step_oil(rng: Random) -> Wave:
    """The sandal squelches down, then peels away with a smack."""
    lift = rng.uniform(0.1, 0.13)
    peel = air(rng, 0.1, (0, 0.5, 1, 0), (900, 2800)) * (1 + wander(rng, 0.1, 260)) ** 2
    return mix(
        (0, 0.6, thud(rng, rng.uniform(95, 115), 0.07)),
        (0, 0.8, air(rng, 0.11, (0, 1, 0.4, 0.1, 0), (950, 380))),
        (lift, 0.7, peel),
        (lift + 0.08, 0.7, drop(rng.uniform(520, 700), 0.04)),
    )


@book.effect(-22, takes=2)
def pickup_rope(rng: Random) -> Wave:
    return mix(
        (0, 0.8, scrape(rng, 0.2, 500, 3500, 160)),
        (0.03, 0.35, creak(rng, 0.16, 60, 120)),
        (0.08, 0.7, strum(rng, "D4 A4", 0.06, 0.6)),
    )


@book.effect(-22, takes=2)
def pickup_scrap(rng: Random) -> Wave:
    return mix(
        (0, 0.8, metal(rng, rng.uniform(950, 1200), 0.3)),
        (0.05, 0.6, chain(rng, 4, 0.1)),
        (0.08, 0.6, strum(rng, "G4 D5", 0.06, 0.6)),
    )


@book.effect(-22, takes=2)
def craft(rng: Random) -> Wave:
    """Three taps of a stone on bronze, and a lashing pulled tight."""
    pitch = rng.uniform(620, 760)
    taps = [
        (
            at + rng.uniform(0, 0.02),
            gain,
            mix((0, 1, metal(rng, pitch, 0.2)), (0, 0.8, knock(rng, 330))),
        )
        for at, gain in ((0, 0.8), (0.2, 0.7), (0.4, 1))
    ]
    return mix(
        *taps, (0.55, 0.4, scrape(rng, 0.2, 600, 4000)), (0.66, 0.5, creak(rng, 0.3, 45, 130))
    )


@book.effect(-16, room=1.2)
def anvil(rng: Random) -> Wave:
    """Two blows and the hammer's rebound. It rings near A, the fifth of the music's mode."""
    blows = []
    for at, gain, seconds in ((0, 0.85, 0.7), (0.24, 1, 1.2), (0.36, 0.3, 0.6)):
        note = ring(rng, pitch_of("A6"), seconds, (1, 1.5, 2.13, 2.92, 4.1))
        face = mix((0, 1, note), (0, 0.7, knock(rng, 620, 0.04)), (0, 0.4, thud(rng, 150, 0.06)))
        blows.append((at, gain, face))
    return mix(*blows)


@book.effect(-22)
def crafted(rng: Random) -> Wave:
    return mix((0, 0.8, knock(rng, 520)), (0.02, 1, strum(rng, "D4 G4 D5", 0.05, 0.8)))


@book.effect(-26)
def set_down(rng: Random) -> Wave:
    """Jaws forced apart, tooth by tooth."""
    teeth = [(0.16 + 0.09 * i, 0.5, metal(rng, 1400 + 90 * i, 0.05)) for i in range(6)]
    return mix((0, 0.8, knock(rng, 240, 0.1)), (0.1, 0.6, creak(rng, 0.62, 30, 95)), *teeth)


@book.effect(-21)
def armed(rng: Random) -> Wave:
    latch = mix((0, 0.7, metal(rng, 1700, 0.06)), (0.055, 1, metal(rng, 820, 0.25)))
    return mix((0, 1, latch), (0.055, 0.6, thud(rng, 130, 0.1)), (0.06, 0.5, lyre(rng, "D3", 0.7)))


@book.effect(-25)
def take_up(rng: Random) -> Wave:
    slack = creak(rng, 0.22, 110, 35)
    return mix(
        (0, 0.7, slack), (0.08, 0.8, chain(rng, 6, 0.18)), (0.1, 0.5, scrape(rng, 0.2, 400, 3000))
    )


@book.effect(-26, takes=2, wet=0.2)
def toss(rng: Random) -> Wave:
    arm = air(rng, 0.3, (0, 1, 0.4, 0), (500, 1700, 800))
    return mix((0, 1, arm), (0.04, 0.25, chain(rng, 5, 0.2)))


@book.effect(-26, takes=2, wet=0.2)
def pant(rng: Random) -> Wave:
    def gasp(start: float, gain: float) -> list[tuple[float, float, Wave]]:
        out = air(rng, 0.3, (0, 1, 0.6, 0.3, 0), (800, 650), (1300, 1150), (2600, 2500))
        back = air(rng, 0.2, (0, 0.6, 1, 0), (1100, 1400), (2300, 2800))
        return [(start, gain, out), (start + 0.3, gain * 0.45, back)]

    return mix(*gasp(0, 1), *gasp(rng.uniform(0.52, 0.56), 0.8), *gasp(1.12, 0.55))


@book.effect(-15, room=1.0, wet=0.3)
def hero_hurt(rng: Random) -> Wave:
    """A yelp, and breath drawn through the teeth. It must suit a burn as well as a blow."""
    teeth = air(rng, 0.26, (0, 1, 0.7, 0), (3400, 4400), (6000, 7000))
    return mix(
        (0, 0.7, thud(rng, 92, 0.16)),
        (0, 0.5, burst(rng, 0.06, 700, 5000)),
        (0.02, 1, cry(rng, 0.34, (250, 345, 300, 200))),
        (0.38, 0.16, teeth),
    )


@book.effect(-20, room=0.8, wet=0.3)
def knocked(rng: Random) -> Wave:
    """A low grunt and a tumble, with no cry: it costs no heart."""
    return mix(
        (0, 1, thud(rng, 84, 0.16)),
        (0.02, 0.5, lowpass(cry(rng, 0.14, (150, 105)), 1300)),
        (0.03, 0.35, air(rng, 0.2, (0, 1, 0.4, 0), (650, 420), (1200, 900))),
        (0.22, 0.65, thud(rng, 108, 0.12)),
        (0.23, 0.35, scrape(rng, 0.28, 500, 3200, 110)),
        (0.35, 0.35, thud(rng, 128, 0.08)),
    )


@book.effect(-13, room=1.4)
def gored(rng: Random) -> Wave:
    bones = scatter(rng, 14, 0.12, lambda: knock(rng, rng.uniform(500, 1900), 0.04))
    return mix(
        (0, 1, thud(rng, 58, 0.5)),
        (0, 0.9, bones),
        (0.04, 0.6, cry(rng, 0.55, (240, 290, 210, 130))),
        (0.55, 0.55, thud(rng, 85, 0.2)),
        (0.57, 0.25, chain(rng, 8, 0.35)),
    )


@book.effect(-19, room=2.2, wet=0.5)
def dirge(rng: Random) -> Wave:
    """The title's last cadence, slowed to a stop. It waits for the blow to die away."""
    fall = [
        (0.8 + 0.5 * i, 0.7, lyre(rng, n, 1.8, 0.35)) for i, n in enumerate(("G3", "F3", "Eb3"))
    ]
    return mix(
        *fall, (2.5, 1, strum(rng, "D2 A2 D3", 0.06, 3, 0.3)), (2.5, 0.7, drum(rng, 55, 1.6))
    )


@book.effect(-23, takes=2, room=0.3, wet=0.08)
def heartbeat(rng: Random) -> Wave:
    beat = mix((0, 1, thud(rng, 58, 0.19)), (0.16, 0.7, thud(rng, 72, 0.14)))
    return lowpass(saturate(lowpass(beat, 220), 2.2), 520)


@book.effect(-22, room=1.2)
def thread_pull(rng: Random) -> Wave:
    run = air(rng, 0.4, (0, 1, 0.5, 0), (900, 4200))
    return mix((0, 1, strum(rng, "D3 A4 D5 Eb5", 0.035, 1.1, 0.9)), (0, 0.3, run))


@book.effect(-17, room=1.0, wet=0.3)
def taunt(rng: Random) -> Wave:
    """The thread's highest notes at once, plucked so hard that it slaps."""
    return mix(
        (0, 0.6, burst(rng, 0.02, 2000, 10000)),
        (0, 1, saturate(lyre(rng, "D5", 0.7, 1), 2.5)),
        (0.004, 0.45, lyre(rng, "Eb5", 0.45, 1)),
        (0, 0.4, lyre(rng, "D3", 0.25, 1)),
    )


@book.loop(-27, takes=1)
def thread_hum(rng: Random) -> Wave:
    """A taut string that will not settle: a fifth, and the semitone that sours it."""
    strings = drone(rng, "D3", 3, 0.75) + 0.6 * drone(rng, "A3", 3, 0.7)
    sour = 0.16 * drone(rng, "Eb5", 3, 0.3) + 0.1 * noise(rng, 3, 2500, 5000)
    return np.asarray((strings + sour) * (1 + 0.25 * np.sin(2 * np.pi * 7 * clock(3))))


@book.loop(-36, takes=1)
def fire(rng: Random) -> Wave:
    pops = [
        (
            rng.uniform(0, 4),
            rng.uniform(0.3, 1) ** 3,
            burst(rng, rng.uniform(0.005, 0.025), 900, 7000),
        )
        for _ in range(70)
    ]
    flame = noise(rng, 4, 70, 420) * (1 + 0.7 * noise(rng, 4, 2, 7))
    return np.asarray(0.3 * unit(flame) + wrap(mix(*pops), 4) + 0.02 * noise(rng, 4, 2000, 7000))
