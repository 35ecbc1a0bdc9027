"""Reads the Minotaur's animations from assets/art/minotaur/poses.txt, which explains a pose."""

from dataclasses import dataclass, replace

from art.sources import SOURCES, Block, read_blocks
from art.sprite import DEFAULT_DELAY, ArtError

Place = tuple[int, int, int]
Pair = tuple[Place, Place]  # His left, then his right.


@dataclass(frozen=True)
class Pose:
    hips: Place
    lean: float
    twist: float
    roll: float
    hands: Pair
    hooves: Pair
    tail: Place
    bulk: float
    nod: Place
    head: str
    eyes_shut: bool


@dataclass(frozen=True)
class Animation:
    poses: list[Pose]
    delay: int
    loops: bool


def parse_place(text: str) -> Place:
    left, ahead, up = map(int, text.split(","))
    return left, ahead, up


def parse_pose(line: str) -> Pose:
    hips, lean, twist, roll, *limbs, tail, bulk, nod, head, eyes = line.split()
    left_hand, right_hand, left_hoof, right_hoof = map(parse_place, limbs)
    return Pose(
        hips=parse_place(hips),
        lean=float(lean),
        twist=float(twist),
        roll=float(roll),
        hands=(left_hand, right_hand),
        hooves=(left_hoof, right_hoof),
        tail=parse_place(tail),
        bulk=float(bulk),
        nod=parse_place(nod),
        head=head,
        eyes_shut=eyes == "shut",
    )


def mirrored(pose: Pose) -> Pose:
    def across(place: Place) -> Place:
        return -place[0], place[1], place[2]

    pose = replace(pose, hips=across(pose.hips), nod=across(pose.nod), tail=across(pose.tail))
    pose = replace(pose, hands=pose.hands[::-1], hooves=pose.hooves[::-1])
    return replace(pose, twist=-pose.twist, roll=-pose.roll)


def parse_animation(block: Block) -> Animation:
    try:
        poses, options = [parse_pose(row) for row in block.rows], block.options
        if "order" in options:
            poses = [poses[int(index)] for index in options["order"].split(",")]
        if "mirror" in options:
            poses += [mirrored(pose) for pose in poses]
        return Animation(poses, int(options.get("delay", DEFAULT_DELAY)), "once" not in options)
    except (IndexError, ValueError) as error:
        raise ArtError(f"{block.place}: [{block.name}]: {error}") from error


def read_animations() -> dict[str, Animation]:
    blocks = read_blocks(SOURCES / "minotaur" / "poses.txt")
    return {block.name: parse_animation(block) for block in blocks}
