"""The seals that a run is graded with, and the small signs of a feat, a tablet and a year."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.ship import about, bull, finished
from art.easel import grown, relief
from art.sprite import Library, Sprite

METALS = {"clay": "aAsS", "bronze": "bBhfF", "silver": "NgGTW", "gold": "BoOYw", "laurel": "BoOYw"}


def seal(library: Library, name: str, ramp: str, radius: int, wreathed: bool = False) -> Sprite:
    easel = about(library, -16, -16, 16, 16)
    x, y = easel.x / radius, easel.y / radius
    disc = easel.oval(0, 0, radius)
    easel.paint(grown(disc), "k")
    easel.paint(disc, ramp, 2 + 2 * relief(disc, 1))
    easel.paint(bull(x, y), ramp, 0)
    for turn in map(math.radians, range(20, 140, 28) if wreathed else ()):
        for side in (-1, 1):
            leaf = easel.oval(side * 11.5 * math.sin(turn), 11 * math.cos(turn), 2.4)
            easel.paint(grown(leaf), "j")
            easel.paint(leaf, "eEJ", 1.3 + 1.5 * relief(leaf, 1))
    return finished(name, easel, 0)


def tablet(library: Library) -> Sprite:
    easel = about(library, -8, -8, 8, 8)
    clay = easel.box(-5, -6, 5, 6) | easel.box(-4, -7, 4, 7)
    easel.paint(grown(clay), "k")
    easel.paint(clay, "BhfF", 2 + 1.5 * relief(clay, 1))
    column, row = np.floor(easel.x), np.floor(easel.y)
    easel.paint(easel.box(-3, -4, 3, 5) & (row % 3 == 0) & ((column + row) % 4 != 0), "b")
    return finished("prize-tablet", easel, 0)


def moon(library: Library) -> Sprite:
    easel = about(library, -8, -8, 8, 8)
    crescent = easel.oval(0, 0, 6.5) & ~easel.oval(3.5, -1.5, 5)
    easel.paint(grown(crescent), "k")
    easel.paint(crescent, "cLC", 1 + 1.5 * relief(crescent, 1))
    return finished("prize-year", easel, 0)


def sprites(library: Library) -> Iterator[Sprite]:
    for grade, ramp in METALS.items():
        yield seal(library, f"grade-{grade}", ramp, 11, wreathed=grade == "laurel")
    yield from (seal(library, "prize-feat", METALS["gold"], 6), tablet(library), moon(library))
