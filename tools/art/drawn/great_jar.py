"""The great jar: one pithos turned on a wheel, then stood up, tilted or rolled."""

import math
from collections.abc import Iterator

import numpy as np

from art.clay import LIGHT, Vector, turn
from art.drawn.effects import turned
from art.drawn.masonry import inked
from art.easel import Easel, Field
from art.sprite import Cel, Library, Sprite, animate, blank, stack

CLAY, SLIP, PAINT, ROPE, INSIDE = "dbBhfF", "sSyyww", "kkKKdb", "sSYYww", "kkkKdd"
# Height and radius, from the foot to the lip and down inside.
PROFILE = [(0, 0), (0, 5), (4, 7.2), (9, 9.4), (14, 10.2), (17, 9.6), (20, 7.4), (21.5, 5.8)]
PROFILE += [(22.5, 5.8), (23, 7.2), (24.5, 7.2), (24.6, 5), (19, 4.8), (19, 0)]
MIDDLE, SIDE = 12, 48
STEPS = 4  # Frames in a sixth of a turn, after which the pattern repeats.


def wheel() -> tuple[Vector, Vector, Field, Field]:
    """Points on the surface, their normals, how far along the profile each is, and its angle."""
    along, angle = np.meshgrid(np.linspace(0, len(PROFILE) - 1, 300), np.arange(240) / 240)
    height, radius = (np.interp(along, range(len(PROFILE)), v) for v in zip(*PROFILE, strict=True))
    rise, flare = np.gradient(height, axis=1), np.gradient(radius, axis=1)
    cos, sin = np.cos(angle * math.tau), np.sin(angle * math.tau)
    points = np.stack([radius * cos, radius * sin, height - MIDDLE], -1).reshape(-1, 3)
    normals = np.stack([rise * cos, rise * sin, -flare], -1) / np.hypot(rise, flare)[..., None]
    return points, normals.reshape(-1, 3), along.ravel(), angle.ravel()


def jar(library: Library, pose: Vector, pitch: float, roped: bool = False) -> Cel:
    """Anchored at its middle, and seen from `pitch` degrees above. Axes are east, south and up."""
    points, normals, along, angle = wheel()
    height, sixth = points[:, 2] + MIDDLE, angle * 6 % 1
    outside = along < 7
    band = outside & (np.abs(height - 15) < 2.7)
    ring = np.hypot((sixth - 0.5) * 10.5, height - 15)
    wave = np.abs(height - 8 - 1.3 * np.cos(sixth * math.tau)) < 0.6
    material = np.select(
        [
            along > 11.1,
            outside & roped & (np.abs(height - 10.5) < 1.3),
            outside & roped & (np.abs(height - 10.5) < 2.3),
            band & (ring < 1.9),
            band,
            outside & wave & (not roped),
        ],
        [4, 3, 2, 1, 2, 1],
    )
    view = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]]) @ turn(pitch, 2, 1) @ pose
    seen = (points @ view.T).round(5)
    tone = 2.3 + 2.7 * (normals @ view.T @ LIGHT) - 1.6 * ((along > 7) & (along < 9)) - 0.4
    tone -= 1.6 * ((material == 3) & (angle * 18 % 1 < 0.3))
    column, row = (np.floor(seen[:, axis]).astype(int) + SIDE // 2 for axis in (0, 1))
    off_centre = np.hypot(seen[:, 0] % 1 - 0.5, seen[:, 1] % 1 - 0.5)
    order = np.argsort((4 * off_centre - seen[:, 2]).round(4), kind="stable")
    nearest = order[np.unique((row * SIDE + column)[order], return_index=True)[1]]
    colours = library.grid([CLAY, SLIP, PAINT, ROPE, INSIDE])
    steps = np.floor(tone[nearest].round(4) + 0.5).astype(int).clip(0, 5)
    pixels = blank(SIDE, SIDE)
    pixels[row[nearest], column[nearest]] = colours[material[nearest], steps]
    return inked(library, Cel(pixels, -SIDE // 2, -SIDE // 2))


def with_handles(library: Library, body: Cel, degrees: float) -> Cel:
    handle = library["_jar-handle"].cel()
    return stack([turned(handle, degrees), turned(handle.mirrored(), degrees), body])


def wedge(library: Library) -> Cel:
    """The wedge under its raised side, and the rope that would pull it out."""
    easel = Easel(library, 32, 24)
    easel.look(16, 22)
    easel.paint(easel.polygon([(-11, -8), (-11, -1), (2, -1)]), "y")
    easel.paint(easel.polygon([(-11, -6), (-11, -1), (-2, -1)]), "sS", easel.rows % 2)
    easel.paint(easel.thread((-8, -16), (-11, -13), (-11, -8)), "Y")
    return inked(library, Cel(easel.pixels(), -16, -22))


def sprites(library: Library) -> Iterator[Sprite]:
    upright = with_handles(library, jar(library, np.eye(3), 22), 0)
    yield animate("great-jar", [upright.moved(0, -14)])
    tilted = with_handles(library, jar(library, turn(17, 2, 0), 22, roped=True), 17).moved(2, -16)
    yield animate("great-jar-wedged", [stack([tilted, wedge(library)])])
    # It lies across its way, so its mouth faces south as it rolls east.
    for way, lying, pitch in (("across", turn(90, 2, 1), 48), ("along", turn(90, 2, 0), 30)):
        spins = [turn(60 * step / STEPS, 0, 1) for step in range(STEPS)]
        spins = spins if way == "across" else [spin.T for spin in spins]
        cels = [jar(library, lying @ spin, pitch).moved(0, -11) for spin in spins]
        yield animate(f"great-jar-roll-{way}", cels, delay=2)
