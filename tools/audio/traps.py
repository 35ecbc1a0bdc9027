"""What stands in a room and can be turned on him: gates, jars, pits, horns, axes and walls."""

import numpy as np

from .dsp import Random, Wave, curve, fade, formants, mix, noise, oscillate, saturate, wander
from .materials import (
    air,
    burst,
    chain,
    creak,
    grit,
    iron_bars,
    knock,
    metal,
    ring,
    rubble,
    scrape,
    shards,
    slop,
    splinter,
    thud,
    twang,
)
from .recipe import Cookbook

book = Cookbook()

GATE_PITCH = 172


@book.effect(-12, room=1.3)
def gate_drop(rng: Random) -> Wave:
    """The links run out faster and faster, the iron lands, and it bounces once."""
    links = [
        (0.28 * (i / 14) ** 0.7, 0.25 + 0.015 * i, metal(rng, rng.uniform(1300, 2400), 0.07))
        for i in range(14)
    ]
    return mix(
        *links,
        (0, 0.2, scrape(rng, 0.32, 700, 4000, 150)),
        (0.29, 1, thud(rng, 52, 0.5)),
        (0.29, 1, iron_bars(rng, GATE_PITCH, 1.0)),
        (0.41, 0.35, iron_bars(rng, GATE_PITCH, 0.4)),
        (0.33, 0.2, chain(rng, 8, 0.4)),
    )


@book.effect(-21)
def gate_raise(rng: Random) -> Wave:
    """A pawl rides up each tooth and drops behind it, while the iron drags in its slot."""
    teeth = []
    for tooth in range(8):
        at = 0.115 * tooth + rng.uniform(0, 0.008)
        pawl = mix((0, 1, metal(rng, 560 + 12 * tooth, 0.1)), (0, 0.8, knock(rng, 290)))
        teeth += [(at, 0.3, metal(rng, 1900, 0.03)), (at + 0.03, rng.uniform(0.8, 1), pawl)]
    return mix(
        *teeth,
        (0, 0.22, scrape(rng, 0.95, 150, 1400, 45)),
        (0.92, 0.45, iron_bars(rng, GATE_PITCH, 0.3)),
    )


@book.effect(-13, takes=2, room=1.1)
def gate_batter(rng: Random) -> Wave:
    """Fist after fist, so that it is not taken for a trap. The gate chatters in its slot."""
    pitch = GATE_PITCH * rng.uniform(1.3, 1.5)

    def blow() -> Wave:
        gap = rng.uniform(0.045, 0.06)
        chatter = [
            (gap * i, 0.8 * 0.7**i, metal(rng, rng.uniform(520, 680), 0.1)) for i in range(1, 5)
        ]
        weight = thud(rng, rng.uniform(66, 78), 0.22)
        return mix((0, 0.7, weight), (0, 1, iron_bars(rng, pitch, 0.6)), *chatter)

    return mix((0, 0.85, blow()), (rng.uniform(0.27, 0.33), 1, blow()))


@book.effect(-11, room=1.4)
def gate_break(rng: Random) -> Wave:
    """The iron shrieks as it bends out of the stone, and falls bar by bar."""
    falls = ((0.36, 0.8, 205), (0.53, 0.6, 310), (0.66, 0.4, 262), (0.8, 0.2, 390))
    bars = [(at, gain, iron_bars(rng, pitch, 0.55)) for at, gain, pitch in falls]
    return mix(
        (0, 1, thud(rng, 50, 0.5)),
        (0, 1, iron_bars(rng, GATE_PITCH * 1.4, 0.5)),
        (0.04, 0.6, saturate(creak(rng, 0.36, 620, 260), 3)),
        (0.05, 0.45, rubble(rng, 16, 0.6)),
        (0.36, 0.7, thud(rng, 62, 0.3)),
        *bars,
    )


@book.effect(-18, room=0.4, wet=0.2)
def jar_roll(rng: Random) -> Wave:
    """One turn of the jar. Its ends are soft, so that turns 0.5 s apart run together."""
    seconds = 0.56
    belly = [curve(seconds, pitch, pitch * 1.06, pitch) for pitch in (125, 290, 470)]
    hollow = formants(noise(rng, seconds, 60, 1500), belly, 0.07)
    floor = noise(rng, seconds, 500, 3000) * (0.6 + 0.5 * wander(rng, seconds, 60)) ** 2
    joints = [(at, 0.4, ring(rng, 145, 0.16, (1, 2, 3.25, 5.1))) for at in (0.1, 0.35)]
    return fade(mix((0, 1, saturate(hollow, 1.8)), (0, 0.16, floor), *joints), 0.05, 0.05)


