"""The Minotaur and the shades. Unless far off, his sounds carry treble, which the ear locates."""

from .dsp import Random, Wave, clock, curve, fade, highpass, lowpass, mix, wander
from .instruments import drum
from .materials import (
    air,
    bellow,
    bronze_bell,
    burst,
    chain,
    creak,
    cry,
    grit,
    knock,
    metal,
    rubble,
    rustle,
    scatter,
    scrape,
    slop,
    splash,
    splinter,
    squeal,
    thud,
    twang,
    wail,
)
from .recipe import Cookbook

book = Cookbook()


@book.effect(-17, takes=5, room=0.8, wet=0.45)
def hoof(rng: Random) -> Wave:
    """Half a ton on stone. The hoof is cloven, so it strikes twice."""
    pitch = rng.uniform(360, 470)
    return mix(
        (0, 0.6, thud(rng, rng.uniform(58, 70), 0.26)),
        (0, 1, knock(rng, pitch, 0.14)),
        (rng.uniform(0.018, 0.034), 0.7, knock(rng, pitch * 1.45, 0.08)),
        (0.02, 0.24, grit(rng, 12, 0.14)),
    )


@book.effect(-17, takes=3, room=0.8, wet=0.45)
def hoof_water(rng: Random) -> Wave:
    return mix((0, 0.9, hoof(rng)), (0.005, 1, splash(rng, 0.5, rng.uniform(300, 420))))


@book.effect(-23, takes=2)
def breathe(rng: Random) -> Wave:
    """Standing still, he must still be heard."""
    draw = air(rng, 0.45, (0, 0.5, 1, 0), (600, 900), (1700, 2300))
    sigh = air(rng, 0.7, (0, 1, 0.6, 0.3, 0), (620, 380), (1500, 1100))
    return mix((0, 0.55, draw), (0.48, 1, sigh), (0.5, 0.45, bellow(rng, 0.6, (54, 64, 46))))


@book.effect(-17, takes=3)
def snort(rng: Random) -> Wave:
    seconds = rng.uniform(0.42, 0.55)
    blast = air(rng, seconds, (0, 1, 0.8, 0.5, 0.3, 0.1, 0), (750, 420), (1900, 1300), (3800, 3000))
    flutter = 0.35 + (clock(seconds) * curve(seconds, 46, 30)) % 1
    return mix((0, 1, blast * flutter), (0.01, 0.4, bellow(rng, 0.3, (70, 84, 56))))


@book.effect(-21, takes=2)
def sniff(rng: Random) -> Wave:
    draws = [
        (
            i * 0.19 + rng.uniform(0, 0.03),
            0.7 + 0.15 * i,
            air(rng, 0.14, (0, 0.5, 1, 0), (900, 1400 + 150 * i), (2600, 3600)),
        )
        for i in range(3)
    ]
    sigh = air(rng, 0.45, (0, 1, 0.5, 0.2, 0), (520, 340), (1300, 1000))
    return mix(*draws, (0.68, 0.7, sigh), (0.7, 0.2, bellow(rng, 0.35, (56, 62, 48))))


@book.effect(-12, takes=3, room=1.6, wet=0.5)
def roar(rng: Random) -> Wave:
    top = rng.uniform(135, 165)
    return bellow(rng, rng.uniform(1.2, 1.5), (72, top * 0.92, top, top * 0.9, top * 0.72, 58))


@book.effect(-14, takes=2)
def paw(rng: Random) -> Wave:
    """The wind-up. It starts with a stamp, since the player has no time for a slow attack."""
    return mix(
        (0, 1, hoof(rng)),
        (0.04, 0.8, scrape(rng, 0.3, 400, 4500, 130)),
        (0.42, 1, hoof(rng)),
        (0.46, 0.9, scrape(rng, 0.32, 500, 5500, 150)),
        (0.05, 0.35, bellow(rng, 0.9, (52, 60, 72, 98))),
    )


@book.effect(-12, takes=2, room=1.2)
def charge(rng: Random) -> Wave:
    rush = air(rng, 0.9, (0, 0.7, 1, 0.6, 0), (250, 900, 500))
    voice = bellow(rng, 0.85, (120, 185, 170, 150, 110))
    return mix((0, 0.8, thud(rng, 52, 0.4)), (0, 0.8, voice), (0, 0.6, rush))


