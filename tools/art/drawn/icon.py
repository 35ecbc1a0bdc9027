"""The application's icon: his head on a red disc. tools/make_icons.py saves every size."""

from collections.abc import Iterator

from art.easel import FIRE, GOLD, Easel, grown, relief
from art.portrait import Portrait
from art.sprite import Library, Pixels, Sprite

WINDOW_ICON_SIZE = 64


def draw_icon(library: Library, size: int) -> Pixels:
    """The smallest sizes are too few pixels to scale to, and are drawn in assets/art."""
    if f"_icon-{size}" in library.sprites:
        return library[f"_icon-{size}"].frames[0]
    easel = Easel(library, size, size)
    easel.look(size / 2, size / 2, size / 64)
    disc, field = easel.oval(0, 1, 30), easel.oval(0, 1, 27)
    easel.paint(grown(disc), "k")
    easel.paint(disc, GOLD, 3.8 + 1.5 * relief(disc, 2))
    easel.paint(grown(field), "k")
    easel.paint(field, FIRE, 4 + 5 * easel.glow(0, 2, 38))
    easel.look(size / 2, size * 0.53, size / 124)
    portrait = Portrait(easel, tone=3.3, fur=size / 200)
    head = portrait.head()
    easel.paint(grown(head) & ~head, "k")
    portrait.eyes(0.8)
    return easel.pixels()


def sprites(library: Library) -> Iterator[Sprite]:
    yield Sprite("icon", [draw_icon(library, WINDOW_ICON_SIZE)])
