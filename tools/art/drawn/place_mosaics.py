"""The mosaics that each place below the Palace has in place of the Palace's own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from art.drawn.masonry import Shape, painted, speckles
from art.drawn.mosaics import Field, carpet, polar, stamp, worn
from art.sprite import Library, Pixels, Sprite, paste

Layers = list[tuple[Shape, str]]
Pattern = Callable[[Field, Field], Layers]  # Of each pixel's radius and turn.


def zigzag(value: Field) -> Field:
    """1 at whole numbers and 0 half way between them."""
    return np.abs(value % 1 - 0.5) * 2


def waves(radius: Field, turn: Field) -> Layers:
    swell = (turn * 14 - (radius - 30) / 9) % 1
    crest = (radius > 31) & (radius < 43) & (swell < (44 - radius) / 13)
    bubbles = (np.abs(radius - 25) < 1.6) & (turn * 20 % 1 < 0.4)
    layers = [(radius < 46, "v"), (radius < 44.6, "L"), (crest, "U"), (radius < 32, "U")]
    return [*layers, (bubbles, "C"), (radius < 20.5, "L"), (radius < 19, "u")]


def nautilus(radius: Field, turn: Field) -> Layers:
    """Not blue, or it would pass for water."""
    arm = (turn * 3 + radius / 14) % 1
    layers = [(radius < 36, "v"), (radius < 34.6, "5"), (radius < 32, "2")]
    return [*layers, ((radius < 32) & (arm < 0.6), "f"), ((radius < 32) & (arm < 0.2), "y")]


def fangs(radius: Field, turn: Field) -> Layers:
    teeth = (radius < 42) & (radius > 41 - 15 * zigzag(turn * 13) ** 2)
    layers = [(radius < 46, "6"), (radius < 44.6, "9"), (radius < 42, "q"), (teeth, "S")]
    return [*layers, (radius < 21, "6"), (radius < 19.5, "r")]


def eclipse(radius: Field, turn: Field) -> Layers:
    flare = zigzag(turn * 9 + radius / 40)
    layers = [(radius < 36, "6"), (radius < 34.6, "8"), (radius < 14 + 19 * flare, "r")]
    return [*layers, (radius < 13 + 9 * flare, "R"), (radius < 13, "o"), (radius < 11.5, "8")]


def barley(radius: Field, turn: Field) -> Layers:
    ears = (np.abs(radius - 35) < 6) & ((turn * 26 + np.abs(radius - 35) / 7) % 1 < 0.55)
    olives = (np.abs(radius - 24) < 1.7) & (turn * 18 % 1 < 0.5)
    layers = [(radius < 46, "d"), (radius < 44.6, "y"), (radius < 43, "b"), (ears, "Y")]
    return [*layers, (radius < 27.5, "y"), (olives, "e"), (radius < 20.5, "d"), (radius < 19, "E")]


def clay_disc(radius: Field, turn: Field) -> Layers:
    """A spiral of stamped signs."""
    coil, disc = (radius / 8 - turn) % 1, radius < 34.6
    marks = speckles(4, 36, 32).repeat(2, 0).repeat(2, 1) < 0.55
    signs = (np.abs(coil - 0.58) < 0.24) & marks & (turn * (radius // 8 * 7 + 3) % 1 < 0.7)
    return [(radius < 36, "d"), (disc, "y"), (disc & signs, "B"), (disc & (coil < 0.16), "b")]


def petals(radius: Field, turn: Field) -> Layers:
    outer = 33 + 12.5 * np.sqrt(1 - zigzag(turn * 12) ** 2)
    inner = 22 + 12 * np.sqrt(1 - zigzag(turn * 12 + 0.5) ** 2)
    layers = [(radius < outer, "p"), (radius < outer - 1.6, "P"), (radius < inner + 1.4, "p")]
    return [*layers, (radius < inner, ")"), (radius < 20.5, "("), (radius < 19, "u")]


def moons(radius: Field, turn: Field) -> Layers:
    """Eight phases round the full moon."""
    across, down = (turn * 8 % 1 - 0.5) * radius * np.pi / 4, radius - 24
    moon = np.hypot(across, down) < 5.6
    shadow = np.hypot(across - (np.floor(turn * 8) - 3.5) * 2.4, down) < 5.6
    layers = [(radius < 36, "D"), (radius < 34.6, "Q"), (radius < 32.5, "P"), (moon, "Q")]
    return [*layers, (moon & shadow, "p"), (radius < 14, ")"), (radius < 11, "Q")]


def cog(radius: Field, turn: Field) -> Layers:
    rim = 39 + 7 * (turn * 16 % 1 < 0.5)
    bolts = (np.abs(radius - 35) < 1.3) & (turn * 16 % 1 > 0.17) & (turn * 16 % 1 < 0.35)
    gaps = (radius < 30) & (zigzag(turn * 8) > 0.3)
    layers = [(radius < rim, "k"), (radius < rim - 1.6, "S"), (bolts, "a"), (radius < 31.5, "A")]
    return [*layers, (gaps, "%"), (radius < 21.5, "y"), (radius < 19.5, "%")]


def wheel(radius: Field, turn: Field) -> Layers:
    blades = (radius < 30) & ((turn * 10 + radius / 30) % 1 < 0.5)
    layers = [(radius < 36, "!"), (radius < 34.6, "S"), (radius < 32, "a"), (radius < 30, "%")]
    return [*layers, (blades, "s"), (radius < 10, "d"), (radius < 8.6, "S"), (radius < 3, "d")]


@dataclass(frozen=True)
class Workshop:
    """One place's patterns, and the colours of its carpets."""

    medallion: Pattern
    disc: Pattern
    runner: str
    plaque: str


WORKSHOPS = {
    "cisterns": Workshop(waves, nautilus, "v5CU", "vLU3"),
    "lair": Workshop(fangs, eclipse, "68Sq", "69Sr"),
    "magazines": Workshop(barley, clay_disc, "dEyy", "dybE"),
    "garden": Workshop(petals, moons, "DQ)3", "DQ(P"),
    "foundry": Workshop(cog, wheel, "!Sa%", "!Sa%"),
}


def runner(library: Library, place: str) -> Pixels:
    pixels = carpet(library, (88, 32), WORKSHOPS[place].runner)
    for x in range(11, 72, 14):
        paste(pixels, library[f"_sprig-{place}"].frames[0], x, 11)
    return pixels


def sprites(library: Library) -> Iterator[Sprite]:
    for place, shop in WORKSHOPS.items():
        motif = f"_motif-{place}"
        pictures = {
            "medallion": stamp(library, painted(library, shop.medallion(*polar(92, 76))), motif),
            "disc": painted(library, shop.disc(*polar(72, 64))),
            "runner": runner(library, place),
            "plaque": stamp(library, carpet(library, (56, 44), shop.plaque), motif),
        }
        for name, pixels in pictures.items():
            middle = pixels.shape[1] // 2, pixels.shape[0] // 2
            yield Sprite(f"emblem-{name}-{place}", [worn(pixels, 195)], middle)
