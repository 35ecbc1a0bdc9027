"""Paving, edge shadows and water. All are translucent: the game lays them over flat colour."""

import math
import random
from collections.abc import Callable, Iterator

import numpy as np

from art.drawn.masonry import (
    OVERHANG,
    RAMPS,
    TILE,
    Labels,
    Shape,
    cobbles,
    cut_into_tiles,
    depth_inside,
    eroded,
    joints,
    middle_tile,
    neighbourhood,
    painted,
    shifted,
    speckles,
)
from art.easel import noise, scatter
from art.sprite import Library, Pixels, Sprite, blank, paste

SIDE = 8 * TILE  # A paving repeats after this many pixels.
DARK, LIGHT = (26, 14, 28), (255, 240, 208)
YS, XS = np.mgrid[:SIDE, :SIDE]


def flagstones() -> Labels:
    """Rectangles of mixed sizes."""
    rng, cells = random.Random(3), SIDE // 8
    labels = np.zeros((cells, cells), np.int64)
    sizes = [(2, 2), (2, 2), (2, 2), (3, 2), (2, 1), (1, 2), (2, 3)]
    for y in range(cells):
        for x in range(cells):
            for w, h in [*rng.sample(sizes, 4), (1, 1)]:
                if not labels[y : y + h, x : x + w].any():
                    labels[y : y + h, x : x + w] = 1 + y * cells + x
    return labels.repeat(8, 0).repeat(8, 1)


