#!/usr/bin/python3
"""Puts a screen and the map of each place on one sheet, as a bot plays generated depths."""

import argparse
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageStat

ROOT = Path(__file__).resolve().parent.parent
PLACES = ("palace", "cisterns", "magazines", "garden", "foundry", "lair")
WIDTH, HEIGHT = 426, 240
# The bot spends much of its time in corridors, so a place is shown by the brightest of a series.
SCREEN = ["--scene=play", "--tick=120", "--frames=12", "--every=140"]
MAP = ["--scene=map", "--tick=1800"]


def photograph(command: list[str], folder: Path) -> Image.Image:
    folder.mkdir()
    subprocess.run([*command, f"--out={folder}/shot.png"], check=True, stdout=subprocess.PIPE)
    shots = [Image.open(path).convert("RGB") for path in sorted(folder.iterdir())]
    return max(shots, key=lambda shot: ImageStat.Stat(shot.convert("L")).mean[0])


def draw_sheet(executable: Path, seed: str, folder: Path) -> Image.Image:
    settings = folder / "settings.toml"
    settings.write_text("[game]\nhints = false\n", "utf-8")
    command = [str(executable), "screenshot", "--rules=latest", f"--seed={seed}", "--omen=none"]
    command += [f"--window={WIDTH}x{HEIGHT}", f"--settings={settings}"]
    sheet = Image.new("RGB", (4 * WIDTH, len(PLACES) // 2 * HEIGHT))
    for cell, (place, scene) in enumerate(itertools.product(PLACES, (SCREEN, MAP))):
        shot = photograph([*command, f"--place={place}", *scene], folder / str(cell))
        sheet.paste(shot, (cell % 4 * WIDTH, cell // 4 * HEIGHT))
    return sheet


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path, help="the game, such as build/release/asterion")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/images/places.png")
    arguments = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder:
            sheet = draw_sheet(arguments.executable.resolve(), arguments.seed, Path(folder))
        sheet.save(arguments.out, optimize=True)
    except (OSError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
