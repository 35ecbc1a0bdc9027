"""The layers of the title: he rises from the middle of the labyrinth, the moon in his horns.

Every layer but the ledge is anchored on the horizon, under him. The scene stacks and moves them.
"""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.kits import in_every_kit
from art.easel import FIRE, Easel, Field, Mask, blurred, grown, moved, noise, scatter
from art.portrait import Portrait
from art.sprite import Cel, Library, Sprite, animate

SKY, DUSK_HIDE, MOONLIT = "kvuU", "kK7890", "kKvuUVc"
EYES_ABOVE_HORIZON = 72
MAZE_WIDTH, MAZE_HEIGHT, MAZE_CENTRE = 1024, 88, 682
FAR_THREAD = (65, -28), (63, -35), (52, -39), (53, -45), (64, -50)
LEDGE = (-70, 10), (-38, -8), (-28, -16), (-12, -19), (16, -19), (24, -16), (21, -11), (40, 10)
RING, WALL = 22.0, 5.0  # From one ring of walls to the next, and their thickness.


def layer(name: str, easel: Easel, anchor: tuple[int, int], dither: float = 0.3) -> Sprite:
    return animate(name, [Cel(easel.pixels(dither=dither), -anchor[0], -anchor[1])])


def sky(library: Library) -> Sprite:
    """A strip that repeats sideways. Above it the sky is black."""
    easel = Easel(library, 64, 200)
    easel.paint(easel.everywhere, SKY, np.interp(easel.y, (0, 50, 150, 200), (0, 1, 1.1, 2.2)))
    return layer("title-sky", easel, (0, 200), dither=0.6)


def moon(library: Library) -> Sprite:
    easel = Easel(library, 168, 168)
    easel.look(84, 84)
    easel.paint(
        easel.everywhere, ".uU", np.interp(easel.distance(0, 0, 1), (66, 72, 83), (1.7, 1.1, 0))
    )
    seas = noise(easel.x / 15 + 9, easel.y / 11 + 4, 5) + 0.4 * noise(easel.x / 4, easel.y / 4)
    tone = 3.2 - np.interp(seas, (0.7, 0.95), (0, 1)) - 1.3 * easel.distance(-10, -12, 83) ** 4
    easel.paint(easel.oval(0, 0, 68), "VcLC", tone)
    return layer("title-moon", easel, (84, 84 + EYES_ABOVE_HORIZON + 13), dither=0.6)


def cloud(library: Library, number: int, width: int) -> Sprite:
    easel = Easel(library, width, 24)
    mask = easel.oval(width / 2, 18, width / 2, 2)
    for x in range(14, width - 14, 11):
        radius = 2 + 5 * math.sin(x / width * math.pi) ** 3 * float(0.4 + scatter(x, number))
        mask |= easel.oval(x, 18, 7 + radius, radius) & (easel.y < 19)
    easel.paint(mask, "uU", mask & ~moved(mask, -1, 1))
    return layer(f"title-cloud-{number}", easel, (0, 12))


def minotaur(library: Library) -> Iterator[Sprite]:
    """The body and the head are apart, so that he can breathe."""
    anchor = (110, 70 + EYES_ABOVE_HORIZON)
    for name in ("body", "head"):
        easel = Easel(library, 220, anchor[1] + 30)
        easel.look(110, 70)
        portrait = Portrait(easel, DUSK_HIDE, 2.3, (0.2, 0.9))
        figure = portrait.body() if name == "body" else portrait.head()
        if name == "body":
            firelit = easel.tone * 0.6 + 6.5 * easel.glow(0, 98, 130, 56)
            easel.paint(figure & (firelit > 2.4), FIRE, firelit)
        portrait.rim(figure, "Vu")
        yield layer(f"title-{name}", easel, anchor)
    frames = []
    for heat in (0, 0.4, 0.8, 0.4, 0, -0.5):
        easel = Easel(library, 48, 16)
        easel.look(24, 8)
        Portrait(easel).eyes(heat)
        frames.append(Cel(easel.pixels(), -24, -8 - EYES_ABOVE_HORIZON))
    yield animate("title-eyes", frames, 12)


