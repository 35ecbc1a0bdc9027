"""Flames, halos, puffs and contact shadows, and the frames in which things turn or fall."""

import math
import random
from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import RAMPS, painted, speckles
from art.drawn.mosaics import polar
from art.sprite import Cel, Library, Pixels, Sprite, animate, blank


def flame(library: Library, width: int, height: int, phase: float) -> Pixels:
    """Three tongues that rise, lean and fall back as `phase` goes from 0 to 1."""
    ys, xs = np.mgrid[:height, :width]
    rise, across = (height - 0.5 - ys) / height, (xs - (width - 1) / 2) / (width / 2)
    heat = np.full(rise.shape, -1.0)
    for place, tall, girth, lag in (
        (0, 0.86, 0.8, 0),
        (-0.5, 0.52, 0.5, 0.35),
        (0.5, 0.58, 0.5, 0.7),
    ):
        top = tall + 0.14 * math.sin(2 * math.pi * (phase * (1 + (place != 0)) + lag))
        lean = 0.3 * rise * np.sin(2 * math.pi * (rise * 0.9 - phase + lag))
        heat = np.maximum(heat, 1 - rise / top - (np.abs(across - place - lean) / girth) ** 1.5)
    heat = np.round(heat, 4)
    steps = zip((-0.08, 0.08, 0.28, 0.45, 0.68), "RoOYw", strict=True)
    return painted(library, [(heat > least, letter) for least, letter in steps])


def halo(side: int, colour: tuple[int, int, int], peak: int) -> Pixels:
    """A glow in a few flat rings, so that it stays pixel art."""
    level = np.ceil(np.clip(1 - polar(side, side)[0] / (side / 2), 0, 1) * 5) / 5
    pixels = blank(side, side)
    pixels[..., :3], pixels[..., 3] = colour, level**2 * peak
    return pixels


def puff(library: Library, side: int) -> list[Pixels]:
    """A ball of white, for tinting, that swells and comes apart."""
    radius, grain, frames = polar(side, side)[0], speckles(side, side, side), []
    ys, xs = np.mgrid[:side, :side]
    for size, holes in ((0.5, 0), (0.8, 0), (1, 0.05), (1, 0.35), (1, 0.65), (1, 0.85)):
        ball = (radius < size * side / 2) & (grain >= holes)
        frames.append(painted(library, [(ball, "W"), (ball & (xs + ys > side * 1.1), "G")]))
    return frames


def turned(cel: Cel, degrees: float) -> Cel:
    """Turned clockwise about its anchor."""
    height, width = cel.pixels.shape[:2]
    reach = math.ceil(math.hypot(width + abs(cel.x), height + abs(cel.y)))
    ys, xs = np.mgrid[-reach:reach, -reach:reach] + 0.5
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x = np.floor(np.round(xs * cos + ys * sin, 4)).astype(int) - cel.x
    y = np.floor(np.round(ys * cos - xs * sin, 4)).astype(int) - cel.y
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    pixels = blank(2 * reach, 2 * reach)
    pixels[inside] = cel.pixels[y[inside], x[inside]]
    return Cel(pixels, -reach, -reach)


def burst(library: Library) -> list[Pixels]:
    """The star of an impact."""
    radius, turn = polar(32, 32)
    spike = np.abs((turn * 8 + 0.5) % 1 - 0.5) * 2
    frames = []
    for inner, outer in ((0, 9), (4, 15), (10, 16), (14, 16)):
        star = (radius >= inner) & (radius < outer * (1 - 0.62 * spike**0.6))
        frames.append(painted(library, [(star, "Y"), (star & (radius < outer * 0.6), "W")]))
    return frames


def splash(library: Library) -> list[Pixels]:
    """A ring that spreads on water."""
    radius = polar(22, 12)[0]
    rings = zip((3, 5.5, 7.5, 9, 10), "CCccV", strict=True)
    return [painted(library, [(np.abs(radius - size) < 0.8, letter)]) for size, letter in rings]


def beam() -> list[Pixels]:
    """Light that rises from the open goal."""
    rng, frames = random.Random(2), [blank(22, 40) for _ in range(8)]
    fade = np.ceil(np.linspace(0, 1, 40) ** 1.6 * 6) / 6
    for x in range(0, 22, 2):
        start = rng.random()
        for step, frame in enumerate(frames):
            pulse = round(62 + 30 * math.sin(2 * math.pi * (start + step / 8)))
            frame[:, x : x + 2, :3] = (255, 236, 170)
            frame[:, x : x + 2, 3] = (fade * pulse)[:, None]
    return frames


def moon_shaft() -> Pixels:
    """Slanting rays in flat steps of white, for tinting. They land at (44, 68)."""
    ys, xs = np.mgrid[:80, :72]
    across = xs - 44 + (68 - ys) * 3 // 8
    rays = np.zeros(across.shape)
    for left, right, strength in ((-20, 20, 0.45), (-16, -9, 0.4), (-4, 7, 0.55), (12, 15, 0.4)):
        rays += strength * ((across >= left) & (across < right))
    landing = 68 + 11 * np.sqrt((1 - (across / 21) ** 2).clip(0))
    fade = np.minimum(ys / 44, (landing - ys) / 12).clip(0, 1)
    pixels = blank(72, 80)
    pixels[..., :3], pixels[..., 3] = 255, np.ceil((rays * fade * 7).round(4)) * 11
    return pixels


def sprites(library: Library) -> Iterator[Sprite]:
    yield Sprite("flame", [flame(library, 12, 16, step / 8) for step in range(8)], (6, 16), 5)
    yield Sprite("halo", [halo(44, (255, 255, 255), 84)], (22, 22))
    yield Sprite("halo-small", [halo(24, (255, 255, 255), 96)], (12, 12))
    yield Sprite("splash", splash(library), (11, 6), 5, loops=False)
    yield Sprite("beam", beam(), (11, 40), 8)
    yield Sprite("moon-shaft", [moon_shaft()], (44, 68))
    yield Sprite("burst", burst(library), (16, 16), 3, loops=False)
    for name, side in (("puff-small", 5), ("puff", 9), ("puff-large", 15)):
        yield Sprite(name, puff(library, side), (side // 2, side // 2), 5, loops=False)
    for name, width, height in (("shadow", 14, 6), ("shadow-wide", 20, 8), ("shadow-huge", 30, 10)):
        oval = polar(width, height)[0] / width * 2
        shadow = painted(library, [(oval < 1, "-"), (oval < 0.7, "=")])
        yield Sprite(name, [shadow], (width // 2, height // 2))
    for place in RAMPS:
        column = library[f"column-{place}"].cel()
        cels = [turned(column, degrees) for degrees in (4, 11, 24, 42, 64, 86)]
        yield animate(f"column-fall-{place}", cels, delay=4, loops=False)
    rattle = library["rattle"].cel()
    yield animate("rattle-spin", [turned(rattle, 90 * step) for step in range(4)], delay=3)
    bell = library["bell"].cel()
    yield animate("bell-swing", [turned(bell, d) for d in (0, 24, 38, 24, 0, -24, -38, -24)], 3)
