"""Reads the palette and the text sources, and runs the modules that draw by code."""

import importlib
import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from art import drawn
from art.sprite import ArtError, Cel, Colour, Library, Point, Sprite, animate, stack

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "assets" / "art"

HEADER = re.compile(r"\[(\*|[a-z0-9_-]+)\](.*)")
LAYER = re.compile(r"(!?)([a-z0-9_-]+)(?::(\d+))?(?:@(-?\d+),(-?\d+))?")
OPTIONS = {"anchor", "compose", "delay", "from", "mirror", "once", "order", "swap"}


@dataclass
class Block:
    """A `[name] options` line and the rows under it."""

    place: str
    name: str
    options: dict[str, str]
    rows: list[str] = field(default_factory=list)


def content_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is neither empty nor a comment, after its `file:line`."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path}:{number}", line.strip()


def read_palette(path: Path) -> dict[str, Colour]:
    palette: dict[str, Colour] = {".": (0, 0, 0, 0)}
    for place, line in content_lines(path):
        if not re.fullmatch(r"\S ([0-9a-f]{2}){3,4}", line):
            raise ArtError(f"{place}: expected a character and rrggbb or rrggbbaa")
        if line[0] in palette:
            raise ArtError(f"{place}: '{line[0]}' is defined twice")
        red, green, blue, alpha = bytes.fromhex(line[2:].ljust(8, "f"))
        palette[line[0]] = (red, green, blue, alpha)
    return palette


def read_blocks(path: Path) -> list[Block]:
    blocks: list[Block] = []
    defaults: dict[str, str] = {}
    for place, line in content_lines(path):
        if header := HEADER.fullmatch(line):
            options = dict(word.partition("=")[::2] for word in header[2].split())
            if unknown := sorted(options.keys() - OPTIONS):
                raise ArtError(f"{place}: unknown option '{unknown[0]}'")
            if header[1] == "*":
                defaults = options
            else:
                blocks.append(Block(place, header[1], defaults | options))
        elif blocks and not line.startswith("["):
            blocks[-1].rows.append(line)
        else:
            raise ArtError(f"{place}: expected a [name] of a-z, 0-9, - and _")
    return blocks


def parse_point(text: str) -> Point:
    x, y = text.split(",")
    return int(x), int(y)


def parse_layer(word: str, library: Library) -> Cel:
    """`name:frame@x,y` puts that frame's anchor at x,y. A leading `!` mirrors it."""
    layer = LAYER.fullmatch(word)
    if not layer:
        raise ArtError(f"'{word}' is not a layer such as !name:frame@x,y")
    cel = library[layer[2]].cel(int(layer[3] or 0))
    return (cel.mirrored() if layer[1] else cel).moved(int(layer[4] or 0), int(layer[5] or 0))


def base_sprite(block: Block, library: Library) -> Sprite:
    """The sprite before the options that alter it."""
    if "from" in block.options:
        return replace(library[block.options["from"]], name=block.name)
    rows = [row.split() for row in block.rows]
    if "compose" in block.options:
        cels = [stack([parse_layer(word, library) for word in row]) for row in rows]
        return animate(block.name, cels)
    if len({len(row) for row in rows}) != 1:
        raise ArtError("every row needs the same number of frames, at least one")
    frames = [library.grid(frame) for frame in zip(*rows, strict=True)]
    height, width = frames[0].shape[:2]
    return Sprite(block.name, frames, (width // 2, height))


def build_sprite(block: Block, library: Library) -> Sprite:
    sprite, options = base_sprite(block, library), block.options
    if "anchor" in options:
        sprite = replace(sprite, anchor=parse_point(options["anchor"]))
    if "delay" in options:
        sprite = replace(sprite, delay=int(options["delay"]))
    if "once" in options:
        sprite = replace(sprite, loops=False)
    if "order" in options:
        order = [int(index) for index in options["order"].split(",")]
        sprite = replace(sprite, frames=[sprite.frames[index] for index in order])
    if "swap" in options:
        old, new = options["swap"].split(":")
        swaps = dict(zip(old, new, strict=True))
        sprite = replace(sprite, frames=[library.swapped(f, swaps) for f in sprite.frames])
    return sprite.mirrored(block.name) if "mirror" in options else sprite


def read_text_sources(folder: Path) -> Library:
    """The palette and the sprites of every other .txt file in `folder`, in order of name."""
    library = Library(read_palette(folder / "palette.txt"))
    for path in sorted(set(folder.glob("*.txt")) - {folder / "palette.txt"}):
        for block in read_blocks(path):
            try:
                library.add(build_sprite(block, library))
            except (ArtError, IndexError, ValueError) as error:
                raise ArtError(f"{block.place}: [{block.name}]: {error}") from error
    return library


def load_library() -> Library:
    """Every sprite of the game. A module also sees the sprites of modules named before it."""
    library = read_text_sources(SOURCES)
    for name in sorted(module.name for module in pkgutil.iter_modules(drawn.__path__)):
        module = importlib.import_module(f"{drawn.__name__}.{name}")
        try:
            for sprite in module.sprites(library) if hasattr(module, "sprites") else ():
                library.add(sprite)
        except ArtError as error:
            raise ArtError(f"{module.__file__}: {error}") from error
    return library
