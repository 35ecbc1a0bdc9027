"""The Minotaur: a modelled body under a drawn head, in every pose, direction and temper."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from art.clay import GROUND, SIZE, Clay, Letters, Vector, bend, outlined, turn, vector
from art.easel import Mask
from art.minotaur_poses import Animation, Pose, read_animations
from art.sprite import Cel, Library, Sprite, animate, stack

# He is dark, so that he stands out on a lit floor and is only eyes beyond it.
HIDE, DARK_HIDE, MANE = "6dbBf", "66dbB", "666db"
CLOTH, IRON, HOOF = "qrRRo", "nNgGw", "KnNgG"
TORSO, TAIL, ARM, LEG = 0, 1, 3, 6  # Limbs; an arm or leg adds its side, 1 or -1.

HACKLES = (0, -6.5, 10), (-2, -6, 15), (2, -6, 15), (-5, -3, 17), (5, -3, 17)

# Yaw and tilt. From the side he is turned a little to the viewer, to show his chest.
VIEWS: dict[str, tuple[float, float]] = {
    "down": (0, 0.15),
    "up": (180, 0.25),
    "right": (55, 0.1),
}

# For each temper, letters and what they become; assets/art/minotaur.txt explains the markers.
# In the Lair he is black with soot, or he would be lost against its red rock.
TEMPERS = {
    "proud": ("WO09", "wYdd"),
    "wary": ("WO09Rro", "wYFdrqR"),
    "raging": ("WO096dbBf", ".YFXKnNgG"),
}

# Cunning, he has the Wary body under a head whitened with ash, and green eyes. Only the head is
# baked, as a layer, since a whole temper would cost megabytes.
ASH = ("dbB09XO", "QTWjQJC")

# Strokes on his trunk, from its root: the marker, and two ends.
SCARS = [
    ("0", (8, 6, 13), (2, 8, 7)),
    ("0", (9, -6, 13), (5, -7, 10)),
    ("0", (9, -6, 10), (6, -7, 8)),
    ("0", (-12, 3, 15), (-14, 1, 10)),
    ("9", (-7, 7, 12), (-2, 6, 4)),
    ("9", (-9, 6, 10), (-4, 6, 3)),
    ("9", (-9, -6, 9), (-5, -6, 13)),
    ("9", (-8, -6, 6), (-4, -7, 10)),
    ("9", (13, 4, 16), (15, 3, 11)),
]


@dataclass
class Body:
    """A pose, turned into the points that muscles hang on."""

    pose: Pose

    def __post_init__(self) -> None:
        pose = self.pose
        self.hips = vector(*pose.hips) + vector(0, 0, 1)
        self.axes = turn(pose.roll, 2, 0) @ turn(pose.lean, 2, 1) @ turn(pose.twist, 0, 1)

    def trunk(self, left: float, ahead: float, up: float) -> Vector:
        return self.hips + self.axes @ vector(left, ahead, up) * self.pose.bulk

    def arm(self, side: int) -> tuple[Vector, Vector, Vector]:
        """Shoulder, elbow and hand."""
        shoulder = self.trunk(11 * side, 0, 13)
        hand = vector(*self.pose.hands[side < 0]) * vector(side, 1, 1)
        elbow = bend(shoulder, hand, 8 * self.pose.bulk, vector(0.6 * side, -1, -0.4))
        return shoulder, elbow, hand

    def leg(self, side: int) -> tuple[Vector, Vector, Vector, Vector]:
        """Hip, knee, hock and hoof."""
        hip = self.hips + vector(4 * side, 0, -2)
        hoof = vector(*self.pose.hooves[side < 0]) * vector(side, 1, 1) + vector(0, 0, 2)
        hock = hoof + vector(0, -1.5, 2)
        return hip, bend(hip, hock, 5 * self.pose.bulk, vector(0.4 * side, 1, 0)), hock, hoof


def model_trunk(clay: Clay, body: Body) -> None:
    at, bulk, hips = body.trunk, body.pose.bulk, body.hips
    clay.muscle(TORSO, MANE, (at(-2, 0, 0), 5 * bulk), (at(2, 0, 0), 5 * bulk))
    for ahead, left in itertools.product((-4, 4), (-1.5, 1.5)):
        top = hips + vector(left, ahead * bulk, 0)
        clay.muscle(TORSO, CLOTH, (top, 2.8), (top + vector(-left / 3, ahead / 3, -7), 1.8))
    clay.muscle(TORSO, CLOTH, (at(-1.5, 0, 2.2), 5.7 * bulk), (at(1.5, 0, 2.2), 5.7 * bulk))
    for side in (-1, 1):
        flank = (at(side, 0, 4), 5.9 * bulk), (at(3 * side, -1, 10), 7 * bulk)
        clay.muscle(TORSO, HIDE, *flank)
        clay.muscle(
            TORSO, HIDE, (at(3 * side, 4.5, 9), 3.7 * bulk), (at(5 * side, 4, 10), 3.9 * bulk)
        )
        clay.muscle(
            TORSO, HIDE, (at(7 * side, -1, 13), 3.4 * bulk), (at(2 * side, 0, 15), 4 * bulk)
        )
    ridge = (at(0, -6, 7), 2.5), (at(0, -3.5, 14), 5.6 * bulk), (at(0, 2, 16), 4.6 * bulk)
    clay.muscle(TORSO, MANE, *ridge)
    for aside, back, up in HACKLES:
        tip = at(aside * 1.3, back - 4, up + 1.5)
        clay.muscle(TORSO, MANE, (at(aside, back, up), 2.8), (tip, 0.8))
    root = hips + vector(0, -6, 1)
    tip = root + vector(*body.pose.tail)
    middle = (root + tip) / 2 + vector(0, -1, -1)
    clay.muscle(TAIL, DARK_HIDE, (root, 1.2), (middle, 1), (tip, 1))
    clay.muscle(TAIL, MANE, (tip, 1.9), (tip + (tip - middle) * 0.4, 1.2))


def is_far(clay: Clay, side: int) -> bool:
    """Seen from the side, his far limbs are darker, which keeps them apart from the near ones."""
    return clay.project(vector(side, 0, 0))[2] < -0.5


def model_arm(clay: Clay, body: Body, side: int) -> None:
    bulk, limb = body.pose.bulk, ARM + side
    hide = DARK_HIDE if is_far(clay, side) else HIDE
    shoulder, elbow, hand = body.arm(side)
    cuff, wrist = elbow + (hand - elbow) * 0.45, elbow + (hand - elbow) * 0.62
    clay.muscle(limb, hide, (shoulder, 5.2 * bulk))
    clay.muscle(limb, hide, ((shoulder + elbow) / 2, 3.9 * bulk), (elbow, 2.7 * bulk))
    clay.muscle(limb, hide, (elbow, 2.8 * bulk), ((elbow + cuff) / 2, 3.1 * bulk))
    clay.muscle(limb, IRON, (cuff, 2.8 * bulk), (wrist, 2.8 * bulk))
    clay.muscle(limb, hide, (hand, 2.9 * bulk))
    reach = (hand - elbow) / np.linalg.norm(hand - elbow)
    for finger in (-1, 0, 1):
        knuckle = hand + reach * 1.5 + vector(1.6 * finger, 1 - 1.2 * finger * side, 0)
        clay.muscle(limb, hide, (knuckle, 1.6))


def model_leg(clay: Clay, body: Body, side: int) -> None:
    bulk, limb = body.pose.bulk, LEG + side
    hide = MANE if is_far(clay, side) else DARK_HIDE
    hip, knee, hock, hoof = body.leg(side)
    clay.muscle(limb, hide, (hip, 4.1 * bulk), (knee, 3.2 * bulk))
    clay.muscle(limb, hide, (knee, 2.6 * bulk), (hock, 2.3 * bulk))
    clay.muscle(limb, HOOF, (hoof + vector(-0.6, 0, 0), 2.2), (hoof + vector(0.6, 1, 0), 2.3))


def cut_scars(letters: Letters, nearness: Vector, clay: Clay, body: Body, markers: str) -> Letters:
    """Marks the hide along each stroke, wherever nothing is in front of it."""
    scarred = letters.copy()
    for marker, start, end in SCARS:
        a, b = clay.project(body.trunk(*start)), clay.project(body.trunk(*end))
        steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]), 1)
        for i in range(steps + 1 if marker in markers else 0):
            x, y, near = (p + (q - p) * i / steps for p, q in zip(a, b, strict=True))
            at = round(y), round(x)
            if chr(letters[at]) in HIDE and nearness[at] - near < 3.5:
                scarred[at] = ord(marker)
    return scarred


def stage(pose: Pose, direction: str) -> tuple[Clay, Body]:
    """Cheats a pose toward the viewer, where the true view would make him look small."""
    yaw, tilt = VIEWS[direction]
    if direction == "down":
        pose = replace(pose, lean=pose.lean * 0.7)
    elif direction != "up" and pose.head == "roar":
        yaw *= 0.65
    return Clay(yaw, tilt), Body(pose)


@dataclass(frozen=True)
class Figure:
    """A pose, modelled and shaded as far as the neck."""

    hide: Letters
    nearness: Vector
    neck: tuple[int, int]  # The column and row for the head's anchor.
    behind_head: Mask  # Where the body would not hide the head.


@cache
def model(pose: Pose, direction: str) -> Figure:
    """The costly step, which the three tempers and the armour share."""
    clay, body = stage(pose, direction)
    model_trunk(clay, body)
    for side in (-1, 1):
        model_arm(clay, body, side)
        model_leg(clay, body, side)
    hide, nearness = clay.shade()
    x, y, near = clay.project(body.trunk(0, 2, 16) + vector(0, 3, 1) + vector(*pose.nod))
    return Figure(hide, nearness, (x, y), nearness < near + (6 if direction == "up" else 11))


class Painter:
    """Turns poses into pictures."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.colours = np.zeros((128, 4), np.uint8)
        for letter, colour in library.palette.items():
            self.colours[ord(letter)] = colour
        self.parts: dict[str, tuple[Letters, int, int]] = {}
        self.painted: dict[tuple[Pose, str], dict[str, tuple[Cel, Cel]]] = {}

    def on_neck(self, name: str, figure: Figure) -> Letters:
        """A drawn part as letters, with its anchor on the figure's neck."""
        if name not in self.parts:
            cel = self.library[name].cel()
            letters = (cel.pixels[:, :, None] == self.colours).all(axis=3).argmax(axis=2)
            self.parts[name] = letters.astype(np.uint8), cel.x, cel.y
        part, left, top = self.parts[name]
        x, y = figure.neck[0] + left, figure.neck[1] + top
        placed = np.zeros_like(figure.hide)
        placed[y : y + part.shape[0], x : x + part.shape[1]] = part
        return placed

    def paint(self, pose: Pose, direction: str) -> dict[str, tuple[Cel, Cel]]:
        """For each temper, the figure and its eyes."""
        if (pose, direction) in self.painted:
            return self.painted[pose, direction]
        clay, body = stage(pose, direction)
        figure = model(pose, direction)
        head = self.on_neck(f"_minotaur-head-{direction}-{pose.head}", figure)
        clear = figure.behind_head
        result = self.painted[pose, direction] = {}
        for number, (temper, (before, after)) in enumerate(TEMPERS.items()):
            swaps = dict(zip(before, after, strict=True))
            if pose.eyes_shut:
                swaps |= dict.fromkeys("XO", swaps.get("b", "b"))
            table = np.arange(128, dtype=np.uint8)
            for old, new in swaps.items():
                table[ord(old)] = 0 if new == "." else ord(new)
            letters = table[cut_scars(figure.hide, figure.nearness, clay, body, "09"[:number])]
            face, eyes = outlined(table[head]), np.zeros_like(letters)
            np.copyto(letters, face, where=clear & (face > 0))
            if not pose.eyes_shut:
                eyes = face * (clear & ((head == ord("X")) | (head == ord("O"))))
            result[temper] = self.cel(outline_hide(letters)), self.cel(eyes)
        return result

    def ashen(self, pose: Pose, direction: str) -> tuple[Cel, Cel]:
        """The layer that makes him Cunning, and its eyes."""
        figure = model(pose, direction)
        head = self.on_neck(f"_minotaur-head-{direction}-{pose.head}", figure) * figure.behind_head
        table = np.zeros(128, np.uint8)
        for old, new in zip(*ASH, strict=True):
            table[ord(old)] = ord("I" if pose.eyes_shut and old in "XO" else new)
        eyes = ((head == ord("X")) | (head == ord("O"))) & (not pose.eyes_shut)
        return self.cel(table[head]), self.cel(table[head] * eyes)

    def cel(self, letters: Letters) -> Cel:
        return Cel(self.colours[letters], -SIZE // 2, -GROUND).trimmed()

    def sprites(self, suffix: str, animation: Animation, direction: str) -> Iterator[Sprite]:
        frames = [self.paint(pose, direction) for pose in animation.poses]
        for temper in TEMPERS:
            for layer, ending in enumerate(("", "-glow")):
                cels = [frame[temper][layer] for frame in frames]
                name = f"minotaur-{temper}-{suffix}{ending}"
                yield animate(name, cels, animation.delay, animation.loops)
        heads = [self.ashen(pose, direction) for pose in animation.poses]
        for layer, ending in enumerate(("", "-glow")):
            name = f"minotaur-ashen-{suffix}{ending}"
            yield animate(name, [head[layer] for head in heads], animation.delay, animation.loops)

    def cunning_portrait(self, animation: Animation) -> Sprite:
        """Body and head in one, for pages that show a single sprite."""
        cels = [
            stack([self.paint(pose, "down")["wary"][0], self.ashen(pose, "down")[0]])
            for pose in animation.poses
        ]
        return animate("minotaur-cunning-idle-down", cels, animation.delay)


def outline_hide(letters: Letters) -> Letters:
    """Outlines what has no outline yet."""
    ink = letters == ord("k")
    return np.where(ink, letters, outlined(letters * ~ink))


def sprites(library: Library) -> Iterator[Sprite]:
    painter = Painter(library)
    animations = read_animations()
    death = animations.pop("death")
    for name, animation in animations.items():
        for direction in VIEWS:
            for sprite in painter.sprites(f"{name}-{direction}", animation, direction):
                yield from (sprite, sprite.facing_left()) if direction == "right" else (sprite,)
    yield from painter.sprites("death", death, "right")
    yield painter.cunning_portrait(animations["idle"])
