"""The ship at anchor off Crete, before dawn, in layers that src/scenes/ship/seascape.cpp moves."""

from collections.abc import Iterator

import numpy as np

from art.drawn.story_ship import VOYAGES, Voyage
from art.easel import HIDE, Easel, Field, Mask, grown, moved, noise, relief, scatter
from art.sprite import Cel, Library, Sprite, animate

SKY, SEA = "kvvuupPPfFY", "kvuUPfY"
MAST = 118  # From the deck to its top.


def about(library: Library, left: int, top: int, right: int, bottom: int) -> Easel:
    """An easel whose origin will be the sprite's anchor."""
    easel = Easel(library, right - left, bottom - top)
    easel.look(-left, -top)
    return easel


def finished(name: str, easel: Easel, dither: float = 0.5) -> Sprite:
    corner = int(np.floor(easel.x[0, 0])), int(np.floor(easel.y[0, 0]))
    return animate(name, [Cel(easel.pixels(dither=dither), *corner)])


def bull(x: Field, y: Field) -> Mask:
    """His head, within about 0.7 of the origin."""
    horns = (np.hypot(x / 0.68, (y + 0.42) / 0.44) < 1) & (np.hypot(x / 0.5, (y + 0.62) / 0.4) > 1)
    face = (np.abs(x) < 0.36 - 0.26 * y) & (y > -0.2) & (y < 0.68)
    eyes = (np.abs(np.abs(x) - 0.16) < 0.06) & (np.abs(y - 0.14) < 0.06)
    return np.asarray((horns & (y > -0.7)) | (face & ~eyes))


def sky(library: Library) -> Sprite:
    easel = about(library, 0, -150, 32, 0)
    easel.paint(easel.everywhere, SKY, 1 + 7.9 * (1 + easel.y / 150) ** 2.6)
    return finished("ship-sky", easel, 0.9)


def sea(library: Library) -> Sprite:
    """Each row joins itself end to end, and is slid along on its own."""
    easel = about(library, 0, 0, 192, 112)
    x, y = easel.x, np.floor(easel.y)
    length = 5 + y / 5
    waves = noise(x / length, y, 3) * (1 - x / 192) + noise((x - 192) / length, y, 3) * x / 192
    easel.paint(easel.everywhere, SEA, 1 + 3 * np.exp(-y / 13) + (waves > 0.7) - (waves < 0.2))
    return finished("ship-sea", easel, 0)


def crete(library: Library) -> Sprite:
    easel = about(library, -120, -52, 120, 0)
    x, y = easel.x, easel.y
    ridge = 34 * np.cos(x / 78) ** 2 + 9 * noise(x / 13, y * 0, 5) * np.cos(x / 78)
    land = -y < np.minimum(ridge, 35)
    land |= easel.box(-20, -41, 22, -30) | easel.box(-9, -46, 11, -40)
    for horn in (-7, 7):
        land |= easel.box(horn, -50, horn + 2, -46)
    easel.paint(land, "Kvp", 1 + (land & ~moved(land, -1, 1)) - (noise(x / 9, y / 3, 2) > 0.7))
    easel.paint(easel.box(-17, -39, 20, -36) & (np.floor(x) % 5 == 0), "R")
    easel.paint(easel.box(-1, -44, 3, -41), "o")
    return finished("ship-crete", easel)


def rigging(library: Library) -> Sprite:
    easel = about(library, -150, -MAST - 2, 150, 4)
    for end in ((-140, -22), (-96, 0), (138, -18), (96, 0)):
        easel.paint(easel.thread((0, 4 - MAST), end), "K")
    easel.paint(easel.box(-3, -MAST, 3, 4), "k")
    easel.paint(easel.box(-2, 1 - MAST, 2, 4), HIDE, 3.4 - 0.6 * easel.x)
    easel.paint(easel.box(-128, -9, 128, -7), HIDE, 2 - (easel.y > -8))
    easel.paint(easel.box(-128, -7, 128, -3) & (np.floor(easel.x) % 16 < 2), HIDE, 1)
    planks = 3 + (easel.y > -2) - (np.floor(easel.x) % 24 < 1)
    easel.paint(easel.box(-134, -4, 134, 4), HIDE, planks)
    return finished("ship-rigging", easel)


