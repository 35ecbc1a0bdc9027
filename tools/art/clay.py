"""Models a figure from spheres, and shades it into palette letters as pixel art is shaded.

One pose then gives all four directions, each lit from the upper left.
"""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]  # To the figure's left, ahead of it, and up; in pixels.
Letters = NDArray[np.uint8]  # Palette letters as character codes; 0 is transparent.

LIGHT = np.array([-0.48, -0.66, 0.58])
TONES = (-0.05, 0.46, 0.78, 0.94)  # The light at which each of a ramp's five steps gives way.
FAR = -1000.0
SIZE, GROUND = 80, 60  # The picture's side, and the row that the figure stands on.
REACH = 9  # No sphere is larger.
NEIGHBOURS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def vector(left: float, ahead: float, up: float) -> Vector:
    return np.array([left, ahead, up], float)


def turn(degrees: float, first: int, second: int) -> Vector:
    """The matrix that turns axis `first` toward axis `second`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = np.eye(3)
    matrix[[first, first, second, second], [first, second, first, second]] = cos, -sin, sin, cos
    return matrix


def bend(root: Vector, tip: Vector, bone: float, toward: Vector) -> Vector:
    """Where the joint between two bones of equal length lies, bending `toward` a side."""
    span = tip - root
    length = max(math.hypot(*span), 0.01)
    side = toward - span * (toward @ span) / length**2
    bulge = math.sqrt(max(bone**2 - length**2 / 4, 0))
    return root + span / 2 + side * bulge / max(math.hypot(*side), 0.01)


def outlined(letters: Letters) -> Letters:
    solid = letters > 0
    beside = np.logical_or.reduce([np.roll(solid, step, (0, 1)) for step in NEIGHBOURS])
    return np.where(beside & ~solid, np.uint8(ord("k")), letters)


@dataclass
class Clay:
    """A figure being modelled, seen with its front turned `yaw` degrees from the viewer."""

    yaw: float
    tilt: float  # How far down the picture a point moves for each pixel that it comes nearer.
    balls: list[tuple[float, float, float, float, int]] = field(default_factory=list)
    ramps: list[str] = field(default_factory=list)
    limbs: list[int] = field(default_factory=list)

    def project(self, point: Vector) -> tuple[int, int, float]:
        """Column, row and nearness. Whole pixels keep a shape the same from frame to frame."""
        cos, sin = math.cos(math.radians(self.yaw)), math.sin(math.radians(self.yaw))
        left, ahead, up = point.tolist()
        x, near = left * cos + ahead * sin, ahead * cos - left * sin
        return SIZE // 2 + round(x), GROUND + round(near * self.tilt - up), near + up * self.tilt

    def muscle(self, limb: int, ramp: str, *knots: tuple[Vector, float]) -> None:
        """A smooth shape through points with radii. Muscles get a crease, limbs an outline."""
        self.ramps.append(ramp)
        self.limbs.append(limb)
        shape = len(self.ramps) - 1
        ends = [(*self.project(point), radius) for point, radius in knots]
        self.balls.append((*ends[0], shape))
        for a, b in zip(ends, ends[1:], strict=False):
            steps = max(round(math.dist(a[:3], b[:3])), 1)
            for i in range(1, steps + 1):
                x, y, near, radius = (p + (q - p) * i / steps for p, q in zip(a, b, strict=True))
                self.balls.append((x, y, near, radius, shape))

    def surface(self) -> tuple[Vector, Vector, NDArray[np.int64]]:
        """For each pixel: its nearness, the light on it, and which muscle it shows (or -1)."""
        x, y, near, radius, shape = np.array(self.balls).T[..., None, None]
        offsets = np.arange(-REACH, REACH)
        columns, rows = np.floor(x) + offsets[None, None, :], np.floor(y) + offsets[None, :, None]
        dx, dy = columns + 0.5 - x, rows + 0.5 - y
        ball, j, i = np.nonzero(dx**2 + dy**2 < radius**2)
        dx, dy, radius = dx[ball, 0, i], dy[ball, j, 0], radius[ball, 0, 0]
        dz = np.sqrt(radius**2 - dx**2 - dy**2)
        depth = near[ball, 0, 0] + dz
        pixel = (rows[ball, j, 0] * SIZE + columns[ball, 0, i]).astype(int)
        order = np.argsort(-depth.round(6), kind="stable")
        pixel, first = np.unique(pixel[order], return_index=True)
        seen = order[first]
        nearness, light, muscle = np.full(SIZE**2, FAR), np.zeros(SIZE**2), np.full(SIZE**2, -1)
        nearness[pixel], muscle[pixel] = depth[seen], shape[ball[seen], 0, 0]
        light[pixel] = ((dx * LIGHT[0] + dy * LIGHT[1] + dz * LIGHT[2]) / radius)[seen]
        return nearness.reshape(SIZE, -1), light.reshape(SIZE, -1), muscle.reshape(SIZE, -1)

    def shade(self) -> tuple[Letters, Vector]:
        """The picture without its outer outline, and the nearness of each pixel."""
        nearness, light, muscle = self.surface()
        limb = np.array([*self.limbs, -1])[muscle]
        tone = np.digitize(light.round(6), TONES)
        edge = np.zeros_like(muscle, bool)
        # Where the underside of one muscle meets the lit top of the next.
        crease = (np.roll(muscle, 1, 0) != muscle) & (np.roll(light, 1, 0) < light - 0.45)
        tone = np.where(np.roll(crease, -1, 0), np.maximum(np.minimum(tone, 2) - 1, 0), tone)
        for step in NEIGHBOURS:
            in_front = np.roll(nearness, step, (0, 1)) - nearness
            edge |= (np.roll(limb, step, (0, 1)) != limb) & (in_front > 2)
        overhung = np.roll(nearness, 2, 0) - nearness > 3
        tone = np.maximum(tone - (overhung & (np.roll(limb, 2, 0) != limb)), 0)
        ramps = np.array([list(ramp.encode()) for ramp in self.ramps], np.uint8)
        letters = np.where(edge, np.uint8(ord("k")), ramps[muscle, tone])
        return np.where(muscle < 0, np.uint8(0), letters), nearness
