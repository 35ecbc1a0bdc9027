"""The floor of the heart of the Lair: the bull in a round maze that can be solved."""

import random
from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import TILE, Shape, painted
from art.drawn.mosaics import Field, polar, worn
from art.easel import Easel, grown
from art.sprite import Library, Pixels, Sprite, paste

SIDE = 7 * TILE
HUB, LANE, LANES, SECTORS = 26, 6, 4, 16  # The hub's radius and a lane's width are in pixels.
Cell = tuple[int, int]  # A lane and a sector.


def passages() -> Iterator[tuple[Cell, Cell]]:
    """Kruskal's tree, as the game's own labyrinths have. It favours going round."""
    rng = random.Random(7)
    cells = [(lane, sector) for lane in range(LANES) for sector in range(SECTORS)]
    edges = [(rng.random(), cell, (cell[0], (cell[1] + 1) % SECTORS)) for cell in cells]
    edges += [(rng.random() + 0.45, cell, (cell[0] - 1, cell[1])) for cell in cells if cell[0]]
    group = {cell: cell for cell in cells}
    for _, a, b in sorted(edges):
        if group[a] != group[b]:
            group = {cell: group[a] if old == group[b] else old for cell, old in group.items()}
            yield a, b


def maze(radius: Field, turn: Field) -> Shape:
    """Its walls."""
    depth, along = radius - HUB, (turn * SECTORS + 0.5) % SECTORS
    lane, sector, arc = depth // LANE, np.floor(along), radius * 2 * np.pi / SECTORS
    rings, spokes = depth % LANE < 2, (1 - along % 1) * arc < 2
    doors = np.abs(along % 1 - 0.45) * arc < 2.4
    ways_in = [((0, 12), (-1, 12)), ((LANES, 4), (LANES - 1, 4))]
    for a, b in [*passages(), *ways_in]:
        cell = (lane == a[0]) & (sector == a[1])
        if a[0] == b[0]:
            spokes &= ~cell
        else:
            rings &= ~(cell & doors)
    return np.asarray((rings | spokes) & (depth >= 0) & (depth < LANES * LANE + 2))


def bull(library: Library) -> Pixels:
    """In red and gold, so that he is still the darkest thing when he kneels on it."""
    easel = Easel(library, SIDE, SIDE)
    easel.look(SIDE / 2, SIDE / 2)

    def both(half: Shape) -> Shape:
        return half | half[:, ::-1]

    horns = both(easel.stroke((6, -6, 2.8), (15, -8, 2.4), (17, -14, 1.5), (12, -20, 0.3)))
    ears = both(easel.blob((8, -4), (14, -3), (18, 0), (12, 2), (8, 0)))
    head = both(easel.polygon([(0, -10), (6, -9), (10, -4), (9, 4), (6, 10), (6, 14), (0, 16)]))
    muzzle = easel.oval(0, 13, 7, 4.5)
    ring = easel.oval(0, 18.5, 4) & ~easel.oval(0, 18.5, 2.4)
    for shape, colour in ((ears, "r"), (horns, "y"), (head, "R"), (muzzle, "f"), (ring, "Y")):
        easel.paint(grown(shape), "6")
        easel.paint(shape, colour)
    easel.paint(head & ~muzzle & (np.abs(easel.x) > 7 - easel.y / 3) & (easel.y < 9), "r")
    easel.paint(both(easel.polygon([(2, 3), (8, -2), (8, 2), (5, 4)])), "6")
    easel.paint(both(easel.oval(5.5, 1.5, 1.5, 1.1)), "Y")
    easel.paint(both(easel.oval(3.4, 12, 1.4, 1.6)), "6")
    easel.paint(np.abs(easel.x) + np.abs(easel.y + 5) < 3.6, "Y")
    return easel.pixels(dither=0)


def sprites(library: Library) -> Iterator[Sprite]:
    radius, turn = polar(SIDE, SIDE)
    rays = (radius < HUB - 2) & (turn * 16 % 1 < 0.5)
    layers = [(radius < 56, "6"), (radius < 55, "S"), ((radius < 55) & (turn * 48 % 1 < 0.5), "q")]
    layers += [(radius < 53, "r"), (maze(radius, turn), "O"), (radius < HUB - 1, "s"), (rays, "S")]
    pixels = painted(library, layers)
    paste(pixels, bull(library), 0, 0)
    yield Sprite("mosaic-heart", [worn(pixels, 235)], (SIDE // 2, SIDE // 2))
