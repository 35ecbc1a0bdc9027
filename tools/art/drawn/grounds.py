"""Molten channels and their slag, a falling stone's shadow, and the ring in the Lair's heart."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import TILE, cobbles, joints
from art.easel import FIRE, NIGHT, Easel, scatter
from art.sprite import Cel, Library, Pixels, Sprite, animate

FRAMES = 4
CENTRE = (TILE // 2, TILE // 2)

# The ramp, the tones of the crust and of the seams in it, and how much the seams pulse.
HEATS = {
    "molten": (FIRE, 1.9, 4.1, 0.8),
    "molten-stoked": (FIRE, 6.8, 8, 0.7),
    "slag": (NIGHT, 2.8, 1, 0),
}


def channel(library: Library, heat: str, way: str, frame: int) -> Pixels:
    """A tile that joins its like. It has kerbs if it runs one way, and none in a pool."""
    ramp, crust, seam, pulse = HEATS[heat]
    easel = Easel(library, TILE, TILE)
    plates = cobbles(5, (TILE, TILE), (8, 5))
    seams, lit = joints(plates)
    along, aside = (easel.y, easel.x) if way == "-along" else (easel.x, easel.y)
    wave = np.sin((along / TILE - frame / FRAMES) * math.tau + scatter(plates, 0) * 2) * pulse
    grain = scatter(easel.x, easel.y) - 0.5
    easel.paint(easel.everywhere, ramp, crust + 0.7 * lit + 0.6 * grain + wave / 3)
    easel.paint(seams, ramp, seam + wave)
    if way:
        edge = np.abs(aside - TILE / 2)
        easel.light(-1.3 * (edge > 5))
        easel.paint(edge > 6, NIGHT, 1 + 2.6 * (np.floor(aside) % 14 == 0) * (along % 8 > 1))
    return easel.pixels(dither=0)


def kerb(library: Library, mask: int) -> Pixels:
    """Edges a tile of a channel. The mask's bits are its dry sides: up, down, left and right."""
    easel = Easel(library, TILE, TILE)
    depths = (easel.y, TILE - easel.y, easel.x, TILE - easel.x)
    for row, tone in ((3, 0), (2, 3), (1, 4.4)):
        for side, depth in enumerate(depths):
            if mask >> side & 1:
                easel.paint(depth < row, NIGHT, tone - 0.9 * (side % 2) * (row < 3))
    return easel.pixels(dither=0)


def shadow(library: Library, radius: float) -> Cel:
    easel = Easel(library, TILE, TILE)
    easel.paint(easel.oval(*CENTRE, radius, radius * 0.7), "-")
    easel.paint(easel.oval(*CENTRE, radius * 0.7, radius * 0.5), "=")
    return Cel(easel.pixels(), -CENTRE[0], -CENTRE[1])


def ring_stud(library: Library, heat: float) -> Cel:
    """Round, so that it can be set anywhere on a ring of any size."""
    easel = Easel(library, 9, 9)
    easel.look(4.5, 4.5)
    easel.paint(easel.oval(0, 0, 3.8 + heat / 2), "+")
    reach = np.abs(easel.x) + np.abs(easel.y)
    easel.paint(reach < 3.5, FIRE, 6.4 + heat - reach * 1.2)
    return Cel(easel.pixels(dither=0), -4, -4)


def sprites(library: Library) -> Iterator[Sprite]:
    for heat, (*_, pulse) in HEATS.items():
        for way in ("", "-across", "-along"):
            frames = [channel(library, heat, way, i) for i in range(FRAMES if pulse else 1)]
            yield Sprite(heat + way, frames, CENTRE, 6 if heat == "molten-stoked" else 14)
    yield Sprite("channel-kerb", [kerb(library, mask) for mask in range(16)], CENTRE)
    yield animate("falling-stone-shadow", [shadow(library, r) for r in range(3, 9)], loops=False)
    yield animate("ring-stud", [ring_stud(library, heat) for heat in (0, 0.8, 1.6, 0.8)])
