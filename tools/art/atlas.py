"""Packs sprites into one picture, and writes the index that finds them again."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from art.sprite import ArtError, Pixels, Point, Sprite, blank

WIDTH = 2048
INDEX_HEADER = (
    "# Made by tools/bake_atlas.py from assets/art. Do not edit.\n"
    "# name width height anchor-x anchor-y delay loop|once x,x,... y,y,... [mirror]\n"
)

FrameKey = tuple[int, int, bytes]


@dataclass(frozen=True)
class Atlas:
    pixels: Pixels
    index: str

    def png(self) -> bytes:
        """Unlike Pillow, leaves rows unfiltered: the file is smaller and loads sooner."""
        height, width, _ = self.pixels.shape
        rows = np.pad(self.pixels.reshape(height, -1), ((0, 0), (1, 0)))
        header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)  # Eight bits, RGBA.
        chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND")
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            for chunk in chunks
        )


def frame_keys(sprite: Sprite) -> list[FrameKey]:
    step = -1 if sprite.stored_mirrored else 1
    return [(len(frame), frame.shape[1], frame[:, ::step].tobytes()) for frame in sprite.frames]


def place_on_shelves(keys: Iterable[FrameKey]) -> dict[FrameKey, Point]:
    """Tallest first, each frame goes on the first shelf that has room for it."""
    places: dict[FrameKey, Point] = {}
    shelves: list[Point] = []  # The next free position on each.
    bottom = 0
    for key in sorted(keys, key=lambda key: (-key[0], -key[1])):
        height, width, _ = key
        shelf = next((i for i, (x, _) in enumerate(shelves) if x + width <= WIDTH), len(shelves))
        if shelf == len(shelves):
            shelves.append((0, bottom))
            bottom += height
        x, y = places[key] = shelves[shelf]
        shelves[shelf] = (x + width, y)
    return places


def shortest_cycle(values: Sequence[int]) -> Sequence[int]:
    """The shortest list that gives `values` when repeated."""
    lengths = (n for n in range(1, len(values) + 1) if len(values) % n == 0)
    return next(values[:n] for n in lengths if list(values[:n]) * (len(values) // n) == values)


def index_line(sprite: Sprite, places: Sequence[Point]) -> str:
    # The x list stays whole, so the period is always the number of frames that were drawn.
    xs, ys = [x for x, _ in places], shortest_cycle([y for _, y in places])
    fields = [sprite.name, *sprite.size, *sprite.anchor, sprite.delay]
    fields += ["loop" if sprite.loops else "once", ",".join(map(str, xs)), ",".join(map(str, ys))]
    fields += ["mirror"] if sprite.stored_mirrored else []
    return " ".join(map(str, fields)) + "\n"


def pack(sprites: Iterable[Sprite]) -> Atlas:
    """Parts are left out, and frames with equal pixels are stored once."""
    baked = sorted((s for s in sprites if not s.name.startswith("_")), key=lambda s: s.name)
    for sprite in baked:
        if sprite.size[0] > WIDTH or sprite.delay < 1:
            raise ArtError(f"'{sprite.name}' needs a width up to {WIDTH} and a delay of 1 or more")
    keys = {sprite.name: frame_keys(sprite) for sprite in baked}
    places = place_on_shelves(dict.fromkeys(key for frames in keys.values() for key in frames))
    pixels = blank(WIDTH, max(y + key[0] for key, (_, y) in places.items()))
    for (height, width, data), (x, y) in places.items():
        frame = np.frombuffer(data, np.uint8).reshape(height, width, 4)
        pixels[y : y + height, x : x + width] = frame
    pixels[pixels[..., 3] == 0] = 0
    lines = [index_line(sprite, [places[key] for key in keys[sprite.name]]) for sprite in baked]
    return Atlas(pixels, INDEX_HEADER + "".join(lines))
