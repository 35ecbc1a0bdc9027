"""The mark of each kind of blow. The picture stops on the first frame, so that is the boldest."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from art.drawn.masonry import painted
from art.drawn.mosaics import polar
from art.sprite import Library, Sprite

SIDE = 56
AGES = (0.0, 0.35, 0.7, 1.0)
RADIUS, TURN = polar(SIDE, SIDE)
DOWN, ACROSS = np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2

# Above 0 within a mark, and 1 along its brightest line.
Depth = NDArray[np.float64]


def zigzag(phase: Depth) -> Depth:
    """From 0 at each whole number to 1 halfway between."""
    return np.abs((phase + 0.5) % 1 - 0.5) * 2


def bite(age: float) -> Depth:
    """Two rows of teeth that close."""
    gum = (15 - 7 * age) * (1 - (ACROSS / 27) ** 2)
    tooth = (2 + 7 * zigzag(ACROSS / 8)) * (1 - 0.6 * age)
    inward = gum - np.abs(DOWN)
    return np.where((inward > 0) & (np.abs(ACROSS) < 21), 1 - inward / tooth, -1)


def crush(age: float) -> Depth:
    """Strokes that drive down onto a shock along the floor."""
    oval = np.hypot(ACROSS, (DOWN - 14) * 2.6)
    shock = 1 - np.abs(oval - 19 - 6 * age) / (3.2 - 2 * age)
    stroke = 1 - zigzag(ACROSS / 9) * 4.5 / (0.4 + (DOWN + 28) / 14)
    falls = (np.abs(ACROSS) < 21) & (24 * age - 26 < DOWN) & (6 * age - 6 > DOWN)
    return np.maximum(shock, np.where(falls, stroke, -1))


def blade(age: float) -> Depth:
    """One long, curved cut."""
    along = (ACROSS - DOWN) / 50
    girth = (4.5 - 3.2 * age) * (1 - along**2)
    off = np.abs((ACROSS + DOWN) / 1.4 + 9 * along**2 - 3)
    return np.where((girth > 0.3) & (along > 1.2 * age - 1), 1 - off / girth.clip(0.3), -1)


def burn(age: float) -> Depth:
    """A wreath of tongues that rises."""
    radius = np.hypot(ACROSS, DOWN + 4 * age - 2)
    outward = radius - 15 - 4 * age
    tongue = (2 + 8 * zigzag(TURN * 11 + age) ** 2 * (0.7 - DOWN / 50)) * (1 - 0.6 * age)
    return np.where(outward > 0, 1 - outward / tongue, -1)


def chain(age: float) -> Depth:
    """A ring of links that bursts outward."""
    ring = 21 + 3 * age
    link = np.hypot(zigzag(TURN * 12) * 4.6, (RADIUS - ring) * 1.3)
    return 1 - np.abs(link - 3.6) / (1.5 - 0.8 * age)


def gore(age: float) -> Depth:
    """Rays that leave the middle clear."""
    reach = (RADIUS - 13 - 9 * age) / (14 - 9 * age)
    girth = 0.45 * (1 - reach).clip(0.01)
    return np.where((reach > 0) & (reach < 1), 1 - zigzag(TURN * 10) / girth, -1)


# Each one's shape, and its colours from the edge in.
MARKS: dict[str, tuple[Callable[[float], Depth], str]] = {
    "bite": (bite, "GwW"),
    "crush": (crush, "Syw"),
    "blade": (blade, "cCW"),
    "burn": (burn, "XOY"),
    "chain": (chain, "OYw"),
    "gore": (gore, "RXW"),
}


def sprites(library: Library) -> Iterator[Sprite]:
    for name, (shape, letters) in MARKS.items():
        frames = []
        for age in AGES:
            depth = shape(age).round(4)
            steps = zip((0, 0.3, 0.6), letters, strict=True)
            frames.append(painted(library, [(depth > least, letter) for least, letter in steps]))
        yield Sprite(f"blow-{name}", frames, (SIDE // 2, SIDE // 2), 4, loops=False)
