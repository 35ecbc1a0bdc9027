#!/usr/bin/python3
"""Bakes the art sources into assets/atlas.png and its index, assets/atlas.txt."""

import argparse
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from art.atlas import Atlas, pack
from art.sources import ROOT, load_library
from art.sprite import ArtError


def is_current(atlas: Atlas, folder: Path) -> bool:
    """Compares pixels, since the bytes of a PNG differ between versions of zlib."""
    try:
        with Image.open(folder / "atlas.png") as image:
            same_pixels = np.array_equal(np.array(image.convert("RGBA")), atlas.pixels)
        return same_pixels and (folder / "atlas.txt").read_text("utf-8") == atlas.index
    except OSError:
        return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    parser.add_argument("--out", type=Path, default=ROOT / "assets", help="the atlas's folder")
    arguments = parser.parse_args()
    try:
        atlas = pack(load_library().sprites.values())
        if is_current(atlas, arguments.out):
            return 0
        if arguments.check:
            raise ArtError(f"{arguments.out}: the atlas is out of date; run tools/bake_atlas.py")
        (arguments.out / "atlas.png").write_bytes(atlas.png())
        (arguments.out / "atlas.txt").write_text(atlas.index, "utf-8", newline="\n")
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Baked an atlas of {atlas.pixels.shape[1]}x{atlas.pixels.shape[0]}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
