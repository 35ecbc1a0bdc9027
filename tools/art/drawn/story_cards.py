"""A picture of each depth, shown on the way down to it."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.paintings import painting
from art.easel import (
    BLUE,
    BONE,
    CISTERN,
    FIRE,
    GOLD,
    MOSS,
    NIGHT,
    RED,
    ROCK,
    STONE,
    Easel,
    Field,
    grown,
    moved,
    noise,
    relief,
    scatter,
)
from art.portrait import Portrait
from art.sprite import Library, Pixels, Sprite

WIDTH, HEIGHT, FRAMES = 192, 80, 3


def ashlar(easel: Easel, width: int, height: int) -> Field:
    """Tones about zero that make a wall of cut blocks."""
    course = np.floor(easel.y / height)
    along = easel.x + course % 2 * width // 2
    joints = (easel.y % height < 1) | (along % width < 1)
    return (scatter(along / width, course) - 0.5) * 0.6 - 0.9 * joints


def column(easel: Easel, x: float, top: float, bottom: float) -> None:
    """A Minoan column: red, widest at the top, under a black cushion."""
    half = np.interp(easel.y, (top, bottom), (5.4, 3.2))
    shaft = (np.abs(easel.x - x) < half) & easel.box(x - 9, top, x + 9, bottom)
    cushion = easel.oval(x, top + 4, 8, 3)
    slabs = easel.box(x - 8, top, x + 8, top + 2) | easel.box(x - 5, bottom - 2, x + 5, bottom)
    easel.paint(grown(shaft | cushion | slabs), "k")
    toward_fire = math.copysign(1, abs(x) - 45) * -math.copysign(1, x)
    easel.paint(shaft, RED, 2.8 + 1.2 * toward_fire * (easel.x - x) / half)
    easel.paint(cushion, NIGHT, 1.6 + 1.5 * relief(cushion, 1))
    easel.paint(slabs | (shaft & easel.box(x - 9, top + 7, x + 9, top + 8)), STONE, 4)


def palace(library: Library, frame: int) -> Pixels:
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH / 2, 0)
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, BLUE, 1 + y / 14 + 4 * (scatter(x, y, 4) > 0.985))
    easel.paint(y > 11, STONE, 1.9 + ashlar(easel, 14, 6))
    easel.paint((y > 54) & (y < 64), RED, 1.4 + (y < 55))
    easel.paint(easel.box(-16, 26, 16, 64), STONE, 3.4 + ashlar(easel, 32, 8))
    easel.paint(easel.box(-12, 30, 12, 64), "k")
    for place in (-84, -60, -28, 28, 60, 84):
        column(easel, place, 22, 64)
    across = np.abs((x + 12) % 24 - 12)
    horns = (y > 3) & (across < 7) & (across > np.sqrt(np.maximum(9 - y, 0)) * 2.5)
    easel.paint(horns & (y < 11), STONE, 3.6 + 1.6 * relief(horns, 1))
    easel.paint((y > 11) & (y < 22), STONE, 3.4 + (y < 12) - 2 * (y > 21))
    key = library.where(library["_meander"].frames[0], "c")[
        (easel.rows - 13) % 7, easel.columns % 8
    ]
    easel.paint((y > 13) & (y < 20), BLUE, 1.6 + 2.4 * key)
    easel.paint(y > 64, STONE, 2.2 + ashlar(easel, 30, 4) + (np.floor(y) % 4 == 1) - (y - 64) / 16)
    cels = [library["hero-idle-up"].cel(frame * 2).moved(96, 76)]
    for side in (-44, 44):
        bowl = easel.oval(side, 53, 7, 4) & (y > 53)
        legs = (np.abs(np.abs(x - side) - (y - 52) / 3) < 0.8) & (y > 55) & (y < 67)
        easel.paint(grown(bowl | legs), "k")
        easel.paint(bowl | legs, GOLD, 1 + (y < 54))
        easel.light((3 + 0.2 * ((frame + side) % 3)) * easel.glow(side, 50, 42, 38))
        cels.append(library["_title-flame"].cel(frame * 2 + (side > 0)).moved(96 + side, 53))
    easel.light(-((x / 96) ** 4) * 1.1)
    aside = np.abs(x)
    eyes = (aside > 2) & (aside < 6) & (np.floor(y) == 40 - aside // 4)
    easel.paint(eyes, "RXO", (aside < 4) + (frame > 0) * 1.0)
    return easel.pixels(*cels)


def cisterns(library: Library, frame: int) -> Pixels:
    easel, waterline = Easel(library, WIDTH, HEIGHT), 54
    easel.look(WIDTH / 2, 0)
    x, y = easel.x, easel.y
    easel.paint(easel.everywhere, CISTERN, 2.6 + 2.6 * easel.glow(0, 46, 70, 40))
    for span, spring, tone in ((20, 42, 2.9), (38, 35, 2.1), (76, 29, 1.3)):
        across = (x + span / 2) % span - span / 2
        reach = np.hypot(across, np.maximum(spring - y, 0) * 1.25) / (span * 0.41)
        wall, ring = reach > 1, (reach < 1.2) & (y < spring)
        wedges = np.arctan2(across, spring - y) * 5 % 1 < 0.16
        blocks = np.where(ring, 0.7 - 1.2 * wedges, ashlar(easel, span // 6, span // 12 + 1))
        easel.paint(wall, CISTERN, tone + blocks * span / 90 + 0.9 * (wall & grown(~wall)))
        damp = noise(x / 7, y / 9, span) + 0.3 * scatter(x, y / 3)
        easel.paint(wall & (damp > 0.92), MOSS, tone + 0.6 + scatter(x, y / 2))
    strands = (scatter(x, 0, 6) > 0.72) & (y < 22 * noise(x / 9, y * 0, 2) + 8 * scatter(x, 1))
    easel.paint(strands, MOSS, 1.8 + y / 14)
    easel.light(1.1 * (np.abs(x - 30 + y * 0.5) < 5 + y / 9) - (x / 96) ** 2 * 0.7)
    shade = library["shade-drift-left"].cel(frame * 3).moved(164, 50)
    pixels = easel.pixels(shade, library["hero-idle-right"].cel(frame * 2).moved(76, waterline + 2))
    darker = dict(zip("C54321wFfJE", "5432114hbEe", strict=True))
    for row in range(waterline, HEIGHT):
        depth = row - waterline
        ripple = round(math.sin(depth * 1.3 + frame / FRAMES * math.tau) * (0.6 + depth / 14))
        mirror = pixels[waterline - 1 - depth * 5 // 4]
        pixels[row] = library.swapped(np.roll(mirror, ripple, axis=0), darker)
    glints = noise(x / 7 + frame / 3, y * 2, 1) > 0.97 - 0.3 * easel.glow(0, 56, 60, 24)
    pixels[glints & (y > waterline)] = library.colour("4")
    return pixels


def lair(library: Library, frame: int) -> Pixels:
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH / 2, 0)
    blaze = 2.4 + (4.2 + frame % 2 * 0.2) * easel.glow(14, 50, 72, 62)
    easel.paint(easel.everywhere, FIRE, blaze)
    easel.look(WIDTH / 2 + 14, 38, 0.42)
    portrait = Portrait(easel, "kKnN", 0.7, (0, 0.8), fur=0)
    portrait.body()
    portrait.head()
    broken = portrait.horns() & (easel.x < 0) & (easel.y < -33 + 6 * scatter(easel.x / 3, 0))
    easel.paint(broken, FIRE, blaze)
    portrait.eyes(1 + frame / 2)
    easel.look(WIDTH / 2, 0)
    x, y = easel.x, easel.y
    for across, down, tone in ((56, 30, 2.6), (76, 35, 1.7), (98, 41, 0.7)):
        teeth = np.abs((x + 4 * noise(x / 9, y * 0, across)) % 9 - 4.5) * scatter(x / 9, down)
        crags = 0.24 * noise(x / 7, y / 6, down) + teeth / 22 * np.abs(y - 38) / 30
        rock = easel.distance(14 - (across - 56) / 3, 37, across, down + 5) + crags > 1.08
        strata = noise(x / 9, y / 2.5 + x / 14, across) - 0.5
        easel.paint(rock, ROCK, tone + 1.3 * strata)
        easel.paint(rock & grown(~rock), RED, tone + 1.9 + strata)
    floor = y > 66 + 3 * noise(x / 14, y * 0)
    easel.paint(floor, ROCK, 0.5 + noise(x / 6, y / 1.5) + 3 * easel.glow(0, 66, 90, 18))
    for rib in range(5):
        left, tall = 44 + 5 * rib, 15 - (rib - 1.5) ** 2 * 0.7
        bone = easel.stroke((left, 76, 1), (left + 3, 76 - tall * 0.6, 1), (left, 76 - tall, 0.4))
        easel.paint(moved(bone, 1, 0), "k")
        easel.paint(bone, BONE, 4.6 - (y - 62) / 8)
    for left, top, rise in ((-12, 74, -2), (8, 72, 2), (-76, 75, 1), (20, 77, -1)):
        ends = easel.oval(left, top, 1.5) | easel.oval(left + 8, top + rise, 1.5)
        easel.paint(ends | easel.stroke((left, top, 0), (left + 8, top + rise, 0)), BONE, 4)
    skull = library["_skull"].cel()
    hero = library["hero-idle-right"].cel(frame * 2).moved(52, 74)
    return easel.pixels(skull.moved(132, 78), skull.mirrored().moved(72, 77), hero)


def sprites(library: Library) -> Iterator[Sprite]:
    for draw in (palace, cisterns, lair):
        yield from painting(library, f"card-{draw.__name__}", draw, FRAMES)
