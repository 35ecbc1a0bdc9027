"""One tile of a portcullis, from raised to shut, seen from the front and on a slant."""

from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import TILE
from art.sprite import Cel, Library, Sprite, animate, stack

RAISED = 20  # How far the spikes are above the floor when it is open.
SLANT = 10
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
    """The same on a slant, as edge on it would be a mere pole. Its tiles join up when each is drawn
    `SLANT` pixels to the right of the one to its north."""
    front = stack(
        [
            hanging(library["_grille-along"], -37, -6 - lift),
            library["_spikes-along"].cel().moved(0, -6 - lift),
            library["_lintel-along"].cel().moved(0, -44),
        ]
    )
    columns = []
    for part in (library["_sill-along"].cel().moved(0, -5), front):
        for x in range(SLANT):
            column = Cel(part.pixels[:, x : x + 1], part.x + x, part.y)
            columns.append(column.moved(0, x * TILE // SLANT - 10))
    return stack(columns)


def sprites(library: Library) -> Iterator[Sprite]:
    post = [hanging(library["_post"], -44, 0), library["_post-cap"].cel().moved(0, -48)]
    yield animate("portcullis-post", [stack([*post, library["_post-cap"].cel().moved(0, -4)])])
    for way, draw in (("across", across), ("along", along)):
        yield animate(f"portcullis-open-{way}", [draw(library, RAISED)])
        yield animate(f"portcullis-shut-{way}", [draw(library, 0)])
        fall = [draw(library, lift) for lift in FALL]
        yield animate(f"portcullis-drop-{way}", fall, delay=2, loops=False)