@book.effect(-11, room=1.5, wet=0.45)
def crash(rng: Random) -> Wave:
    """Horns into stone, and the groan after."""
    return mix(
        (0, 1, thud(rng, 46, 0.7)),
        (0, 0.9, knock(rng, 230, 0.22)),
        (0, 0.7, burst(rng, 0.3, 250, 4500)),
        (0.06, 0.45, rubble(rng, 20, 0.7)),
        (0.55, 0.22, bellow(rng, 0.9, (70, 88, 66, 74, 48), 0.6)),
    )


@book.effect(-14, room=1.0)
def trip(rng: Random) -> Wave:
    """The wire parts, and his hooves come down out of time."""
    steps = ((0.13, 0.8), (0.22, 0.6), (0.43, 1), (0.5, 0.6))
    return mix(
        (0, 0.7, burst(rng, 0.025, 2500, 11000)),
        (0, 0.6, twang(0.25, 1150, 620)),
        (0.1, 0.35, bellow(rng, 0.35, (85, 140, 95), 0.7)),
        *((at, gain, hoof(rng)) for at, gain in steps),
        (0.5, 0.3, scrape(rng, 0.25, 400, 4000, 130)),
    )


@book.effect(-15, room=1.0)
def slide(rng: Random) -> Wave:
    """Horn squeals on wet stone, and he scrabbles for a hold."""
    smear = air(rng, 0.85, (0, 1, 0.9, 0.7, 0.4, 0), (1500, 1100, 550), (3200, 1700))
    scrabble = scatter(rng, 6, 0.55, lambda: knock(rng, rng.uniform(380, 620), 0.07))
    return mix(
        (0, 0.8, hoof(rng)),
        (0, 0.5, slop(rng, 0.25, 260)),
        (0.02, 0.8, smear * (1 + 0.4 * wander(rng, 0.85, 35))),
        (0.06, 0.3, squeal(rng, 0.7, (780, 1020, 900, 560))),
        (0.18, 0.5, scrabble),
    )


@book.effect(-18, wet=0.3)
def trample(rng: Random) -> Wave:
    """Two stamps, with no click of stone: the stalks take them."""

    def stamp(pitch: float) -> Wave:
        return mix(
            (0, 0.7, thud(rng, pitch, 0.22)),
            (0, 1, splinter(rng, 20, 0.2)),
            (0, 0.7, rustle(rng, 0.42)),
        )

    return mix((0, 1, stamp(64)), (0.33, 0.85, stamp(72)))


@book.effect(-22, room=1.7, wet=1.1)
def armour_on(rng: Random) -> Wave:
    """Far off: a plate set in place, a strap hauled tight, a buckle, and a fist to try it."""
    dressing = mix(
        (0, 0.7, metal(rng, 370, 0.35)),
        (0.16, 0.5, creak(rng, 0.32, 45, 130)),
        (0.48, 0.5, metal(rng, 1100, 0.07)),
        (0.55, 0.6, metal(rng, 860, 0.12)),
        (0.8, 1, metal(rng, 294, 0.7)),
        (0.8, 0.5, thud(rng, 80, 0.18)),
    )
    return lowpass(dressing, 2000)


@book.effect(-13, room=1.2)
def armour_torn(rng: Random) -> Wave:
    """Bright where a wound is dark, so that the ear knows the blow was turned."""
    # The plate tumbles unevenly, where a rattle bounces.
    falls = ((0.33, 0.7), (0.41, 0.45), (0.58, 0.55), (0.64, 0.3), (0.77, 0.3), (0.82, 0.18))
    clatter = [(at, gain, metal(rng, rng.uniform(430, 640), 0.3)) for at, gain in falls]
    return mix(
        (0, 1, bronze_bell(rng, 882, 0.9)),
        (0, 0.9, metal(rng, 1240, 0.55)),
        (0, 0.7, burst(rng, 0.06, 2000, 11000)),
        (0, 0.4, thud(rng, 96, 0.14)),
        *clatter,
        (0.8, 0.1, scrape(rng, 0.3, 1500, 6000, 120)),
    )


