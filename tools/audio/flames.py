"""Fire, and the oil and coals that start it."""

from .dsp import Random, Wave, curve, fade, lowpass, mix, noise, saturate, wander
from .materials import air, burst, crackle, knock, ring, scatter, shards, slop, thud
from .recipe import Cookbook

book = Cookbook()


@book.effect(-18, room=0.9)
def flask_break(rng: Random) -> Wave:
    """Smaller and higher than an amphora, and full."""
    return mix(
        (0, 0.7, ring(rng, 640, 0.08, (1, 2.3, 3.6))),
        (0, 1, burst(rng, 0.06, 1800, 10000)),
        (0.01, 0.7, shards(rng, 12, 0.16, 2000)),
        (0.06, 0.7, slop(rng, 0.42, 290)),
    )


@book.effect(-15, takes=2, room=1.0, wet=0.3)
def ignite(rng: Random) -> Wave:
    """A spark, the air drawn in all at once, and flames left flapping."""
    top = rng.uniform(480, 680)
    swell = (0, 1, 0.7, 0.35, 0.2, 0.1, 0.05, 0)
    whoomph = air(rng, 0.85, swell, (130, top, top * 0.6, 220, 180, 150))
    push = noise(rng, 0.85, 50, 170) * curve(0.85, *swell) ** 2
    flames = noise(rng, 0.85, 500, 3500) * (1 + 0.7 * wander(rng, 0.85, 24)) * curve(0.85, *swell)
    return mix(
        (0, 0.2, burst(rng, 0.03, 2500, 9000)),
        (0, 1, saturate(lowpass(whoomph, 1500), 1.8)),
        (0, 0.8, push),
        (0.04, 0.22, flames),
        (0.2, 0.25, crackle(rng, 14, 0.65)),
    )


@book.effect(-15, room=1.0, wet=0.25)
def burn(rng: Random) -> Wave:
    """Hide searing. It has no voice in it, since his howl plays over it."""
    sizzle = noise(rng, 1.1, 3200, 9500) * (1 + 0.6 * wander(rng, 1.1, 240))
    return mix(
        (0, 0.9, fade(sizzle * curve(1.1, 1, 0.75, 0.45, 0.2, 0), 0.012, 0.05)),
        (0, 0.55, air(rng, 0.5, (0, 1, 0.5, 0.2, 0), (260, 700, 300))),
        (0.03, 0.8, crackle(rng, 44, 0.95)),
    )


@book.effect(-15, room=1.2)
def brazier_tip(rng: Random) -> Wave:
    """The bowl lands and rocks on its rim. Coals are light, so they tick where stones knock."""
    bowl = (1, 1.02, 1.83, 2.7, 2.74, 3.9, 5.3, 7.1)
    rocks = [
        (at, gain, mix((0, 1, ring(rng, 335, life, bowl)), (0, 0.5, burst(rng, 0.02, 1500, 9000))))
        for at, gain, life in ((0, 1, 1.2), (0.21, 0.5, 0.6), (0.35, 0.3, 0.5), (0.44, 0.2, 0.5))
    ]
    coals = scatter(rng, 34, 0.7, lambda: knock(rng, rng.uniform(1000, 3000), 0.022))
    return mix(
        *rocks,
        (0, 0.5, thud(rng, 92, 0.18)),
        (0.07, 0.55, coals),
        (0.05, 0.14, burst(rng, 1.1, 3000, 9000, 0.12)),
    )
