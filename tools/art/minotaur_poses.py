"""The Minotaur's animations, as poses that do not depend on the direction he is seen from."""

import math
from dataclasses import dataclass, replace

Place = tuple[float, float, float]  # Outward from his middle, ahead, and up; in pixels.
Pair = tuple[Place, Place]  # His left, then his right.


@dataclass(frozen=True)
class Pose:
    hips: Place = (0, -1, 13)  # Here the first number is toward his left.
    lean: float = 14  # Degrees forward.
    twist: float = 0  # Degrees that his left shoulder comes forward.
    roll: float = 0  # Degrees toward his left.
    hands: Pair = ((13, 4, 10), (13, 4, 10))
    hooves: Pair = ((5, 2, 0), (5, -2, 0))
    head: str = ""  # "", "-low" or "-roar".
    nod: Place = (0, 0, 0)
    tail: Place = (2, -6, -6)
    bulk: float = 1  # He swells with effort.
    eyes_shut: bool = False


@dataclass(frozen=True)
class Animation:
    delay: int
    poses: list[Pose]
    loops: bool = True


def other_side(pose: Pose) -> Pose:
    def across(place: Place) -> Place:
        return -place[0], place[1], place[2]

    mirrored = replace(pose, hips=across(pose.hips), nod=across(pose.nod), tail=across(pose.tail))
    return replace(
        mirrored,
        twist=-pose.twist,
        roll=-pose.roll,
        hands=pose.hands[::-1],
        hooves=pose.hooves[::-1],
    )


def both_sides(*step: Pose) -> list[Pose]:
    return [*step, *map(other_side, step)]


def pair(place: Place) -> Pair:
    return place, place


STAND = Pose()
IDLE = [
    STAND,
    Pose(
        hips=(0, -1, 13),
        lean=10,
        hands=pair((14, 4, 11)),
        nod=(0, 0, 1),
        tail=(4, -6, -4),
        bulk=1.04,
    ),
    Pose(
        hips=(0, -1, 13),
        lean=10,
        hands=pair((14, 4, 11)),
        nod=(0, 0, 1),
        tail=(0, -7, -5),
        bulk=1.04,
    ),
    Pose(nod=(0, 0, -1), tail=(-3, -6, -6)),
]

# A step lands, sinks under his weight, and rises as the other hoof passes.
WALK = both_sides(
    Pose(
        (0, 0, 13),
        20,
        -12,
        0,
        ((13, -3, 11), (12, 10, 12)),
        ((5, 7, 0), (5, -7, 1)),
        tail=(-3, -7, -4),
    ),
    Pose(
        (1, 0, 11),
        23,
        -8,
        5,
        ((14, -1, 9), (12, 9, 10)),
        ((5, 3, 0), (5, -7, 3)),
        nod=(0, 0, -1),
        tail=(-1, -7, -3),
    ),
    Pose(
        (1, 0, 14), 18, 3, 3, ((13, 5, 11), (13, 3, 11)), ((5, -2, 0), (5, 3, 4)), tail=(3, -7, -6)
    ),
)

RUN = both_sides(
    Pose(
        (0, -2, 14),
        36,
        -20,
        0,
        ((15, -6, 17), (11, 16, 17)),
        ((5, 9, 1), (5, -12, 5)),
        tail=(-3, -9, 1),
        bulk=1.12,
    ),
    Pose(
        (1, -2, 12),
        42,
        -10,
        6,
        ((16, -1, 12), (13, 13, 12)),
        ((5, 1, 0), (5, -8, 7)),
        nod=(0, 0, -1),
        tail=(0, -9, 3),
        bulk=1.12,
    ),
    Pose(
        (1, -2, 16),
        34,
        10,
        3,
        ((13, 12, 16), (15, -1, 17)),
        ((5, -8, 1), (5, 5, 6)),
        tail=(3, -9, -2),
        bulk=1.12,
    ),
)

