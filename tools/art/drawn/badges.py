"""Outlines each part that is named `_badge-`, and centres it on a square of one size."""

from collections.abc import Iterator
from dataclasses import replace

from art.drawn.masonry import TILE, inked
from art.sprite import ArtError, Library, Sprite, blank, paste

# A device that a relic gives is shown on the belt as that relic.
BELT = {"knot": "spiral-shell", "cow": "wooden-cow", "net": "net"}


def badge(library: Library, part: str) -> Sprite:
    picture = inked(library, library[part].cel().trimmed()).pixels
    height, width = picture.shape[:2]
    if max(width, height) > TILE:
        raise ArtError(f"'{part}' leaves no room for its outline")
    square = blank(TILE, TILE)
    paste(square, picture, (TILE - width) // 2, (TILE - height) // 2)
    return Sprite(part.removeprefix("_badge-"), [square], (TILE // 2, TILE))


def sprites(library: Library) -> Iterator[Sprite]:
    yield from [badge(library, name) for name in library.sprites if name.startswith("_badge-")]
    for device, relic in BELT.items():
        yield replace(library[f"relic-{relic}"], name=f"icon-{device}")
