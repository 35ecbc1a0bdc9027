"""Pictures, sprites, and the few operations that build one from others."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # Rows, columns, RGBA.
Colour = tuple[int, int, int, int]
Point = tuple[int, int]

DEFAULT_DELAY = 10


class ArtError(Exception):
    """A fault in a source. The message names the place and the cause."""


@dataclass(frozen=True)
class Cel:
    """One picture, and where its top left corner lies relative to an anchor."""

    pixels: Pixels
    x: int = 0
    y: int = 0

    def moved(self, dx: int, dy: int) -> "Cel":
        return Cel(self.pixels, self.x + dx, self.y + dy)

    def mirrored(self) -> "Cel":
        return Cel(self.pixels[:, ::-1], -self.x - self.pixels.shape[1], self.y)

    def trimmed(self) -> "Cel":
        rows, columns = np.nonzero(self.pixels[..., 3])
        if rows.size == 0:
            return Cel(blank(0, 0))
        top, left = int(rows.min()), int(columns.min())
        pixels = self.pixels[top : rows.max() + 1, left : columns.max() + 1]
        return Cel(pixels, self.x + left, self.y + top)


@dataclass(frozen=True)
class Sprite:
    """Frames of one size. The anchor is the point in a frame that goes at the drawn position."""

    name: str
    frames: Sequence[Pixels]
    anchor: Point = (0, 0)
    delay: int = DEFAULT_DELAY
    loops: bool = True
    stored_mirrored: bool = False  # The game flips it as it draws, so it shares its twin's frames.

    @property
    def size(self) -> Point:
        return self.frames[0].shape[1], self.frames[0].shape[0]

    def cel(self, frame: int = 0) -> Cel:
        return Cel(self.frames[frame % len(self.frames)], -self.anchor[0], -self.anchor[1])

    def mirrored(self, name: str) -> "Sprite":
        anchor = (self.size[0] - self.anchor[0], self.anchor[1])
        return replace(self, name=name, frames=[f[:, ::-1] for f in self.frames], anchor=anchor)

    def facing_left(self) -> "Sprite":
        """The twin of a figure that faces right. It takes no room in the atlas."""
        return replace(self.mirrored(self.name.replace("-right", "-left")), stored_mirrored=True)


@dataclass
class Library:
    """The palette, and sprites by name. Names that start with `_` are parts, never baked."""

    palette: dict[str, Colour]
    sprites: dict[str, Sprite] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Sprite:
        if name not in self.sprites:
            raise ArtError(f"no sprite is named '{name}'")
        return self.sprites[name]

    def add(self, sprite: Sprite) -> None:
        if sprite.name in self.sprites:
            raise ArtError(f"'{sprite.name}' is defined twice")
        if len({frame.shape for frame in sprite.frames}) != 1 or 0 in sprite.size:
            raise ArtError(f"'{sprite.name}' needs frames of one size, and not empty")
        self.sprites[sprite.name] = sprite

    def colour(self, letter: str) -> Colour:
        if letter not in self.palette:
            raise ArtError(f"'{letter}' is not in the palette")
        return self.palette[letter]

    def grid(self, rows: Sequence[str]) -> Pixels:
        """The picture that rows of palette letters spell."""
        if len({len(row) for row in rows}) != 1:
            raise ArtError(f"rows differ in width: {[len(row) for row in rows]}")
        return np.array([[self.colour(letter) for letter in row] for row in rows], np.uint8)

    def where(self, pixels: Pixels, letters: str) -> NDArray[np.bool_]:
        """Which pixels have one of these colours."""
        wanted = np.array([self.colour(letter) for letter in letters], np.uint8)
        return np.isin(packed(pixels), packed(wanted))

    def swapped(self, pixels: Pixels, swaps: Mapping[str, str]) -> Pixels:
        """A copy with each key's colour replaced by its value's."""
        result, before = pixels.copy(), packed(pixels)
        for old, new in swaps.items():
            result[before == packed(np.array(self.colour(old), np.uint8))] = self.colour(new)
        return result


def packed(pixels: Pixels) -> NDArray[np.uint32]:
    """Each colour as one number, for quick comparison."""
    return np.ascontiguousarray(pixels).view(np.uint32)[..., 0]


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, 4), np.uint8)


def paste(target: Pixels, source: Pixels, x: int, y: int) -> None:
    """Copies the pixels of `source` that are not transparent, clipped to `target`."""
    left, top = max(x, 0), max(y, 0)
    right = min(x + source.shape[1], target.shape[1])
    bottom = min(y + source.shape[0], target.shape[0])
    if left < right and top < bottom:
        part = source[top - y : bottom - y, left - x : right - x]
        np.copyto(target[top:bottom, left:right], part, where=part[..., 3:] > 0)


def bounds(cels: Iterable[Cel]) -> tuple[int, int, int, int]:
    """Left, top, width and height of the smallest box, at least a pixel, that holds them all."""
    solid = [cel for cel in cels if cel.pixels.size] or [Cel(blank(1, 1))]
    left, top = min(cel.x for cel in solid), min(cel.y for cel in solid)
    right = max(cel.x + cel.pixels.shape[1] for cel in solid)
    bottom = max(cel.y + cel.pixels.shape[0] for cel in solid)
    return left, top, right - left, bottom - top


def stack(cels: Sequence[Cel]) -> Cel:
    """Lays cels over each other, the first at the back."""
    left, top, width, height = bounds(cels)
    pixels = blank(width, height)
    for cel in cels:
        paste(pixels, cel.pixels, cel.x - left, cel.y - top)
    return Cel(pixels, left, top)


def animate(
    name: str, cels: Sequence[Cel], delay: int = DEFAULT_DELAY, loops: bool = True
) -> Sprite:
    """A sprite with one frame a cel, cut to the smallest size that holds every one."""
    trimmed = [cel.trimmed() for cel in cels]
    left, top, width, height = bounds(trimmed)
    frames = [blank(width, height) for _ in cels]
    for frame, cel in zip(frames, trimmed, strict=True):
        paste(frame, cel.pixels, cel.x - left, cel.y - top)
    return Sprite(name, frames, (-left, -top), delay, loops)