@book.effect(-12, room=1.3)
def jar_burst(rng: Random) -> Wave:
    return mix(
        (0, 0.9, thud(rng, 56, 0.4)),
        (0, 0.9, ring(rng, 125, 0.4, (1, 2.3, 3.76))),
        (0, 1, burst(rng, 0.2, 400, 6500)),
        (0.015, 0.9, shards(rng, 26, 0.3, 520)),
        (0.2, 0.75, slop(rng, 0.85, 170)),
        (0.3, 0.3, shards(rng, 12, 0.55, 800)),
    )


@book.effect(-12, room=1.2)
def pit_fall(rng: Random) -> Wave:
    """The cover rips, there is a blink of nothing, and he lands on the stakes."""
    return mix(
        (0, 0.7, splinter(rng, 12, 0.16)),
        (0, 0.6, scrape(rng, 0.22, 700, 6000, 320)),
        (0.02, 0.4, creak(rng, 0.18, 240, 70)),
        (0.14, 0.2, air(rng, 0.22, (0, 1, 0), (900, 300))),
        (0.34, 1.1, thud(rng, 48, 0.6)),
        *((0.34 + 0.05 * i, 0.9, knock(rng, p, 0.12)) for i, p in enumerate((310, 450, 260))),
        (0.36, 0.6, splinter(rng, 10, 0.2)),
        (0.37, 0.35, slop(rng, 0.25, 300)),
        (0.5, 0.12, grit(rng, 24, 0.5)),
    )


@book.effect(-12, room=1.2)
def horns_gore(rng: Random) -> Wave:
    """The bronze rings only until flesh stops it. Then his weight snaps the stone."""
    return mix(
        (0, 0.7, metal(rng, 1450, 0.2)),
        (0, 0.8, air(rng, 0.13, (0, 1, 0.5, 0.2, 0), (5500, 1600))),
        (0.02, 1, thud(rng, 68, 0.3)),
        (0.03, 0.7, slop(rng, 0.26, 330)),
        (0.26, 1, burst(rng, 0.06, 1200, 10000)),
        (0.26, 1.1, knock(rng, 560, 0.16)),
        (0.27, 0.5, thud(rng, 90, 0.18)),
        (0.32, 0.4, rubble(rng, 10, 0.45)),
    )


@book.effect(-14, room=1.0, wet=0.25)
def axe_sweep(rng: Random) -> Wave:
    """The edge sings as it passes, and the weight swings faintly back."""
    swell = (0, 0.25, 1, 0.3, 0)
    return mix(
        (0, 0.6, chain(rng, 12, 0.2)),
        (0.02, 1, air(rng, 0.5, swell, (220, 450, 1100, 420, 220))),
        (0.02, 0.4, air(rng, 0.5, swell, (2000, 4200, 1700))),
        (0.26, 0.13, fade(metal(rng, 2350, 0.5), 0.03, 0.1)),
        (0.48, 0.25, chain(rng, 7, 0.25)),
        (0.58, 0.2, air(rng, 0.36, (0, 1, 0), (220, 520, 240))),
    )


@book.effect(-19, wet=0.25)
def cord_release(rng: Random) -> Wave:
    flap = 1 + 0.5 * np.cos(oscillate(curve(0.8, 26, 10)))
    return mix(
        (0, 0.6, knock(rng, 760, 0.04)),
        (0.005, 1, twang(0.8, 230, 130) * flap),
        (0.04, 0.12, air(rng, 0.22, (0, 1, 0.4, 0), (3800, 1300))),
    )


@book.effect(-11, room=1.5, wet=0.4)
def wall_burst(rng: Random) -> Wave:
    """Unlike a crash, the stone gives: blocks land on the far side, and the plaster pours after."""
    blocks = [
        (at, gain, mix((0, 0.8, thud(rng, pitch, 0.22)), (0, 1, knock(rng, pitch * 3.4, 0.14))))
        for at, gain, pitch in ((0.2, 0.8, 70), (0.31, 0.7, 92), (0.47, 0.6, 62), (0.68, 0.3, 104))
    ]
    return mix(
        (0, 1, thud(rng, 42, 0.7)),
        (0, 1.1, burst(rng, 0.55, 200, 7000)),
        (0.02, 0.9, rubble(rng, 60, 0.85)),
        *blocks,
        (0.3, 0.12, scrape(rng, 1.0, 2000, 7000, 200)),
    )
