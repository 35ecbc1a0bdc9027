"""The double axe on its chain: slack, hauled up, and sweeping either way."""

import math
from collections.abc import Iterator

import numpy as np

from art.drawn.masonry import inked
from art.easel import Easel
from art.sprite import Cel, Library, Sprite, animate, stack

WIDTH, HEIGHT, FLOOR = 96, 104, 72
DULL, BRIGHT = "aAsSyw", "BhOYwW"
REST = -17  # The row of the head, hanging slack.
SWING = (-1, -0.75, -0.2, 0.45, 0.88, 1)

Spot = tuple[float, float]


def sheet(library: Library) -> Easel:
    easel = Easel(library, WIDTH, HEIGHT)
    easel.look(WIDTH // 2, FLOOR)
    return easel


def cel_of(easel: Easel) -> Cel:
    return Cel(easel.pixels(dither=0), -WIDTH // 2, -FLOOR)


def head(library: Library, at: Spot, degrees: float, ramp: str, breadth: float = 1) -> Cel:
    """Two crescent blades on a haft."""
    easel = sheet(library)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    dx, dy = easel.x - at[0], easel.y - at[1]
    u, v = ((dx * cos - dy * sin) / breadth).round(4), (dx * sin + dy * cos).round(4)
    out = np.hypot(u, v * 0.85)
    flare = 1.6 + 0.085 * u**2
    tone = 2 - (u > 0) * 0.6 + (v < 1.2 - flare) * 1.2 - (v > flare - 1.3) * 1.2
    tone = np.where(out > 9, 4.6 - (u > 0) * 0.8, np.where(np.abs(out - 7) < 0.5, tone - 1, tone))
    easel.paint((np.abs(v) < flare) & (out < 10.6), ramp, tone)
    haft = (np.abs(u * breadth) < 1) & (v > -9) & (v < 6)
    easel.paint(haft, "bh", u < 0)
    easel.paint(haft & (np.abs(v) < 2), ramp, 1 + 2 * (u < 0))
    return inked(library, cel_of(easel))


def chain(library: Library, start: Spot, end: Spot) -> Cel:
    """Links from `start` upward, fading into the dark above."""
    easel = sheet(library)
    length = math.dist(start, end)
    east, south = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    dx, dy = easel.x - start[0], easel.y - start[1]
    up, aside = (dx * east + dy * south).round(4), (dy * east - dx * south).round(4)
    line = (np.abs(aside) < 1) & (up > 0) & (up < length)
    easel.paint(line & (up % 4 < 3), "NgG", (aside < 0) + 1.0 * (up % 4 > 1))
    cel = inked(library, cel_of(easel))
    fade = np.ceil(((length - np.pad(up, 1, "edge")) / 3).clip(0, 4)) / 4
    cel.pixels[..., 3] = cel.pixels[..., 3] * fade
    return cel


def shadow(library: Library, x: float, y: float, across: float) -> Cel:
    easel = sheet(library)
    easel.paint(easel.oval(x, y - 4, across, 2.6), "-")
    return cel_of(easel)


def hung(library: Library, at: Spot, pivot: Spot, ramp: str, breadth: float = 1) -> Cel:
    angle = math.atan2(at[0] - pivot[0], at[1] - pivot[1])
    eye = at[0] - 8 * math.sin(angle), at[1] - 8 * math.cos(angle)
    blades = head(library, at, math.degrees(angle), ramp, breadth)
    return stack([chain(library, eye, pivot), blades])


def hauled(library: Library) -> list[Cel]:
    """Tied off to a peg. A glint crosses it now and then."""
    easel = sheet(library)
    easel.paint(easel.thread((0, -29), (-6, -4)), "yS", easel.rows % 3 == 0)
    easel.paint(easel.box(-2, -31, 2, -28), "Syw", easel.rows % 2 + (easel.x < 0))
    peg = library["stake"].cel().moved(-6, 1)
    axe = hung(library, (0, -35), (0, -56), BRIGHT)
    still = stack([shadow(library, 0, 0, 5), axe, inked(library, cel_of(easel)), peg])
    glints = [stack([still, library["glint"].cel(i).moved(-8, -39)]) for i in range(4)]
    return [still] * 8 + glints


def smear(library: Library, path: list[Spot], girth: float) -> Cel:
    """The streak that the head leaves, thickest where it is now."""
    easel = sheet(library)
    for letter, share in (("*", 1), ("w", 0.3)):
        knots = [(x, y, girth * share * i / len(path)) for i, (x, y) in enumerate(path, 1)]
        easel.paint(easel.stroke(*knots), letter)
    return cel_of(easel)


def sweep(library: Library, along: bool) -> list[Cel]:
    def place(swing: float) -> Spot:
        rise = REST + 4 - (5 if along else 9) * swing**2
        return (0, rise + 22 * swing) if along else (22 * swing, rise)

    cels = []
    for step, swing in enumerate(SWING):
        x, y = (round(value) for value in place(swing))
        layers = [shadow(library, x, 22 * swing * along, 8)]
        if 0 < step < len(SWING) - 1:
            path = [place(s) for s in np.linspace(SWING[max(step - 2, 0)], swing, 5)]
            layers.append(smear(library, path, 8 if along else 7))
        pivot = (0, -58 if along else -52)
        cels.append(stack([*layers, hung(library, (x, y), pivot, BRIGHT, 0.8 if along else 1)]))
    return cels


def sprites(library: Library) -> Iterator[Sprite]:
    slack = hung(library, (0, REST), (0, -48), DULL)
    yield animate("axe-hung", [stack([shadow(library, 0, 0, 8), slack])])
    yield animate("axe-hauled", hauled(library), delay=5)
    yield animate("axe-sweep", sweep(library, along=False), delay=3, loops=False)
    yield animate("axe-sweep-along", sweep(library, along=True), delay=3, loops=False)
