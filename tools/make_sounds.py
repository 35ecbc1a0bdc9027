#!/usr/bin/python3
"""Renders the recipes in tools/audio to assets/sound. Needs numpy, scipy and oggenc.

Each file's random numbers are seeded by its name, so changing one recipe changes only its files.
"""

import argparse
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np

from audio import flames, foes, hero, journey, music, places, screens, things, traps, voyage
from audio.dsp import RATE, Wave

MODULES = (hero, foes, things, traps, flames, journey, screens, music, places, voyage)
RECIPES = [recipe for module in MODULES for recipe in module.book]


def encode(wave: Wave, path: Path, quality: int) -> None:
    sides = np.atleast_2d(wave)
    samples = np.round(sides.T * 32767).astype("<i2").tobytes()
    raw = ["--raw", f"--raw-rate={RATE}", f"--raw-chan={len(sides)}"]
    # Without a fixed serial number the same sound would give other bytes each time.
    command = ["oggenc", "--quiet", f"--quality={quality}", "--serial=1", *raw]
    subprocess.run([*command, f"--output={path}", "-"], input=samples, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="recipes to render (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "assets" / "sound")
    arguments = parser.parse_args()
    known = [recipe.name for recipe in RECIPES]
    if unknown := sorted(set(arguments.names) - set(known)):
        parser.error(f"no recipe for {', '.join(unknown)}; there are: {', '.join(known)}")
    if not shutil.which("oggenc"):
        sys.exit("make_sounds.py: oggenc is missing; it comes with vorbis-tools")

    arguments.out.mkdir(parents=True, exist_ok=True)
    for recipe in RECIPES:
        if recipe.name in (arguments.names or known):
            for name in recipe.files():
                wave = recipe.make(np.random.default_rng(zlib.crc32(name.encode())))
                encode(wave, arguments.out / f"{name}.ogg", recipe.quality)
                print(f"{name:18} {wave.shape[-1] / RATE:5.2f} s, peak {np.abs(wave).max():.2f}")


if __name__ == "__main__":
    main()
