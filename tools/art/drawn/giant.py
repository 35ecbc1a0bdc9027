"""Talos, the bronze giant: a body modelled as the Minotaur's is, under a drawn helmet."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from art.clay import GROUND, SIZE, Clay, Vector, bend, outlined, turn, vector
from art.drawn.masonry import inked
from art.easel import GOLD, Easel, noise
from art.sprite import Cel, Library, Sprite, animate, stack

BRONZE, DULL, PATINA, JOINT = "bhOYw", "dbBhO", "12345", "kKnNg"
TRUNK, ARM, LEG = 0, 3, 6  # Limbs; an arm or leg adds its side, 1 or -1.
VIEWS = {"down": (0, 0.2), "up": (180, 0.2), "right": (68, 0.1)}  # Yaw and tilt.
NAILED = -1  # The side of the ankle with the nail.

Reach = tuple[float, float]  # Ahead and up.


@dataclass(frozen=True)
class Pose:
    hips: Reach
    feet: tuple[Reach, Reach]  # His left, then his right.
    hands: tuple[Reach, Reach]
    lean: float = 0
    roll: float = 0


STAND = Pose((0, 21), ((0, 0), (0, 0)), ((1, 18), (1, 18)))
WALK = (
    Pose((0, 19), ((7, 0), (-7, 1)), ((-6, 18), (8, 20)), 3, 3),
    Pose((0, 21), ((0, 0), (2, 6)), ((0, 18), (2, 18)), 0, 4),
    Pose((0, 19), ((-7, 1), (7, 0)), ((8, 20), (-6, 18)), 3, -3),
    Pose((0, 21), ((2, 6), (0, 0)), ((2, 18), (0, 18)), 0, -4),
)
# His ankle gives, and he goes over like a tree.
FALL = (
    Pose((-1, 20), ((2, 0), (-3, 2)), ((6, 30), (-6, 26)), -10, -6),
    Pose((2, 16), ((2, 0), (-7, 0)), ((10, 24), (7, 20)), 14, -8),
    Pose((7, 15), ((-2, 0), (-7, 1)), ((24, 22), (22, 16)), 42),
    Pose((10, 10), ((-5, 0), (-7, 2)), ((33, 10), (30, 5)), 68),
    Pose((11, 5), ((-8, 4), (-9, 1)), ((34, 3), (16, 1)), 88),
)


def model_limbs(clay: Clay, pose: Pose, hips: Vector, axes: Vector, side: int) -> Vector:
    """Returns where the ankle is."""
    metal = DULL if clay.project(vector(side, 0, 0))[2] < -0.5 else BRONZE
    hip, foot = hips + vector(4 * side, 0, -1), vector(5 * side, *pose.feet[side < 0])
    ankle = foot + vector(0, 0, 4)
    knee = bend(hip, ankle, 8.2, vector(0, 1, -0.2))
    clay.muscle(LEG + side, metal, (hip, 3.8), (knee, 2.9))
    clay.muscle(LEG + side, PATINA, (knee + vector(0, 1, 0), 2.9))
    clay.muscle(LEG + side, metal, ((knee * 2 + ankle) / 3, 3.3), (ankle, 2.3))
    clay.muscle(LEG + side, metal, (foot + vector(0, -1, 2), 2.7), (foot + vector(0, 4, 1.5), 2.7))
    shoulder, hand = (
        hips + axes @ vector(10 * side, 0, 14),
        vector(13 * side, *pose.hands[side < 0]),
    )
    elbow = bend(shoulder, hand, 8.6, vector(0.4 * side, -1, 0))
    clay.muscle(ARM + side, metal, (shoulder, 4.6))
    clay.muscle(ARM + side, metal, ((shoulder + elbow) / 2, 2.9), (elbow, 2.2))
    clay.muscle(ARM + side, PATINA, (elbow, 2.6))
    clay.muscle(ARM + side, metal, ((elbow + hand) / 2, 2.8), (hand, 2.1))
    clay.muscle(ARM + side, metal, (hand, 3.2))
    return ankle


def model_trunk(clay: Clay, hips: Vector, axes: Vector) -> None:
    def at(left: float, ahead: float, up: float) -> Vector:
        return hips + axes @ vector(left, ahead, up)

    clay.muscle(TRUNK, JOINT, (at(-1, 0, 3), 4.6), (at(1, 0, 3), 4.6))
    for degrees in range(0, 360, 36):
        left, ahead, _ = turn(degrees, 0, 1) @ vector(0, 1, 0)
        strip = (at(5 * left, 4 * ahead, 1), 1.7), (at(7 * left, 5.5 * ahead, -5), 1.7)
        clay.muscle(TRUNK, DULL if degrees % 72 else PATINA, *strip)
    for side in (-1, 1):
        clay.muscle(TRUNK, BRONZE, (at(side, 0, 7), 4.4), (at(3 * side, -0.5, 12), 5.6))
        clay.muscle(TRUNK, BRONZE, (at(3 * side, 3, 12), 3.6), (at(4.5 * side, 2.5, 12.5), 3.6))
    clay.muscle(TRUNK, JOINT, (at(0, 0, 18), 3))


def figure(library: Library, pose: Pose, direction: str) -> tuple[Cel, tuple[int, int]]:
    """His picture, and where his nail is."""
    clay, hips = Clay(*VIEWS[direction]), vector(0, *pose.hips)
    axes = turn(pose.roll, 2, 0) @ turn(pose.lean, 2, 1)
    model_trunk(clay, hips, axes)
    ankles = {side: model_limbs(clay, pose, hips, axes, side) for side in (-1, 1)}
    rows = [
        "".join(chr(code) if code else "." for code in row) for row in outlined(clay.shade()[0])
    ]
    body = Cel(library.grid(rows), -SIZE // 2, -GROUND)
    head = library["_talos-head"].cel(list(VIEWS).index(direction))
    if pose.lean > 60:
        head = Cel(np.rot90(head.pixels, -1), -2, -8)
    x, y, _ = clay.project(hips + axes @ vector(0, 1, 17))
    nail_x, nail_y, _ = clay.project(ankles[NAILED])
    whole = stack([body, inked(library, head).moved(x - SIZE // 2, y - GROUND)])
    return whole, (nail_x - SIZE // 2, nail_y - GROUND)


def gait(library: Library, name: str, poses: tuple[Pose, ...], way: str) -> Iterator[Sprite]:
    """The figure, and three layers that keep time with it."""
    frames = [figure(library, pose, way) for pose in poses]
    glint, loose = library["talos-glint"], library["talos-nail-loose"]
    layers = {
        "": [cel for cel, _ in frames],
        "-glow": [
            Cel(cel.pixels * library.where(cel.pixels, "cC")[..., None], cel.x, cel.y)
            for cel, _ in frames
        ],
        "-nail": [glint.cel(i + 1).moved(*nail) for i, (_, nail) in enumerate(frames)],
        "-leak": [loose.cel(i).moved(*nail) for i, (_, nail) in enumerate(frames)],
    }
    for ending, cels in layers.items():
        sprite = animate(f"talos-{name}-{way}{ending}", cels, 14)
        yield from (sprite, sprite.facing_left()) if way == "right" else (sprite,)


def wreck(library: Library, fallen: Cel) -> Cel:
    """Dark-eyed and dull, in a pool of his ichor."""
    easel = Easel(library, 34, 12)
    pool = easel.distance(17, 6, 14, 4.5) + 0.5 * noise(easel.x / 4, easel.y / 2)
    easel.paint(pool < 1.2, GOLD, 6.6 - 2.2 * pool)
    dull = library.swapped(fallen.pixels, dict(zip("CcwYOh", "kkYOhB", strict=True)))
    return stack([Cel(easel.pixels(), -22, -6), Cel(dull, fallen.x, fallen.y)])


def sprites(library: Library) -> Iterator[Sprite]:
    for way in VIEWS:
        yield from gait(library, "walk", WALK, way)
    yield from gait(library, "idle", (STAND,), "down")
    fall = [figure(library, pose, "right")[0] for pose in FALL]
    for sprite in (
        animate("talos-fall-right", fall, 7, loops=False),
        animate("talos-wreck-right", [wreck(library, fall[-1])]),
    ):
        yield from (sprite, sprite.facing_left())