def sail(library: Library, name: str, voyage: Voyage) -> Sprite:
    easel = about(library, -72, -MAST, 76, -30)
    x, y = easel.x, easel.y
    top, foot = 10 - MAST, -42
    edges = (60, top), (60, top), (67, -74), (58, foot), (58, foot), (4, foot - 7)
    cloth = easel.blob(*edges, (-54, foot), (-54, foot), (-53, -74), (-60, top), (-60, top))
    cloth &= (y > top) & (np.abs(x) < 59 + (y - top) / 2)
    easel.paint(grown(cloth), "k")
    across = x - 6 * np.sin((y - top) / 21)
    seams = (across % 15 < 1) | (np.floor(y - np.cos(across / 40) * -4) % 17 == 0)
    tone = 1.9 + 1.2 * relief(cloth, 8, (0.8, -0.3)) + across / 110 - 0.8 * seams
    easel.paint(cloth, voyage.cloth, tone)
    easel.paint(bull(across / 32, (y + 78) / 32), voyage.device, tone - 1)
    yard = easel.stroke((-68, top + 1, 1), (0, top - 1, 2), (68, top + 1, 1))
    easel.paint(grown(yard), "k")
    easel.paint(yard, HIDE, 3 + 1.5 * relief(yard, 1))
    return finished(f"ship-sail-{name}", easel)


def hull(library: Library) -> Sprite:
    easel = about(library, -164, -62, 168, 27)
    x, y = easel.x, easel.y
    sheer = (-146, -12), (-122, 1), (-60, 2), (60, 2), (122, 1), (144, -6)
    body = easel.blob(*sheer, (143, 14), (126, 26), (0, 28), (-110, 26), (-138, 10))
    curl = (-152, -36, 4), (-142, -51, 2.6), (-132, -47, 1.5)
    body |= easel.stroke((-132, 8, 8), (-148, -14, 5.5), *curl)
    body |= easel.stroke((134, 10, 8), (144, -8, 4.5), (146, -24, 3), (152, -35, 1.4))
    body |= easel.stroke((128, 21, 5), (150, 22, 3.4), (162, 21, 1.6))
    easel.paint(grown(body), "k")
    rise = y + (np.abs(x) / 132) ** 8 * 7
    strakes = (np.floor(rise) % 5 == 0) & (rise > 12)
    grain = 0.7 * noise(x / 14, np.floor(rise), 4)
    easel.paint(body, HIDE, 2.2 + 1.8 * relief(body, 1) - strakes + grain - np.maximum(y, 0) / 18)
    band = body & (rise > 5) & (rise < 11) & (np.abs(x) < 124)
    easel.paint(band, "qrR", 1.6 - (rise > 9.5))
    easel.paint(band & (np.abs(rise - 8 - 1.6 * np.sin(x / 2.2)) < 0.7), "S")
    easel.paint(body & (x > 147) & (y > 14), "AsSy", 1.5 + 2 * relief(body, 1))
    easel.paint(grown(easel.oval(133, 8, 6, 3.2)), "k")
    easel.paint(easel.oval(133, 8, 6, 3.2), "w")
    easel.paint(easel.oval(134, 8, 2.2), "u")
    oar = easel.stroke((-124, -14, 1), (-140, 12, 1.2), (-149, 26, 3.4))
    easel.paint(grown(oar), "k")
    easel.paint(oar, "AsS", 1 + relief(oar, 1))
    easel.paint(body & (y > 22) & (scatter(x / 3, y, 1) < 0.5), "1")
    return finished("ship-hull", easel, 0.3)


def sprites(library: Library) -> Iterator[Sprite]:
    yield from (layer(library) for layer in (sky, sea, crete, rigging, hull))
    yield from (sail(library, name, voyage) for name, voyage in VOYAGES.items())
