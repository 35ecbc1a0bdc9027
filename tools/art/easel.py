"""Paints illustrations. A pixel holds a ramp and a tone on it, so light stays in the palette."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.sprite import Cel, Library, Pixels, paste

Mask = NDArray[np.bool_]
Field = NDArray[Any]  # A number for each pixel.
Points = Sequence[Sequence[float]]

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16

# Every ramp starts in the night, so anything can fade into it.
STONE, RED, BLUE, HIDE = "kKaAsSyw", "k6qrRoO", "kvuUVcCW", "k6dbBhfF"
GOLD, FIRE, BONE, MOSS = "kdbhOYw", "k6qrRoOYw", "kKaAsSyww", "k1jeEJ"
NIGHT, CISTERN, ROCK = "kKnNgGw", "k12345C", "k67890F"


def scatter(x: Field | float, y: Field | float, seed: int = 0) -> Field:
    """A number from 0 to 1 for each whole x and y, the same on every machine."""
    a, b = np.floor(x).astype(np.int64), np.floor(y).astype(np.int64)
    mixed = (a * 374761393 + b * 668265263 + seed * 144665) & 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFFF
    return np.asarray((mixed ^ (mixed >> 16)) % 1024 / 1024)


def noise(x: Field, y: Field, seed: int = 0) -> Field:
    """`scatter`, blended smoothly between whole positions."""
    u, v = x % 1, y % 1
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    top = scatter(x, y, seed) * (1 - u) + scatter(x + 1, y, seed) * u
    return top * (1 - v) + (scatter(x, y + 1, seed) * (1 - u) + scatter(x + 1, y + 1, seed) * u) * v


def spline(points: Points, closed: bool, steps: int = 5) -> Field:
    """A Catmull-Rom curve through the points. A point given twice makes a corner."""
    p = np.array(points, float)
    p = np.vstack([p[-1], p, p[:2]] if closed else [p[0], p, p[-1]])
    t = np.arange(steps)[None, :, None] / steps
    a, b, c, d = (p[i : len(p) - 3 + i, None] for i in range(4))
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.vstack([*curve, p[-2]])


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask shifted; what comes in at an edge repeats that edge."""
    height, width = mask.shape
    rows, columns = np.arange(height) - dy, np.arange(width) - dx
    return mask[rows.clip(0, height - 1)][:, columns.clip(0, width - 1)]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def blurred(values: Field, radius: int) -> Field:
    for _ in range(4):  # Twice each way.
        sums = np.pad(values, ((radius + 1, radius), (0, 0)), "edge").cumsum(axis=0)
        values = ((sums[2 * radius + 1 :] - sums[: -2 * radius - 1]) / (2 * radius + 1)).T
    return values


def relief(mask: Mask, radius: int, toward: tuple[float, float] = (-0.6, -0.8)) -> Field:
    """From -1 to 1: how much each pixel faces the light, were the shape a cushion."""
    down, right = np.gradient(blurred(mask.astype(float), radius))
    return np.asarray(-(right * toward[0] + down * toward[1]) * (2 * radius + 1))


class Easel:
    """A picture. Shapes are given in `x` and `y`, which `look` moves and scales."""

    def __init__(self, library: Library, width: int, height: int) -> None:
        self.library = library
        self.rows, self.columns = np.mgrid[:height, :width]
        self.ramps = ["."]
        self.ramp = np.zeros((height, width), int)
        self.tone: Field = np.zeros((height, width))
        self.everywhere: Mask = np.ones((height, width), bool)
        self.look(0, 0)

    def look(self, left: float, top: float, scale: float = 1) -> None:
        """Puts the origin at this pixel."""
        self.scale = scale
        self.x: Field = (self.columns + 0.5 - left) / scale
        self.y: Field = (self.rows + 0.5 - top) / scale

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        return (self.x >= left) & (self.x < right) & (self.y >= top) & (self.y < bottom)

    def distance(self, x: float, y: float, across: float, down: float | None = None) -> Field:
        """0 at the centre of an ellipse with these radii, 1 on its edge."""
        return np.sqrt(((self.x - x) / across) ** 2 + ((self.y - y) / (down or across)) ** 2)

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Mask:
        return self.distance(x, y, across, down) < 1

    def glow(self, x: float, y: float, across: float, down: float | None = None) -> Field:
        return np.maximum(1 - self.distance(x, y, across, down), 0) ** 1.5

    def polygon(self, points: Points | Field) -> Mask:
        corners, inside = np.array(points, float), ~self.everywhere
        x, y = self.x[:1], self.y[:, :1]
        for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            rows = np.flatnonzero((y0 > y) != (y1 > y))
            if rows.size:
                inside[rows] ^= x < x0 + (y[rows] - y0) * (x1 - x0) / (y1 - y0)
        return inside

    def blob(self, *points: Sequence[float]) -> Mask:
        return self.polygon(spline(points, closed=True))

    def stroke(self, *knots: Sequence[float]) -> Mask:
        """A curve through knots of x, y and radius."""
        mask, xs, ys = ~self.everywhere, self.x[0], self.y[:, 0]
        for x, y, radius in spline(knots, closed=False, steps=32):
            reach = max(radius, 0.55 / self.scale)
            left, right = np.searchsorted(xs, (x - reach, x + reach))
            top, bottom = np.searchsorted(ys, (y - reach, y + reach))
            apart = (xs[left:right] - x) ** 2 + (ys[top:bottom, None] - y) ** 2
            mask[top:bottom, left:right] |= apart < reach**2
        return mask

    def thread(self, *points: Sequence[float]) -> Mask:
        """A curve exactly one pixel thick, with no doubled corners."""
        path: list[tuple[int, int]] = []
        origin = np.array([self.x[0, 0], self.y[0, 0]])
        for x, y in (
            np.round((spline(points, False, 96) - origin) * self.scale).astype(int).tolist()
        ):
            if len(path) > 1 and max(abs(x - path[-2][0]), abs(y - path[-2][1])) < 2:
                path.pop()
            path.append((x, y))
        columns, rows = zip(*path, strict=True)
        mask = ~self.everywhere
        mask[rows, columns] = True
        return mask

    def paint(self, mask: Mask, ramp: str, tone: Field | float = 0) -> None:
        """A tone counts steps along the ramp. A ramp of one letter is a flat colour."""
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        self.ramp[mask] = self.ramps.index(ramp)
        self.tone = np.where(mask, tone, self.tone)

    def light(self, steps: Field) -> None:
        self.tone = self.tone + steps

    def pixels(self, *cels: Cel, dither: float = 0.3) -> Pixels:
        """The picture with cels laid on top. `dither` is the part of each step that is stippled."""
        jitter = (BAYER[self.rows % 4, self.columns % 4] - 0.5) * dither
        steps = np.floor((self.tone + jitter + 0.5).round(6)).astype(int)
        longest = max(map(len, self.ramps))
        ramps = [ramp.ljust(longest, ramp[-1]) for ramp in self.ramps]
        result = self.library.grid(ramps)[self.ramp, steps.clip(0, longest - 1)]
        for cel in cels:
            paste(result, cel.pixels, cel.x, cel.y)
        return result
