"""What the story's paintings share: frames of one size, and a hero who may wear any kit."""

from collections.abc import Callable, Iterator

from art.drawn.kits import in_every_kit
from art.sprite import DEFAULT_DELAY, Library, Pixels, Sprite


def painting(
    library: Library,
    name: str,
    draw: Callable[[Library, int], Pixels],
    frames: int,
    delay: int = DEFAULT_DELAY,
) -> Iterator[Sprite]:
    """`draw` is given each frame's number. The anchor is the middle of the lower edge."""

    def paint(cast: Library) -> Sprite:
        pictures = [draw(cast, frame) for frame in range(frames)]
        height, width = pictures[0].shape[:2]
        return Sprite(name, pictures, (width // 2, height), delay)

    return in_every_kit(library, paint)
