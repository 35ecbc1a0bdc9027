"""Spilt oil, and the flask that it is thrown in."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.effects import turned
from art.drawn.floors import pool
from art.drawn.masonry import TILE, eroded, middle_tile, shifted
from art.sprite import Library, Pixels, Sprite, animate, blank

SHEEN = [
    (46, 30, 44, 240),
    (78, 42, 88, 240),
    (44, 66, 104, 240),
    (50, 96, 80, 240),
    (104, 88, 44, 240),
    (58, 38, 30, 240),
]


def slick(mask: int) -> Pixels:
    """Brown-black, with curls of rainbow that run on from tile to tile, and an amber edge."""
    oil = pool(mask)
    down, across = np.mgrid[: 3 * TILE, : 3 * TILE] % TILE * math.tau / TILE
    film = (down + 0.62 * np.sin(across) + 0.12 * np.sin(2 * across)) / math.tau * TILE
    film = np.floor((film.round(4) % TILE - 4) * (1.25 + 0.5 * np.cos(across + 1)).round(4))
    pixels = blank(3 * TILE, 3 * TILE)
    pixels[~eroded(~oil, square=False)] = (60, 36, 12, 100)
    pixels[oil] = (92, 60, 24, 230)
    inside = eroded(oil, square=False)
    pixels[inside] = (34, 24, 24, 240)
    for step, colour in enumerate(SHEEN):
        pixels[eroded(inside) & (film == step)] = colour
    gleam = (film == 9) & (np.cos(across - 2) > 0.6)
    pixels[eroded(inside) & gleam] = (104, 88, 84, 240)
    rim = inside & ~shifted(inside, 0, 1) & (np.sin(across * 2 + 1) > -0.5)
    pixels[rim] = (214, 176, 104, 240)
    return middle_tile(pixels)


def rim(mask: int) -> Pixels:
    """Its edge and a few glints alone, which are drawn over the fog."""
    oil = pool(mask)
    down, across = np.mgrid[: 3 * TILE, : 3 * TILE] % TILE
    pixels = blank(3 * TILE, 3 * TILE)
    pixels[oil & ~eroded(oil, square=False)] = (240, 190, 90, 210)
    for x, y, colour in ((4, 4, (150, 220, 210)), (9, 11, (210, 160, 230))):
        pixels[eroded(oil) & (down == y) & (across >= x) & (across < x + 3)] = (*colour, 200)
    return middle_tile(pixels)


def sprites(library: Library) -> Iterator[Sprite]:
    yield Sprite("oil", [slick(mask) for mask in range(256)])
    yield Sprite("oil-rim", [rim(mask) for mask in range(256)], (0, 0))
    flask = library["_flask"].cel()
    yield animate("flask-spin", [turned(flask, 90 * step) for step in range(4)], delay=3)
