"""Fire on the floor, from its first flames to its smoke and ash."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from art.drawn.masonry import painted
from art.easel import Field, noise, scatter
from art.sprite import Cel, Library, Pixels, Sprite, animate, blank

FRAMES = 8
# About the anchor, which is 2 pixels above the tile's lower edge. Height counts upward.
HEIGHT, ACROSS = np.mgrid[33:-3:-1, -13:13] + np.array([-0.5, 0.5])[:, None, None]

# A tongue is where it stands (across and up), its height, its girth, and its lag in the cycle.
Tongue = tuple[float, float, float, float, float]
BLAZE: list[Tongue] = [
    (-1, 0, 28, 5.6, 0),
    (5, 0, 23, 4.8, 0.42),
    (-6, 0, 20, 4.6, 0.7),
    (2, -1, 12, 4.6, 0.2),
]
CATCHING: list[Tongue] = [(-5, 5, 9, 2.7, 0), (5, 6, 8, 2.6, 0.4), (0, 0, 11, 3.2, 0.7)]
DYING: list[Tongue] = [(-4, 0, 10, 4.4, 0), (0, 5, 9, 4, 0.3), (4, 0, 8, 4.4, 0.6)]


def tongue_heat(tongue: Tongue, phase: float) -> Field:
    """Above 0 inside it. It stretches, sheds its tip as a rising flake, and starts again."""
    place, foot, tall, girth, lag = tongue
    age = (phase + lag) % 1
    up = HEIGHT - foot
    rise = up / (tall * (0.72 + 0.3 * age))
    wave = math.tau * (up / (tall * 0.8) - age)
    aside = ACROSS - place - 0.5 * girth * (up / tall).clip(0, 1) * np.sin(wave)
    width = girth * (1 - rise.clip(0, 1) ** 1.5) * (1 + 0.16 * np.cos(wave + 1)) + 0.01
    body = (1 - (aside / width) ** 2) * (1 - 0.92 * rise) * (girth / 5.6) ** 0.4
    body = np.where(rise < 1, body, -1) - (1 - up / (girth * 0.6)).clip(0) ** 2 * 0.6
    size = girth * 0.32 * (1 - 1.3 * age)
    if size < 0.5:
        return body
    flake = 1 - (aside / size) ** 2 - ((up - tall * (0.9 + 0.45 * age)) / (size * 1.9)) ** 2
    return np.maximum(body, flake * 0.3)


def flames(library: Library, tongues: Sequence[Tongue], ramp: str, bed: float) -> list[Cel]:
    """`bed` is the heat at their feet, which runs past the tile's sides to join the next."""
    cels = []
    for frame in range(FRAMES):
        heats = np.array([tongue_heat(tongue, frame / FRAMES) for tongue in tongues])
        flicker = np.sin(math.tau * (ACROSS / 8 + frame / FRAMES))
        glow = bed * (1 - (ACROSS / 10.6) ** 6 - ((HEIGHT - 3.5 - 0.7 * flicker) / 4.6) ** 2)
        heat = np.maximum(heats.max(axis=0), glow).round(4)
        # No dark edge low down, where it would show as a seam between tiles.
        least_heat = bed * np.minimum(0.45 + 0.17 * HEIGHT, 1.5 - 0.12 * HEIGHT).clip(0, 0.9)
        heat = np.where(heat > 0, np.maximum(heat, least_heat.round(4)), heat)
        steps = zip((0, 0.15, 0.33, 0.52, 0.72), ramp, strict=True)
        pixels = painted(library, [(heat > least, letter) for least, letter in steps])
        cels.append(Cel(pixels, -13, -33))
    return cels


def smoke() -> list[Pixels]:
    """Three billows that swell, part and thin, in flat steps of opacity."""
    ys, xs = np.mgrid[-10:10, -10:10] + 0.5
    frames = []
    for size, opacity in ((2.4, 210), (3.5, 200), (4.4, 170), (5, 130), (5.4, 86), (5.6, 44)):
        pixels = blank(20, 20)
        for east, south, share in ((0.1, -0.6, 0.95), (0.75, 0.35, 0.8), (-0.6, 0.45, 0.9)):
            dx, dy = xs / size - east, ys / size - south
            reach = (np.hypot(dx, dy) / share).round(4)
            pixels[(reach < 1) & (pixels[..., 3] == 0)] = (206, 204, 210, opacity // 2)
            pixels[reach < 0.8] = (196, 194, 202, opacity)
            lit = np.hypot(dx + 0.2, dy + 0.25).round(4) < 0.65
            pixels[(reach < 0.8) & lit] = (236, 234, 236, opacity)
        frames.append(pixels)
    return frames


def ash(library: Library, seed: int) -> Pixels:
    """Soot that spills a little over its tile, so that a burnt field has no grid."""
    ys, xs = np.mgrid[-10:10, -10:10] + 0.5
    grain, drift = scatter(xs, ys, seed), noise(xs / 4, ys / 2.5, seed)
    depth = (1 - (np.abs(xs / 10) ** 3 + np.abs(ys / 10) ** 3) - 0.45 * drift).round(4)
    heap = (depth > 0.3) & (noise(xs / 3, ys / 2, seed + 9) > 0.68)
    crest = heap & ~np.roll(heap, 1, 0)
    layers = [(depth > 0.2 * grain - 0.1, "-"), (depth > 0.2 + 0.2 * grain, "="), (heap, "g")]
    layers += [(crest & (grain > 0.4), "G"), ((depth > 0.3) & (grain < 0.05), "K")]
    return painted(library, layers)


def sprites(library: Library) -> Iterator[Sprite]:
    yield animate("fire", flames(library, BLAZE, "RoOYw", 0.62), delay=4)
    yield animate("fire-catch", flames(library, CATCHING, "RoYww", 0), delay=3)
    yield animate("fire-die", flames(library, DYING, "rRoOY", 0), delay=5)
    yield Sprite("smoke", smoke(), (10, 10), 8, loops=False)
    yield Sprite("ash", [ash(library, seed) for seed in range(4)], (10, 10))
