"""A block of each place's masonry, split so that anyone can see it would give way."""

from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import RAMPS, TILE
from art.drawn.walls import face_of
from art.sprite import Library, Sprite, paste

# Newly broken stone.
FRESH = {
    "palace": "w",
    "cisterns": "C",
    "lair": "F",
    "magazines": "F",
    "garden": "w",
    "foundry": "w",
}


def sprites(library: Library) -> Iterator[Sprite]:
    for place, ramp in RAMPS.items():
        coping = library.grid([letter * TILE for letter in ("k", *ramp[4], *ramp[3] * 2, ramp[1])])
        block = np.vstack([coping, face_of(library, place)[:, TILE : 2 * TILE]])
        block[:, [0, -1]] = block[-1] = library.colour("k")
        stone = dict(zip("aAsSyw", ramp + FRESH[place], strict=True))
        paste(block, library.swapped(library["_crack"].frames[0], stone), 0, 0)
        yield Sprite(f"cracked-wall-{place}", [block], (TILE // 2, len(block) - 2))
