#!/usr/bin/python3
"""Draws every frame of the chosen sprites, enlarged and labelled, on a floor."""

import argparse
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from art.sources import load_library
from art.sprite import ArtError, Sprite

FLOOR, JOINT = (128, 108, 90, 255), (112, 93, 80, 255)
SHADOW = (84, 82, 104, 255)  # What the fog leaves about six tiles from the torch.
GAP, LABEL_HEIGHT, LETTER_WIDTH = 2, 12, 6


def draw_strip(sprite: Sprite, scale: int, shadow: bool) -> Image.Image:
    """The frames side by side, over a line at the anchor's height, under the name."""
    step, height = sprite.size[0] + GAP, sprite.size[1] + 2 * GAP
    floor = Image.new("RGBA", (step * len(sprite.frames) + GAP, height), FLOOR)
    ground = sprite.anchor[1] + GAP
    ImageDraw.Draw(floor).line([(0, ground), (floor.width, ground)], JOINT)
    for i, frame in enumerate(sprite.frames):
        floor.alpha_composite(Image.fromarray(frame.copy()), (GAP + i * step, GAP))
    if shadow:
        floor = ImageChops.multiply(floor, Image.new("RGBA", floor.size, SHADOW))
    floor = floor.resize((floor.width * scale, height * scale), Image.Resampling.NEAREST)
    width = max(floor.width, len(sprite.name) * LETTER_WIDTH)
    strip = Image.new("RGB", (width, floor.height + LABEL_HEIGHT))
    strip.paste(floor, (0, LABEL_HEIGHT))
    ImageDraw.Draw(strip).text((0, 0), sprite.name)
    return strip


def flow(strips: Sequence[Image.Image], width: int) -> Image.Image:
    """Sets strips like words on a page."""
    width = max(width, *(strip.width for strip in strips))
    places, x, y, bottom = [], 0, 0, 0
    for strip in strips:
        if x + strip.width > width:
            x, y = 0, bottom
        places.append((x, y))
        x, bottom = x + strip.width + 4 * GAP, max(bottom, y + strip.height)
    sheet = Image.new("RGB", (width, bottom))
    for strip, place in zip(strips, places, strict=True):
        sheet.paste(strip, place)
    return sheet


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="+", help="sprite names, with * and ? as wildcards")
    parser.add_argument("--out", type=Path, required=True, help="the PNG to write")
    parser.add_argument("--scale", type=int, default=4, choices=range(1, 17), metavar="1..16")
    parser.add_argument("--width", type=int, default=1600, help="of the sheet, in pixels")
    parser.add_argument("--shadow", action="store_true", help="as seen far from the torch")
    arguments = parser.parse_args()
    try:
        sprites = load_library().sprites
        names = [name for p in arguments.patterns for name in sprites if fnmatchcase(name, p)]
        if not names:
            raise ArtError(f"no sprite matches {' '.join(arguments.patterns)}")
        strips = [draw_strip(sprites[name], arguments.scale, arguments.shadow) for name in names]
        flow(strips, arguments.width).save(arguments.out, "PNG")
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
