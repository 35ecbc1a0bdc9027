"""One tile of a portcullis, from raised to shut, seen from the front and edge on."""

from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import TILE
from art.sprite import Cel, Library, Sprite, animate, stack

RAISED = 20  # How far the spikes are above the floor when it is open.
FALL = (17, 11, 0, 2, 0)  # It bounces once.


def hanging(part: Sprite, top: int, bottom: int) -> Cel:
    """A part repeated upward from `bottom`, and cut off at `top`."""
    cel = part.cel()
    return Cel(cel.pixels[np.arange(top - bottom, 0) % len(cel.pixels)], cel.x, top)


def across(library: Library, lift: int) -> Cel:
    foot = -6 - lift
    return stack(
        [
            library["_sill-across"].cel().moved(0, -4),
            hanging(library["_grille-across"], -27, foot),
            library["_spikes-across"].cel().moved(0, foot),
            library["_lintel-across"].cel().moved(0, -32),
        ]
    )


def along(library: Library, lift: int) -> Cel:
    """Its grille is spread to either side, or a shut gate would be a mere line."""
    top, foot = -38, -2 - lift
    layers = [hanging(library["_sill-along"], 2 - TILE, 2)]
    if lift == RAISED:
        layers += [hanging(library["_teeth-along"], top, top + TILE)]
    else:
        layers += [hanging(library["_grille-along"], top, foot)]
        layers += [library["_spikes-along"].cel().moved(0, foot)]
    return stack([*layers, hanging(library["_lintel-along"], top, top + TILE)])


def sprites(library: Library) -> Iterator[Sprite]:
    for way, draw in (("across", across), ("along", along)):
        yield animate(f"portcullis-open-{way}", [draw(library, RAISED)])
        yield animate(f"portcullis-shut-{way}", [draw(library, 0)])
        fall = [draw(library, lift) for lift in FALL]
        yield animate(f"portcullis-drop-{way}", fall, delay=2, loops=False)