def maze_walls(x: Field, z: Field) -> Mask:
    """Rings of wall round the origin, with gaps in them and cross-walls between."""
    radius = np.sqrt(x * x + z * z)
    ring = np.floor(radius / RING)
    along = (np.arctan2(x, z) + 4) * (ring + 0.5) * RING / 15
    luck = scatter(along, ring, 3)
    circling = (radius % RING < WALL) & (luck > 0.2)
    return (circling | ((luck > 0.74) & (along % 1 < WALL / 15))) & (ring > 2) | (
        (ring == 3) & (radius % RING < WALL)
    )


def maze(library: Library) -> Sprite:
    """Seen in perspective: each slice of the walls' height is drawn a little higher."""
    easel = Easel(library, MAZE_WIDTH, MAZE_HEIGHT)
    easel.look(MAZE_CENTRE, 0)

    def ground(height: float) -> tuple[Field, Field]:
        size = (easel.y + 46) / (62 * (1 - height / 90))
        return easel.x / size, 420 - 400 / size

    x, z = ground(0)
    fires = np.maximum(noise(x / 26, z / 30, 8) - 0.6, 0) * 10 + 4 * easel.glow(0, 12, 150, 34)
    fires *= np.interp(easel.x, (-190, -90, 90, 300), (0.25, 1, 1, 0.2))
    easel.paint(easel.everywhere, FIRE, 0.3 + 1.5 * fires)
    for height in np.linspace(0, 8, 9):
        face = maze_walls(*ground(height))
        easel.paint(face, FIRE, fires * (1.6 - height / 7))
        easel.paint(face & (fires * (1.6 - height / 7) < 0.9), "kK", height / 7)
    moonlight = np.interp(easel.x, (-640, -200, 0, 310), (1.6, 2.4, 3.8, 1.8)) - easel.y / 110
    easel.paint(face, MOONLIT, moonlight + 0.9 * (face & ~moved(face, 0, 1)))
    # He stands in the middle: whatever lies behind the near rim of the innermost ring is cut away.
    near_rim = np.maximum.accumulate(face & (ground(8)[1] > 20), axis=0)
    near_rim |= moved(near_rim, 1, 0) & moved(near_rim, -1, 0)
    skyline = np.maximum.accumulate(face & (easel.y > 1), axis=0) | (easel.y > 6)
    easel.paint(~skyline | (~near_rim & (np.abs(easel.x) < 97)), ".")
    return Sprite("title-maze", [easel.pixels()], (MAZE_CENTRE, 0))


def hills(library: Library) -> Sprite:
    """A strip that repeats sideways."""
    easel = Easel(library, 320, 44)
    turn = easel.x / 320 * math.tau
    for tone, level, phase in ((0.4, 15, 0.0), (0, 25, 2.0)):
        crest = sum(np.sin(turn * n + phase * n + n * n) * 7 / n for n in (1, 2, 3, 7, 13))
        mask = easel.y > level + crest * 0.9
        easel.paint(mask, "vuU", tone + (1 - tone) * (mask & ~moved(mask, 1, 1)))
    return Sprite("title-hills", [easel.pixels(dither=1)], (0, 30))


def ledge(library: Library) -> Sprite:
    """The hero on his rock, anchored on the bottom of the screen, the thread running down."""
    frames = []
    for frame in range(6):
        easel = Easel(library, 190, 100)
        easel.look(70, 90)
        rock = easel.polygon(LEDGE)
        cracks = noise(easel.x / 7 + easel.y / 5, easel.y / 3, 2)
        top = blurred((rock & ~moved(rock, 0, 4)).astype(float), 1)
        easel.paint(rock, "kKdbBh", 0.9 * cracks + top * (1.2 + 4 * easel.glow(8, -20, 48)))
        easel.paint(grown(rock) & ~rock, "k")
        sway = math.sin(frame / 6 * math.tau)
        thread = easel.thread((0, -35), (12, -24), (30, -17 + sway), (52, -21 - sway), *FAR_THREAD)
        easel.paint(moved(thread, 0, 1), "r")
        easel.paint(thread, "X")
        hero = library["_title-hero"].cel(frame // 3).moved(70, 73)
        flame = library["_title-flame"].cel(frame).moved(81, 35)
        frames.append(Cel(easel.pixels(hero, flame), -70, -100))
    return animate("title-ledge", frames, 7)


def sprites(library: Library) -> Iterator[Sprite]:
    yield from (sky(library), moon(library), hills(library), maze(library))
    yield from in_every_kit(library, ledge)
    yield from (cloud(library, number, width) for number, width in enumerate((170, 120, 90)))
    yield from minotaur(library)
