"""The list of everything to render, and the finish that effects share."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .dsp import Random, Wave, decibels, fade, lighten, loudness, reverberate, tame

Maker = Callable[[Random], Wave]


@dataclass(frozen=True)
class Recipe:
    """Each take is the same recipe with other random numbers. Music has no takes."""

    name: str
    takes: int
    make: Maker
    quality: int = 4  # On the Vorbis scale, from -1 to 10.

    def files(self) -> list[str]:
        return [f"{self.name}_{take + 1}" for take in range(self.takes)] or [self.name]


class Cookbook(list[Recipe]):
    """A module's recipes, which its decorators collect. Their levels, in dB, are the mix."""

    def effect(
        self, level: float, takes: int = 1, room: float = 0.9, wet: float = 0.35
    ) -> Callable[[Maker], Maker]:
        """A sound that plays once, in a stone room that rings for `room` seconds."""

        def add(dry: Maker) -> Maker:
            def make(rng: Random) -> Wave:
                wave = lighten(reverberate(rng, dry(rng), room, wet))
                wave = tame(wave * decibels(level) / loudness(wave, 0.15))
                # Effects stay decoded in memory, so an inaudible tail is worth cutting.
                end = np.flatnonzero(np.abs(wave) > decibels(level - 34))[-1]
                return fade(wave[:end], 0.0005, end / len(wave) * 0.12)

            self.append(Recipe(dry.__name__, takes, make))
            return dry

        return add

    def loop(self, level: float, takes: int = 0, quality: int = 4) -> Callable[[Maker], Maker]:
        """A sound that already joins up with itself, so nothing but its level may change."""

        def add(raw: Maker) -> Maker:
            def make(rng: Random) -> Wave:
                wave = raw(rng)
                loudest = max(loudness(side, 2.0) for side in np.atleast_2d(wave))
                return tame(wave * decibels(level) / loudest)

            self.append(Recipe(raw.__name__, takes, make, quality))
            return raw

        return add