CHARGE = both_sides(
    Pose(
        (0, -7, 17),
        62,
        -14,
        0,
        ((17, -8, 20), (14, 15, 8)),
        ((6, 5, 2), (6, -20, 8)),
        "-low",
        tail=(-2, -11, 4),
        bulk=1.26,
    ),
    Pose(
        (1, -7, 14),
        67,
        -6,
        5,
        ((18, -3, 14), (15, 8, 3)),
        ((6, -4, 0), (6, -15, 9)),
        "-low",
        tail=(0, -11, 6),
        bulk=1.26,
    ),
    Pose(
        (1, -7, 18),
        60,
        8,
        2,
        ((16, 11, 13), (17, -3, 14)),
        ((6, -16, 2), (6, 0, 7)),
        "-low",
        tail=(2, -11, 1),
        bulk=1.26,
    ),
)

CROUCH = Pose((0, -6, 14), 56, 0, 0, ((14, 11, 3), (16, 3, 12)), head="-low", bulk=1.18)
WINDUP = [
    replace(CROUCH, hooves=((6, 0, 0), (7, 2, 5)), tail=(4, -7, 7), roll=4),
    replace(CROUCH, hooves=((6, 0, 0), (7, -2, 0)), tail=(0, -8, 8), hips=(0, -6, 13)),
    replace(
        CROUCH, hooves=((6, 0, 0), (7, -12, 0)), tail=(-4, -7, 7), hips=(0, -7, 13), nod=(0, 0, -1)
    ),
    replace(CROUCH, hooves=((6, 0, 0), (8, -17, 6)), tail=(0, -9, 5), roll=4),
]

STOOP = Pose((0, -3, 12), 40, hands=((13, 10, 5), (14, 1, 10)))
SNIFF = [
    replace(STOOP, twist=14, nod=(-3, 0, -1)),
    replace(STOOP, twist=14, nod=(-3, 1, 0), tail=(4, -6, -4)),
    replace(STOOP, twist=14, nod=(-3, 0, -1)),
    replace(STOOP, lean=48, head="-low", tail=(0, -7, -4)),
    replace(STOOP, twist=-14, lean=30, nod=(3, 0, 1), tail=(-3, -6, -5)),
    replace(STOOP, twist=-14, lean=30, nod=(3, 1, 2), tail=(-4, -6, -3)),
    replace(STOOP, twist=-14, lean=30, nod=(3, 0, 1), tail=(-3, -6, -5)),
    replace(STOOP, lean=48, head="-low", tail=(0, -7, -4)),
]

SLUMP = Pose((0, -3, 7), hands=pair((13, 5, 3)), hooves=pair((7, 8, 0)), eyes_shut=True)
STUNNED = [
    replace(
        SLUMP, lean=16 + 8 * math.cos(angle), roll=7 * math.sin(angle), nod=(math.sin(angle), 0, -2)
    )
    for angle in (i * math.pi / 2 for i in range(4))
]

# His left hoof stays where the trap is.
PINNED: Pair = ((2, 1, 0), (9, -5, 0))
CAUGHT = [
    Pose((-2, -2, 11), 40, 10, 6, ((5, 7, 5), (3, 9, 6)), PINNED, "-low", tail=(3, -7, 4)),
    Pose((-3, -3, 12), 8, -12, -8, ((13, 6, 14), (17, 0, 27)), PINNED, "-roar", tail=(-3, -8, 2)),
    Pose(
        (-3, -4, 13), -6, 0, -4, ((17, 2, 29), (16, -2, 33)), PINNED, "-roar", (0, 0, 1), bulk=1.06
    ),
    Pose((-1, -2, 12), 16, 14, 9, ((18, 4, 22), (13, 3, 12)), PINNED, "-roar", tail=(4, -7, 0)),
]

# He clutches his side, drops on the bad leg, and drags it after him.
LIMP = [
    Pose((0, 0, 13), 26, -6, -3, ((5, 7, 15), (13, 0, 9)), ((6, -6, 0), (5, 6, 0))),
    Pose((-1, 0, 12), 28, 0, -6, ((5, 7, 14), (14, 3, 8)), ((6, -8, 0), (5, 2, 0))),
    Pose((-2, 0, 14), 22, 4, -8, ((4, 7, 16), (15, 6, 11)), ((7, -3, 1), (5, -2, 0))),
    Pose((0, 0, 12), 30, 6, 2, ((5, 7, 14), (13, 9, 10)), ((6, 3, 0), (5, -5, 0))),
    Pose(
        (2, 0, 10),
        40,
        8,
        12,
        ((7, 7, 11), (13, 8, 9)),
        ((6, 0, 0), (5, -2, 2)),
        nod=(1, 0, -2),
        eyes_shut=True,
    ),
    Pose((1, 0, 11), 34, 0, 6, ((6, 7, 13), (13, 4, 9)), ((6, -3, 0), (5, 4, 2)), nod=(0, 0, -1)),
]

