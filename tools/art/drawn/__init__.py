"""Sprites drawn by code.

Every module here that defines `sprites(library: Library) -> Iterable[Sprite]` is baked. The
library holds the palette and the sprites of the text sources. Drawing must be deterministic.
"""
