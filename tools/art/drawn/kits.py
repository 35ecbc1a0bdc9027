"""The five kits: every pose of the hero, composed again with an Athenian's head and colours."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from art.drawn.athenians import ATHENIANS, CALLING, DOWN, RIGHT, UP, Figure
from art.sources import SOURCES, build_sprite, read_blocks
from art.sprite import Cel, Library, Sprite, animate, packed


@dataclass(frozen=True)
class Kit:
    athenian: int
    tunic: str  # Its shade and its light.
    trim: str
    long_hair: bool = False  # It streams behind, as the hero's headband does.


KITS = {
    "smith": Kit(3, "UV", "OY"),
    "leaper": Kit(7, "cC", "uU", long_hair=True),
    "lamp-bearer": Kit(1, "EJ", "Sy"),
    "weaver": Kit(8, "RX", "yw"),
    "thief": Kit(9, "23", "45", long_hair=True),
}
FACES = {"down": DOWN, "up": UP, "right": RIGHT}


def head(library: Library, kit: Kit, part: Sprite) -> Sprite:
    """Level, looking down and wincing, as the hero's frames are."""
    figure = Figure(library, ATHENIANS[kit.athenian])
    face = FACES[part.name.removeprefix("_hero-head-")]
    level = figure.finished(figure.head(face))
    wincing = figure.finished(figure.head(CALLING if face == DOWN else face))
    return animate(part.name, [level, level if face == UP else level.moved(0, 1), wincing])


def dressed(library: Library, kit: Kit, part: Sprite) -> Sprite:
    if part.name.startswith("_hero-head-"):
        return head(library, kit, part)
    colours = ATHENIANS[kit.athenian].colours
    hair, skin = colours[:3], colours[-2:]
    old, new = "fFGwuUc", skin + kit.tunic + kit.trim[0] + kit.trim
    if part.name == "_hero-ribbon":
        old, new = "krR", "k" + hair[:2] if kit.long_hair else "..."
    elif part.name == "_hero-fallen":
        old, new = old + "dbBhrRX", new + hair + hair[2] + hair
    elif part.name.startswith("_hero-body-"):
        old, new = old + "rR", new + kit.trim
    swaps = dict(zip(old, new, strict=True))
    return replace(part, frames=[library.swapped(frame, swaps) for frame in part.frames])


def on_the_ledge(library: Library, kit: Kit, figure: Sprite) -> Sprite:
    """The large figure of the title, whose hair has the colours of his legs."""
    hair, chin = ATHENIANS[kit.athenian].colours[:3], 12
    frames = []
    for frame in figure.frames:
        head = library.swapped(frame[:chin], dict(zip("dbBrRX", hair * 2, strict=True)))
        tunic = dict(zip("gGwrRX", kit.tunic[0] + kit.tunic + kit.trim[0] + kit.trim, strict=True))
        frames.append(np.concatenate([head, library.swapped(frame[chin:], tunic)]))
    return replace(figure, frames=frames)


def wardrobe_of(library: Library, kit: Kit) -> Library:
    """The hero's sprites and their parts, under his own names."""
    wardrobe = Library(library.palette)
    for path in sorted(SOURCES.glob("hero*.txt")):
        for block in read_blocks(path):
            if "compose" in block.options:
                wardrobe.add(build_sprite(block, wardrobe))
            else:
                wardrobe.add(dressed(library, kit, library[block.name]))
    wardrobe.add(on_the_ledge(library, kit, library["_title-hero"]))
    return wardrobe


def in_every_kit(library: Library, paint: Callable[[Library], Sprite]) -> Iterator[Sprite]:
    """A painting with the hero in it, and for each kit a patch of the pixels that differ."""
    plain = paint(library)
    yield plain
    for name, kit in KITS.items():
        other = paint(Library(library.palette, library.sprites | wardrobe_of(library, kit).sprites))
        patches = [
            Cel(new * (packed(new) != packed(old))[..., None], -plain.anchor[0], -plain.anchor[1])
            for new, old in zip(other.frames, plain.frames, strict=True)
        ]
        yield animate(f"{plain.name}-{name}", patches, plain.delay)


def sprites(library: Library) -> Iterator[Sprite]:
    for name, kit in KITS.items():
        for pose in wardrobe_of(library, kit).sprites.values():
            if not pose.name.startswith("hero-"):
                continue
            sprite = replace(pose, name=pose.name.replace("hero", f"kit-{name}"))
            yield sprite
            if "-right" in sprite.name:
                yield sprite.facing_left()
