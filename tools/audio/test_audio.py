"""Run from tools/ as `python3 -m unittest audio.test_audio`."""

import unittest
from pathlib import Path

import numpy as np

from make_sounds import RECIPES

from .dsp import RATE
from .instruments import lyre, pitch_of


class AudioTest(unittest.TestCase):
    def test_every_file_has_a_recipe_and_every_recipe_its_files(self) -> None:
        folder = Path(__file__).parents[2] / "assets" / "sound"
        made = [f"{name}.ogg" for recipe in RECIPES for name in recipe.files()]
        self.assertCountEqual(made, [path.name for path in folder.iterdir()])

    def test_the_lyre_is_in_tune_over_its_whole_range(self) -> None:
        length = 2**19
        for note in ("D2", "Bb2", "Eb3", "A3", "F4", "D5", "A5"):
            spectrum = np.abs(np.fft.rfft(lyre(np.random.default_rng(1), note), length))
            wanted = pitch_of(note) * length / RATE
            low = int(wanted * 0.9)
            found = low + spectrum[low : int(wanted * 1.1)].argmax()
            self.assertLess(abs(1200 * np.log2(found / wanted)), 3, f"cents off at {note}")
