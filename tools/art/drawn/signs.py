"""Outlines the signs of assets/art/signs.txt, so that they read on any floor."""

from collections.abc import Iterator

from art.drawn.masonry import inked
from art.sprite import Library, Sprite, animate


def sprites(library: Library) -> Iterator[Sprite]:
    for name in [name for name in library.sprites if name.startswith("_bare-")]:
        yield animate(name.removeprefix("_bare-"), [inked(library, library[name].cel())])
