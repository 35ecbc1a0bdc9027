"""Joins the parts of assets/art/athenians.txt into seven youths and seven maidens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from art.drawn.masonry import inked
from art.sprite import Cel, Library, Sprite, animate, stack

DOWN, UP, RIGHT, CALLING = range(4)
MARKERS = "678" + "123" + "45" + "fF"
BLACK, BROWN, FAIR, AUBURN, ASH = "KnN", "dbB", "sSy", "Mxo", "gGw"
PALE, TAN, DARK = "fF", "hf", "bB"


@dataclass(frozen=True)
class Athenian:
    hair: str
    dress: str
    colours: str  # What the markers become.


# Youths, then maidens. A white tunic, a red headband and a torch are the hero's alone.
ATHENIANS = (
    Athenian("cropped", "kilt", BLACK + "qrR" + "Gw" + TAN),
    Athenian("curls", "tunic", AUBURN + "eEJ" + "Sy" + PALE),
    Athenian("petasos", "cloak", BROWN + "sSy" + "UV" + PALE),
    Athenian("topknot", "kilt", BLACK + "UVc" + "OY" + DARK),
    Athenian("hood", "cloak", FAIR + "nNg" + "23" + PALE),
    Athenian("wreath", "tunic", FAIR + "pPP" + "OY" + PALE),
    Athenian("pilos", "tunic", BROWN + "Mxo" + "lt" + PALE),
    Athenian("long", "peplos", "hOY" + "uUV" + "cC" + PALE),
    Athenian("bun", "flounced", BLACK + "rRX" + "Sy" + PALE),
    Athenian("plaits", "peplos", AUBURN + "345" + "yw" + PALE),
    Athenian("veil", "peplos", BROWN + "qrM" + "Gw" + TAN),
    Athenian("ponytail", "sashed", BROWN + "oOY" + "uU" + TAN),
    Athenian("bob", "sashed", BLACK + "EJJ" + "yw" + DARK),
    Athenian("diadem", "flounced", ASH + "pPP" + "Vc" + TAN),
)


@dataclass(frozen=True)
class Figure:
    library: Library
    who: Athenian

    def part(self, name: str, frame: int) -> Cel:
        return self.library[f"_athenian-{name}"].cel(frame)

    def head(self, face: int) -> list[Cel]:
        return [self.part("face", face), self.part(f"hair-{self.who.hair}", face)]

    def finished(self, layers: Sequence[Cel]) -> Cel:
        cel = stack(layers)
        pixels = self.library.swapped(cel.pixels, dict(zip(MARKERS, self.who.colours, strict=True)))
        return inked(self.library, Cel(pixels, cel.x, cel.y))

    def front(self, face: int, arms: tuple[int, int], lifted: int = 0, bob: int = 0) -> Cel:
        """`lifted` is the side of the leg that is off the ground, if either is."""
        legs = [self.part("leg", side == lifted).moved(2 * side, 0) for side in (-1, 1)]
        body = [self.part(f"dress-{self.who.dress}", face)]
        body += [self.part("arm", arms[0]), self.part("arm", arms[1]).mirrored()]
        return self.finished(legs + [cel.moved(0, bob) for cel in body + self.head(face)])

    def side(self, legs: int, arm: int, bob: int) -> Cel:
        body = [self.part(f"dress-{self.who.dress}", RIGHT), self.part("arm-side", arm)]
        upper = [cel.moved(0, bob) for cel in body + self.head(RIGHT)]
        return self.finished([self.part("legs", legs), *upper])

    def walk(self, face: int) -> list[Cel]:
        steps = ((0, 1), -1, 0), ((0, 1), 0, 1), ((1, 0), 1, 0), ((1, 0), 0, 1)
        return [self.front(face, *step) for step in steps]


def sprites(library: Library) -> Iterator[Sprite]:
    for number, who in enumerate(ATHENIANS):
        name, figure = f"athenian-{number}", Figure(library, who)
        idle = [figure.front(DOWN, (0, 0), bob=bob) for bob in (0, 1)]
        yield animate(f"{name}-idle", idle, 30 + number)  # So that a crowd does not breathe as one.
        yield animate(f"{name}-call", [figure.front(CALLING, (arm, 1)) for arm in (2, 3)], 12)
        yield animate(f"{name}-walk-down", figure.walk(DOWN), 7)
        yield animate(f"{name}-walk-up", figure.walk(UP), 7)
        steps = (1, 2, 1), (2, 0, 0), (3, 1, 1), (4, 0, 0)
        right = animate(f"{name}-walk-right", [figure.side(*step) for step in steps], 7)
        yield from (right, right.facing_left())
