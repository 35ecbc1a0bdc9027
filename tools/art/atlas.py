"""Packs sprites onto sheets, and writes the index that finds them again."""

import re
import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from art.sprite import ArtError, Pixels, Point, Sprite, blank

# An odd number of cache lines. At a power of two, a sprite's rows would evict one another.
WIDTH = 1040
COMMON = "atlas.png"
PLACE = "(palace|cisterns|lair|magazines|garden|foundry)"
# What the game reads only when it needs it: a pattern of sprites' names, and their sheet. Floors
# and walls stay on the common one, since a change of sheet at every tile would cost a GPU its
# batches.
SHEETS = (
    (rf"(?:cap|column-fall|emblem-\w+)-{PLACE}", r"place-\1"),
    (r"talos-(?:walk|fall)-.+", "place-foundry"),
    (r"mosaic-heart", "place-lair"),
    (r"(minotaur-(?:armour-)?\w+)-.+", r"\1"),
    (r"kit-.+", "kits"),
    (r"(card-\w+).*", r"\1"),
    (r"title-(?:sky|hills|star.*)", "night"),
    (r"title-.+|logo", "title"),
    (r"(ending|ship)-.+", r"\1"),
)
INDEX_HEADER = (
    "# Made by tools/bake_atlas.py from assets/art. Do not edit.\n"
    "# name width height anchor-x anchor-y delay loop|once x,x,... y,y,... [mirror]\n"
)
# Menus show these among words, which would break a batch at each.
PORTRAITS = r"minotaur-(\w+-idle-down(-glow)?|proud-(walk|sniff|run|windup|stunned|limp)-right)"

FrameKey = tuple[int, int, bytes]


@dataclass(frozen=True)
class Sheet:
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


@dataclass(frozen=True)
class Atlas:
    sheets: dict[str, Sheet]  # By file, the common one first.

    @property
    def index(self) -> str:
        def heading(file: str, sheet: Sheet) -> str:
            height, width, _ = sheet.pixels.shape
            return INDEX_HEADER if file == COMMON else f"@sheet {file} {width} {height}\n"

        return "".join(heading(file, sheet) + sheet.index for file, sheet in self.sheets.items())


def file_of(sprite: Sprite) -> str:
    if re.fullmatch(PORTRAITS, sprite.name):
        return COMMON
    for pattern, sheet in SHEETS:
        if match := re.fullmatch(pattern, sprite.name):
            return f"sheets/{match.expand(sheet)}.png"
    return COMMON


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


def pack_sheet(baked: Sequence[Sprite]) -> Sheet:
    """Frames with equal pixels are stored once."""
    keys = {sprite.name: frame_keys(sprite) for sprite in baked}
    places = place_on_shelves(dict.fromkeys(key for frames in keys.values() for key in frames))
    right = max(x + key[1] for key, (x, _) in places.items())
    bottom = max(y + key[0] for key, (_, y) in places.items())
    pixels = blank(WIDTH if any(y for _, y in places.values()) else right, bottom)
    for (height, width, data), (x, y) in places.items():
        frame = np.frombuffer(data, np.uint8).reshape(height, width, 4)
        pixels[y : y + height, x : x + width] = frame
    pixels[pixels[..., 3] == 0] = 0
    lines = [index_line(sprite, [places[key] for key in keys[sprite.name]]) for sprite in baked]
    return Sheet(pixels, "".join(lines))


def pack(sprites: Iterable[Sprite]) -> Atlas:
    """Parts are left out."""
    files: dict[str, list[Sprite]] = {}
    for sprite in sorted((s for s in sprites if not s.name.startswith("_")), key=lambda s: s.name):
        if sprite.size[0] > WIDTH or sprite.delay < 1:
            raise ArtError(f"'{sprite.name}' needs a width up to {WIDTH} and a delay of 1 or more")
        files.setdefault(file_of(sprite), []).append(sprite)
    return Atlas({file: pack_sheet(files[file]) for file in sorted(files)})
