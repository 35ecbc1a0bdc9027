#!/usr/bin/python3
"""Joins screenshots into a looping GIF, with one palette and no dithering to spoil the pixels."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colours = NDArray[np.int32]  # The last axis is red, green and blue.

UNCHANGED = 255  # The palette's last entry is transparent.
TOLERANCE = 12  # A pixel that changes less is left alone, or every flicker would redraw all.


def distinct(pixels: Colours) -> tuple[Colours, NDArray[np.intp]]:
    """Each colour once, and which of them each pixel has."""
    codes, which = np.unique(pixels @ (1 << 16, 1 << 8, 1), return_inverse=True)
    return codes[:, None] >> (16, 8, 0) & 255, which.reshape(pixels.shape[:-1])


def nearest(colours: Colours, palette: Colours) -> NDArray[np.intp]:
    """Pillow's own mapping drops the low bits of each channel, which bands the dark."""
    return np.asarray(((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1))


def palette_of(frames: Sequence[Colours]) -> Colours:
    """Adds the worst-served colour until it is full, so that small bright things keep theirs."""
    colours, which = distinct(np.stack(frames[::4]))
    weights = np.bincount(which.ravel()) ** 0.4
    errors = np.full(len(colours), 1e6)
    chosen = []
    for _ in range(UNCHANGED):
        chosen.append(colours[(errors * weights).argmax()])
        errors = np.minimum(errors, ((colours - chosen[-1]) ** 2).sum(axis=1))
    return np.array(chosen)


def changes_of(frames: Sequence[Colours]) -> Iterator[Image.Image]:
    """Each frame in the palette, and transparent wherever what is showing will do."""
    palette = palette_of(frames)
    drawn = np.full_like(frames[0], -255)  # The true colour of each pixel when it was last drawn.
    for frame in frames:
        stale = np.abs(frame - drawn).max(axis=2) > TOLERANCE
        drawn[stale] = frame[stale]
        colours, which = distinct(frame)
        indices = np.where(stale, nearest(colours, palette)[which], UNCHANGED)
        change = Image.fromarray(indices.astype(np.uint8))
        change.putpalette([*palette.ravel().tolist(), 255, 0, 255])
        yield change


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("frames", type=Path, nargs="+")
    parser.add_argument("--delay", type=int, required=True, help="milliseconds for each frame")
    parser.add_argument("--scale", type=int, default=1, choices=range(1, 9), metavar="1..8")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    try:
        frames = [np.array(Image.open(path).convert("RGB"), np.int32) for path in arguments.frames]
        if len({frame.shape for frame in frames}) > 1:
            parser.error("the frames differ in size")
        size = frames[0].shape[1] * arguments.scale, frames[0].shape[0] * arguments.scale
        first, *rest = (c.resize(size, Image.Resampling.NEAREST) for c in changes_of(frames))
        first.save(
            arguments.out,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=arguments.delay,
            loop=0,
            disposal=1,
            transparency=UNCHANGED,
            optimize=False,
        )
    except OSError as error:
        sys.exit(f"make_gif.py: {error}")


if __name__ == "__main__":
    main()
