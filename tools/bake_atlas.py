#!/usr/bin/python3
"""Bakes the art sources into assets/atlas.png, assets/sheets and their index, assets/atlas.txt."""

import argparse
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from art.atlas import Atlas, Sheet, pack
from art.sources import ROOT, load_library
from art.sprite import ArtError


def holds(path: Path, sheet: Sheet) -> bool:
    """Compares pixels, since the bytes of a PNG differ between versions of zlib."""
    try:
        with Image.open(path) as image:
            return np.array_equal(np.array(image.convert("RGBA")), sheet.pixels)
    except OSError:
        return False


def changes(atlas: Atlas, folder: Path) -> dict[Path, bytes | None]:
    """The files that are out of date, each with its new content, or None if it must go."""
    wanted = {folder / file: sheet for file, sheet in atlas.sheets.items()}
    files: dict[Path, bytes | None] = dict.fromkeys(set(folder.glob("sheets/*.png")) - set(wanted))
    files |= {path: sheet.png() for path, sheet in wanted.items() if not holds(path, sheet)}
    index = folder / "atlas.txt"
    if not index.is_file() or index.read_text("utf-8") != atlas.index:
        files[index] = atlas.index.encode()
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    parser.add_argument("--out", type=Path, default=ROOT / "assets", help="the atlas's folder")
    arguments = parser.parse_args()
    try:
        atlas = pack(load_library().sprites.values())
        stale = changes(atlas, arguments.out)
        if not stale:
            return 0
        if arguments.check:
            raise ArtError(f"{arguments.out}: the atlas is out of date; run tools/bake_atlas.py")
        for path, content in stale.items():
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(content)
    except (ArtError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Baked an atlas of {len(atlas.sheets)} sheets")
    return 0


if __name__ == "__main__":
    sys.exit(main())
