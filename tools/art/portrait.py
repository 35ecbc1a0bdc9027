"""The Minotaur from the front, at any size. The origin is between his eyes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from art.easel import BONE, FIRE, GOLD, HIDE, NIGHT, Easel, Field, Mask, grown, moved, noise, relief

Outline = Sequence[Sequence[float]]

# His left half. Shapes that start on the middle line are joined to their mirror image.
NECK = (0, -20), (22, -14), (40, 2), (62, 14), (66, 60), (52, 100), (46, 150), (0, 150)
SHOULDER = (42, 18), (60, 9), (80, 16), (91, 36), (86, 58), (70, 54), (56, 36)
ARM = (62, 50), (86, 46), (98, 76), (100, 150), (72, 150), (64, 84)
CHEST = (2, 36), (26, 28), (50, 32), (60, 52), (46, 70), (20, 74), (3, 68)
EAR = (18, -9), (29, -10), (41, -3), (41, -3), (31, 3), (19, 2)
INNER_EAR = (22, -4), (29, -6), (36, -3), (29, 0)
SKULL = (0, -25), (10, -24), (18, -19), (23, -7), (24, 6), (20, 17), (16, 30), (11, 39), (0, 41)
CHEEK = (10, 7), (22, 2), (23, 9), (18, 19), (12, 18)
BRIDGE = (0, -14), (6, -10), (5, 4), (8, 13), (12, 22), (0, 26)
BROW = (4, 3), (4, 3), (6, -6), (15, -13), (22, -11), (20, -6), (12, -2)
MUZZLE = (0, 18), (10, 18), (17, 24), (17, 31), (10, 35), (0, 35)
NOSTRIL = (5, 29), (7, 25), (13, 22), (14, 26), (10, 30)
EYE = (7, 4), (7, 4), (12, 0), (19, -4), (19, -4), (17, 2), (12, 4.5)
HORN = (
    (17, -17, 6.2),
    (30, -19, 5.8),
    (43, -26, 4.9),
    (50, -39, 3.7),
    (48, -52, 2.3),
    (41, -63, 0.4),
)
# Locks of his mane, back to front: the root, and the tip.
MANE = (
    ((22, -2), (48, 16)),
    ((20, 6), (40, 32)),
    ((15, 14), (29, 45)),
    ((9, 24), (16, 54)),
    ((2, 30), (3, 60)),
)
FORELOCK = [(-13, -16), (13, -16), (-7, -12), (7, -13), (0, -8)]


@dataclass
class Portrait:
    easel: Easel
    hide: str = HIDE
    tone: float = 4  # Of the hide, where it is lit squarely.
    toward: tuple[float, float] = (-0.6, -0.8)  # The light.
    fur: float = 0.8

    def both(self, half: Outline) -> Mask:
        other = [(-x, y) for x, y in half]
        if half[0][0] == 0:
            return self.easel.blob(*half, *other[-2:0:-1])
        return self.easel.blob(*half) | self.easel.blob(*other)

    def form(self, mask: Mask, roundness: float) -> Field:
        return relief(mask, max(round(roundness * self.easel.scale), 1), self.toward)

    def flesh(self, half: Outline, roundness: float, lift: float = 0, edged: bool = True) -> Mask:
        easel, mask = self.easel, self.both(half)
        if edged:
            easel.light(-1.6 * (grown(mask) & ~mask))
        fur = (noise(np.abs(easel.x) / 1.6 - easel.y / 9, easel.y / 5) - 0.5) * self.fur
        easel.paint(mask, self.hide, self.tone + lift + 2.2 * self.form(mask, roundness) + fur)
        return mask

    def body(self) -> Mask:
        parts = [(NECK, 8, -1), (ARM, 6, -1), (CHEST, 6, -0.6), (SHOULDER, 7, -0.5)]
        mask = np.logical_or.reduce([self.flesh(*part) for part in parts])
        return np.asarray(mask | self.mane())

    def mane(self) -> Mask:
        easel, mask = self.easel, ~self.easel.everywhere
        for (x, y), (tip_x, tip_y) in MANE:
            knots = (x, y, 9), ((x + tip_x) / 2 + 3, (y + tip_y) / 2 - 1, 7), (tip_x, tip_y, 0.3)
            lock = easel.stroke(*knots) | easel.stroke(*((-x, y, r) for x, y, r in knots))
            strands = noise(np.arctan2(np.abs(easel.x), easel.y + 20) * 26, easel.y / 16) - 0.5
            tone = self.tone - 1.5 + 1.6 * self.form(lock, 2) + 1.6 * self.fur * strands
            easel.light(-1.6 * (grown(lock) & ~lock))
            easel.paint(lock, self.hide, tone)
            mask |= lock
        return mask

    def horns(self) -> Mask:
        return self.easel.stroke(*HORN) | self.easel.stroke(*((-x, y, r) for x, y, r in HORN))

    def paint_horns(self) -> Mask:
        easel = self.easel
        mask = self.horns()
        ridges = ((np.abs(easel.x) - easel.y * 0.3) % 5 < 1.2) & (np.abs(easel.x) < 40)
        tone = self.tone * 1.4 - 0.6 - easel.y / 50 + 2.4 * self.form(mask, 2) - ridges * self.fur
        easel.paint(mask, BONE, tone)
        return mask

    def head(self) -> Mask:
        easel = self.easel
        mask = self.flesh(EAR, 2, -0.3) | self.paint_horns()
        easel.light(-1.8 * self.both(INNER_EAR))
        mask |= self.flesh(SKULL, 5, -0.3)
        self.flesh(CHEEK, 2, -0.2, edged=False)
        easel.light(-2.2 * (easel.glow(12, 2, 12, 8) + easel.glow(-12, 2, 12, 8)))
        self.flesh(BRIDGE, 3, 0.6, edged=False)
        self.flesh(BROW, 2, 0.4, edged=False)
        muzzle = self.flesh(MUZZLE, 3, 1.5)
        easel.paint(muzzle, NIGHT, self.tone * 0.5 + 2 + 1.8 * self.form(muzzle, 3))
        for x, y in FORELOCK:
            tuft = easel.stroke((x * 0.6, -23, 4), (x, y - 6, 3), (x * 0.85, y, 0.3))
            easel.paint(tuft, self.hide, self.tone - 1.4 + 2.4 * self.form(tuft, 1))
            mask |= tuft
        easel.paint(self.both(NOSTRIL) | grown(self.both(EYE)), "k")
        ring = easel.oval(0, 36, 8) & ~easel.oval(0, 36, 5.6) & (easel.y > 30)
        easel.paint(grown(ring), "k")
        easel.paint(ring, GOLD, self.tone / 2 + 2.2 + 2.5 * self.form(ring, 1))
        return mask | ring

    def eyes(self, heat: float = 0) -> None:
        core = self.easel.glow(12.5, 1.5, 9, 6) + self.easel.glow(-12.5, 1.5, 9, 6)
        self.easel.paint(self.both(EYE), FIRE, 4.4 + heat + 3.6 * core)

    def rim(self, silhouette: Mask, ramp: str) -> None:
        """Light from behind catches his upper edges; `ramp` runs inward."""
        for depth, letter in reversed(list(enumerate(ramp, 1))):
            self.easel.paint(
                silhouette & ~moved(silhouette, 0, depth) & (self.easel.y < 36), letter
            )
