"""The nets, and the splintering of the cow of assets/art/relic_devices.txt."""

from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import cobbles, inked
from art.easel import NIGHT, STONE, Easel, Mask, Points, grown, moved, relief, scatter
from art.sprite import Cel, Library, Sprite, animate, stack

FLIGHT = 5  # Frames until the last splinter lands.


def weave(easel: Easel, shape: Mask, cords: Mask, weights: Points) -> None:
    rope = shape & (cords | grown(~shape))
    easel.paint(moved(rope, 0, 1), "=")
    easel.paint(rope, STONE, 5.4 - easel.x / 16)
    for x, y in weights:
        weight = easel.oval(x, y, 1.6)
        easel.paint(grown(weight), "k")
        easel.paint(weight, NIGHT, 4 + 2 * relief(weight, 1))


def mesh(easel: Easel, size: int) -> Mask:
    return np.asarray(
        ((easel.columns + easel.rows) % size == 0) | ((easel.columns - easel.rows) % size == 0)
    )


def spread_net(library: Library) -> Cel:
    easel = Easel(library, 28, 24)
    easel.look(14, 12)
    corners = [(-10, -7), (0, -9), (10, -7), (10, 7), (0, 9), (-10, 7)]
    weave(easel, easel.polygon(corners), mesh(easel, 6), corners)
    return Cel(easel.pixels(dither=0), -14, -12)


def net_over_him(library: Library, sway: int) -> Cel:
    easel = Easel(library, 52, 48)
    easel.look(26, 42)
    hem = [(21, -1), (8, 2), (-8, 2), (-21, -1)]
    dome = easel.blob(*hem, (sway - 20, -27), (sway * 2, -39 - sway), (sway + 20, -27))
    weave(easel, dome, moved(mesh(easel, 8), sway, 0), hem)
    return Cel(easel.pixels(dither=0), -26, -42)


def splinters(library: Library, age: int) -> Cel:
    """Each plank flies outward on an arc, and ends on the floor."""
    cow, time = library["_bare-cow"].cel(), age / FLIGHT
    height, width = cow.pixels.shape[:2]
    planks, pieces = cobbles(3, (width, height), (7, 4)), []
    for number in np.unique(planks).tolist():
        piece = Cel(cow.pixels * (planks == number)[..., None], cow.x, cow.y).trimmed()
        if piece.pixels.size == 0 or (age > 2 and number % 3 == 2):
            continue
        rest = -piece.y - 11 + 13 * float(scatter(number, 1))
        rise = 36 * time * (1 - time) * (0.4 + float(scatter(number, 2)))
        flown = piece.moved(round((piece.x + 3) * 0.8 * time**0.5), round(rest * time**2 - rise))
        pieces.append(inked(library, flown))
    return stack(pieces)


def sprites(library: Library) -> Iterator[Sprite]:
    yield animate("net", [spread_net(library)])
    yield animate("net-over", [net_over_him(library, sway) for sway in (0, 1, 0, -1)], 8)
    flight = [splinters(library, age) for age in range(1, FLIGHT + 1)]
    yield animate("cow-splinter", flight, 5, loops=False)
    yield animate("cow-broken", flight[-1:])
