#!/usr/bin/python3
"""Joins screenshots into a looping GIF, with one palette and no dithering to spoil the pixels."""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image

UNCHANGED = 255  # The palette's last entry is transparent.


def palette_of(frames: list[Image.Image]) -> Image.Image:
    """Weighs colours by the root of their use, so that small bright things keep theirs."""
    pixels = np.concatenate([np.asarray(frame)[::2, ::2].reshape(-1, 3) for frame in frames[::4]])
    colours, counts = np.unique(pixels, axis=0, return_counts=True)
    weighted = np.repeat(colours, np.sqrt(counts).astype(int), axis=0)
    return Image.fromarray(weighted[None]).quantize(UNCHANGED, Image.MAXCOVERAGE, kmeans=4)


def changes_of(frames: list[Image.Image]) -> list[Image.Image]:
    """Each frame in the palette, and transparent wherever the frame before will do."""
    palette = palette_of(frames)
    colours = (palette.getpalette() or [])[: 3 * UNCHANGED]
    colours += [0] * (3 * UNCHANGED - len(colours))
    palette.putpalette(colours)
    changes = []
    shown = None
    for frame in frames:
        indices = np.asarray(frame.quantize(palette=palette, dither=Image.NONE))
        change = Image.fromarray(np.where(indices == shown, np.uint8(UNCHANGED), indices), "P")
        change.putpalette([*colours, 255, 0, 255])
        changes.append(change)
        shown = indices
    return changes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, nargs="+")
    parser.add_argument("--delay", type=int, required=True, help="milliseconds for each frame")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    first, *rest = changes_of([Image.open(path).convert("RGB") for path in arguments.frames])
    first.save(
        arguments.out,
        save_all=True,
        append_images=rest,
        duration=arguments.delay,
        loop=0,
        disposal=1,
        transparency=UNCHANGED,
        optimize=False,
    )


if __name__ == "__main__":
    main()
