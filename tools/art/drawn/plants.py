"""Reeds and hedges."""

import math
import random
from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import TILE, inked
from art.easel import Easel
from art.sprite import Cel, Library, Sprite, animate, stack

LEAF = "1jeEJy"
# Back to front: where a blade is rooted (across and down), its height, its lean, and its tone.
BLADES = [
    (-6, -5, 10, -2, 2),
    (-2, -3, 4, -2, 2),
    (2, -3, 4, 2, 2),
    (6, -5, 10, 2, 2),
    (-7, -2, 8, -3, 2.6),
    (7, -2, 7, 3, 2.6),
    (-4, -2, 6, -2, 3),
    (4, -2, 7, 2, 3),
    (-5, 1, 7, -2, 3.2),
    (5, 1, 7, 1, 3.2),
    (0, 1, 6, 0, 3),
    (-7, 4, 6, -1, 3),
    (7, 3, 5, 1, 3),
    (-2, 4, 7, -2, 3.4),
    (2, 5, 7, 2, 3.4),
]
BULRUSHES = [(-7, -3, 15, 0), (6, -2, 13, 0)]


def reeds(library: Library, phase: float) -> Cel:
    """Thick only to the waist of someone kneeling."""
    easel = Easel(library, 28, 34)
    easel.look(14, 26)

    def sway(x: int, tall: int) -> float:
        return round(math.sin(math.tau * (phase - x / 32)) * tall / 12, 4)

    easel.paint(easel.oval(0, -2, 10, 8), "-")
    for x, y, tall, lean in BULRUSHES:
        tip = x + round(lean + sway(x, tall))
        easel.paint(easel.thread((x, y), (x, y - tall / 2), (tip, y - tall + 4)), "e")
        easel.paint(easel.box(tip, y - tall, tip + 2, y - tall + 5), "bh", easel.x < tip + 1)
        easel.paint(easel.box(tip, y - tall - 2, tip + 1, y - tall), "y")
    for x, y, tall, lean, tone in BLADES:
        bend = lean + sway(x, tall)
        waist = x + bend / 4, y - tall / 2, 0.8
        blade = easel.stroke((x, y, 0.9), waist, (x + bend, y - tall, 0))
        easel.paint(np.roll(blade, 1, 1), "j")
        easel.paint(blade, LEAF, tone - 1 + 2 * (y - easel.y) / tall)
    return Cel(easel.pixels(dither=0), -14, -26)


def hedge(library: Library, seed: int) -> Cel:
    """A clipped block of leaves, light on top and dark in front, a little wider than its tile."""
    rng, easel = random.Random(seed), Easel(library, 24, 34)
    easel.look(12, 30)
    brow = -12
    easel.paint(easel.box(-8, -24, 8, 1), LEAF, 1 + (easel.y < brow))
    for row, y in enumerate(range(-1, -25, -3)):
        for x in range(-6 - row % 2 * 2, 9, 4):
            cx, cy = min(max(x + rng.randint(-1, 1), -7), 7), y + rng.randint(-1, 0)
            tone = 3.1 if y < brow else 1.9 - 0.04 * (y - brow)
            easel.paint(easel.oval(cx + 0.5, cy + 1, 2.2, 1.8), LEAF, tone - 1.2)
            lit = (easel.x - cx) + (easel.y - cy) * 1.5 < -0.9
            easel.paint(easel.oval(cx, cy, 2.3, 1.7), LEAF, tone + lit * rng.choice((0, 1, 1)))
    for _ in range(seed * 2):
        x, y = rng.randint(-6, 5), rng.randint(-22, -6)
        easel.paint(easel.box(x, y, x + 1, y + 1), "w")
    leaves = Cel(easel.pixels(dither=0), -12, -30)
    foot = Cel(library.grid(["k" * TILE]), -TILE // 2, 1)
    # The outline stops at the tile's sides, or it would cut a row into blocks.
    edge = inked(library, leaves, "1")
    edge.pixels[:, np.abs(np.arange(edge.pixels.shape[1]) + edge.x + 0.5) > TILE // 2] = 0
    return stack([edge, leaves, foot])


def sprites(library: Library) -> Iterator[Sprite]:
    yield animate("reeds", [reeds(library, step / 6) for step in range(6)], delay=14)
    yield animate("hedge", [hedge(library, seed) for seed in range(3)])
