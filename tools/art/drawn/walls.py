"""Wall faces and ceiling caps for each place."""

from collections.abc import Callable, Iterator

import numpy as np

from art.drawn.masonry import (
    OVERHANG,
    RAMPS,
    TILE,
    Labels,
    Shape,
    cobbles,
    depth_inside,
    glazed,
    joints,
    middle_tile,
    neighbourhood,
    painted,
    shifted,
    speckles,
)
from art.easel import scatter
from art.sprite import Library, Pixels, Sprite, blank, paste

FACE, LOW_FACE = 26, 10
RUN = 8 * TILE  # A face repeats after this many pixels.
YS, XS = np.mgrid[:FACE, :RUN]


def courses(height: int, length: int, top: int) -> Labels:
    """Squared blocks, each course offset from the one above."""
    course = (YS - top + height) // height
    return np.array(course * 31 + (XS + course * (length // 2 + 3)) % RUN // length, np.int64)


def stonework(library: Library, labels: Labels, ramp: str) -> Pixels:
    """Stones in four steps of a ramp: joint, dull stone, stone and lit edge."""
    shaded, lit = joints(labels)
    grain, dull = speckles(7, RUN, FACE), labels * 7 % 5 == 0
    under_edge = shifted(shaded, 0, -1) & (grain < 0.35)
    layers = [(XS >= 0, ramp[2]), (dull & (grain < 0.6) | under_edge | (grain < 0.04), ramp[1])]
    return painted(library, [*layers, (lit & ~dull & (grain < 0.9), ramp[3]), (shaded, ramp[0])])


def band(library: Library, face: Pixels, name: str, top: int) -> None:
    """Repeats a drawn strip along the whole face."""
    strip = library[name].frames[0]
    for x in range(0, RUN, strip.shape[1]):
        paste(face, strip, x, top)


def palace_face(library: Library) -> Pixels:
    face = stonework(library, courses(5, 16, 10), "sSSy")
    face[(speckles(2, RUN, FACE) < 0.03)] = library.colour("s")
    band(library, face, "_frieze-meander", 0)
    band(library, face, "_dado-red", 19)
    return face


def cisterns_face(library: Library) -> Pixels:
    face = stonework(library, courses(6, 16, 8), "2345")
    band(library, face, "_frieze-waves", 0)
    band(library, face, "_dado-slime", 18)
    return face


def lair_face(library: Library) -> Pixels:
    face = stonework(library, cobbles(4, (RUN, FACE), (16, 7)), "7890")
    face[-1] = library.colour("k")
    return face


def magazines_face(library: Library) -> Pixels:
    """Small bricks in a timber frame, under the ends of the roof's beams."""
    face = stonework(library, courses(3, 8, 8), "bBhf")
    for x, letter in enumerate("dsAad"):
        face[x == (XS + 2) % (2 * TILE)] = library.colour(letter)
    band(library, face, "_frieze-beams", 0)
    band(library, face, "_dado-plaster", 19)
    return face


def garden_face(library: Library) -> Pixels:
    """Limestone under ivy, which hangs from the top and leaves most of the stone bare."""
    face = stonework(library, courses(5, 16, 1), "HIQT")
    reach = 6 + 4.5 * np.sin(XS * np.pi / 16) + 3 * np.sin(XS * np.pi * 5 / 64)
    leaves = cobbles(3, (RUN, FACE + 1), (4, 3))[:FACE]
    ivy = reach.round(4) + 7 * scatter(leaves, 0, 3) ** 2 - 1 > leaves // (RUN // 4) * 3
    shaded, lit = joints(leaves)
    blossom = ivy & (scatter(leaves, 1) < 0.09)
    layers = [(shifted(ivy, 0, 1), "D"), (ivy, "3"), (ivy & lit, "4"), (ivy & shaded, "j")]
    layers += [(blossom, ")"), (blossom & lit, "(")]
    paste(face, painted(library, layers), 0, 0)
    band(library, face, "_dado-border", 18)
    return face


def foundry_face(library: Library) -> Pixels:
    """Riveted plates between a bronze pipe and a row of flues."""
    face = stonework(library, courses(FACE, 16, 0), "!$%&")
    rivets = ((XS % TILE == 5) | (XS % TILE == 13)) & (YS % 4 == 1)
    face[shifted(rivets, 0, 1)], face[rivets] = library.colour("!"), library.colour("/")
    band(library, face, "_frieze-pipe", 0)
    band(library, face, "_dado-flue", 18)
    return face


FACES: dict[str, Callable[[Library], Pixels]] = {
    "palace": palace_face,
    "cisterns": cisterns_face,
    "lair": lair_face,
    "magazines": magazines_face,
    "garden": garden_face,
    "foundry": foundry_face,
}


def face_of(library: Library, place: str) -> Pixels:
    face = FACES[place](library)
    shade = blank(RUN, FACE)
    shade[..., :3] = (13, 11, 28)
    shade[:2, :, 3], shade[-4:, :, 3] = [[90], [40]], [[15], [30], [55], [0]]
    return glazed(face, shade)


def corners(library: Library, ramp: str) -> list[Pixels]:
    """The ends of a face: outer left, outer right, inner left, inner right."""
    quoin = []
    for y in range(FACE - 1):
        width = 5 if y // 5 % 2 else 3
        stone = (
            ramp[2] * width if y % 5 == 4 else ramp[4] + ramp[4 if y % 5 == 0 else 3] * (width - 1)
        )
        quoin.append(f"k{stone}=".ljust(TILE, "."))
    outer = library.grid([*quoin, "k" * 6 + "." * 10])
    away = library.swapped(outer[:, ::-1], {ramp[4]: ramp[3], ramp[3]: ramp[2], ramp[2]: ramp[1]})
    inner = [library.grid([row] * FACE) for row in ("==--" + "." * 12, "." * 14 + "-=")]
    return [outer, away, *inner]


def rough_stone(library: Library, ramp: str, depth: Labels) -> Pixels:
    """The fill behind a coping. It sinks to pure black, which no light can show."""
    shaded, lit = (np.tile(edge, (3, 3)) for edge in joints(cobbles(6, (TILE, TILE), (8, 4))))
    stone = painted(library, [(depth >= 0, ramp[1]), (lit, ramp[2]), (shaded, "k")])
    stone[..., :3] = stone[..., :3] * ((15 - depth) // 2).clip(0, 4)[..., None] // 6
    return stone


def trimmings(place: str, depth: Labels, along: Labels) -> list[tuple[Shape, str]]:
    """What lies on a place's coping. `along` counts pixels in the direction that it runs."""
    grain = np.tile(speckles(11, TILE, TILE), (3, 3))
    coping = (depth > 1) & (depth < 6)
    if place == "cisterns":
        return [((depth > 3) & (depth < 7) & (grain > 0.8), "e")]
    if place == "magazines":  # Barrel tiles.
        return [(coping & (along % 4 == step), letter) for step, letter in enumerate("fhBd")]
    if place == "garden":
        ivy = (depth > 1) & (depth < 7) & (np.abs(along % TILE - 9) + 3 * grain < depth + 1)
        return [(ivy, "e"), (ivy & (grain < 0.4), "4"), (ivy & (grain < 0.07), "(")]
    if place == "foundry":
        return [((depth == 5), "B"), ((depth == 3) & (along % 4 == 1), "O")]
    return []


def cap(library: Library, place: str, mask: int) -> Pixels:
    """A cell of ceiling, which lies 10 pixels above its tile."""
    solid = neighbourhood(mask, middle=True)
    solid &= shifted(solid, 0, FACE - TILE - OVERHANG)
    depth, ramp = depth_inside(solid, 15), RAMPS[place]
    ys, xs = np.mgrid[: 3 * TILE, : 3 * TILE]
    grain = np.tile(speckles(11, TILE, TILE), (3, 3))
    coping = (depth > 1) & (depth < 6)
    level = (depth == np.roll(depth, 1, 1)) & (depth == np.roll(depth, -1, 1))
    if place == "lair":
        seams = np.tile(joints(cobbles(9, (TILE, TILE), (8, 8)))[0], (3, 3))
    else:
        seams = np.where(level, xs % 8 == 3, ys % 8 == 7)
    sunny = (depth == 2) & ((np.roll(depth, 1, 0) == 1) | (np.roll(depth, 1, 1) == 1))
    sunny |= (depth == 2) & (np.roll(depth, -1, 0) == 1)
    layers = [
        (solid, "k"),
        (depth == 6, ramp[0]),
        (coping, ramp[3]),
        ((depth == 5) | coping & (grain < 0.1), ramp[2]),
        (sunny, ramp[4]),
        (coping & seams, ramp[1]),
    ]
    pixels = painted(library, layers + trimmings(place, depth, np.where(level, xs, ys)))
    fill = RAMPS["cisterns"] if place == "garden" else ramp  # Dark boughs.
    pixels[depth > 6] = rough_stone(library, fill, depth)[depth > 6]
    return middle_tile(pixels)


def low_walls(library: Library, face: Pixels) -> list[Pixels]:
    """The face of a thin wall. Frame bit 1 means that it goes on to the left, and bit 0 right."""
    frames = [face[-LOW_FACE:, :TILE].copy() for _ in range(4)]
    for frame, column in ((0, 0), (1, 0), (0, -1), (2, -1)):
        frames[frame][:, column] = library.colour("k")
    return frames


def sprites(library: Library) -> Iterator[Sprite]:
    for place, ramp in RAMPS.items():
        face = face_of(library, place)
        yield Sprite(f"wall-{place}", [face[:, x : x + TILE] for x in range(0, RUN, TILE)])
        yield Sprite(f"wall-end-{place}", corners(library, ramp))
        yield Sprite(f"wall-low-{place}", low_walls(library, face), (0, LOW_FACE - TILE))
        caps = [cap(library, place, mask) for mask in range(256)]
        yield Sprite(f"cap-{place}", caps, (0, FACE - TILE))
