#!/usr/bin/python3
"""Draws the application's icon in every size that the packages install."""

import argparse
import sys
from pathlib import Path

from PIL import Image

from art.drawn.icon import draw_icon
from art.sources import ROOT, SOURCES, read_text_sources
from art.sprite import ArtError, Library

SIZES = (16, 32, 48, 64, 128, 256)
LARGEST_DRAWN = 128  # Beyond it the pixels are doubled, so that they still read as pixel art.


def icon(library: Library, size: int) -> Image.Image:
    drawn = Image.fromarray(draw_icon(library, min(size, LARGEST_DRAWN)))
    return drawn.resize((size, size), Image.Resampling.NEAREST)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "packaging" / "icons", help="a folder")
    folder = parser.parse_args().out
    try:
        library = read_text_sources(SOURCES)
        icons = [icon(library, size) for size in SIZES]
        folder.mkdir(parents=True, exist_ok=True)
        for image in icons:
            image.save(folder / f"asterion-{image.width}.png", optimize=True)
        sizes = [image.size for image in icons]
        icons[-1].save(folder / "asterion.ico", sizes=sizes, append_images=icons[:-1])
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