WIDE: Pair = ((7, 3, 0), (7, -4, 0))
BELLOW = Pose((0, 0, 14), -8, hands=pair((19, -1, 32)), hooves=WIDE, head="-roar", bulk=1.12)
ROAR = [
    Pose((0, -2, 11), 34, hands=pair((8, 9, 11)), hooves=WIDE, head="-low"),
    Pose((0, -1, 13), 8, hands=pair((18, 4, 20)), hooves=WIDE, head="-roar", bulk=1.06),
    *[replace(BELLOW, nod=(0, 0, 1), tail=(2, -8, 3)), replace(BELLOW, hands=pair((20, -1, 31)))]
    * 4,
]

WRECK = [
    Pose((-1, -2, 14), 4, 0, -5, pair((16, 2, 22)), ((5, 6, 6), (5, -3, 0))),
    Pose((-2, -2, 15), -6, 0, -8, pair((15, 0, 34)), ((6, 8, 11), (5, -3, 0)), "-roar", bulk=1.06),
    Pose((-2, -2, 15), -6, 0, -8, pair((15, 0, 34)), ((6, 8, 11), (5, -3, 0)), "-roar", bulk=1.06),
    Pose(
        (1, 0, 10),
        44,
        0,
        5,
        pair((15, 9, 6)),
        ((5, 9, 0), (6, -5, 0)),
        "-low",
        tail=(0, -8, 5),
        bulk=1.1,
    ),
    Pose((1, 0, 11), 38, 0, 3, pair((15, 7, 8)), ((5, 9, 0), (6, -5, 0)), "-low", tail=(2, -8, 1)),
    Pose((0, -1, 12), 22, 0, 0, pair((14, 4, 11)), ((5, 7, 1), (6, -4, 0))),
]

KNEES: Pair = ((5, -10, 0), (5, -12, 0))
KNEEL = Pose((0, -4, 8), 4, hands=pair((14, 0, 6)), hooves=KNEES, tail=(2, -8, -5))
PRONE = Pose(
    (0, -9, 5),
    88,
    0,
    0,
    ((13, 20, 2), (13, 1, 2)),
    ((5, -21, 0), (7, -24, 0)),
    "-low",
    (0, 0, 0),
    (3, -10, -3),
    eyes_shut=True,
)
DEATH = [
    ROAR[1],
    *ROAR[2:5],
    Pose((0, -3, 12), -4, 10, 6, ((5, 6, 21), (17, 0, 20)), WIDE, "-roar"),
    replace(KNEEL, head="-roar", hands=((5, 4, 16), (15, 0, 9))),
    replace(KNEEL, hips=(0, -4, 7), lean=12),
    *[replace(KNEEL, hips=(0, -4, 7), lean=20, nod=(0, 0, -2), eyes_shut=True)] * 2,
    replace(KNEEL, lean=48, hands=pair((13, 10, 3)), head="-low", eyes_shut=True),
    replace(PRONE, lean=74, hips=(0, -7, 7), hooves=KNEES),
    replace(PRONE, lean=92, hooves=((5, -20, 4), (7, -22, 3)), tail=(0, -8, 5)),
    replace(PRONE, lean=84, tail=(2, -10, 1)),
    PRONE,
]

ANIMATIONS = {
    "idle": Animation(18, IDLE),
    "walk": Animation(9, WALK),
    "run": Animation(6, RUN),
    "sniff": Animation(11, SNIFF),
    "windup": Animation(6, WINDUP),
    "charge": Animation(3, CHARGE),
    "stunned": Animation(11, STUNNED),
    "caught": Animation(8, CAUGHT),
    "limp": Animation(8, LIMP),
    "roar": Animation(6, ROAR, loops=False),
    "wreck": Animation(8, WRECK),
}
DYING = Animation(8, DEATH, loops=False)
