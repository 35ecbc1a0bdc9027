"""The shades: two drawings, set moving by a wave that runs down the shroud."""

import math
from collections.abc import Iterator

import numpy as np

from art.sprite import Cel, Library, Sprite, animate, stack

HOOD_ROWS = 14  # The wave leaves the face alone.
PALER = {"k": "U", "v": "U", "u": "V", "U": "c", "V": "C", "c": "W", "C": "W"}


def rippled(cel: Cel, phase: float, trail: float) -> Cel:
    """One moment of the wave; `phase` runs from 0 to 1, and `trail` sweeps the hem back."""
    rows = []
    for y in range(cel.pixels.shape[0]):
        slack = max(y - HOOD_ROWS, 0) / 10
        sway = slack * (1.8 * math.sin(math.tau * (phase - y / 12)) - trail)
        rows.append(Cel(cel.pixels[y : y + 1], cel.x + round(sway), cel.y + y))
    return stack(rows).moved(0, round(1.2 * math.sin(math.tau * phase)))


def dissolved(cel: Cel, progress: float) -> Cel:
    """Flakes come away from the hem upward, rise and go out."""
    flakes = []
    for y, x in np.argwhere(cel.pixels[..., 3]).tolist():
        luck = (x // 2 * 37 + y // 2 * 59 + x // 2 * (y // 2) * 17) % 23 / 23
        age = max(progress * 1.15 - 0.5 * (1 - y / cel.pixels.shape[0]) - 0.15 * luck, 0)
        if age < 0.12 + 0.8 * luck**3 and (age < 0.4 or (x + y) % 2):
            dx, dy = (cel.x + x) * age * 0.9, -age * (6 + 10 * luck)
            pixel = cel.pixels[y : y + 1, x : x + 1]
            flakes.append(Cel(pixel, cel.x + x + round(dx), cel.y + y + round(dy)))
    return stack(flakes)


def sprites(library: Library) -> Iterator[Sprite]:
    calm, flaring = library["_shade"].cel(), library["_shade-flare"].cel()
    drift = animate("shade-drift-right", [rippled(calm, i / 8, 1) for i in range(8)], 8)
    flare = animate("shade-flare-right", [rippled(flaring, i / 6, 3) for i in range(6)], 4)
    for sprite in (drift, flare):
        yield sprite
        yield sprite.facing_left()
    pale = Cel(library.swapped(flaring.pixels, PALER), flaring.x, flaring.y)
    yield animate("shade-dissolve", [dissolved(pale, i / 9) for i in range(9)], 4, loops=False)
    yield animate("shade-form", [dissolved(calm, i / 9) for i in range(8, -1, -1)], 5, loops=False)
