"""The name in cast bronze. The O wears horns and holds a star, and the thread runs through."""

from collections.abc import Iterator

import numpy as np

from art.easel import BONE, Easel, Field, Mask, grown, moved, relief
from art.sprite import Library, Sprite

WIDTH, HEIGHT, TOP, CAPITAL = 190, 55, 16, 28
THREAD = (9, 35), (32, 37), (66, 33), (104, 37), (142, 33), (172, 36), (187, 32)
METAL = "dbhoOYwW"

# The longer outlines, each in two runs. The S is a stroke, whose knots have a radius too.
A_RIGHT = (9, -1), (14, -1), (22, 25), (25, 28), (14, 28), (16, 25)
A_LEFT = (10.5, 8), (5.5, 25), (8, 28), (-1, 28), (2, 25)
N_TOP = (0, 0), (8, 0), (19, 18), (19, 3), (16, 0), (25, 0), (22, 3)
N_FOOT = (22, 28), (19, 28), (6, 8), (6, 25), (9, 28), (0, 28), (3, 25), (3, 3)
S_TOP = (15, 4, 1.4), (9, 1.5, 1.7), (3, 5, 2.2), (4, 11, 2.7)
S_FOOT = (13, 16.5, 2.9), (14.5, 23, 2.3), (8, 26.5, 1.7), (2, 24, 1.4)


def stem(easel: Easel, x: float) -> Mask:
    """An upright that flares at both ends, as a chisel leaves it."""
    flare = np.maximum(np.abs(easel.y - CAPITAL / 2) - 10, 0) ** 2 / 6
    return (np.abs(easel.x - x) < 2.6 + flare) & (easel.y > 0) & (easel.y < CAPITAL)


def letter(easel: Easel, name: str) -> Mask:
    shape, curve = easel.polygon, easel.stroke
    if name == "A":
        legs = shape(A_RIGHT + A_LEFT)
        return legs | shape([(6, 16), (11, 18), (16, 16), (16, 19), (11, 22), (6, 19)])
    if name == "S":
        spine = curve(*S_TOP, *S_FOOT)
        return spine | shape([(13, 2), (17, 0), (17, 9)]) | shape([(0, 18), (4, 26), (0, 28)])
    if name == "T":
        bar = shape([(0, 0), (21, 0), (21, 8), (17, 3), (4, 3), (0, 8)])
        return stem(easel, 10.5) | bar
    if name == "E":
        top = shape([(4, 0), (18, 0), (18, 7), (14, 3), (4, 3)])
        foot = shape([(4, 28), (19, 28), (19, 20), (14, 25), (4, 25)])
        bar = shape([(4, 12), (12, 12), (15, 9), (15, 18), (12, 15), (4, 15)])
        return stem(easel, 4.5) | top | bar | foot
    if name == "R":
        bowl = (easel.oval(10, 8, 9, 8) & ~easel.oval(8.5, 8, 5.3, 5)) & (easel.x > 5)
        leg = shape([(8, 15), (14, 14), (20, 25), (24, 28), (16, 28)])
        return stem(easel, 4.5) | bowl | leg | easel.box(4, 0, 10, 3)
    if name == "I":
        return stem(easel, 4.5)
    if name == "O":
        return easel.oval(13.5, 14, 13.5, 14.6) & ~easel.oval(13.5, 14, 8.4, 11.2)
    return shape(N_TOP + N_FOOT)


def cast(easel: Easel, mask: Mask, ramp: str, tone: Field) -> None:
    side = moved(mask, 0, 1) | moved(mask, 0, 2) | moved(mask, 1, 2)
    easel.paint(grown(mask | side), "k")
    easel.paint(side, "q")
    easel.paint(mask, ramp, tone)


def sprites(library: Library) -> Iterator[Sprite]:
    easel = Easel(library, WIDTH, HEIGHT)
    word = ~easel.everywhere
    for name, left in zip("ASTERION", (3, 30, 50, 73, 94, 119, 131, 160), strict=True):
        easel.look(left, TOP)
        word |= letter(easel, name)
    easel.look(144.5, TOP)
    horn = (5, 1, 2.8), (12, -3, 2.6), (16, -8, 1.8), (13, -14, 0.3)
    horns = easel.stroke(*horn) | easel.stroke(*((-x, y, r) for x, y, r in horn))
    cast(easel, horns, BONE, 6.2 + 2.5 * relief(horns, 1))
    lit = (word & ~moved(word, 0, 1)) * 2.0 + (word & ~moved(word, 1, 0))
    shaded = word & ~(moved(word, 0, -1) & moved(word, -1, 0))
    cast(
        easel, word, METAL, np.interp(easel.y, (0, 12, 15, 28), (5.3, 4.7, 4.1, 3.1)) + lit - shaded
    )
    star = np.abs(easel.x / 6.5) ** 0.62 + np.abs((easel.y - 14.5) / 9.5) ** 0.62
    easel.paint(star < 1, "VcCW", 4.4 - 4 * star)
    easel.look(0, TOP)
    thread = easel.thread(*THREAD)
    easel.paint(moved(thread, 0, 1), "r")
    easel.paint(thread, "X")
    ball = easel.oval(7, 34, 4.2)
    easel.paint(grown(ball) & ~thread, "k")
    easel.paint(ball, "qrRX", 2.4 + 1.5 * relief(ball, 2) - ((easel.x + easel.y) % 3 < 1))
    yield Sprite("logo", [easel.pixels(dither=0.4)], (WIDTH // 2, HEIGHT))
