"""His four pieces of armour. Each is an overlay that fits every temper, cut where he hides it."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from art.clay import NEIGHBOURS, Clay, Letters, outlined, vector
from art.drawn.minotaur import (
    ARM,
    CLOTH,
    HACKLES,
    LEG,
    TORSO,
    VIEWS,
    Body,
    Figure,
    Painter,
    is_far,
    model,
    stage,
)
from art.easel import Mask, grown, scatter
from art.minotaur_poses import Pose, read_animations
from art.sprite import Cel, Library, Sprite, animate

BRONZE, DARK_BRONZE, BRIGHT_BRONZE, WET = "bBOYw", "dbhOY", "hOYYw", "uiltC"
HORNS_AND_EYES = list(b"WwySsXO")
INK = np.uint8(ord("k"))


def model_greaves(clay: Clay, body: Body) -> None:
    bulk = body.pose.bulk
    for side in (-1, 1):
        hip, knee, hock, _ = body.leg(side)
        bronze = DARK_BRONZE if is_far(clay, side) else BRONZE
        clay.muscle(LEG + side, bronze, (knee, 3.6 * bulk), (hock, 2.9 * bulk))
        clay.muscle(LEG + side, bronze, (knee + (hip - knee) * 0.2, 3.9 * bulk))


def model_breastplate(clay: Clay, body: Body) -> None:
    """A girdle, straps and arm guards show it from behind, and when his head is down."""
    at, bulk = body.trunk, body.pose.bulk
    clay.muscle(TORSO, BRONZE, (at(-1.6, 0, 4), 6.6 * bulk), (at(1.6, 0, 4), 6.6 * bulk))
    for side in (-1, 1):
        chest = (at(2.6 * side, 4.5, 8.6), 4.5 * bulk), (at(5 * side, 3.8, 10), 4.6 * bulk)
        clay.muscle(TORSO, BRONZE, *chest)
        strap = at(7 * side, -3.5, 15), at(4.5 * side, -7.5, 11), at(-2 * side, -8.5, 6)
        clay.muscle(TORSO, BRIGHT_BRONZE, *((point, 1.4) for point in strap))
        shoulder, elbow, _ = body.arm(side)
        guard = shoulder + (elbow - shoulder) * 0.62
        clay.muscle(ARM + side, DARK_BRONZE if is_far(clay, side) else BRONZE, (guard, 4.3 * bulk))
    clay.muscle(TORSO, BRONZE, (at(0, -8, 8.5), 2.8))
    clay.muscle(TORSO, CLOTH, (at(0, 7.6, 5.5), 2.1))


def model_wet_hide(clay: Clay, body: Body) -> None:
    at, bulk = body.trunk, body.pose.bulk
    clay.muscle(TORSO, WET, (at(0, -3.5, 14), 6.4 * bulk), (at(0, 1, 16), 5.6 * bulk))
    for aside, back, up in HACKLES:
        tip = at(aside * 1.3, back - 4, up + 1.5)
        clay.muscle(TORSO, WET, (at(aside, back, up), 3.4), (tip, 1.4))
    for side in (-1, 1):
        yoke = (at(3 * side, -1, 15), 4.6 * bulk), (at(10.6 * side, 0, 14), 5.7 * bulk)
        clay.muscle(TORSO, WET, *yoke)
    for aside, hem in ((-8, 3), (8, 2), (-4, 0), (4, 1), (0, 3)):
        top, middle = at(aside * 0.8, -4.5, 12), at(aside, -6.5 + abs(aside) / 5, 7)
        tip = at(aside * 1.1, -7.5 + abs(aside) / 4, hem) + vector(0, 0, -2)
        clay.muscle(TORSO, WET, (top, 4.4 * bulk), (middle, 3.3 * bulk), (tip, 1.4))


MODELLED: dict[str, Callable[[Clay, Body], None]] = {
    "burn": model_wet_hide,
    "bite": model_greaves,
    "blade": model_breastplate,
}


def fitted(clay: Clay, figure: Figure) -> Letters:
    """What shows of a modelled piece, outlined on whichever side of its edge is the farther."""
    letters, nearness = clay.shade()
    shown = (letters > 0) & (nearness > figure.nearness - 0.3)
    shown &= sum(np.roll(shown, step, (0, 1)).astype(int) for step in NEIGHBOURS) > 1
    in_front = (letters > 0) & (figure.nearness > nearness + 2)
    letters = np.where(shown, np.where(grown(in_front), INK, letters), np.uint8(0))
    solid = (letters > 0) & (letters != INK)
    lone = solid & ~np.any([np.roll(solid, step, (0, 1)) for step in NEIGHBOURS], axis=0)
    letters[lone] = 0
    return np.where(letters > 0, letters, outlined(letters * solid) * ~in_front)


def recoloured(letters: Letters, where: Mask, before: str, after: str) -> Letters:
    table = np.frombuffer(bytes.maketrans(before.encode(), after.encode()), np.uint8)
    return np.where(where, table[letters], letters)


def polished(letters: Letters) -> Letters:
    """A bright upper rim and a dark lower one, without which bronze is taken for skin."""
    seam = np.isin(letters, list(b"kbB"))
    brow = np.roll(seam, 1, 0) & ~np.roll(seam, -1, 0)
    foot = np.roll(letters == INK, -1, 0) & ~np.roll(seam, 1, 0)
    gleam = np.roll(seam, 2, 1) & ~np.roll(seam, 1, 1) & ~foot
    letters = recoloured(letters, brow, "hOY", "OYw")
    letters = recoloured(letters, gleam, "hOY", "OYw")
    return recoloured(letters, foot, "BhOY", "bBBh")


def dripping(letters: Letters, middle: int, moment: int) -> Letters:
    """Combs the hide into wet locks, from which drops fall a little further each frame."""
    lock = np.broadcast_to((np.arange(letters.shape[1]) - middle) % 3, letters.shape)
    wet = recoloured(letters, (lock == 0) & np.roll(letters > 0, 4, 0), "iltC", "uilt")
    columns = np.flatnonzero((lock[0] == 1) & ((letters > 0).sum(axis=0) > 4))
    for number, x in enumerate(columns):
        hem = np.flatnonzero(letters[:, x])[-1]
        wet[hem : hem + 3, x] = list(b"lik")
        if number % 2 == 0:
            y = hem + 2 + (moment + int(scatter(number, 0) * 8)) % 3 * 2
            wet[y : y + 2, x] = list(b"cC")
    return wet


def helm(painter: Painter, figure: Figure, head: Letters, name: str) -> Letters:
    bare: Mask = np.isin(head, HORNS_AND_EYES) | ~figure.behind_head
    return outlined(painter.on_neck(name, figure)) * ~bare


def sprites(library: Library) -> Iterator[Sprite]:
    painter = Painter(library)

    @cache
    def overlay(harm: str, pose: Pose, direction: str, moment: int) -> Cel:
        figure, view = model(pose, direction), f"{direction}-{pose.head}"
        head = painter.on_neck(f"_minotaur-head-{view}", figure)
        if harm not in MODELLED:
            return painter.cel(helm(painter, figure, head, f"_helm-{view}"))
        clay, body = stage(pose, direction)
        MODELLED[harm](clay, body)
        letters = fitted(clay, figure)
        letters = dripping(letters, figure.neck[0], moment) if harm == "burn" else polished(letters)
        return painter.cel(letters * ~(grown(head > 0) & figure.behind_head))

    for act, animation in read_animations().items():
        poses = animation.poses
        views = {act: "right"} if act == "death" else {f"{act}-{way}": way for way in VIEWS}
        for suffix, direction in views.items():
            for harm in (*MODELLED, "crush"):
                # A repeated pose repeats its drops, so that its frame is stored once.
                cels = [overlay(harm, pose, direction, poses.index(pose)) for pose in poses]
                name = f"minotaur-armour-{harm}-{suffix}"
                sprite = animate(name, cels, animation.delay, animation.loops)
                yield sprite
                if suffix.endswith("-right"):
                    yield sprite.facing_left()
