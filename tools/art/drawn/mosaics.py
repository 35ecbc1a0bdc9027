"""The emblems on the floors of rooms, and the stains that lie about. Anchors are at the middle."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from art.drawn.masonry import Shape, depth_inside, painted, speckles
from art.sprite import Library, Pixels, Sprite, paste

Field = NDArray[np.float64]


def polar(width: int, height: int) -> tuple[Field, Field]:
    """Each pixel's distance from the middle, in pixels across, and its angle in turns."""
    ys, xs = np.mgrid[:height, :width]
    dx, dy = xs - (width - 1) / 2, (ys - (height - 1) / 2) * width / height
    return np.hypot(dx, dy), np.round(np.arctan2(dy, dx) / (2 * np.pi) % 1, 6)


def worn(pixels: Pixels, opacity: int) -> Pixels:
    """Lets the floor show through, more in some tesserae than in others."""
    height, width = pixels.shape[:2]
    wear = speckles(width, width // 2, height // 2).repeat(2, 0).repeat(2, 1)
    alpha = np.where(wear < 0.03, opacity // 3, opacity - 44 * wear)
    result = pixels.copy()
    result[..., 3] = np.where(pixels[..., 3] > 0, alpha, 0)
    return result


def stamp(library: Library, pixels: Pixels, name: str) -> Pixels:
    motif = library[name].frames[0]
    left, top = (pixels.shape[1] - motif.shape[1]) // 2, (pixels.shape[0] - motif.shape[0]) // 2
    paste(pixels, motif, left, top)
    return pixels


def bull_medallion(library: Library) -> Pixels:
    radius, turn = polar(92, 76)
    tooth = np.abs(turn * 24 % 1 - 0.5) * 2
    maze = (radius < 33) & (radius > 20) & ((radius - 21) % 4 < 1.6)
    maze &= (turn * 4 + (radius - 21) // 4 * 0.37) % 1 > 0.09
    layers = [(radius < 46, "d"), (radius < 44.6, "y"), (radius < 36 + 7 * tooth, "r")]
    layers += [(radius < 36, "d"), (radius < 34.6, "u"), (maze, "c"), (radius < 19.5, "y")]
    return worn(stamp(library, painted(library, layers), "_motif-bull"), 185)


def sun(library: Library) -> Pixels:
    radius, turn = polar(72, 64)
    ray = np.abs(turn * 12 % 1 - 0.5) * 2
    layers = [(radius < 36, "u"), (radius < 34.6, "w"), (radius < 32, "U")]
    layers += [(radius < 6 + 20 * (1 - ray), "o"), (radius < 9 + 22 * ray, "Y")]
    layers += [(radius < 11.5, "r"), (radius < 10, "O"), (radius < 5, "w")]
    return worn(painted(library, layers), 180)


def carpet(library: Library, size: tuple[int, int], colours: str) -> Pixels:
    """A bordered rectangle. The colours are its edge, border, beads and ground."""
    width, height = size
    depth = depth_inside(np.pad(np.ones((height, width), bool), 1), 8)[1:-1, 1:-1]
    ys, xs = np.mgrid[:height, :width]
    beads = ((depth == 3) | (depth == 4)) & ((xs // 2 + ys // 2) % 2 == 0)
    edge, border, bead, ground = tuple(colours)
    layers = [(depth > 0, edge), (depth > 1, border), (beads, bead)]
    return painted(library, [*layers, (depth == 6, edge), (depth > 6, ground)])


def runner(library: Library) -> Pixels:
    pixels = carpet(library, (88, 32), "qyRr")
    rosette = library["_motif-rosette"].frames[0]
    for x in range(11, 72, 19):
        paste(pixels, rosette, x, 11)
    return worn(pixels, 205)


def blot(seed: int, width: int, height: int) -> Field:
    """From 1 in the middle of a ragged patch to 0 and below outside it."""
    rng, (radius, turn) = random.Random(seed), polar(width, height)
    ragged = sum(np.sin((turn * lobes + rng.random()) * 2 * np.pi) for lobes in (2, 3, 5))
    level = 1 - radius / (width * (0.38 + 0.035 * ragged))
    return np.round(level + (speckles(seed, width, height) - 0.5) * 0.3, 4)


def stain(library: Library, level: Field, colours: str, opacity: int) -> Pixels:
    """A patch in bands of colour, from its edge inward."""
    layers: Sequence[tuple[Shape, str]] = [
        (level > step * 0.7 / len(colours), letter) for step, letter in enumerate(colours)
    ]
    pixels = painted(library, layers)
    pixels[..., 3] = np.where(level > 0.2, opacity, opacity * 2 // 3) * (level > 0)
    return pixels


def moss(library: Library, seed: int) -> Pixels:
    level, grain = blot(seed, 30, 22), speckles(seed + 9, 30, 22)
    pixels = stain(library, level, "eeE", 190)
    pixels[(level > 0.3) & (grain < 0.09)] = library.colour("J")
    return pixels


def sprites(library: Library) -> Iterator[Sprite]:
    pictures = {
        "emblem-bull": bull_medallion(library),
        "emblem-sun": sun(library),
        "emblem-runner": runner(library),
        "emblem-axe": worn(stamp(library, carpet(library, (56, 44), "vyUu"), "_motif-axe"), 215),
        "emblem-soot": stain(library, blot(1, 84, 64), "Kkk", 130),
        "emblem-earth": stain(library, blot(2, 92, 70), "Aaa", 170),
        "emblem-gore": stain(library, blot(3, 64, 48), "rqq", 140),
        "litter-moss-0": moss(library, 4),
        "litter-moss-1": moss(library, 5),
        "litter-sand": stain(library, blot(6, 30, 18), "Syy", 90),
        "litter-ash": stain(library, blot(7, 30, 22), "Kk", 90),
        "litter-blood": stain(library, blot(8, 20, 14), "rq", 130),
    }
    for name, pixels in pictures.items():
        yield Sprite(name, [pixels], (pixels.shape[1] // 2, pixels.shape[0] // 2))