def squares(side: int) -> Labels:
    return np.array(YS // side * SIDE + XS // side, np.int64)


def bricks() -> Labels:
    return np.array(YS // 8 * SIDE + (XS + YS // 8 % 2 * 8) % SIDE // 16, np.int64)


def herringbone() -> Labels:
    x, y = XS // 4, YS // 4
    phase = (x - y) % 4
    return np.array((y - (phase == 2)) % 32 * SIDE + (x - (phase == 1)) % 32, np.int64)


def lozenges() -> Labels:
    return np.array((XS + YS) % SIDE // 16 * SIDE + (XS - YS) % SIDE // 16, np.int64)


def basketweave() -> Labels:
    upright = (XS // 8 + YS // 8) % 2 == 0
    return np.array(squares(8) * 2 + np.where(upright, XS, YS) // 4 % 2, np.int64)


def planks() -> Labels:
    return np.array(YS // 4 * SIDE + (XS + YS // 4 * 24) % SIDE // 64, np.int64)


# For each paving: its stones, how dark its joints are, and how many cracks it has.
PAVINGS: dict[str, tuple[Callable[[], Labels], int, int]] = {
    "flags": (flagstones, 104, 12),
    "slabs": (lambda: squares(16), 96, 12),
    "tiles": (lambda: squares(8), 56, 3),
    "bricks": (bricks, 108, 8),
    "herringbone": (herringbone, 76, 0),
    "lozenges": (lozenges, 78, 3),
    "cobbles": (lambda: cobbles(1, (SIDE, SIDE), (8, 8)), 72, 0),
    "broken": (lambda: cobbles(2, (SIDE, SIDE), (16, 16)), 110, 26),
    "rock": (lambda: cobbles(5, (SIDE, SIDE), (32, 16)), 124, 26),
    "basketweave": (basketweave, 84, 2),
    "planks": (planks, 92, 0),
}


def paving(labels: Labels, joint: int, cracks: int) -> Pixels:
    rng = random.Random(joint)
    tones = np.array([rng.choice((-44, -28, -14, 0, 0, 0, 10, 18)) for _ in range(997)])
    tone = tones[labels % 997]
    grain = speckles(joint, SIDE, SIDE)
    pits = grain < 0.014
    tone = tone - 30 * (pits | shifted(grain < 0.006, 1, 0)) + 14 * shifted(pits, 0, 1)
    # Worn patches, so that a stone is never one flat colour.
    wear = noise(XS / 8, YS / 4, joint) + 0.3 * grain
    tone = tone - 14 * (wear > 0.85) + 8 * (wear < 0.35)
    shaded, lit = joints(labels)
    tone = np.where(shaded, -joint + 34 * (grain > 0.86), tone + 30 * (lit & (grain < 0.85)))
    for _ in range(cracks):
        x, y, drift = rng.randrange(SIDE), rng.randrange(SIDE), rng.choice((-1, 1))
        for _ in range(rng.randrange(5, 13)):
            tone[y % SIDE, x % SIDE] = -joint + 10
            dx, dy = rng.choice(((drift, 0), (0, 1), (drift, 1)))
            x, y = x + dx, y + dy
    pixels = blank(SIDE, SIDE)
    pixels[..., :3] = np.where(tone[..., None] < 0, DARK, LIGHT)
    pixels[..., 3] = np.abs(tone)
    return pixels


def lawn(library: Library, stones: Labels, paved: float) -> Pixels:
    """Grass, and the share `paved` of some stones set in it. The stones are the floor's colour."""
    grain, (shaded, lit) = speckles(21, SIDE, SIDE), joints(stones)
    turf = (scatter(stones, 0, 5) > paved) | shaded | (lit & (grain < 0.55))
    tufts = grain > 0.955
    blades = tufts | shifted(tufts, -1, -1) | shifted(tufts, 1, -1)
    lush = noise(XS / 8, YS / 8, 2) + 0.35 * grain > 0.72
    grass = blank(SIDE, SIDE)
    # Bluer and lighter than reeds and hedges, which must stand out from it.
    grass[turf], grass[turf & lush] = (66, 122, 84, 235), (78, 136, 92, 235)
    grass[turf & shifted(~turf, 0, 1) | turf & shifted(tufts, 0, 1)] = (48, 94, 72, 235)
    grass[turf & blades] = (108, 164, 108, 235)
    grass[turf & (grain < 0.003)] = library.colour("(")
    pixels = paving(stones, 60, 4)
    paste(pixels, grass, 0, 0)
    return pixels


def plates(side: int, tread: bool) -> Pixels:
    """Iron, riveted at the corners. With `tread`, every other plate is ribbed."""
    pixels = paving(squares(side), 130, 0)
    x, y = XS % side, YS % side
    studs = np.isin(x, (2, side - 4)) & np.isin(y, (2, side - 4))
    inner = (np.minimum(x, y) > 3) & (np.maximum(x, y) < side - 4)
    ribs = inner & ((XS // side + YS // side) % 2 == 0) & ((x + y) % 4 == 0) & tread
    pixels[shifted(ribs, 0, 1)], pixels[ribs] = (*DARK, 64), (*LIGHT, 36)
    pixels[shifted(studs, 1, 1) | shifted(studs, 0, 1)], pixels[studs] = (*DARK, 120), (*LIGHT, 110)
    return pixels


def edge_shadow(mask: int) -> Pixels:
    """Light comes from the upper left, so those walls throw the longer shadows."""
    rock = neighbourhood(mask, middle=False)
    strength = np.zeros(rock.shape, np.int64)
    for left, up, right in ((5, 7, 1), (3, 4, 2), (1, 2, 0)):
        across = np.any([shifted(rock, dx, 0) for dx in range(-right, left + 1)], axis=0)
        strength += 46 * np.any([shifted(across, 0, dy) for dy in range(up + 1)], axis=0)
    pixels = blank(3 * TILE, 3 * TILE)
    pixels[..., :3], pixels[..., 3] = (13, 11, 28), strength
    return middle_tile(pixels)


def verge(library: Library, place: str, mask: int) -> Pixels:
    """What runs along the foot of the walls."""
    rock = neighbourhood(mask, middle=False)
    depth = depth_inside(~(rock | shifted(rock, 0, -OVERHANG)), 9)
    ys, xs = np.mgrid[: 3 * TILE, : 3 * TILE]
    grain = np.tile(speckles(5, TILE, TILE), (3, 3))
    clumps = np.tile(speckles(8, TILE // 2, TILE // 2), (3, 3)).repeat(2, 0).repeat(2, 1)
    if place == "palace":
        beads = (depth == 4) & ((xs // 2 + ys // 2) % 2 == 0)
        layers = [((depth > 2) & (depth < 6), "u"), (beads, "y"), (depth == 7, "r")]
        opacity = np.where(grain < 0.1, 60, 130)
    elif place == "cisterns":
        growth = clumps * 5 + grain * 2 - depth
        layers = [(growth > -1, "j"), (growth > 0, "e"), (growth > 2, "E"), (growth > 4.4, "J")]
        opacity = np.where(growth > 0, 170, 70)
    elif place == "magazines":  # A gutter for what is spilt, with chaff in it.
        chaff = (depth < 7) & (clumps * 4 + grain * 5 - depth > 3.4)
        layers = [(depth < 4, "d"), (depth == 4, "y"), (depth == 5, "b"), (chaff, "Y")]
        opacity = np.where(grain < 0.1, 90, 150)
    elif place == "garden":  # A flower bed.
        growth = clumps * 4 + grain * 2 - depth
        layers = [(growth > -2, "j"), (growth > -0.5, "e"), (growth > 2, "4")]
        layers += [((growth > -1) & (grain < 0.05), "("), ((growth > 0) & (grain > 0.95), ")")]
        opacity = np.where(growth > -1, 220, 110)
    elif place == "foundry":  # Soot behind a bronze rail.
        studs = (depth == 5) & ((xs + ys) % 4 == 0)
        layers = [(depth < 5, "!"), (depth == 5, "h"), (depth == 6, "d"), (studs, "Y")]
        opacity = np.where(depth < 5, 60 + 90 * clumps, 170)
    else:  # Grit and splinters.
        heap = clumps * 6 + grain * 2 - depth
        chips = (heap > 0) & (grain > 0.9)
        layers = [(heap > -1, "6"), (heap > 2, "8"), (shifted(chips, 0, 1), "k"), (chips, "0")]
        opacity = np.where(heap > 0, 170, 70)
    pixels = painted(library, layers)
    pixels[..., 3] = np.where((pixels[..., 3] > 0) & (depth > 0), opacity, 0)
    return middle_tile(pixels)


def pool(mask: int) -> Shape:
    """Where a liquid lies, with rounded shores. Here the mask has a 1 for dry ground."""
    wet = ~neighbourhood(mask, middle=False)
    for step in range(6):
        wet = eroded(wet, square=step % 2 == 1)
    for step in range(5):
        wet = ~eroded(~wet, square=step == 2)
    return wet


def puddle(mask: int) -> Pixels:
    """Water with soft shores."""
    water = pool(mask)
    pixels = blank(3 * TILE, 3 * TILE)
    pixels[~eroded(~water, square=False)] = (16, 26, 44, 90)
    pixels[water] = (30, 98, 150, 205)
    pixels[water & ~shifted(water, 0, 3)] = (18, 54, 100, 225)
    pixels[water & ~(shifted(water, 0, -1) & shifted(water, -1, 0))] = (150, 214, 222, 215)
    return middle_tile(pixels)


# For each place's baths: the kerb, its inner edge, its joints, and the pixels between joints.
KERBS = {
    "palace": ("ySR", 4),
    "cisterns": ("53e", 8),
    "lair": ("976", 0),
    "magazines": ("fBb", 4),
    "garden": ("QH3", 0),
    "foundry": ("%$O", 4),
}


def basin(library: Library, place: str, mask: int) -> Pixels:
    """Water inside a kerb, which is of rough stones if its joints have no pitch."""
    (top, edge, joint), pitch = tuple(KERBS[place][0]), KERBS[place][1]
    depth = depth_inside(~neighbourhood(mask, middle=False), 5)
    water = depth == 5
    ys, xs = np.mgrid[: 3 * TILE, : 3 * TILE]
    if pitch:
        seams = np.where(depth == np.roll(depth, 1, 1), xs, ys) % pitch == pitch - 1
    else:
        seams = np.tile(joints(cobbles(3, (TILE, TILE), (8, 4)))[0], (3, 3))
    layers = [(depth == 1, "="), (depth > 1, top), ((depth > 1) & seams, joint), (depth == 4, edge)]
    pixels = painted(library, layers)
    pixels[water] = (26, 112, 160, 215)
    pixels[water & ~(shifted(water, 0, 3) & shifted(water, 1, 0))] = (16, 60, 108, 235)
    tile = middle_tile(pixels)
    if place == "garden" and mask.bit_count() > 3:  # Lilies gather in the corners.
        paste(tile, library["_lily-pad"].frames[0], 4, 5)
    return tile


def ripples(moments: int) -> list[Pixels]:
    """The net of light on shallow water: for each moment, four tiles by four."""
    rng, side = random.Random(4), 4 * TILE
    ys, xs = np.mgrid[:side, :side]
    knots = [
        (x + y % 16 + rng.random() * 9, y + rng.random() * 4, rng.random())
        for y in range(0, side, 8)
        for x in range(0, side, 16)
    ]
    frames = []
    for moment in range(moments):
        distances = []
        for x, y, lag in knots:
            turn = 2 * math.pi * (moment / moments + lag)
            dx = (xs - x - 2.4 * math.cos(turn) + side / 2) % side - side / 2
            dy = (ys - y - 1.2 * math.sin(turn) + side / 2) % side - side / 2
            distances.append(np.hypot(dx, 2 * dy))
        first, second, third = np.sort(np.round(distances, 4), axis=0)[:3]
        pixels = blank(side, side)
        pixels[first < 3.6] = (10, 30, 70, 34)
        pixels[second - first < 1.3] = (150, 224, 236, 40)
        pixels[third - first < 2.6] = (170, 232, 240, 84)
        pixels[third - first < 0.9] = (226, 250, 250, 150)
        frames += cut_into_tiles(pixels)
    return frames


def darkness(library: Library) -> Pixels:
    """Worn rows of the Greek key, in white for tinting."""
    key = library["_key"].frames[0][..., 3] > 0
    maze = np.tile(np.vstack([key, np.roll(key, 4, 1)]), (4, 8)).repeat(2, 0).repeat(2, 1)
    pixels = blank(SIDE, SIDE)
    pixels[..., :3] = 255
    pixels[..., 3] = np.where(maze, 150, 60)
    pixels[maze & ~shifted(maze, 0, 1), 3] = 200
    pixels[speckles(3, SIDE, SIDE) < 0.12, 3] = 90
    return pixels


def sprites(library: Library) -> Iterator[Sprite]:
    for name, (stones, joint, cracks) in PAVINGS.items():
        yield Sprite(f"paving-{name}", cut_into_tiles(paving(stones(), joint, cracks)))
    others = {
        "lawn": lawn(library, cobbles(7, (SIDE, SIDE), (16, 16)), 0),
        "crazy": lawn(library, cobbles(8, (SIDE, SIDE), (16, 8)), 0.36),
        "turfed": lawn(library, squares(16), 0.62),
        "plates": plates(16, tread=True),
        "sheets": plates(32, tread=False),
    }
    for name, pixels in others.items():
        yield Sprite(f"paving-{name}", cut_into_tiles(pixels))
    yield Sprite("floor-shadow", [edge_shadow(mask) for mask in range(256)])
    for place in RAMPS:
        yield Sprite(f"verge-{place}", [verge(library, place, mask) for mask in range(256)])
        yield Sprite(f"water-basin-{place}", [basin(library, place, mask) for mask in range(256)])
    yield Sprite("water-puddle", [puddle(mask) for mask in range(256)])
    yield Sprite("water-ripples", ripples(12), delay=9)
    yield Sprite("darkness", cut_into_tiles(darkness(library)))
