"""What the modules that draw floors, walls and ceilings have in common."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from art.sprite import Cel, Library, Pixels, blank

TILE = 16
OVERHANG = 5  # How far the ceiling reaches over the floor to its north.
Shape = NDArray[np.bool_]
Labels = NDArray[np.int64]

# The stone of each place, from dark to light.
RAMPS = {
    "palace": "aAsSy",
    "cisterns": "12345",
    "lair": "67890",
    "magazines": "dbBhf",
    "garden": "DHIQT",
    "foundry": "!$%&/",
}

# An autotile mask reads the eight neighbours like text, and the first is its highest bit.
NEIGHBOURS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if (x, y) != (0, 0)]


def neighbourhood(mask: int, middle: bool) -> Shape:
    """Three tiles by three, as pixels that are true where the mask has a 1."""
    cells = np.full((3, 3), middle)
    for bit, (x, y) in enumerate(NEIGHBOURS):
        cells[y + 1, x + 1] = bool(mask >> (7 - bit) & 1)
    return cells.repeat(TILE, 0).repeat(TILE, 1)


def middle_tile(pixels: Pixels) -> Pixels:
    return pixels[TILE : 2 * TILE, TILE : 2 * TILE].copy()


def shifted(shape: Shape, dx: int, dy: int) -> Shape:
    """The shape moved, wrapping round at the edges."""
    return np.roll(shape, (dy, dx), (0, 1))


def eroded(shape: Shape, square: bool = True) -> Shape:
    """The shape less its outermost pixels. Unless `square`, diagonal neighbours do not count."""
    across = shape & shifted(shape, 1, 0) & shifted(shape, -1, 0)
    upright = across if square else shape
    return across & shifted(upright, 0, 1) & shifted(upright, 0, -1)


def depth_inside(shape: Shape, limit: int) -> Labels:
    """1 on the shape's outermost pixels, 2 on the next, and so on up to `limit`; 0 outside."""
    depth = np.zeros(shape.shape, np.int64)
    for _ in range(limit):
        depth += shape
        shape = eroded(shape)
    return depth


def speckles(seed: int, width: int, height: int) -> NDArray[np.float64]:
    """A value from 0 to 1 for each pixel."""
    rng = random.Random(seed)
    return np.array([rng.random() for _ in range(width * height)]).reshape(height, width)


def cobbles(seed: int, size: tuple[int, int], stone: tuple[int, int]) -> Labels:
    """Numbers irregular stones of about one size, in a pattern that repeats without a seam."""
    rng, (width, height) = random.Random(seed), size
    ys, xs = np.mgrid[:height, :width]
    distances = []
    for row, top in enumerate(range(0, height, stone[1])):
        for left in range(0, width, stone[0]):
            x = left + row % 2 * stone[0] // 2 + rng.randrange(stone[0] * 2 // 3)
            y = top + rng.randrange(stone[1] * 2 // 3)
            dx = ((xs - x + width // 2) % width - width // 2) * stone[1]
            dy = ((ys - y + height // 2) % height - height // 2) * stone[0]
            distances.append(dx * dx + dy * dy)
    return np.array(np.argmin(distances, axis=0), np.int64)


def joints(labels: Labels) -> tuple[Shape, Shape]:
    """The shaded edges of stones, below and to the right, and their lit edges."""
    shaded = (labels != np.roll(labels, -1, 0)) | (labels != np.roll(labels, -1, 1))
    lit = (labels != np.roll(labels, 1, 0)) | (labels != np.roll(labels, 1, 1))
    return shaded, lit & ~shaded


def painted(library: Library, layers: Sequence[tuple[Shape, str]]) -> Pixels:
    """Each shape in its palette colour, the later over the earlier."""
    height, width = layers[0][0].shape
    pixels = blank(width, height)
    for shape, letter in layers:
        pixels[shape] = library.colour(letter)
    return pixels


def glazed(under: Pixels, over: Pixels) -> Pixels:
    """An opaque picture with a translucent one blended over it."""
    alpha = over[..., 3:].astype(np.int64)
    result = under.copy()
    result[..., :3] = (under[..., :3] * (255 - alpha) + over[..., :3] * alpha) // 255
    return result


def cut_into_tiles(pixels: Pixels) -> list[Pixels]:
    """In reading order."""
    height, width = pixels.shape[:2]
    corners = [(x, y) for y in range(0, height, TILE) for x in range(0, width, TILE)]
    return [pixels[y : y + TILE, x : x + TILE] for x, y in corners]


def inked(library: Library, cel: Cel, letter: str = "k") -> Cel:
    """The cel with an outline round it."""
    pixels = np.pad(cel.pixels, ((1, 1), (1, 1), (0, 0)))
    empty = pixels[..., 3] == 0
    pixels[empty & ~eroded(empty, square=False)] = library.colour(letter)
    return Cel(pixels, cel.x - 1, cel.y - 1)