@book.effect(-19, room=2.2, wet=1.2)
def wakes(rng: Random) -> Wave:
    """Lower and slower than a roar, and more echo than voice."""
    groan = bellow(rng, 2.2, (48, 62, 84, 98, 92, 72, 76, 52, 42), 0.6)
    draw = air(rng, 0.5, (0, 0.5, 1, 0), (420, 700), (1200, 1600))
    return lowpass(mix((0, 0.25, draw), (0.4, 1, fade(groan, 0.35, 0.1))), 1300)


@book.effect(-12, takes=2, room=1.6, wet=0.5)
def wound(rng: Random) -> Wave:
    """Higher than any roar, and it cracks: nobody should take it for a threat."""
    top = rng.uniform(250, 285)
    howl = bellow(rng, 1.5, (130, top, top * 0.94, top * 1.05, top * 0.7, 120, 70), 0.55)
    return mix((0.1, 1, howl), (0.4, 0.3, chain(rng, 10, 0.4)), (1.1, 0.3, chain(rng, 10, 0.5)))


@book.effect(-12, room=2.2, wet=0.55)
def last_breath(rng: Random) -> Wave:
    return mix(
        (0, 1, bellow(rng, 2.4, (140, 230, 205, 160, 170, 110, 76, 52, 40), 0.8)),
        (1.5, 0.8, thud(rng, 60, 0.35)),
        (2.0, 1.3, thud(rng, 42, 0.9)),
        (2.02, 0.4, rubble(rng, 12, 0.5)),
        (2.5, 0.25, air(rng, 1.3, (0, 1, 0.5, 0.2, 0), (560, 300), (1300, 900))),
    )


@book.effect(-31, takes=2, room=1.1, wet=0.6)
def shade_whisper(rng: Random) -> Wave:
    """Almost words: a hiss and a vowel to each syllable, and none of the tone of a wail."""
    vowels = ((750, 1200), (480, 1900), (320, 2400), (450, 850))
    syllables = []
    at = 0.0
    for gain, vowel in zip((0.8, 1, 0.6), rng.permutation(vowels), strict=False):
        seconds = rng.uniform(0.18, 0.3)
        hiss = air(rng, 0.15, (0, 1, 0), (rng.uniform(3500, 7000), 5000))
        mouths = [(pitch, pitch * rng.uniform(0.8, 1.15)) for pitch in (*vowel, 2900)]
        breath = highpass(air(rng, seconds, (0, 1, 0.6, 0), *mouths), 600)
        syllables += [(at, gain * 0.55, highpass(hiss, 2800)), (at + 0.09, gain, breath)]
        at += seconds + 0.06
    return mix(*syllables)


@book.effect(-22, takes=3, room=1.3, wet=0.7)
def shade_notice(rng: Random) -> Wave:
    top = rng.uniform(760, 980)
    return wail(rng, 0.65, (top * 0.6, top * 0.9, top), (0, 0.6, 0.8, 1, 0))


@book.effect(-14, room=1.2)
def shade_hit(rng: Random) -> Wave:
    return mix(
        (0, 0.9, thud(rng, 70, 0.3)),
        (0, 0.9, wail(rng, 0.4, (1900, 1300, 700), (0, 1, 0.8, 0.5, 0.3, 0.2, 0.1, 0))),
        (0, 0.5, burst(rng, 0.12, 2500, 10000)),
        (0.04, 0.7, cry(rng, 0.28, (210, 235, 150))),
    )


@book.effect(-26, takes=2, room=1.3, wet=0.7)
def shade_dissolve(rng: Random) -> Wave:
    sigh = wail(rng, 0.9, (rng.uniform(800, 950), 560, 300), (0, 1, 0.6, 0.3, 0.1, 0))
    return mix((0, 1, sigh), (0.05, 0.4, air(rng, 0.8, (0, 1, 0.4, 0), (4000, 8000))))


@book.effect(-17, room=2.4, wet=0.9)
def shades_wake(rng: Random) -> Wave:
    """It swells slowly, so that it comes out from behind the stair's noise."""
    choir = [
        (
            0.5 + rng.uniform(0, 0.6),
            0.6,
            wail(rng, 2.4, (p * 0.7, p, p * 1.06, p * 0.8), (0, 0.4, 1, 0)),
        )
        for p in (294, 415, 441, 620, 882)
    ]
    return mix(*choir, (0, 0.7, drum(rng, 49, 1.8)))
