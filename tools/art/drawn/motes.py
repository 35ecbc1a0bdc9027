"""What drifts through the Garden's air. Each plays once over a particle's life."""

import math
from collections.abc import Iterator

from art.sprite import Cel, Library, Sprite, animate

STEPS = 24


def firefly(library: Library, step: int) -> Cel:
    """It wanders, and flashes twice."""
    looks = (["E"], ["J"], [".E.", "EYE", ".E."], [".*J*.", "*JYJ*", ".*J*."])
    share = step / STEPS
    rows = looks[round(3 * abs(math.sin(share * math.tau)) ** 0.8)]
    x, y = round(14 * share + 2 * math.sin(share * 9)) - 7, round(3 * math.sin(share * 7.5))
    return Cel(library.grid(rows), x - len(rows[0]) // 2, y - len(rows) // 2)


def petal(library: Library, step: int) -> Cel:
    """It rocks from side to side as it falls."""
    rows = (["(("], ["(.", ".)"], ["("], [".(", ")."])[step % 4]
    return Cel(library.grid(rows), step // 2 + round(2 * math.sin(step * 0.8)), 0)


def sprites(library: Library) -> Iterator[Sprite]:
    for draw in (firefly, petal):
        cels = [draw(library, step) for step in range(STEPS)]
        yield animate(f"mote-{draw.__name__}", cels, loops=False)
