"""Completes assets/art/hero.txt with the left-facing sprites and the glow of the flame."""

from collections.abc import Iterator

from art.sprite import Cel, Library, Sprite, animate

FLAME = "oOYW"


def glow(library: Library, sprite: Sprite) -> Sprite:
    cels = [sprite.cel(i) for i in range(len(sprite.frames))]
    flames = [Cel(c.pixels * library.where(c.pixels, FLAME)[..., None], c.x, c.y) for c in cels]
    return animate(f"{sprite.name}-glow", flames, sprite.delay, sprite.loops)


def sprites(library: Library) -> Iterator[Sprite]:
    drawn = [sprite for name, sprite in library.sprites.items() if name.startswith("hero-")]
    glows = [glow(library, sprite) for sprite in drawn]
    yield from glows
    yield from (sprite.facing_left() for sprite in drawn + glows if "-right" in sprite.name)
