"""A picture for each way that a run can end."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.paintings import painting
from art.easel import BLUE, FIRE, RED, STONE, Easel, grown, moved, noise, relief, scatter
from art.portrait import Portrait
from art.sprite import Cel, Library, Pixels, Sprite

WIDTH, HEIGHT, FRAMES = 128, 72, 4
DAWN = "upPRoOYw"


def gored(library: Library, frame: int) -> Pixels:
    """The last thing seen. The hero's headband hangs from a horn."""
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH / 2, 41, 0.6)
    rays = noise(np.arctan2(easel.x, 30 - easel.y) * 7 + 40, easel.y * 0)
    easel.paint(easel.everywhere, FIRE, 1 + (3.4 + 1.6 * rays) * easel.glow(0, -4, 150, 110))
    portrait = Portrait(easel, tone=3.4, toward=(-0.3, 0.9))
    body = portrait.body()
    easel.light(-0.7 * body)
    figure = body | portrait.head()
    easel.paint(grown(figure) & ~figure, "k")
    horn = portrait.horns() & (easel.x > 0)
    portrait.eyes((0, 0.5, 1, 0.5)[frame])
    easel.paint(horn & (easel.y < -44 + 16 * scatter(easel.x / 2, 0)), RED, 3 + 2 * relief(horn, 1))
    easel.paint(easel.oval(53, -26 + frame * frame * 3, 1, 2), "X")
    wave = 2 * math.sin(frame / FRAMES * math.tau)
    band = easel.stroke((-45, -41, 2), (-54, -39, 2), (-64, -33 + wave, 1.8), (-77, -33 - wave, 1))
    band |= easel.stroke((-54, -39, 1.6), (-59, -28, 1.6), (-67 + wave, -19, 1))
    easel.paint(grown(band), "k")
    easel.paint(band, "rRX", 1 + (band & ~moved(band, 0, 1)))
    for side in (-1, 1):
        puff = easel.glow(side * (16 + 5 * frame), 37 + 3 * frame, 6 + 2 * frame, 4 + frame)
        easel.paint((puff > 0.12 * frame + 0.1) & ((easel.rows + easel.columns) % 2 == 0), "G")
    return easel.pixels()


def haunted(library: Library, frame: int) -> Pixels:
    """The shades gather, and one more rises to join them."""
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH / 2, 0)
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, BLUE, 0.4 + 2.2 * easel.glow(0, 34, 80, 60))
    for place, half in ((-54, 6), (-28, 4), (28, 4), (54, 6)):
        shaft = (np.abs(x - place) < half - y / 30) | easel.oval(
            place, 12 - 1.5 * half, half + 3, 3
        )
        easel.paint(shaft, "kvu", 0.3 + 1.2 * (shaft & ~moved(shaft, 2 * np.sign(place), 0)))
    slabs = (np.floor(y) % 6 == 0) | (x / (y - 30.25) * 2 % 1 < 0.05)
    easel.paint(y > 52, BLUE, 0.8 + 2.8 * easel.glow(0, 62, 62, 16) - 0.8 * slabs)
    drift = math.sin(frame / FRAMES * math.tau) / 6
    easel.light(1.6 * noise(x / 16 + drift, y / 3, 3) * np.maximum(1 - np.abs(y - 52) / 9, 0))
    easel.light(0.9 * (np.abs(x) < 7 + y / 10) * (y < 62))
    right, left = library["shade-drift-right"], library["shade-drift-left"]
    cels = []
    for number, (across, down) in enumerate(((-40, 40), (42, 38), (-26, 60), (29, 62))):
        cel = (right if across < 0 else left).cel(frame * 2 + number * 3).moved(64 + across, down)
        dimmer = dict(zip("uUVc", "vuUV", strict=True)) if number < 2 else {}
        cels.append(Cel(library.swapped(cel.pixels, dimmer), cel.x, cel.y))
    soul = library["hero-hurt-down"].cel(3).moved(64, 42 - (0, 1, 2, 1)[frame])
    pale = library.swapped(
        soul.pixels, dict(zip("kdbBhfFRXrwGyUuoOYWA", "UVcCCcCVcVWCWcVVcCWc", strict=True))
    )
    cels += [Cel(pale, soul.x, soul.y), library["_hero-fallen"].cel(1).moved(64, 66)]
    return easel.pixels(*cels)


def victory(library: Library, frame: int) -> Pixels:
    """Out of the gate at dawn, with the ship waiting."""
    easel, horizon = Easel(library, WIDTH, HEIGHT), 42
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, DAWN, 0.7 + y / 14 + 3.4 * easel.glow(80, horizon, 70, 44))
    clouds = (noise(x / 22, y / 2.6, 9) > 0.74) & (y < 31)
    easel.light(-0.9 * clouds + 2.2 * (clouds & ~moved(clouds, 0, -1)))
    easel.paint(easel.oval(80, horizon - 1, 11), "Yw", 1.8 - 1.5 * easel.distance(80, horizon, 11))
    easel.paint(
        y > horizon - 5 * easel.glow(122, horizon, 26, 99) - noise(x / 3, y * 0) * (x > 104), "P"
    )
    waves = noise(x / 5 + math.sin(frame / FRAMES * math.tau) / 3, y * 2, 2)
    easel.paint(y > horizon, "vuUV", 2 - (y - horizon) / 22 + (waves > 0.72))
    path = waves * (1.25 - np.abs(x - 80) / (14 + (y - horizon) / 2 + 30 * (y < horizon)))
    easel.paint((y > horizon) & (path > 0.3), "PoOYw", path * 5 - 1)
    cliff = easel.polygon([(0, 56), (30, 57), (56, 59), (62, 62), (57, 66), (64, 72), (0, 72)])
    easel.paint(cliff, "kKdb", 0.4 + 1.6 * noise(x / 5, y / 2) + 1.5 * ~moved(cliff, -2, 2))
    easel.paint(cliff & ~moved(cliff, 0, 2), "eEJ", 2 * scatter(x, y))
    gate = easel.box(0, 12, 22, 58) | easel.box(0, 7, 27, 14)
    joints = (np.floor(y) % 7 == 0) | ((x + y // 7 * 5) % 11 < 1)
    easel.paint(gate, STONE, 1.6 + x / 14 - joints + 2.5 * ~moved(gate, -1, 0))
    easel.paint(easel.box(0, 22, 12, 58), "k")
    easel.paint(easel.thread((1, 50), (14, 56), (30, 56), (41, 52)), "X")
    hero = library["hero-idle-right"].cel(frame * 3 // 2).moved(44, 60)
    return easel.pixels(library["_ship"].cel().moved(108, 60 + frame // 2), hero, dither=0.5)


def sprites(library: Library) -> Iterator[Sprite]:
    for draw in (gored, haunted, victory):
        yield from painting(library, f"ending-{draw.__name__}", draw, FRAMES, delay=12)
